//! Assume a candidate, and follow the singles and the groups until a rule breaks.
//!
//! Of the candidates that fail in the fewest rounds, the one whose failure rests on the fewest
//! digits is struck; or else the first that is as easy as can be.

use super::what_if::WhatIf;
use super::{Candidate, Changes, Effect, Marks, Notes, Pattern, Step, rating, screen};
use crate::board::{CellSet, SMALL, bit, each_digit};
use crate::explain::step::Refutation;

/// A contradiction of so few rounds may be as easy as any.
const FEW_ROUNDS: usize = 2;

pub fn find<const W: usize>(notes: &Notes<W>, _: &Changes<W>) -> Option<Step<W>> {
    let mut suspects = Marks::NONE;
    let is_screened =
        notes.atlas.grouped.is_empty() && screen::add_suspects(notes, &mut suspects).is_some();
    if !is_screened {
        // To try every candidate of a large board, one by one, would take seconds for each step.
        let cells = if W == SMALL { notes.blanks() } else { notes.bivalue() };
        cells.iter().for_each(|cell| suspects.add(cell, notes.of(cell)));
    }
    // Where there is a short one, no assumption need be followed far.
    let mut limits = [FEW_ROUNDS, usize::MAX].into_iter().skip(is_screened.into());
    conclude(notes, &limits.find_map(|rounds| shortest(notes, &suspects, rounds))?)
}

#[inline(never)] // The step need not be on the stack during the search.
fn conclude<const W: usize>(notes: &Notes<W>, refutation: &Refutation) -> Option<Step<W>> {
    let assumed = refutation.path.first()?;
    let effect = Effect::striking_from(notes, CellSet::only(assumed.cell()), bit(assumed.digit()))?;
    let rating = rating::contradiction(refutation.path.len().max(refutation.rounds));
    Some(Step { rating, pattern: Pattern::Contradiction(*refutation), effect })
}

#[inline(never)] // Its state and the screen's need not be on the stack together.
fn shortest<const W: usize>(
    notes: &Notes<W>,
    suspects: &Marks<W>,
    most_rounds: usize,
) -> Option<Refutation> {
    let mut what_if = WhatIf::new(notes);
    let (mut best, mut fewest) = (None, (most_rounds, usize::MAX));
    for (cell, digits) in suspects.iter() {
        for assumed in each_digit(digits).map(|digit| Candidate::new(cell, digit)) {
            if let Some(refutation) = what_if.refute(assumed, fewest.0)
                && (refutation.rounds, refutation.path.len()) < fewest
            {
                (best, fewest) = (Some(refutation), (refutation.rounds, refutation.path.len()));
                if fewest.0 <= FEW_ROUNDS
                    && rating::contradiction(fewest.1) == rating::CONTRADICTION
                {
                    return best;
                }
            }
        }
    }
    best
}
