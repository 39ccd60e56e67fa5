//! Walks the text from one row, or board on one line, to the next.

mod describe;
mod extent;
mod frame;
mod margin;
mod markup;
mod note;
mod run;
mod split;
mod word;

pub use describe::Piece;

use super::comment;
use super::plain;
use super::row::{Doubt, Form, Row};
use super::slot::{self, Slots, TEXT, Tally, in_word, kind, kind_of};
use super::text::{BINARY, Cursor, DRAWING, END, Place, gap, seen};
use core::mem::take;
use core::ops::Range;
use extent::Extent;
use margin::Margin;
use run::{Run, ends_field, is_closing, is_quote};

/// A step looks no further for the start of a run, which leaves most of the window for the run. It
/// is in code units, so that a text is taken in the same steps if it is saved as UTF-16.
const STRIDE: usize = 512;

/// Stands for a `>` that ends something, unlike the one in `<pre class="board">`.
const CLOSED: u8 = b')';

/// What is left out of each line of a block that is no board as it stands.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Trim {
    margin: Margin,
    extent: Extent,
}

impl Trim {
    /// The margin of the rows from this `line` on, or else the extent of their frame.
    pub fn find(line: Cursor, side: usize) -> Option<Self> {
        match Margin::find(line, side) {
            Some(margin) => Some(Self { margin, ..Self::default() }),
            None => Some(Self { extent: Extent::find(line, side)?, ..Self::default() }),
        }
    }

    fn is_some(&self) -> bool {
        self.margin.is_some() || self.extent.is_some()
    }

    /// Passes what is left out at the start of a line. False if the line lacks the margin.
    fn skip(&self, cursor: &mut Cursor) -> bool {
        self.extent.skip_left(cursor);
        !self.margin.is_some() || self.margin.skip(cursor)
    }
}

