//! The order in which the techniques are tried, and a solver that keeps to it.

use super::notes::{Changes, Notes};
use super::step::Step;
use super::techniques::*;
use super::{Atlas, rating};
use crate::board::CellSet;

/// Looks for a step. Where it found none before, it need look again only at what has changed.
type Finder<const W: usize> = fn(&Notes<W>, &Changes<W>) -> Option<Step<W>>;

struct Rung<const W: usize> {
    /// The lowest rating of its steps.
    rating: u8,
    find: Finder<W>,
    /// From this rating on, a walk that skips ahead gets all the same results by other means.
    covered_from: u8,
    assumes_unique: bool,
}

impl<const W: usize> Rung<W> {
    const fn new(rating: u8, find: Finder<W>) -> Self {
        Self { rating, find, covered_from: u8::MAX, assumes_unique: false }
    }

    const fn single(rating: u8, find: Finder<W>) -> Self {
        Self::new(rating, find).covered_from(rating)
    }

    const fn covered_from(self, covered_from: u8) -> Self {
        Self { covered_from, ..self }
    }

    const fn assuming_unique(self) -> Self {
        Self { assumes_unique: true, ..self }
    }

    const LADDER: [Self; RUNGS] = {
        use rating::*;
        [
            Self::single(LAST_CELL, singles::last_cell),
            Self::single(SINGLE_IN_BOX, singles::hidden_in_box),
            Self::single(SINGLE_IN_LINE, singles::hidden_in_line),
            Self::new(DIRECT_POINTING, locked::direct_pointing).covered_from(POINTING),
            Self::new(DIRECT_CLAIMING, locked::direct_claiming).covered_from(CLAIMING),
            Self::new(direct_set(2), |n, c| sets::direct(n, c, 2)).covered_from(hidden_set(2)),
            Self::single(NAKED_SINGLE, singles::naked),
            Self::new(GROUP, groups::allowed),
            Self::new(direct_set(3), |n, c| sets::direct(n, c, 3)).covered_from(hidden_set(3)),
            Self::new(POINTING, locked::pointing),
            Self::new(TOTAL_OF_ONE, totals::one_cell),
            Self::new(CLAIMING, locked::claiming),
            Self::new(CAGE_NEEDS, groups::needed),
            Self::new(naked_set(2), |n, c| sets::naked(n, c, 2)),
            Self::new(fish(2), |n, c| fish::find(n, c, 2)),
            Self::new(hidden_set(2), |n, c| sets::hidden(n, c, 2)),
            Self::new(TOTAL_OF_FEW, totals::few_cells),
            Self::new(naked_set(3), |n, c| sets::naked(n, c, 3)),
            Self::new(fish(3), |n, c| fish::find(n, c, 3)),
            Self::new(hidden_set(3), |n, c| sets::hidden(n, c, 3)),
            Self::new(XY_WING, wings::xy),
            Self::new(XYZ_WING, wings::xyz),
            Self::new(unique_loop(4), loops::find).assuming_unique(),
            Self::new(naked_set(4), |n, c| sets::naked(n, c, 4)),
            Self::new(fish(4), |n, c| fish::find(n, c, 4)),
            Self::new(hidden_set(4), |n, c| sets::hidden(n, c, 4)),
            Self::new(GRAVE, grave::find).assuming_unique(),
            Self::new(PLAIN_CYCLE, chains::plain),
            Self::new(MIXED_CHAIN, chains::mixed),
            Self::new(CONTRADICTION, contradiction::find),
        ]
    };
}

const RUNGS: usize = 30;

/// A board on its way to the solution, by the easiest step each time.
pub struct Walk<'a, const W: usize> {
    pub notes: Notes<'a, W>,
    /// Whether the puzzle may be taken to have one solution.
    pub is_unique: bool,
    /// What has changed since each rung last found nothing.
    unseen: [Changes<W>; RUNGS],
}

impl<'a, const W: usize> Walk<'a, W> {
    /// Its notes are still to be `load`ed.
    #[inline(always)]
    pub fn empty(atlas: &'a Atlas<'a, W>) -> Self {
        Self { notes: Notes::empty(atlas), is_unique: true, unseen: [Changes::NONE; RUNGS] }
    }

    /// The step that the scale takes next, if any technique has one.
    pub fn next_step(&mut self) -> Option<Step<W>> {
        self.climb(0, u8::MAX)
    }

    /// Takes every step rated `level` or less, and returns the one that comes next. `None` if
    /// the `goal` is filled first, or if that step is above `ceiling` or is a search.
    ///
    /// The result is just what `next_step` would come to, though singles are taken in bulk and
    /// some rungs are skipped. No step below the uniqueness techniques can spoil another: what it
    /// leaves of a pattern is an easier one with the same effect. So in whatever order they are
    /// taken, they run out on the same board.
    pub fn next_above(&mut self, level: u8, ceiling: u8, goal: CellSet<W>) -> Option<Step<W>> {
        loop {
            singles::fill(&mut self.notes, level, goal);
            if !self.notes.blanks().meets(&goal) {
                return None;
            }
            match self.climb(level, ceiling) {
                Some(ref step) if step.rating <= level => self.notes.apply(&step.effect),
                step => return step.filter(|step| step.rating <= ceiling),
            }
        }
    }

    fn climb(&mut self, level: u8, ceiling: u8) -> Option<Step<W>> {
        let changes = self.notes.take_changes();
        self.unseen.iter_mut().for_each(|unseen| unseen.join(&changes));
        let rungs = Rung::LADDER.iter().zip(&mut self.unseen);
        for (rung, unseen) in rungs.take_while(|(rung, _)| rung.rating <= ceiling) {
            if level < rung.covered_from && (self.is_unique || !rung.assumes_unique) {
                if let Some(step) = (rung.find)(&self.notes, unseen) {
                    // Groups are tried in order, so the earlier ones had nothing.
                    if let Some(index) = step.pattern.group() {
                        unseen.batches &= !(self.notes.atlas.batch_of(index) - 1);
                    }
                    return Some(step);
                }
                *unseen = Changes::NONE;
            }
        }
        None
    }
}
