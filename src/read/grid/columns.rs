//! Finds a board's columns among labels, margins and spare columns.

use crate::board::usual_box;
use crate::read::finding::Cause;
use crate::read::row::{Form, Row, column, is_empty_column};
use crate::read::slot::{EMPTY, Slots, TEXT, count_up, is_cell, is_corner, kind, value};
use crate::read::text::gap;

/// What a margin or a note may repeat on every row.
const SIGNS: &[u8] = b"*-123456789";

/// Leaves in `slots` those of the board that has these rows. A cause comes with its row.
pub fn gather(rows: &[Row], slots: &mut Slots) -> Result<(), (Cause, usize)> {
    let side = rows.len();
    slots.clear();
    if rows.iter().all(|row| row.width == side) {
        rows.iter().for_each(|row| slots.extend(&row.slots));
        return if has_labels(rows) { Err((Cause::RowLength(side - 1), 0)) } else { Ok(()) };
    }
    let (left, period) = find(rows)?;
    let columns = (left..).filter(|column| !(column - left + 1).is_multiple_of(period)).take(side);
    for row in rows {
        columns.clone().for_each(|column| slots.push(row.slot(column)));
    }
    // Where blanks are empty fields, a row that is too short or too long may have shifted.
    let (last, usual, shifts) = (columns.last(), usual_width(rows), slots.contains(&EMPTY));
    let is_even = |row: &Row| row.width == usual || row.slots.last() == Some(&TEXT);
    let fits = |row: &Row| Some(row.width) > last && (is_even(row) || !shifts);
    if rows.iter().all(fits) { Ok(()) } else { Err(uneven(rows)) }
}

/// Whether the first column numbers the rows: in `Row 1,`, from 0, beside a frame, or under the
/// corner of a header.
fn has_labels(rows: &[Row]) -> bool {
    let Some(first) = rows.first() else { return false };
    let is_index = match first.form {
        Form::Fields => first.slot(0) == b'0' && rows.len() > 5 && !first.enclosed,
        // The last bar may stand before an empty column.
        Form::Frame { edges: [left, true], .. } if !left || rows.iter().all(|it| it.has_room) => {
            rows.iter().any(|it| it.tally.has(kind::EMPTY))
        }
        _ => false,
    };
    // A 4x4 may well start with `. 1 2 3` both ways.
    let has_corner = first.slot(0) == EMPTY || (is_corner(first.slot(0)) && rows.len() > 4);
    if has_corner && count_up(first.slots.since(1).iter().copied()) {
        return count_up(column(rows, 0).skip(1));
    }
    (is_index || rows.iter().all(|row| row.labelled)) && count_up(column(rows, 0))
}

/// Three rows a line may be a board folded in three, or the top of three boards.
pub fn are_side_by_side(rows: &[Row]) -> bool {
    let shared = rows.iter().skip(1).filter(|row| row.gap == gap::SAME_LINE && !row.enclosed);
    (2..rows.len()).contains(&(shared.count() + 1))
}