pub struct Scanner<'a> {
    pub cursor: Cursor<'a>,
    pub trim: Trim,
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

    /// The gap since the last row.
    pub fn gap(&self) -> u8 {
        self.cursor.place.gap
    }

    /// Whether the window has ended before the text.
    pub fn is_cut_off(&self) -> bool {
        self.cursor.window.overrun.get()
    }

    /// The next piece if it is a row. At the end of the window or the text, the gap is `FAR`.
    pub fn next_row(&mut self) -> Option<&Row> {
        let piece = self.next();
        self.widen_gap(if piece == Piece::End || self.is_cut_off() { gap::FAR } else { 0 });
        (piece == Piece::Row && !self.is_cut_off()).then_some(self.row)
    }

    fn widen_gap(&mut self, by: u8) {
        self.cursor.place.gap = self.cursor.place.gap.saturating_add(by);
    }

    fn has(&self, bits: u8) -> bool {
        self.cursor.place.seen & bits != 0
    }

    pub fn next(&mut self) -> Piece {
        let (start, mut indent) = (self.cursor.place.at, 0);
        let stride = STRIDE * self.cursor.window.unit();
        while self.cursor.place.at - start < stride {
            if self.trim.is_some()
                && self.cursor.is_at_line_start()
                && !self.trim.skip(&mut self.cursor)
            {
                self.widen_gap(gap::FAR);
            }
            match self.cursor.peek() {
                END if self.cursor.place.at == start => return Piece::End,
                END => break,
                b'\n' if self.end_line() => break,
                b'\n' => indent = 0,
                _ if self.has(seen::COMMENT) => _ = self.cursor.skip_while(|_| true),
                b' ' => (_, indent) = (self.cursor.step(), indent + 1),
                symbol => match self.piece(symbol, take(&mut indent)) {
                    Piece::Nothing if !self.is_cut_off() => {}
                    piece => return piece,
                },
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
        let place = &mut self.cursor.place;
        (place.above, place.seen, place.quote) = (place.seen, 0, 0);
        is_news
    }

    /// Takes what starts with `symbol`.
    fn piece(&mut self, symbol: u8, indent: usize) -> Piece {
        let start @ Place { previous, quote, seen, .. } = self.cursor.place;
        let (cursor, run) = (&mut self.cursor, self.run.restart());
        if seen == 0 && plain::row(cursor, run.side, self.slots, self.row).is_some() {
            return self.account(start, false, false);
        }
        cursor.place.seen |= match symbol {
            b'#' | b'/' if comment::starts(*cursor, false) => seen::COMMENT,
            b'+' if b"-=".contains(&cursor.peek_second()) => seen::MARKUP,
            b'<' | b'\\' if seen == 0 => seen::MARKUP,
            b'[' if { *cursor }.skip(b"[tr]") || { *cursor }.skip(b"[/tr]") => seen::MARKUP,
            DRAWING => seen::MARKUP,
            b',' | b';' | b'\t' if seen & seen::BOARD != 0 => seen::RECORD,
            b'\t' => 0,
            _ => seen::MARKS,
        };
        run.indent = indent;
        let marked_up = match symbol {
            _ if cursor.place.seen & seen::COMMENT != 0 => return Piece::Nothing,
            b'+' if ends_field(*cursor) => None,
            b':' | b'+' | b'=' | DRAWING | BINARY => return self.punctuation(),
            b'<' if markup::skip_comment(cursor, false) => return Piece::Nothing,
            b'<' | b'[' if cursor.peek_second().is_ascii_alphabetic() => {
                markup::items(*cursor, run, markup::element)
            }
            b'-' | b'|' if seen == 0 => markup::bullets(*cursor, run),
            _ if is_quote(symbol) && quote == 0 => markup::string(*cursor, run),
            _ => None,
        };
        if let Some(end) = marked_up {
            *cursor = end;
            return self.take_run(start, !b"<[".contains(&symbol));
        }
        run.restart().indent = indent;
        // A first field that was not understood, such as `5%`, is not empty.
        let follows_text = match previous {
            b' ' | b'\t' | b'[' | b'{' | b'(' | b':' | b'=' | b'>' => false,
            _ if is_quote(previous) => quote == 0,
            _ => in_word(previous) || seen & seen::LABEL != 0,
        };
        if b",;\t|".contains(&symbol) && follows_text {
            run.symbols.push(TEXT);
        }
        run.gather(cursor, false);
        let is_empty = cursor.place.at == start.at;
        if is_empty { self.punctuation() } else { self.take_run(start, quote != 0) }
    }

    fn punctuation(&mut self) -> Piece {
        let Place { previous, quote, .. } = self.cursor.place;
        let is_escape = quote != 0 || !self.has(seen::MARKUP);
        match self.cursor.step() {
            BINARY => {
                self.cursor.skip_while(|symbol| symbol == BINARY);
                self.widen_gap(gap::FAR);
                return Piece::Binary;
            }
            b'[' | b'('
                if self.has(seen::ROW)
                    && self.cursor.peek_second() != b','
                    && note::skip_aside(&mut self.cursor) => {}
            b'[' | b'{' | b'(' => return self.list(),
            // An item of a menu, `2) Load`, closes nothing.
            b')' if previous.is_ascii_digit()
                && self.run.side <= 9
                && comment::starts_remark(self.cursor, b" ") => {}
            symbol if is_closing(symbol) => self.widen_gap(gap::BRACKET),
            symbol if symbol == quote => self.cursor.place.quote = 0,
            b'\'' if in_word(previous) => {}
            symbol if is_quote(symbol) && quote == 0 => self.cursor.place.quote = symbol,
            // An escape, such as the line end between the rows in a string.
            b'\\' if is_escape && b"nrt\"".contains(&self.cursor.peek()) => {
                (_, self.cursor.place.previous) = (self.cursor.step(), b' ');
            }
            b'<' if self.cursor.skip(b"!--") => {}
            b'<' if matches!(self.cursor.peek(), b'/' | b'A'..) => {
                let closes = self.cursor.skip(b"/");
                self.cursor.skip_while(|symbol| symbol == b'/' || symbol.is_ascii_alphabetic());
                self.widen_gap(gap::RULE);
                if closes && self.cursor.skip(b">") {
                    self.cursor.place.previous = CLOSED;
                }
            }
            b'>' if previous.is_ascii_digit() => self.cursor.place.previous = CLOSED,
            _ => {}
        }
        Piece::Nothing
    }

    /// After an opening bracket. If only cells follow up to the closing one, they are one run,
    /// however many lines they take.
    fn list(&mut self) -> Piece {
        self.widen_gap(gap::BRACKET);
        let (mut end, run) = (self.cursor, self.run.restart());
        let (_, start) = (end.skip_spaces_and_lines(), end.place);
        run.gather(&mut end, true);
        if !is_closing(end.peek()) || run.symbols.is_empty() || run.symbols.is_full() {
            return Piece::Nothing;
        }
        self.cursor = end;
        self.take_run(start, true)
    }

    /// Takes the run from `start` to here.
    fn take_run(&mut self, start: Place, enclosed: bool) -> Piece {
        let (run, length, was_cut) = (&*self.run, self.run.symbols.len(), self.has(seen::CUT));
        let is_long_word = run.words == 1 && run.symbols.trim_ascii().len() >= word::LONG;
        self.cursor.place.seen ^= if run.cut == was_cut { 0 } else { seen::CUT };
        // The rest of a run that was cut is no board. A long word after it is no part of it.
        let is_key = length >= 3 && run.words == 1 && note::is_margin(&run.symbols, self.cursor);
        if length < 3 || is_key || (was_cut && (!is_long_word || in_word(start.previous))) {
            self.cursor.place.seen |= if length == 0 || run.is_label() { seen::LABEL } else { 0 };
            return Piece::Nothing;
        }
        // What follows in the line, string or list. Markup is no text, nor is the next row.
        let (mut ahead, mut near) = (self.cursor, 0..16);
        let next = ahead.skip_while(|it| {
            !in_word(it) && it != DRAWING && !b"#/<[\\\"')]}".contains(&it) && near.next().is_some()
        });
        let annotated = kind_of(next) & if is_long_word { kind::LETTER } else { !0 } != 0
            || ahead.skip(b"<-")
            || (next == DRAWING && !is_long_word && !run.bars)
            || (is_long_word && { self.cursor }.skip(b",\""));
        self.split(annotated);
        let row = if enclosed { None } else { self.row_in_run(start, annotated) };
        let annotated = annotated || row.is_some();
        if let Some(row) = row {
            self.run.keep(row);
            self.split(true);
        }
        self.account(start, annotated, enclosed)
    }

    /// Which part of the run from `start` to here is a row, if it holds a label or a note too.
    fn row_in_run(&self, start: Place, annotated: bool) -> Option<Range<usize>> {
        let (run, form, Cursor { window, place: end }) = (&*self.run, self.row.form, self.cursor);
        let ends_in_name = self.slots.last() == Some(&TEXT)
            && slot::words(&run.symbols)
                .last()
                .is_some_and(|it| matches!(it, [b'a'..=b'z', b'0'..=b'9', ..]));
        if self.trim.extent.is_some()
            && start.seen == 0
            && let Some(length) = self.trim.extent.cut(&run.symbols, run.indent)
        {
            return Some(0..length);
        } else if (annotated || is_closing(end.previous) || ends_in_name)
            && let Some(row) = note::before_padding(run, Cursor { window, place: start }, end.at)
        {
            return Some(row);
        }
        // Most runs are just a row.
        let is_row = run.bars == matches!(form, Form::Frame { .. }) && self.slots.len() == run.side;
        let is_wide = form == Form::Spaced && run.symbols.len() > 2 * run.side + 2;
        let is_sheet = || form == Form::Fields && !run.symbols.contains(&b' ');
        let is_bare = run.words == 1 && run.symbols.len() == self.slots.len();
        let may_hold_more = (annotated || is_wide || !(is_row || is_sheet()))
            && !is_bare
            && run.symbols.len() < 256;
        may_hold_more.then(|| note::row(run, is_row, [self.has(seen::LABEL), annotated]))?
    }

    fn split(&mut self, annotated: bool) {
        let (run, beside, slots) =
            (&*self.run, [self.has(seen::LABEL), annotated], &mut *self.slots);
        let framed = if run.bars { frame::split(run, beside, slots) } else { None };
        let split = framed.unwrap_or_else(|| (split::split(run, slots), None));
        ((self.row.form, self.row.alignment), self.row.tally) = (split, Tally::of(slots));
    }

    /// Describes the slots of the run from `start` to here, and notes what the line now holds.
    fn account(&mut self, start: Place, annotated: bool, enclosed: bool) -> Piece {
        let (labelled, after_board) = (self.has(seen::LABEL), self.has(seen::BOARD));
        let (row, run, place) = (&mut *self.row, &*self.run, &mut self.cursor.place);
        (row.line, row.start, row.gap) = (start.line, start.at as u16, place.gap);
        (row.enclosed, row.labelled, row.annotated) =
            (enclosed, labelled && !enclosed, annotated || after_board);
        (row.beside_text, row.is_preceded) = (labelled || annotated, start.seen != 0);
        let piece = describe::describe(run, self.slots, row);
        let is_drawn = row.tally.only(kind::DRAWN);
        // After a board may come empty fields, or HoDoKu's candidates, each of three digits.
        let are_candidates = row.form == Form::Groups && row.tally.only(kind::DIGIT);
        // After a rule line may come an empty line of a panel.
        let is_panel = start.seen & seen::MARKUP != 0
            && row.alignment.is_some()
            && matches!(row.form, Form::Frame { edges: [false, false], .. });
        if (after_board && are_candidates)
            || ((after_board || is_panel) && piece == Piece::Row && is_drawn)
        {
            return Piece::Nothing;
        } else if piece == Piece::Row {
            // It may be an id, and a `#` after it part of a name.
            place.seen |= seen::ROW | if row.width + 2 < run.side { seen::LABEL } else { 0 };
            (place.gap, place.rows) = (gap::SAME_LINE, place.rows.wrapping_add(1));
            row.end = *place;
        } else if is_drawn && run.symbols.windows(2).any(|pair| pair == b"-+") {
            place.seen |= seen::MARKUP;
        } else if piece == Piece::Line && !is_drawn {
            let record = if b",;\t".contains(&start.previous) { seen::RECORD } else { 0 };
            (place.seen, place.gap) = (place.seen & !seen::LABEL | seen::BOARD | record, gap::FAR);
        } else if run.is_label() || row.doubt == Doubt::Ruler {
            place.seen |= seen::LABEL;
        }
        piece
    }
}
