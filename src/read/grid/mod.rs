//! Rows into boards. A block is rows with no clear break between them. It is whole boards or it is
//! refused, so all of it that the window shows is counted before its first board is given.

mod columns;
mod cut;
mod rows;

pub use rows::Rows;

use super::alphabet::{self, Cells};
use super::finding::{Cause, Finding, Fit};
use super::row::{Doubt, Row};
use super::scan::Scanner;
use super::slot::kind;
use super::text::gap;
use columns::usual_width;

/// Reads on from the row that `scanner` has just found.
pub fn read(scanner: &mut Scanner, rows: &mut Rows, cells: &mut Cells) -> Finding {
    let found @ Finding { side, width, .. } = take(scanner, rows, true);
    found.refused(match found.fit {
        _ if columns::are_side_by_side(&rows.list) => Cause::SideBySide,
        _ if found.refusal.is_some() => return found,
        Fit::Board | Fit::LastBoard => {
            return Finding { refusal: convert(&rows.list, scanner, cells).err(), ..found };
        }
        _ if rows.cut_off => Cause::TooLong,
        _ if found.rows == 1 && width >= 2 * side => Cause::CellCount(width),
        _ if width.abs_diff(side) > 2 => Cause::RowLength(width),
        _ => Cause::RowCount(found.rows),
    })
}

/// A cause comes with the line of the row that is to blame, or else of the first.
fn convert(rows: &[Row], scanner: &mut Scanner, cells: &mut Cells) -> Result<(), (Cause, usize)> {
    let blame = |(cause, row): (Cause, usize)| (cause, rows.get(row).map_or(0, |row| row.line));
    columns::gather(rows, scanner.slots).map_err(blame)?;
    alphabet::convert(scanner.slots, rows.len(), cells).map_err(blame)
}

/// Consumes the rows of the next board, or rows that make none, and leaves just them in `rows`.
fn take(scanner: &mut Scanner, rows: &mut Rows, has_first: bool) -> Finding {
    rows.collect(scanner, has_first);
    let side = scanner.run.side;
    let ((fit, unclear), list) = (cut::next(rows, side), &*rows.list);
    scanner.cursor.place = list.last().map_or(scanner.cursor.place, |row| row.end);
    let (line, start) = list.first().map_or((0, 0), |row| (row.line, row.start));
    let (width, refusal) = (usual_width(list), unclear.then_some((Cause::UnclearEdge, line)));
    let is_clear = list.iter().any(|row| row.is_clear) || are_clear(list, width, side);
    Finding { line, start, side, refusal, is_clear, width, rows: list.len(), fit }
}

/// Three sound rows are meant for a board. Of another width, they must be nearly a board or six.
fn are_clear(rows: &[Row], width: usize, side: usize) -> bool {
    let is_sound = |row: &&Row| row.flaws <= 2 * usize::from(!row.is_compact());
    let least = match width {
        _ if width != side && rows.iter().all(Row::is_number) => 6,
        _ if (side..side + 3).contains(&width) && rows.iter().any(|row| row.tally.blanks > 1) => 3,
        _ => width.clamp(4, 7) - 1,
    };
    let mut sound = rows.iter().filter(is_sound).filter(|row| row.width == width);
    sound.clone().count() >= least && sound.any(|row| row.tally.has(!kind::BLANK))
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
    pub fn count(&mut self, first: Finding, scanner: &mut Scanner, rows: &mut Rows) -> Finding {
        let boards = |fit| usize::from(matches!(fit, Fit::Board | Fit::LastBoard));
        if first.rows == 0 || self.counted > 0 {
            self.counted = self.counted.saturating_sub(boards(first.fit));
            return first;
        }
        let (first_end, began, mut all) = (scanner.cursor.place, self.began, first);
        (self.side, self.began) = (first.side, 0);
        let (mut unclear, mut shifted) = (first.cause() == Some(Cause::UnclearEdge), false);
        let mut skipped = rows.gap(0) == Some(gap::LINE);
        let starts_in_doubt = rows.doubt(0) != Doubt::None;
        while all.fit == Fit::Board {
            let line = scanner.cursor.place.line;
            let next = take(scanner, rows, false);
            (all.fit, all.rows) = (next.fit, all.rows + next.rows);
            all.is_clear |= next.is_clear;
            if rows.cut_off {
                (all.fit, self.began) = (Fit::Spare, if began == 0 { first.line } else { began });
            }
            self.counted += boards(all.fit);
            // An unclear edge casts doubt on empty rows that were skipped before it, and on those
            // that end the boards after it.
            let ends_empty = rows.doubt(next.rows.wrapping_sub(1)) == Doubt::Void;
            shifted = (unclear && ends_empty) || (skipped && (shifted || next.refusal.is_some()));
            // Spare rows at the end may as well make up for one at the start.
            shifted |= starts_in_doubt && next.fit == Fit::Spare && next.rows > 0 && !rows.cut_off;
            skipped |= next.line.wrapping_sub(line) > 1;
            unclear |= next.refusal.is_some();
        }
        if all.fit != Fit::Leftover && !shifted {
            scanner.cursor.place = first_end;
            return first;
        }
        self.counted = 0;
        let long = Finding { line: began, is_clear: true, ..all };
        match first.refusal {
            _ if began != 0 => long.refused(Cause::LongBlock),
            _ if shifted => all.refused(Cause::UnclearEdge),
            Some(_) if all.rows < first.side || first.width != first.side => all,
            _ => all.refused(Cause::RowCount(all.rows)),
        }
    }
}
