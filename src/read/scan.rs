//! Walks the text, passes over titles, comments and rule lines, and stops at each board or row.

use super::cursor::{Cursor, Place, gap, seen};
use super::finding::{Cause, Cells, Finding, Refusal};
use super::row::Row;
use super::run::{self, Reading, Run, is_bracket, is_quote, spaced};
use super::slots::Slots;
use super::text::{BINARY, END, Window};
use super::word::{Role, Word};
use super::{line, plain};

/// A step looks no further for the start of a piece, which leaves most of the window for the piece.
const STRIDE: usize = 1024;

#[derive(Clone, Copy)]
pub enum Piece {
    Found(Finding),
    Row,
    /// The rest of a line or of a stride.
    Nothing,
    End,
}

pub struct Scanner<'a> {
    cursor: Cursor<'a>,
    /// The last piece, if it was a row or a board.
    pub row: Row,
    pub cells: &'a mut Cells,
}

impl<'a> Scanner<'a> {
    pub fn new(window: &'a Window<'a>, place: Place, cells: &'a mut Cells) -> Self {
        Self { cursor: Cursor::new(window, 0, place), row: Row::NONE, cells }
    }

    pub fn position(&self) -> (usize, Place) {
        (self.cursor.at, self.cursor.place)
    }

    #[inline(never)]
    pub fn go_back(&mut self, (at, place): (usize, Place)) {
        self.cursor = Cursor::new(self.cursor.window, at, place);
    }

    /// Whether the last piece may be cut short by the window.
    pub fn overrun(&self) -> bool {
        self.cursor.window.overrun()
    }

    #[inline(never)]
    pub fn next(&mut self) -> Piece {
        if self.cursor.peek() == END {
            return Piece::End;
        }
        if self.cursor.place.has(seen::LONG) && self.skip_rest() {
            return Piece::Nothing;
        }
        let start = self.cursor.at;
        while self.cursor.at - start < STRIDE {
            let symbol = self.cursor.peek();
            if symbol == b'\n' {
                self.end_line();
            }
            if matches!(symbol, b'\n' | END) {
                break;
            }
            if let Some(piece) = self.piece() {
                return piece;
            }
        }
        Piece::Nothing
    }

    /// Passes at least one symbol.
    fn piece(&mut self) -> Option<Piece> {
        if let Some(piece) = self.plain() {
            return Some(piece);
        }
        if self.cursor.place.previous == b'\n'
            && let Some(cause) = line::with_unknown_blank(&mut self.cursor)
        {
            self.cursor.place.pass_board(self.cursor.place.previous);
            return Some(Piece::Found(Finding::refusal(self.cursor.place.line(), cause)));
        }
        let symbol = self.cursor.peek();
        let readings: &[Reading] = match self.cursor.place.previous {
            b'\n' => &[run::fields::read, run::boxes::read, run::list::read, run::string::read],
            _ if is_bracket(symbol) || is_quote(symbol) => &[run::list::read, run::string::read],
            _ => &[],
        };
        for reading in readings {
            let (mut cursor, mut run) = (self.cursor, Run::new(&self.cursor));
            if reading(&mut cursor, &mut run).is_some() {
                self.cursor = cursor;
                return self.sort(&run);
            }
        }
        if self.cursor.in_word() {
            return self.words();
        }
        if self.cursor.at_comment() {
            self.cursor.place.seen |= seen::LONG_COMMENT;
            self.skip_rest();
            return None;
        }
        self.punctuation(symbol)
    }

    fn plain(&mut self) -> Option<Piece> {
        let (at, mut place) = self.position();
        place.pass_board(plain::read(self.cursor.window.ascii(at)?, self.cells)?);
        self.go_back((at + self.cells.len(), place));
        Some(Piece::Found(Finding { line: place.line(), refusal: None }))
    }

    fn punctuation(&mut self, symbol: u8) -> Option<Piece> {
        let cursor = &mut self.cursor;
        cursor.step();
        match symbol {
            b' ' | b'\t' => return None,
            // An escaped line end, as between the rows in a string.
            b'\\' if matches!(cursor.peek(), b'n' | b'r' | b't') => cursor.step(),
            BINARY => {
                while cursor.skip(BINARY) {}
                cursor.place.pass_board(BINARY);
                return Some(Piece::Found(Finding::refusal(cursor.place.line(), Cause::Binary)));
            }
            _ if is_bracket(symbol) => cursor.place.widen_gap(gap::BRACKET),
            _ => {}
        }
        cursor.place.seen |= seen::MARKS;
        None
    }

