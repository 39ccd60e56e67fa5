//! Yes or no for a classic board of text.

use super::AlignedFrame;
use crate::kernel::Kernel;
use core::ffi::{c_char, c_int};
#[cfg(any(unix, windows))]
use libc::strnlen;

/// Returns 1 if the first 81 bytes are each '1' to '9', '.' or '0', and no digit
/// repeats in a row, column or box. Returns 0 otherwise, and for NULL or a
/// shorter string.
///
/// It reads neither past a NUL nor past byte 81, so a char[9][9] with no NUL
/// works, and a longer string is judged by its first 81 bytes. sudoku_check_cells
/// is the strict call, and says what is wrong.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_is_valid(cells81: *const c_char) -> c_int {
    let _frame = AlignedFrame::default();
    // SAFETY: the caller passes NULL, a string or 81 bytes.
    unsafe { prefix(cells81) }.map_or(0, |cells| Kernel::current().is_valid(cells)) as c_int
}

/// The same as sudoku_is_valid, for nine strings of nine cells. It reads at most
/// nine bytes of each, and returns 0 if rows9 or any row is NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_is_valid_rows(rows9: *const *const c_char) -> c_int {
    let _frame = AlignedFrame::default();
    if rows9.is_null() {
        return 0;
    }
    let mut cells = [0; 81];
    for (index, row) in cells.as_chunks_mut::<9>().0.iter_mut().enumerate() {
        // SAFETY: the caller passes nine pointers, each NULL, a string or nine bytes.
        let Some(text) = (unsafe { prefix(*rows9.add(index)) }) else { return 0 };
        *row = *text;
    }
    Kernel::current().is_valid(&cells) as c_int
}

/// The first `N` bytes of a string that has so many.
///
/// # Safety
///
/// `text` must be NULL, or readable up to a NUL or for `N` bytes, whichever comes first.
#[inline(always)]
unsafe fn prefix<'a, const N: usize>(text: *const c_char) -> Option<&'a [u8; N]> {
    // SAFETY: `strnlen` stops at the same limits, and then all `N` bytes are known to be there.
    unsafe { (!text.is_null() && strnlen(text, N) == N).then(|| &*text.cast()) }
}

/// For targets that may have no C library.
///
/// # Safety
///
/// `text` must be readable up to a NUL or for `limit` bytes, whichever comes first.
#[cfg(not(any(unix, windows)))]
#[inline(always)]
unsafe fn strnlen(text: *const c_char, limit: usize) -> usize {
    // SAFETY: it stops at the same limits.
    (0..limit).find(|&index| unsafe { *text.add(index) } == 0).unwrap_or(limit)
}
