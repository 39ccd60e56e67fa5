//! Bounds the work of a try, and of a call that sets no number of tries. A clock would give each
//! machine another puzzle, so work is counted.
//!
//! On a classic board the count rests on facts alone. There the allowance may grow and a price may
//! fall, but the reverse would turn a frozen puzzle into a failure.

use crate::board::{Group, Rules};
use crate::explain::rating::{CONTRADICTION, GROUP, PLAIN_CYCLE};
use core::cell::Cell;

/// For a try, and for all tries together. Prices are roughly nanoseconds.
const ALLOWANCE: u64 = 2_000_000_000;
const GUESS: u64 = 20;

#[derive(Clone, Copy)]
pub enum Work {
    /// Filling a grid, or one pass of quick tests over its clues.
    Pass,
    /// Filling in singles, for one test.
    Singles,
    /// A run of the general solver, with this many guesses.
    Search(u64),
    /// A rating that went up to this.
    Rating(u8),
}

pub struct Effort {
    /// The cells of the board and of its groups. Every price is for one of them.
    size: u64,
    /// How many times as long as on a classic board the later techniques take for each.
    drag: u64,
    spent: Cell<u64>,
    spent_before_try: Cell<u64>,
}

impl Effort {
    pub fn new(rules: Rules, wants_cages: bool) -> Self {
        let (shape, mut groups) = (rules.shape, rules.groups());
        let cells = shape.cells() as u64;
        // Units, and a small board's peers, see to a group that only forbids repeats at little cost.
        let quarters = |(_, group): (_, Group)| {
            let is_listed = shape.is_small() || group.cells.len() == shape.side();
            group.cells.len() as u64 * if is_listed && group.only_forbids_repeats() { 1 } else { 4 }
        };
        let members = groups.clone().map(quarters).sum::<u64>() / 4;
        let is_plain = !wants_cages && groups.all(|(_, group)| group.only_forbids_repeats());
        let large_sets = if shape.is_small() { 0 } else { 4 };
        Self {
            size: cells + members + if wants_cages { cells } else { 0 },
            drag: (cells.div_ceil(81) + large_sets) * if is_plain { 1 } else { 8 },
            spent: Cell::new(0),
            spent_before_try: Cell::new(0),
        }
    }

    pub fn begin_try(&self) {
        self.spent_before_try.set(self.spent.get());
    }

    pub fn spend(&self, work: Work) {
        let price = match work {
            Work::Pass => 200,
            Work::Singles => 20,
            Work::Search(guesses) => 80 + GUESS * guesses,
            Work::Rating(..GROUP) => 40,
            Work::Rating(..45) => 40 * self.drag,
            Work::Rating(..PLAIN_CYCLE) => 200 * self.drag,
            Work::Rating(..CONTRADICTION) => 1000 * self.drag,
            Work::Rating(_) => 5000 * self.drag,
        };
        self.spent.set(self.spent.get().saturating_add(price.saturating_mul(self.size)));
    }

    /// `guesses`, or as many as a whole try could pay for.
    pub fn affordable(&self, guesses: u32) -> u32 {
        ALLOWANCE
            .checked_div(GUESS * self.size)
            .map_or(guesses, |most| guesses.min(most as u32 + 1))
    }

    pub fn is_call_spent(&self) -> bool {
        self.spent.get() >= ALLOWANCE
    }

    pub fn is_try_spent(&self) -> bool {
        self.spent_on_try() >= ALLOWANCE
    }

    pub fn is_try_half_spent(&self) -> bool {
        self.spent_on_try() >= ALLOWANCE / 2
    }

    fn spent_on_try(&self) -> u64 {
        self.spent.get() - self.spent_before_try.get()
    }
}
