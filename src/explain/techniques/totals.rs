//! The rule of 45: the total of some units, less the cages in them, is the sum of what is left.

use super::groups::Trial;
use super::{Changes, Notes, Pattern, Step, rating};
use crate::board::CellSet;
use crate::candidates::totals::{Cages, Crossing, Remainder};
use crate::candidates::{Candidates, Narrowed, cage, sum};
use core::ops::RangeInclusive;

pub fn one_cell<const W: usize>(notes: &Notes<W>, changes: &Changes<W>) -> Option<Step<W>> {
    find(notes, changes, 1..=1, rating::TOTAL_OF_ONE)
}

pub fn few_cells<const W: usize>(notes: &Notes<W>, changes: &Changes<W>) -> Option<Step<W>> {
    find(notes, changes, 2..=4, rating::TOTAL_OF_FEW)
}

/// Looks at each unit, then at each two neighbouring lines, and so on up to half of the board.
fn find<const W: usize>(
    notes: &Notes<W>,
    changes: &Changes<W>,
    blanks: RangeInclusive<usize>,
    rating: u8,
) -> Option<Step<W>> {
    let (atlas, side) = (notes.atlas, notes.atlas.side());
    if atlas.bound.is_empty() {
        return None;
    }
    let cages = Cages::new(atlas.rules());
    let mut trial = Trial::new(notes);
    let runs = (2..=side / 2).flat_map(|count| {
        let starts = (0..=side - count).chain(side..=2 * side - count);
        starts.map(move |first| (first, count))
    });
    for (first, count) in atlas.units().map(|unit| (unit, 1)).chain(runs) {
        let area = (first..first + count).fold(CellSet::EMPTY, |all, unit| all | atlas.cells(unit));
        if !area.meets(&cages.caged) {
            continue;
        }
        for crossing in [Crossing::Inside, Crossing::Outside, Crossing::Fewer] {
            let left = cages.remainder(area, count, crossing);
            let cells = left.plus | left.minus;
            if cells != area
                && cells.meets(&changes.cells)
                && blanks.contains(&(cells & notes.blanks()).len())
                && let Some(effect) = trial.strikes(|store| narrow(notes, store, &left))
            {
                return Some(Step {
                    rating,
                    pattern: Pattern::Total { first, count, left },
                    effect,
                });
            }
        }
    }
    None
}

fn narrow<const W: usize>(
    notes: &Notes<W>,
    store: &mut Candidates<W>,
    left: &Remainder<W>,
) -> Narrowed {
    if left.minus.is_empty() && !notes.atlas.shared_units(left.plus).is_empty() {
        cage::narrow(store, left.plus.iter(), left.total, 0)?;
    }
    sum::narrow(store, notes.atlas.layout, left.terms(), left.total)
}
