//! Naked sets: n cells of a unit with n candidates between them. Hidden sets: n digits with n places.
//!
//! The rest of a unit's blanks form a set of the other kind, so only the smaller one is sought.

use super::subsets::Subsets;
use super::{Candidate, Changes, Effect, Notes, Pattern, Step, rating};
use crate::board::{CellSet, Digits, each_digit, is_single};
use crate::explain::step::Subset;

pub fn naked<const W: usize>(
    notes: &Notes<W>,
    changes: &Changes<W>,
    size: usize,
) -> Option<Step<W>> {
    let few = notes.blanks() - notes.with_more_than::<5>()[size.min(4)];
    for unit in changed_units(notes, changes, 2 * size) {
        let small = few & notes.atlas.cells(unit);
        if small.iter().nth(size - 1).is_none() {
            continue;
        }
        let mut subsets = Subsets::new(size);
        small.iter().enumerate().for_each(|(label, cell)| subsets.offer(label, notes.of(cell)));
        for (_, digits) in &mut subsets {
            let cells = small.iter().filter(|&cell| notes.of(cell) & !digits == 0).collect();
            let rest = notes.atlas.cells(unit) - cells;
            if let Some(effect) = Effect::striking_from(notes, rest, digits) {
                let pattern = Pattern::NakedSet(Subset::new(unit, cells, digits));
                return Some(Step { rating: rating::naked_set(size), pattern, effect });
            }
        }
    }
    None
}

pub fn hidden<const W: usize>(
    notes: &Notes<W>,
    changes: &Changes<W>,
    size: usize,
) -> Option<Step<W>> {
    changed_units(notes, changes, 2 * size + 1).find_map(|unit| {
        first_hidden(notes, unit, size, rating::hidden_set(size), &|cells, digits| {
            Effect::striking_from(notes, cells, notes.missing(unit) & !digits)
        })
    })
}

/// A hidden set that leaves another digit one place in the unit.
pub fn direct<const W: usize>(
    notes: &Notes<W>,
    changes: &Changes<W>,
    size: usize,
) -> Option<Step<W>> {
    changed_units(notes, changes, size + 1).find_map(|unit| {
        first_hidden(notes, unit, size, rating::direct_set(size), &|cells, digits| {
            each_digit(notes.missing(unit) & !digits).find_map(|digit| {
                let mut left = notes.places_in(unit, digit) - cells;
                let cell = left.pop().filter(|_| left.is_empty())?;
                Some(Effect::Place(Candidate::new(cell, digit)))
            })
        })
    })
}

fn changed_units<const W: usize>(
    notes: &Notes<W>,
    changes: &Changes<W>,
    fewest_blanks: usize,
) -> impl Iterator<Item = usize> {
    notes.atlas.units().filter(move |&unit| {
        notes.atlas.cells(unit).meets(&changes.cells)
            && notes.missing(unit).count_ones() as usize >= fewest_blanks
    })
}

fn first_hidden<const W: usize>(
    notes: &Notes<W>,
    unit: usize,
    size: usize,
    rating: u8,
    conclude: &dyn Fn(CellSet<W>, Digits) -> Option<Effect<W>>,
) -> Option<Step<W>> {
    let mut rare = with_few_places(notes, unit, size);
    // A cell with just one digit of a set would leave a smaller set, which is found first.
    for cell in notes.atlas.layout.members(unit) {
        let set = notes.of(cell) & rare;
        rare &= if is_single(set) { !set } else { Digits::MAX };
    }
    if (rare.count_ones() as usize) < size {
        return None;
    }
    let mut subsets = Subsets::new(size);
    each_digit(rare).for_each(|digit| subsets.offer(digit.into(), spots_of(notes, unit, digit)));
    subsets.find_map(|(digits, spots)| {
        let cells = cells_at(notes, unit, spots);
        let effect = conclude(cells, digits)?;
        Some(Step { rating, pattern: Pattern::HiddenSet(Subset::new(unit, cells, digits)), effect })
    })
}

/// The unit's missing digits that have at most `most` places, which is up to 4.
fn with_few_places<const W: usize>(notes: &Notes<W>, unit: usize, most: usize) -> Digits {
    let mut more_than = [0; 5];
    for set in notes.atlas.layout.members(unit).map(|cell| notes.of(cell)) {
        let mut carry = set;
        for digits in &mut more_than {
            (*digits, carry) = (*digits | carry, *digits & set);
        }
    }
    notes.missing(unit) & !more_than[most.min(4)]
}

/// The digit's places as *spots*: bit 0 is the unit's first cell.
pub fn spots_of<const W: usize>(notes: &Notes<W>, unit: usize, digit: u8) -> u32 {
    let members = notes.atlas.layout.members(unit).enumerate();
    members.fold(0, |spots, (spot, cell)| spots | (notes.of(cell) >> digit & 1) << spot)
}

pub fn cells_at<const W: usize>(notes: &Notes<W>, unit: usize, spots: u32) -> CellSet<W> {
    let mut cells = CellSet::EMPTY;
    for (spot, cell) in notes.atlas.layout.members(unit).enumerate() {
        cells.insert_if(cell, spots >> spot & 1 == 1);
    }
    cells
}
