//! Pencil marks and conflict marks without vectors, for a classic board with no bad cell.

use crate::board::{Digits, Rule, Shape};
use crate::kernel::{Cells, Notes, Symbols};
use core::ops::BitOr;

pub fn write_candidates(cells: &Cells, _: Symbols, out: &mut Notes<Digits>) {
    const DIGITS: Digits = Shape::CLASSIC.digits();
    // Neither blank gets the bit of a digit.
    let bit = |cell: u8| 1 << (cell % 16);
    let open = |cell| if bit(cell) & DIGITS == 0 { DIGITS } else { 0 };
    Units::of(cells, bit, |a, b| a | b).spread(cells, out, |cell, taken| open(cell) & !taken);
}

pub fn write_marks(cells: &Cells, _: Symbols, out: &mut Notes<u8>) {
    // Four bits count each digit. Adding 6 sets the top bit of a count from 2 to 9, and shifting
    // that bit down makes it a rule's.
    const ONES: u64 = 0x11_1111_1110;
    let counter = |cell: u8| 4 * u32::from(cell % 16);
    let repeats = |counts: u64, rule: Rule| ((counts + 6 * ONES) >> 3 & ONES) * rule as u64;
    let units = Units::of(cells, |cell| 1 << counter(cell), |a, b| a + b);
    let rules = Units {
        rows: units.rows.map(|counts| repeats(counts, Rule::Row)),
        columns: units.columns.map(|counts| repeats(counts, Rule::Column)),
        boxes: units.boxes.map(|band| band.map(|counts| repeats(counts, Rule::Box))),
    };
    rules.spread(cells, out, |cell, rules| (rules >> counter(cell)) as u8 & 15);
}

/// A value for each row, column and box.
#[derive(Default)]
struct Units<T> {
    rows: [T; 9],
    columns: [T; 9],
    /// By band, then by stack.
    boxes: [[T; 3]; 3],
}

impl<T: Copy + Default + BitOr<Output = T>> Units<T> {
    /// Joins the `value` of each unit's cells.
    #[inline(always)]
    fn of(cells: &Cells, value: impl Fn(u8) -> T, join: impl Fn(T, T) -> T) -> Self {
        let mut units = Self::default();
        for (row, (cells, in_row)) in
            cells.as_chunks::<9>().0.iter().zip(&mut units.rows).enumerate()
        {
            let in_boxes = &mut units.boxes[row / 3 % 3];
            for (column, (&cell, in_column)) in cells.iter().zip(&mut units.columns).enumerate() {
                for unit in [&mut *in_row, in_column, &mut in_boxes[column / 3 % 3]] {
                    *unit = join(*unit, value(cell));
                }
            }
        }
        units
    }

    /// Writes each cell's `note`, given the union of its three units.
    #[inline(always)]
    fn spread<N>(&self, cells: &Cells, out: &mut Notes<N>, note: impl Fn(u8, T) -> N) {
        let rows = cells.as_chunks::<9>().0.iter().zip(out.as_chunks_mut::<9>().0);
        for (row, ((cells, out), &in_row)) in rows.zip(&self.rows).enumerate() {
            let in_boxes = self.boxes[row / 3 % 3];
            for (column, ((&cell, out), &in_column)) in
                cells.iter().zip(out).zip(&self.columns).enumerate()
            {
                out.write(note(cell, in_row | in_boxes[column / 3 % 3] | in_column));
            }
        }
    }
}
