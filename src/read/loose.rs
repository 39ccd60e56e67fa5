//! What a word that is in no board counts for in the ledger.

use super::cursor::{Cursor, seen};
use super::slot::{Tally, in_word, kind, kind_of, of_word};
use super::text::END;
use crate::board::List;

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

/// Passes the rest of the line if it can hold no clue: its words are shorter than a board, and
/// its numbers follow words, like those in `Puzzle 12 is rated 3.5`.
pub fn skip_prose(cursor: &mut Cursor) {
    let (mut ahead, mut length, mut has_word) =
        (*cursor, 0u8, cursor.place.seen & seen::LABEL != 0);
    let mut is_text = |symbol: u8| {
        length = (length + 1) & u8::from(symbol == b' ').wrapping_sub(1);
        !symbol.is_ascii_digit() && length < 100
    };
    has_word |= ahead.skip_spaces().is_ascii_alphabetic();
    while !matches!(ahead.skip_while(&mut is_text), b'\n' | END) {
        let number = [ahead.place.previous, ahead.step(), ahead.step(), ahead.step()];
        if !has_word
            || !matches!(
                number,
                [b' ', b'0'..=b'9', b'0'..=b'9', b' '] | [b' ', b'0'..=b'9', b'.', b'1'..=b'9']
            )
        {
            return;
        }
    }
    *cursor = ahead;
}

/// Passes a word.
#[inline(always)]
pub fn read(cursor: &mut Cursor) -> Loose {
    let (mut start, mut letters, mut length) = (*cursor, 0u32, 0);
    let next = cursor.skip_while(|symbol| {
        let letter = u32::from(symbol >> 6) << (symbol % 32);
        in_word(symbol).then(|| (letters, length) = (letters | letter, length + 1)).is_some()
    });
    // Of the symbols from `@` on, only these are letters.
    letters &= (1 << 27) - 2;
    let (is_text, last) = (letters & letters.wrapping_sub(1) != 0, cursor.place.previous);
    cursor.place.seen |= seen::MARKS | if is_text { seen::LABEL } else { 0 };
    if is_text && length < 40 {
        return Loose::Text(letters);
    } else if length == 1 && last.is_ascii_digit() {
        return Loose::Digit(last);
    }
    // Where blanks are spaces, clues run together.
    let is_bare = start.place.seen & (seen::LABEL | seen::BOARD) == 0
        && ![start.place.previous, next].iter().any(|it| matches!(it, b',' | b'/' | b':'));
    let mut word = List::<u8, 1024>::default();
    start.skip_while(|symbol| in_word(symbol).then(|| word.push(symbol)).is_some());
    other(&word, letters, is_bare)
}

fn other(word: &[u8], letters: u32, is_bare: bool) -> Loose {
    let (length, is_text) = (word.len(), letters.count_ones() > 1);
    let tally @ Tally { digits: clues, blanks, .. } = Tally::of(word);
    let digits = word.iter().copied().filter(u8::is_ascii_digit);
    let signs = length - digits.clone().count();
    let different = (digits.clone().fold(0u16, |set, it| set | 1 << (it % 16)) >> 1).count_ones();
    let is_row = match signs {
        0 => different as usize == clues && (is_bare || length + 3 * blanks.min(1) > 7),
        _ => letters == 0 || is_bare || length > 7 || word.first() < Some(&b'@'),
    };
    let is_full = (length >= 40 && !is_text) || 8 * clues >= 7 * length.max(80);
    let is_cell = kind_of(of_word(word)) & (kind::DOT | kind::UPPER | kind::NUMBER) != 0;
    match *word {
        _ if length >= 100 && tally.has(kind::UPPER) && !tally.has(kind::LOWER) => {
            Loose::Cells(ENOUGH)
        }
        _ if length > 26 && clues >= 4 && (4 * blanks >= length || is_full) => {
            Loose::Cells(CLUE * clues + blanks)
        }
        _ if is_text => Loose::Text(letters),
        [digit @ b'0'..=b'9', b'.', b'0'] => Loose::Digit(digit),
        [b'0'..=b'9', b'.', b'0'..=b'9'] | [b'0'..=b'9', _, _, .., b'0'..=b'9' | b'Z']
            if (1..=3).contains(&signs) =>
        {
            Loose::Figure(word.iter().fold(0, |hash, &it| hash.rotate_left(5) ^ u32::from(it)))
        }
        _ if length < 4 && length == signs + 1 => Loose::Digit(digits.max().unwrap_or(b'0')),
        _ if is_row && clues > 0 && length < if signs == 0 { 10 } else { 40 } => {
            Loose::Cells((CLUE * clues + blanks).min(4 * CLUE))
        }
        _ => Loose::Cells(is_cell.into()),
    }
}
