//! How much a run that ends up in no board looks like cells. Weights never make a board: they only
//! tell errors from titles, dates, ids and prose.

use super::row::{Doubt, Row};
use super::slot::{Tally, count_up, is_cell, kind};

/// The weight of a cell that nothing else explains.
const CELL: usize = 4;
/// From here on it is an error: as many cells as the sparsest puzzle has clues.
pub const ENOUGH: usize = 17 * CELL;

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
    let (tally, width) = (row.tally, row.width);
    let count = || slots.iter().filter(|&&slot| is_cell(slot, side)).count();
    let cells = if side > 9 { count() } else { tally.cells() };
    let flawless = cells == width && !tally.mixes_blanks();
    let (alone, row_long) = (setting == Setting::Alone, width.abs_diff(side) <= 2);
    let if_so = |condition: bool, weight: usize| if condition { weight } else { 0 };
    if tally.only(kind::DRAWN) || row.doubt == Doubt::Ruler {
        0
    } else if symbols.len() >= 60 && is_puzzle(Tally::of(symbols)) {
        ENOUGH
    } else if width > 39 || (width > 26 && row.is_compact()) || width.abs_diff(side * side) <= 2 {
        if_so(resembles_board(row, cells, slots, side), ENOUGH)
    } else if width <= 3 && (setting == Setting::Data || (row.enclosed && symbols.len() < 6)) {
        cells
    } else if row.is_number() && width > 2 {
        // An id, or a row that was stored as an integer and has lost its leading zeros.
        let zeros = width <= side + 2 && 3 * usize::from(tally.blanks) >= width;
        if width == side {
            2 * width
        } else {
            if_so(zeros || ((alone || row.enclosed) && row_long), side)
        }
    } else if !alone {
        let bars = symbols.iter().filter(|&&symbol| symbol == b'|').count();
        let is_parted = bars >= side || (!row.is_compact() && cells + 2 >= width.max(side));
        if_so(is_parted || (row_long && flawless && tally.blanks > 2), 2 * side)
    } else if width == side && flawless && tally.has(kind::DOT) && tally.blanks > 2 {
        if tally.digits > 0 { ENOUGH } else { CELL * cells }
    } else {
        let is_row = match row.is_compact() && width > 2 {
            // Not a date, but a row, perhaps with a stray in it or with dots between its cells.
            true => (row_long && (flawless || cells < width)) || width + 1 == 2 * side,
            false => (flawless && row.enclosed) || width <= 2 || width + 3 >= side,
        };
        if is_row { CELL * cells } else { among_spaces(symbols, side) }
    }
}

/// Whether the symbols would make most of a puzzle, however they are parted.
fn is_puzzle(symbols: Tally) -> bool {
    symbols.cells() >= 60 && 4 * symbols.blanks >= symbols.digits && !symbols.mixes_blanks()
}

/// Digits with no sign for a blank may be a row whose blanks are spaces.
fn among_spaces(symbols: &[u8], side: usize) -> usize {
    let tally = Tally::of(symbols);
    let digits = CELL * usize::from(tally.digits);
    if symbols.contains(&b'|') && digits > 0 && tally.only(kind::DIGIT | kind::LETTER) {
        digits.max(2 * side)
    } else {
        digits * usize::from(tally.only(kind::DIGIT) && !symbols.contains(&b','))
    }
}

/// Tells a whole board, damaged or of another size, from hashes, long numbers and headers.
fn resembles_board(row: &Row, cells: usize, slots: &[u8], side: usize) -> bool {
    let (tally, width) = (row.tally, row.width);
    let mut strays = slots.iter().filter(|&&slot| !is_cell(slot, side));
    let first_stray = strays.next();
    let (near, sparse) = (width.abs_diff(side * side) <= 2, 4 * usize::from(tally.blanks) >= width);
    if tally.digits < 4 || count_up(slots.iter().copied()) {
        near && tally.has(!kind::BLANK) && cells + 2 >= width
    } else if !row.is_compact() {
        4 * cells >= 3 * width
            || (near && 8 * cells >= width)
            || (sparse && !tally.has(kind::STRAY))
    } else if width >= 60 || near {
        // Strays of one kind may be a blank that is not read.
        8 * cells >= 7 * width
            || (sparse && 2 * cells >= width)
            || strays.all(|it| Some(it) == first_stray)
    } else {
        let clean = if sparse { cells + 1 >= width } else { cells == width && width > 39 };
        clean && tally.digits >= 8 && !tally.mixes_blanks()
    }
}
