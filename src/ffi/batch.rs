//! Questions about many boards.

use super::arguments::{layout, outputs};
use super::report::or_return;
use super::{AlignedFrame, SUDOKU_ERROR_ARGUMENT, SUDOKU_ERROR_NULL, sudoku_rules};
use crate::board::Strided;
use crate::check::{Batch, Question};
use core::ffi::{c_int, c_uchar, c_void};

/// Checks many boards where they lie. Writes to statuses, one byte a board, what
/// sudoku_check_cells would return, and returns the first that is not SUDOKU_OK,
/// or SUDOKU_OK.
///
/// stride is the bytes from one board to the next: 82 for the lines of a file,
/// size for a packed array. The bytes between boards are not read. A stride below
/// size, or a span beyond the address space, is SUDOKU_ERROR_ARGUMENT. cells may
/// be NULL if boards is 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_check_batch(
    rules: *const sudoku_rules,
    cells: *const c_void,
    size: usize,
    format: c_int,
    stride: usize,
    boards: usize,
    statuses: *mut c_uchar,
) -> c_int {
    let _frame = AlignedFrame::default();
    let span = Span { size, stride, boards };
    // SAFETY: the caller keeps the header's terms for each pointer.
    unsafe { run(rules, cells, format, None, span, statuses) }
}

/// The same as sudoku_check_batch, with what sudoku_check_solution would return.
/// The puzzles have the size, format and stride of cells, and may lie between
/// them, as in the lines of a "puzzle,solution" file.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_check_solution_batch(
    rules: *const sudoku_rules,
    cells: *const c_void,
    size: usize,
    format: c_int,
    puzzles: *const c_void,
    stride: usize,
    boards: usize,
    statuses: *mut c_uchar,
) -> c_int {
    let _frame = AlignedFrame::default();
    let span = Span { size, stride, boards };
    let puzzles = if puzzles.is_null() { cells } else { puzzles };
    // SAFETY: the caller keeps the header's terms for each pointer.
    unsafe { run(rules, cells, format, Some(puzzles), span, statuses) }
}

#[derive(Clone, Copy)]
struct Span {
    size: usize,
    stride: usize,
    boards: usize,
}

impl Span {
    /// Whether the boards keep apart and, starting at `first`, could be one object in memory.
    fn fits(self, first: *const c_void) -> bool {
        let last = self.boards.saturating_sub(1).checked_mul(self.stride);
        let bytes = last.and_then(|last| last.checked_add(self.size));
        let bytes = bytes.and_then(|bytes| isize::try_from(bytes).ok());
        self.stride >= self.size && bytes.and_then(|n| first.addr().checked_add_signed(n)).is_some()
    }
}

/// # Safety
///
/// Each pointer must keep the header's terms.
unsafe fn run(
    rules: *const sudoku_rules,
    cells: *const c_void,
    format: c_int,
    puzzles: Option<*const c_void>,
    span: Span,
    statuses: *mut c_uchar,
) -> c_int {
    if cells.is_null() && span.boards != 0 {
        return SUDOKU_ERROR_NULL;
    }
    // SAFETY: the caller vouches for `rules`.
    let (rules, format) = or_return!(unsafe { layout(rules, span.size, format) });
    if !span.fits(cells) || !span.fits(puzzles.unwrap_or(cells)) {
        return SUDOKU_ERROR_ARGUMENT;
    }
    // SAFETY: the caller vouches for each board, and for a status a board.
    unsafe {
        let from =
            |first: *const c_void| Strided::new(first.cast(), span.size, span.stride, span.boards);
        let question = puzzles.map_or(Question::Valid, |first| Question::Solves(from(first)));
        let out = outputs(statuses, span.boards);
        Batch { rules, format, boards: from(cells), question }.run(out) as c_int
    }
}
