//! Assume a candidate, and follow the singles and the groups until a rule breaks.
//!
//! Of the candidates that fail in the fewest rounds, the one whose failure rests on the fewest
//! digits is struck; or else the first that is as easy as can be.

use super::what_if::WhatIf;
use super::{Candidate, Changes, Effect, Marks, Notes, Pattern, Step, rating, screen};
use crate::board::{CellSet, Digits, bit, each_digit};
use crate::explain::step::Refutation;

pub fn find<const W: usize>(notes: &Notes<W>, _: &Changes<W>) -> Option<Step<W>> {
    let screened = if notes.atlas.grouped.is_empty() { screen::suspects(notes) } else { None };
    let suspects = screened.unwrap_or_else(|| notes.marks(notes.blanks(), Digits::MAX));
    let refutation = shortest(notes, &suspects)?;
    let assumed = refutation.path.first()?;
    let effect = Effect::striking_from(notes, CellSet::only(assumed.cell()), bit(assumed.digit()))?;
    let rating = rating::contradiction(refutation.path.len());
    Some(Step { rating, pattern: Pattern::Contradiction(refutation), effect })
}

#[inline(never)] // Its state and the screen's need not be on the stack together.
fn shortest<const W: usize>(notes: &Notes<W>, suspects: &Marks<W>) -> Option<Refutation> {
    let mut what_if = WhatIf::new(notes);
    let (mut best, mut fewest) = (None, (usize::MAX, 0));
    for (cell, digits) in suspects.iter() {
        for assumed in each_digit(digits).map(|digit| Candidate::new(cell, digit)) {
            if let Some((rounds, refutation)) = what_if.refute(assumed, fewest.0)
                && (rounds, refutation.path.len()) < fewest
            {
                (best, fewest) = (Some(refutation), (rounds, refutation.path.len()));
                if rounds <= 2 && rating::contradiction(fewest.1) == rating::CONTRADICTION {
                    return best;
                }
            }
        }
    }
    best
}
