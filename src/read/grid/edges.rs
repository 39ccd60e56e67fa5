//! Tells the rows of a board from the titles, rulers and rule lines that look like rows.

use super::Block;
use super::extent::{is_endless, tenth_is_foreign};
use crate::read::cursor::gap;
use crate::read::finding::Cause;
use crate::read::rolled;
use crate::read::row::Row;
use crate::read::slots::{Kinds, ZERO, is_digit};

/// Turns void rows into gaps, but for those that are written like the board's own blanks.
#[inline(never)]
pub fn without_rules(rows: &mut [Row]) -> &[Row] {
    // Nine void rows of one kind are an empty board.
    let start = rows.get(..11).unwrap_or(rows);
    let style = |row: &Row| (row.tally.kinds, row.width);
    let empty_board = start.get(5).map(style).filter(|&usual| {
        rolled(start).filter(|row| row.is_void() && style(row) == usual).count() >= 9
    });
    let (mut kept, mut skipped) = (0, 0u8);
    for index in 0..rows.len() {
        let row = &rows[index];
        if row.is_void() && empty_board != Some(style(row)) && !is_blank_in(row, rows) {
            skipped = skipped.saturating_add(row.gap).saturating_add(gap::RULE - gap::LINE);
        } else if kept <= index {
            rows[index].gap = row.gap.saturating_add(core::mem::take(&mut skipped));
            rows.swap(kept, index);
            kept += 1;
        }
    }
    rows.get(..kept).unwrap_or_default()
}

/// Whether the first board of `rows` writes its blanks as `void` is written.
#[inline(never)]
fn is_blank_in(void: &Row, rows: &[Row]) -> bool {
    rolled(rows).filter(|row| !row.is_void()).take(10).any(|row| {
        let same_blank = match void.tally.kinds {
            0 => row.tally.empty > 0,
            kinds => row.tally.kinds & kinds != 0 && row.form.words == void.form.words,
        };
        same_blank && row.width == void.width
    })
}

/// How many of the first rows cannot be part of the board that follows.
pub fn titles(block: &Block) -> usize {
    let narrow = rolled(block.rows).take_while(|row| row.width < 6).count();
    match block.rows {
        _ if narrow > 0 => narrow,
        [first, second, third, ..] => {
            let rest = block.rows.get(1..).unwrap_or_default();
            let ruler = first.is_ruler();
            // As in Markdown, where a table must have a head.
            let head = (ruler || first.is_void())
                && second.gap > third.gap
                && second.gap < gap::EMPTY_LINE;
            let heading = block.apart || rest.get(9).is_some_and(Row::is_ruler);
            let endless = ruler && heading && is_endless(block) && may_be_title(first, rest);
            (head || endless || is_title(first, second, third)).into()
        }
        _ => 0,
    }
}

/// Whether a number at the edge of a grid is written unlike the two rows next to it.
#[inline(never)]
fn is_title(row: &Row, near: &Row, far: &Row) -> bool {
    let (form, usual) = (row.form, near.form);
    let bare = form.words == 1 && !form.enclosed;
    let regrouped = form.words != usual.words
        && usual.words == far.form.words
        && row.width == 9
        && form.words.min(usual.words) < 7;
    let unframed = form.bars != usual.bars && row.is_ruler();
    let in_text =
        row.labelled && !near.labelled && row.line != near.line && (bare || row.annotated);
    row.is_number() && (regrouped || unframed || in_text || (bare && usual.enclosed))
}

/// Whether `row` differs from the board that `rows` start, enough to pass over it if the board is
/// complete without it.
#[inline(never)]
pub fn may_be_title(row: &Row, rows: &[Row]) -> bool {
    let (board, Some(usual)) = (rows.get(..9).unwrap_or(rows), rows.get(1)) else { return false };
    let (tally, kinds) =
        (&row.tally, rolled(board).fold(0, |all: Kinds, row| all | row.tally.kinds));
    let nine_cells = tally.cells() == 9 && usual.tally.cells() == 9;
    let other_text = (row.labelled, row.annotated) != (usual.labelled, usual.annotated)
        && row.line != usual.line;
    if row.is_void() {
        return true;
    }
    if row.width == usual.width && row.form.words >= 9 && tally.kinds & kinds & !ZERO != 0 {
        return false;
    }
    // Beside nine cells, one word may be the row's label.
    let odd_faults = tally.faults().saturating_sub(usual.tally.faults())
        > usize::from(row.width > 9 && row.form.words > 1);
    row.form.words != usual.form.words
        || (row.width != usual.width && !nine_cells)
        || odd_faults
        || tally.mixes_blanks()
        || (kinds != 0 && tally.kinds & !kinds != 0)
        || (other_text && row.is_number() && !row.form.enclosed)
        || (row.is_ruler() && heads(row, board))
}

/// Whether a row that counts up numbers the columns of `board`. If it is set like the others, it
/// takes a blank or a repeat in a column to tell it from the first row of a solved grid.
fn heads(ruler: &Row, board: &[Row]) -> bool {
    let telling = |row: &Row| {
        let mut columns = row.slots().iter().zip(ruler.slots());
        row.form.bars != ruler.form.bars
            || (ruler.line < row.line
                && ruler.form.words > 1
                && columns.any(|(&slot, &above)| slot == above || !is_digit(slot)))
    };
    (ruler.tally.kinds == ZERO && ruler.form.words > 1) || rolled(board).take(8).any(telling)
}

/// Why the nine rows that start `block` may not be the board, though each is well formed.
#[inline(never)]
pub fn doubt(nine: &[Row; 9], block: &Block) -> Option<Cause> {
    let [first, rest @ ..] = nine;
    let [second, _, fourth, _, _, seventh, eighth, ninth] = rest;
    let followed = block.rows.get(9).is_some_and(|tenth| {
        tenth.gap <= ninth.gap && (tenth.is_void() || !tenth_is_foreign(block.rows))
    });
    let (mut joined, mut candidates) = (0, 0);
    for row in rolled(rest).filter(|row| row.gap == gap::SAME_LINE) {
        joined += 1;
        candidates += u8::from(row.is_ruler() && !row.form.enclosed);
    }
    // The fourth and eighth rows are where rule lines would be.
    let ruled = fourth.is_void() && eighth.is_void();
    if is_title(ninth, eighth, seventh) {
        Some(Cause::RowCount(8))
    } else if (first.is_void() && !block.apart)
        || (ninth.is_void() && block.after_void)
        || (followed && (ninth.is_void() || ruled || first.is_void()))
    {
        Some(Cause::UnclearEdge)
    } else if (1..8).contains(&joined) && !(second.form.enclosed && block.rows.len() == 9) {
        Some(Cause::SideBySide)
    } else {
        (candidates > 1).then_some(Cause::PencilMarks)
    }
}

/// How many void rows follow the board in `rows` if nothing else does: a spreadsheet's unused rows.
pub fn padding(rows: &[Row]) -> usize {
    let rest = rows.get(9..).unwrap_or_default();
    let padding = |row: &Row| row.is_void() && row.gap <= gap::LINE;
    if rolled(rest).all(padding) { rest.len() } else { 0 }
}

/// Shortens a refusal of `count` rows if a void row among them has a whole board after it.
pub fn until_separator(rows: &[Row], count: usize) -> usize {
    let mut after_void = 0;
    for (index, row) in rolled(rows).enumerate() {
        if row.is_void() {
            after_void = index + 1;
        } else if (1..=count).contains(&after_void) && index == after_void + 8 {
            return after_void;
        }
    }
    count
}
