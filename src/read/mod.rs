//! Text into boards. docs/formats.md has the rules.
//!
//! ```text
//!        text           scan          grid          alphabet
//! bytes ─────▶ symbols ─────▶ rows ───────▶ slots ──────────▶ a board
//!                 ├──── all that is in no board ──▶ ledger ─▶ an error, or silence
//!                 └──── prose ──────────────────────────────▶ silence
//! ```
//!
//! The reader moves in steps. A step sees a window of the next `WINDOW` bytes and may look ahead
//! in it freely. If it looked for bytes that have yet to come, it is forgotten and taken again
//! later, so no layer deals with a split text, and no split can change a result.

mod alphabet;
mod comment;
mod finding;
mod grid;
mod ledger;
mod likeness;
mod loose;
mod plain;
mod prose;
mod row;
mod scan;
mod side;
mod slot;
mod step;
mod text;

use finding::{Cause, Finding};
use grid::Block;
use ledger::Ledger;
use scan::{Scanner, Trim};
pub use side::SIDES;
use side::Sides;
pub use slot::Slots;
use step::Step;
use text::{Cursor, Place, WINDOW, Window, encoding, gap};

/// What the reader remembers between calls. It lives in the caller's memory, so it holds only
/// integers, zeros are the start of a text, and no value can do harm.
#[repr(C)]
pub struct Reader {
    place: Place,
    block: Block,
    sides: Sides,
    ledger: Ledger,
    /// How many bytes the last step had when it ran short.
    too_few: usize,
    encoding: u8,
    /// That of the last plain board, XOR a dot.
    blank: u8,
    /// 1 if the next step is a board that has had to wait for an error in the text around it.
    retaken: u8,
}

impl Reader {
    /// Reads the next 9x9 board if it is a plain one, and gives its line. `next` is only slower.
    #[inline(always)]
    pub fn next_plain(&mut self, text: &mut &[u8], cells: &mut [u8; 81]) -> Option<usize> {
        (self.encoding == encoding::UTF8 && self.retaken == 0).then_some(())?;
        (*text, self.too_few, self.sides.last) =
            (plain::board(&mut self.place, &mut self.blank, text, cells)?, 0, 9);
        self.ledger.note_board();
        Some(self.place.line)
    }

    /// Finds the next board of that `side`, or of any if it is 0, or the next error, and drops from
    /// `text` what it consumes. A board is left in `slots`. Nothing if it needs `more`, or the text has
    /// ended.
    pub fn next(
        &mut self,
        text: &mut &[u8],
        more: bool,
        side: usize,
        slots: &mut Slots,
    ) -> Option<Finding> {
        (!more || self.worth_trying(text)).then_some(())?;
        if self.encoding == encoding::UNKNOWN {
            self.place = Place { line: 1, gap: gap::FAR, ..Place::default() };
            (self.encoding, self.place.at) = encoding::of(text);
        }
        let (run, row, rows) =
            (&mut Default::default(), &mut Default::default(), &mut Default::default());
        loop {
            let window = &Window::new(text, self.encoding, more);
            let mut cursor = Cursor { window, place: self.place };
            // Above side 9, words may be digits.
            let is_idle = side <= 9 && self.ledger.is_idle() && self.block.side().is_none();
            if is_idle && self.retaken == 0 && prose::skip(&mut cursor) && !window.ran_short() {
                (*text, self.place) =
                    (text.get(cursor.place.at..)?, Place { at: 0, ..cursor.place });
                continue;
            }
            cursor.place = self.place;
            let scanner = Scanner { cursor, trim: Trim::default(), run, slots, row };
            let (mut step, mut sides) = (Step { scanner, rows, block: self.block }, self.sides);
            let (finding, end) = (sides.take(&mut step, side), step.scanner.cursor.place);
            if window.ran_short() {
                self.too_few = text.len();
                return None;
            }
            // All other text is consumed here, and is a board or goes to the ledger.
            let (taken, rest) = text.split_at_checked(end.at).unwrap_or_default();
            let loose = if finding.refusal.is_none() { finding.start } else { end.at };
            let loose = taken.get(..loose).filter(|_| self.retaken == 0).unwrap_or_default();
            let window = &Window::new(loose, self.encoding, false);
            let news = self.ledger.enter(Cursor { window, place: self.place }, finding, sides.last);
            let is_error = news.is_some_and(|it| it.refusal.is_some());
            (self.retaken, self.too_few) = (u8::from(is_error && finding.refusal.is_none()), 0);
            if self.retaken == 0 {
                (*text, self.place, self.block) = (rest, Place { at: 0, ..end }, step.block);
                self.sides = sides;
            }
            if is_error {
                self.sides.note_error();
            }
            if news.is_some() || finding.cause() == Some(Cause::NoBoard) {
                return news;
            }
        }
    }

    /// Taking a step again for every new byte would be quadratic, so it waits until the text has
    /// doubled. A short text is also tried at each line's end, for someone who is typing.
    fn worth_trying(&self, text: &[u8]) -> bool {
        // A byte-order mark takes up to three.
        let is_new = self.encoding == encoding::UNKNOWN;
        let least = if is_new { 3 } else { self.too_few.saturating_mul(2) };
        text.len() >= least.min(WINDOW) || (text.len() < 2048 && text.ends_with(b"\n"))
    }
}
