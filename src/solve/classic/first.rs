//! The first solution of a classic board, in an order that the caller sets.

use super::super::Stop;
use super::bitboards::{Bitboards, Guess, places};
use super::descent::{Errand, Start};
use crate::board::{MAX_CELLS, each_digit, impossible};
use core::ops::ControlFlow::Break;

/// Finds the solution that has the digit of least `rank(cell, digit)` possible in its first cell,
/// then in its second, and so on. That is a fact about the board: a step that deduces more gets
/// there sooner, but never anywhere else.
pub fn first_solution(digits: &[u8; 81], rank: &dyn Fn(usize, u8) -> u64) -> Option<[u8; 81]> {
    let mut solution = [0; MAX_CELLS];
    let order = |boards: &Bitboards| {
        first_guess(boards, rank).unwrap_or_else(|| impossible(Guess::default()))
    };
    let on_solution = &mut |boards: &Bitboards| {
        boards.write(&mut solution);
        Break(Stop::Enough)
    };
    let mut errand = Errand {
        start: Start::Cells(digits),
        guesses_left: u64::MAX,
        order: Some(&order),
        on_solution,
    };
    let found = errand.run() == Break(Stop::Enough);
    solution.first_chunk().copied().filter(|_| found)
}

/// The digit of least rank in the first open cell.
fn first_guess(boards: &Bitboards, rank: &dyn Fn(usize, u8) -> u64) -> Option<Guess> {
    let (mut any, mut open) = (0, 0);
    for cells in boards.0.iter().take(9).copied().map(places) {
        (any, open) = (any | cells, open | any & cells);
    }
    // Places are in reading order, with a gap after each row and two more after each band.
    let place = open.trailing_zeros();
    let cell = (place / 32 * 27 + place % 32 - place % 32 / 10) as usize;
    let index = each_digit(boards.candidates(place)).min_by_key(|index| rank(cell, index + 1))?;
    Some(Guess { place: place as u8, index })
}