    #[inline(never)]
    fn words(&mut self) -> Option<Piece> {
        let cursor = &mut self.cursor;
        let (enclosed, corner) = (is_quote(cursor.place.previous), cursor.place.previous == b'+');
        let word = Word::read(cursor);
        cursor.place.seen |= seen::MARKS;
        if cursor.window.overrun() {
            cursor.place.seen |= seen::LONG_WORD;
        }
        let mut run = Run::new(cursor);
        match word.role {
            Role::Board => return Some(self.board(&word.symbols, run.line)),
            Role::Text if self.is_empty_board(&word, enclosed) => {
                return Some(self.board(&word.symbols, run.line));
            }
            Role::Text => {
                self.note_text(word.spelled || word.tally.has_numbers());
                return None;
            }
            Role::Row if word.tally.is_ruling() && (corner || self.cursor.peek() == b'+') => {
                return None;
            }
            Role::Row => {
                run.slots.extend(word.symbols.kept());
                run.form.words = 1;
            }
            Role::Part => spaced::read(&mut self.cursor, Some(&word), &mut run),
        }
        run.form.enclosed = enclosed;
        self.sort(&run)
    }

    /// 81 dashes are a rule line, unless they are a string or all that there is.
    fn is_empty_board(&self, word: &Word, enclosed: bool) -> bool {
        let cursor = &self.cursor;
        let alone = || {
            let first = cursor.place.line() == 1 && !cursor.place.has(seen::LABEL);
            first && cursor.at_line_end() && cursor.peek_second() == END
        };
        word.len() == 81 && word.tally.blanks == 81 && (enclosed || alone())
    }

    /// Decides what a run is.
    #[inline(never)]
    fn sort(&mut self, run: &Run) -> Option<Piece> {
        if line::is_header(&run.slots) {
            self.note_text(true);
            return None;
        }
        // A shorter word of its own would have been a board by now.
        let least = if run.form.words == 1 { 41 } else { 36 };
        if run.slots.len() >= least && line::is_board(&run.slots) {
            return Some(self.board(&run.slots, run.line));
        }
        let annotated = self.is_annotated(run);
        let (place, row) = (&mut self.cursor.place, &mut self.row);
        // Text beside one row is beside all the rows on its line.
        row.annotated =
            annotated || (place.gap == gap::SAME_LINE && (row.labelled || row.annotated));
        (row.gap, row.labelled) = (place.gap, place.has(seen::LABEL));
        if !row.fill(run) {
            let words = row.tally.text > 0 && row.tally.empty > 0 && run.form.bars == 0;
            let label = row.tally.has_numbers() || words;
            self.note_text(label);
            return None;
        }
        place.gap = gap::SAME_LINE;
        place.seen = place.seen & !seen::LABEL | seen::MARKS | seen::CELLS;
        self.row.end = self.position();
        Some(Piece::Row)
    }

    /// Whether a word soon follows `run` on its line, other than the next of nine groups.
    fn is_annotated(&self, run: &Run) -> bool {
        let mut cursor = self.cursor;
        let group = run.form.words == 1 && run.slots.len() >= 8;
        cursor.seek(16, Cursor::in_word) && !(group && Word::read(&mut cursor).role == Role::Row)
    }

    #[inline(never)]
    fn board(&mut self, slots: &Slots, line: usize) -> Piece {
        self.cursor.place.pass_board(self.cursor.place.previous);
        let refusal = line::read(slots, self.cells).err().map(|cause| Refusal { line, cause });
        Piece::Found(Finding { line, refusal })
    }

    fn note_text(&mut self, label: bool) {
        self.cursor.place.seen |= seen::MARKS | if label { seen::LABEL } else { 0 };
    }

    fn end_line(&mut self) {
        let place = &mut self.cursor.place;
        place.widen_gap(if place.has(seen::CELLS) {
            gap::LINE
        } else if place.has(seen::LABEL) {
            gap::FAR
        } else if place.has(seen::MARKS) {
            gap::RULE
        } else {
            gap::EMPTY_LINE
        });
        self.cursor.step();
    }

    /// Skips what is left of a comment, or of a word or run that was too long for one step, and
    /// says whether there was any.
    #[inline(never)]
    fn skip_rest(&mut self) -> bool {
        let cursor = &mut self.cursor;
        let (start, long) = (cursor.at, cursor.place.seen & seen::LONG);
        cursor.place.seen &= !seen::LONG;
        if long & seen::LONG_COMMENT != 0 {
            cursor.skip_to_line_end();
        } else if long & seen::LONG_WORD != 0 {
            spaced::skip_word(cursor);
        } else {
            spaced::read(cursor, None, &mut Run::new(cursor));
        }
        if cursor.window.overrun() {
            cursor.place.seen |= long;
        }
        cursor.at != start
    }
}
