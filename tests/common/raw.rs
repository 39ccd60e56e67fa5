//! Any call about a board, with arguments that a test may spoil one by one.

use super::abi::*;
use super::caller::Caller;
use std::ffi::{c_int, c_void};
use std::ptr::{null, null_mut};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Function {
    Cells,
    Move,
    Solution,
    Marks,
    Masks,
    Batch,
    SolutionBatch,
    Solve,
}

impl Function {
    pub const ALL: [Self; 8] = {
        use Function::*;
        [Cells, Move, Solution, Marks, Masks, Batch, SolutionBatch, Solve]
    };

    pub fn has_report(self) -> bool {
        matches!(self, Self::Cells | Self::Move | Self::Solution)
    }

    pub fn output_size(self, caller: &Caller, boards: usize) -> usize {
        match self {
            Self::Cells | Self::Move | Self::Solution => 0,
            Self::Marks => caller.variant.area(),
            Self::Masks => caller.variant.area() * size_of::<u32>(),
            Self::Batch | Self::SolutionBatch => boards,
            Self::Solve => caller.size(),
        }
    }
}

/// Each function takes the fields that it needs.
#[derive(Clone, Copy, Debug)]
pub struct Arguments {
    pub rules: *const Rules,
    pub cells: *const c_void,
    pub size: usize,
    pub format: c_int,
    pub row: c_int,
    pub column: c_int,
    pub digit: c_int,
    pub puzzle: *const c_void,
    pub stride: usize,
    pub boards: usize,
    pub limit: c_int,
    pub max_guesses: c_int,
    /// The marks, masks, statuses or solution.
    pub output: *mut u8,
    pub found: *mut c_int,
    pub report: *mut Report,
}

impl Arguments {
    /// Right for one board, but for `output`, which like every optional pointer is NULL.
    pub fn new(caller: &Caller, cells: *const u8) -> Self {
        Self {
            rules: caller.rules(),
            cells: cells.cast(),
            size: caller.size(),
            format: caller.format,
            row: 0,
            column: 0,
            digit: 1,
            puzzle: null(),
            stride: caller.size(),
            boards: 1,
            limit: 2,
            max_guesses: 20,
            output: null_mut(),
            found: null_mut(),
            report: null_mut(),
        }
    }

    /// # Safety
    ///
    /// The pointers must keep the header's terms, unless the call is to fail before it uses them.
    pub unsafe fn call(&self, function: Function) -> c_int {
        let &Self { rules, cells, size, format, puzzle, output, report, .. } = self;
        let &Self { row, column, digit, stride, boards, limit, max_guesses, found, .. } = self;
        // SAFETY: the caller vouches for the pointers.
        unsafe {
            match function {
                Function::Cells => sudoku_check_cells(rules, cells, size, format, report),
                Function::Move => {
                    sudoku_check_move(rules, cells, size, format, row, column, digit, report)
                }
                Function::Solution => {
                    sudoku_check_solution(rules, cells, size, format, puzzle, report)
                }
                Function::Marks => sudoku_conflict_marks(rules, cells, size, format, output),
                Function::Masks => {
                    sudoku_candidate_masks(rules, cells, size, format, output.cast())
                }
                Function::Solve => sudoku_find_solutions(
                    rules,
                    cells,
                    size,
                    format,
                    limit,
                    max_guesses,
                    output.cast(),
                    found,
                ),
                Function::Batch => {
                    sudoku_check_batch(rules, cells, size, format, stride, boards, output)
                }
                Function::SolutionBatch => sudoku_check_solution_batch(
                    rules, cells, size, format, puzzle, stride, boards, output,
                ),
            }
        }
    }
}
