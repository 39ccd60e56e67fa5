//! What the reader finds: a board, or why something like a board cannot be read.

use super::slots::{MANY, is_cell, is_digit, is_vacant, kind};
use crate::board::{Message, Position, message};

/// Digits and dots.
pub type Cells = [u8; 81];

#[derive(Clone, Copy)]
pub struct Finding {
    /// Where it began.
    pub line: usize,
    pub board: Result<Cells, Refusal>,
}

#[derive(Clone, Copy)]
pub struct Refusal {
    /// Where the cause is.
    pub line: usize,
    pub cause: Cause,
}

/// Rows and cells count from 0.
#[derive(Clone, Copy, PartialEq)]
pub enum Cause {
    CellCount(u16),
    RowLength { row: u8, cells: u8 },
    RowCount(u8),
    OtherSize(u8),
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
        Self { line, board: Err(Refusal { line, cause }) }
    }
}

/// The side of a board of another usual size that has so many cells.
pub fn side_of(cells: usize) -> Option<u8> {
    [4, 6, 12, 16, 25].into_iter().find(|&side| usize::from(side) * usize::from(side) == cells)
}

/// Every board but a plain one comes through here.
#[inline(never)]
pub fn to_cells(slots: &[u8; 81]) -> Result<Cells, Cause> {
    let (mut cells, mut blank, mut second_blank) = ([b'.'; 81], 0, None);
    for (cell, (out, &slot)) in (0..).zip(cells.iter_mut().zip(slots)) {
        if is_digit(slot) {
            *out = slot;
        } else if is_cell(slot) || is_vacant(slot) {
            let this = if is_vacant(slot) { kind(b' ') } else { kind(slot) };
            if blank == 0 {
                blank = this;
            } else if this != blank {
                second_blank = second_blank.or(Some(Cause::SecondBlank { cell }));
            }
        } else {
            return Err(if slot == MANY {
                Cause::SeveralDigits { cell }
            } else {
                Cause::Stray { cell }
            });
        }
    }
    second_blank.map_or(Ok(cells), Err)
}

impl Refusal {
    #[cold]
    #[inline(never)]
    pub fn message(&self) -> Message {
        let at = |cell: u8| Position { row: cell / 9, column: cell % 9 };
        let start = message!("line ", self.line, ": ");
        let words = match self.cause {
            Cause::CellCount(cells) => {
                return message!(start, "a board has 81 cells, but this has ", usize::from(cells));
            }
            Cause::RowLength { row, cells } => {
                let (row, cells) = (usize::from(row) + 1, usize::from(cells));
                return message!(start, "a row has 9 cells, but row ", row, " has ", cells);
            }
            Cause::RowCount(rows) => {
                return message!(start, "a board has 9 rows, but this has ", usize::from(rows));
            }
            Cause::OtherSize(side) => {
                let side = usize::from(side);
                return message!(start, "this is a ", side, "x", side, " board; only 9x9 is read");
            }
            Cause::Stray { .. } => " holds a stray letter or sign, neither a digit nor a blank",
            Cause::SeveralDigits { .. } => {
                " holds several digits: pencil marks, or a number above 9"
            }
            Cause::SecondBlank { .. } => " is a second kind of blank; use one kind in a board",
            Cause::PencilMarks => "these are pencil marks, not one digit a cell",
            Cause::Endless => "too many cells or rows with no break to tell where a board begins",
            Cause::Misaligned => "the digits do not line up, so their columns are unclear",
            Cause::SideBySide => "several rows share each line; boards side by side are not read",
            Cause::UnclearEdge => {
                "an empty row or column may be part of the board or lie beside it"
            }
            Cause::Binary => "binary data, not text (UTF-16 needs a byte-order mark)",
            Cause::NoBoard => "no 9x9 board found in the text",
        };
        match self.cause.cell() {
            Some(cell) => message!(start, at(cell), words),
            None => message!(start, words),
        }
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
