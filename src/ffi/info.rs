//! The library's own name for things, its version and its kernel.

use super::*;
use crate::kernel::Kernel;
use core::ffi::{CStr, c_char, c_int};

/// A short description of any status, even an unknown one. The string is static:
/// never NULL, and not to be freed.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_status_text(status: c_int) -> *const c_char {
    let text = match status {
        SUDOKU_OK => c"ok",
        SUDOKU_CONFLICT => c"a digit repeats",
        SUDOKU_BAD_CELL => c"a cell is neither a digit nor a blank",
        SUDOKU_WRONG_SUM => c"a group has the wrong sum",
        SUDOKU_GIVEN_CHANGED => c"a given was changed",
        SUDOKU_INCOMPLETE => c"a cell is still blank",
        SUDOKU_NO_SOLUTION => c"no solution",
        SUDOKU_NOT_UNIQUE => c"more than one solution",
        SUDOKU_GAVE_UP => c"the search gave up",
        SUDOKU_BAD_TEXT => c"the text cannot be read as a board",
        SUDOKU_NEED_MORE => c"more text is needed",
        SUDOKU_END => c"end of text",
        SUDOKU_BROKEN_RULE => c"a relation between digits does not hold",
        SUDOKU_MISTAKE => c"an entry or a pencil mark disagrees with the solution",
        SUDOKU_ERROR_NULL => c"a required pointer is NULL",
        SUDOKU_ERROR_RULES => c"the rules are malformed",
        SUDOKU_ERROR_FORMAT => c"unknown cell format",
        SUDOKU_ERROR_SIZE => c"the size does not match the rules and format",
        SUDOKU_ERROR_ARGUMENT => c"an argument is out of range",
        _ => c"unknown status",
    };
    text.as_ptr()
}

/// The version of the library that is loaded, in the form of SUDOKU_VERSION.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_version() -> c_int {
    const {
        match c_int::from_str_radix(env!("SUDOKU_VERSION"), 10) {
            Ok(version) => version,
            Err(_) => panic!("build.rs gives the version as a number"),
        }
    }
}

/// The name of the kernel in use, such as "avx2". The string is static.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_kernel() -> *const c_char {
    let _frame = AlignedFrame::default();
    Kernel::current().name().as_ptr()
}

/// For tests and benchmarks: switches the whole process to the kernel "portable",
/// "ssse3", "avx2", "avx512", "neon" or, in WebAssembly, "simd128". NULL returns to
/// the default, the fastest that this CPU and system can run. A name that is
/// unknown or cannot run here is SUDOKU_ERROR_ARGUMENT, and changes nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_use_kernel(name: *const c_char) -> c_int {
    let _frame = AlignedFrame::default();
    let kernel = if name.is_null() {
        Some(Kernel::fastest())
    } else {
        // SAFETY: the caller passes a string.
        Kernel::named(unsafe { CStr::from_ptr(name) })
    };
    let Some(kernel) = kernel else { return SUDOKU_ERROR_ARGUMENT };
    kernel.select();
    SUDOKU_OK
}
