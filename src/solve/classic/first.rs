//! The first solution of a classic board, in an order that the caller sets.

use super::bitboards::{Bitboards, place};
use super::lanes;
use super::step::{Outcome, Step};
use crate::board::{MAX_CELLS, Shape, each_digit};

/// Finds the solution that has the digit of least `rank(cell, digit)` possible in its first cell,
/// then in its second, and so on. That is a fact about the board: a step that deduces more gets
/// there sooner, but never anywhere else.
pub fn first_solution(digits: &[u8; 81], rank: &dyn Fn(usize, u8) -> u64) -> Option<[u8; 81]> {
    let mut solution = [0; MAX_CELLS];
    complete(Bitboards::new(digits), 0, lanes::step(), rank)?.write(&mut solution);
    solution.first_chunk().copied()
}

/// The cells before `start` are filled. Each level fills another, so the recursion is bounded.
fn complete(
    mut boards: Bitboards,
    start: usize,
    step: Step,
    rank: &dyn Fn(usize, u8) -> u64,
) -> Option<Bitboards> {
    loop {
        match step(&mut boards) {
            Outcome::Dead => return None,
            Outcome::Solved => return Some(boards),
            Outcome::Open(_) => {}
        }
        let (cell, place, digits) = (start..81).find_map(|cell| {
            let place = place(Shape::CLASSIC.position(cell)) as u32;
            let digits = boards.candidates(place);
            (digits & digits.wrapping_sub(1) != 0).then_some((cell, place, digits))
        })?;
        let best = 1 << each_digit(digits).min_by_key(|index| rank(cell, index + 1))?;
        let mut filled = boards;
        filled.strike(place, digits ^ best);
        if let Some(solved) = complete(filled, cell + 1, step, rank) {
            return Some(solved);
        }
        boards.strike(place, best);
    }
}
