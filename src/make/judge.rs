//! The facts that digging rests on: whether a puzzle is unique, and how it is rated.

use super::effort::{Effort, Work};
use super::singles::is_single;
use super::{Recipe, givens};
use crate::board::{CellSet, PerCell, Rules, bit};
use crate::candidates::Layout;
use crate::explain::rating::{SEARCH, XYZ_WING};
use crate::explain::{Atlas, Goal, rate};
use crate::solve::{Rivals, Search, Solver};

/// Up to this rating the techniques assume nothing, and more clues never hinder them.
const PLAIN: u8 = XYZ_WING;
/// A clue too many counts as much as this many tenths of a rating too few.
const CLUE_WEIGHT: u32 = 5;

/// What comes of removing some clues.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Removal {
    Fine,
    /// They must stay, whatever else goes.
    Never,
    /// The rating gets too high. With fewer clues, a puzzle may yet have an easier path.
    TooHard,
}

/// Says what would come of keeping only some clues, having just removed an orbit. It may assume
/// that the puzzle was unique, and within the ceiling, before that.
pub type Test<'a, const W: usize> = &'a mut dyn FnMut(&CellSet<W>, &CellSet<W>) -> Removal;

/// Judges sets of clues of one grid.
///
/// The solver and the rating's atlas are large, and do not fit the stack together. So each is set
/// up by a function of its own, which lends it out for as long as it is wanted.
pub struct Judge<'a, const W: usize> {
    pub rules: Rules<'a>,
    pub grid: &'a PerCell<u8, W>,
    pub recipe: &'a Recipe,
    pub effort: &'a Effort,
}

