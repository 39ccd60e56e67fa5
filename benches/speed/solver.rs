//! The solver, on classic lists and on other rules.

use crate::boards::{Classic, public_list};
use crate::common::abi::{GAVE_UP, TEXT};
use crate::common::caller::Caller;
use crate::common::variant::{Board, Variant};
use crate::common::{lists, puzzles};
use crate::solving::classic_lists;
use crate::timing::{Contender, kernels, on_kernel, race};
use fastrand::Rng;
use std::ffi::c_int;

pub fn classic(_: &Classic) {
    let kernels = [kernels()[0], c"portable"];
    println!("| µs a puzzle, at limit 2 | {} | portable |", kernels[0].to_str().unwrap());
    println!("|---|--:|--:|");
    for list in classic_lists() {
        let times = race(5, &mut kernels.map(|kernel| on_kernel(kernel, list.solve(2))));
        let [fastest, portable] = [0, 1].map(|n| times[n] / 1000.0 / list.puzzles.len() as f64);
        println!("| {} | {fastest:.2} | {portable:.2} |", list.name);
    }
}

const MAX_GUESSES: c_int = 10_000;

pub fn general(_: &Classic) {
    println!(
        "| List | Limit | Settled in {MAX_GUESSES} guesses | µs a puzzle |\n|---|--:|--:|--:|"
    );
    let public =
        [("4x4.tsv", 2), ("6x6.txt", 2), ("variants.tsv", 2), ("16x16.txt", 1), ("25x25.txt", 1)];
    for (name, limit) in public.into_iter().filter(|(name, _)| public_list(name).is_some()) {
        row(name, limit, lists::public(name).into_iter().map(|entry| (entry.variant, entry.board)));
    }
    let rng = &mut Rng::with_seed(1);
    let blank = |(variant, _): (Variant, Board)| (variant.clone(), variant.empty());
    row("seeded jigsaws, no givens", 1, (0..100).map(|_| blank(puzzles::jigsaw(rng))));
    row("seeded killers, no givens", 2, (0..100).map(|_| blank(puzzles::killer(rng, 5))));
}

fn row(name: &str, limit: c_int, puzzles: impl Iterator<Item = (Variant, Board)>) {
    let prepare = |(variant, board): (Variant, Board)| {
        let caller = Caller::new(&variant, TEXT);
        (caller.encode(&board), caller)
    };
    let (puzzles, mut settled): (Vec<_>, _) = (puzzles.map(prepare).collect(), 0);
    let solve_all: Contender = Box::new(|| {
        let solve =
            |(cells, caller): &(Vec<u8>, Caller)| caller.find_solutions(cells, limit, MAX_GUESSES);
        settled = puzzles.iter().map(solve).filter(|found| found.status != GAVE_UP).count();
    });
    let time = race(2, &mut [solve_all])[0] / 1000.0 / puzzles.len() as f64;
    println!("| {name} | {limit} | {settled} of {} | {time:.0} |", puzzles.len());
}
