//! The last resort, which deduces nothing.

use super::{Candidate, Effect, Notes, Pattern, Step, rating};

/// Takes from the solution the digit of a cell with the fewest candidates. `None` for a full board.
pub fn reveal<const W: usize>(notes: &Notes<W>, solution: &[u8]) -> Option<Step<W>> {
    let cell = notes.blanks().iter().min_by_key(|&cell| notes.of(cell).count_ones())?;
    let effect = Effect::Place(Candidate::new(cell, *solution.get(cell)?));
    Some(Step { rating: rating::SEARCH, pattern: Pattern::Search, effect })
}
