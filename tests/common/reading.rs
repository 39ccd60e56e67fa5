//! Calls the reader as a C program would, and holds every call to the contract.

use super::abi::*;

pub const LEFT_UNCONSUMED: usize = 16 * 1024;
pub const SYMBOLS: &[u8] = b".123456789ABCDEFGHIJKLMNOPQRSTUV";

/// A board or a message, and the line where it began.
#[derive(Clone, Debug, PartialEq)]
pub struct Found {
    pub line: usize,
    pub board: Result<String, String>,
}

/// One call of `sudoku_read_next`. Gives the status, and what was found if anything was.
pub fn call(reader: &mut Reader, text: &[u8], more: bool) -> (i32, Option<Found>) {
    call_sized(reader, text, more, &mut None)
}

/// The same, but of `sudoku_read_sized` if there is a `side`.
pub fn call_sized(
    reader: &mut Reader,
    text: &[u8],
    more: bool,
    side: &mut Option<i32>,
) -> (i32, Option<Found>) {
    let (mut cells, mut report) = ([b'#'; 963], Report::UNWRITTEN);
    let (before, wanted) = (*reader, *side);
    // SAFETY: the text has that size, and there is room for the cells.
    let status = unsafe {
        let (start, out) = (text.as_ptr().cast(), cells.as_mut_ptr().cast());
        let (size, more) = (text.len(), more.into());
        match side {
            None => sudoku_read_next(reader, start, size, more, out, &mut report),
            Some(side) => sudoku_read_sized(reader, start, size, more, side, out, &mut report),
        }
    };
    assert!(*side == wanted || (wanted, status) == (Some(0), OK), "only a board decides the side");
    assert!((before.offset..=text.len()).contains(&reader.offset));
    let Report { row, column, digit, other_row, other_column, rule, index, reserved, .. } = report;
    assert_eq!(
        ([row, column, digit, other_row, other_column, rule, index], reserved),
        ([-1; 7], 0)
    );
    assert_eq!(report.text().is_empty(), status != BAD_TEXT);
    assert!(status == OK || cells == [b'#'; 963], "cells are written only for a board");
    let board = match status {
        OK => {
            let side = side.unwrap_or(9) as usize;
            let (board, rest) = cells.split_at(side * side);
            assert!(side >= 4 && board.iter().all(|cell| SYMBOLS[..=side].contains(cell)));
            assert_eq!(&rest[..2], b"\0#");
            Ok(String::from_utf8_lossy(board).into_owned())
        }
        BAD_TEXT => {
            assert!(report.text().starts_with("line ") && report.text().len() < 127);
            Err(report.text().to_owned())
        }
        _ => {
            let left = text.len() - reader.offset;
            assert_eq!((status, reader.line), (if more { NEED_MORE } else { END }, before.line));
            assert!(if more { left < LEFT_UNCONSUMED } else { left == 0 }, "{left} bytes are left");
            return (status, None);
        }
    };
    (status, Some(Found { line: reader.line, board }))
}

pub fn read(text: impl AsRef<[u8]>) -> Vec<Found> {
    read_sized(text, None)
}

pub fn read_sized(text: impl AsRef<[u8]>, mut side: Option<i32>) -> Vec<Found> {
    let mut reader = Reader::NEW;
    std::iter::from_fn(|| call_sized(&mut reader, text.as_ref(), false, &mut side).1).collect()
}

pub fn read_in_pieces(text: &[u8], piece: impl FnMut() -> usize) -> Vec<Found> {
    read_sized_in_pieces(text, None, piece)
}

/// Appends `piece()` bytes at a time. The end of the text is announced after its last piece.
pub fn read_sized_in_pieces(
    text: &[u8],
    mut side: Option<i32>,
    mut piece: impl FnMut() -> usize,
) -> Vec<Found> {
    let (mut reader, mut found) = (Reader::NEW, Vec::new());
    let (mut start, mut end, mut more) = (0, 0, true);
    loop {
        match call_sized(&mut reader, &text[start..end], more, &mut side) {
            (_, Some(next)) => found.push(next),
            (END, _) => return found,
            _ => {
                start += std::mem::take(&mut reader.offset);
                more = end < text.len();
                end = text.len().min(end + piece());
            }
        }
    }
}

/// The results without their lines.
pub fn results(text: impl AsRef<[u8]>) -> Vec<Result<String, String>> {
    read(text).into_iter().map(|found| found.board).collect()
}

pub fn results_sized(text: impl AsRef<[u8]>, side: i32) -> Vec<Result<String, String>> {
    read_sized(text, Some(side)).into_iter().map(|found| found.board).collect()
}

pub fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    [0xfeff].into_iter().chain(text.encode_utf16()).flat_map(bytes).collect()
}
