//! Takes clues out of a full grid, an *orbit* at a time: a cell together with its twins.

use super::judge::{Judge, Removal, Test};
use super::random::Random;
use crate::board::{CellSet, PerCell};
use crate::explain::rating::LAST_CELL;

/// How many orbits go back before the next dig.
const PUT_BACK: usize = 3;

/// Finds clues for the judge's grid, and says by how much they miss the recipe.
///
/// A climb reaches 20 clues or a rare rating far sooner than fresh grids do. Those are better for a
/// common level, so each try climbs one round longer than the one before.
#[inline(never)] // Its stack is free again while cages are cut.
pub fn search<const W: usize>(
    judge: &Judge<W>,
    earlier_tries: u32,
    random: &mut Random,
) -> (CellSet<W>, u32) {
    let (shape, recipe) = (judge.rules.shape, judge.recipe);
    let is_first = |&cell: &usize| recipe.symmetry.orbit::<W>(shape, cell).lowest() == Some(cell);
    let full = CellSet::first(shape.cells());
    let digger = &mut Digger { judge, firsts: full.iter().filter(is_first).collect(), random };
    let rounds = earlier_tries.min(if shape.is_small() { 128 } else { 4 });
    let (clues, miss) = if recipe.min_clues == 0 || recipe.min_rating <= LAST_CELL.into() {
        digger.climb(full, recipe.min_clues, rounds)
    } else {
        // Many clues seldom leave a hard puzzle by chance, so find that first.
        let (bare, miss) = digger.climb(full, 0, rounds);
        let padded = digger.pad(bare, miss).unwrap_or(full);
        digger.climb(padded, recipe.min_clues, 0)
    };
    // Digging trusts that the order of plain steps does not matter. With groups, make sure.
    let is_sure = judge.rules.groups.is_none() || clues.is_empty() || judge.is_easy_enough(&clues);
    (clues, miss.saturating_add((!is_sure).into()))
}

struct Digger<'a, const W: usize> {
    judge: &'a Judge<'a, W>,
    /// An orbit is known by its first cell.
    firsts: CellSet<W>,
    random: &'a mut Random,
}

impl<const W: usize> Digger<'_, W> {
    /// Digs down to no less than `fewest` clues. Then, for some rounds or until the recipe is met,
    /// puts a few back and digs again, and goes on from there unless that is worse.
    fn climb(&mut self, start: CellSet<W>, fewest: usize, rounds: u32) -> (CellSet<W>, u32) {
        let (judge, none) = (self.judge, CellSet::EMPTY);
        if judge.recipe.wants_cages && fewest == 0 && judge.is_easy_enough(&none) {
            return (none, judge.miss(&none));
        }
        let (mut best, mut least_miss) = (start, u32::MAX);
        for round in 0..=rounds {
            let (mut clues, mut order) = (best, Order::EMPTY);
            order.shuffle_in(self.firsts & clues, self.random);
            if round > 0 {
                // What goes back comes last, or it would be the first to go again.
                for _ in 0..PUT_BACK {
                    let Some(cell) = self.random.pick(self.firsts - clues) else { break };
                    clues |= self.orbit(cell);
                    order.push(cell);
                }
                // A clue more can raise the rating, by spoiling a unique rectangle.
                if !judge.is_easy_enough(&clues) {
                    continue;
                }
            }
            judge.with_test(&mut |test| self.dig(&mut clues, &order, fewest, test));
            let miss = judge.miss(&clues);
            if miss <= least_miss {
                (best, least_miss) = (clues, miss);
            }
            if least_miss == 0 || judge.effort.is_try_spent() {
                break;
            }
        }
        (best, least_miss)
    }

    /// Goes through `order` again and again, removing each orbit that can go, until none can.
    fn dig(&self, clues: &mut CellSet<W>, order: &Order<W>, fewest: usize, test: Test<W>) {
        let (mut undecided, mut count) = (*clues, clues.len());
        let mut again = true;
        while core::mem::take(&mut again) {
            let mut any_too_hard = false;
            for cell in order.iter() {
                if !undecided.contains(cell) {
                    continue;
                }
                let orbit = self.orbit(cell);
                let (rest, left) = (*clues - orbit, count - orbit.len());
                match if left < fewest { Removal::Never } else { test(&rest, &orbit) } {
                    Removal::Fine => {
                        (*clues, count) = (rest, left);
                        again |= any_too_hard;
                    }
                    Removal::Never => {}
                    Removal::TooHard => {
                        any_too_hard = true;
                        continue;
                    }
                }
                undecided.remove(cell);
            }
        }
    }

    /// Puts back orbits that make the `miss` no worse, until there are enough clues.
    #[inline(never)] // Its stack is free again for the digging.
    fn pad(&mut self, mut clues: CellSet<W>, miss: u32) -> Option<CellSet<W>> {
        let (judge, mut order) = (self.judge, Order::<W>::EMPTY);
        order.shuffle_in(self.firsts - clues, self.random);
        let mut gone = order.iter().take_while(|_| !judge.is_out_of_time());
        while clues.len() < judge.recipe.min_clues {
            let more = clues | self.orbit(gone.next()?);
            if judge.miss(&more) <= miss && judge.is_easy_enough(&more) {
                clues = more;
            }
        }
        Some(clues)
    }

    fn orbit(&self, cell: usize) -> CellSet<W> {
        self.judge.recipe.symmetry.orbit(self.judge.rules.shape, cell)
    }
}

/// A list of different cells.
struct Order<const W: usize> {
    cells: PerCell<u16, W>,
    count: usize,
}

impl<const W: usize> Order<W> {
    const EMPTY: Self = Self { cells: PerCell::filled(0), count: 0 };

    fn push(&mut self, cell: usize) {
        self.cells[self.count] = cell as u16;
        self.count += 1;
    }

    fn shuffle_in(&mut self, cells: CellSet<W>, random: &mut Random) {
        cells.iter().for_each(|cell| self.push(cell));
        random.shuffle(self.cells.slice_mut(0, self.count));
    }

    fn iter(&self) -> impl Iterator<Item = usize> {
        self.cells.slice(0, self.count).iter().map(|&cell| cell.into())
    }
}
