//! One step: from a place in the text to the end of the next board, or of whatever stands there.

use super::alphabet;
use super::finding::{Cause, Finding};
use super::grid::{Block, Rows};
use super::row::{Doubt, Form};
use super::scan::{Piece, Scanner};
use super::slot::{EMPTY, NULL, is_cell, kind, value};
use super::text::Place;
use crate::board::MAX_SIDE;
use core::ops::RangeInclusive;

pub const SIDES: RangeInclusive<usize> = 4..=MAX_SIDE;

pub struct Step<'a> {
    pub scanner: Scanner<'a>,
    pub rows: &'a mut Rows,
    pub block: Block,
}

impl Step<'_> {
    /// Tries the side of the block, or else the `wanted` one, or else 9; and then others. `last` is
    /// that of the last board.
    pub fn take(&mut self, wanted: usize, last: usize) -> Finding {
        let (start, known) = (self.scanner.cursor.place, self.block.side());
        let side = known.into_iter().chain([wanted]).find(|it| SIDES.contains(it)).unwrap_or(9);
        let mut found = self.attempt(start, side);
        let is_alone = found.rows == side && self.block.side().is_none();
        let has_side =
            found.width == side && (is_alone || found.cause() == Some(Cause::UnclearEdge));
        if known.is_none() && found.refusal.is_some() && !has_side {
            let (end, block) = (self.scanner.cursor.place, self.block);
            let (other, last) = (self.other_size(start, found), if wanted == 0 { last } else { 0 });
            let other = other.or_else(|| self.like_last(start, end, found, last));
            if let Some(other) = other {
                found = other;
            } else {
                self.scanner.restart(end, side);
                self.block = block;
            }
        }
        let (asked, side) = (Finding { side: wanted, is_clear: true, ..found }, found.side);
        match found.cause() {
            Some(Cause::NoBoard) => asked,
            None if wanted != 0 && wanted != side => asked.refused(Cause::OtherSide(side)),
            _ => found,
        }
    }

    /// What was `refused` may be rows with up to two labels, or one line, of another size.
    fn other_size(&mut self, start: Place, refused: Finding) -> Option<Finding> {
        let Finding { width, rows, .. } = refused;
        (width >= 16 || (width > 0 && !matches!(rows, 1 | 2))).then_some(())?;
        let root = Some(width.isqrt()).filter(|root| width - root * root <= 2);
        let height = Some(rows).filter(|&rows| rows < width.min(refused.side));
        let sides = (width.saturating_sub(2)..=width).rev().chain(root).chain(height);
        for side in sides.filter(|side| *side != refused.side && SIDES.contains(side)) {
            self.block = Block::default();
            let mut found = self.attempt(start, side);
            // With another side, a title above the rows may take steps of its own.
            for _ in 0..16 {
                let here = self.scanner.cursor.place;
                if found.refusal.is_some() && (here.line, here.seen) <= (refused.line, 0) {
                    found = self.attempt(here, side);
                }
            }
            let skips_board = rows == 0 && found.start > refused.start;
            if found.refusal.is_none() && !skips_board && self.is_convincing(found) {
                return Some(found);
            } else if found.rows > 4 * side && found.width == side {
                // A long block stays refused, since reading it anew for each row would be slow.
                return Some(Finding { is_clear: true, ..refused });
            }
        }
        None
    }

    /// What was `refused` as a 9x9 up to `end` may clearly be a damaged board of the `last` side.
    fn like_last(
        &mut self,
        start: Place,
        end: Place,
        refused: Finding,
        last: usize,
    ) -> Option<Finding> {
        let distance =
            |side: usize| refused.width.abs_diff(side).min(refused.width.abs_diff(side * side));
        let is_likely = !refused.is_clear || distance(last) < distance(9);
        (last != 9 && SIDES.contains(&last) && is_likely).then(|| self.block = Block::default())?;
        let found = self.attempt(start, last);
        let is_sure =
            if found.refusal.is_some() { found.is_clear } else { self.is_convincing(found) };
        (is_sure
            && found.start < end.at
            && (found.rows == 0 || found.width.wrapping_sub(last) <= 1))
            .then_some(found)
    }

    /// Takes the text from `start` on for a board of this side.
    fn attempt(&mut self, start: Place, side: usize) -> Finding {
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
        let refusal = result.err().map(|cause| (cause, line));
        Finding { line, start, side, refusal, is_clear, width, rows: 0 }
    }

    /// Whether a board bears out a side that was only guessed. Rule lines, binary numbers and ids
    /// that are padded with zeros can be square too.
    fn is_convincing(&self, Finding { side, rows, .. }: Finding) -> bool {
        let cells = &**self.scanner.slots;
        let row = self.rows.first().filter(|_| rows > 0).unwrap_or(self.scanner.row);
        let digits = cells.iter().filter(|&&cell| cell != b'.').map(|&cell| value(cell));
        let (count, padding) =
            (digits.clone().count(), cells.iter().take_while(|&&it| it == b'.').count());
        let is_id = rows == 0
            && row.tally.has(kind::ZERO)
            && padding + count == cells.len()
            && padding > count;
        match digits.max() {
            None if rows > 0 => !row.tally.only(kind::DRAWN),
            None => side >= 16 || self.scanner.is_whole_text(),
            Some(highest) => {
                !is_id
                    && if count < side {
                        rows > 0 || side > 5 || self.scanner.is_whole_text()
                    } else {
                        2 * highest > side
                    }
            }
        }
    }

    /// Reads a whole board in one run: a word of side * side cells, or so many fields or items.
    fn one_line(&mut self, side: usize) -> Result<(), Cause> {
        let (row, is_long) =
            (*self.scanner.row, self.scanner.slots.is_full() || self.scanner.run.cut);
        // Ids, labels and ratings may share a record with the cells.
        let is_extra = |slot: &&u8| !row.is_compact() && (**slot == NULL || !is_cell(**slot, side));
        let (slots, extras) = (&mut *self.scanner.slots, row.width.saturating_sub(side * side));
        let before = slots.iter().take(extras).take_while(is_extra).count();
        let after = slots.iter().rev().take(extras - before).take_while(is_extra).count();
        slots.retain(|index, _| index >= before && index + after < row.width);
        // Dashes are a rule and empty elements a page, unless they are all that there is.
        let is_fields = row.slot(0) == EMPTY && row.form != Form::Spaced;
        let is_void = row.doubt == Doubt::Void && !is_fields;
        match slots.len() {
            _ if is_long => Err(Cause::TooLong),
            _ if is_void && !self.scanner.is_whole_text() => Err(Cause::Scattered),
            n if n == side * side => alphabet::convert(self.scanner.slots, side).map_err(|it| it.0),
            n if n == side * side * side => Err(Cause::PencilMarks),
            n => Err(Cause::CellCount(n)),
        }
    }
}
