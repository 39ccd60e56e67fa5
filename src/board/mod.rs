//! What a board is: its rules and their units, the formats of its cells, and its faults.

mod fault;
mod format;
mod grid;
mod message;
mod rules;
mod shape;
mod strided;

pub use fault::{Fault, Rule, Source, Verdict};
pub use format::{BAD, BLANK, Format, text_digit};
pub use grid::{Board, Grid};
pub(crate) use message::message;
pub use message::{Message, Part};
pub use rules::{Group, Groups, Rules};
pub use shape::{MAX_CELLS, MAX_SIDE, Position, Shape, Unit};
pub use strided::Strided;

/// A set of digits: bit `d` stands for digit `d`.
pub type Digits = u32;

/// The set that holds just `digit`. It is empty for `BLANK` and `BAD`.
pub const fn bit(digit: u8) -> Digits {
    // BAD is 32, which wraps onto the blank's bit.
    1u32.wrapping_shl(digit as u32) & !1
}

/// Stands where a case cannot arise but the no-panic proof needs a value all the same. The value
/// must never read as success.
#[cold]
#[track_caller]
pub fn impossible<T>(fallback: T) -> T {
    if cfg!(debug_assertions) {
        unreachable!();
    }
    fallback
}
