//! Whether a board is a finished answer to its puzzle.

use super::{classic, no_bad_cell, no_broken_rule};
use crate::board::{BLANK, Board, Fault, Grid, Source};

/// `puzzle` has the rules and format of `board`. A board with no puzzle is passed as its own.
pub fn check_solution<'a>(board: Board<'a>, puzzle: &[u8]) -> Result<(), Fault<'a>> {
    if classic::solves(board, puzzle) {
        return Ok(());
    }
    let (grid, puzzle) = (Grid::new(board), Grid::new(Board { bytes: puzzle, ..board }));
    no_bad_cell(&grid, Source::Cells)?;
    no_bad_cell(&puzzle, Source::Puzzle)?;
    no_broken_rule(&grid, board.rules)?;
    keeps_givens(&grid, &puzzle)?;
    grid.find(BLANK).map_or(Ok(()), |at| Err(Fault::Incomplete { at }))
}

pub fn keeps_givens(grid: &Grid, puzzle: &Grid) -> Result<(), Fault<'static>> {
    let pairs = grid.cells().iter().zip(puzzle.cells());
    let changed = pairs.enumerate().find(|&(_, (digit, &given))| given != BLANK && given != *digit);
    if let Some((cell, (_, &given))) = changed {
        return Err(Fault::GivenChanged { at: grid.shape().position(cell), given });
    }
    Ok(())
}
