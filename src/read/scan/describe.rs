//! Says what a run is: a row, a board on one line, or a scrap.

use super::run::Run;
use super::{Scanner, frame, split};
use crate::read::row::{Doubt, Form, ROW_SLOTS, Row};
use crate::read::slot::{EMPTY, Tally, is_cell, kind};
use crate::read::weight::{self, Setting};

#[derive(Clone, Copy, PartialEq)]
pub enum Piece {
    Row,
    /// A run as long as a whole board, or longer.
    Line,
    /// A run that was cut for its length.
    Endless,
    /// A run that is none of these.
    Scrap,
    Binary,
    /// The rest of a line or of a stride.
    Nothing,
    End,
}

impl Scanner<'_> {
    /// Fills in all of `row` that does not depend on where the run stands.
    pub(super) fn describe(&mut self, setting: Setting) -> Piece {
        let side = self.side;
        self.row.form = self.split(setting != Setting::Alone, side);
        let Self { run, slots, row, .. } = self;
        (row.tally, row.width) = (Tally::of(slots), slots.len());
        row.slots.clear();
        row.slots.extend(slots);
        row.doubt = row.own_doubt();
        row.weight = weight::of(row, slots, &run.symbols, setting, side);
        let overflows = slots.since(ROW_SLOTS).iter().any(|&slot| slot != EMPTY);
        if slots.is_full() {
            Piece::Endless
        } else if overflows || row.width.abs_diff(side * side) <= 2 {
            Piece::Line
        } else if row.width >= 4 && could_be_row(row, setting, side) {
            Piece::Row
        } else {
            Piece::Scrap
        }
    }

    /// By bars, else by fields, else by words or symbols.
    fn split(&mut self, annotated: bool, side: usize) -> Form {
        let Self { run, slots, row, .. } = self;
        // Among digits, a `+` that stands alone parts two boxes.
        if run.symbols.contains(&b'+') && run.symbols.iter().any(u8::is_ascii_digit) {
            run.symbols
                .split_mut(|&it| it == b' ')
                .filter(|it| it == b"+")
                .for_each(|it| it.fill(b' '));
        }
        let text = run.symbols.trim_ascii();
        slots.clear();
        (row.margin, row.alignment) = (false, None);
        let delimited = match run {
            Run { bars: true, .. } => frame::split(run, side, annotated, slots, row),
            Run { commas: true, .. } => split::by_fields(text, b',', side, slots),
            Run { tabs: true, .. } => split::by_fields(&run.symbols, b'\t', side, slots),
            _ => None,
        };
        delimited.unwrap_or_else(|| {
            slots.clear();
            if run.words > 1 {
                let form = split::by_words(text, side, slots);
                return if run.elements { Form::Elements } else { form };
            }
            split::by_symbols(text, slots);
            Form::Word
        })
    }
}

fn could_be_row(row: &Row, setting: Setting, side: usize) -> bool {
    let (tally, width, alone) = (row.tally, row.width, setting == Setting::Alone);
    let all_cells = || row.slots.iter().all(|&slot| is_cell(slot, width));
    if row.is_compact() && !alone && !row.enclosed && (width != side || tally.mixes_blanks()) {
        // In a sentence, a word must be about as long as a row, and no number, date or version.
        let is_cells = 2 * tally.cells() >= width && tally.digits > 0 && !tally.mixes_blanks();
        is_cells && !row.is_number() && width + 1 >= side
    } else if tally.has(kind::NUMERIC) {
        2 * tally.cells() >= width || width == side || (alone && width + 1 >= side) || all_cells()
    } else if tally.has(kind::LETTER) && width > 9 && all_cells() {
        true
    } else if row.is_compact() {
        tally.cells() == width
            && !tally.mixes_blanks()
            && (row.doubt != Doubt::Void || width == side)
    } else {
        // Only labels may stand beside blanks, and a title padded with commas is no row.
        let [_, inner @ .., _] = &*row.slots else { return false };
        let inner = Tally::of(inner);
        inner.only(kind::BLANK) && !inner.mixes_blanks() && tally.cells() >= width.min(side)
    }
}
