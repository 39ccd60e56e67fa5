//! Walks the text from one run of cells to the next. All that it passes in silence is comments,
//! punctuation, and runs that weigh nothing.

mod comment;
mod describe;
mod frame;
mod markup;
mod run;
mod split;
mod word;

pub use describe::Piece;
pub use run::Run;

use super::row::{Form, Place, Row, gap};
use super::slot::{Slots, TEXT, in_word, kind, kind_of};
use super::text::{BINARY, Cursor, DRAWING, END, Window};
use super::weight::Setting;
use comment::Before;
use core::mem::take;
use run::{Stop, is_closing, is_quote};

/// A step looks no further for the start of a run, which leaves most of the window for the run.
const STRIDE: usize = 512;

/// What a line has held so far, as the bits of `Place::seen`.
mod seen {
    /// Anything but spaces.
    pub const MARKS: u8 = 1;
    /// Words or numbers that are no row, since the last row or board.
    pub const LABEL: u8 = 1 << 1;
    pub const PROSE: u8 = 1 << 2;
    pub const ROW: u8 = 1 << 3;
    pub const BOARD: u8 = 1 << 4;
    /// A tag, a LaTeX command or a rule at its start. Its words are then no title.
    pub const MARKUP: u8 = 1 << 5;
    /// The start of a comment or a run that was too long for one step.
    pub const COMMENT: u8 = 1 << 6;
    pub const CUT: u8 = 1 << 7;
}

/// What a line has held if it began with a board.
pub const AFTER_BOARD: u8 = seen::MARKS | seen::BOARD;

pub struct Scanner<'a> {
    cursor: Cursor<'a>,
    /// The gap since the last row.
    pub gap: u8,
    quote: u8,
    seen: u8,
    pub side: usize,
    /// The last run, its slots, and its description whether or not it is a row.
    run: &'a mut Run,
    pub slots: &'a mut Slots,
    pub row: Row,
}

impl<'a> Scanner<'a> {
    pub fn new(
        window: &'a Window<'a>,
        place: Place,
        run: &'a mut Run,
        slots: &'a mut Slots,
    ) -> Self {
        let Place { at, line, previous, gap, quote, seen } = place;
        let cursor = Cursor { window, at, line, previous };
        Self { cursor, gap, quote, seen, side: 0, run, slots, row: Row::NONE }
    }

    pub fn place(&self) -> Place {
        let Cursor { at, line, previous, .. } = self.cursor;
        Place { at, line, previous, gap: self.gap, quote: self.quote, seen: self.seen }
    }

    pub fn go_to(&mut self, Place { at, line, previous, gap, quote, seen }: Place) {
        self.cursor = Cursor { at, line, previous, ..self.cursor };
        (self.gap, self.quote, self.seen) = (gap, quote, seen);
    }

    /// The same, for another attempt.
    pub fn rewind(&mut self, place: Place) {
        self.cursor.window.forget_overrun();
        self.go_to(place);
    }

    /// Whether the last piece may have been cut short by the window.
    pub fn overrun(&self) -> bool {
        self.cursor.window.overrun()
    }

    /// Whether the last run was all of the text.
    pub fn is_whole_text(&self) -> bool {
        self.cursor.line == 1 && !self.has(seen::LABEL) && { self.cursor }.skip_space_and_lines()
            == END
    }

    pub fn widen_gap(&mut self, by: u8) {
        self.gap = self.gap.saturating_add(by);
    }

    fn has(&self, bits: u8) -> bool {
        self.seen & bits != 0
    }

    pub fn next(&mut self) -> Piece {
        let (start, mut indent) = (self.cursor.at, 0);
        while self.cursor.at - start < STRIDE {
            match self.cursor.peek() {
                END if self.cursor.at == start => return Piece::End,
                END => break,
                b'\n' => return self.end_line(),
                _ if self.has(seen::COMMENT) => self.cursor.skip_while(|_| true),
                b' ' => (_, indent) = (self.cursor.step(), indent + 1),
                symbol => match self.piece(symbol, take(&mut indent)) {
                    Some(Piece::Scrap) if self.row.weight == 0 => {}
                    Some(piece) => return piece,
                    None => {}
                },
            }
        }
        Piece::Nothing
    }

    fn end_line(&mut self) -> Piece {
        self.widen_gap(match self.seen {
            0 => gap::EMPTY_LINE,
            _ if self.has(seen::ROW) => gap::LINE,
            _ if self.has(seen::LABEL) && !self.has(seen::MARKUP) => gap::FAR,
            _ => gap::RULE,
        });
        self.cursor.step();
        (self.seen, self.quote) = (0, 0);
        Piece::Nothing
    }

    /// Takes what starts with `symbol`.
    fn piece(&mut self, symbol: u8, indent: usize) -> Option<Piece> {
        let (start, line_start) = (self.cursor, self.seen == 0);
        if matches!(symbol, b'#' | b'/') && comment::starts(start, self.before_comment()) {
            self.seen |= seen::COMMENT;
            return None;
        }
        if line_start && matches!(symbol, b'<' | b'\\' | b'+' | DRAWING) {
            self.seen |= seen::MARKUP;
        }
        self.seen |= if symbol == b'\t' { 0 } else { seen::MARKS };
        let run = self.run.restart(self.side, self.quote);
        let marked_up = match symbol {
            b'<' => markup::elements(start, run),
            b'-' if line_start => markup::bullets(start, run),
            _ if is_quote(symbol) && self.quote == 0 => markup::string(start, run),
            _ => None,
        };
        if let Some(end) = marked_up {
            self.cursor = end;
            return self.classify(start, Stop::End, symbol != b'<');
        }
        let run = run.restart(self.side, self.quote);
        let after_text = in_word(start.previous) || (is_quote(start.previous) && self.quote == 0);
        if after_text && matches!(symbol, b',' | b';' | b'\t' | b'|') {
            run.symbols.push(TEXT);
        }
        run.indent = indent;
        let stop = if symbol == b':' { Stop::End } else { run.gather(&mut self.cursor, false) };
        if self.cursor.at == start.at {
            self.punctuation()
        } else if run.symbols.is_empty() {
            self.seen |= seen::LABEL | seen::PROSE | if stop == Stop::Cut { seen::CUT } else { 0 };
            None
        } else {
            self.classify(start, stop, self.quote != 0)
        }
    }

