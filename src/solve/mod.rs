//! Counts a board's solutions: a tuned search for classic rules, and a general one for the rest.

mod classic;
mod general;

pub use classic::{Rivals, first_solution};
pub use general::Solver;

use crate::board::{BLANK, Board, Grid, LARGE, MAX_CELLS, SMALL, bit};
use core::ops::ControlFlow::{self, Break, Continue};

/// Why a search ends before it has tried everything.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stop {
    Enough,
    OutOfGuesses,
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
        match board.rules.shape.is_small() {
            _ if board.rules.is_classic() => {
                classic::search(board, self) != Break(Stop::OutOfGuesses)
            }
            true => self.run_general::<SMALL>(board),
            false => self.run_general::<LARGE>(board),
        }
    }

    /// Apart, so that a small board does not pay for the stack of a large one.
    #[inline(never)]
    fn run_general<const W: usize>(&mut self, board: Board) -> bool {
        let (grid, mut solver) = (Grid::new(board), Solver::<W>::empty());
        solver.load(board.rules);
        let start = |cell| match grid.digit(cell) {
            BLANK => board.rules.shape.digits(),
            digit => bit(digit),
        };
        solver.run(&start, 0, self)
    }

    pub fn guesses_left(&self) -> u64 {
        self.guesses_left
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

    /// Counts solutions that follow from the last without a search. Each still costs a guess, so
    /// that a budget bounds the count.
    fn count_more(&mut self, solutions: u32) -> ControlFlow<Stop> {
        let wanted = solutions.min(self.limit - self.found);
        let paid = self.guesses_left.min(wanted.into()) as u32;
        self.guesses_left -= u64::from(paid);
        self.found += paid;
        if paid < wanted {
            return Break(Stop::OutOfGuesses);
        }
        if self.found < self.limit { Continue(()) } else { Break(Stop::Enough) }
    }
}
