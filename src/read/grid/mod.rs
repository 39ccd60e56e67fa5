//! Rows into boards. A block is rows with no clear break between them. It is whole boards or it is
//! refused, so all of it that the window shows is counted before its first board is given.

mod columns;
mod cut;
mod rows;

pub use cut::Cut;
pub use rows::Rows;

use super::alphabet::{self, Cells};
use super::finding::{Cause, Finding};
use super::row::{Doubt, Row};
use super::scan::Scanner;
use super::weight::ENOUGH;

/// Reads on from the row that `scanner` has just found.
pub fn read(scanner: &mut Scanner, rows: &mut Rows, cells: &mut Cells) -> (Cut, Finding) {
    let (cut, found) = take(scanner, rows, Some(scanner.row));
    let Finding { side, width, weight, .. } = found;
    let finding = match cut {
        Cut::Board { unclear: false, .. } => {
            let converted = columns::gather(&rows.list, scanner.slots).and_then(|()| {
                alphabet::convert(scanner.slots, side, cells).map_err(|it| (it, it.row()))
            });
            let line_of = |row: usize| rows.list.get(row).map_or(found.line, |row| row.line);
            Finding { refusal: converted.err().map(|(cause, row)| (cause, line_of(row))), ..found }
        }
        Cut::Board { .. } => {
            Finding { weight: weight.min(1) * ENOUGH, ..found }.refused(Cause::UnclearEdge)
        }
        _ if rows.cut_off => found.refused(Cause::TooLong),
        _ if found.rows == 1 && width >= 3 * side => found.refused(Cause::CellCount(width)),
        _ if width.abs_diff(side) > 2 => found.refused(Cause::RowLength(width)),
        _ => found.refused(Cause::RowCount(found.rows)),
    };
    (cut, finding)
}

/// Consumes the rows of the next board, or rows that make none, and leaves just them in `rows`.
fn take(scanner: &mut Scanner, rows: &mut Rows, first: Option<Row>) -> (Cut, Finding) {
    let side = scanner.side;
    rows.collect(scanner, first);
    let (cut, list) = (cut::next(rows, side), &*rows.list);
    scanner.go_to(list.last().map_or(scanner.place(), |row| row.end));
    let weight: usize = list.iter().map(|row| row.weight).sum();
    // Among rows with digits, empty rows count too.
    let voids = list.iter().filter(|row| row.doubt == Doubt::Void && weight > 0).count();
    let (line, width) = (list.first().map_or(0, |row| row.line), columns::usual_width(list));
    let weight = weight + voids * side;
    (cut, Finding { line, side, refusal: None, weight, width, rows: list.len() })
}

/// What is known of the block that is being read.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Block {
    side: usize,
    /// How many of the next boards have been counted already.
    counted: usize,
    /// Its first line if it goes on after those, beyond the window. Else 0.
    began: usize,
}

impl Block {
    /// Nothing between blocks.
    pub fn side(&self) -> Option<usize> {
        (self.counted != 0 || self.began != 0).then_some(self.side)
    }

    /// Gives back what `read` has just found if the rows after it add up to whole boards. Else it
    /// consumes them too, and refuses all.
    pub fn count(
        &mut self,
        mut cut: Cut,
        first: Finding,
        scanner: &mut Scanner,
        rows: &mut Rows,
    ) -> Finding {
        if first.rows == 0 {
            return first;
        } else if self.counted > 0 {
            self.counted -= usize::from(matches!(cut, Cut::Board { .. }));
            return first;
        }
        let (first_end, began, mut all) = (scanner.place(), self.began, first);
        (self.side, self.began) = (first.side, 0);
        while let Cut::Board { last: false, .. } = cut {
            let next;
            (cut, next) = take(scanner, rows, None);
            if rows.cut_off {
                (cut, self.began) = (Cut::Spare, if began == 0 { first.line } else { began });
            }
            self.counted += usize::from(matches!(cut, Cut::Board { .. }));
            (all.rows, all.weight) = (all.rows + next.rows, all.weight + next.weight);
        }
        if cut != Cut::Leftover {
            scanner.go_to(first_end);
            return first;
        }
        self.counted = 0;
        match first.refusal {
            _ if began != 0 => {
                Finding { line: began, weight: ENOUGH, ..all }.refused(Cause::LongBlock)
            }
            Some(_) if all.rows < first.side || first.width != first.side => all,
            _ => all.refused(Cause::RowCount(all.rows)),
        }
    }
}
