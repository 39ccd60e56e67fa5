//! Locked candidates: a cell that sees all of a digit's places in a unit cannot hold the digit.
//! From a box that is pointing, and from a line claiming. The direct forms place a single that
//! this leaves in another unit of the same kind.

use super::{Candidate, Changes, Effect, Notes, Pattern, Step, rating};
use crate::board::{CellSet, bit, each_digit};

pub fn pointing<const W: usize>(notes: &Notes<W>, changes: &Changes<W>) -> Option<Step<W>> {
    first_lock(notes, changes, notes.atlas.boxes(), |lock| lock.strike(notes, rating::POINTING))
}

pub fn claiming<const W: usize>(notes: &Notes<W>, changes: &Changes<W>) -> Option<Step<W>> {
    first_lock(notes, changes, notes.atlas.lines(), |lock| lock.strike(notes, rating::CLAIMING))
}

pub fn direct_pointing<const W: usize>(notes: &Notes<W>, changes: &Changes<W>) -> Option<Step<W>> {
    first_lock(notes, changes, notes.atlas.boxes(), |lock| {
        lock.place(notes, notes.atlas.boxes(), rating::DIRECT_POINTING)
    })
}

pub fn direct_claiming<const W: usize>(notes: &Notes<W>, changes: &Changes<W>) -> Option<Step<W>> {
    // There the third box of the band has a hidden single or a direct pointing first.
    if notes.atlas.rules().is_classic() {
        return None;
    }
    let side = notes.atlas.side();
    first_lock(notes, changes, notes.atlas.lines(), |lock| {
        let parallel = if lock.unit < side { 0..side } else { side..2 * side };
        lock.place(notes, parallel, rating::DIRECT_CLAIMING)
    })
}

struct Lock<const W: usize> {
    unit: usize,
    digit: u8,
    /// The digit's places that see all those in the unit.
    victims: CellSet<W>,
}

fn first_lock<const W: usize>(
    notes: &Notes<W>,
    changes: &Changes<W>,
    units: impl Iterator<Item = usize>,
    conclude: impl Fn(Lock<W>) -> Option<Step<W>>,
) -> Option<Step<W>> {
    for unit in units.filter(|&unit| notes.atlas.cells(unit).meets(&notes.blanks())) {
        for digit in each_digit(notes.missing(unit) & changes.digits) {
            let places = notes.places_in(unit, digit);
            let victims = notes.atlas.seeing_all(places, notes.places(digit) - places);
            if !victims.is_empty()
                && !places.is_empty()
                && let Some(step) = conclude(Lock { unit, digit, victims })
            {
                return Some(step);
            }
        }
    }
    None
}

impl<const W: usize> Lock<W> {
    fn strike(self, notes: &Notes<W>, rating: u8) -> Option<Step<W>> {
        let Self { unit, digit, victims } = self;
        let effect = Effect::striking_from(notes, victims, bit(digit))?;
        Some(Step { rating, pattern: Pattern::Locked { unit, digit, then: None }, effect })
    }

    fn place(
        self,
        notes: &Notes<W>,
        mut others: impl Iterator<Item = usize>,
        rating: u8,
    ) -> Option<Step<W>> {
        let Self { unit, digit, victims } = self;
        others.find_map(|other| {
            let mut left = notes.places_in(other, digit) - victims;
            let cell = left.pop().filter(|_| left.is_empty())?;
            let pattern = Pattern::Locked { unit, digit, then: Some(other) };
            Some(Step { rating, pattern, effect: Effect::Place(Candidate::new(cell, digit)) })
        })
    }
}
