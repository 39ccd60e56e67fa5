//! A slot is one byte for whatever stands where a cell could: the symbol itself if it is just one,
//! and else a code from here.

use super::text::FOREIGN;
use crate::board::{List, MAX_SIDE};

/// An empty field, or a space in a frame or a string.
pub const EMPTY: u8 = 1;
/// `null` and its like.
pub const NULL: u8 = 2;
const MINUS_1: u8 = 3;
/// Several digits that are no number up to `MAX_SIDE`.
pub const MANY: u8 = 4;
pub const TEXT: u8 = 5;
/// Added to a number from 10 to `MAX_SIDE`.
const NUMBER: u8 = 0x80;

/// Room for the largest board, and for more to show that there is more.
pub type Slots = List<u8, 1024>;
/// The symbols of a run, with room for the largest board as a list.
pub type Symbols = List<u8, 3072>;

/// Kinds of slot, as bits. Each blank is a kind of its own.
pub mod kind {
    pub const ZERO: u32 = 1;
    pub const DOT: u32 = 1 << 1;
    pub const EMPTY: u32 = 1 << 2;
    pub const X: u32 = 0b11 << 3;
    /// The blanks that also draw lines.
    pub const RULING: u32 = 0b1111 << 5;
    pub const BLANK: u32 = DIGIT - 1;
    /// From 1 to 9.
    pub const DIGIT: u32 = 1 << 12;
    pub const NUMBER: u32 = 1 << 13;
    pub const MANY: u32 = 1 << 14;
    pub const UPPER: u32 = 1 << 15;
    pub const LOWER: u32 = 1 << 16;
    pub const STRAY: u32 = 1 << 17;
    pub const LETTER: u32 = UPPER | LOWER;
    pub const NUMERIC: u32 = ZERO | DIGIT | NUMBER | MANY;
    /// All that a rule line is made of.
    pub const DRAWN: u32 = RULING | EMPTY | STRAY;
}

/// In the order of their bits.
const BLANKS: &[u8] = &[b'0', b'.', EMPTY, b'x', b'X', b'-', b'_', b'*', b'~', b'?', NULL, MINUS_1];

#[rustfmt::skip]
pub const BLANK_WORDS: [&str; 13] = [
    "nil", "nan", "null", "none", "cdot", "empty", "blank", "false", "undef", "nothing", "nullptr",
    "missing", "undefined",
];

/// Each slot's kind and value, and what it adds to a count of digits with one of blanks above it.
static MEANINGS: [(u32, u8, u32); 256] = {
    let (mut meanings, mut slot, mut bit) = ([(0, 0, 0); 256], 0u8, 0);
    while slot < u8::MAX {
        meanings[slot as usize] = match slot {
            b'0'..=b'9' => (kind::DIGIT, slot - b'0', 1),
            b'A'..=b'Z' => (kind::UPPER, slot - b'A' + 10, 0),
            b'a'..=b'z' => (kind::LOWER, slot - b'a' + 10, 0),
            NUMBER.. if slot - NUMBER <= MAX_SIDE as u8 => (kind::NUMBER, slot - NUMBER, 0),
            MANY => (kind::MANY, 99, 0),
            TEXT | FOREIGN | b'+' => (kind::STRAY, 99, 0),
            _ => (0, 99, 0),
        };
        slot += 1;
    }
    while bit < BLANKS.len() {
        meanings[BLANKS[bit] as usize] = (1 << bit, meanings[BLANKS[bit] as usize].1, 1 << 16);
        bit += 1;
    }
    meanings
};

pub fn kind_of(slot: u8) -> u32 {
    MEANINGS[usize::from(slot)].0
}

/// That of a digit or a number, or of a letter if `A` is 10. Anything else is beyond any side.
pub fn value(slot: u8) -> usize {
    MEANINGS[usize::from(slot)].1.into()
}

pub fn in_word(symbol: u8) -> bool {
    kind_of(symbol) != 0
}

pub fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    text.split(|&symbol| !in_word(symbol)).filter(|word| !word.is_empty())
}

/// That of the words, if they all have the same.
pub fn group_length(text: &[u8]) -> Option<usize> {
    let mut lengths = words(text).map(<[u8]>::len);
    lengths.next().filter(|&first| lengths.all(|length| length == first))
}

