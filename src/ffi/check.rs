//! Questions about one board.

use super::arguments::{BoardArguments, within};
use super::report::succeed;
use super::{SUDOKU_ERROR_NULL, SUDOKU_OK, SUDOKU_TEXT, entry, sudoku_report, sudoku_rules};
use crate::board::{Board, Position, Verdict};
use crate::check;
use crate::kernel::Kernel;
use core::slice;
use libc::{c_int, c_uchar, c_uint, c_void};

/// Checks a board, finished or not. Returns SUDOKU_OK, or the first of these:
///
///   SUDOKU_BAD_CELL   The report has the first bad cell in reading order, and
///                     the rule SUDOKU_RULE_SYMBOL.
///   SUDOKU_CONFLICT   The first cell in reading order that repeats an earlier
///                     one, its digit, the earlier cell, the rule and its index.
///                     If the cell breaks several rules, its row comes first,
///                     then its column, its box, and the groups in order.
///   SUDOKU_WRONG_SUM  The first group whose digits exceed its sum, or fill it
///                     and miss it: SUDOKU_RULE_SUM, the group's index, and the
///                     first cell that it lists.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_check_cells(
    rules: *const sudoku_rules,
    cells: *const c_void,
    size: usize,
    format: c_int,
    report: *mut sudoku_report,
) -> c_int {
    // SAFETY: the caller keeps the header's terms for each pointer.
    entry(|| unsafe {
        // The commonest call goes straight to the kernel.
        if rules.as_ref().is_none_or(super::rules::is_classic)
            && (size, format) == (81, SUDOKU_TEXT)
            && cells
                .cast::<[u8; 81]>()
                .as_ref()
                .is_some_and(|text| Kernel::current().is_valid(text))
        {
            return succeed(report);
        }
        let board = BoardArguments { rules, cells, size, format };
        board.ask(report, &mut |board| Ok(check::check_cells(board)?))
    })
}

/// Asks whether digit may stand at row and column. It ignores what that cell
/// holds now, and every row, column, box and group that does not hold the cell.
/// Returns SUDOKU_OK, or the first of these:
///
///   SUDOKU_BAD_CELL   Any other cell is bad.
///   SUDOKU_CONFLICT   The digit would repeat. The other cell is the earliest, in
///                     reading order, under the first rule broken.
///   SUDOKU_WRONG_SUM  The digit would exceed a group's sum, or fill the group and
///                     miss it.
///
/// The last two report the move's own cell and digit. A row, column or digit out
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
    let mut check = |board: Board| {
        let side = board.rules.shape.side() as c_int;
        within(row, 0..=side - 1, "row")?;
        within(column, 0..=side - 1, "column")?;
        within(digit, 1..=side, "digit")?;
        let at = Position { row: row as u8, column: column as u8 };
        Ok(check::check_move(board, at, digit as u8)?)
    };
    // SAFETY: the caller keeps the header's terms for each pointer.
    entry(|| unsafe { BoardArguments { rules, cells, size, format }.ask(report, &mut check) })
}

/// Checks a finished answer: SUDOKU_OK for a full board that breaks no rule and
/// keeps every digit of puzzle, which has the same size and format. Each of a
/// puzzle's solutions passes. Otherwise returns the first of these, and reports
/// the first such cell in reading order:
///
///   SUDOKU_BAD_CELL       In cells, then in puzzle; the message says which.
///   SUDOKU_CONFLICT       As for sudoku_check_cells.
///   SUDOKU_WRONG_SUM      As for sudoku_check_cells.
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
    let puzzle = if puzzle.is_null() { cells } else { puzzle };
    // SAFETY: the caller keeps the header's terms for each pointer.
    entry(|| unsafe {
        BoardArguments { rules, cells, size, format }.ask(report, &mut |board| {
            Ok(check::check_solution(board, slice::from_raw_parts(puzzle.cast(), size))?)
        })
    })
}

/// Writes side * side marks, one a cell: the SUDOKU_RULE_ bits that the cell
/// breaks, or 0. Every cell of a repeat is marked, and every filled cell of a
/// wrong sum. A bad cell gets SUDOKU_RULE_SYMBOL and otherwise counts as blank.
/// Returns what sudoku_check_cells would.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_conflict_marks(
    rules: *const sudoku_rules,
    cells: *const c_void,
    size: usize,
    format: c_int,
    marks: *mut c_uchar,
) -> c_int {
    // SAFETY: the caller keeps the header's terms for each pointer.
    entry(|| unsafe {
        per_cell(BoardArguments { rules, cells, size, format }, marks, check::marks)
    })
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
    // SAFETY: the caller keeps the header's terms for each pointer.
    entry(|| unsafe {
        per_cell(BoardArguments { rules, cells, size, format }, masks, check::candidates)
    })
}

/// # Safety
///
/// As for `BoardArguments::ask`; and `out` must be NULL or have room for an integer a cell.
unsafe fn per_cell<T>(
    board: BoardArguments,
    out: *mut T,
    fill: fn(Board, &mut [T]) -> Verdict,
) -> c_int {
    if out.is_null() {
        return SUDOKU_ERROR_NULL;
    }
    let mut verdict = Verdict::Ok;
    // SAFETY: the caller vouches for every pointer.
    let status = unsafe {
        board.ask(core::ptr::null_mut(), &mut |board| {
            verdict = fill(board, slice::from_raw_parts_mut(out, board.rules.shape.cells()));
            Ok(())
        })
    };
    if status == SUDOKU_OK { verdict as c_int } else { status }
}
