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

    /// How strongly it suggests a board. A whole board's worth is `EVIDENT`.
    #[inline(never)]
    pub fn evidence(&self) -> usize {
        let (width, tally) = (usize::from(self.width), &self.tally);
        let wordy = self.labelled || self.annotated;
        let doubtful = tally.mixes_blanks() || tally.text > 1 || (tally.text > 0 && tally.many > 0);
        let dotted = width == 9 && tally.kinds == DOT && tally.digits > 0 && tally.blanks > 2;
        if self.is_void() {
            0
        } else if width == 9 && tally.text <= 1 && (wordy || self.is_ruler()) && self.is_number() {
            9
        } else if self.form.offsets == MISALIGNED {
            7
        } else if !wordy && !doubtful && (dotted || tally.digits >= 17) {
            EVIDENT
        } else if (width == 9 && tally.text <= 1)
            || (!doubtful && self.form.words >= 9 && width <= 11)
        {
            14
        } else if doubtful
            || (tally.strays > 0 && self.form.words == 1 && tally.kinds & DOT == 0)
            || (wordy && width < 20 && !self.form.enclosed)
        {
            0
        } else if width >= 6 || self.form.enclosed {
            width
        } else if width == 1 {
            2
        } else {
            // Perhaps the digits of a row whose blanks are spaces.
            5 * usize::from(tally.digits == self.width)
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
