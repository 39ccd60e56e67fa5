//! What a word that is in no board counts for in the ledger.

use super::slot::{Slots, Tally, fits, in_word, is_cell, is_year, kind, kind_of, of_word, value};
use super::text::{Cursor, FOREIGN, Place, seen};
use crate::board::List;

/// What a clue counts for. Any other cell counts for 1.
pub const CLUE: usize = 4;

pub enum Loose {
    Digit(u8),
    Cells(usize),
    /// The same of a long number, after what ids in a list share: their start or their length.
    Number([u8; 3], usize),
    /// The hash of a word with two different letters, or of a decimal, a date or a version.
    Text(u32),
}

/// Passes a word. Above `side` 9, capitals may be digits.
#[inline(always)]
pub fn read(cursor: &mut Cursor, side: usize) -> Loose {
    let (mut start, mut letters, mut again, mut length) = (*cursor, 0u32, 0, 0);
    let next = cursor.skip_while(|symbol| {
        let letter = u32::from(symbol.is_ascii_alphabetic()) << (symbol % 32);
        let counted = (letters | letter, again | (letters & letter), length + 1);
        in_word(symbol).then(|| (letters, again, length) = counted).is_some()
    });
    let is_text = letters & letters.wrapping_sub(1) != 0;
    cursor.place.seen |= seen::MARKS | if is_text { seen::LABEL } else { 0 };
    if letters != 0 && length < 8 && matches!(next, b',' | b';') && has_suffix(start) {
        return Loose::Digit(start.peek());
    } else if is_text && length <= 40 && side <= 9 {
        // Hardly a word is so long and has no letter twice, but a row of a large board is.
        let is_row = again == 0 && length >= 16 && (letters.count_ones() > 7 || is_sparse(start));
        return if is_row { Loose::Cells(4 * CLUE) } else { Loose::Text(letters) };
    } else if letters == 0 && length <= 2 && next == b':' && cursor.skip_minutes() {
        // A time is no new word, since a log has one before each row.
        return Loose::Cells(0);
    } else if letters == 0 && (3..5).contains(&length) && start.peek() == b'+' && next == b' ' {
        // A telephone number.
        let mut most = 0..16;
        cursor.skip_while(|it| matches!(it, b' ' | b'0'..=b'9') && most.next().is_some());
        return Loose::Cells(0);
    } else if let (1, only) = (length, cursor.place.previous) {
        return if only.is_ascii_digit() { Loose::Digit(only) } else { weigh_slot(only) };
    }
    let (place, mut word) = (start.place, Slots::default());
    start.copy_while(&mut word, in_word);
    // Of several groups behind a label, only the first may belong to it.
    let is_group = letters == 0 && length == 3 && !word.starts_with(b"+");
    cursor.place.seen &= if is_group { !seen::LABEL } else { !0 };
    let is_digit = |&it: &u8| is_cell(it, side) && !it.is_ascii_lowercase();
    match weigh_in_place(&word, letters, place, next) {
        Loose::Text(_) if is_text && length <= side && word.iter().all(is_digit) => {
            Loose::Cells(CLUE * usize::from(Tally::of(&word).digits.min(2)))
        }
        weight => weight,
    }
}

/// Where blanks are spaces or signs that part words, clues run together, so a number counts for
/// more if it stands bare than in a list or after text.
fn weigh_in_place(
    word: &[u8],
    letters: u32,
    Place { previous, seen, .. }: Place,
    next: u8,
) -> Loose {
    let is_item = [previous, next].iter().any(|it| matches!(it, b',' | b'/' | b':'));
    let is_bare = seen & (seen::LABEL | seen::BOARD) == 0 || (previous == next && next > b'\'');
    // Also in `2024年5月1日`.
    let starts_with_year = word.split(|&it| it == FOREIGN).next().is_some_and(is_year);
    // As in `[#123]` and `/pull/123`.
    let is_reference = matches!((previous, next), (b'#', b']' | b')'))
        || (previous == b'/' && !is_bare && next != b'/');
    // On one line, even two rows run together.
    let has_only_clues = || word.len() < 10 && usize::from(Tally::of(word).digits) == word.len();
    match (weigh(word, letters, is_bare && !is_item), word) {
        (Loose::Cells(_), _) if starts_with_year => Loose::Cells(0),
        (Loose::Cells(_), _) if is_reference && (3..6).contains(&word.len()) => Loose::Cells(0),
        (Loose::Cells(0), _) if is_bare && !is_item && seen != 0 && has_only_clues() => {
            Loose::Cells(2 * CLUE)
        }
        (Loose::Cells(weight), &[a @ b'1'..=b'9', b, c, _, _, ..]) if word.len() < 9 => {
            let is_id = !is_bare && !is_item && !fits(word, word.len());
            Loose::Number(if is_id { [0, 0, word.len() as u8] } else { [a, b, c] }, weight)
        }
        (weight, _) => weight,
    }
}

