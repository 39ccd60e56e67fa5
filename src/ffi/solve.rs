//! The solver.

use super::arguments::{BoardArguments, within};
use super::*;
use crate::board::Board;
use crate::check::check_cells;
use crate::solve::Search;
use core::slice;
use libc::{c_int, c_void};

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
    entry(|| {
        let mut search = Search::new(limit as u32, (max_guesses > 0).then_some(max_guesses as u32));
        let mut ended = None;
        let mut solve = |board: Board| {
            within(limit, 1..=c_int::MAX, "limit")?;
            within(max_guesses, 0..=c_int::MAX, "max_guesses")?;
            check_cells(board)?;
            ended = Some((search.run(board), board.format));
            Ok(())
        };
        let board = BoardArguments { rules, cells, size, format };
        // SAFETY: the caller keeps the header's terms for each pointer.
        let status = unsafe { board.ask(core::ptr::null_mut(), &mut solve) };
        if status >= SUDOKU_OK && !found.is_null() {
            // SAFETY: the same.
            unsafe { found.write(search.found() as c_int) };
        }
        let Some((finished, format)) = ended else { return status };
        if let Some(digits) = search.first_solution().filter(|_| !solution.is_null()) {
            // SAFETY: the same; and no input, which it may overlap, is borrowed any more.
            format.encode(digits, unsafe { slice::from_raw_parts_mut(solution.cast(), size) });
        }
        match search.found() {
            _ if !finished => SUDOKU_GAVE_UP,
            0 => SUDOKU_NO_SOLUTION,
            1 => SUDOKU_OK,
            _ => SUDOKU_NOT_UNIQUE,
        }
    })
}
