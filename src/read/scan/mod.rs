//! Walks the text from one run of cells to the next. All that it passes in silence is comments,
//! punctuation, and runs that weigh nothing.

mod describe;
mod frame;
mod markup;
mod run;
mod split;
mod word;

pub use describe::Piece;
pub use run::Run;

use super::comment::{self, Comment};
use super::plain;
use super::row::{Form, Row, gap, seen};
use super::slot::{Slots, TEXT, Tally, in_word, kind, kind_of};
use super::text::{BINARY, Cursor, DRAWING, END, FOREIGN, Place};
use core::mem::take;
use run::{is_closing, is_quote};

/// A step looks no further for the start of a run, which leaves most of the window for the run.
const STRIDE: usize = 512;

pub struct Scanner<'a> {
    pub cursor: Cursor<'a>,
    /// The last run, its slots, and its description whether or not it is a row.
    pub run: &'a mut Run,
    pub slots: &'a mut Slots,
    pub row: &'a mut Row,
}

impl Scanner<'_> {
    /// Begins an attempt. An earlier overrun is forgotten, unless more text would mend it.
    pub fn restart(&mut self, place: Place, side: usize) {
        self.cursor.window.overrun.set(self.cursor.window.ran_short());
        (self.cursor.place, self.run.side, self.row.gap) = (place, side, gap::SAME_LINE);
    }

    /// Whether the last run was all of the text.
    pub fn is_whole_text(&self) -> bool {
        let mut ahead = self.cursor;
        ahead.place.line == 1 && !self.has(seen::LABEL) && ahead.skip_spaces_and_lines() == END
    }

    pub fn widen_gap(&mut self, by: u8) {
        self.cursor.place.gap = self.cursor.place.gap.saturating_add(by);
    }

    fn has(&self, bits: u8) -> bool {
        self.cursor.place.seen & bits != 0
    }

    fn note(&mut self, bits: u8) {
        self.cursor.place.seen |= bits;
    }

    pub fn next(&mut self) -> Piece {
        let (start, mut indent) = (self.cursor.place.at, 0);
        while self.cursor.place.at - start < STRIDE {
            match self.cursor.peek() {
                END if self.cursor.place.at == start => return Piece::End,
                END => break,
                b'\n' if self.end_line() => break,
                b'\n' => indent = 0,
                _ if self.has(seen::COMMENT) => _ = self.cursor.skip_while(|_| true),
                b' ' => (_, indent) = (self.cursor.step(), indent + 1),
                _ if plain::prose(&mut self.cursor, self.run.side).is_some() => indent = 0,
                symbol => {
                    if let Some(piece) = self.piece(symbol, take(&mut indent)) {
                        return piece;
                    }
                }
            }
        }
        Piece::Nothing
    }

    /// Says whether to stop there. Someone who is typing may be waiting for the end of a grid.
    fn end_line(&mut self) -> bool {
        let ends_row = self.has(seen::ROW) && self.row.gap != gap::SAME_LINE;
        let is_news = !ends_row && (self.has(!0) || self.cursor.place.gap != gap::FAR);
        self.widen_gap(match self.cursor.place.seen {
            0 => gap::EMPTY_LINE,
            _ if self.has(seen::ROW) => gap::LINE,
            _ if self.has(seen::LABEL) && !self.has(seen::MARKUP) => gap::FAR,
            _ => gap::RULE,
        });
        self.cursor.step();
        (self.cursor.place.seen, self.cursor.place.quote) = (0, 0);
        is_news
    }

    /// Takes what starts with `symbol`.
    fn piece(&mut self, symbol: u8, indent: usize) -> Option<Piece> {
        let (start, Place { at, previous, quote, seen, .. }) = (self.cursor, self.cursor.place);
        match symbol {
            b'#' | b'/' if comment::at(start, false) != Comment::None => self.note(seen::COMMENT),
            b'+' if b"-=".contains(&start.peek_second()) => self.note(seen::MARKUP),
            DRAWING => self.note(seen::MARKUP),
            b'<' | b'\\' if seen == 0 => self.note(seen::MARKUP),
            _ => self.note(if symbol == b'\t' { 0 } else { seen::MARKS }),
        }
        if matches!(symbol, b':' | b'+' | b'=' | DRAWING | BINARY) || self.has(seen::COMMENT) {
            return self.punctuation();
        }
        let (cursor, run) = (&mut self.cursor, self.run.restart());
        let plain = if seen == 0 { plain::row(cursor, run.side, self.slots) } else { None };
        if let Some((form, tally)) = plain {
            (self.row.form, self.row.alignment, self.row.tally) = (form, None, tally);
            return self.account(start, false, false);
        }
        let marked_up = match symbol {
            b'<' | b'[' => markup::elements(*cursor, run),
            b'-' if seen == 0 => markup::bullets(*cursor, run),
            _ if is_quote(symbol) && quote == 0 => markup::string(*cursor, run),
            _ => None,
        };
        if let Some(end) = marked_up {
            *cursor = end;
            return self.take_run(start, !self.run.elements);
        }
        run.restart().indent = indent;
        if b",;\t|".contains(&symbol) && (in_word(previous) || (is_quote(previous) && quote == 0)) {
            run.symbols.push(TEXT);
        }
        run.gather(cursor, false);
        if cursor.place.at == at { self.punctuation() } else { self.take_run(start, quote != 0) }
    }

    fn punctuation(&mut self) -> Option<Piece> {
        let Place { previous, quote, .. } = self.cursor.place;
        match self.cursor.step() {
            BINARY => {
                self.cursor.skip_while(|symbol| symbol == BINARY);
                self.widen_gap(gap::FAR);
                return Some(Piece::Binary);
            }
            b'[' | b'{' | b'(' => return self.list(),
            symbol if is_closing(symbol) => self.widen_gap(gap::BRACKET),
            symbol if symbol == quote => self.cursor.place.quote = 0,
            b'\'' if in_word(previous) => {}
            symbol if is_quote(symbol) && quote == 0 => self.cursor.place.quote = symbol,
            // An escape, such as the line end between the rows in a string.
            b'\\' if !self.has(seen::MARKUP) && b"nrt\"".contains(&self.cursor.peek()) => {
                (_, self.cursor.place.previous) = (self.cursor.step(), b' ');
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
        let (mut start, run) = (self.cursor, self.run.restart());
        start.skip_spaces_and_lines();
        let mut end = start;
        run.gather(&mut end, true);
        if !is_closing(end.peek()) || run.symbols.is_empty() || run.symbols.is_full() {
            return end.window.overrun.get().then_some(Piece::Nothing);
        }
        self.cursor = end;
        self.take_run(start, true)
    }

    /// Takes the run from `start` to here.
    fn take_run(&mut self, start: Cursor, enclosed: bool) -> Option<Piece> {
        let (annotated, run, length) = (self.is_annotated(), &*self.run, self.run.symbols.len());
        let is_text = length == 0;
        let (was_cut, held) = (self.has(seen::CUT), &mut self.cursor.place.seen);
        *held = *held & !seen::CUT | if run.cut { seen::CUT } else { 0 };
        // The rest of a run that was cut is no board. A long word after it is no part of it.
        let is_long_word = !in_word(start.place.previous) && run.words == 1 && length >= word::LONG;
        if is_text || (was_cut && !is_long_word) {
            self.note(seen::LABEL);
            return None;
        }
        let beside = [self.has(seen::LABEL), annotated];
        let framed = run.bars.then(|| frame::split(run, beside, self.slots));
        let split = framed.flatten().unwrap_or_else(|| (split::split(run, self.slots), None));
        (self.row.form, self.row.alignment) = split;
        self.row.tally = Tally::of(self.slots);
        self.account(start, annotated, enclosed)
    }

    /// Describes the slots of the run from `start` to here, and notes what the line now holds.
    fn account(&mut self, start: Cursor, annotated: bool, enclosed: bool) -> Option<Piece> {
        let (labelled, after_board) = (self.has(seen::LABEL), self.has(seen::BOARD));
        let (row, run, place) = (&mut *self.row, &*self.run, self.cursor.place);
        (row.line, row.gap, row.enclosed) = (start.place.line, place.gap, enclosed);
        row.start = start.place.at;
        row.labelled = labelled && !enclosed && !run.elements;
        let piece = describe::describe(run, annotated || after_board, self.slots, row);
        let has_pair = |test: fn(&[u8]) -> bool| run.symbols.windows(2).any(test);
        // HoDoKu puts candidates after a board, each of three digits.
        if after_board && row.form == Form::Groups && row.tally.only(kind::DIGIT) {
            return None;
        } else if piece == Piece::Row {
            let place = &mut self.cursor.place;
            place.seen |= seen::ROW;
            // It may be an id, and a `#` after it part of a name.
            place.seen |= if row.width + 2 < run.side { seen::LABEL } else { 0 };
            place.gap = gap::SAME_LINE;
            row.end = *place;
        } else if row.tally.only(kind::DRAWN) && has_pair(|pair| pair == b"-+") {
            self.note(seen::MARKUP);
        } else if piece == Piece::Line && !row.tally.only(kind::DRAWN) {
            self.cursor.place.seen = place.seen & !seen::LABEL | seen::BOARD;
            self.widen_gap(gap::FAR);
        } else if run.spelled {
            self.note(seen::LABEL);
        } else if row.tally.has(kind::NUMERIC) {
            self.note(seen::LABEL);
        }
        Some(piece).filter(|&piece| piece != Piece::Nothing)
    }

    /// Whether text follows in the line, string or list. Markup is no text, nor is the next row.
    fn is_annotated(&self) -> bool {
        let next = { self.cursor }.skip_while(|it| !in_word(it) && !b"#/<[\\\"')]}".contains(&it));
        let is_text = kind_of(next) & kind::LETTER != 0 || next == FOREIGN;
        is_text || (in_word(next) && (self.run.words > 1 || self.run.symbols.len() < word::LONG))
    }
}
