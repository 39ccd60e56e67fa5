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
mod solution;
mod sweep;

pub use batch::{Batch, Question};
pub use moves::check_move;
pub use notes::{candidates, marks};
pub use solution::check_solution;

use crate::board::{BAD, Board, Fault, Grid, Position, Rules, Source, Unit, Verdict, bit};
use masks::Masks;

/// The first cell whose digit its row, column or box already holds.
#[inline(never)]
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

/// The first bad cell; failing that, the first repeat; failing that, the first wrong sum.
#[inline(never)]
pub fn check_cells(board: Board) -> Result<(), Fault> {
    if classic::verdict(board) == Some(Verdict::Ok) {
        return Ok(());
    }
    let grid = Grid::new(board);
    no_bad_cell(&grid, Source::Cells)?;
    no_broken_rule(&grid, board.rules)
}

#[inline(never)]
fn no_bad_cell(grid: &Grid, source: Source) -> Result<(), Fault> {
    let side = grid.shape().side() as u8;
    grid.find(BAD).map_or(Ok(()), |at| Err(Fault::BadCell { at, source, side }))
}

fn no_broken_rule(grid: &Grid, rules: Rules) -> Result<(), Fault> {
    let mut first = if sweep::has_repeat(grid) { first_repeat(grid) } else { None };
    for (index, group) in rules.groups() {
        // Of two units that the same cell breaks, the earlier wins.
        if let Some(at) = groups::first_repeat(grid, group)
            && first.is_none_or(|(earliest, _)| at < earliest)
        {
            first = Some((at, Unit::Group(index)));
        }
    }
    match first {
        Some((at, unit)) => no_repeat(grid, rules, unit, at, grid.digit(grid.shape().cell(at))),
        None => groups::no_wrong_sum(grid, rules),
    }
}

/// Fails with the earliest cell of `unit` that holds `digit`, as the partner of the one `at`.
#[inline(never)]
fn no_repeat(grid: &Grid, rules: Rules, unit: Unit, at: Position, digit: u8) -> Result<(), Fault> {
    let shape = grid.shape();
    let holds_digit = |&cell: &usize| grid.digit(cell) == digit;
    let earliest = match unit {
        Unit::Group(index) => {
            rules.group(index).and_then(|group| group.members().filter(holds_digit).min())
        }
        _ => (0..shape.cells())
            .filter(holds_digit)
            .find(|&cell| shape.units(shape.position(cell)).contains(&unit)),
    };
    let conflict = |cell| Fault::Conflict { at, other: shape.position(cell), digit, unit };
    earliest.map(conflict).map_or(Ok(()), Err)
}
