//! A slot is one byte for whatever stands where a cell could: the symbol itself if it is just one,
//! and else a code from here.

use super::text::FOREIGN;
use crate::board::{List, MAX_SIDE};

/// An empty field, or a space in a frame or a string.
pub const EMPTY: u8 = 1;
/// `null` and its like.
pub const NULL: u8 = 2;
pub const MINUS_ONE: u8 = 3;
/// Several digits that are no number up to `MAX_SIDE`.
pub const MANY: u8 = 4;
pub const TEXT: u8 = 5;
/// Added to a number from 10 to `MAX_SIDE`.
pub const NUMBER: u8 = 0x80;

/// Room for the largest board, and for more to show that there is more.
pub type Slots = List<u8, 1024>;

/// Kinds of slot, as bits. Each blank is a kind of its own.
pub mod kind {
    pub const ZERO: u16 = 1;
    pub const DOT: u16 = 1 << 1;
    pub const EMPTY: u16 = 1 << 2;
    pub const X: u16 = 1 << 4 | 1 << 5;
    /// `-`, `_` and `*`, which also draw lines.
    pub const RULING: u16 = 1 << 6 | 1 << 7 | 1 << 8;
    pub const BLANK: u16 = DIGIT - 1;
    /// From 1 to 9.
    pub const DIGIT: u16 = 1 << 11;
    pub const NUMBER: u16 = 1 << 12;
    pub const LETTER: u16 = 1 << 13;
    pub const MANY: u16 = 1 << 14;
    pub const STRAY: u16 = 1 << 15;
    pub const NUMERIC: u16 = ZERO | DIGIT | NUMBER | MANY;
    /// All that a rule line is made of.
    pub const DRAWN: u16 = RULING | EMPTY | STRAY;
}

/// In the order of their bits.
const BLANKS: [u8; 11] = [b'0', b'.', EMPTY, NULL, b'x', b'X', b'-', b'_', b'*', b'?', MINUS_ONE];

const KINDS: [u16; 256] = {
    let (mut kinds, mut slot, mut bit) = ([0; 256], 0u8, 0);
    while slot < u8::MAX {
        kinds[slot as usize] = match slot {
            b'1'..=b'9' => kind::DIGIT,
            b'A'..=b'Z' | b'a'..=b'z' => kind::LETTER,
            MANY => kind::MANY,
            TEXT | FOREIGN | b'+' => kind::STRAY,
            NUMBER.. if slot - NUMBER <= MAX_SIDE as u8 => kind::NUMBER,
            _ => 0,
        };
        slot += 1;
    }
    while bit < BLANKS.len() {
        kinds[BLANKS[bit] as usize] = 1 << bit;
        bit += 1;
    }
    kinds
};

/// 0 for a symbol that is no part of a word.
pub fn kind_of(slot: u8) -> u16 {
    KINDS[usize::from(slot)]
}

pub fn in_word(symbol: u8) -> bool {
    kind_of(symbol) != 0
}

/// The value of a digit or a number, and of a letter if `A` is `first_letter`.
pub fn value(slot: u8, first_letter: u8) -> Option<u8> {
    match slot {
        b'0'..=b'9' => Some(slot - b'0'),
        b'A'..=b'Z' | b'a'..=b'z' => Some((slot | 0x20) - b'a' + first_letter),
        _ => slot.checked_sub(NUMBER),
    }
}

/// Whether it is a blank, or in some alphabet a digit, on a board of this side.
pub fn is_cell(slot: u8, side: usize) -> bool {
    let large = || value(slot, 1).is_some_and(|value| usize::from(value) <= side);
    kind_of(slot) & (kind::BLANK | kind::DIGIT) != 0 || (side > 9 && large())
}

/// Whether they number rows or columns: from 0, 1 or `A`, one by one.
pub fn count_up(slots: impl Iterator<Item = u8>) -> bool {
    let mut values = slots.map(|slot| (value(slot, 1), value(slot, 10)));
    let Some((Some(first @ (0 | 1)), _)) = values.next() else { return false };
    let mut counted = (first + 1..=MAX_SIDE as u8).map(Some).zip(values);
    counted.all(|(next, (value, after_nine))| next == value || next == after_nine)
}

/// The slot for a word that stands by itself.
pub fn of_word(word: &[u8]) -> u8 {
    match *word {
        [] => EMPTY,
        [only] | [only @ b'0'..=b'9', b'.'] | [b'0' | b'+', only @ b'0'..=b'9'] => only,
        [b'-', b'1'] | [b'-', b'1', b'.'] => MINUS_ONE,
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
    pub kinds: u16,
    /// From 1 to 9.
    pub digits: u16,
    pub blanks: u16,
}

impl Tally {
    pub fn of(slots: &[u8]) -> Self {
        slots.iter().map(|&slot| kind_of(slot)).fold(Self::default(), |tally, kind| Self {
            kinds: tally.kinds | kind,
            digits: tally.digits + u16::from(kind == kind::DIGIT),
            blanks: tally.blanks + u16::from(kind & kind::BLANK != 0),
        })
    }

    pub fn has(&self, kinds: u16) -> bool {
        self.kinds & kinds != 0
    }

    pub fn only(&self, kinds: u16) -> bool {
        !self.has(!kinds)
    }

    pub fn mixes_blanks(&self) -> bool {
        (self.kinds & kind::BLANK).count_ones() > 1
    }

    pub fn cells(&self) -> usize {
        usize::from(self.digits + self.blanks)
    }
}
