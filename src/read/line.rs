//! A whole board in one run: a word of 81 cells, or 81 fields or items.

use super::finding::{Cause, Cells, side_of, to_cells};
use super::slots::{EMPTY, MANY, MARGIN, Slots, TEXT, Tally};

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
