//! How much a run looks like cells. A weight never makes a board. It only tells, of what is in no
//! board, the errors from the titles, dates, ids and prose.

use super::row::{Doubt, Form, Row};
use super::slot::{TEXT, Tally, count_up, in_word, is_cell, kind};

const CLUE: usize = 4;
/// From here on it is an error: as many clues as the sparsest puzzle has, or three rows.
pub const ENOUGH: usize = 17 * CLUE;
pub const ROW: usize = ENOUGH.div_ceil(3);

/// What stands around a run on its line.
#[derive(Clone, Copy, PartialEq)]
pub enum Setting {
    Alone,
    /// Text, with the run a value in it, as in `"digit": 5,`.
    Data,
    Prose,
}

/// `row` describes `slots`, which were split from `symbols`.
pub fn of(row: &Row, slots: &[u8], symbols: &[u8], setting: Setting, side: usize) -> usize {
    let (tally, width, alone) = (row.tally, row.width, setting == Setting::Alone);
    let count = || slots.iter().filter(|&&slot| is_cell(slot, side)).count();
    let cells = if side > 9 { count() } else { tally.cells() };
    let (clean, sparse) = (cells == width && !tally.mixes_blanks(), 3 * tally.blanks >= width);
    let is_drawn = tally.only(kind::DRAWN) && row.form != Form::Elements;
    let may_be_hash = side > 9 && width <= 64 && !sparse;
    let is_long = (symbols.len() > 26 && !may_be_hash) || width + 2 >= side * side;
    let is_title = tally.has(kind::RULING) && row.form == Form::Groups;
    if is_drawn || row.doubt == Doubt::Ruler {
        return 0;
    } else if is_long && resembles_board(row, cells, slots, symbols, side) {
        return ENOUGH;
    } else if row.is_number() && width > 2 {
        // An id, or a row that was stored as an integer and has lost its leading zeros.
        let counts = alone || row.enclosed || (sparse && (width < side || row.labelled));
        return side * if width == side { 2 } else { usize::from(counts && width < side + 2) };
    } else if alone && clean && sparse && width == side && !is_title {
        return if tally.digits > 0 { ENOUGH } else { ROW };
    }
    let is_row = match row.is_compact() {
        true if !alone => clean && sparse,
        // Not a date, but perhaps a row with a stray in it, or one of a larger board.
        true if width <= side + 2 => clean || cells < width,
        true if tally.has(kind::LOWER) => width < 32 && sparse && !tally.has(kind::UPPER),
        true => width < 32 && tally.has(kind::UPPER),
        _ => 2 * cells > width || width.abs_diff(side) < 2 || !tally.has(kind::MANY | kind::STRAY),
    };
    let is_smaller = alone && clean && tally.digits > 0 && (sparse || width > 4);
    let is_row = is_row && width > 3 && cells > 1 && (width + 2 >= side || is_smaller);
    let count = |sign| symbols.iter().filter(|&&symbol| symbol == sign).count();
    let is_parted = alone || count(b'|') > 3 || count(b',') + 1 >= side;
    let values = if setting == Setting::Data { cells } else { 0 };
    let loose = if is_parted { clues(row, symbols) } else { values };
    loose.max(if is_row { ROW.min(3 * width) } else { 0 })
}

/// Every digit counts, unless it is in a hash, in a number, or in a table of numbers or of text.
fn clues(row: &Row, symbols: &[u8]) -> usize {
    let (tally, has) = (Tally::of(symbols), |sign| symbols.contains(&sign));
    let numbers = symbols.windows(2).any(|pair| pair[0].is_ascii_digit() && in_word(pair[1]));
    let has_text = symbols.iter().rev().skip(1).any(|&symbol| symbol == TEXT);
    let is_table = has_text || (numbers && (has(b',') || (has(b'|') && has(b'.'))));
    let is_decimal = 3 * tally.blanks < row.width && has(b'.');
    let is_name = row.form == Form::Word && (is_decimal || tally.has(kind::LETTER));
    if is_table || is_name { 0 } else { CLUE * tally.digits + tally.blanks.min(1) }
}

/// Tells a whole board, damaged or of another size, from hashes, long numbers and headers.
fn resembles_board(row: &Row, cells: usize, slots: &[u8], symbols: &[u8], side: usize) -> bool {
    let (tally, width, written) = (row.tally, row.width, Tally::of(symbols));
    let mut strays = slots.iter().filter(|&&slot| !is_cell(slot, side));
    let first_stray = strays.next();
    let is_larger = (101..1000).contains(&width) && width.isqrt().pow(2) == width;
    let near = is_larger || width.abs_diff(side * side) <= 2;
    let sparse = 4 * tally.blanks >= width;
    if written.cells() >= 60 && 4 * written.blanks >= written.digits && !written.mixes_blanks() {
        written.digits >= 4 || near
    } else if tally.digits < 4 || count_up(slots.iter().copied()) {
        near && tally.has(!kind::BLANK) && cells + 2 >= width
    } else if !row.is_compact() {
        (near && 8 * cells >= width) || (width > 39 && (4 * cells >= 3 * width || sparse))
    } else if width >= 60 || near {
        // Strays of one kind may be a blank that is not read.
        8 * cells >= 7 * width
            || !tally.has(kind::LOWER | kind::STRAY | kind::ZERO)
            || (sparse && 2 * cells >= width)
            || strays.all(|it| Some(it) == first_stray)
    } else {
        let clean = if sparse { cells + 1 >= width } else { cells == width && width > 39 };
        clean && width > 26 && tally.digits >= 8 && !tally.mixes_blanks()
    }
}
