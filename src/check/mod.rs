//! The bitmask core: one set of digits for each row, column and box, for any rules.
//!
//! A quick pass, by a kernel or by `sweep`, says whether anything is wrong. Only then does the
//! textbook algorithm here find out what.

mod batch;
mod classic;
mod groups;
mod masks;
mod moves;
mod notes;
mod relations;
mod solution;
mod sums;
mod sweep;

pub use batch::{Batch, Question};
pub use classic::passes_sixteen;
pub use moves::check_move;
pub use notes::{GroupMoves, candidates, marks};
pub use solution::{check_solution, keeps_givens};

use crate::board::{BAD, Board, Fault, Grid, Position, Rules, Source, Unit, bit, impossible};
use masks::Masks;

/// The first cell whose digit its row, column or box already holds.
fn first_repeat(grid: &Grid) -> Option<(Position, Unit)> {
    let mut seen = Masks::EMPTY;
    for (at, digit) in grid.iter() {
        for unit in grid.shape().units(at) {
            if seen[unit] & bit(digit) != 0 {
                return Some((at, unit));
            }
            seen[unit] |= bit(digit);
        }
    }
    None
}

/// The first bad cell; failing that, the first repeat, wrong sum or broken relation, in that order.
pub fn check_cells(board: Board) -> Result<(), Fault> {
    if classic::passes(board) {
        return Ok(());
    }
    check_grid(&Grid::new(board), board.rules)
}

fn check_grid<'a>(grid: &Grid, rules: Rules<'a>) -> Result<(), Fault<'a>> {
    no_bad_cell(grid, Source::Cells)?;
    no_broken_rule(grid, rules)
}

pub fn no_bad_cell(grid: &Grid, source: Source) -> Result<(), Fault<'static>> {
    let side = grid.shape().side() as u8;
    grid.find(BAD).map_or(Ok(()), |at| Err(Fault::BadCell { at, source, side }))
}

fn no_broken_rule<'a>(grid: &Grid, rules: Rules<'a>) -> Result<(), Fault<'a>> {
    let mut first = if sweep::has_repeat(grid) { first_repeat(grid) } else { None };
    for (index, group) in rules.groups() {
        // Of two units that the same cell breaks, the earlier wins.
        if let Some(at) = groups::first_repeat(grid, group)
            && first.is_none_or(|(earliest, _)| at < earliest)
        {
            first = Some((at, Unit::Group(index as u32)));
        }
    }
    if let Some((at, unit)) = first {
        let digit = grid.digit(grid.shape().cell(at));
        let other = earliest(grid, rules, unit, digit).unwrap_or_else(|| impossible(at));
        return Err(Fault::Conflict { at, other, digit, unit });
    }
    rules.groups().try_for_each(|(index, group)| sums::within_reach(grid, index, group, None))?;
    rules.groups().try_for_each(|(index, group)| relations::kept(grid, index, group))
}

/// The first cell of `unit`, in reading order, that holds `digit`.
fn earliest(grid: &Grid, rules: Rules, unit: Unit, digit: u8) -> Option<Position> {
    let shape = grid.shape();
    let holds_digit = |&cell: &usize| grid.digit(cell) == digit;
    let cell = match unit {
        Unit::Group(index) => rules.group(index as usize)?.members().filter(holds_digit).min(),
        _ => shape.members(unit).find(holds_digit),
    };
    cell.map(|cell| shape.position(cell))
}
