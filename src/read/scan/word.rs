//! A word is a stretch of letters, digits and blanks. Taking each whole is what keeps the digits of
//! `Grid01` or `v1.2` out of a board.

use crate::board::List;
use crate::read::slot::{NULL, kind, kind_of};
use crate::read::text::Cursor;

/// The symbols of a run. There is room for the largest board as a list.
pub type Symbols = List<u8, 3072>;

/// From this length on, a word is a row or a board by itself.
pub const LONG: usize = 8;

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
    cursor.skip_while(|symbol| {
        let kind = kind_of(symbol);
        kinds |= kind;
        kind != 0 && {
            symbols.push(symbol);
            true
        }
    });
    if symbols.len() - start <= 1 { Word::Part } else { classify(symbols, start, kinds, side) }
}

fn classify(symbols: &mut Symbols, start: usize, kinds: u16, side: usize) -> Word {
    let word = symbols.since(start);
    if let Some(cell) = spelled_out(word) {
        let mut short = List::<u8, 2>::default();
        short.extend(cell);
        symbols.truncate(start);
        symbols.extend(&short);
        return Word::Part;
    }
    let is = |kinds: u16| word.iter().filter(|&&symbol| kind_of(symbol) & kinds != 0).count();
    let could_be_cells = kinds & (kind::LETTER | kind::STRAY) == 0 || {
        let lower = word.iter().any(u8::is_ascii_lowercase);
        let upper = word.iter().any(u8::is_ascii_uppercase);
        let letters = !(lower && upper) && kinds & kind::STRAY == 0;
        let unspelled = || 2 * is(kind::LETTER | kind::STRAY) <= word.len();
        match word.len() {
            ..LONG => (letters && (side > 9 || upper)) || (kinds != kind::LETTER && unspelled()),
            LONG..10 => kinds & kind::NUMERIC != 0 || unspelled(),
            _ => letters || kinds & !kind::LETTER != 0,
        }
    };
    match word.len() {
        _ if !could_be_cells => Word::Text,
        ..LONG => Word::Part,
        _ => Word::Long,
    }
}

const BLANK_WORDS: [&[u8]; 10] = [
    b"null",
    b"none",
    b"nil",
    b"nan",
    b"na",
    b"nothing",
    b"empty",
    b"blank",
    b"undefined",
    b"false",
];

/// The cell in `None`, in Markdown's `**5**`, and in `5.0` or `5.000e+00`.
fn spelled_out(word: &[u8]) -> Option<&[u8]> {
    match word {
        [b'*', b'*', cell @ .., b'*', b'*'] if matches!(cell, [b'1'..=b'9' | b'A'..=b'Z']) => {
            Some(cell)
        }
        [b'0'..=b'9' | b'-', .., b'0'] => {
            let ([number @ .., b'e' | b'E', b'+', b'0', b'0'] | number) = word;
            let point = number.iter().take(3).position(|&symbol| symbol == b'.')?;
            let (whole, [_, zeros @ ..]) = number.split_at_checked(point)? else { return None };
            let integer = whole == b"-1" || whole.iter().all(u8::is_ascii_digit);
            (integer && zeros.len() < 20 && zeros.iter().all(|&zero| zero == b'0')).then_some(whole)
        }
        [b'A'..=b'z', ..] if word != b"Na" && word != b"na" => {
            BLANK_WORDS.iter().any(|blank| word.eq_ignore_ascii_case(blank)).then_some(&[NULL])
        }
        _ => None,
    }
}
