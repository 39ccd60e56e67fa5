//! Whether a board is a finished answer to its puzzle.

use super::{classic, no_bad_cell, no_broken_rule};
use crate::board::{BLANK, Board, Fault, Grid, Source, Verdict};

/// `puzzle` has the rules and format of `board`. A board with no puzzle is passed as its own.
#[inline(never)]
pub fn check_solution(board: Board, puzzle: &[u8]) -> Result<(), Fault> {
    if classic::solution_verdict(board, puzzle) == Some(Verdict::Ok) {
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
