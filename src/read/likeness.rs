//! Tells boards of a side that is only guessed from other square things: rule lines, ids, versions
//! and tables. Only `are_text` judges a board of the expected side.

use super::row::{Form, Row, column, is_empty_column};
use super::slot::{EMPTY, Tally, count_up, fits, in_word, is_cell, kind, kind_of, repeats, value};
use super::text::Cursor;
use crate::board::{MAX_SIDE, usual_box};

/// Whether `cells` bear out their side. They came from `rows`, or from a line if there is one row.
pub fn is_convincing(cells: &[u8], side: usize, rows: &[Row], is_whole_text: bool) -> bool {
    let Some(first) = rows.first() else { return false };
    let digits = cells.iter().filter(|&&cell| cell != b'.').map(|&cell| value(cell));
    let (is_grid, count) = (rows.len() > 1, digits.clone().count());
    let Some(highest) = digits.max() else {
        let is_drawn =
            first.tally.only(kind::DRAWN) || rows.iter().all(|row| row.annotated || row.labelled);
        return if is_grid { !is_drawn } else { side >= 16 || is_whole_text };
    };
    let zeros = cells.iter().take_while(|&&it| it == b'.').count();
    let is_padded = first.tally.has(kind::ZERO)
        && !(first.enclosed && first.form == Form::Groups)
        && zeros + count == cells.len()
        && zeros > count;
    let is_suspect = if is_grid { may_be_table(rows) } else { first.form == Form::Groups };
    // Spaces can be counted as blanks in more than one way.
    let least = if first.alignment.is_some() && side > 9 { 10 } else { side / 2 + 1 };
    match count {
        _ if is_suspect && repeat_much(cells.chunks(side.max(1)), 3) => false,
        _ if !is_grid && (is_padded || first.alignment.is_some()) => false,
        _ if is_grid && (has_false_edge(rows, side, highest) || is_9x9(rows, side)) => false,
        // A line of an exact-cover matrix.
        3.. if highest == 1 && !is_grid && !is_whole_text => false,
        _ if count < side => {
            is_grid || side > 5 || is_whole_text || (highest >= least && !first.beside_text)
        }
        _ => {
            highest >= least
                || (side == 4
                    && highest == 2
                    && (is_grid || !first.beside_text)
                    && !repeat_much(cells.chunks(4), 9))
        }
    }
}

/// Whether a line that is no board has the digits and blanks of one with this side, but for a slip.
pub fn is_puzzle(cells: &[u8], side: usize) -> bool {
    let (tally, slips) = (Tally::of(cells), cells.iter().filter(|&&it| !fits(&[it], side)).count());
    tally.digits > 2 && !tally.mixes_blanks() && slips < 2 && !fits(cells, side / 2)
}

/// The same of rows.
pub fn are_puzzle_rows(rows: &[Row], side: usize) -> bool {
    let is_sound = |row: &&Row| {
        fits(&row.slots, side) && !repeats(&row.slots) && (row.enclosed || !row.beside_text)
    };
    let (mut sound, has) =
        (rows.iter().filter(is_sound), |kinds| move |row: &Row| row.tally.has(kinds));
    sound.clone().count() >= 2.max(rows.len() / 2 + 1)
        && sound.clone().any(has(kind::BLANK))
        && sound.any(has(kind::DIGIT))
}

/// How many symbols the first line before `end` has, if they are in even groups and enough for a
/// large board's row. With side 9, its letters pass for words.
pub fn lettered_width(mut cursor: Cursor, end: usize) -> Option<usize> {
    let (mut group, mut width, mut letters) = (0, 0, 0);
    while cursor.place.at < end && cursor.skip_spaces() == b'\n' {
        cursor.step();
    }
    while in_word(cursor.skip_while(|symbol| matches!(symbol, b' ' | b'|' | b'"' | b','))) {
        let before = width;
        cursor.skip_while(|it| {
            (in_word(it) && width <= MAX_SIDE)
                .then(|| (width, letters) = (width + 1, letters | kind_of(it)))
                .is_some()
        });
        group = if before == 0 { width } else { group };
        (group > 2 && width - before == group && width <= MAX_SIDE).then_some(())?;
    }
    let is_one_case = matches!(letters & kind::LETTER, kind::UPPER | kind::LOWER);
    (width > 9 && is_one_case && cursor.peek() == b'\n').then_some(width)
}

/// Whether an empty column is taken wrongly. A closed frame or a row of elements has none to spare. A
/// separator that ends each row makes none, unless that gives a side with squarer boxes.
fn has_false_edge(rows: &[Row], side: usize, highest: usize) -> bool {
    let is_closed = |row: &Row| matches!(row.form, Form::Frame { edges: [true, true], .. });
    if rows.iter().all(|row| row.width == side + 1 && (is_closed(row) || row.form == Form::Spaced))
    {
        let mut first = column(rows, 0);
        let has_labels = count_up(first.clone()) || !first.all(|slot| is_cell(slot, side));
        return !has_labels && (is_empty_column(rows, 0) || is_empty_column(rows, side));
    }
    !rows.iter().all(is_closed)
        && highest < side
        && is_empty_column(rows, side - 1)
        && usual_box(side).0 <= usual_box(side - 1).0
}

