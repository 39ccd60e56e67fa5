//! Whether one digit may stand in one cell.

use super::groups::Tally;
use super::{no_bad_cell, no_repeat};
use crate::board::{Board, Fault, Grid, Position, Source, Unit, bit};

/// Looks only at the units that hold `at`, and not at its present value.
pub fn check_move(board: Board, at: Position, digit: u8) -> Result<(), Fault> {
    let Board { rules, .. } = board;
    let mut grid = Grid::new(board);
    grid.erase(at);
    no_bad_cell(&grid, Source::Cells)?;

    for unit in rules.shape.units(at) {
        no_repeat(&grid, rules, unit, at, digit)?;
    }
    let cell = rules.shape.cell(at);
    let mut sums = Ok(());
    for (index, group) in rules.groups() {
        if !group.members().any(|member| member == cell) {
            continue;
        }
        no_repeat(&grid, rules, Unit::Group(index), at, digit)?;
        let tally = Tally::of(&grid, group);
        if sums.is_ok() && tally.within_sum(group) & bit(digit) == 0 {
            let (total, sum) = (tally.total + u32::from(digit), group.sum);
            sums = Err(Fault::WrongSum { at, digit: Some(digit), group: index, total, sum });
        }
    }
    sums
}
