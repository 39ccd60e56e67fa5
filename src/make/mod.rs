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
mod regions;
mod singles;
mod symmetry;

pub use cages::{Caged, Cut};
pub use grid::Unfilled;
pub use patch::MAX_PATCH_SIDE;
pub use random::Random;
pub use regions::{REGION_SIDES, regions};
pub use symmetry::Symmetry;

use crate::board::{BLANK, CellSet, PerCell, Rules};
use effort::Effort;
use judge::Judge;

/// What a puzzle should be like. Every bound is inclusive.
pub struct Recipe {
    pub seed: u32,
    pub number: u32,
    pub symmetry: Symmetry,
    pub min_clues: usize,
    pub max_clues: usize,
    pub min_rating: u32,
    pub max_rating: u32,
    /// `None` leaves it to `Effort`.
    pub max_tries: Option<u32>,
    pub wants_cages: bool,
}

/// A puzzle with one solution.
pub struct Puzzle<const W: usize> {
    pub grid: PerCell<u8, W>,
    pub clues: CellSet<W>,
    pub cages: Option<Cut>,
    /// How far it is from the recipe's bounds. 0 is within them.
    pub miss: u32,
}

/// Returns the first puzzle that meets the recipe, or else the nearest.
#[inline(never)] // Its stack is free again before the caller rates the puzzle.
pub fn make<const W: usize>(rules: Rules, recipe: &Recipe) -> Result<Puzzle<W>, Unfilled> {
    let random = &mut Random::new(recipe.seed, recipe.number);
    let effort = &Effort::new(rules, recipe.max_tries.is_none());
    let mut nearest: Option<Puzzle<W>> = None;
    for earlier_tries in 0..recipe.max_tries.unwrap_or(u32::MAX) {
        if effort.is_spent() || nearest.as_ref().is_some_and(|puzzle| puzzle.miss == 0) {
            break;
        }
        let grid = match grid::fill(rules, earlier_tries, random, effort) {
            Err(Unfilled::OutOfGuesses) => continue,
            filled => filled?,
        };
        let cages = recipe.wants_cages.then(|| cutter::cut(rules, &grid, random, effort));
        let caged = cages.as_ref().map(|cages| Caged::new(rules, cages, &grid));
        let rules = caged.as_ref().map_or(rules, Caged::rules);
        let judge = Judge { rules, grid: &grid, recipe, effort };
        let (clues, miss) = dig::search(&judge, earlier_tries, random);
        if nearest.as_ref().is_none_or(|puzzle| miss < puzzle.miss) {
            nearest = Some(Puzzle { grid, clues, cages, miss });
        }
    }
    nearest.ok_or(Unfilled::OutOfGuesses)
}

/// The grid with blanks where there is no clue.
pub fn givens<const W: usize>(grid: &PerCell<u8, W>, clues: &CellSet<W>) -> PerCell<u8, W> {
    let mut givens = PerCell::filled(BLANK);
    clues.iter().for_each(|cell| givens[cell] = grid[cell]);
    givens
}
