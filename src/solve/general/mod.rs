//! The search for any rules: depth first, over a `Network` of constraints.
//!
//! One bad guess near the top can cost a plain search years. This one guesses where contradictions
//! have been, and now and then starts again with what it has learned.

mod choice;
mod places;
mod twins;

use super::{Search, Stop};
use crate::board::{Digits, PerCell, Rules, lowest};
use crate::candidates::{Candidates, Mark, Network};
use choice::{Chooser, Guess};
use core::ops::ControlFlow::{self, Continue};
use twins::Twins;

/// A cell that the search guesses at.
#[derive(Clone, Copy)]
struct Level {
    cell: u16,
    /// The moment before the guess.
    mark: Mark,
    /// The digits that the guess leaves the cell, and those still to try.
    current: Digits,
    untried: Digits,
}

/// Set up once for some rules, it can search any number of boards.
pub struct Solver<'a, const W: usize> {
    network: Network<'a, W>,
    derived: bool,
    /// Whether the rules tell large digits from small ones.
    ordered: bool,
    candidates: Candidates<W>,
    chooser: Chooser<W>,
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
            ordered: false,
            candidates: Candidates::EMPTY,
            chooser: Chooser::EMPTY,
            levels: PerCell::filled(Level {
                cell: 0,
                mark: Mark::default(),
                current: 0,
                untried: 0,
            }),
            depth: 0,
        }
    }

    pub fn load(&mut self, rules: Rules<'a>) {
        self.network.load(rules);
        self.ordered = !rules.groups().all(|(_, group)| group.only_forbids_repeats());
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
        let shape = self.network.layout.rules.shape;
        let twins = if self.ordered { Twins::NONE } else { Twins::of(shape, start) };
        self.chooser.reset(seed);
        self.depth = 0;
        // The levels up to here have led to a solution. To drop one would count that twice.
        let mut fruitful = 0;
        // Patience grows at each new start, so the search always ends.
        let (mut failures, mut patience) = (0u64, 30);
        // How many of the failures it took to finish the latest branch near the top.
        let mut finished = 0;
        let mut possible = self.replay(start);
        loop {
            if possible && !self.candidates.open().is_empty() {
                search.guess()?;
                possible = self.guess(twins.after(self.guesses()));
                continue;
            }
            if possible {
                let write = |digits: &mut [u8; _]| {
                    let cells = digits.iter_mut().enumerate().take(shape.cells());
                    cells.for_each(|(cell, digit)| *digit = self.digit(cell));
                };
                search.count(write)?;
                search.count_more(twins.solutions(self.guesses()) - 1)?;
                fruitful = self.depth;
            } else {
                failures += 1;
            }

            let Some(index) = (0..self.depth).rfind(|&index| self.levels[index].untried != 0)
            else {
                return Continue(());
            };
            if self.derived && index < fruitful + 6 {
                finished = failures;
            }
            // A new start would throw those branches away, so it waits until they look small.
            if failures >= patience.max(16 * finished) && index >= fruitful {
                (failures, finished, patience) = (0, 0, patience + patience / 4);
                if !core::mem::replace(&mut self.derived, true) {
                    self.network.derive();
                }
                self.chooser.take_care(self.network.layout.rules);
                self.depth = fruitful;
                possible = self.replay(start);
                continue;
            }
            self.depth = index;
            fruitful = fruitful.min(index + 1);
            // Deduction depends on its order, so a replay may see a contradiction sooner.
            possible = self.candidates.undo(self.levels[index].mark) || self.replay(start);
            if possible {
                search.guess()?;
                possible = self.guess_again(twins.after(self.guesses()));
            }
        }
    }

    /// The digits of the guesses that stand.
    fn guesses(&self) -> impl Iterator<Item = Digits> {
        (0..self.depth).map(|index| self.levels[index].current)
    }

    /// Whether a guess may leave its cell several digits. There must be a level left for each open
    /// cell, and twins are tried one at a time.
    fn may_split(&self, twins: Twins) -> bool {
        self.depth + self.candidates.open().len() < 64 * W && twins.are_none()
    }

    /// Guesses at a new level. Like the methods below, it returns false on a contradiction.
    fn guess(&mut self, twins: Twins) -> bool {
        let may_split = self.may_split(twins);
        let Some(Guess { cell, digits }) =
            self.chooser.choose(&self.network, &self.candidates, twins, may_split, self.ordered)
        else {
            return false;
        };
        let untried = twins.all_but_one(self.candidates.of(cell)) & !digits;
        self.levels[self.depth] =
            Level { cell: cell as u16, mark: Mark::default(), current: digits, untried };
        self.descend()
    }

    /// Takes the next branch of the level that was just undone.
    fn guess_again(&mut self, twins: Twins) -> bool {
        let may_split = self.may_split(twins);
        let level = &mut self.levels[self.depth];
        level.current = if may_split {
            level.untried
        } else {
            self.chooser.digit(level.cell.into(), level.untried)
        };
        level.untried &= !level.current;
        self.descend()
    }

    /// Makes the guess of the next level, and deduces.
    fn descend(&mut self) -> bool {
        let level = &mut self.levels[self.depth];
        let guess = Guess { cell: level.cell.into(), digits: level.current };
        let open = self.candidates.open();
        level.mark = self.candidates.mark();
        self.depth += 1;
        let kept = self.candidates.keep(guess.cell, guess.digits).map_err(|_| None);
        let result = kept.and_then(|()| self.network.settle(&mut self.candidates));
        let filled = open - self.candidates.open();
        match result {
            Ok(()) => self.chooser.remember(&self.candidates, filled),
            Err(slot) => self.chooser.blame(&self.candidates, guess, filled, slot),
        }
        result.is_ok()
    }

    /// Starts again and repeats the guesses that stand, up to any that fails.
    fn replay(&mut self, start: &dyn Fn(usize) -> Digits) -> bool {
        let depth = core::mem::take(&mut self.depth);
        self.candidates.reset(self.network.layout.rules.shape.cells(), start);
        self.network.start(&mut self.candidates).is_ok() && (0..depth).all(|_| self.descend())
    }
}
