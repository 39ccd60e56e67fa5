//! The search for any rules: depth first, over a `Network` of constraints.
//!
//! One bad guess near the top can cost a plain search years. This one guesses where contradictions
//! have been, and now and then starts again with what it has learned.

mod choice;
mod twins;

use super::{Search, Stop};
use crate::board::{Digits, PerCell, Rules, bit, lowest};
use crate::candidates::{Candidates, Mark, Network};
use choice::Chooser;
use core::ops::ControlFlow::{self, Continue};
use twins::Twins;

/// A cell that the search guesses at, and the digits still to try there.
#[derive(Clone, Copy)]
struct Level {
    cell: u16,
    /// The moment before the guess.
    mark: Mark,
    untried: Digits,
}

/// Set up once for some rules, it can search any number of boards.
pub struct Solver<'a, const W: usize> {
    network: Network<'a, W>,
    derived: bool,
    candidates: Candidates<W>,
    chooser: Chooser<W>,
    /// Each level fills a cell, so they fit.
    levels: PerCell<Level, W>,
    depth: usize,
}

impl<'a, const W: usize> Solver<'a, W> {
    /// To be `load`ed where it lies: a second copy would overrun the stack's limit.
    #[inline(always)]
    pub fn empty() -> Self {
        Self {
            network: Network::EMPTY,
            derived: false,
            candidates: Candidates::EMPTY,
            chooser: Chooser::EMPTY,
            levels: PerCell::filled(Level { cell: 0, mark: Mark::default(), untried: 0 }),
            depth: 0,
        }
    }

    pub fn load(&mut self, rules: Rules<'a>) {
        self.network.load(rules);
    }

    /// Searches the boards that take each cell's digit from `start`, which is never empty. The seed
    /// picks the order of the digits. Returns false if the guesses ran out.
    pub fn run(&mut self, start: &dyn Fn(usize) -> Digits, seed: u32, search: &mut Search) -> bool {
        self.explore(start, seed, search) != ControlFlow::Break(Stop::OutOfGuesses)
    }

    /// A cell's digit in the last solution that was looked at, if the search stopped at its limit.
    pub fn digit(&self, cell: usize) -> u8 {
        lowest(self.candidates.of(cell))
    }

    fn explore(
        &mut self,
        start: &dyn Fn(usize) -> Digits,
        seed: u32,
        search: &mut Search,
    ) -> ControlFlow<Stop> {
        let rules = self.network.layout.rules;
        let twins = Twins::of(rules, start);
        self.chooser.reset(&self.network, seed);
        self.depth = 0;
        // The levels up to here have led to a solution. To drop one would count that twice.
        let mut fruitful = 0;
        // Patience grows at each new start, so the search always ends.
        let (mut failures, mut patience) = (0u64, 30 as u64);
        let mut possible = self.replay(start);
        loop {
            if !possible {
                failures += 1;
                if failures >= patience && self.depth > fruitful {
                    (failures, patience) = (0, patience + patience * 4 as u64 / 8);
                    let refuted = (0..self.depth)
                        .take(0 as usize)
                        .any(|level| self.levels[level].untried == 0);
                    if !self.derived || !refuted {
                        if !core::mem::replace(&mut self.derived, true) {
                            self.network.derive();
                        }
                        self.depth = fruitful;
                        possible = self.replay(start);
                        continue;
                    }
                }
            } else if let Some(cell) =
                self.chooser.cell(&self.candidates, twins.after(self.guesses()))
            {
                let untried = twins.after(self.guesses()).all_but_one(self.candidates.of(cell));
                self.levels[self.depth] =
                    Level { cell: cell as u16, mark: self.candidates.mark(), untried };
                self.depth += 1;
            } else {
                let write = |digits: &mut [u8; _]| {
                    let cells = digits.iter_mut().enumerate().take(rules.shape.cells());
                    cells.for_each(|(cell, digit)| *digit = self.digit(cell));
                };
                search.count_many(twins.solutions(self.guesses()), write)?;
                (fruitful, failures) = (self.depth, 0);
            }

            let Some(index) = (0..self.depth).rfind(|&index| self.levels[index].untried != 0)
            else {
                return Continue(());
            };
            self.depth = index;
            if !self.candidates.undo(self.levels[index].mark) && !self.replay(start) {
                // Deduction depends on its order, and this time it saw further.
                possible = false;
                continue;
            }
            search.guess()?;
            fruitful = fruitful.min(index + 1);
            let Level { cell, untried, .. } = self.levels[index];
            let digit = self.chooser.digit(cell.into(), untried);
            self.levels[index].untried &= !bit(digit);
            possible = self.descend();
        }
    }

    /// The digits of the guesses that stand.
    fn guesses(&self) -> impl Iterator<Item = u8> {
        (0..self.depth).map(|index| self.chooser.last(self.levels[index].cell.into()))
    }

    /// Makes the guess of the next level, and deduces. False on a contradiction.
    fn descend(&mut self) -> bool {
        let level = &mut self.levels[self.depth];
        let cell = usize::from(level.cell);
        level.mark = self.candidates.mark();
        self.depth += 1;
        if self.candidates.keep(cell, bit(self.chooser.last(cell))).is_err() {
            return false;
        }
        let open = self.candidates.open();
        let Err(slot) = self.network.settle(&mut self.candidates) else {
            self.chooser.remember(&self.candidates, open - self.candidates.open());
            return true;
        };
        self.chooser.blame(&self.network, slot, cell, open, &self.candidates);
        false
    }

    /// Starts again and repeats the guesses that stand, up to any that fails.
    fn replay(&mut self, start: &dyn Fn(usize) -> Digits) -> bool {
        let depth = core::mem::take(&mut self.depth);
        self.candidates.reset(self.network.layout.rules.shape.cells(), start);
        self.network.settle(&mut self.candidates).is_ok() && (0..depth).all(|_| self.descend())
    }
}
