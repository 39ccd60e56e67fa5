//! A digit with one place in a unit, or a cell with one candidate.

use super::{Candidate, Changes, Effect, Notes, Pattern, Step, rating};
use crate::board::{CellSet, Digits, each_digit, is_single};

pub fn last_cell<const W: usize>(notes: &Notes<W>, _: &Changes<W>) -> Option<Step<W>> {
    let nearly_full = notes.atlas.units().filter(|&unit| is_single(notes.missing(unit)));
    let (unit, effect) = first_hidden(notes, nearly_full)?;
    Some(Step { rating: rating::LAST_CELL, pattern: Pattern::LastCell { unit }, effect })
}

pub fn hidden_in_box<const W: usize>(notes: &Notes<W>, _: &Changes<W>) -> Option<Step<W>> {
    let (unit, effect) = first_hidden(notes, notes.atlas.boxes())?;
    Some(Step { rating: rating::SINGLE_IN_BOX, pattern: Pattern::HiddenSingle { unit }, effect })
}

pub fn hidden_in_line<const W: usize>(notes: &Notes<W>, _: &Changes<W>) -> Option<Step<W>> {
    let (unit, effect) = first_hidden(notes, notes.atlas.lines())?;
    Some(Step { rating: rating::SINGLE_IN_LINE, pattern: Pattern::HiddenSingle { unit }, effect })
}

pub fn naked<const W: usize>(notes: &Notes<W>, _: &Changes<W>) -> Option<Step<W>> {
    let effect = Effect::Place(notes.only_candidate(lone_cells(notes).lowest()?)?);
    Some(Step { rating: rating::NAKED_SINGLE, pattern: Pattern::NakedSingle, effect })
}

/// Places every single that is rated `level` or less, until there is none or `goal` is filled.
pub fn fill<const W: usize>(notes: &mut Notes<W>, level: u8, goal: CellSet<W>) {
    let atlas = notes.atlas;
    let first_hidden = match level {
        ..rating::LAST_CELL => return,
        rating::LAST_CELL..rating::SINGLE_IN_BOX => usize::MAX,
        rating::SINGLE_IN_BOX..rating::SINGLE_IN_LINE => 2 * atlas.side(),
        _ => 0,
    };
    let mut before = CellSet::EMPTY;
    while notes.blanks() != before && notes.blanks().meets(&goal) {
        before = notes.blanks();
        if level >= rating::NAKED_SINGLE {
            for cell in lone_cells(notes).iter() {
                notes.only_candidate(cell).into_iter().for_each(|single| notes.place(single));
            }
            if notes.blanks() != before {
                continue;
            }
        }
        for unit in atlas.units() {
            let missing = notes.missing(unit);
            if missing != 0 && (unit >= first_hidden || is_single(missing)) {
                for digit in each_digit(with_one_place(notes, unit)) {
                    if let Some(cell) = notes.places_in(unit, digit).lowest() {
                        notes.place(Candidate::new(cell, digit));
                    }
                }
            }
        }
    }
}

fn lone_cells<const W: usize>(notes: &Notes<W>) -> CellSet<W> {
    let [any, several] = notes.with_more_than();
    any - several
}

#[inline(always)]
fn with_one_place<const W: usize>(notes: &Notes<W>, unit: usize) -> Digits {
    let (mut once, mut twice) = (0, 0);
    for set in notes.atlas.layout.members(unit).map(|cell| notes.of(cell)) {
        twice |= once & set;
        once |= set;
    }
    notes.missing(unit) & once & !twice
}

fn first_hidden<const W: usize>(
    notes: &Notes<W>,
    mut units: impl Iterator<Item = usize>,
) -> Option<(usize, Effect<W>)> {
    units.find_map(|unit| {
        let digit = each_digit(with_one_place(notes, unit)).next()?;
        let cell = notes.places_in(unit, digit).lowest()?;
        Some((unit, Effect::Place(Candidate::new(cell, digit))))
    })
}
