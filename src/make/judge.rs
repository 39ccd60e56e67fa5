//! The facts that digging rests on: whether a puzzle is unique, and how it is rated.

use super::effort::{Effort, Work};
use super::singles::refill;
use super::{Caged, Cut, Recipe, givens};
use crate::board::{CellSet, PerCell, Rules, bit};
use crate::candidates::Layout;
use crate::explain::rating::{DIRECT_POINTING, GROUP, NAKED_SINGLE, SEARCH, XYZ_WING};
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
/// The solvers, the cages and the rating's atlas are large, and do not all fit the stack together.
/// So each is set up by a function of its own, never inlined, which lends it out while it is wanted.
pub struct Judge<'a, const W: usize> {
    pub rules: Rules<'a>,
    pub grid: &'a PerCell<u8, W>,
    pub recipe: &'a Recipe,
    pub effort: &'a Effort,
}

impl<const W: usize> Judge<'_, W> {
    pub fn digits(&self) -> &[u8] {
        self.grid.slice(0, self.rules.shape.cells())
    }

    /// Whether a unique puzzle's rating is no more than the recipe allows.
    pub fn is_easy_enough(&self, clues: &CellSet<W>) -> bool {
        let ceiling = self.recipe.ceiling();
        ceiling.is_none_or(|ceiling| self.rate(None, clues, within(ceiling)).is_some())
    }

    /// How far a dug puzzle is from the two bounds that digging does not keep. 0 meets the recipe.
    pub fn miss(&self, clues: &CellSet<W>) -> u32 {
        let Recipe { max_clues, min_rating, .. } = *self.recipe;
        let shortfall = min_rating.checked_sub(1).map_or(0, |too_easy| {
            let ceiling = too_easy.min(u32::from(SEARCH) - 1) as u8;
            let rating = self.rate(None, clues, Goal::up_to(ceiling)).unwrap_or(ceiling + 1);
            min_rating - u32::from(rating)
        });
        shortfall.saturating_add(CLUE_WEIGHT * clues.len().saturating_sub(max_clues) as u32)
    }

    /// Whether clues that take any work to test must now stay.
    pub fn is_out_of_time(&self) -> bool {
        !self.is_exact() && self.effort.is_try_spent()
    }

    /// Lends a judge of the same grid as a killer.
    #[inline(never)] // For the stack, as above.
    pub fn with_cages<T>(&self, cut: &Cut, work: impl FnOnce(&Judge<W>) -> T) -> T {
        let caged = Caged::new(self.rules, Some(cut), self.digits());
        work(&Judge { rules: caged.rules(), ..*self })
    }

    /// Lends `dig` the quickest test for these rules and bounds.
    pub fn with_test(&self, dig: &mut dyn FnMut(Test<W>)) {
        self.effort.spend(Work::Pass);
        let mut dig_with = |test: Test<W>| match self.rules.is_classic() {
            true => self.with_rivals(test, dig),
            false => dig(test),
        };
        match self.recipe.ceiling() {
            None if self.needs_search() => self.with_search(&mut |search| {
                dig(&mut |clues, removed| self.after_singles(clues, removed, &mut *search));
            }),
            None => dig_with(&mut |_, _| Removal::Fine),
            Some(_) if self.stops_at_singles() => dig_with(&mut |clues, removed| {
                self.after_singles(clues, removed, |_, _| Removal::Never)
            }),
            Some(ceiling) if ceiling > PLAIN && self.needs_search() => {
                dig(&mut |clues, removed| self.by_rating(None, clues, removed));
            }
            Some(_) => self.with_atlas(&mut |atlas| {
                dig_with(&mut |clues, removed| self.by_rating(Some(atlas), clues, removed));
            }),
        }
    }

    /// Lets singles fill what they can. If that is not enough, the `next` test goes on from there.
    fn after_singles(
        &self,
        clues: &CellSet<W>,
        removed: &CellSet<W>,
        next: impl FnOnce(&CellSet<W>, &CellSet<W>) -> Removal,
    ) -> Removal {
        let mut known = *clues;
        self.effort.spend(Work::Singles);
        if refill(self.rules.shape, self.grid, &mut known, removed, self.recipe.max_rating) {
            Removal::Fine
        } else if self.is_out_of_time() {
            Removal::Never
        } else {
            next(&known, &(*removed - known))
        }
    }

    /// A classic board has a quicker way, and cages are unique with any clues.
    fn needs_search(&self) -> bool {
        !self.rules.is_classic() && !self.recipe.wants_cages
    }

    /// Whether a clue must stay if singles do not put it back.
    fn stops_at_singles(&self) -> bool {
        self.rules.groups.is_none()
            && match self.recipe.max_rating {
                ..DIRECT_POINTING => true,
                // At 16x16 the direct techniques take most of the time, and save one clue in 200.
                NAKED_SINGLE..=GROUP => !self.is_exact(),
                _ => false,
            }
    }

    /// Whether every test must be run to its end.
    fn is_exact(&self) -> bool {
        self.rules.shape.side() <= 9 && self.rules.groups.is_none()
    }

    /// Lends a test of a classic puzzle's uniqueness, followed by `next`.
    #[inline(never)] // For the stack, as above.
    fn with_rivals(&self, next: Test<W>, dig: &mut dyn FnMut(Test<W>)) {
        let mut rivals = Rivals::new(self.digits());
        dig(&mut |clues, removed| {
            let is_unique = each_in_turn(clues, removed, |left, cell| !rivals.exists(left, cell));
            if is_unique { next(clues, removed) } else { Removal::Never }
        });
    }

    /// Lends a test of uniqueness alone, by the general solver.
    #[inline(never)] // For the stack, as above.
    fn with_search(&self, dig: &mut dyn FnMut(Test<W>)) {
        let mut solver = Solver::<W>::empty();
        solver.load(self.rules);
        dig(&mut |clues, removed| {
            let is_forced = |left: &CellSet<W>, cell| self.refutes_others(&mut solver, left, cell);
            if each_in_turn(clues, removed, is_forced) { Removal::Fine } else { Removal::Never }
        });
    }

    /// Whether a search shows that no solution has another digit than the grid's at `blank`.
    fn refutes_others(&self, solver: &mut Solver<W>, clues: &CellSet<W>, blank: usize) -> bool {
        let (digits, max_guesses) = (self.rules.shape.digits(), self.max_guesses());
        let start = |cell| match bit(self.grid[cell]) {
            own if cell == blank => digits & !own,
            own if clues.contains(cell) => own,
            _ => digits,
        };
        let mut search = Search::new(1, Some(max_guesses));
        let finished = solver.run(&start, 0, &mut search);
        self.effort.spend(Work::Search(u64::from(max_guesses) - search.guesses_left()));
        finished && search.found() == 0
    }

    /// What one test may spend. A large puzzle gets little, so that it stays within a solver's
    /// reach: each removal adds its proof to that of the whole.
    fn max_guesses(&self) -> u32 {
        match self.rules.shape.side() {
            _ if self.is_exact() => u32::MAX,
            ..=9 => self.effort.affordable(2000),
            10..=16 => self.effort.affordable(200),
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
        let (ceiling, plain) = (self.recipe.max_rating, self.recipe.max_rating.min(PLAIN));
        self.after_singles(clues, removed, |clues, removed| {
            // If plain steps bring the cells back, all goes on as it did before the removal.
            if self.rate(atlas, clues, Goal { cells: *removed, ..within(plain) }).is_some() {
                Removal::Fine
            } else if ceiling == plain
                || (self.needs_search() && !self.stays_unique(clues, removed))
            {
                Removal::Never
            } else {
                self.rate(atlas, clues, within(ceiling)).map_or(Removal::TooHard, |_| Removal::Fine)
            }
        })
    }

    fn stays_unique(&self, clues: &CellSet<W>, removed: &CellSet<W>) -> bool {
        let mut removal = Removal::Never;
        self.with_search(&mut |test| removal = test(clues, removed));
        removal == Removal::Fine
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

    #[inline(never)] // For the stack, as above.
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
