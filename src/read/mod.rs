//! Text into boards. docs/formats.md has the rules.
//!
//! ```text
//!        text           scan          grid           alphabet
//! bytes ─────▶ symbols ─────▶ runs ─┬─────▶ slots ─┬─────────▶ a board
//!                                   └──────────────┴─ ledger ▶ an error, or silence
//! ```
//!
//! The reader moves in steps. A step sees a window of the next `WINDOW` bytes and may look ahead
//! in it freely. If it looked for bytes that have yet to come, it is forgotten and taken again
//! later, so no layer deals with a split text, and no split can change a result. What a step
//! consumes is a board or goes to the ledger, so no cell is dropped unweighed.

mod alphabet;
mod finding;
mod grid;
mod ledger;
mod plain;
mod row;
mod scan;
mod slot;
mod step;
mod text;
mod weight;

use alphabet::Cells;
use finding::Finding;
use grid::{Block, Rows};
use ledger::Ledger;
use row::{Place, gap};
use scan::{Piece, Run, Scanner};
use slot::Slots;
pub use step::SIDES;
use text::{Encoding, WINDOW, Window};

/// What the reader remembers between calls. It lives in the caller's memory, so it holds only
/// integers, zeros are the start of a text, and no value can do harm.
#[repr(C)]
pub struct Reader {
    place: Place,
    block: Block,
    ledger: Ledger,
    /// How many bytes the last step had when it ran short.
    too_few: usize,
    encoding: Encoding,
}

pub enum Outcome {
    Found(Finding),
    NeedMore,
    End,
}

impl Reader {
    /// Reads the next 9x9 board if it is a plain one, and gives its line. `next` is only slower.
    #[inline(always)]
    pub fn next_plain(&mut self, text: &mut &[u8], cells: &mut [u8; 81]) -> Option<usize> {
        (self.encoding == Encoding::UTF8).then_some(())?;
        (*text, self.too_few) = (plain::next(&mut self.place, text, cells)?, 0);
        self.ledger.note_board();
        Some(self.place.line)
    }

    /// Finds the next board of the `wanted` side, or of any if that is 0, and drops from `text`
    /// what it consumes. `cells` is scratch space unless a board is found.
    pub fn next(
        &mut self,
        text: &mut &[u8],
        more: bool,
        wanted: usize,
        cells: &mut Cells,
    ) -> Outcome {
        if more && !self.worth_trying(text) {
            return Outcome::NeedMore;
        }
        if self.encoding == Encoding::UNKNOWN {
            self.place = Place { line: 1, gap: gap::FAR, ..Place::default() };
            (self.encoding, self.place.at) = Encoding::of(text);
        }
        let (mut run, mut slots, mut rows) = (Run::default(), Slots::default(), Rows::NONE);
        loop {
            let (window, mut block) = (Window::new(text, self.encoding, more), self.block);
            let scanner = &mut Scanner::new(&window, self.place, &mut run, &mut slots);
            let (piece, finding) = step::take(scanner, &mut rows, &mut block, wanted, cells);
            if window.ran_short() {
                self.too_few = text.len();
                return Outcome::NeedMore;
            }
            let end = scanner.place();
            *text = text.get(end.at..).unwrap_or_default();
            (self.place, self.block, self.too_few) = (Place { at: 0, ..end }, block, 0);
            match self.ledger.enter(finding, end.line) {
                Some(finding) => return Outcome::Found(finding),
                None if piece == Piece::End => return Outcome::End,
                None => {}
            }
        }
    }

    /// Taking a step again for every new byte would be quadratic, so it waits until the text has
    /// doubled. A short text is also tried at each line's end, for someone who is typing.
    fn worth_trying(&self, text: &[u8]) -> bool {
        // A byte-order mark takes up to three.
        let least =
            if self.encoding == Encoding::UNKNOWN { 3 } else { self.too_few.saturating_mul(2) };
        text.len() >= least.min(WINDOW) || (text.len() < 2048 && text.ends_with(b"\n"))
    }
}
