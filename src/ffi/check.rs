//! Questions about one board.

use super::arguments::{board, inputs, output, within};
use super::report::{conclude, fail, or_return, succeed};
use super::rules::is_plain;
use super::{
    AlignedFrame, SUDOKU_ERROR_NULL, SUDOKU_INT8, SUDOKU_TEXT, sudoku_report, sudoku_rules,
};
use crate::board::{Entry, Format, Position, Verdict};
use crate::check;
use crate::kernel::{Cells, Kernel, Notes, Symbols};
use core::ffi::{c_int, c_uchar, c_uint, c_void};
use core::slice;

/// Checks a board, finished or not. Returns SUDOKU_OK, or the first of these:
///
///   SUDOKU_BAD_CELL     The report has the first bad cell in reading order, and
///                       the rule SUDOKU_RULE_SYMBOL.
///   SUDOKU_CONFLICT     The first cell in reading order that repeats an earlier
///                       one, its digit, the earlier cell, the rule and its index.
///                       If the cell breaks several rules, its row comes first,
///                       then its column, its box, and the groups in order.
///   SUDOKU_WRONG_SUM    The first group whose sum is wrong: SUDOKU_RULE_SUM, the
///                       group's index, and the first cell that it lists.
///   SUDOKU_BROKEN_RULE  The first group whose relation is broken:
///                       SUDOKU_RULE_RELATION, its index, and the first cell in its
///                       list that is wrong, alone or with one listed earlier, with
///                       its digit. The other cell is none if it is wrong alone,
///                       and else the earliest listed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_check_cells(
    rules: *const sudoku_rules,
    cells: *const c_void,
    size: usize,
    format: c_int,
    report: *mut sudoku_report,
) -> c_int {
    let _frame = AlignedFrame::default();
    // SAFETY: the caller keeps the header's terms for each pointer.
    let (bytes, report) = unsafe { (classic_bytes(rules, cells, size, format), output(report)) };
    if let Some((cells, symbols)) = bytes {
        match Kernel::current().verdict(cells, symbols) {
            Verdict::Ok => return succeed(report),
            fault if report.is_none() => return fault as c_int,
            _ => {}
        }
    }
    // SAFETY: the same.
    if let Some((cells, format)) = unsafe { sixteen_bytes(rules, cells, size, format) }
        && check::passes_sixteen(cells, format)
    {
        return succeed(report);
    }
    // SAFETY: the same.
    let board = or_return!(unsafe { board(rules, cells, size, format) }, fail, report);
    conclude(check::check_cells(board), report)
}

/// Asks whether digit may stand at row and column. It ignores what that cell
/// holds now, and every rule that does not involve the cell. Returns SUDOKU_OK, or
/// the first of these:
///
///   SUDOKU_BAD_CELL     Any other cell is bad.
///   SUDOKU_CONFLICT     The digit would repeat. The other cell is the earliest, in
///                       reading order, under the first rule broken.
///   SUDOKU_WRONG_SUM    The digit would leave a group's sum wrong.
///   SUDOKU_BROKEN_RULE  The digit would break a relation. The other cell is none
///                       if it is wrong alone, and else the earliest listed.
///
/// The last three report the move's own cell and digit. A row, column or digit out
/// of range, such as the digit 0, is SUDOKU_ERROR_ARGUMENT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_check_move(
    rules: *const sudoku_rules,
    cells: *const c_void,
    size: usize,
    format: c_int,
    row: c_int,
    column: c_int,
    digit: c_int,
    report: *mut sudoku_report,
) -> c_int {
    let _frame = AlignedFrame::default();
    // SAFETY: the caller keeps the header's terms for each pointer.
    let (board, report) = unsafe { (board(rules, cells, size, format), output(report)) };
    let board = or_return!(board, fail, report);
    let side = board.rules.shape.side() as c_int;
    let row = or_return!(within(row, 0..=side - 1, "row"), fail, report) as u8;
    let column = or_return!(within(column, 0..=side - 1, "column"), fail, report) as u8;
    let digit = or_return!(within(digit, 1..=side, "digit"), fail, report) as u8;
    conclude(check::check_move(board, Entry { at: Position { row, column }, digit }), report)
}

/// Checks a finished answer: SUDOKU_OK for a full board that breaks no rule and
/// keeps every digit of puzzle, which has the same size and format. Each of a
/// puzzle's solutions passes. Otherwise returns the first of these, and reports
/// the first such cell in reading order:
///
///   SUDOKU_BAD_CELL       In cells, then in puzzle; the message says which.
///   SUDOKU_CONFLICT       As for sudoku_check_cells.
///   SUDOKU_WRONG_SUM      As for sudoku_check_cells.
///   SUDOKU_BROKEN_RULE    As for sudoku_check_cells.
///   SUDOKU_GIVEN_CHANGED  Changed or erased. The report's digit is the given.
///   SUDOKU_INCOMPLETE     A cell is blank.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_check_solution(
    rules: *const sudoku_rules,
    cells: *const c_void,
    size: usize,
    format: c_int,
    puzzle: *const c_void,
    report: *mut sudoku_report,
) -> c_int {
    let _frame = AlignedFrame::default();
    // SAFETY: the caller keeps the header's terms for each pointer.
    let (board, report) = unsafe { (board(rules, cells, size, format), output(report)) };
    let board = or_return!(board, fail, report);
    // SAFETY: the same, now that the size is known to be a board's.
    let puzzle = unsafe { inputs(puzzle.cast(), size) }.unwrap_or(board.bytes);
    conclude(check::check_solution(board, puzzle), report)
}

