//! What a board is: its rules with their units and groups, sets of digits and cells, the formats
//! of its cells, and its faults.

mod cells;
mod digits;
mod fault;
mod format;
mod grid;
mod group;
mod list;
mod message;
mod output;
mod rules;
mod shape;
mod strided;

pub use cells::{CellSet, LARGE, PerCell, SMALL, Table};
pub use digits::{
    Digits, bit, digits_between, digits_weighing, each_digit, highest, is_single, lowest,
};
pub use fault::{Bound, Breach, Entry, Fault, Rule, Shortfall, Source, Verdict};
pub use format::{BAD, BLANK, Format, text_digit};
pub use grid::{Board, Grid};
pub use group::{Group, Kind, WEIGHTS};
pub use list::List;
pub(crate) use message::message;
pub use message::{Message, Part};
pub use output::initialise;
pub use rules::{Groups, Rules};
pub use shape::{MAX_CELLS, MAX_SIDE, Position, Shape, Unit, usual_box};
pub use strided::Strided;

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
