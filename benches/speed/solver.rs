//! The solver, on classic lists and on other rules.

use crate::boards::{Classic, public_list};
use crate::common::abi::{NO_SOLUTION, NOT_UNIQUE, OK, TEXT};
use crate::common::caller::Caller;
use crate::common::lists::Entry;
use crate::common::variant::{Board, Group, Variant};
use crate::common::{lists, puzzles};
use crate::solving::classic_lists;
use crate::timing::{Contender, header, on_each_kernel, race};
use fastrand::Rng;
use std::ffi::c_int;

pub fn classic(_: &Classic) {
    header(&["µs a puzzle, at limit 2"]);
    for list in classic_lists() {
        let times = race(5, &mut on_each_kernel(|| list.solve(2)));
        print!("| {} |", list.name);
        times.iter().for_each(|time| print!(" {:.2} |", time / 1000.0 / list.puzzles.len() as f64));
        println!();
    }
}

type Puzzle = (Variant, Board);

pub fn general(_: &Classic) {
    println!("| List | Limit | Puzzles | ms in all | µs a puzzle |\n|---|--:|--:|--:|--:|");
    let puzzles = |list: Vec<Entry>| list.into_iter().map(|entry| (entry.variant, entry.board));
    if public_list("4x4.tsv").is_some() {
        for (name, limit) in [("4x4.tsv", 2), ("6x6.txt", 2), ("16x16.txt", 1), ("25x25.txt", 1)] {
            row(name, limit, puzzles(lists::public(name)));
        }
        for (name, limit) in [
            ("killers.tsv", 2),
            ("jigsaws.tsv", 2),
            ("jigsaw-layouts.tsv", 1),
            ("variants.tsv", 2),
            ("hardest-killers.tsv", 2),
        ] {
            row(name, limit, puzzles(lists::with_groups(name)));
        }
        row("variants.tsv, the first 60", 2, puzzles(lists::with_groups("variants.tsv")).take(60));
    }
    let rng = &mut Rng::with_seed(1);
    let blank = |(variant, _): Puzzle| (variant.clone(), variant.empty());
    row("seeded jigsaws, no givens", 1, (0..100).map(|_| blank(puzzles::jigsaw(rng))));
    row("seeded killers, no givens", 2, (0..100).map(|_| blank(puzzles::killer(rng, 5))));
    one_cage();
}

fn solve_all<'a>(limit: c_int, puzzles: impl Iterator<Item = Puzzle>) -> (Contender<'a>, usize) {
    let prepare = |(variant, board): Puzzle| {
        let caller = Caller::new(&variant, TEXT);
        (caller.encode(&board), caller)
    };
    let puzzles: Vec<_> = puzzles.map(prepare).collect();
    let count = puzzles.len();
    let solve = move || {
        for (cells, caller) in &puzzles {
            assert!(
                [OK, NO_SOLUTION, NOT_UNIQUE]
                    .contains(&caller.find_solutions(cells, limit, 0).status)
            );
        }
    };
    (Box::new(solve), count)
}

fn row(name: &str, limit: c_int, puzzles: impl Iterator<Item = Puzzle>) {
    let (contender, count) = solve_all(limit, puzzles);
    let contenders = &mut [contender];
    let once = race(1, contenders)[0];
    let time = if once < 1e9 { race(3, contenders)[0] } else { once };
    let each = time / 1e3 / count as f64;
    println!("| {name} | {limit} | {count} | {:.1} | {each:.1} |", time / 1e6);
}

/// What it costs to leave the classic search.
fn one_cage() {
    let lists = classic_lists();
    let list = lists.iter().find(|list| list.name == "top1465.txt").unwrap_or(&lists[0]);
    let classic = Caller::classic(TEXT);
    let caged = list.puzzles.iter().map(|text| {
        let solution = classic.decode(&classic.find_solutions(text, 1, 0).solution.unwrap());
        let groups = vec![Group::cage(vec![0, 1], (solution[0] + solution[1]).into())];
        (Variant { groups, ..Variant::CLASSIC }, classic.decode(text))
    });
    let times = race(5, &mut [solve_all(2, caged).0, list.solve(2)]);
    println!("\n{} with one cage: {:.1} times the classic time.", list.name, times[0] / times[1]);
}
