//! What the reader finds: a board, or why something like a board cannot be read.

use super::rolled;
use super::slots::{EMPTY, MANY, is_cell, is_digit, is_vacant};
use crate::board::{Message, Part, Position, message};

/// Digits and dots.
pub type Cells = [u8; 81];

#[derive(Clone, Copy)]
pub struct Finding {
    /// Where it began.
    pub line: usize,
    /// Nothing for a board, whose cells are written apart.
    pub refusal: Option<Refusal>,
}

#[derive(Clone, Copy)]
pub struct Refusal {
    /// Where the cause is.
    pub line: usize,
    pub cause: Cause,
}

/// Cells count from 0, in reading order.
#[derive(Clone, Copy, PartialEq)]
pub enum Cause {
    CellCount(u16),
    RowLength(u16),
    RowCount(u16),
    OtherSize(u16),
    Stray { cell: u8 },
    SeveralDigits { cell: u8 },
    SecondBlank { cell: u8 },
    PencilMarks,
    Endless,
    Misaligned,
    SideBySide,
    UnclearEdge,
    Binary,
    NoBoard,
}

impl Finding {
    pub fn refusal(line: usize, cause: Cause) -> Self {
        Self { line, refusal: Some(Refusal { line, cause }) }
    }
}

/// The side of a board of another usual size that has so many cells.
#[inline(never)]
pub fn side_of(cells: usize) -> Option<u16> {
    rolled(&[4, 6, 12, 16, 25]).copied().find(|&side| usize::from(side).pow(2) == cells)
}

/// Every board but a plain one comes through here.
#[inline(never)]
pub fn to_cells(slots: &[u8; 81], cells: &mut Cells) -> Result<(), Cause> {
    let (mut blank, mut result) = (None, Ok(()));
    for (cell, (out, &slot)) in (0..).zip(cells.iter_mut().zip(slots)) {
        let slot = if is_vacant(slot) { EMPTY } else { slot };
        *out = if is_digit(slot) { slot } else { b'.' };
        if slot == MANY {
            return Err(Cause::SeveralDigits { cell });
        } else if slot != EMPTY && !is_cell(slot) {
            return Err(Cause::Stray { cell });
        } else if !is_digit(slot) && *blank.get_or_insert(slot) != slot {
            result = result.and(Err(Cause::SecondBlank { cell }));
        }
    }
    result
}

impl Refusal {
    #[cold]
    #[inline(never)]
    pub fn message(&self) -> Message {
        let words = match self.cause {
            Cause::CellCount(_) => "a board has 81 cells, but this has ",
            Cause::RowLength(_) => "a row has 9 cells, but this has ",
            Cause::RowCount(_) => "a board has 9 rows, but this has ",
            Cause::OtherSize(_) => "only the size 9x9 is read, but this board is ",
            Cause::Stray { .. } => "a stray letter or sign, neither a digit nor a blank, in ",
            Cause::SeveralDigits { .. } => "pencil marks or a number above 9 in ",
            Cause::SecondBlank { .. } => "two kinds of blank in one board, the second in ",
            Cause::PencilMarks => "pencil marks, not one digit a cell",
            Cause::Endless => "too many cells or rows with no break between boards",
            Cause::Misaligned => "the digits and bars do not line up in 9 columns",
            Cause::SideBySide => "boards side by side are not read",
            Cause::UnclearEdge => "an empty row or column may be in the board or beside it",
            Cause::Binary => "binary data, not text (UTF-16 needs a byte-order mark)",
            Cause::NoBoard => "no 9x9 board found in the text",
        };
        let mut message = message!("line ", self.line, ": ", words);
        if let Cause::CellCount(count)
        | Cause::RowLength(count)
        | Cause::RowCount(count)
        | Cause::OtherSize(count) = self.cause
        {
            usize::from(count).append_to(&mut message);
        }
        if let Cause::OtherSize(side) = self.cause {
            "x".append_to(&mut message);
            usize::from(side).append_to(&mut message);
        }
        if let Some(cell) = self.cause.cell() {
            Position { row: cell / 9, column: cell % 9 }.append_to(&mut message);
        }
        message
    }
}

impl Cause {
    pub fn cell(self) -> Option<u8> {
        match self {
            Self::Stray { cell } | Self::SeveralDigits { cell } | Self::SecondBlank { cell } => {
                Some(cell)
            }
            _ => None,
        }
    }
}