    fn before_comment(&self) -> Before {
        match self.seen {
            0 => Before::Nothing,
            _ if self.quote == b'"' => Before::String,
            _ if self.has(seen::ROW | seen::BOARD) && !self.has(seen::LABEL) => Before::Cells,
            _ => Before::Text,
        }
    }

    fn punctuation(&mut self) -> Option<Piece> {
        let after_word = in_word(self.cursor.previous);
        match self.cursor.step() {
            BINARY => {
                self.cursor.skip_while(|symbol| symbol == BINARY);
                self.gap = gap::FAR;
                return Some(Piece::Binary);
            }
            b'[' | b'{' | b'(' => return self.list(),
            symbol if is_closing(symbol) => self.widen_gap(gap::BRACKET),
            symbol if symbol == self.quote => self.quote = 0,
            b'\'' if after_word => {}
            quote if is_quote(quote) && self.quote == 0 => self.quote = quote,
            // An escape, such as the line end between the rows in a string.
            b'\\' if !self.has(seen::MARKUP) && b"nrt\"".contains(&self.cursor.peek()) => {
                (_, self.cursor.previous) = (self.cursor.step(), b' ');
            }
            b'<' => {
                self.cursor.skip_while(|symbol| symbol == b'/' || symbol.is_ascii_alphabetic());
                self.widen_gap(gap::RULE);
            }
            _ => {}
        }
        None
    }

    /// After an opening bracket. If only cells follow up to the closing one, they are one run,
    /// however many lines they take.
    fn list(&mut self) -> Option<Piece> {
        self.widen_gap(gap::BRACKET);
        let (mut start, run) = (self.cursor, self.run.restart(self.side, self.quote));
        start.skip_space_and_lines();
        let mut end = start;
        run.gather(&mut end, true);
        if !is_closing(end.peek()) || run.symbols.is_empty() || run.symbols.is_full() {
            return self.overrun().then_some(Piece::Nothing);
        }
        self.cursor = end;
        self.classify(start, Stop::End, true)
    }

    /// Takes the run from `start` to here.
    fn classify(&mut self, start: Cursor, stop: Stop, enclosed: bool) -> Option<Piece> {
        let (setting, was) = (self.setting(start, stop), self.seen);
        let row = &mut self.row;
        (row.line, row.gap, row.enclosed) = (start.line, self.gap, enclosed);
        row.labelled = was & seen::LABEL != 0 && !enclosed && !self.run.elements;
        let mut piece = self.describe(setting);
        let (form, tally, width) = (self.row.form, self.row.tally, self.row.width);
        self.seen = was & !seen::CUT | if stop == Stop::Cut { seen::CUT } else { 0 };
        // The rest of a run that was cut is no board. A long word after it is no part of it.
        let is_rest = was & seen::CUT != 0
            && (in_word(start.previous) || form != Form::Word || width < word::LONG);
        // Nor is HoDoKu's list of candidates after a board, each of three digits.
        if is_rest || (self.has(seen::BOARD) && form == Form::Groups && tally.only(kind::DIGIT)) {
            (piece, self.row.weight) = (Piece::Scrap, 0);
        } else if stop == Stop::Cut {
            piece = Piece::Endless;
        }
        if piece == Piece::Row {
            (self.gap, self.seen) = (gap::SAME_LINE, self.seen | seen::ROW);
            self.row.end = self.place();
        } else if piece != Piece::Scrap && !tally.only(kind::DRAWN) {
            (self.gap, self.seen) = (gap::FAR, self.seen & !seen::LABEL | seen::BOARD);
        } else if self.run.spelled || tally.has(kind::NUMERIC) {
            let is_prose = self.run.spelled || setting != Setting::Alone || width > 3;
            self.seen |= seen::LABEL | if is_prose { seen::PROSE } else { 0 };
        }
        Some(piece)
    }

    fn setting(&self, start: Cursor, stop: Stop) -> Setting {
        let (run, mut after) = (&self.run, self.cursor);
        let next = after.skip_spaces();
        let text_before = self.has(seen::PROSE | seen::BOARD) && start.previous != b'>';
        let text_after = kind_of(next) & kind::LETTER != 0 || (stop == Stop::Text && next != b'#');
        let mut is_one_of_several_groups = || {
            after.skip_while(|symbol| b",;/|".contains(&symbol));
            (word::LONG..32).contains(&run.symbols.len())
                && run.symbols.iter().all(|_| in_word(after.step()))
        };
        if !(text_before || text_after) || is_one_of_several_groups() {
            Setting::Alone
        } else if (run.commas || is_closing(next) || is_quote(self.cursor.previous))
            && !in_word(start.previous)
        {
            Setting::Data
        } else {
            Setting::Prose
        }
    }
}
