//! Calls the reader as a C program would, and holds every call to the contract.

use super::abi::*;

pub const LEFT_UNCONSUMED: usize = 16 * 1024;

/// A board or a message, and the line where it began.
#[derive(Clone, Debug, PartialEq)]
pub struct Found {
    pub line: usize,
    pub board: Result<String, String>,
}

/// One call. Gives the status, and what was found if anything was.
pub fn call(reader: &mut Reader, text: &[u8], more: bool) -> (i32, Option<Found>) {
    let (mut cells, mut report, before) = ([b'#'; 83], Report::UNWRITTEN, *reader);
    // SAFETY: the text has that size, and there is room for the cells.
    let status = unsafe {
        let (start, out) = (text.as_ptr().cast(), cells.as_mut_ptr().cast());
        sudoku_read_next(reader, start, text.len(), more.into(), out, &mut report)
    };
    assert!((before.offset..=text.len()).contains(&reader.offset));
    let Report { row, column, digit, other_row, other_column, rule, index, reserved, .. } = report;
    assert_eq!(
        ([row, column, digit, other_row, other_column, rule, index], reserved),
        ([-1; 7], 0)
    );
    assert_eq!(report.text().is_empty(), status != BAD_TEXT);
    assert!(status == OK || cells == [b'#'; 83], "cells82 is written only for a board");
    let board = match status {
        OK => {
            assert!(cells[..81].iter().all(|cell| b".123456789".contains(cell)));
            assert_eq!(&cells[81..], b"\0#");
            Ok(String::from_utf8_lossy(&cells[..81]).into_owned())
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
    let mut reader = Reader::NEW;
    std::iter::from_fn(|| call(&mut reader, text.as_ref(), false).1).collect()
}

/// Appends `piece()` bytes at a time. The end of the text is announced after its last piece.
pub fn read_in_pieces(text: &[u8], mut piece: impl FnMut() -> usize) -> Vec<Found> {
    let (mut reader, mut found) = (Reader::NEW, Vec::new());
    let (mut start, mut end, mut more) = (0, 0, true);
    loop {
        match call(&mut reader, &text[start..end], more) {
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

pub fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    [0xfeff].into_iter().chain(text.encode_utf16()).flat_map(bytes).collect()
}
