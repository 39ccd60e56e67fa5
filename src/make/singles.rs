//! The cells that singles put straight back. Most removals need neither a search nor a rating.
//!
//! The grid is known, which makes this far quicker than solving: a cell is a single as soon as no
//! *wrong* candidate stands in its way.

use crate::board::{CellSet, Digits, PerCell, Position, Shape, Table, Unit, bit, is_single};
use crate::explain::rating::{LAST_CELL, NAKED_SINGLE, SINGLE_IN_BOX, SINGLE_IN_LINE};

/// A set of digits for each `Unit::slot`.
type PerUnit = Table<Digits, 128, 1>;

#[derive(Clone, Copy, Default)]
struct Blank {
    cell: u16,
    /// Those of its row, its column and its box.
    slots: [u8; 3],
    /// Its digit in the grid.
    own: Digits,
}

impl Blank {
    /// The digits that all its units have.
    fn common(&self, units: &PerUnit) -> Digits {
        self.slots.iter().fold(Digits::MAX, |digits, &slot| digits & units[slot.into()])
    }

    fn update(&self, units: &mut PerUnit, change: impl Fn(Digits) -> Digits) {
        self.slots.iter().for_each(|&slot| units[slot.into()] = change(units[slot.into()]));
    }
}

/// Adds to the `known` cells the singles of rows, columns and boxes that are rated `ceiling` or
/// less, until the blanks of the `goal` are filled. Says whether they were.
#[inline(never)] // Its tables are off the stack again for the next test.
pub fn refill<const W: usize>(
    shape: Shape,
    grid: &PerCell<u8, W>,
    known: &mut CellSet<W>,
    goal: &CellSet<W>,
    ceiling: u8,
) -> bool {
    let mut blanks = PerCell::<Blank, W>::filled(Blank::default());
    let mut count = list_blanks(shape, grid, known, &mut blanks);
    let (mut wanted, mut missing) = (goal.len(), PerUnit::filled(0));
    for blank in blanks.slice(0, count) {
        blank.update(&mut missing, |digits| digits | blank.own);
    }
    loop {
        let doubtful = doubtful(shape, blanks.slice(0, count), &missing, ceiling);
        let before = core::mem::take(&mut count);
        for index in 0..before {
            let blank = blanks[index];
            let is_naked = (ceiling >= NAKED_SINGLE) & (blank.common(&missing) == blank.own);
            if !is_naked & (blank.common(&doubtful) & blank.own != 0) {
                blanks[count] = blank;
                count += 1;
                continue;
            }
            blank.update(&mut missing, |digits| digits & !blank.own);
            known.insert(blank.cell.into());
            wanted -= usize::from(goal.contains(blank.cell.into()));
            if wanted == 0 {
                return true;
            }
        }
        if count == before {
            return false;
        }
    }
}

/// Returns how many there are.
fn list_blanks<const W: usize>(
    shape: Shape,
    grid: &PerCell<u8, W>,
    known: &CellSet<W>,
    blanks: &mut PerCell<Blank, W>,
) -> usize {
    let (side, mut count) = (shape.side() as u8, 0);
    for column in 0..side {
        let stack = shape.box_of(Position { row: 0, column });
        let mut band = 0;
        for row in 0..side {
            // A band's first row and its first box have the same number.
            band = if usize::from(row - band) == shape.box_height() { row } else { band };
            let cell = shape.cell(Position { row, column });
            let units = [Unit::Row(row), Unit::Column(column), Unit::Box(band + stack)];
            let slots = units.map(|unit| unit.slot() as u8);
            blanks[count] = Blank { cell: cell as u16, slots, own: bit(grid[cell]) };
            count += usize::from(!known.contains(cell));
        }
    }
    count
}

/// For each unit, the digits that are no hidden single there.
fn doubtful(shape: Shape, blanks: &[Blank], missing: &PerUnit, ceiling: u8) -> PerUnit {
    let mut doubtful = PerUnit::filled(0);
    for blank in blanks {
        let wrong = blank.common(missing) & !blank.own;
        blank.update(&mut doubtful, |digits| digits | wrong);
    }
    // Where hidden singles are too hard, only a unit's last cell counts.
    let too_hard = match ceiling {
        SINGLE_IN_LINE.. => 0,
        SINGLE_IN_BOX.. if shape.has_boxes() => Unit::Box(0).slot(),
        _ => Unit::SLOTS,
    };
    for slot in 0..too_hard {
        let is_last = ceiling >= LAST_CELL && is_single(missing[slot]);
        doubtful[slot] = if is_last { 0 } else { missing[slot] };
    }
    doubtful
}
