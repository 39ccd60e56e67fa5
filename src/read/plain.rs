//! The short cut for 81 digits and dots, or 81 digits, between separators.
//!
//! The long way gives the same: no separator here is part of a word or starts a comment, no
//! reading of a row takes in a word so long, and with one kind of blank the word is a board.

use super::cursor::{Place, gap, seen};
use super::finding::Cells;

/// Reads such a board after at most one separator, and gives the text after it.
#[inline(always)]
pub fn read<'a>(place: &mut Place, text: &'a [u8], cells: &mut Cells) -> Option<&'a [u8]> {
    let (separator, text) = match text {
        [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] => (b'\n', rest),
        [separator @ (b',' | b';'), rest @ ..] => (*separator, rest),
        _ => return None,
    };
    let (word, rest) = word(text)?;
    // Without a line end, what follows may be the rest of something else.
    if separator != b'\n' && (place.gap != gap::FAR || place.has(seen::LONG)) {
        return None;
    }
    place.pass(separator);
    take(place, word, cells);
    Some(rest)
}

/// Splits `text` after such a board.
#[inline(always)]
pub fn word(text: &[u8]) -> Option<(&[u8; 81], &[u8])> {
    let (word, rest) = text.split_first_chunk()?;
    let ends =
        matches!(rest, [b'\n' | b'\r' | b'\t' | b' ' | b',' | b';' | b':' | b'"' | b'\'', ..]);
    (ends && is_plain(word)).then_some((word, rest))
}

#[inline(always)]
pub fn take(place: &mut Place, word: &[u8; 81], cells: &mut Cells) {
    for (cell, &symbol) in cells.iter_mut().zip(word) {
        *cell = if symbol == b'0' { b'.' } else { symbol };
    }
    place.previous = word[80];
    place.pass_board();
}

/// Has no early exit, so that it becomes vector code.
#[inline(always)]
fn is_plain(word: &[u8; 81]) -> bool {
    let (mut unless_zeros, mut unless_dots) = (0, 0);
    for &symbol in word {
        unless_zeros = symbol.wrapping_sub(b'0').max(unless_zeros);
        unless_dots = if symbol == b'.' { 0 } else { symbol.wrapping_sub(b'1') }.max(unless_dots);
    }
    unless_zeros <= 9 || unless_dots <= 8
}
