//! One step: from a place in the text to the end of the next board, or of whatever stands there.

use super::alphabet;
use super::finding::{Cause, Finding};
use super::grid::{Block, Rows};
use super::row::{Doubt, Form, Row};
use super::scan::{Piece, Scanner};
use super::slot::{EMPTY, NULL, is_cell, kind, kind_of};
use super::text::{Place, gap, seen};

pub struct Step<'a> {
    pub scanner: Scanner<'a>,
    pub rows: &'a mut Rows,
    pub block: Block,
}

impl Step<'_> {
    /// Takes the text from `start` on for a board of this side.
    pub fn attempt(&mut self, start: Place, side: usize) -> Finding {
        self.scanner.restart(start, side);
        let (piece, row) = (self.scanner.next(), &*self.scanner.row);
        let (here, start) = (self.scanner.cursor.place.line, row.start.into());
        let (line, is_clear, width, result) = match piece {
            Piece::Row => return self.block.read(&mut self.scanner, self.rows),
            Piece::Line => (row.line, row.is_clear, row.width, self.one_line(side)),
            Piece::Nothing => (here, false, 0, Err(Cause::Scattered)),
            Piece::Binary => (here, true, 0, Err(Cause::Binary)),
            Piece::End => (1, true, 0, Err(Cause::NoBoard)),
        };
        if piece == Piece::Line && result.is_err() && !is_clear {
            // What follows on its line may be the rest of it.
            self.scanner.cursor.place.seen &= !seen::BOARD;
        }
        let refusal = result.err().map(|cause| (cause, line));
        Finding { line, start, side, refusal, is_clear, width, rows: 0 }
    }

    /// Leaves the next row to the ledger if the one under it is unlike it. A search of rows that keep
    /// changing would look at many, with several sides, to pass each one.
    pub fn pass_odd_row(&mut self, side: usize) -> Option<Finding> {
        self.scanner.restart(self.scanner.cursor.place, side);
        let row @ Row { line, start, end, width, .. } =
            *self.scanner.next_row().filter(|it| it.gap < gap::FAR)?;
        self.scanner
            .next_row()
            .filter(|it| it.line == line.wrapping_add(1) && !it.is_like(&row))?;
        self.scanner.restart(end, side);
        let refusal = Some((Cause::Scattered, line));
        Some(Finding { line, start: start.into(), side, refusal, is_clear: false, width, rows: 1 })
    }

    /// Reads a whole board in one run: a word of side * side cells, or so many fields or items.
    fn one_line(&mut self, side: usize) -> Result<(), Cause> {
        let (row, is_long) =
            (*self.scanner.row, self.scanner.slots.is_full() || self.scanner.run.cut);
        // Ids, labels and ratings may share a record with the cells.
        let (slots, extras) = (&mut *self.scanner.slots, row.width.saturating_sub(side * side));
        // So may a `null`, or the `--` of a command, if that is not the board's blank.
        let is_other_blank = |slot: u8| {
            let is_null = slot == NULL && row.tally.has(kind::BLANK & !kind_of(NULL));
            (is_null || (row.labelled && b"-.".contains(&slot)))
                && slots.iter().filter(|&&it| it == slot).count() <= extras
        };
        let is_extra =
            |&&slot: &&u8| !row.is_compact() && (!is_cell(slot, side) || is_other_blank(slot));
        let before = slots.iter().take(extras).take_while(is_extra).count();
        let after = slots.iter().rev().take(extras - before).take_while(is_extra).count();
        slots.retain(|index, _| index >= before && index + after < row.width);
        // Dashes are a rule, empty elements a page and 16 empty fields a row, unless they are all
        // that there is.
        let is_fields = row.slot(0) == EMPTY && row.form != Form::Spaced && side > 5;
        let is_void = row.doubt == Doubt::Void && !is_fields;
        match slots.len() {
            _ if is_long => Err(Cause::TooLong),
            _ if is_void && !self.scanner.is_whole_text() => Err(Cause::Scattered),
            n if n == side * side => alphabet::convert(self.scanner.slots, side).map_err(|it| it.0),
            n if n == side * side * side => Err(Cause::PencilMarks),
            n if row.is_too_wide() => Err(Cause::TooWide(n)),
            n => Err(Cause::CellCount(n)),
        }
    }
}
