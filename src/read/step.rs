//! One step: from a place in the text to the end of the next board, or of whatever stands there.

use super::alphabet::{self, Cells};
use super::finding::{Cause, Finding};
use super::grid::{self, Block, Cut, Rows};
use super::row::{Doubt, Form, Row};
use super::scan::{Piece, Scanner};
use super::slot::{EMPTY, NULL, is_cell, kind};
use super::weight::ENOUGH;
use crate::board::MAX_SIDE;
use core::ops::RangeInclusive;

pub const SIDES: RangeInclusive<usize> = 4..=MAX_SIDE;

/// Reads with the side of the block, or else the `wanted` one, or 9 if that is 0.
pub fn take(
    scanner: &mut Scanner,
    rows: &mut Rows,
    block: &mut Block,
    wanted: usize,
    cells: &mut Cells,
) -> (Piece, Finding) {
    let start = scanner.place();
    let side = block.side().into_iter().chain([wanted]).find(|it| SIDES.contains(it)).unwrap_or(9);
    let (piece, cut, first) = attempt(scanner, rows, side, cells);
    let side_is_sure = block.side().is_some() || matches!(cut, Cut::Board { last: true, .. });
    let mut other_size = None;
    if first.refusal.is_some() && first.width != 0 && !side_is_sure {
        let end = scanner.place();
        other_size = other_sides(first.width).filter(|&other| other != side).find_map(|other| {
            scanner.rewind(start);
            let (piece, cut, found) = attempt(scanner, rows, other, cells);
            let is_board = found.refusal.is_none() && alphabet::fills(cells, other);
            (is_board && (piece == Piece::Row || convinces(scanner, wanted == 0))).then_some(())?;
            let found = block.count(cut, found, scanner, rows);
            // A long block stays refused, since counting it anew for each row would be quadratic.
            let refused = (found.rows > 4 * other).then_some(Finding { weight: ENOUGH, ..first });
            if found.refusal.is_none() { Some(found) } else { refused }
        });
        if other_size.is_none() {
            scanner.rewind(end);
            scanner.side = side;
        }
    }
    let found = other_size.unwrap_or_else(|| block.count(cut, first, scanner, rows));
    let finding = match found.refusal {
        _ if piece == Piece::End => Finding { side: wanted, ..found },
        None if wanted != 0 && found.side != wanted => {
            Finding { side: wanted, weight: ENOUGH, ..found }.refused(Cause::OtherSide(found.side))
        }
        _ => found,
    };
    (piece, finding)
}

/// A run of this width may be a row with up to two labels, or a whole board.
fn other_sides(width: usize) -> impl Iterator<Item = usize> {
    let whole = Some(width.isqrt()).filter(|root| width - root * root <= 2);
    let sides = (0..3).filter_map(move |labels| width.checked_sub(labels)).chain(whole);
    sides.filter(|side| SIDES.contains(side))
}

/// Takes the text for a board of this side.
fn attempt(
    scanner: &mut Scanner,
    rows: &mut Rows,
    side: usize,
    cells: &mut Cells,
) -> (Piece, Cut, Finding) {
    scanner.side = side;
    let piece = scanner.next();
    let (Row { line, weight, width, .. }, here) = (scanner.row, scanner.place().line);
    let run = Finding { line, side, refusal: None, weight, width, rows: 0 };
    let other = |line, weight, cause| Finding { line, weight, width: 0, ..run }.refused(cause);
    let finding = match piece {
        Piece::Row => {
            let (cut, finding) = grid::read(scanner, rows, cells);
            return (piece, cut, finding);
        }
        Piece::Line => one_line(scanner, cells).map_or_else(|cause| run.refused(cause), |()| run),
        Piece::Endless => other(line, weight, Cause::TooLong),
        Piece::Scrap => other(line, weight, Cause::Scattered),
        Piece::Nothing => other(here, 0, Cause::Scattered),
        Piece::Binary => other(here, ENOUGH, Cause::Binary),
        Piece::End => other(1, ENOUGH, Cause::NoBoard),
    };
    (piece, Cut::Spare, finding)
}

/// Whether a line whose side was only guessed is a board, rather than a rule line or an id that is
/// padded with zeros.
fn convinces(Scanner { row, slots, side, .. }: &Scanner, any_side: bool) -> bool {
    if row.tally.only(kind::BLANK) {
        return matches!(side, 16 | 25) || (any_side && row.tally.only(kind::DOT));
    }
    let zeros = slots.iter().take_while(|&&slot| slot == b'0').count();
    !(row.is_number() && zeros == row.tally.blanks.into() && 2 * zeros > row.width)
}

/// Reads a whole board in one run: a word of side * side cells, or so many fields or items.
fn one_line(scanner: &Scanner, cells: &mut Cells) -> Result<(), Cause> {
    let (row, side, mut slots) = (&scanner.row, scanner.side, &**scanner.slots);
    // A line of dashes is a rule, unless it is a string or all that there is.
    let is_board =
        || row.form != Form::Elements && (row.slot(0) == EMPTY || scanner.is_whole_text());
    if row.doubt == Doubt::Void && !is_board() {
        return Err(Cause::Scattered);
    }
    // Ids, labels and ratings may share a record with the cells.
    let is_extra = |slot: u8| !row.is_compact() && (slot == NULL || !is_cell(slot, side));
    while slots.len() > side * side {
        slots = match slots {
            [extra, rest @ ..] | [rest @ .., extra] if is_extra(*extra) => rest,
            _ => break,
        };
    }
    match slots.len() {
        length if length == side * side => alphabet::convert(slots, side, cells),
        length if length == side * side * side => Err(Cause::PencilMarks),
        length => Err(Cause::CellCount(length)),
    }
}
