//! What the reader finds: a board, or why something like a board cannot be read.

use crate::board::{MAX_SIDE, Message, Position, message};

#[derive(Clone, Copy)]
pub struct Finding {
    /// Where it began, also in bytes from the start of the window.
    pub line: usize,
    pub start: usize,
    /// The side that it was read with, or 0 for any.
    pub side: usize,
    /// Nothing for a board, whose cells are written apart. Else the cause, and its line.
    pub refusal: Option<(Cause, usize)>,
    /// Whether it is so clearly meant for a board that a refusal is an error, however few its clues.
    pub is_clear: bool,
    /// The usual length of its runs, which hints at the side of a board of another size.
    pub width: usize,
    /// How many rows it has, if it is a grid.
    pub rows: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Cause {
    CellCount(usize),
    RowLength(usize),
    RowCount(usize),
    LongBlock,
    OtherSide(usize),
    TooWide(usize),
    Stray(Position),
    TooHigh(Position),
    SecondBlank(Position),
    LettersFromOneOrTen,
    ZeroAsDigitOrBlank,
    PencilMarks,
    Scattered,
    TooLong,
    Misaligned,
    SideBySide,
    UnclearEdge,
    Binary,
    NoBoard,
}

impl Finding {
    pub fn refused(self, cause: Cause) -> Self {
        Self { refusal: Some((cause, self.line)), ..self }
    }

    pub fn cause(&self) -> Option<Cause> {
        self.refusal.map(|(cause, _)| cause)
    }

    /// Whether it has side x side cells, whatever they hold.
    pub fn has_shape(&self) -> bool {
        use Cause::*;
        self.cause().is_none_or(|cause| {
            matches!(
                cause,
                Stray(_) | TooHigh(_) | SecondBlank(_) | LettersFromOneOrTen | ZeroAsDigitOrBlank
            )
        })
    }

    #[cold]
    pub fn message(&self) -> Message {
        let Some((cause, line)) = self.refusal else { return Message::EMPTY };
        let (side, size) = (self.side, |side: usize| message!(side, "x", side));
        let count = |whole: &'static str, wanted: usize, parts: &'static str, found: usize| {
            message!("a ", whole, " has ", wanted, " ", parts, ", but this has ", found)
        };
        let only = message!("only the size ", size(side));
        use Cause::*;
        let words = match cause {
            CellCount(cells) => count("board", side * side, "cells", cells),
            RowLength(cells) => count("row", side, "cells", cells),
            RowCount(rows) => count("board", side, "rows", rows),
            LongBlock => message!("the rows from here are not whole boards, so some were misread"),
            OtherSide(other) => message!(only, " is read, but this board is ", size(other)),
            TooWide(cells) => message!(
                "the largest size that is read is ",
                size(MAX_SIDE),
                ", but this row has ",
                cells,
                " cells"
            ),
            Stray(at) => message!("a stray letter or sign, neither a digit nor a blank, in ", at),
            TooHigh(at) => message!("pencil marks or a number above ", side, " in ", at),
            SecondBlank(at) => message!("two kinds of blank in one board, the second in ", at),
            LettersFromOneOrTen => message!("only letters, and A may be 1 or 10"),
            ZeroAsDigitOrBlank => message!("one 0 a row, which may be a digit or a blank"),
            PencilMarks => message!("pencil marks, not one digit a cell"),
            Scattered => message!("cells in a layout that is not read"),
            TooLong => message!("too much text for one board"),
            Misaligned => message!("the digits and bars do not line up in ", side, " columns"),
            SideBySide => message!("boards side by side are not read"),
            UnclearEdge => message!("an empty row or column may be in the board or beside it"),
            Binary => message!("binary data, not text (UTF-16 needs a byte-order mark)"),
            NoBoard if side == 0 => message!("no board found in the text"),
            NoBoard => message!("no ", size(side), " board found in the text"),
        };
        message!("line ", line, ": ", words)
    }
}
