//! What a word that is in no board counts for in the ledger.

use super::slot::{Slots, Tally, in_word, is_cell, kind, kind_of, of_word};
use super::text::{Cursor, Place, seen};

/// What a clue counts for. Any other cell counts for 1.
pub const CLUE: usize = 4;

pub enum Loose {
    Digit(u8),
    Cells(usize),
    /// The hash of a word with two different letters, or of a decimal, a date or a version.
    Text(u32),
}

/// Passes a word. Above `side` 9, capitals may be digits.
#[inline(always)]
pub fn read(cursor: &mut Cursor, side: usize) -> Loose {
    let (mut start, mut letters, mut length) = (*cursor, 0u32, 0);
    let next = cursor.skip_while(|symbol| {
        let letter = u32::from(symbol.is_ascii_alphabetic()) << (symbol % 32);
        in_word(symbol).then(|| (letters, length) = (letters | letter, length + 1)).is_some()
    });
    let is_text = letters & letters.wrapping_sub(1) != 0;
    cursor.place.seen |= seen::MARKS | if is_text { seen::LABEL } else { 0 };
    if letters != 0 && length < 8 && matches!(next, b',' | b';') && has_suffix(start) {
        return Loose::Digit(start.peek());
    } else if is_text && length < 40 && side <= 9 {
        return Loose::Text(letters);
    } else if length == 1 && cursor.place.previous.is_ascii_digit() {
        return Loose::Digit(cursor.place.previous);
    }
    // Where blanks are spaces or signs that part words, clues run together.
    let Place { previous, seen, .. } = start.place;
    let is_item = [previous, next].iter().any(|it| matches!(it, b',' | b'/' | b':'));
    let is_bare = seen & (seen::LABEL | seen::BOARD) == 0 || (previous == next && next > b'\'');
    let mut word = Slots::default();
    start.skip_while(|symbol| in_word(symbol).then(|| word.push(symbol)).is_some());
    // Of several groups behind a label, only the first may belong to it.
    cursor.place.seen &= if letters == 0 && length == 3 { !seen::LABEL } else { !0 };
    let is_digit = |&it: &u8| is_cell(it, side) && !it.is_ascii_lowercase();
    match weigh(&word, letters, is_bare && !is_item) {
        Loose::Text(_) if is_text && length <= side && word.iter().all(is_digit) => {
            Loose::Cells(CLUE * usize::from(Tally::of(&word).digits.min(2)))
        }
        weight => weight,
    }
}

/// Whether it is an item such as `2UL`, `2_u8` or `2.0d`, rather than a length in a style sheet.
fn has_suffix(mut word: Cursor) -> bool {
    let is_digit = word.step().is_ascii_digit();
    is_digit && (word.skip(b".0") || b"_uUiI".contains(&word.peek()))
}

/// All of its digits count if it may be a board or a part of a row, and none if it is a number.
fn weigh(word: &[u8], letters: u32, is_bare: bool) -> Loose {
    let tally = Tally::of(word);
    let (clues, blanks) = (usize::from(tally.digits), usize::from(tally.blanks));
    let digits = word.iter().copied().filter(u8::is_ascii_digit);
    let (length, signs) = (word.len(), word.len() - digits.clone().count());
    let different = (digits.clone().fold(0u16, |set, it| set | 1 << (it % 16)) >> 1).count_ones();
    let is_integer_row = different as usize == clues && length < 10;
    let is_row = match signs {
        0 => is_integer_row && (is_bare || length > if blanks > 0 { 4 } else { 7 }),
        _ => length < 40 && (letters == 0 || is_bare || length > 7),
    };
    let (is_text, is_figure) = (letters.count_ones() > 1, (1..=3.max(length / 4)).contains(&signs));
    let is_full = (length >= 40 && !is_text) || clues >= 70.max(length * 7 / 8);
    let is_large = length >= 100 && tally.has(kind::UPPER) && !tally.has(kind::LOWER);
    // A name with a UUID in it has many zeros and dashes.
    let shortest = if is_text && tally.mixes_blanks() { 70 } else { 27 };
    let is_board = length >= shortest && clues >= 4 && (4 * blanks >= length || is_full);
    let hash = word.iter().fold(0u32, |hash, &it| hash.rotate_left(5) ^ u32::from(it));
    let is_one = kind_of(of_word(word)) & (kind::DOT | kind::UPPER | kind::NUMBER) != 0;
    match *word {
        _ if is_board || is_large => Loose::Cells(17 * CLUE),
        _ if is_text => Loose::Text(letters),
        [it @ b'0'..=b'9', b'.', b'0'] => Loose::Digit(it),
        [b'0', b'x', it @ b'0'..=b'9'] | [b'0', b'x', b'0', it @ b'0'..=b'9'] => Loose::Digit(it),
        [b'0'..=b'9', b'.', b'1'..=b'9'] => Loose::Cells(1),
        [b'0'..=b'9', _, _, .., b'0'..=b'9' | b'Z'] if is_figure => Loose::Text(hash),
        _ if length < 4 && length == signs + 1 => Loose::Digit(digits.max().unwrap_or(b'0')),
        _ if is_row && clues > 0 => Loose::Cells((CLUE * clues + blanks).min(4 * CLUE)),
        _ if is_integer_row && signs == 0 && length > 2 => Loose::Cells(length.min(CLUE)),
        _ => Loose::Cells(is_one.into()),
    }
}