/// Writes side * side marks, one a cell: the SUDOKU_RULE_ bits that the cell
/// breaks, or 0. Every cell of a repeat is marked, every filled cell of a wrong
/// sum, and every cell that breaks a relation, alone or in a pair. A bad cell gets
/// SUDOKU_RULE_SYMBOL and otherwise counts as blank. Returns what
/// sudoku_check_cells would.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_conflict_marks(
    rules: *const sudoku_rules,
    cells: *const c_void,
    size: usize,
    format: c_int,
    marks: *mut c_uchar,
) -> c_int {
    let _frame = AlignedFrame::default();
    // SAFETY: the caller keeps the header's terms for each pointer.
    if let Some((cells, symbols)) = unsafe { classic_bytes(rules, cells, size, format) }
        // SAFETY: the same.
        && let Some(marks) = unsafe { marks.cast::<Notes<_>>().as_mut() }
        && let verdict = Kernel::current().marks(cells, symbols, marks)
        && verdict != Verdict::BadCell
    {
        return verdict as c_int;
    }
    if marks.is_null() {
        return SUDOKU_ERROR_NULL;
    }
    // SAFETY: the same.
    let board = or_return!(unsafe { board(rules, cells, size, format) });
    // SAFETY: the same.
    let marks = unsafe { slice::from_raw_parts_mut(marks.cast(), board.rules.shape.cells()) };
    check::marks(board, marks) as c_int
}

/// Writes side * side pencil marks, one a cell. Bit d, (1u << d), is set when the
/// cell is blank and sudoku_check_move would accept digit d there. A filled
/// cell's mask is 0. It works on a broken board too, taking bad cells as blank.
/// Returns what sudoku_check_cells would.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_candidate_masks(
    rules: *const sudoku_rules,
    cells: *const c_void,
    size: usize,
    format: c_int,
    masks: *mut c_uint,
) -> c_int {
    let _frame = AlignedFrame::default();
    // SAFETY: the caller keeps the header's terms for each pointer.
    if let Some((cells, symbols)) = unsafe { classic_bytes(rules, cells, size, format) }
        // SAFETY: the same.
        && let Some(masks) = unsafe { masks.cast::<Notes<_>>().as_mut() }
        && let verdict = Kernel::current().candidates(cells, symbols, masks)
        && verdict != Verdict::BadCell
    {
        return verdict as c_int;
    }
    if masks.is_null() {
        return SUDOKU_ERROR_NULL;
    }
    // SAFETY: the same.
    let board = or_return!(unsafe { board(rules, cells, size, format) });
    // SAFETY: the same.
    let masks = unsafe { slice::from_raw_parts_mut(masks.cast(), board.rules.shape.cells()) };
    check::candidates(board, masks) as c_int
}

/// The commonest board, which can go straight to a kernel: a classic one, of a byte a cell.
///
/// # Safety
///
/// As for `board`.
#[inline(always)]
unsafe fn classic_bytes<'a>(
    rules: *const sudoku_rules,
    cells: *const c_void,
    size: usize,
    format: c_int,
) -> Option<(&'a Cells, Symbols)> {
    let symbols = match (size, format) {
        (81, SUDOKU_TEXT) => Symbols::Text,
        (81, SUDOKU_INT8) => Symbols::Numbers,
        _ => return None,
    };
    // SAFETY: the caller vouches for both.
    let (rules, cells) = unsafe { (rules.as_ref(), cells.cast::<Cells>().as_ref()?) };
    rules.is_none_or(|rules| is_plain(rules, 3)).then_some((cells, symbols))
}

/// The same for a 16x16 board.
///
/// # Safety
///
/// As for `board`.
#[inline(always)]
unsafe fn sixteen_bytes<'a>(
    rules: *const sudoku_rules,
    cells: *const c_void,
    size: usize,
    format: c_int,
) -> Option<(&'a [u8], Format)> {
    let format = match (size, format) {
        (256, SUDOKU_TEXT) => Format::Text,
        (256, SUDOKU_INT8) => Format::Int8,
        _ => return None,
    };
    // SAFETY: the caller vouches for both.
    let (rules, cells) = unsafe { (rules.as_ref()?, inputs(cells.cast(), size)?) };
    is_plain(rules, 4).then_some((cells, format))
}
