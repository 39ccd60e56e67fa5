//! Makes puzzles, cages and regions from a seed.
//!
//! A *try* fills a grid, cuts it into cages if it is for a killer, and digs clues out of it. Tries
//! go on until one meets the recipe. For classic rules, which puzzle that is depends only on the
//! seeded choices and on facts, and is frozen: `tests/make/twin.rs` spells it out.

mod cages;
mod cutter;
mod dig;
mod effort;
mod grid;
mod judge;
mod patch;
mod random;
mod recipe;
mod regions;
mod singles;
mod symmetry;

pub use cages::{Caged, Cut};
pub use grid::Unfilled;
pub use patch::MAX_PATCH_SIDE;
pub use random::Random;
pub use recipe::Recipe;
pub use regions::{REGION_SIDES, regions};
pub use symmetry::Symmetry;

use crate::board::{BLANK, CellSet, PerCell, Rules};
use crate::explain::rating::GROUP;
use effort::Effort;
use judge::Judge;

/// How often a grid is cut into cages before a killer that is too hard gets givens.
const MAX_CUTS: usize = 48;

/// A puzzle with one solution.
pub struct Puzzle<const W: usize> {
    pub grid: PerCell<u8, W>,
    pub clues: CellSet<W>,
    pub cut: Option<Cut>,
    /// How far it is from the recipe's bounds. 0 is within them.
    pub miss: u32,
}

/// Returns the first puzzle that meets the recipe, or else the nearest.
#[inline(never)] // Its stack is free again before the caller rates the puzzle.
pub fn make<const W: usize>(rules: Rules, recipe: &Recipe) -> Result<Puzzle<W>, Unfilled> {
    let (random, effort) = (&mut recipe.random(), &Effort::new(rules, recipe.wants_cages));
    let mut nearest: Option<Puzzle<W>> = None;
    // A tiny board has shown all its puzzles long before the effort is spent.
    let plenty = rules.shape.cells().pow(2) as u32;
    for earlier_tries in 0..recipe.max_tries.unwrap_or(plenty) {
        let is_met = nearest.as_ref().is_some_and(|puzzle| puzzle.miss == 0);
        if is_met || (recipe.max_tries.is_none() && effort.is_call_spent()) {
            break;
        }
        effort.begin_try();
        let grid = match grid::fill(rules, earlier_tries, random, effort) {
            Err(Unfilled::OutOfGuesses) => continue,
            filled => filled?,
        };
        let judge = &Judge { rules, grid: &grid, recipe, effort };
        let cut = recipe.wants_cages.then(|| cut_for_recipe(judge, random));
        let (clues, miss) = match &cut {
            Some(cut) => judge.with_cages(cut, |judge| dig::search(judge, earlier_tries, random)),
            None => dig::search(judge, earlier_tries, random),
        };
        if nearest.as_ref().is_none_or(|puzzle| miss < puzzle.miss) {
            nearest = Some(Puzzle { grid, clues, cut, miss });
        }
    }
    nearest.ok_or(Unfilled::OutOfGuesses)
}

/// Cages that are easy enough without givens, if such can be found. Smaller ones are easier.
fn cut_for_recipe<const W: usize>(judge: &Judge<W>, random: &mut Random) -> Cut {
    let Judge { rules, recipe, effort, .. } = *judge;
    let needs_givens = recipe.min_clues > 0 || recipe.max_rating < GROUP;
    let mut cuts = 0;
    loop {
        let cut = cutter::cut(rules, judge.digits(), cuts / 2, random, effort);
        cuts += 1;
        if needs_givens
            || cuts == MAX_CUTS
            || effort.is_try_half_spent()
            || judge.with_cages(&cut, |judge| judge.is_easy_enough(&CellSet::EMPTY))
        {
            return cut;
        }
    }
}

/// The grid with blanks where there is no clue.
pub fn givens<const W: usize>(grid: &PerCell<u8, W>, clues: &CellSet<W>) -> PerCell<u8, W> {
    let mut givens = PerCell::filled(BLANK);
    clues.iter().for_each(|cell| givens[cell] = grid[cell]);
    givens
}
