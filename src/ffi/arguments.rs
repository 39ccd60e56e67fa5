//! Validates the arguments that describe a board, in the order of the errors' numbers.

use super::report::{Failure, conclude};
use super::rules::validate;
use super::*;
use crate::board::{Board, Format, Message, Rules, message};
use core::ops::RangeInclusive;
use core::slice;
use libc::{c_int, c_void};

pub(super) fn not_null<T>(pointer: *const T, name: &'static str) -> Result<(), Failure> {
    if pointer.is_null() {
        return Err(Failure::Other(SUDOKU_ERROR_NULL, message!(name, " is NULL")));
    }
    Ok(())
}

/// Fails with `SUDOKU_ERROR_ARGUMENT` unless `value` is in `range`.
pub(super) fn within(
    value: c_int,
    range: RangeInclusive<c_int>,
    name: &'static str,
) -> Result<(), Failure> {
    bounded(value, range, name).map_err(|message| Failure::Other(SUDOKU_ERROR_ARGUMENT, message))
}

#[inline(always)]
pub(super) fn bounded(
    value: c_int,
    range: RangeInclusive<c_int>,
    name: &'static str,
) -> Result<(), Message> {
    if range.contains(&value) { Ok(()) } else { Err(out_of(value, range, name)) }
}

#[cold]
#[inline(never)]
fn out_of(value: c_int, range: RangeInclusive<c_int>, name: &'static str) -> Message {
    let start = message!(name, " is ", value, ", but must be ", *range.start());
    match *range.end() {
        c_int::MAX => message!(start, " or more"),
        end if end == *range.start() => start,
        end => message!(start, " to ", end),
    }
}

/// The arguments that describe one board.
///
/// cbindgen:ignore
pub(super) struct BoardArguments {
    pub rules: *const sudoku_rules,
    pub cells: *const c_void,
    pub size: usize,
    pub format: c_int,
}

impl BoardArguments {
    /// Validates the arguments, puts `question` to the board, and concludes the call. One copy
    /// serves every export.
    ///
    /// # Safety
    ///
    /// As for `layout` and `conclude`; and `cells` must be NULL or point to `size` bytes.
    #[inline(never)]
    pub(super) unsafe fn ask(
        self,
        report: *mut sudoku_report,
        question: &mut dyn FnMut(Board) -> Result<(), Failure>,
    ) -> c_int {
        // SAFETY: the caller vouches for the pointers, and `layout` for a sane size.
        unsafe {
            if self.cells.is_null() {
                return conclude(not_null(self.cells, "cells"), report);
            }
            let result = layout(self.rules, self.size, self.format).and_then(|(rules, format)| {
                let bytes = slice::from_raw_parts(self.cells.cast(), self.size);
                question(Board { rules, format, bytes })
            });
            conclude(result, report)
        }
    }
}

/// # Safety
///
/// `rules` must be NULL or, with all that it points to, stay readable and unchanged for `'a`.
#[inline(never)]
pub(super) unsafe fn layout<'a>(
    rules: *const sudoku_rules,
    size: usize,
    format: c_int,
) -> Result<(Rules<'a>, Format), Failure> {
    // SAFETY: the caller vouches for `rules`.
    let rules = match unsafe { rules.as_ref() } {
        None => Rules::CLASSIC,
        // SAFETY: and for what it points to.
        Some(rules) => unsafe { validate(rules) }
            .map_err(|message| Failure::Other(SUDOKU_ERROR_RULES, message))?,
    };
    let format = match format {
        SUDOKU_TEXT => Format::Text,
        SUDOKU_INT8 => Format::Int8,
        SUDOKU_INT16 => Format::Int16,
        SUDOKU_INT32 => Format::Int32,
        SUDOKU_INT64 => Format::Int64,
        _ => {
            let choices = ", but must be SUDOKU_TEXT or the size of a cell: 1, 2, 4 or 8";
            let message = message!("format is ", format, choices);
            return Err(Failure::Other(SUDOKU_ERROR_FORMAT, message));
        }
    };
    let (side, width) = (rules.shape.side(), format.width());
    if size != side * side * width {
        let board = message!("size is ", size, ", but a ", side, "x", side, " board of ");
        let message = message!(board, width, "-byte cells takes ", side * side * width);
        return Err(Failure::Other(SUDOKU_ERROR_SIZE, message));
    }
    Ok((rules, format))
}
