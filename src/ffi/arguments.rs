//! Unpacks arguments. Called in the order of the errors' numbers, these find the first that is wrong.

use super::report::Failure;
use super::rules::validate;
use super::*;
use crate::board::{Board, Format, Message, Rules, message};
use core::ffi::{c_int, c_void};
use core::mem::MaybeUninit;
use core::ops::RangeInclusive;
use core::slice;

/// An output that the caller may leave out.
pub(super) type Optional<'a, T> = Option<&'a mut MaybeUninit<T>>;

/// # Safety
///
/// `pointer` must be NULL, or writable and otherwise unused for `'a`.
pub(super) unsafe fn output<'a, T>(pointer: *mut T) -> Optional<'a, T> {
    // SAFETY: the caller vouches for it, and any bytes are a valid `MaybeUninit`.
    unsafe { pointer.cast::<MaybeUninit<T>>().as_mut() }
}

/// # Safety
///
/// As for `output`, with room for `count` elements.
pub(super) unsafe fn outputs<'a, T>(
    pointer: *mut T,
    count: usize,
) -> Option<&'a mut [MaybeUninit<T>]> {
    // SAFETY: the same.
    (!pointer.is_null()).then(|| unsafe { slice::from_raw_parts_mut(pointer.cast(), count) })
}

/// # Safety
///
/// `pointer` must be NULL, or point to `count` elements that stay unchanged for `'a`.
pub(super) unsafe fn inputs<'a, T>(pointer: *const T, count: usize) -> Option<&'a [T]> {
    // SAFETY: the caller vouches for them.
    (!pointer.is_null()).then(|| unsafe { slice::from_raw_parts(pointer, count) })
}

pub(super) fn not_null<T>(pointer: *const T, name: &'static str) -> Result<(), Failure> {
    if pointer.is_null() { Err(null(name)) } else { Ok(()) }
}

#[cold]
pub(super) fn null(name: &'static str) -> Failure {
    Failure(SUDOKU_ERROR_NULL, message!(name, " is NULL"))
}

/// Fails with `SUDOKU_ERROR_ARGUMENT` unless `value` is in `range`.
pub(super) fn within(
    value: c_int,
    range: RangeInclusive<c_int>,
    name: &'static str,
) -> Result<c_int, Failure> {
    bounded(value, range, name).map_err(|message| Failure(SUDOKU_ERROR_ARGUMENT, message))?;
    Ok(value)
}

pub(super) fn bounded(
    value: c_int,
    range: RangeInclusive<c_int>,
    name: &'static str,
) -> Result<(), Message> {
    if range.contains(&value) { Ok(()) } else { Err(out_of(value, range, name)) }
}

#[cold]
fn out_of(value: c_int, range: RangeInclusive<c_int>, name: &'static str) -> Message {
    let start = message!(name, " is ", value, ", but must be ", *range.start());
    match *range.end() {
        c_int::MAX => message!(start, " or more"),
        end if end == *range.start() => start,
        end => message!(start, " to ", end),
    }
}

/// A bound on guesses, where 0 is none.
pub(super) fn guess_bound(max_guesses: c_int) -> Result<Option<u32>, Failure> {
    let bound = within(max_guesses, 0..=c_int::MAX, "max_guesses")?;
    Ok((bound > 0).then_some(bound as u32))
}

/// The four arguments that describe one board.
///
/// # Safety
///
/// As for `layout`; and `cells` must be NULL or point to `size` bytes, unchanged for `'a`.
pub(super) unsafe fn board<'a>(
    rules: *const sudoku_rules,
    cells: *const c_void,
    size: usize,
    format: c_int,
) -> Result<Board<'a>, Failure> {
    not_null(cells, "cells")?;
    // SAFETY: the caller vouches for the pointers, and `layout` for a sane size.
    unsafe {
        let (rules, format) = layout(rules, size, format)?;
        Ok(Board { rules, format, bytes: slice::from_raw_parts(cells.cast(), size) })
    }
}

/// # Safety
///
/// `rules` must be NULL or, with all that it points to, stay readable and unchanged for `'a`.
pub(super) unsafe fn layout<'a>(
    rules: *const sudoku_rules,
    size: usize,
    format: c_int,
) -> Result<(Rules<'a>, Format), Failure> {
    // SAFETY: the caller vouches for `rules`.
    let rules = match unsafe { rules.as_ref() } {
        None => Rules::CLASSIC,
        Some(rules) => {
            // SAFETY: and for what it points to.
            unsafe { validate(rules) }.map_err(|why| Failure(SUDOKU_ERROR_RULES, why))?
        }
    };
    let format = match format {
        SUDOKU_TEXT => Format::Text,
        SUDOKU_INT8 => Format::Int8,
        SUDOKU_INT16 => Format::Int16,
        SUDOKU_INT32 => Format::Int32,
        SUDOKU_INT64 => Format::Int64,
        _ => {
            let choices = ", but must be SUDOKU_TEXT or the size of a cell: 1, 2, 4 or 8";
            return Err(Failure(SUDOKU_ERROR_FORMAT, message!("format is ", format, choices)));
        }
    };
    let (side, width) = (rules.shape.side(), format.width());
    if size != side * side * width {
        let board = message!("size is ", size, ", but a ", side, "x", side, " board of ");
        let message = message!(board, width, "-byte cells takes ", side * side * width);
        return Err(Failure(SUDOKU_ERROR_SIZE, message));
    }
    Ok((rules, format))
}
