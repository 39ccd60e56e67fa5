//! The library against the naive checker, for the property tests and the fuzz targets alike.

use super::abi::*;
use super::caller::{Caller, Found};
use super::cells::show;
use super::naive::{self, Verdict};
use std::ffi::c_int;

/// What it takes to repeat a failure.
fn case(caller: &Caller, bytes: &[u8]) -> String {
    let board = show(&caller.decode(bytes));
    format!("{board} in format {} under {:?}", caller.format, caller.variant)
}

/// Every field must match, and a message must name the cells of its report.
#[track_caller]
fn same_report((verdict, report): (Verdict, Report), expected: Verdict, case: impl Fn() -> String) {
    assert_eq!(verdict, expected, "{}", case());
    for (row, column) in [verdict.cell, verdict.other] {
        if row >= 0 && verdict.status != WRONG_SUM {
            let name = format!("r{}c{}", row + 1, column + 1);
            assert!(report.text().contains(&name), "{name}: {}", report.text());
        }
    }
}

/// Compares the report, the marks and the masks, and returns the status.
pub fn board(caller: &Caller, bytes: &[u8]) -> c_int {
    let (variant, board) = (&caller.variant, caller.decode(bytes));
    let expected = naive::check_cells(variant, &board);
    same_report(caller.check_cells(bytes), expected, || case(caller, bytes));
    let marks = (expected.status, naive::conflict_marks(variant, &board));
    assert_eq!(caller.conflict_marks(bytes), marks, "marks of {}", case(caller, bytes));
    let masks = (expected.status, naive::candidate_masks(variant, &board));
    assert_eq!(caller.candidate_masks(bytes), masks, "masks of {}", case(caller, bytes));
    expected.status
}

pub fn a_move(caller: &Caller, bytes: &[u8], cell: usize, digit: u8) -> c_int {
    let expected = naive::check_move(&caller.variant, &caller.decode(bytes), cell, digit);
    let case = || format!("{digit} at {cell} of {}", case(caller, bytes));
    same_report(caller.check_move(bytes, cell, digit), expected, case);
    expected.status
}

pub fn solution(caller: &Caller, bytes: &[u8], puzzle: Option<&[u8]>) -> c_int {
    let givens = puzzle.map(|puzzle| caller.decode(puzzle));
    let expected = naive::check_solution(&caller.variant, &caller.decode(bytes), givens.as_deref());
    let case = || format!("{:?} answered by {}", givens.as_deref().map(show), case(caller, bytes));
    same_report(caller.check_solution(bytes, puzzle), expected, case);
    expected.status
}

/// Compares both batch calls, and the single calls, on each board.
pub fn batch(caller: &Caller, bytes: &[u8], puzzles: Option<&[u8]>, stride: usize, boards: usize) {
    let checked = caller.check_batch(bytes, stride, boards);
    let solved = caller.check_solution_batch(bytes, puzzles, stride, boards);
    for index in 0..boards {
        let place = index * stride..index * stride + caller.size();
        let (bytes, puzzle) = (&bytes[place.clone()], puzzles.map(|puzzles| &puzzles[place]));
        let case =
            || format!("board {index} of {boards}, stride {stride}: {}", case(caller, bytes));
        let expected = naive::check_cells(&caller.variant, &caller.decode(bytes));
        same_report(caller.check_cells(bytes), expected, case);
        assert_eq!(checked[index], expected.status, "{}", case());
        assert_eq!(solved[index], solution(caller, bytes, puzzle), "{}", case());
    }
}

/// Searches, and checks all that can be checked without searching again: that the status fits the
/// count, and that a solution breaks no rule, keeps its givens and is spelled plainly.
pub fn search(caller: &Caller, bytes: &[u8], limit: c_int, max_guesses: c_int) -> Found {
    let (variant, board) = (&caller.variant, caller.decode(bytes));
    let found = caller.find_solutions(bytes, limit, max_guesses);
    let case =
        || format!("{found:?}, limit {limit}, budget {max_guesses}: {}", case(caller, bytes));
    let (status, counts) = match (naive::check_cells(variant, &board).status, found.count) {
        (OK, _) if found.status == GAVE_UP && max_guesses != 0 => (GAVE_UP, 0..=limit - 1),
        (OK, 0) => (NO_SOLUTION, 0..=0),
        (OK, 1) => (OK, 1..=1),
        (OK, _) => (NOT_UNIQUE, 2..=limit),
        (fault, _) => (fault, 0..=0),
    };
    assert!(found.status == status && counts.contains(&found.count), "{}", case());
    assert_eq!(found.solution.is_some(), found.count > 0, "{}", case());
    if let Some(written) = &found.solution {
        let solution = caller.decode(written);
        assert_eq!(
            naive::check_solution(variant, &solution, Some(&board)).status,
            OK,
            "{}",
            case()
        );
        assert_eq!(*written, caller.encode(&solution), "{}", case());
    }
    found
}

/// Searches, and compares the count with brute force.
pub fn count(caller: &Caller, bytes: &[u8], limit: c_int) -> Found {
    let found = search(caller, bytes, limit, 0);
    let expected = naive::solutions(&caller.variant, &caller.decode(bytes), limit as usize);
    assert_eq!(found.count as usize, expected.len(), "limit {limit}: {}", case(caller, bytes));
    found
}
