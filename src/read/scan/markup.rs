//! Runs that are not words and separators. Each function leaves in `run` the plain run that means
//! the same, and gives the place after it.

use super::run::{Run, skip_space_entity};
use super::word::{self, LONG, Word};
use crate::read::cursor::Cursor;
use crate::read::slot::{EMPTY, in_word, is_cell};
use crate::read::text::END;

/// A row or a board in quotes, with spaces for blanks: `"2 4 59 6 "`.
pub fn string<'a>(mut cursor: Cursor<'a>, run: &mut Run) -> Option<Cursor<'a>> {
    let (quote, side) = (cursor.step(), run.side);
    let is_digit = |it: u8| it.is_ascii_alphanumeric() && it != b'0' && is_cell(it, side);
    while (cursor.peek() == b' ' || is_digit(cursor.peek())) && run.symbols.len() < side * side {
        run.symbols.push(Some(cursor.step()).filter(|&it| it != b' ').unwrap_or(EMPTY));
    }
    let whole = run.symbols.len().abs_diff(side) <= 1 || run.symbols.len() == side * side;
    (whole && cursor.step() == quote && run.symbols.contains(&EMPTY)).then_some(cursor)
}

/// YAML's list of one cell a line: `- 2`, after `- - 2` if it is in another list.
pub fn bullets<'a>(mut cursor: Cursor<'a>, run: &mut Run) -> Option<Cursor<'a>> {
    if { cursor }.skip(b"- - ") {
        cursor.skip(b"- ");
    }
    items(cursor, run, |cursor, run| {
        cursor.skip_spaces_and_lines();
        cursor.skip(b"- ").then_some(())?;
        let quoted = [b"'", b"\""].into_iter().find(|quote| cursor.skip(*quote));
        let is_cell = word::read(cursor, &mut run.symbols, run.side) == Word::Part;
        let closed = quoted.is_none_or(|quote| cursor.skip(quote));
        (is_cell && closed && matches!(cursor.skip_spaces(), b'\n' | END)).then_some(0)
    })
}

/// Elements of one name that each hold a cell or nothing: `<td>2</td><td></td>`.
pub fn elements<'a>(cursor: Cursor<'a>, run: &mut Run) -> Option<Cursor<'a>> {
    run.elements = true;
    items(cursor, run, element)
}

/// Four or more items in a row that have the same name. Each appends a word, or none for a blank.
fn items<'a>(
    mut cursor: Cursor<'a>,
    run: &mut Run,
    item: fn(&mut Cursor, &mut Run) -> Option<u64>,
) -> Option<Cursor<'a>> {
    let mut first_name = None;
    loop {
        let (start, mut ahead) = (run.symbols.len(), cursor);
        let name = item(&mut ahead, run).filter(|_| !run.symbols.is_full());
        if name.is_none_or(|name| *first_name.get_or_insert(name) != name) {
            run.symbols.truncate(start);
            return (run.words >= 4).then_some(cursor);
        }
        run.symbols.extend(if run.symbols.len() == start { &[EMPTY, b' '] } else { b" " });
        (cursor, run.words) = (ahead, run.words + 1);
    }
}

/// One cell or none, within up to four tags. Gives the name of the outermost.
fn element(cursor: &mut Cursor, run: &mut Run) -> Option<u64> {
    let (start, mut depth, mut closing, mut name) = (run.symbols.len(), 0, false, None);
    let mut cell = |cursor: &mut Cursor| {
        let is_first = run.symbols.len() == start;
        (is_first && word::read(cursor, &mut run.symbols, run.side) == Word::Part).then_some(())
    };
    loop {
        while cursor.skip_spaces_and_lines() == b'&' && skip_space_entity(cursor) {}
        if depth > 0 && in_word(cursor.peek()) {
            cell(cursor)?;
            continue;
        }
        let before = *cursor;
        let (tag_name, change) = tag(cursor, &mut cell)?;
        // HTML lets the next cell, row or band end a cell.
        let ends_cell = ["td", "tr", "tbody", "table"].map(name_of).contains(&tag_name);
        if name == Some(name_of("td")) && ends_cell && (Some(tag_name) != name || change > 0) {
            *cursor = before;
            return name;
        }
        (depth, closing, name) = (depth + change, closing || change < 0, name.or(Some(tag_name)));
        match depth {
            0 => return name,
            1..=4 if !closing || change < 0 => {}
            _ => return None,
        }
    }
}

/// The last eight letters.
fn name_of(letters: &str) -> u64 {
    letters.bytes().fold(0, |name, letter| name << 8 | u64::from(letter))
}

/// Passes a tag, and hands `cell` its `value`. Gives its name, and how it changes the depth.
/// Nothing if its attributes could hold a row or a board.
fn tag(cursor: &mut Cursor, mut cell: impl FnMut(&mut Cursor) -> Option<()>) -> Option<(u64, i8)> {
    // BBCode has square brackets.
    let end = cursor.step().wrapping_add(2);
    (matches!(end, b'>' | b']') && matches!(cursor.peek(), b'/' | b'A'..=b'Z' | b'a'..=b'z'))
        .then_some(())?;
    let (change, mut name, mut cells) = (if cursor.skip(b"/") { -1 } else { 1 }, 0, 0);
    while cursor.peek().is_ascii_alphabetic() {
        name = name << 8 | u64::from(cursor.step().to_ascii_lowercase());
    }
    let is_void = name == name_of("input") || name == name_of("br");
    loop {
        match (cursor.place.previous, cursor.step()) {
            (last, it) if it == end => {
                return Some((name, if last == b'/' || is_void { 0 } else { change }));
            }
            (_, b'<' | END) => return None,
            (b' ' | b'-', b'v') if cursor.skip(b"=") || cursor.skip(b"alue=") => {
                _ = cursor.skip(b"\"") || cursor.skip(b"'");
                cell(cursor)?;
            }
            (_, symbol) if in_word(symbol) => {
                cells = if is_cell(symbol, 9) { cells + 1 } else { 0 }
            }
            _ => {}
        }
        (cells < LONG).then_some(())?;
    }
}
