//! A run is cells that belong together, be they a row, a board or just a date. Each module here
//! reads one way of setting cells apart.

pub mod boxes;
pub mod fields;
pub mod list;
pub mod spaced;
pub mod string;

use super::cursor::{Cursor, seen};
use super::slots::{DOT, MANY, Slots, TEXT};
use super::word::{Role, Word};

/// No run takes more bytes, so that one which starts early in a window also ends in it.
pub const REACH: usize = 8 * 1024;

/// One of the readings here, which fills a new run. If it fails, neither that nor the cursor is of
/// further use.
pub type Reading = fn(&mut Cursor, &mut Run) -> Option<()>;

/// In `Form::offsets`, a row whose digits fit no columns.
pub const MISALIGNED: u8 = u8::MAX;

#[derive(Clone, Copy)]
pub struct Run {
    pub slots: Slots,
    /// The line of the first slot.
    pub line: usize,
    pub form: Form,
}

/// How a run is written. The rows of a grid are written alike, and its title mostly is not.
#[derive(Clone, Copy)]
pub struct Form {
    /// 1 for `53..7....`, 3 for `53. .7. ...`, 9 for `5 3 . . 7 . . . .` and for fields.
    pub words: u8,
    pub bars: u8,
    /// In quotes or brackets.
    pub enclosed: bool,
    /// Where spaces are blanks, a bit for how far the digits stand into their cells.
    pub offsets: u8,
}

impl Form {
    pub const NONE: Self = Self { words: 0, bars: 0, enclosed: false, offsets: 0 };
}

impl Run {
    #[inline(never)]
    pub fn new(cursor: &Cursor) -> Self {
        Self { slots: Slots::new(), line: cursor.place.line(), form: Form::NONE }
    }
}

pub fn is_quote(symbol: u8) -> bool {
    matches!(symbol, b'"' | b'\'')
}

pub fn is_bracket(symbol: u8) -> bool {
    matches!(symbol, b'[' | b']' | b'{' | b'}' | b'(' | b')')
}

/// Short words, which are cells either one by one or symbol by symbol.
struct Words {
    by_word: Slots,
    by_symbol: Slots,
    /// Words of several symbols, and those of them with three cells.
    groups: usize,
    triples: usize,
    /// Whether a digit had a point after it.
    fractions: bool,
}

impl Words {
    fn new() -> Self {
        Self {
            by_word: Slots::new(),
            by_symbol: Slots::new(),
            groups: 0,
            triples: 0,
            fractions: false,
        }
    }

    fn len(&self) -> usize {
        self.by_word.len()
    }

    #[inline(never)]
    fn push(&mut self, word: &Word) {
        self.by_word.push(word.slot);
        self.by_symbol.extend(word.symbols.kept());
        if matches!(word.slot, MANY | TEXT) {
            self.groups += usize::from(word.role == Role::Part);
            self.triples += usize::from(word.len() == 3 && word.tally.faults() == 0);
        } else {
            self.fractions |= word.len() > 1 && word.tally.kinds & DOT != 0;
        }
    }

    /// Gives `run` its slots. They are the symbols if a few groups make a row or triples a board.
    #[inline(never)]
    fn finish(&self, run: &mut Run, cursor: &Cursor, may_group: bool) {
        let (words, blanks) = (self.len(), usize::from(self.by_symbol.tally().blanks));
        let row = words <= 6 && self.groups > 0 && self.by_symbol.len() <= 18;
        // After a board, triples with no blank are HoDoKu's candidates.
        let enough = if blanks > words { 12 } else { 24 };
        // So many words are fields, whose names may look like triples: `x10,x11,x12`.
        let board = (enough..72).contains(&words)
            && 2 * self.triples >= words
            && (blanks > 0 || !cursor.place.has(seen::CELLS));
        // Among dots, `5.` is two cells.
        let dots = self.fractions && self.by_word.tally().kinds & DOT != 0;
        let grouped = (may_group && (row || board)) || dots;
        run.slots = *if grouped { &self.by_symbol } else { &self.by_word };
        run.form.words = words.min(255) as u8;
    }
}
