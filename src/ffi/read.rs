//! Boards from text as people save it.

use super::arguments::{null, output};
use super::report::{Failure, fail, succeed};
use super::*;
use crate::board::{Message, message};
use crate::read::{Cells, Outcome, Reader};
use core::ffi::{c_char, c_int};
use core::slice;

/// A position in a text. Zero all of it for each new text. It holds no pointer,
/// so it may be copied, and needs no cleaning up.
#[repr(C)]
pub struct sudoku_reader {
    /// How many bytes of the text have been consumed.
    pub offset: usize,
    /// The line, from 1, of the first cell of the last board or error.
    pub line: usize,
    /// Private.
    pub state: [usize; 62],
}

const _: () = assert!(size_of::<Reader>() <= size_of::<[usize; 62]>());
const _: () = assert!(align_of::<Reader>() <= align_of::<usize>());

/// Finds the next 9x9 board in the size bytes of text, from reader->offset on:
/// 81 cells on a line, nine rows with or without a frame, a spreadsheet, or a list
/// as programs print it, among titles and comments, in UTF-8 or in UTF-16 with a
/// byte-order mark. docs/formats.md has the details. It does not judge the board.
///
/// Set more to 0 if the text ends here, and to 1 if you have more to append. The
/// results are the same wherever a text is split. Call it in a loop:
///
///   SUDOKU_OK         cells82 holds 81 digits and dots, then a NUL. It is written
///                     in no other case. The board began on reader->line.
///   SUDOKU_BAD_TEXT   Something like a board cannot be read safely. The report's
///                     message names the line and the cause, and the next call
///                     goes on after it. A text with no board and no other error
///                     gets this once.
///   SUDOKU_NEED_MORE  Only if more is not 0. Drop the first reader->offset bytes,
///                     set reader->offset to 0, append text and call again. Under
///                     16 KiB is left however long a line is, so a buffer of that
///                     size is enough for any text.
///   SUDOKU_END        Only if more is 0. Nothing is left.
///
/// text needs no NUL, and may be NULL if size is 0. An offset past size is
/// SUDOKU_ERROR_ARGUMENT. Time is linear in the size of the text.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_read_next(
    reader: *mut sudoku_reader,
    text: *const c_char,
    size: usize,
    more: c_int,
    cells82: *mut c_char,
    report: *mut sudoku_report,
) -> c_int {
    let _frame = AlignedFrame::default();
    // SAFETY: the caller keeps the header's terms for each pointer.
    unsafe {
        let report = output(report);
        let buffers = (size == 0 || !text.is_null()) && !cells82.is_null();
        let sudoku_reader { offset, line, state } = match reader.as_mut() {
            Some(reader) if buffers && reader.offset <= size => reader,
            reader => return fail(blame(reader.as_deref(), text, size, cells82), report),
        };
        let text = if size == 0 { &[] } else { slice::from_raw_parts(text.cast(), size) };
        // It fits, and any bytes are a valid `Reader`.
        let state = &mut *state.as_mut_ptr().cast::<Reader>();
        let (mut rest, mut cells) = (text.get(*offset..).unwrap_or_default(), [0; 81]);
        let outcome = state.next(&mut rest, more != 0, &mut cells);
        *offset = size - rest.len();
        if let Outcome::Found(finding) = outcome {
            *line = finding.line;
            if finding.refusal.is_none() {
                cells82.cast::<Cells>().write(cells);
                cells82.add(cells.len()).write(0);
                return succeed(report);
            }
        }
        fail(no_board(&outcome), report)
    }
}

/// The first of the wrong arguments.
#[cold]
#[inline(never)]
fn blame(
    reader: Option<&sudoku_reader>,
    text: *const c_char,
    size: usize,
    cells82: *const c_char,
) -> Failure {
    let name = match reader {
        None => "reader",
        _ if text.is_null() && size != 0 => "text",
        _ if cells82.is_null() => "cells82",
        Some(reader) => {
            let message = message!("reader->offset is ", reader.offset, ", but size is ", size);
            return Failure(SUDOKU_ERROR_ARGUMENT, message);
        }
    };
    null(name)
}

#[inline(never)]
fn no_board(outcome: &Outcome) -> Failure {
    let (status, refusal) = match outcome {
        Outcome::Found(finding) => (SUDOKU_BAD_TEXT, finding.refusal),
        Outcome::NeedMore => (SUDOKU_NEED_MORE, None),
        Outcome::End => (SUDOKU_END, None),
    };
    Failure(status, refusal.map_or(Message::EMPTY, |refusal| refusal.message()))
}
