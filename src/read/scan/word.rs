//! A word is a stretch of letters, digits and blanks. Taking each whole is what keeps the digits of
//! `Grid01` or `v1.2` out of a board.

use crate::board::List;
use crate::read::slot::{NULL, Symbols, Tally, in_word, is_blank_word, is_cell, is_year, kind};
use crate::read::text::Cursor;

/// From this length on, a word is a row or a board by itself.
pub const LONG: usize = 8;

/// What a program may write after a digit.
const SUFFIXES: [&[u8]; 9] = [b"", b"u8", b"i8", b"u16", b"u32", b"i32", b"i64", b"usize", b".0f"];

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
    let start = symbols.len();
    let next = cursor.skip_while(|it| in_word(it).then(|| symbols.push(it)).is_some());
    let word = symbols.since(start);
    let is_time = word.len() <= 2 && next == b':' && cursor.skip_minutes();
    if is_time || (next == b'/' && is_rating(word) && skip_ratings(cursor)) {
        return Word::Text;
    } else if word.len() <= 1 && !skip_not_available(word, cursor) {
        return Word::Part;
    } else if word == b"std" && cursor.skip(b"::nullopt") {
        symbols.truncate(start);
        symbols.push(NULL);
        return Word::Part;
    } else if let Some((cell, length)) = spelled_out(word, side) {
        symbols.truncate(start);
        symbols.extend(cell.get(..length).unwrap_or_default());
        return Word::Part;
    }
    match word.len() {
        _ if is_date(word) || (side <= 9 && is_ip_address(word)) => Word::Text,
        _ if !could_be_cells(word, start < 2, side) => Word::Text,
        ..LONG => Word::Part,
        _ => Word::Long,
    }
}

/// Letters may be strays if they are all the same, or else the digits of a larger board. With its
/// side unknown, they must all differ, and be no plain word and no margin such as `REM`.
fn could_be_cells(word: &[u8], first: bool, side: usize) -> bool {
    let (tally, letters) = (Tally::of(word), word.iter().filter(|&&symbol| !is_cell(symbol, 9)));
    if tally.cells() == word.len() || word.len() > 40 {
        return true;
    }
    let add = |set: u32, &it: &u8| Some(set ^ 1 << (it % 32)).filter(|&more| more > set);
    let all_differ = || letters.clone().try_fold(0, add).is_some();
    let all_same = || letters.clone().all(|it| Some(it) == letters.clone().next());
    let is_plain = match tally.has(kind::LOWER) {
        true => word.len() <= 9 || tally.only(kind::LETTER | kind::X),
        false => first && word.len() < LONG && tally.only(kind::UPPER),
    };
    let one_case = !tally.has(kind::STRAY) && tally.kinds & kind::LETTER != kind::LETTER;
    let is_large = side > 9 && (word.len() >= LONG || word.iter().all(|&it| is_cell(it, side)));
    (one_case && (is_large || (!is_plain && all_differ()))) || (tally.cells() > 0 && all_same())
}

/// With no 0, it may as well be a row: `14.2.7.38`.
fn is_ip_address(word: &[u8]) -> bool {
    let parts = word.split(|&symbol| symbol == b'.');
    let is_byte = |part: &[u8]| {
        matches!(part, [_] | [b'1'..=b'9', _] | [b'1' | b'2', _, _])
            && part.iter().all(u8::is_ascii_digit)
    };
    (8..=10).contains(&word.len())
        && parts.clone().all(is_byte)
        && parts.count() == 4
        && word.contains(&b'0')
}

/// Or a span of years. A short one with no 0 may as well be a row: `24.3.1987`.
fn is_date(word: &[u8]) -> bool {
    let is_small = |part: &[u8]| matches!(part, [b'0'..=b'9'] | [b'0'..=b'3', b'0'..=b'9']);
    let mut parts = word.split(|&symbol| symbol == b'.' || symbol == b'-');
    (8..=10).contains(&word.len())
        && match [(); 4].map(|()| parts.next()) {
            [Some(from), Some(to), None, _] => is_year(from) && is_year(to),
            [Some(first), Some(middle), Some(last), None] => {
                let has_year = |year, day| is_year(year) && is_small(day);
                (has_year(first, last) || has_year(last, first))
                    && is_small(middle)
                    && [first, middle, last]
                        .iter()
                        .any(|it| matches!(it, [_] | [b'0', _] | [b'1', ..=b'2']))
                    && (word.len() == 10 || word.contains(&b'0'))
            }
            _ => false,
        }
}

/// Passes the rest of `N/A`.
fn skip_not_available(word: &[u8], cursor: &mut Cursor) -> bool {
    (word == b"N" && cursor.skip(b"/A")) || (word == b"n" && cursor.skip(b"/a"))
}

/// Passes the `/1.2/1.2` of Sudoku Explainer's three ratings.
fn skip_ratings(cursor: &mut Cursor) -> bool {
    let mut ahead = *cursor;
    let rating = |()| {
        let (has_slash, mut word) = (ahead.skip(b"/"), List::<u8, 5>::default());
        ahead.copy_while(&mut word, in_word);
        has_slash && is_rating(&word)
    };
    ([(); 2].map(rating) == [true; 2] && ahead.peek() != b'/').then(|| *cursor = ahead).is_some()
}

fn is_rating(word: &[u8]) -> bool {
    matches!(word, [b'1'..=b'9', b'.', b'0'..=b'9'] | [b'1', b'0'..=b'2', b'.', b'0'..=b'9'])
}

/// The cell in `None`, `np.nan`, `**5**`, `0x05`, `5u8`, `5.0` or `5.000e+00`; and its length.
fn spelled_out(word: &[u8], side: usize) -> Option<([u8; 2], usize)> {
    let is_name = word.len() < 14 && matches!(word, [_, b'a'..=b'z', ..]);
    let name = word.rsplit(|&symbol| is_name && symbol == b'.').next()?;
    let ([number @ .., b'e' | b'E', b'+', b'0', b'0'] | number) = word;
    let (cell, zeros) = match *number {
        [b'A'..=b'z', ..] if is_blank_word(name) || word.len() == 1 => return Some(([NULL; 2], 1)),
        // Bold is also a row of a small board whose blanks are stars.
        [b'*', b'*', ..] if word.len() == side || (word.len() == 6 && side <= 9) => return None,
        [b'*', b'*', it @ (b'1'..=b'9' | b'A'..=b'Z'), b'*', b'*'] => return Some(([it; 2], 1)),
        [b'*', b'*', tens @ b'1'..=b'3', ones, b'*', b'*'] => return Some(([tens, ones], 2)),
        [b'0', b'x', b'0', it @ b'0'..=b'9'] => return Some(([it; 2], 1)),
        [it @ b'0'..=b'9', ref rest @ ..] if SUFFIXES.contains(&rest) => return Some(([it; 2], 1)),
        [tens, b'.', ones, ref it @ .., b'e' | b'E', b'+', b'0', b'1'] => (([tens, ones], 2), it),
        [digit @ b'0'..=b'9', b'.', b'0', ref zeros @ ..] => (([digit; 2], 1), zeros),
        [tens @ (b'-' | b'1'..=b'3'), ones, b'.', b'0', ref it @ ..] => (([tens, ones], 2), it),
        _ => return None,
    };
    (zeros.len() < 20 && zeros.iter().all(|&zero| zero == b'0')).then_some(cell)
}
