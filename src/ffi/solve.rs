//! The solver.

use super::arguments::{board, guess_bound, output, outputs, within};
use super::report::or_return;
use super::*;
use crate::check::check_cells;
use crate::solve::Search;
use core::ffi::{c_int, c_void};

/// Counts a board's solutions, up to limit, into found. Returns the first of:
///
///   (as sudoku_check_cells)  The board already breaks a rule; found is 0.
///   SUDOKU_GAVE_UP           More than max_guesses guesses would be needed, so the
///                            answer is unknown. found has the solutions so far.
///   SUDOKU_NO_SOLUTION       It found none.
///   SUDOKU_OK                It found one: with a limit of 1 the board is
///                            solvable, and with a limit of 2 it is unique.
///   SUDOKU_NOT_UNIQUE        It found more.
///
/// Every branch tried is a guess, and the work between guesses is bounded. Pass 0
/// for no bound; large or unusual boards can then take very long. A limit below 1
/// or a negative max_guesses is SUDOKU_ERROR_ARGUMENT.
///
/// If found is at least 1, the first solution is written to solution: size bytes
/// in the format of cells, with letters in upper case and no NUL. Otherwise
/// solution is untouched. It may be cells itself.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_find_solutions(
    rules: *const sudoku_rules,
    cells: *const c_void,
    size: usize,
    format: c_int,
    limit: c_int,
    max_guesses: c_int,
    solution: *mut c_void,
    found: *mut c_int,
) -> c_int {
    let _frame = AlignedFrame::default();
    // SAFETY: the caller keeps the header's terms for each pointer.
    let board = or_return!(unsafe { board(rules, cells, size, format) });
    let limit = or_return!(within(limit, 1..=c_int::MAX, "limit"));
    let mut search = Search::new(limit as u32, or_return!(guess_bound(max_guesses)));

    let status = match check_cells(board) {
        Err(fault) => fault.verdict() as c_int,
        Ok(()) => {
            let finished = search.run(board);
            search_status(finished, search.found())
        }
    };

    let format = board.format;
    // SAFETY: the same; and no input, which `solution` may overlap, is borrowed any more.
    let (solution, found) = unsafe { (outputs(solution.cast(), size), output(found)) };
    if let Some((digits, solution)) = search.first_solution().zip(solution) {
        format.encode(digits, solution);
    }
    if let Some(found) = found {
        found.write(search.found() as c_int);
    }
    status
}

pub(super) fn search_status(finished: bool, found: u32) -> c_int {
    match found {
        _ if !finished => SUDOKU_GAVE_UP,
        0 => SUDOKU_NO_SOLUTION,
        1 => SUDOKU_OK,
        _ => SUDOKU_NOT_UNIQUE,
    }
}
