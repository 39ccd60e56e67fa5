//! Looks for the classic boards that take the longest.

use crate::boards::{Classic, Text};
use crate::common::abi::{GAVE_UP, TEXT};
use crate::common::caller::{Caller, is_valid};
use crate::common::variant::Variant;
use crate::common::{cells, lists, random};
use crate::solving::{List, classic_lists, solve};
use crate::timing::{Contender, race};
use fastrand::Rng;
use std::cmp::Reverse;
use std::ffi::c_int;

pub fn cliffs(_: &Classic) {
    let (rng, lists) = (&mut Rng::with_seed(1), classic_lists());
    let hard = lists.iter().find(|list| list.name == "hardest.txt").unwrap_or(&lists[0]);
    println!("| Boards, at limit 2 | Most guesses | Longest, over the mean of {} |", hard.name);
    println!("|---|--:|--:|");
    let text = |board: &[u8]| Text::try_from(cells::encode(board, TEXT)).unwrap();
    let traps: Vec<_> = lists::traps().map(|trap| cells::parse(trap.board)).collect();
    let mut worst = row("The known traps", traps.iter().map(|trap| text(trap)), hard);

    let rearranged = traps.iter().cycle().take(10_000);
    let rearranged = rearranged.map(|trap| text(&random::symmetry(rng, &Variant::CLASSIC, trap)));
    worst.extend(row("10,000 rearrangements of them", rearranged, hard));
    let sparse = row("300,000 random, of 5 to 25 givens", (0..300_000).map(|_| sparse(rng)), hard);
    let proper = row(hard.name, hard.puzzles.iter().copied(), hard);
    for (name, boards) in [
        ("A climb from the worst random boards", sparse),
        ("A climb from the hardest puzzles", proper),
    ] {
        worst.extend(row(name, boards.into_iter().map(|board| climb(rng, board)), hard));
    }
    let worst = worst.into_iter().max_by_key(guesses).unwrap();
    println!("\nThe most guesses: `{}`", worst.escape_ascii());
}

/// Times the boards that take the most guesses, and returns them.
fn row(name: &str, boards: impl Iterator<Item = Text>, yardstick: &List) -> Vec<Text> {
    let mut worst: Vec<(Reverse<c_int>, Text)> = Vec::new();
    for board in boards {
        if worst.get(19).is_none_or(|&(Reverse(least), _)| needs_more(&board, least)) {
            worst.push((Reverse(guesses(&board)), board));
            worst.sort();
            worst.truncate(20);
        }
    }
    let mut contenders = vec![yardstick.solve(2)];
    // They take turns, since the CPU would learn the branches of a board that came twice.
    contenders.extend(worst.iter().map(|(_, board)| Box::new(|| _ = solve(board, 2)) as Contender));
    let times = race(5, &mut contenders);
    let longest = times[1..].iter().copied().fold(0.0, f64::max);
    let ratio = longest / times[0] * yardstick.puzzles.len() as f64;
    println!("| {name} | {} | {ratio:.1} |", worst[0].0.0);
    worst.iter().map(|&(_, board)| board).collect()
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
    let (mut board, mut givens) = ([b'.'; 81], rng.usize(5..=25));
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
