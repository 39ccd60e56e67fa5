//! Says what a run is: a row, a board on one line, or a scrap.

use super::run::Run;
use crate::read::finding::Cause;
use crate::read::row::{Doubt, Form, ROW_SLOTS, Row};
use crate::read::slot::{EMPTY, Slots, Tally, count_up, is_cell, kind, value};
use crate::read::weight::{self, Setting};

#[derive(Clone, Copy, PartialEq)]
pub enum Piece {
    Row,
    /// A run as long as a whole board, or longer.
    Line,
    /// Any other run, and why it cannot be read.
    Scrap(Cause),
    Binary,
    /// The rest of a line or of a stride.
    Nothing,
    End,
}

/// Fills in all of `row` that follows from its slots, their form and their tally.
pub fn describe(run: &Run, setting: Setting, slots: &Slots, row: &mut Row) -> Piece {
    row.slots.clear();
    row.slots.extend(slots);
    let filled = || slots.iter().copied().filter(|&slot| slot != EMPTY);
    let is_void = row.tally.only(kind::RULING | kind::EMPTY) && !row.enclosed;
    let counts = row.form != Form::Word && count_up(filled());
    let is_ruler = counts && filled().count() + 2 >= slots.len();
    let doubt = if is_ruler { Doubt::Ruler } else { Doubt::None };
    (row.width, row.doubt) = (slots.len(), if is_void { Doubt::Void } else { doubt });
    row.weight = weight::of(row, slots, &run.symbols, setting, run.side);
    let overflows = slots.since(ROW_SLOTS).iter().any(|&slot| slot != EMPTY);
    match row.width {
        _ if slots.is_full() || run.cut => Piece::Scrap(Cause::TooLong),
        width if overflows || width.abs_diff(run.side * run.side) <= 2 => Piece::Line,
        16 | 25 if row.width.abs_diff(run.side) > 2 && is_small_board(row) => Piece::Line,
        4.. if could_be_row(row, setting == Setting::Alone, run.side) => Piece::Row,
        _ => Piece::Scrap(Cause::Scattered),
    }
}

/// A 4x4 or a 5x5 on one line is as long as a row of a larger board.
fn is_small_board(row: &Row) -> bool {
    row.tally.digits >= 4
        && row.slots.iter().all(|&slot| !(row.width.isqrt() + 1..99).contains(&value(slot)))
}

/// A row may be damaged, or of another size.
fn could_be_row(row: &Row, alone: bool, side: usize) -> bool {
    let (tally, width, mixed) = (row.tally, row.width, row.tally.mixes_blanks());
    let cells = || width - row.slots.iter().filter(|&&slot| !is_cell(slot, width)).count();
    let is_other = width != side && row.is_compact();
    // Beside text it must be about as long as a row, and no number, date or version.
    let is_short = || width + 2 < side || (width < 8 && (cells() < width || is_other));
    let is_name = || mixed || is_other && (row.is_number() || 2 * cells() < width);
    let is_lettered = || width > 9 && tally.has(kind::LETTER) && cells() == width;
    if !alone && !row.enclosed && (is_short() || (row.is_compact() && is_name())) {
        false
    } else if tally.has(kind::NUMERIC) || is_lettered() {
        width == side || (alone && width + 1 >= side) || 2 * cells() >= width
    } else if row.is_compact() {
        tally.cells() == width && !mixed && (row.doubt != Doubt::Void || width == side)
    } else {
        // Only labels may stand beside blanks, and a title padded with commas is no row.
        let inner = Tally::of(row.slots.get(1..row.slots.len() - 1).unwrap_or_default());
        inner.only(kind::BLANK) && !inner.mixes_blanks() && tally.cells() >= width.min(side)
    }
}
