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

pub use finding::Cells;

use core::hint::black_box;
use cursor::Place;
use finding::{Cause, Finding};
use scan::{Piece, Scanner};
use text::{Encoding, WINDOW, Window};

/// Iterates in a loop that the compiler neither unrolls nor vectorises. For the few items that
/// these loops see, that would only multiply the size of the code. A `black_box` round a bound,
/// and most `inline(never)` here, are for size too.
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

/// What the caller has been told.
#[derive(Clone, Copy, PartialEq)]
#[repr(transparent)]
struct Said(u8);

impl Said {
    const NOTHING: Self = Self(0);
    const SOMETHING: Self = Self(1);
    /// Holds until the next board, or a picture would be thousands of errors.
    const BINARY: Self = Self(2);
}

#[derive(Clone, Copy)]
pub enum Outcome {
    Found(Finding),
    NeedMore,
    End,
}

impl Reader {
    /// Finds the next board or error, and drops from `text` what it consumes. `cells` is scratch
    /// space unless a board is found.
    #[inline(always)]
    pub fn next(&mut self, text: &mut &[u8], more: bool, cells: &mut Cells) -> Outcome {
        if self.encoding == Encoding::UTF8
            && let Some(rest) = plain::next(&mut self.place, text, cells)
        {
            (*text, self.said, self.too_few) = (rest, Said::SOMETHING, 0);
            return Outcome::Found(Finding { line: self.place.line(), refusal: None });
        }
        self.step_to_next(text, more, cells)
    }

    #[inline(never)]
    fn step_to_next(&mut self, text: &mut &[u8], more: bool, cells: &mut Cells) -> Outcome {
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
            let (mut scanner, mut grids) = (Scanner::new(&window, self.place, cells), self.grids);
            let piece = scanner.next();
            let finding = match piece {
                Piece::Found(finding) => Some(finding),
                Piece::Row => grid::read(&mut scanner, &mut grids),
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
        let Some(refusal) = finding.refusal else {
            self.said = Said::SOMETHING;
            return true;
        };
        let (binary, again) = (refusal.cause == Cause::Binary, self.said == Said::BINARY);
        self.said = if binary || again { Said::BINARY } else { Said::SOMETHING };
        !(binary && again)
    }
}
