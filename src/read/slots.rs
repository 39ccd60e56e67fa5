//! A slot is a place where a cell should be, and what stands there: a digit, a blank, one of the
//! marks below, or any other symbol, which is a stray.

use super::rolled;

/// An empty field or string, or a space in a frame.
pub const EMPTY: u8 = b' ';
/// The nothing outside a table's frame.
pub const MARGIN: u8 = b'|';
/// The blank `-1`.
pub const MINUS_ONE: u8 = 1;
/// The blanks `None`, `null` and `NaN`.
pub const NULL: u8 = 2;
/// Several digits: candidates, or a number above 9.
pub const MANY: u8 = 3;
/// Any other word.
pub const TEXT: u8 = 4;

/// A set of kinds of blank, one bit each.
pub type Kinds = u16;

const BLANKS: [u8; 10] = [b'.', b'0', b'_', b'*', b'-', b'x', b'X', b'?', MINUS_ONE, NULL];

/// Each symbol's class: its place among `BLANKS`, or one of these.
const DIGIT: u8 = BLANKS.len() as u8;
const STRAY: u8 = DIGIT + 1;
const OTHER: u8 = DIGIT + 2;

const CLASSES: [u8; 128] = {
    let (mut classes, mut index) = ([OTHER; 128], 0);
    while index < classes.len() {
        classes[index] = match index as u8 {
            b'1'..=b'9' => DIGIT,
            b'a'..=b'z' | b'A'..=b'Z' | b'@' | b'$' | b'%' | b'^' | b'~' => STRAY,
            _ => OTHER,
        };
        index += 1;
    }
    index = 0;
    while index < BLANKS.len() {
        classes[BLANKS[index] as usize] = index as u8;
        index += 1;
    }
    classes
};

const fn class(slot: u8) -> u8 {
    CLASSES[slot as usize % CLASSES.len()]
}

pub const ZERO: Kinds = kind(b'0');
pub const DOT: Kinds = kind(b'.');
/// The blanks that also draw rule lines.
pub const RULING: Kinds = kind(b'-') | kind(b'_') | kind(b'*');

/// The set of just this blank.
const fn kind(blank: u8) -> Kinds {
    1 << (class(blank) % 16)
}

pub const fn is_digit(slot: u8) -> bool {
    matches!(slot, b'1'..=b'9')
}

/// A digit, or a blank that is written out.
pub const fn is_cell(slot: u8) -> bool {
    class(slot) <= DIGIT
}

pub const fn is_word_symbol(symbol: u8) -> bool {
    class(symbol) <= STRAY
}

pub fn is_vacant(slot: u8) -> bool {
    matches!(slot, EMPTY | MARGIN)
}

/// Counts any number of slots, and keeps enough of them for a board with labels.
#[derive(Clone, Copy)]
pub struct Slots {
    kept: [u8; 96],
    len: usize,
}

impl Slots {
    #[inline(never)]
    pub fn new() -> Self {
        Self { kept: [0; 96], len: 0 }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn kept(&self) -> &[u8] {
        self.kept.get(..self.len).unwrap_or(&self.kept)
    }

    #[inline(never)]
    pub fn push(&mut self, slot: u8) {
        if let Some(free) = self.kept.get_mut(self.len) {
            *free = slot;
        }
        self.len += 1;
    }

    #[inline(never)]
    pub fn extend(&mut self, slots: &[u8]) {
        rolled(slots).for_each(|&slot| self.push(slot));
    }

    /// Puts `new`, which may be nothing, in place of each `old` that is kept.
    #[inline(never)]
    pub fn replace(&mut self, old: u8, new: Option<u8>) {
        let (len, kept) = (self.len, self.kept().len());
        self.len = 0;
        for index in 0..kept {
            let slot = self.kept[index];
            if let Some(slot) = if slot == old { new } else { Some(slot) } {
                self.push(slot);
            }
        }
        self.len += len - kept;
    }

    #[inline(never)]
    pub fn tally(&self) -> Tally {
        Tally::of(self.kept())
    }
}

/// How many slots there are of each sort.
#[derive(Clone, Copy)]
pub struct Tally {
    /// Of the blanks that are written out.
    pub kinds: Kinds,
    pub blanks: u8,
    pub digits: u8,
    pub highest: u8,
    pub empty: u8,
    pub margins: u8,
    pub many: u8,
    pub text: u8,
    pub strays: u8,
}

impl Tally {
    pub const NONE: Self = Self {
        kinds: 0,
        blanks: 0,
        digits: 0,
        highest: 0,
        empty: 0,
        margins: 0,
        many: 0,
        text: 0,
        strays: 0,
    };
    #[inline(never)]
    pub fn of(slots: &[u8]) -> Self {
        let mut tally = Self::NONE;
        for &slot in slots {
            if is_digit(slot) {
                tally.digits += 1;
                tally.highest = tally.highest.max(slot - b'0');
            } else if is_cell(slot) {
                tally.blanks += 1;
                tally.kinds |= kind(slot);
            } else {
                match slot {
                    EMPTY => tally.empty += 1,
                    MARGIN => tally.margins += 1,
                    MANY => tally.many += 1,
                    TEXT => tally.text += 1,
                    _ => tally.strays += 1,
                }
            }
        }
        tally
    }

    pub fn cells(&self) -> usize {
        usize::from(self.digits + self.blanks)
    }

    /// Slots that cannot be cells.
    pub fn faults(&self) -> usize {
        usize::from(self.many + self.text + self.strays)
    }

    pub fn has_numbers(&self) -> bool {
        self.digits + self.many > 0 || self.kinds & (ZERO | kind(MINUS_ONE)) != 0
    }

    /// Whether this could be a rule line.
    pub fn is_ruling(&self) -> bool {
        self.digits == 0 && self.kinds & RULING != 0
    }

    pub fn mixes_blanks(&self) -> bool {
        several(self.kinds)
    }
}

pub fn several(bits: u16) -> bool {
    bits & bits.wrapping_sub(1) != 0
}