/// Whether it is a blank, or in some alphabet a digit, on a board of this side.
pub fn is_cell(slot: u8, side: usize) -> bool {
    let most = if slot.is_ascii_alphabetic() { side + 9 } else { side };
    kind_of(slot) & (kind::BLANK | kind::DIGIT) != 0 || (side > 9 && value(slot) <= most)
}

/// Whether none is a digit or a letter that is too high for this side.
pub fn fits(slots: &[u8], side: usize) -> bool {
    slots.iter().all(|&slot| !(side + 1..99).contains(&value(slot)) || kind_of(slot) & kind::X != 0)
}

/// Whether a digit comes twice, as it does in most ids and dates.
pub fn repeats(slots: &[u8]) -> bool {
    let mut digits = slots.iter().filter(|&&slot| kind_of(slot) == kind::DIGIT);
    digits
        .try_fold(0u16, |set, &it| Some(set ^ 1 << (it % 16)).filter(|&more| more > set))
        .is_none()
}

const FIRST_LABELS: &[u8] = b"01Aa";

/// Whether they number rows or columns: from 0, 1 or `A`, one by one.
pub fn count_up(mut slots: impl Iterator<Item = u8>) -> bool {
    let first = slots.next().filter(|first| FIRST_LABELS.contains(first)).map(value);
    first.is_some_and(|first| slots.zip(1..=MAX_SIDE).all(|(slot, by)| value(slot) == first + by))
}

/// Whether it may stand in the corner of a header, and is not the first of its numbers.
pub fn is_corner(slot: u8) -> bool {
    !FIRST_LABELS.contains(&slot) && kind_of(slot) & kind::NUMERIC == 0
}

pub fn is_year(word: &[u8]) -> bool {
    matches!(word, [b'1', b'9', _, _] | [b'2', b'0', _, _]) && word.iter().all(u8::is_ascii_digit)
}

pub fn is_blank_word(word: &[u8]) -> bool {
    word == b"NA" || BLANK_WORDS.iter().any(|blank| word.eq_ignore_ascii_case(blank.as_bytes()))
}

/// The slot for a word that stands by itself.
pub fn of_word(word: &[u8]) -> u8 {
    match *word {
        [] => EMPTY,
        [only] | [only @ b'0'..=b'9', b'.'] | [b'0' | b'+', only @ b'0'..=b'9'] => only,
        [b'-', b'1'] | [b'-', b'1', b'.'] => MINUS_1,
        [tens @ b'1'..=b'3', ones @ b'0'..=b'9', ref rest @ ..] if matches!(rest, [] | [b'.']) => {
            let number = 10 * (tens - b'0') + ones - b'0';
            if usize::from(number) <= MAX_SIDE { NUMBER + number } else { MANY }
        }
        [sign, again] if sign == again && kind_of(sign) & kind::BLANK != 0 => sign,
        _ if word.iter().all(u8::is_ascii_digit) => MANY,
        _ => TEXT,
    }
}

/// What some slots hold.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub kinds: u32,
    /// From 1 to 9.
    pub digits: u16,
    pub blanks: u16,
}

impl Tally {
    pub fn of(slots: &[u8]) -> Self {
        let (kinds, counts) = slots.iter().fold((0, 0), |(kinds, counts), &slot| {
            (kinds | kind_of(slot), counts + MEANINGS[usize::from(slot)].2)
        });
        Self { kinds, digits: counts as u16, blanks: (counts >> 16) as u16 }
    }

    pub fn has(&self, kinds: u32) -> bool {
        self.kinds & kinds != 0
    }

    pub fn only(&self, kinds: u32) -> bool {
        !self.has(!kinds)
    }

    pub fn mixes_blanks(&self) -> bool {
        self.has(kind::BLANK & self.kinds.wrapping_sub(1))
    }

    pub fn cells(&self) -> usize {
        usize::from(self.digits + self.blanks)
    }
}

pub fn count(slots: &[u8], code: u8) -> usize {
    slots.iter().filter(|&&slot| slot == code).count()
}

/// Whether it has too few cells for a row.
pub fn is_short(text: &[u8], side: usize) -> bool {
    Tally::of(text).cells() < side.max(6)
}
