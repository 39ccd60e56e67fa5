//! A position among the symbols, cheap to copy, so that trying a reading costs nothing.

use super::slots::{is_cell, is_word_symbol};
use super::text::{END, Window};
use core::hint::black_box;

/// How much stands between a row and the row before it. Only the order of gaps matters: a grid
/// ends at a gap that is wider than those inside it.
pub mod gap {
    pub const SAME_LINE: u8 = 0;
    pub const LINE: u8 = 1;
    pub const RULE: u8 = 2;
    pub const EMPTY_LINE: u8 = 8;
    pub const BRACKET: u8 = 16;
    /// No grid spans this: text, a board, or very much of the above.
    pub const FAR: u8 = u8::MAX;
}

/// What the line has held so far, as bits.
pub mod seen {
    /// Anything but spaces.
    pub const MARKS: u8 = 1;
    /// Text, since the last row.
    pub const LABEL: u8 = 2;
    /// A row or a board.
    pub const CELLS: u8 = 4;
    pub const OPEN_QUOTE: u8 = 8;
    /// The start of something too long for one step, whose rest is to be skipped.
    pub const LONG_COMMENT: u8 = 16;
    pub const LONG_WORD: u8 = 32;
    pub const LONG_RUN: u8 = 64;
    pub const LONG: u8 = LONG_COMMENT | LONG_WORD | LONG_RUN;
}

/// All that is known of the text behind a position.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Place {
    lines_before: usize,
    pub previous: u8,
    pub gap: u8,
    pub seen: u8,
}

impl Place {
    pub const NONE: Self = Self { lines_before: 0, previous: 0, gap: 0, seen: 0 };
    pub const START: Self = Self { previous: b'\n', gap: gap::FAR, ..Self::NONE };

    pub fn line(&self) -> usize {
        self.lines_before.wrapping_add(1)
    }

    pub fn has(&self, bits: u8) -> bool {
        self.seen & bits != 0
    }

    pub fn widen_gap(&mut self, by: u8) {
        self.gap = self.gap.saturating_add(by);
    }

    #[inline(always)]
    pub fn pass(&mut self, symbol: u8) {
        if symbol == b'\n' {
            (self.lines_before, self.seen) = (self.line(), 0);
        } else if symbol == b'"' && self.previous != b'\\' {
            self.seen ^= seen::OPEN_QUOTE;
        }
        self.previous = symbol;
    }

    /// Notes a board on one line. What follows it on that line is about it, like a label.
    pub fn pass_board(&mut self, last: u8) {
        (self.previous, self.gap) = (last, gap::FAR);
        self.seen |= seen::MARKS | seen::LABEL | seen::CELLS;
    }
}

#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub window: &'a Window<'a>,
    pub at: usize,
    pub place: Place,
    symbol: u8,
    size: u8,
}

impl<'a> Cursor<'a> {
    #[inline(never)]
    pub fn new(window: &'a Window<'a>, at: usize, place: Place) -> Self {
        let (symbol, size) = window.symbol(at);
        Self { window, at, place, symbol, size }
    }

    #[inline(always)]
    pub fn peek(&self) -> u8 {
        if self.symbol == END {
            self.window.note_end();
        }
        self.symbol
    }

    #[inline(never)]
    pub fn peek_second(&self) -> u8 {
        let (second, _) = self.window.symbol(self.at + usize::from(self.size));
        if second == END {
            self.window.note_end();
        }
        second
    }

    /// Does nothing at the end.
    #[inline(never)]
    pub fn step(&mut self) {
        if self.size != 0 {
            self.place.pass(self.symbol);
            self.at += usize::from(self.size);
            (self.symbol, self.size) = self.window.symbol(self.at);
        }
    }

    /// Steps if this symbol is next.
    #[inline(never)]
    pub fn skip(&mut self, symbol: u8) -> bool {
        let found = self.peek() == symbol;
        if found {
            self.step();
        }
        found
    }

    #[inline(never)]
    pub fn at_line_end(&self) -> bool {
        matches!(self.peek(), b'\n' | END)
    }

    #[inline(never)]
    pub fn skip_to_line_end(&mut self) {
        while !self.at_line_end() {
            self.step();
        }
    }

    /// Looks for a `wanted` place within so many symbols, and before any comment or line end.
    #[inline(never)]
    pub fn seek(&mut self, mut symbols: usize, wanted: fn(&Self) -> bool) -> bool {
        while symbols > 0 && !self.at_line_end() && !self.at_comment() {
            if wanted(self) {
                return true;
            }
            self.step();
            symbols -= 1;
        }
        false
    }

    /// Whether a word starts or goes on here. The `+` is HoDoKu's, before a placed digit.
    #[inline(never)]
    pub fn in_word(&self) -> bool {
        match self.peek() {
            b'+' => self.peek_second().is_ascii_digit(),
            symbol => is_word_symbol(symbol),
        }
    }

    #[inline(never)]
    pub fn at_comment(&self) -> bool {
        matches!(self.peek(), b'#' | b'/') && self.opens_comment()
    }

    /// A mistake here would hide boards, so `#` and `//` start no comment in a string, an address,
    /// `#N/A` or `Puzzle #12`.
    fn opens_comment(&self) -> bool {
        let (mut after, place, slashes) = (*self, &self.place, self.symbol == b'/');
        after.step();
        if place.has(seen::OPEN_QUOTE) || (slashes && (place.previous == b':' || !after.skip(b'/')))
        {
            return false;
        }
        let (cells, spaced) = (place.has(seen::CELLS), after.peek() == b' ');
        if !cells {
            after.skip(b' ');
        }
        !place.has(seen::MARKS)
            || (slashes || !after.skip_short_number())
                && match place.previous {
                    b' ' => true,
                    b'\t' | b',' | b';' | b'|' => spaced || slashes,
                    previous => cells && (spaced || is_cell(previous) || previous == b']'),
                }
    }

    /// Whether digits stand here that are too few for a row, and are not the start of one.
    fn skip_short_number(&mut self) -> bool {
        let mut digits = 0;
        while digits < black_box(9) && self.peek().is_ascii_digit() {
            digits += 1;
            self.step();
        }
        (1..9).contains(&digits) && !(self.in_word() && is_word_symbol(self.peek_second()))
    }
}
