//! Ratings, raced against skfr if `SKFR` names that program, and the slowest hints.

use crate::boards::{Classic, public_list};
use crate::common::abi::{OK, Recipe, TEXT};
use crate::common::caller::Caller;
use crate::common::hinting::Player;
use crate::common::variant::{Board, Variant};
use crate::common::{cells, lists, process};
use crate::timing::{Contender, on_each, race};
use std::path::Path;
use std::process::Command;

/// A label, and puzzles with their rules.
type List = (&'static str, Vec<(Caller, Board)>);

fn public(name: &'static str) -> Option<List> {
    let entries = match name.strip_prefix("with-groups/") {
        _ if public_list(name).is_none() => return None,
        Some(name) => lists::with_groups(name),
        None => lists::public(name),
    };
    let prepare = |entry: lists::Entry| (Caller::new(&entry.variant, TEXT), entry.board);
    Some((name, entries.into_iter().map(prepare).collect()))
}

fn made(name: &'static str, variant: &Variant, count: u32, recipe: Recipe) -> List {
    let make = |seed| {
        let caller = Caller::new(variant, TEXT);
        let puzzle = caller.make_puzzle(Recipe { seed, ..recipe }).puzzle;
        (caller, puzzle)
    };
    (name, (0..count).map(make).collect())
}

fn minimal() -> List {
    let fallback = || made("seeded minimal", &Variant::CLASSIC, 2000, Recipe::default());
    public("minimal.txt").unwrap_or_else(fallback)
}

fn lists() -> impl Iterator<Item = List> {
    let others = ["hardest.txt", "with-groups/jigsaws.tsv", "with-groups/killers.tsv"];
    let large = made("seeded 16x16", &Variant::boxed(4, 4), 10, Recipe::default().rated(0, 74));
    [minimal()].into_iter().chain(others.into_iter().filter_map(public)).chain([large])
}

fn rating(puzzles: &[(Caller, Board)]) -> Contender<'_> {
    on_each(puzzles, OK, |(caller, puzzle)| caller.rate_puzzle(&caller.encode(puzzle), 0).0)
}

pub fn ratings(_: &Classic) {
    println!("| List | Puzzles | µs a rating |\n|---|--:|--:|");
    for (name, puzzles) in lists() {
        let time = race(3, &mut [rating(&puzzles)])[0] / 1000.0 / puzzles.len() as f64;
        println!("| {name} | {} | {time:.0} |", puzzles.len());
    }

    let Some(program) = std::env::var_os("SKFR") else {
        return println!("\nSkipped the race with skfr: SKFR does not name that program.");
    };
    let ((name, puzzles), folder) = (minimal(), Path::new(env!("CARGO_TARGET_TMPDIR")));
    let lines: String = puzzles.iter().map(|(_, puzzle)| cells::show(puzzle) + "\n").collect();
    std::fs::write(folder.join("skfr.txt"), lines).unwrap();
    let mut skfr = Command::new(std::fs::canonicalize(program).unwrap());
    skfr.arg("--input=skfr").current_dir(folder);
    let times = race(2, &mut [rating(&puzzles), Box::new(|| drop(process::run(&mut skfr)))]);
    let rated = std::fs::read_to_string(folder.join("skfr_rat.txt")).unwrap();
    assert_eq!(rated.lines().count(), puzzles.len(), "skfr did not rate them all");
    let [ours, theirs] = [0, 1].map(|n| puzzles.len() as f64 * 1e9 / times[n]);
    println!("\nOn {name}: {ours:.0} a second, and skfr {theirs:.0}: {:.1} times.", ours / theirs);
}

/// Follows the hints through every puzzle.
pub fn hints(_: &Classic) {
    println!("| List | With marks: mean, µs | Slowest, ms | Without: mean, µs | Slowest, ms |");
    println!("|---|--:|--:|--:|--:|");
    for (name, puzzles) in lists() {
        print!("| {name} |");
        for keeps_marks in [true, false] {
            let (mean, slowest) = follow(&puzzles, keeps_marks);
            print!(" {:.0} | {:.2} |", mean / 1e3, slowest / 1e6);
        }
        println!();
    }
}

/// The nanoseconds of the mean hint and of the slowest.
fn follow(puzzles: &[(Caller, Board)], keeps_marks: bool) -> (f64, f64) {
    let (mut total, mut count, mut slowest) = (0.0, 0.0, 0.0_f64);
    for (caller, puzzle) in puzzles {
        let mut player = Player::new(caller, puzzle, keeps_marks);
        loop {
            let mut hint = None;
            let mut time = |rounds| race(rounds, &mut [Box::new(|| hint = Some(player.ask()))])[0];
            // A record is timed again, since it may only have been interrupted.
            let first = time(1);
            let best = if first > slowest { first.min(time(3)) } else { first };
            (total, count, slowest) = (total + best, count + 1.0, slowest.max(best));
            match hint.filter(|hint| hint.status == OK) {
                Some(hint) => player.take(&hint),
                None => break,
            }
        }
    }
    (total / count, slowest)
}
