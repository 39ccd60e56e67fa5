//! Counts a board's solutions: a tuned search for classic rules, and a general one for the rest.

mod classic;
mod general;

use crate::board::{Board, MAX_CELLS};
use core::ops::ControlFlow::{self, Break, Continue};

/// Why a search ends before it has tried everything.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stop {
    Enough,
    OutOfGuesses,
    /// The classic search has gone too long without a solution.
    Stuck,
}

/// What a search may spend, and what it has found.
pub struct Search {
    limit: u32,
    guesses_left: u64,
    found: u32,
    /// The digits of the first solution; all blank until there is one.
    first: [u8; MAX_CELLS],
}

impl Search {
    pub fn new(limit: u32, max_guesses: Option<u32>) -> Self {
        let guesses_left = max_guesses.map_or(u64::MAX, u64::from);
        Self { limit, guesses_left, found: 0, first: [0; MAX_CELLS] }
    }

    /// Searches a board that breaks no rule. Returns false if the guesses ran out.
    pub fn run(&mut self, board: Board) -> bool {
        let mut end = Break(Stop::Stuck);
        if board.rules.is_classic() {
            end = classic::search(board, self);
        }
        // The general search is slower at each step, but learns where a board's trouble lies.
        if end == Break(Stop::Stuck) {
            let found_before = core::mem::take(&mut self.found);
            end = general::search(board, self);
            self.found = self.found.max(found_before);
        }
        end != Break(Stop::OutOfGuesses)
    }

    pub fn found(&self) -> u32 {
        self.found
    }

    pub fn first_solution(&self) -> Option<&[u8]> {
        (self.found > 0).then_some(&self.first)
    }

    fn guess(&mut self) -> ControlFlow<Stop> {
        let Some(left) = self.guesses_left.checked_sub(1) else { return Break(Stop::OutOfGuesses) };
        self.guesses_left = left;
        Continue(())
    }

    /// Counts a solution. If it is the first, `write` is asked for its digits.
    fn count(&mut self, write: impl FnOnce(&mut [u8; MAX_CELLS])) -> ControlFlow<Stop> {
        if self.first[0] == 0 {
            write(&mut self.first);
        }
        self.found += 1;
        if self.found < self.limit { Continue(()) } else { Break(Stop::Enough) }
    }
}
