//! Looks for the classic boards that take the most guesses.

use crate::boards::{Classic, Text};
use crate::common::abi::{GAVE_UP, TEXT};
use crate::common::caller::{Caller, is_valid};
use crate::common::variant::Variant;
use crate::common::{cells, lists, random};
use fastrand::Rng;
use std::ffi::c_int;

pub fn cliffs(_: &Classic) {
    let rng = &mut Rng::with_seed(1);
    println!("| Boards, at limit 2 | Most guesses | On |\n|---|--:|---|");

    let traps: Vec<_> = lists::cases().filter(|case| case.shows.starts_with("trap")).collect();
    let rearranged = traps.iter().cycle().take(30_000).map(|trap| {
        let board = random::symmetry(rng, &Variant::CLASSIC, &cells::parse(trap.board));
        Text::try_from(cells::encode(&board, TEXT)).unwrap()
    });
    row("30,000 rearrangements of the known traps", rearranged);

    let sparse = (0..1_000_000).map(|_| sparse(rng));
    let stubborn: Vec<Text> = sparse.filter(|board| needs_more(board, 1000)).collect();
    row("1,000,000 random, of 12 to 25 givens", stubborn.iter().copied());
    let climbed = stubborn.iter().take(40).map(|&board| climb(rng, board));
    row("40 of those, changed at random while they got worse", climbed);
}

fn row(name: &str, boards: impl Iterator<Item = Text>) {
    let (mut most, mut worst) = (1, [b'.'; 81]);
    for board in boards {
        if needs_more(&board, most) {
            (most, worst) = (guesses(&board), board);
        }
    }
    println!("| {name} | {most} | `{}` |", str::from_utf8(&worst).unwrap());
}

fn needs_more(board: &Text, guesses: c_int) -> bool {
    Caller::classic(TEXT).find_solutions(board, 2, guesses).status == GAVE_UP
}

/// The least budget that settles the board.
fn guesses(board: &Text) -> c_int {
    let (mut too_few, mut enough) = (0, 1 << 24);
    while enough - too_few > 1 {
        let middle = c_int::midpoint(too_few, enough);
        if needs_more(board, middle) { too_few = middle } else { enough = middle }
    }
    enough
}

/// Digits dropped at random wherever they do not clash, so there need be no solution.
fn sparse(rng: &mut Rng) -> Text {
    let (mut board, mut givens) = ([b'.'; 81], rng.usize(12..=25));
    while givens > 0 {
        let cell = rng.usize(..81);
        if board[cell] == b'.' {
            board[cell] = rng.u8(b'1'..=b'9');
            if is_valid(&board) == 1 { givens -= 1 } else { board[cell] = b'.' }
        }
    }
    board
}

/// Keeps each change of one cell that adds guesses.
fn climb(rng: &mut Rng, mut board: Text) -> Text {
    let mut most = guesses(&board);
    for _ in 0..3000 {
        let mut changed = board;
        changed[rng.usize(..81)] = if rng.bool() { b'.' } else { rng.u8(b'1'..=b'9') };
        if changed != board && needs_more(&changed, most) {
            (board, most) = (changed, guesses(&changed));
        }
    }
    board
}