/// Whether a word has letters after two or more gaps of dots, unlike a dot leader or a file's name.
fn is_sparse(mut cursor: Cursor) -> bool {
    let mut word = List::<u8, 40>::default();
    cursor.copy_while(&mut word, in_word);
    word.windows(3).filter(|it| matches!(it, [b'.', b'.', b'A'..=b'Z' | b'a'..=b'z'])).count() > 1
}

/// Whether it starts with the same symbols twice over, each once, as no hash or key does.
fn starts_with_full_rows(word: &[u8]) -> bool {
    let side = word.len().isqrt().max(1);
    let mut sets =
        word.chunks(side).map(|row| row.iter().fold(0u64, |set, &it| set | 1 << (value(it) % 64)));
    sets.next()
        .is_some_and(|first| first.count_ones() as usize == side && sets.next() == Some(first))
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
    let (is_text, has_gap) =
        (letters.count_ones() > 1, length > 6 && word.windows(2).any(|it| it == b".."));
    let is_figure = (1..=3.max(length / 4)).contains(&signs) && !has_gap;
    let is_full = (length >= 40 && !is_text) || clues + blanks >= 70.max(length * 7 / 8);
    let is_dotted = length >= 60 && 5 * word.iter().filter(|&&it| it == b'.').count() >= length;
    let is_large = (length >= 100 && tally.has(kind::UPPER) && !tally.has(kind::LOWER))
        || (is_dotted && letters.count_ones() > 7)
        || (length >= 100 && starts_with_full_rows(word));
    // A name with a UUID in it has many zeros and dashes.
    let shortest = if is_text && tally.mixes_blanks() { 70 } else { 27 };
    let is_board = length >= shortest && clues >= 4 && (4 * blanks >= length || is_full);
    // No number is so long, and has such gaps or so many low digits.
    let is_low = length > 24 && different > 3 && clues >= 3 * blanks && fits(word, 6);
    let is_part = letters == 0 && length > 12 && clues > 4 && (has_gap || is_low);
    let hash = word.iter().fold(0u32, |hash, &it| hash.rotate_left(5) ^ u32::from(it));
    match *word {
        _ if is_board || is_large => Loose::Cells(17 * CLUE),
        _ if is_text => Loose::Text(letters),
        [it @ b'0'..=b'9', b'.', b'0'] => Loose::Digit(it),
        [b'0', b'x', it @ b'0'..=b'9'] | [b'0', b'x', b'0', it @ b'0'..=b'9'] => Loose::Digit(it),
        [b'0'..=b'9', b'.', b'1'..=b'9'] => Loose::Cells(1),
        // Unlike a version or an address, a row of a 4x4 has only low digits, and none twice.
        [_, sign, _, second, _, third, _]
            if is_bare
                && signs == 3
                && [second, third] == [sign; 2]
                && different as usize == clues
                && fits(word, 4) =>
        {
            Loose::Cells(CLUE * clues + 4 - clues)
        }
        _ if is_part => Loose::Cells(CLUE * clues + blanks),
        [b'0'..=b'9', _, _, .., b'0'..=b'9' | b'Z'] if is_figure => Loose::Text(hash),
        [b'v', b'0'..=b'9', _, _, ..] | [b'1'..=b'9', b'0'..=b'9', b'.', b'x'] => Loose::Text(hash),
        _ if length < 4 && length == signs + 1 => Loose::Digit(digits.max().unwrap_or(b'0')),
        // A board that is wrapped at any width.
        _ if is_bare && signs == 0 && length >= 16 && (blanks == 0 || 4 * blanks >= length) => {
            Loose::Cells(length)
        }
        _ if is_row && clues > 0 => Loose::Cells((CLUE * clues + blanks).min(4 * CLUE)),
        _ if is_integer_row && signs == 0 && length > 2 => Loose::Cells(length.min(CLUE)),
        _ => weigh_slot(of_word(word)),
    }
}

/// A word that is no clue counts only if it is plainly one cell.
fn weigh_slot(slot: u8) -> Loose {
    Loose::Cells((kind_of(slot) & (kind::DOT | kind::UPPER | kind::NUMBER) != 0).into())
}
