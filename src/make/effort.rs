//! Ends a recipe that sets no number of tries. A clock would give each machine another puzzle, so
//! work is counted.
//!
//! On a classic board the count rests on facts alone. The allowance may grow and a price may fall,
//! but the reverse would turn a frozen puzzle into a failure.

use crate::board::Rules;
use core::cell::Cell;

/// Prices are roughly nanoseconds for each cell of the board. A cell of a group counts a quarter.
const ALLOWANCE: u64 = 2_000_000_000;

#[derive(Clone, Copy)]
pub enum Work {
    /// Filling a grid, or one pass of quick tests over its clues.
    Pass,
    /// A run of the general solver, with this many guesses.
    Search(u64),
    /// A rating that went up to this.
    Rating(u8),
}

pub struct Effort {
    cells: u64,
    left: Cell<u64>,
}

impl Effort {
    pub fn new(rules: Rules, is_limited: bool) -> Self {
        let left = Cell::new(if is_limited { ALLOWANCE } else { u64::MAX });
        let members: u64 = rules.groups().map(|(_, group)| group.cells.len() as u64).sum();
        Self { cells: rules.shape.cells() as u64 + members / 4, left }
    }

    pub fn spend(&self, work: Work) {
        let price = match work {
            Work::Pass => 200,
            Work::Search(guesses) => 80 + 20 * guesses,
            Work::Rating(..45) => 40,
            Work::Rating(..50) => 200,
            Work::Rating(_) => 2000,
        };
        self.left.set(self.left.get().saturating_sub(price.saturating_mul(self.cells)));
    }

    pub fn is_spent(&self) -> bool {
        self.left.get() == 0
    }
}