/// Whether it is rather a 9x9 with the wrong number of rows.
fn is_9x9(rows: &[Row], side: usize) -> bool {
    let is_own = |&index: &usize| {
        let (slots, first) = (column(rows, index), column(rows, index).next());
        let is_blanks = first == Some(b'.') || (first == Some(b'0') && index > 0);
        let is_margin = !is_blanks && slots.clone().all(|slot| Some(slot) == first);
        !is_margin && !count_up(slots.clone()) && slots.clone().all(|slot| is_cell(slot, side))
    };
    let mut own = (0..rows.iter().map(|row| row.width).max().unwrap_or(0)).filter(is_own);
    match side {
        7 | 8 => has_nine_columns(rows),
        10.. => {
            own.clone().count() <= 9 && own.all(|it| column(rows, it).all(|slot| fits(&[slot], 9)))
        }
        _ => false,
    }
}

/// Whether nine columns may all be cells: none numbers the rows, is a plain margin, or is the only
/// empty one.
fn has_nine_columns(rows: &[Row]) -> bool {
    let is_margin =
        |sign| rows.iter().all(|row| row.slot(0) == sign && !row.slots.since(1).contains(&sign));
    let is_spare = |row: &Row| row.slots.iter().position(|&it| it == EMPTY) == Some(rows.len());
    rows.iter().all(|row| row.width >= 9)
        && !count_up(column(rows, 0))
        && !is_margin(b'*')
        && !is_margin(b'-')
        && !rows.iter().all(is_spare)
}

/// Whether as many rows as a board has are parts of lines of text: `Test 1 ......... ok`, or
/// `POLICY = "2.5.29.33"`.
pub fn are_text(rows: &[Row]) -> bool {
    let is_leader =
        |row: &Row| row.labelled && row.annotated && row.tally.only(kind::DOT | kind::RULING);
    let is_dotted = |row: &Row| is_figure(row) && row.tally.has(kind::DOT);
    rows.iter().all(|row| row.beside_text && row.is_compact())
        && (rows.iter().all(is_leader)
            || (rows.iter().all(is_dotted) && repeat_much(rows.iter().map(|row| &*row.slots), 3)))
}

/// Whether it is numbers with single signs between them.
fn is_figure(row: &Row) -> bool {
    let mut parts = row.slots.split(|slot| !slot.is_ascii_alphanumeric());
    row.form == Form::Word && parts.all(|part| !part.is_empty())
}

/// Whether rows of that `width` are ids, decimals or versions, rather than a board of another size
/// or one of this `side` that is damaged.
pub fn are_figures(rows: &[Row], width: usize, side: usize) -> bool {
    let repeat = |every| repeat_much(rows.iter().map(|row| &*row.slots), every);
    match width.abs_diff(side) {
        _ if !rows.iter().all(is_figure) => false,
        _ if rows.iter().all(Row::is_version) => true,
        0 => {
            let is_id = |row: &&Row| row.beside_text && row.is_number() && repeats(&row.slots);
            2 * rows.iter().filter(is_id).count() > rows.len()
        }
        // A column too many brings repeats of its own.
        1 | 2 => may_be_table(rows) && repeat(2),
        _ => (width < 9 && !rows.iter().all(|row| fits(&row.slots, width))) || repeat(3),
    }
}

/// Whether they stand in text and are no one list, or are different numbers that start alike.
fn may_be_table(rows: &[Row]) -> bool {
    let mut pairs = rows.iter().zip(rows.iter().skip(1));
    let start_alike = |(above, row): (&Row, &Row)| {
        let start = [row.slot(0), row.slot(1)];
        row.form == Form::Word && above.slots.starts_with(&start) && *above.slots != *row.slots
    };
    let is_numbered = rows.iter().all(|row| kind_of(row.slot(0)) == kind::DIGIT);
    let has_text = 2 * rows.iter().filter(|row| row.beside_text).count() > rows.len();
    (is_numbered && pairs.clone().all(start_alike))
        || (has_text && pairs.any(|(above, row)| above.line < row.line || !row.enclosed))
}

/// Whether more than one digit in `every` so many comes again in its row or column, which no slip
/// would cause.
fn repeat_much<'a>(rows: impl Iterator<Item = &'a [u8]>, every: u32) -> bool {
    let (mut columns, mut digits, mut repeats) = ([0u32; 32], 0, 0);
    for row in rows {
        let mut in_row = 0;
        for (&slot, in_column) in row.iter().zip(&mut columns) {
            let bit = u32::from(kind_of(slot) & kind::BLANK == 0) << (value(slot) % 32);
            digits += u32::from(bit != 0);
            repeats += u32::from((in_row | *in_column) & bit != 0);
            (in_row, *in_column) = (in_row | bit, *in_column | bit);
        }
    }
    repeats > 2 && every * repeats > digits
}
