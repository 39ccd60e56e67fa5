//! A word is a stretch of letters, digits and blanks. Taking each whole is what keeps the digits of
//! `Grid01` or `v1.2` out of a board.

use crate::board::List;
use crate::read::slot::{NULL, is_blank_word, kind, kind_of};
use crate::read::text::Cursor;

/// The symbols of a run. There is room for the largest board as a list.
pub type Symbols = List<u8, 3072>;

/// From this length on, a word is a row or a board by itself.
pub const LONG: usize = 8;
const NO_CELL: u32 = kind::LETTER | kind::STRAY;

#[derive(Clone, Copy, PartialEq)]
pub enum Word {
    /// One cell, or a few: a part of a row.
    Part,
    Long,
    Text,
}

/// Appends the word at `cursor` to `symbols`, a cell that is spelled out in its shortest form.
#[inline(always)]
pub fn read(cursor: &mut Cursor, symbols: &mut Symbols, side: usize) -> Word {
    let (start, mut kinds) = (symbols.len(), 0);
    let next = cursor.skip_while(|symbol| {
        kinds |= kind_of(symbol);
        (kind_of(symbol) != 0).then(|| symbols.push(symbol)).is_some()
    });
    let word = symbols.since(start);
    if word.len() <= 2 && next == b':' && skip_minutes(cursor) {
        return Word::Text;
    } else if word.len() <= 1 && !(word == b"N" && cursor.skip(b"/A")) {
        return Word::Part;
    } else if let Some((cell, length)) = spelled_out(word, kinds) {
        symbols.truncate(start);
        symbols.extend(cell.get(..length).unwrap_or_default());
        return Word::Part;
    }
    let has_dash = |at: usize| word.get(at) == Some(&b'-') && kinds & (kind::ZERO | NO_CELL) != 0;
    // Dates and UUIDs.
    match word {
        _ if word.len() == 36 && [8, 13, 18, 23].into_iter().all(has_dash) => Word::Text,
        [b'2', b'0', _, _, b'-', _, _, b'-', _, _] => Word::Text,
        [_, _, b'.', _, _, b'.', b'2', b'0', _, _] => Word::Text,
        _ if kinds & NO_CELL != 0 && !could_be_cells(word, kinds, start == 0, side) => Word::Text,
        _ if word.len() < LONG => Word::Part,
        _ => Word::Long,
    }
}

/// A word with letters may be damaged, or a part of a larger board.
fn could_be_cells(word: &[u8], kinds: u32, first: bool, side: usize) -> bool {
    let one_case = kinds & kind::LETTER != kind::LETTER && kinds & kind::STRAY == 0;
    let others = word.iter().filter(|&&symbol| kind_of(symbol) & NO_CELL != 0);
    let mostly_cells = || kinds & !kind::LETTER != 0 && 2 * others.count() <= word.len();
    // But not a margin such as `REM`, or a name such as `Puzzle001`.
    let capitals = kinds & kind::UPPER != 0 && !(first && kinds == kind::UPPER);
    let is_name = matches!(*word, [a @ b'A'..=b'z', b @ b'a'..=b'w', b'a'..=b'z', ..] if a != b);
    match word.len() {
        ..10 if is_name && side <= 9 => false,
        ..LONG => (one_case && (side > 9 || capitals)) || mostly_cells(),
        LONG..10 => kinds & kind::NUMERIC != 0 || mostly_cells(),
        _ => one_case || kinds & !kind::LETTER != 0,
    }
}

/// Passes the `:30:45` of a time of day.
fn skip_minutes(cursor: &mut Cursor) -> bool {
    let (start, mut ahead) = (cursor.place.at, *cursor);
    while matches!([(); 3].map(|()| ahead.step()), [b':', b'0'..=b'5', b'0'..=b'9'])
        && !ahead.peek().is_ascii_digit()
        && (cursor.place.at > start || ahead.peek() != b'.')
    {
        *cursor = ahead;
    }
    cursor.place.at > start
}

/// The cell in `None`, in Markdown's `**5**`, and in `5.0` or `5.000e+00`; and its length.
fn spelled_out(word: &[u8], kinds: u32) -> Option<([u8; 2], usize)> {
    if kinds & !kind::LETTER == 0 {
        return (is_blank_word(word) || word == b"N").then_some(([NULL; 2], 1));
    }
    let ([number @ .., b'e' | b'E', b'+', b'0', b'0'] | number) = word;
    let (cell, zeros) = match *number {
        [b'*', b'*', it @ (b'1'..=b'9' | b'A'..=b'Z'), b'*', b'*'] => (([it; 2], 1), &[][..]),
        [tens, b'.', ones, ref it @ .., b'e' | b'E', b'+', b'0', b'1'] => (([tens, ones], 2), it),
        [digit @ b'0'..=b'9'] => (([digit; 2], 1), &[][..]),
        _ if kinds & (kind::DOT | kind::ZERO) != kind::DOT | kind::ZERO => return None,
        [digit @ b'0'..=b'9', b'.', ref zeros @ ..] => (([digit; 2], 1), zeros),
        [tens @ (b'-' | b'1'..=b'3'), ones, b'.', ref zeros @ ..] => (([tens, ones], 2), zeros),
        _ => return None,
    };
    (zeros.len() < 20 && zeros.iter().all(|&zero| zero == b'0')).then_some(cell)
}
