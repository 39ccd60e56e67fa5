//! A place in the text, and ways to move on from it.

use super::text::Window;

/// How much stands between a row and the one before it. The parts add up, and only the order of
/// the sums matters: a board ends at a gap that is wider than those inside it.
pub mod gap {
    pub const SAME_LINE: u8 = 0;
    pub const LINE: u8 = 1;
    pub const RULE: u8 = 2;
    pub const EMPTY_LINE: u8 = 8;
    pub const BRACKET: u8 = 16;
    /// No board spans this: a title, a board on one line, or very much of the above.
    pub const FAR: u8 = u8::MAX;
}

/// What a line has held so far, as bits.
pub mod seen {
    /// Anything but spaces.
    pub const MARKS: u8 = 1;
    /// Words or numbers that are no row, since the last board.
    pub const LABEL: u8 = 1 << 1;
    pub const ROW: u8 = 1 << 2;
    pub const BOARD: u8 = 1 << 3;
    /// A part of a frame, or a tag or a LaTeX command at its start. Its words are then no title.
    pub const MARKUP: u8 = 1 << 4;
    pub const COMMENT: u8 = 1 << 5;
    /// The start of a run that was too long for one step.
    pub const CUT: u8 = 1 << 6;
}

/// A place in the text, with all that is known of what lies before it.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Place {
    /// In bytes, from the start of the window.
    pub at: usize,
    pub line: usize,
    pub previous: u8,
    /// The scanner's notes: the gap since the last row, the open quote, and what the line has held.
    pub gap: u8,
    pub quote: u8,
    pub seen: u8,
}

/// It is cheap to copy, so looking ahead needs no undoing.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub window: &'a Window<'a>,
    pub place: Place,
}

impl Cursor<'_> {
    #[inline(always)]
    pub fn peek(&self) -> u8 {
        self.window.symbol(self.place.at).0
    }

    /// Passes one symbol, and gives it.
    #[inline(always)]
    pub fn step(&mut self) -> u8 {
        let ((symbol, size), place) = (self.window.symbol(self.place.at), &mut self.place);
        if size > 0 {
            (place.at, place.previous) = (place.at + size, symbol);
            place.line = place.line.wrapping_add(usize::from(symbol == b'\n'));
        }
        symbol
    }

    pub fn peek_second(mut self) -> u8 {
        self.step();
        self.peek()
    }

    /// Passes `symbols` if they come next.
    pub fn skip(&mut self, symbols: &[u8]) -> bool {
        let mut ahead = *self;
        symbols.iter().all(|&symbol| ahead.step() == symbol).then(|| *self = ahead).is_some()
    }

    /// Passes the symbols that `take` accepts, within one line, and gives the next.
    #[inline(always)]
    pub fn skip_while(&mut self, mut take: impl FnMut(u8) -> bool) -> u8 {
        loop {
            let (symbol, size) = self.window.symbol(self.place.at);
            if size == 0 || symbol == b'\n' || !take(symbol) {
                return symbol;
            }
            (self.place.at, self.place.previous) = (self.place.at + size, symbol);
        }
    }

    pub fn skip_spaces(&mut self) -> u8 {
        self.skip_while(|symbol| matches!(symbol, b' ' | b'\t'))
    }

    pub fn skip_spaces_and_lines(&mut self) -> u8 {
        while self.skip_spaces() == b'\n' {
            self.step();
        }
        self.peek()
    }
}
