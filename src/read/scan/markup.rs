//! Runs that are not words and separators. Each function leaves in `run` the plain run that means
//! the same, and gives the place after it.

use super::run::{Run, skip_space_entity};
use super::word::{self, LONG, Word};
use crate::read::slot::{EMPTY, in_word, is_cell};
use crate::read::text::{Cursor, END, is_among};
use core::iter;

/// In symbols, if it is written as elements. A whole board takes more.
const LONGEST_ROW: usize = 320;

/// A row or a board in quotes, with spaces for blanks: `"2 4 59 6 "`.
pub fn string<'a>(mut cursor: Cursor<'a>, run: &mut Run) -> Option<Cursor<'a>> {
    let (quote, side) = (cursor.step(), run.side);
    let is_digit = |it: u8| it.is_ascii_alphanumeric() && it != b'0' && is_cell(it, side);
    while (cursor.peek() == b' ' || is_digit(cursor.peek())) && run.symbols.len() < side * side {
        run.symbols.push(Some(cursor.step()).filter(|&it| it != b' ').unwrap_or(EMPTY));
    }
    let whole =
        (side - 1..=side + 2).contains(&run.symbols.len()) || run.symbols.len() == side * side;
    (whole && cursor.step() == quote && run.symbols.contains(&EMPTY)).then_some(cursor)
}

/// One cell or none a line: MediaWiki's `| 2`, or YAML's `- 2`, which may follow `- - 2`.
pub fn bullets<'a>(mut cursor: Cursor<'a>, run: &mut Run) -> Option<Cursor<'a>> {
    run.indent += if { cursor }.skip(b"- -") && cursor.skip(b"- ") { 2 } else { 0 };
    items(cursor, run, |cursor, run| {
        // The items of one list stand in line.
        let mut indent = run.indent;
        while cursor.skip(b"\n") {
            indent = iter::from_fn(|| cursor.skip(b" ").then_some(())).count();
            cursor.skip_spaces();
        }
        let sign = cursor.step();
        let is_apart = cursor.skip(b" ") || !in_word(cursor.peek());
        // `|-` starts a row.
        (b"-|".contains(&sign) && (is_apart || (sign == b'|' && cursor.peek() != b'-')))
            .then_some(())?;
        cursor.skip_spaces();
        let quoted = [b"'", b"\""].into_iter().find(|quote| cursor.skip(*quote));
        let is_cell = word::read(cursor, &mut run.symbols, run.side) == Word::Part;
        let closed = quoted.is_none_or(|quote| cursor.skip(quote));
        (is_cell && closed && matches!(cursor.skip_spaces(), b'\n' | END)).then_some(indent as u64)
    })
}

/// Appends a word, or none for a blank, and gives the item's name.
type Item = fn(&mut Cursor, &mut Run) -> Option<u64>;

/// Four or more items in a row that have the same name.
pub fn items<'a>(mut cursor: Cursor<'a>, run: &mut Run, item: Item) -> Option<Cursor<'a>> {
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

/// One cell or none, within up to four tags: `<td>2</td>`. Its name is that of the outermost.
pub fn element(cursor: &mut Cursor, run: &mut Run) -> Option<u64> {
    let (start, mut depth, mut closing, mut name) = (run.symbols.len(), 0, false, None);
    let mut ahead = *cursor;
    ahead.skip_spaces_and_lines();
    if skip_comment(&mut ahead, true) {
        *cursor = ahead;
    }
    let mut cell = |cursor: &mut Cursor| {
        let is_first = run.symbols.len() == start;
        (is_first && word::read(cursor, &mut run.symbols, run.side) == Word::Part).then_some(())
    };
    // A row of tags that close themselves is no cell.
    let mut empty_tags = 0;
    loop {
        while cursor.skip_spaces_and_lines() == b'&' && skip_space_entity(cursor) {}
        if depth > 0 && in_word(cursor.peek()) {
            cell(cursor)?;
            continue;
        }
        let (before, (inner, change)) = (*cursor, tag(cursor, &mut cell)?);
        // HTML lets the next cell, row or band end a cell.
        let ends_cell =
            is_among(inner, &["tr", "tbody", "table"]) || (is_among(inner, &["td"]) && change > 0);
        if ends_cell && name.is_some_and(|name| is_among(name, &["td"])) {
            *cursor = before;
            return name;
        }
        (depth, closing, name) = (depth + change, closing || change < 0, name.or(Some(inner)));
        empty_tags += u8::from(change == 0);
        match depth {
            0 => return name,
            1..=4 if (!closing || change < 0) && empty_tags < 4 => {}
            _ => return None,
        }
    }
}

/// Passes `<!-- … -->` if it holds less than a row, or less than a board and it `has_tag` in it or
/// beside it.
pub fn skip_comment(cursor: &mut Cursor, mut has_tag: bool) -> bool {
    let (mut ahead, mut cells) = (*cursor, 0);
    if !ahead.skip(b"<!--") {
        return false;
    }
    for _ in 0..LONGEST_ROW {
        if ahead.skip(b"-->") {
            return (cells < if has_tag { 64 } else { 8 }).then(|| *cursor = ahead).is_some();
        }
        let symbol = ahead.step();
        if symbol == b'<' && ahead.peek() == b'!' {
            break;
        }
        cells += usize::from(is_cell(symbol, 9) || b",;|\t".contains(&symbol));
        has_tag |= symbol == b'<';
    }
    false
}

/// Passes a tag, and hands `cell` its `value`. Gives its name, and how it changes the depth.
/// Nothing if its attributes could hold a row or a board.
fn tag(cursor: &mut Cursor, mut cell: impl FnMut(&mut Cursor) -> Option<()>) -> Option<(u64, i8)> {
    // BBCode has square brackets. Each closing sign is two after its opening one.
    let end = Some(cursor.step().wrapping_add(2)).filter(|end| matches!(end, b'>' | b']'))?;
    let (change, mut cells) = (if cursor.skip(b"/") { -1 } else { 1 }, 0);
    let name = cursor.skip_name(|symbol| symbol.is_ascii_alphabetic());
    let change = if is_among(name, &["input", "br"]) { 0 } else { change };
    while name != 0 && cells < LONG {
        match (cursor.place.previous, cursor.step()) {
            (last, it) if it == end => return Some((name, if last == b'/' { 0 } else { change })),
            (_, it) if [b'<', END, end - 2].contains(&it) => break,
            (b' ' | b'-', b'v') if cursor.skip(b"=") || cursor.skip(b"alue=") => {
                let quote = [b"'", b"\""].into_iter().find(|quote| cursor.skip(*quote));
                cell(cursor)?;
                cursor.skip_spaces();
                quote.is_none_or(|quote| cursor.skip(quote)).then_some(())?;
            }
            (_, it) if in_word(it) => cells = if is_cell(it, 9) { cells + 1 } else { 0 },
            _ => {}
        }
    }
    None
}
