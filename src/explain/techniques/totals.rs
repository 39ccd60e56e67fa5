//! The rule of 45: the total of some units, less the cages in them, is the sum of what is left.

use super::groups::Trial;
use super::{Candidate, Changes, Effect, List, Notes, Pattern, Step, rating};
use crate::board::{CellSet, Group, Kind, lowest};
use crate::candidates::totals::{Cages, Crossing, Remainder};
use crate::candidates::{Candidates, Narrowed, narrow_group};
use core::ops::RangeInclusive;

const MOST_BLANKS: usize = 4;
/// Half of a 9x9. More lines seldom leave so few blanks, and are slow to add up.
const MOST_LINES: usize = 4;

/// Where one blank is left, that places its digit.
pub fn one_cell<const W: usize>(notes: &Notes<W>, changes: &Changes<W>) -> Option<Step<W>> {
    let step = find(notes, changes, 1..=1, rating::TOTAL_OF_ONE)?;
    let Effect::Strike(lost) = &step.effect else { return None };
    let cell = lost.cells.lowest()?;
    let placed = Candidate::new(cell, lowest(notes.of(cell) & !lost.of(cell)));
    Some(Step { effect: Effect::Place(placed), ..step })
}

pub fn few_cells<const W: usize>(notes: &Notes<W>, changes: &Changes<W>) -> Option<Step<W>> {
    find(notes, changes, 2..=MOST_BLANKS, rating::TOTAL_OF_FEW)
}

/// Looks at each unit, then at each two neighbouring lines, and so on.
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
    if cages.caged.is_empty() {
        return None;
    }
    // What an area leaves is in it, or in a cage that reaches into it.
    let mut affected = changes.cells;
    for (_, group) in atlas.groups_at(changes.cells) {
        group.members().for_each(|cell| affected.insert(cell));
    }
    let mut trial = Trial::new(notes);
    let runs = (2..=MOST_LINES.min(side / 2)).flat_map(|count| {
        let starts = (0..=side - count).chain(side..=2 * side - count);
        starts.map(move |first| (first, count))
    });
    for (first, count) in atlas.units().map(|unit| (unit, 1)).chain(runs) {
        let area = (first..first + count).fold(CellSet::EMPTY, |all, unit| all | atlas.cells(unit));
        if !area.meets(&cages.caged) || !area.meets(&affected) {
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
                let pattern = Pattern::Total { first, count, crossing };
                return Some(Step { rating, pattern, effect });
            }
        }
    }
    None
}

/// Narrows the blanks of a remainder as a group of their own.
fn narrow<const W: usize>(
    notes: &Notes<W>,
    store: &mut Candidates<W>,
    left: &Remainder<W>,
) -> Narrowed {
    let (mut cells, mut weights) =
        (List::<u32, MOST_BLANKS>::new(), List::<i32, MOST_BLANKS>::new());
    // Outies alone make a plain sum too.
    let sign = if left.plus.meets(&notes.blanks()) { 1 } else { -1 };
    let (mut number, mut all_differ) = (sign * left.total, true);
    for term in left.terms() {
        let (cell, weight) = (term.cell(), sign * term.weight());
        number -= weight * i32::from(notes.grid().digit(cell));
        if notes.is_blank(cell) {
            let sees = |&other: &u32| notes.atlas.layout.sees(cell, other as usize);
            all_differ &= weight == 1 && cells.iter().all(sees);
            cells.push(cell as u32);
            weights.push(weight);
        }
    }
    let kind = if all_differ { Kind::Distinct } else { Kind::Weighted };
    narrow_group(store, notes.atlas.layout, Group { kind, cells: &cells, number, extras: &weights })
}
