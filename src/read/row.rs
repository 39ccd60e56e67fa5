//! A run that may be a row of a grid, with what stands around it.

use super::cursor::{Place, gap};
use super::rolled;
use super::run::{Form, MISALIGNED, Run};
use super::slots::{DOT, MANY, RULING, Slots, Tally, ZERO, is_vacant};

/// Enough for a 25x25 board, or for nine cells among spare columns.
const KEPT: usize = 26;

#[derive(Clone, Copy)]
pub struct Row {
    kept: [u8; KEPT],
    pub width: u8,
    pub tally: Tally,
    pub form: Form,
    pub line: usize,
    pub gap: u8,
    /// Whether text stands before it on its line, and after it.
    pub labelled: bool,
    pub annotated: bool,
    /// The position after it.
    pub end: (usize, Place),
}

impl Row {
    pub const NONE: Self = Self {
        kept: [0; KEPT],
        width: 0,
        tally: Tally::NONE,
        form: Form::NONE,
        line: 0,
        gap: 0,
        labelled: false,
        annotated: false,
        end: (0, Place::NONE),
    };
    /// Takes the slots and form of `run`, unless that is a rule line or just a number in some text.
    #[inline(never)]
    pub fn fill(&mut self, run: &Run) -> bool {
        (self.width, self.tally) = (run.slots.len().min(255) as u8, run.slots.tally());
        (self.form, self.line) = (run.form, run.line);
        let (width, tally) = (self.width, &self.tally);
        let shares_line = self.labelled || self.annotated || self.gap == gap::SAME_LINE;
        let plausible = if tally.has_numbers() {
            width >= 8
                || (width >= 3 && run.form.enclosed && run.form.words > 1)
                || !(shares_line || run.form.enclosed)
        } else {
            // Only labels may stand beside blanks, and a title padded with commas is no row.
            let labels = tally.faults() <= usize::from(width.saturating_sub(9)).min(2);
            let blanks = match tally.blanks {
                0 => width >= 8,
                8 | 10 => tally.kinds & RULING == 0,
                blanks => blanks == 9,
            };
            labels && blanks && !tally.mixes_blanks()
        };
        for (index, &slot) in rolled(run.slots.kept()).enumerate() {
            match self.kept.get_mut(index) {
                Some(free) => *free = slot,
                None if is_vacant(slot) => {}
                None => self.kept[KEPT - 1] = MANY,
            }
        }
        plausible
    }

    pub fn slots(&self) -> &[u8] {
        self.kept.get(..self.width.into()).unwrap_or(&self.kept)
    }

    /// Whether it may as well be a rule line or an empty line: `---------` or `,,,,,,,,`.
    #[inline(never)]
    pub fn is_void(&self) -> bool {
        !self.tally.has_numbers() && self.tally.kinds & !RULING == 0 && !self.form.enclosed
    }

    /// Whether it may as well be an id.
    #[inline(never)]
    pub fn is_number(&self) -> bool {
        self.tally.kinds & !ZERO == 0 && self.tally.empty == 0 && self.tally.has_numbers()
    }

    /// Whether it may as well number the columns.
    #[inline(never)]
    pub fn is_ruler(&self) -> bool {
        self.tally.cells() == 9 && counts_up(self.slots())
    }

    /// How strongly it suggests a board, roughly in cells. What is also common in ordinary text
    /// counts for little, and for less where it stands among words.
    #[inline(never)]
    pub fn evidence(&self) -> usize {
        const THIRD: usize = EVIDENT.div_ceil(3);
        const FIFTH: usize = EVIDENT.div_ceil(5);
        const FAINT: usize = EVIDENT.div_ceil(9);
        let (width, tally, form) = (usize::from(self.width), &self.tally, self.form);
        let in_text = self.labelled || self.annotated;
        let clean = !tally.mixes_blanks() && tally.text <= u8::from(tally.many == 0);
        let (dotted, flawless) = (tally.kinds == DOT, tally.faults() == 0);
        match width {
            _ if self.is_void() || (in_text && !clean) => 0,
            _ if form.offsets == MISALIGNED => EVIDENT.div_ceil(6),
            // As many lone digits as a puzzle needs.
            _ if tally.digits.min(form.words) >= 17 && !form.enclosed => EVIDENT,
            9 if !in_text && dotted && tally.digits > 0 && tally.blanks > 2 => EVIDENT,
            ..=11 if clean && form.words >= 9 => THIRD,

            8..=10 if in_text && flawless && tally.blanks > 2 && !self.is_number() => THIRD,
            9 if in_text && flawless && self.is_number() => FIFTH,
            _ if in_text && flawless && (width >= 36 || (form.enclosed && form.words > 2)) => width,
            _ if in_text => 0,

            9 if tally.text <= 1 => THIRD,
            _ if !clean || (form.words == 1 && !flawless && !dotted) => 0,
            6..27 if form.words == 1 && self.is_number() => FAINT,
            _ if width >= 6 || form.enclosed => width,
            1 => 2,
            // Perhaps the digits of a row whose blanks are spaces.
            _ if tally.digits == self.width => FAINT,
            _ => 0,
        }
    }
}

/// Half a board's cells, or three whole rows.
pub const EVIDENT: usize = 41;

/// Whether the numbers among `slots` are 0 to 8 or 1 to 9.
#[inline(never)]
pub fn counts_up(slots: &[u8]) -> bool {
    let mut numbers = Slots::new();
    rolled(slots).filter(|slot| slot.is_ascii_digit()).for_each(|&slot| numbers.push(slot));
    numbers.kept() == b"012345678" || numbers.kept() == b"123456789"
}
