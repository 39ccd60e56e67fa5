//! Boards from text as people save it.

use super::arguments::{Optional, null, output};
use super::report::{Failure, fail, or_return, succeed};
use super::*;
use crate::board::{Message, message};
use crate::read::{Reader, SIDES, Slots};
use core::ffi::{c_char, c_int};
use core::{ptr, slice};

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
        let (report, others) = (output(report), [(cells82.is_null(), "cells82")]);
        let (reader, text) = or_return!(unread(reader, text, size, &others), refuse, report);
        read(reader, text, more != 0, &mut 9, cells82, report)
    }
}

/// sudoku_read_next for boards of side *side, from 4 to 31. With *side 0, the
/// first board in the text decides, and its side is stored there; set it to 0 before
/// each call to read boards of several sizes. Any other *side is
/// SUDOKU_ERROR_ARGUMENT. Keep each reader to one of the two calls.
///
/// On SUDOKU_OK, cells962 holds side * side cells in SUDOKU_TEXT with dots for
/// blanks, then a NUL. It needs room for no more than that, so 962 bytes if *side
/// is 0. A board of another side is SUDOKU_BAD_TEXT, and the message gives both
/// sides. So is a board whose text takes more than 15 KiB.
///
/// Above side 9, cells may be numbers; 1 to 9 and then letters; letters alone,
/// where A is 1; or 0 to F beside another blank, where 0 is 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_read_sized(
    reader: *mut sudoku_reader,
    text: *const c_char,
    size: usize,
    more: c_int,
    side: *mut c_int,
    cells962: *mut c_char,
    report: *mut sudoku_report,
) -> c_int {
    let _frame = AlignedFrame::default();
    // SAFETY: the caller keeps the header's terms for each pointer.
    unsafe {
        let (report, others) =
            (output(report), [(side.is_null(), "side"), (cells962.is_null(), "cells962")]);
        let (reader, text) = or_return!(unread(reader, text, size, &others), refuse, report);
        if *side != 0 && !SIDES.contains(&(*side as usize)) {
            return refuse(Misuse::Side(*side), report);
        }
        read(reader, text, more != 0, &mut *side, cells962, report)
    }
}

/// The reader, and the text from its offset on. `others` are whether each later argument is NULL.
///
/// # Safety
///
/// `reader` must be NULL, or valid and otherwise unused for `'a`. `text` must be NULL, or point to
/// `size` bytes that are unchanged for `'a`.
#[inline(always)]
unsafe fn unread<'a>(
    reader: *mut sudoku_reader,
    text: *const c_char,
    size: usize,
    others: &[(bool, &'static str)],
) -> Result<(&'a mut sudoku_reader, &'a [u8]), Misuse> {
    let own = [(reader.is_null(), "reader"), (text.is_null() && size != 0, "text")];
    if let Some(&(_, name)) = own.iter().chain(others).find(|(is_null, _)| *is_null) {
        return Err(Misuse::Null(name));
    }
    // SAFETY: neither is NULL, and the caller vouches for the rest.
    let (reader, text) = unsafe {
        (&mut *reader, if size == 0 { &[] } else { slice::from_raw_parts(text.cast(), size) })
    };
    let text = text.get(reader.offset..).ok_or(Misuse::Offset(reader.offset, size))?;
    Ok((reader, text))
}

/// Far smaller than a `Failure`, which leaves the stack to the reader.
enum Misuse {
    Null(&'static str),
    Offset(usize, usize),
    Side(c_int),
}

#[cold]
#[inline(never)]
fn refuse(misuse: Misuse, report: Optional<sudoku_report>) -> c_int {
    let message = match misuse {
        Misuse::Null(name) => return fail(null(name), report),
        Misuse::Offset(offset, size) => {
            message!("reader->offset is ", offset, ", but size is ", size)
        }
        Misuse::Side(side) => message!("*side is ", side, ", but must be 0, or 4 to 31"),
    };
    fail(Failure(SUDOKU_ERROR_ARGUMENT, message), report)
}

impl sudoku_reader {
    fn state(&mut self) -> &mut Reader {
        // SAFETY: it fits, and any bytes are a valid `Reader`.
        unsafe { &mut *self.state.as_mut_ptr().cast() }
    }
}

/// # Safety
///
/// `out` must have room for a board of the side that is found, and a NUL.
#[inline(always)]
unsafe fn read(
    reader: &mut sudoku_reader,
    text: &[u8],
    more: bool,
    side: &mut c_int,
    out: *mut c_char,
    report: Optional<sudoku_report>,
) -> c_int {
    let (mut rest, mut cells) = (text, [0; 81]);
    if matches!(*side, 0 | 9)
        && let Some(line) = reader.state().next_plain(&mut rest, &mut cells)
    {
        (reader.offset, reader.line, *side) = (reader.offset + text.len() - rest.len(), line, 9);
        // SAFETY: the caller vouches for the room.
        unsafe { write_cells(&cells, out) };
        return succeed(report);
    }
    // SAFETY: the same.
    unsafe { read_any(reader, text, more, side, out, report) }
}

/// Not inlined, since its large frame would slow the short cut down.
///
/// # Safety
///
/// As for `read`.
#[inline(never)]
unsafe fn read_any(
    reader: &mut sudoku_reader,
    text: &[u8],
    more: bool,
    side: &mut c_int,
    out: *mut c_char,
    report: Optional<sudoku_report>,
) -> c_int {
    let (mut rest, mut cells) = (text, Slots::default());
    let outcome = reader.state().next(&mut rest, more, *side as usize, &mut cells);
    reader.offset += text.len() - rest.len();
    let failure = match outcome {
        Some(board) if board.refusal.is_none() => {
            (reader.line, *side) = (board.line, board.side as c_int);
            // SAFETY: the caller vouches for the room.
            unsafe { write_cells(&cells[..cells.len().min(board.side * board.side)], out) };
            return succeed(report);
        }
        Some(refused) => {
            reader.line = refused.line;
            Failure(SUDOKU_BAD_TEXT, refused.message())
        }
        None if more => Failure(SUDOKU_NEED_MORE, Message::EMPTY),
        None => Failure(SUDOKU_END, Message::EMPTY),
    };
    fail(failure, report)
}

/// # Safety
///
/// `out` must have room for `cells` and a NUL.
#[inline(always)]
unsafe fn write_cells(cells: &[u8], out: *mut c_char) {
    // SAFETY: the caller vouches for the room.
    unsafe {
        ptr::copy_nonoverlapping(cells.as_ptr(), out.cast(), cells.len());
        out.add(cells.len()).write(0);
    }
}