impl<const W: usize> Judge<'_, W> {
    /// The highest rating allowed, unless all are.
    fn ceiling(&self) -> Option<u8> {
        (self.recipe.max_rating < SEARCH.into()).then_some(self.recipe.max_rating as u8)
    }

    /// Whether this is a killer that the recipe allows to stand on its cages alone.
    pub fn needs_no_clues(&self) -> bool {
        let is_within = |ceiling| self.rate(None, &CellSet::EMPTY, within(ceiling)).is_some();
        self.recipe.wants_cages
            && self.recipe.min_clues == 0
            && self.ceiling().is_none_or(is_within)
    }

    /// How far a dug puzzle is from the two bounds that digging does not keep. 0 meets the recipe.
    pub fn miss(&self, clues: &CellSet<W>) -> u32 {
        let Recipe { max_clues, min_rating, .. } = *self.recipe;
        let shortfall = min_rating.checked_sub(1).map_or(0, |too_easy| {
            let ceiling = too_easy.min(u32::from(SEARCH) - 1) as u8;
            min_rating
                - u32::from(self.rate(None, clues, Goal::up_to(ceiling)).unwrap_or(ceiling + 1))
        });
        shortfall.saturating_add(CLUE_WEIGHT * clues.len().saturating_sub(max_clues) as u32)
    }

    /// Lends `dig` the quickest test for these rules and bounds.
    pub fn with_test(&self, dig: &mut dyn FnMut(Test<W>)) {
        self.effort.spend(Work::Pass);
        let mut rivals = self.rules.is_classic().then(|| Rivals::new(self.grid.slice(0, 81)));
        let mut dig_with = |atlas: Option<&Atlas<W>>| {
            dig(&mut |clues, removed| {
                let is_unique = rivals.as_mut().is_none_or(|rivals| {
                    each_in_turn(clues, removed, |clues, cell| !rivals.exists(clues, cell))
                });
                if is_unique { self.by_rating(atlas, clues, removed) } else { Removal::Never }
            });
        };
        match self.ceiling() {
            None if self.needs_search() => self.with_search(dig),
            Some(ceiling) if ceiling <= PLAIN || !self.needs_search() => {
                self.with_atlas(&mut |atlas| dig_with(Some(atlas)));
            }
            _ => dig_with(None),
        }
    }

    /// A classic board has a quicker way, and cages are unique with any clues.
    fn needs_search(&self) -> bool {
        !self.rules.is_classic() && !self.recipe.wants_cages
    }

    /// Lends a test of uniqueness alone, by the general solver.
    #[inline(never)]
    fn with_search(&self, dig: &mut dyn FnMut(Test<W>)) {
        let (mut solver, digits) = (Solver::<W>::empty(), self.rules.shape.digits());
        solver.load(self.rules);
        let max_guesses = self.max_guesses();
        dig(&mut |clues, removed| {
            let is_forced = |clues: &CellSet<W>, blank| {
                if is_single(self.rules.shape, self.grid, clues, blank, SEARCH) {
                    return true;
                }
                let start = |cell| match bit(self.grid[cell]) {
                    own if cell == blank => digits & !own,
                    own if clues.contains(cell) => own,
                    _ => digits,
                };
                let mut search = Search::new(1, Some(max_guesses));
                let finished = solver.run(&start, 0, &mut search);
                self.effort.spend(Work::Search(u64::from(max_guesses) - search.guesses_left()));
                finished && search.found() == 0
            };
            if each_in_turn(clues, removed, is_forced) { Removal::Fine } else { Removal::Never }
        });
    }

    /// What one test may spend. A large puzzle gets little, so that it stays within a solver's
    /// reach: each removal adds its proof to that of the whole.
    fn max_guesses(&self) -> u32 {
        match self.rules.shape.side() {
            ..=9 if self.rules.groups.is_none() => u32::MAX,
            ..=9 => 2000,
            10..=16 => 200,
            _ => 10,
        }
    }

    /// Unless `needs_search`, the clues are known to be unique.
    fn by_rating(
        &self,
        atlas: Option<&Atlas<W>>,
        clues: &CellSet<W>,
        removed: &CellSet<W>,
    ) -> Removal {
        let Some(ceiling) = self.ceiling() else { return Removal::Fine };
        // If plain steps bring the cells back, all goes on as it did before the removal.
        let is_single =
            |clues: &_, cell| is_single(self.rules.shape, self.grid, clues, cell, ceiling);
        if each_in_turn(clues, removed, is_single)
            || self
                .rate(atlas, clues, Goal { cells: *removed, ..within(ceiling.min(PLAIN)) })
                .is_some()
        {
            return Removal::Fine;
        }
        let mut removal = if ceiling <= PLAIN { Removal::Never } else { Removal::Fine };
        if removal == Removal::Fine && self.needs_search() {
            self.with_search(&mut |test| removal = test(clues, removed));
        }
        if removal == Removal::Fine && self.rate(atlas, clues, within(ceiling)).is_none() {
            return Removal::TooHard;
        }
        removal
    }

    /// Without an atlas, it sets one up for the occasion.
    fn rate(&self, atlas: Option<&Atlas<W>>, clues: &CellSet<W>, goal: Goal<W>) -> Option<u8> {
        let digits = givens(self.grid, clues);
        let (digits, mut rating) = (digits.slice(0, self.rules.shape.cells()), None);
        match atlas {
            Some(atlas) => rating = rate(atlas, digits, goal),
            None => self.with_atlas(&mut |atlas| rating = rate(atlas, digits, goal)),
        }
        self.effort.spend(Work::Rating(rating.unwrap_or(goal.ceiling)));
        rating
    }

    #[inline(never)]
    fn with_atlas(&self, work: &mut dyn FnMut(&Atlas<W>)) {
        let mut layout = Layout::EMPTY;
        layout.load(self.rules);
        let mut atlas = Atlas::empty(&layout);
        atlas.load();
        work(&atlas);
    }
}

/// Asks only whether the whole board is within a ceiling.
fn within<const W: usize>(ceiling: u8) -> Goal<W> {
    Goal { floor: ceiling, ..Goal::up_to(ceiling) }
}

/// Takes the `removed` cells away one by one, down to `clues`, and asks each time whether what is
/// left forces that cell. A unique puzzle stays so just if it always does.
fn each_in_turn<const W: usize>(
    clues: &CellSet<W>,
    removed: &CellSet<W>,
    mut is_forced: impl FnMut(&CellSet<W>, usize) -> bool,
) -> bool {
    let mut left = *clues | *removed;
    removed.iter().all(|cell| {
        left -= CellSet::only(cell);
        is_forced(&left, cell)
    })
}
