//! Text into boards. Each layer knows only the one before it:
//!
//! ```text
//! bytes ─ text ─▶ symbols ─ word ─▶ words ─ run ─▶ runs of cells ─ scan ─▶ boards on one line
//!                                                                   └────▶ rows ─ grid ─▶ boards
//! ```
//!
//! The reader moves in steps. A step sees a window of the next `WINDOW` bytes and may look ahead
//! in it freely. If it looked for bytes that have yet to come, it is forgotten and taken again
//! later, so no layer deals with a split text, and no split can change a result.

mod cursor;
mod finding;
mod grid;
mod line;
mod plain;
mod row;
mod run;
mod scan;
mod slots;
mod text;
mod word;

pub use finding::{Cells, Finding};

use core::hint::black_box;
use cursor::Place;
use finding::Cause;
use scan::{Piece, Scanner};
use text::{Encoding, WINDOW, Window};

/// Iterates in a loop that the compiler neither unrolls nor vectorises. For the few items that
/// these loops see, that would only multiply the size of the code.
#[inline(always)]
fn rolled<T>(items: &[T]) -> impl Iterator<Item = &T> {
    black_box(items).iter().inspect(|_| black_box(()))
}

/// What the reader remembers between calls. It lives in the caller's memory, so it holds only
/// integers, zeros are the start of a text, and no value can do harm.
#[repr(C)]
pub struct Reader {
    place: Place,
    /// How many bytes the last step had when it ran short.
    too_few: usize,
    encoding: Encoding,
    said: Said,
    grids: grid::Memory,
}

/// The last thing that the caller was told.
#[derive(Clone, Copy, PartialEq)]
#[repr(transparent)]
struct Said(u8);

impl Said {
    const NOTHING: Self = Self(0);
    const BOARD: Self = Self(1);
    const REFUSAL: Self = Self(2);
    /// Holds until the next board, or a picture would be thousands of errors.
    const BINARY: Self = Self(3);
}

pub enum Outcome {
    Found(Finding),
    NeedMore,
    End,
}

impl Reader {
    /// The common case of `next`, if it applies: a plain board comes first. Gives its line.
    #[inline(always)]
    pub fn next_plain(&mut self, text: &mut &[u8], cells: &mut Cells) -> Option<usize> {
        if self.encoding != Encoding::UTF8 {
            return None;
        }
        *text = plain::read(&mut self.place, text, cells)?;
        (self.said, self.too_few) = (Said::BOARD, 0);
        Some(self.place.line())
    }

    /// Finds the next board or error, and drops from `text` what it consumes.
    #[inline(never)]
    pub fn next(&mut self, text: &mut &[u8], more: bool) -> Outcome {
        if more && !self.worth_trying(text) {
            return Outcome::NeedMore;
        }
        if self.encoding == Encoding::UNKNOWN {
            if more && text.len() < 2 {
                return Outcome::NeedMore;
            }
            (self.encoding, self.place) = (Encoding::of(text), Place::START);
        }
        loop {
            let window = Window::new(text, self.encoding, more);
            let (mut scanner, mut grids) = (Scanner::new(&window, self.place), self.grids);
            let piece = scanner.next();
            let finding = match piece {
                Piece::Found(finding) => Some(finding),
                Piece::Row(row) => grid::read(&mut scanner, &row, &mut grids),
                Piece::End if self.said == Said::NOTHING => {
                    Some(Finding::refusal(1, Cause::NoBoard))
                }
                Piece::End | Piece::Nothing => None,
            };
            if window.ran_short() {
                self.too_few = text.len();
                return Outcome::NeedMore;
            }
            let (consumed, place) = scanner.position();
            *text = text.get(consumed..).unwrap_or_default();
            (self.place, self.grids, self.too_few) = (place, grids, 0);
            match finding {
                Some(finding) if self.is_news(&finding) => return Outcome::Found(finding),
                None if matches!(piece, Piece::End) => return Outcome::End,
                _ => {}
            }
        }
    }

    /// Taking a step again for every new byte would be quadratic, so it waits until the text has
    /// doubled. A short text is also tried at each line's end, for someone who is typing.
    fn worth_trying(&self, text: &[u8]) -> bool {
        text.len() >= self.too_few.saturating_mul(2).min(WINDOW)
            || (text.len() < 2048 && text.ends_with(b"\n"))
    }

    fn is_news(&mut self, finding: &Finding) -> bool {
        let before = self.said;
        self.said = match finding.board {
            Ok(_) => Said::BOARD,
            Err(refusal) if refusal.cause == Cause::Binary => Said::BINARY,
            Err(_) => Said::REFUSAL,
        };
        if before == Said::BINARY && finding.board.is_err() {
            let again = self.said == before;
            self.said = before;
            return !again;
        }
        true
    }
}
