//! A whole board in one run: a word of 81 cells, or 81 fields or items.

use super::cursor::Cursor;
use super::finding::{Cause, Cells, side_of, to_cells};
use super::slots::{EMPTY, MANY, MARGIN, Slots, TEXT, Tally, is_cell, is_digit};

/// Whether a run of separate slots is too long for a row and enough like a board.
#[inline(never)]
pub fn is_board(slots: &Slots) -> bool {
    let (kept, tally) = (slots.kept(), slots.tally());
    let near = (79..=83).contains(&slots.len());
    let long = kept.get(35..).is_some_and(|end| Tally::of(end).cells() > 0);
    let single = tally.cells() + usize::from(tally.empty);
    match (near, tally.has_numbers()) {
        (true, true) => 8 * single >= kept.len(),
        (true, false) => tally.faults() == 0 && !tally.mixes_blanks() && !tally.is_ruling(),
        (false, numbers) => numbers && long && 4 * single >= 3 * kept.len(),
    }
}

/// Whether a long run only numbers its columns, as pandas does: `0,1,2,...,80`.
#[inline(never)]
pub fn is_header(slots: &Slots) -> bool {
    let ([b'0', numbers @ ..] | numbers) = slots.kept();
    numbers
        .strip_prefix(b"123456789")
        .is_some_and(|rest| rest.len() > 9 && usize::from(Tally::of(rest).many) == rest.len())
}

/// Passes a line that would be a board if some sign or a space were a blank. Such signs end words,
/// so nothing else would notice it.
#[inline(never)]
pub fn with_unknown_blank(start: &mut Cursor) -> Option<Cause> {
    let (mut cursor, mut stray, mut length, mut digits) = (*start, None, 0, 0);
    while !cursor.at_line_end() {
        let symbol = cursor.peek();
        if is_digit(symbol) {
            digits += 1;
        } else if is_cell(symbol) || stray.get_or_insert((symbol, length)).0 != symbol {
            return None;
        }
        length = Some(length + 1).filter(|&length| length <= 83)?;
        cursor.step();
    }
    let (symbol, cell) = stray.filter(|_| !start.at_comment())?;
    // An editor may have dropped spaces from the end.
    let least = if symbol == b' ' { 64 } else { 79 };
    (length >= least && digits >= 17 && length - digits >= 17).then(|| {
        *start = cursor;
        Cause::Stray { cell }
    })
}

#[inline(never)]
pub fn read(slots: &Slots, cells: &mut Cells) -> Result<(), Cause> {
    let mut written = *slots;
    written.replace(EMPTY, None);
    let whole = slots.len() == slots.kept().len();
    let mut board = if whole && written.tally().cells() == 81 { &written } else { slots }.kept();
    // Ids, labels and ratings may share a record with 81 fields.
    while let (82.., [MANY | TEXT | MARGIN, rest @ ..] | [rest @ .., MANY | TEXT | MARGIN]) =
        (board.len(), board)
    {
        board = rest;
    }
    if whole && let Ok(board) = board.try_into() {
        return to_cells(board, cells);
    }
    Err(match (slots.len(), side_of(slots.len())) {
        (_, Some(side)) => Cause::OtherSize(side),
        (729, _) => Cause::PencilMarks,
        (1000.., _) => Cause::Endless,
        (cells, _) => Cause::CellCount(cells as u16),
    })
}