/// The first column, and every how many columns an empty one parts two boxes (0 for never).
fn find(rows: &[Row]) -> Result<(usize, usize), (Cause, usize)> {
    let (side, width) = (rows.len(), rows.iter().map(|row| row.width).max().unwrap_or(0));
    let is_empty = |index: &usize| is_empty_column(rows, *index);
    let is_closed = rows.iter().all(|row| matches!(row.form, Form::Frame { edges: [_, true], .. }));
    // An empty last column is no cells if the board has another blank, or no edge there.
    let has_gaps =
        rows.iter().any(|row| row.slots.get(side / 2..side).is_some_and(|it| it.contains(&EMPTY)));
    let has_spare_end = !is_closed && !has_gaps && is_empty(&(width.max(1) - 1));
    let repeats = |index, signs: &[u8]| {
        signs.iter().any(|&sign| column(rows, index).all(|slot| slot == sign))
    };
    // A column of blanks may look like a margin, but is not needed for one beside notes.
    let is_again = |row: &Row| (1..side).any(|it| row.slot(it) == row.slot(0));
    let starts_blank = repeats(0, b"*-") && rows.iter().any(is_again);
    let starts_note = |index| rows.iter().all(|row| row.annotated) && repeats(index, SIGNS);
    let has_notes = starts_blank
        && width > side
        && (is_named(rows, width - 1) || starts_note(width - 1))
        && (side..width - 1).all(|it| repeats(it, b"*-"));
    let is_label = |&index: &usize| {
        // Such as the stars down the side of a comment in C, or R's `[1]`.
        let signs: &[u8] = if index == 0 || has_gaps { SIGNS } else { b"*-" };
        (repeats(index, signs) && !has_spare_end && !has_notes)
            || is_named(rows, index)
            || (index >= side && starts_note(index))
    };
    let is_spare = |index: &usize| is_empty(index) || is_label(index);
    let left = (0..width.saturating_sub(side)).take_while(is_spare).filter(is_label).last();
    let left = left.map_or(0, |label| label + 1);
    let right = (left + side..width).rev().take_while(is_spare).filter(is_label).last();
    let right = right.unwrap_or(width);
    let first = (left..right).find(|index| !is_empty(index)).unwrap_or(left);
    let end = (first..right).rfind(|index| !is_empty(index)).map_or(first + side, |last| last + 1);
    let (boxes, box_width) = usual_box(side);
    let is_parted = end - first > side;
    let (period, length) = if is_parted { (box_width + 1, side + boxes - 1) } else { (0, side) };
    let fits = |&start: &usize| {
        let mut between_boxes = (0..length).filter(|it| (it + 1).is_multiple_of(period));
        start + length <= right && between_boxes.all(|it| is_empty(&(start + it)))
    };
    let mut starts = (left.max(end.saturating_sub(length))..=first).filter(fits);
    let start = starts.next().ok_or_else(|| uneven(rows))?;
    starts.next().map_or(Ok((start, period)), |_| Err((Cause::UnclearEdge, 0)))
}

/// Whether a column holds the rows' names or numbers.
fn is_named(rows: &[Row], index: usize) -> bool {
    let (slots, side) = (column(rows, index), rows.len());
    let has_no_cell = slots.clone().all(|slot| slot == EMPTY || !is_cell(slot, side));
    // The numbers of lines may start anywhere.
    let mut pairs = slots.clone().map(value).zip(slots.clone().map(value).skip(1));
    let passes_side = index < side
        && slots.clone().last().map(value) > Some(side)
        && pairs.all(|(above, it)| it == above + 1);
    passes_side
        || (count_up(slots) && !is_first_of_cells(rows, index))
        || (has_no_cell && !is_empty_column(rows, index))
}

/// A board's first column may count up too. It shows where only separators surround rows with no
/// empty field, since a label would come again among the digits of its row.
fn is_first_of_cells(rows: &[Row], first: usize) -> bool {
    let cells = first..first + rows.len();
    let fits = |row: &Row| (0..=cells.end).all(|it| (row.slot(it) != EMPTY) == cells.contains(&it));
    let repeats = |row: &&Row| row.slots.since(first + 1).contains(&row.slot(first));
    rows.iter().all(fits) && 2 * rows.iter().filter(repeats).count() < rows.len()
}

/// That of most rows, or failing that of any.
pub fn usual_width(rows: &[Row]) -> usize {
    let vote = |(width, lead): (usize, usize), row: &Row| match lead {
        0 => (row.width, 1),
        _ => (width, if row.width == width { lead + 1 } else { lead - 1 }),
    };
    rows.iter().fold((0, 0), vote).0
}

/// Blames the first row that is not as long as the others, or else the first of all.
fn uneven(rows: &[Row]) -> (Cause, usize) {
    let (side, usual) = (rows.len(), usual_width(rows));
    let odd = rows.iter().position(|row| row.width != usual && (side..side + 3).contains(&usual));
    let labels = odd.map_or(0, |_| usual - side);
    let cells = rows.get(odd.unwrap_or(0)).map_or(0, |row| row.width.saturating_sub(labels));
    (if cells == side { Cause::Misaligned } else { Cause::RowLength(cells) }, odd.unwrap_or(0))
}
