//! Whether a board is a finished answer to its puzzle.

use super::batch::{Question, kernel_accepts};
use super::{no_bad_cell, no_broken_rule};
use crate::board::{BLANK, Board, Fault, Grid, Source, Strided};

/// `puzzle` has the rules and format of `board`. A board with no puzzle is passed as its own.
pub fn check_solution(board: Board, puzzle: &[u8]) -> Result<(), Fault> {
    if kernel_accepts(board, Question::Solves(Strided::one(puzzle))) {
        return Ok(());
    }
    let (grid, puzzle) = (Grid::new(board), Grid::new(Board { bytes: puzzle, ..board }));
    no_bad_cell(&grid, Source::Cells)?;
    no_bad_cell(&puzzle, Source::Puzzle)?;
    no_broken_rule(&grid, board.rules)?;

    let pairs = grid.cells().iter().zip(puzzle.cells());
    let changed = pairs.enumerate().find(|&(_, (digit, &given))| given != BLANK && given != *digit);
    if let Some((cell, (_, &given))) = changed {
        return Err(Fault::GivenChanged { at: grid.shape().position(cell), given });
    }
    grid.find(BLANK).map_or(Ok(()), |at| Err(Fault::Incomplete { at }))
}
