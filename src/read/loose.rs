//! What a word that is in no board counts for in the ledger.

use super::cursor::{Cursor, seen};
use super::slot::{in_word, kind, kind_of};

/// What a clue counts for. Any other cell counts for 1.
pub const CLUE: usize = 4;
/// The sparsest puzzle has 17 clues, and may lose a few to the words among them.
pub const ENOUGH: usize = 14 * CLUE;

pub enum Loose {
    Digit(u8),
    Cells(usize),
    /// The hash of a decimal, a date or a version.
    Figure(u32),
    /// The hash of a word with two different letters.
    Text(u32),
}

/// Passes a word, and also gives the symbol after it.
#[inline(always)]
pub fn read(cursor: &mut Cursor) -> (Loose, u8) {
    let (mut start, mut letters, mut length) = (*cursor, 0u32, 0);
    let next = cursor.skip_while(|symbol| {
        letters |= u32::from(symbol.is_ascii_alphabetic()) << (symbol % 32);
        in_word(symbol).then(|| length += 1).is_some()
    });
    let is_text = letters & letters.wrapping_sub(1) != 0;
    cursor.place.seen |= seen::MARKS | if is_text { seen::LABEL } else { 0 };
    if is_text && length < 40 {
        return (Loose::Text(letters), next);
    }
    // Where blanks are spaces, clues run together.
    let is_bare = start.place.seen & (seen::LABEL | seen::BOARD) == 0
        && ![start.place.previous, next].iter().any(|it| matches!(it, b',' | b'/' | b':'));
    let (first, last) = (start.peek(), cursor.place.previous);
    let (mut kinds, mut hash, mut digit, mut different) = (0, 0u32, 0, 0u16);
    let (mut clues, mut blanks, mut signs) = (0, 0, 0);
    start.skip_while(|symbol| {
        let kind = kind_of(symbol);
        if symbol.is_ascii_digit() {
            (digit, different) = (symbol, different | 1 << (symbol % 16));
        }
        (kinds, hash) = (kinds | kind, hash.rotate_left(5) ^ kind.min(1) * u32::from(symbol));
        clues += usize::from(kind == kind::DIGIT);
        blanks += usize::from(kind & kind::BLANK != 0);
        signs += usize::from(kind != 0 && !symbol.is_ascii_digit());
        kind != 0
    });
    let (has, is_sparse) = (|kind| kinds & kind != 0, 4 * blanks >= length);
    let is_large = length >= 100 && has(kind::UPPER) && !has(kind::LOWER);
    let is_figure =
        (1..=3).contains(&signs) && first.is_ascii_digit() && matches!(last, b'0'..=b'9' | b'Z');
    let is_row = match signs {
        0 => {
            (different >> 1).count_ones() as usize == clues
                && length < 10
                && (is_bare || length + 3 * blanks.min(1) > 7)
        }
        _ => length < 40 && (letters == 0 || is_bare || length > 7 || first.is_ascii_digit()),
    };
    let word = match length {
        _ if is_large => Loose::Cells(ENOUGH),
        27.. if clues >= 4
            && (is_sparse || (length >= 40 && !is_text) || 8 * clues >= 7 * length.max(80)) =>
        {
            Loose::Cells(CLUE * clues + blanks)
        }
        _ if is_text => Loose::Text(letters),
        3 if is_figure && has(kind::DOT) && last == b'0' => Loose::Digit(first),
        3.. if is_figure && (length > 3 || has(kind::DOT)) => Loose::Figure(hash),
        _ if length < 4 && length == signs + 1 => Loose::Digit(digit),
        _ if is_row && clues > 0 => Loose::Cells((CLUE * clues + blanks).min(4 * CLUE)),
        1 => Loose::Cells(has(kind::DOT | kind::UPPER).into()),
        _ => Loose::Cells((length == 2 && signs == 0 && first < b'3').into()),
    };
    (word, next)
}
