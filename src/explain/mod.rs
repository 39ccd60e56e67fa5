//! Solves as a player does, to explain the next step or to rate a puzzle.
//!
//! Each of the `techniques` looks at the `notes` and returns a `step` as a value. The `ladder`
//! asks them in the order of their `rating`. A step and its board make a `scene`, which `kinds`
//! names, `reasons` draws and `words` tells to the player.

mod atlas;
mod hint;
mod kinds;
mod ladder;
mod marks;
mod mistake;
mod notes;
pub mod rating;
mod reasons;
mod scene;
mod step;
mod techniques;
mod words;

pub use atlas::Atlas;
pub use hint::{Drawing, Explanation, Progress, deduce, hardest, next_hint};
pub use kinds::Technique;
pub use mistake::Mistake;

use crate::board::{CellSet, Format};
use ladder::Walk;

/// How much of a rating is wanted.
#[derive(Clone, Copy)]
pub struct Goal<const W: usize> {
    /// Lower ratings need not be told apart, which saves time.
    pub floor: u8,
    pub ceiling: u8,
    /// The cells to fill.
    pub cells: CellSet<W>,
}

impl<const W: usize> Goal<W> {
    /// The exact rating of the whole board.
    pub const fn up_to(ceiling: u8) -> Self {
        Self { floor: 0, ceiling, cells: CellSet([u64::MAX; W]) }
    }
}

/// The rating of the hardest step until the goal's cells are filled, or the floor if that is
/// higher. `None` if it is above the ceiling. The `digits` must break no rule.
///
/// Up to a rating of 44 nothing is assumed, so the cells can hold nothing else; and a digit more
/// never raises the rating. Above that, a rating means something only for a unique puzzle.
#[inline(never)] // Its stack is free again before the caller's solver needs it.
pub fn rate<const W: usize>(atlas: &Atlas<W>, digits: &[u8], goal: Goal<W>) -> Option<u8> {
    let mut walk = Walk::empty(atlas);
    walk.notes.load(digits, Format::Int8);
    let mut level = goal.floor;
    while let Some(step) = walk.next_above(level, goal.ceiling, goal.cells) {
        level = step.rating;
        walk.notes.apply(&step.effect);
    }
    let level = if walk.notes.blanks().meets(&goal.cells) { rating::SEARCH } else { level };
    (level <= goal.ceiling).then_some(level)
}
