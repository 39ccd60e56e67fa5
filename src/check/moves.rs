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

    let cell = rules.shape.cell(at);
    let groups = || rules.groups().filter(|(_, group)| group.members().any(|other| other == cell));
    let units = rules.shape.units(at).into_iter();
    for unit in units.chain(groups().map(|(index, _)| Unit::Group(index))) {
        no_repeat(&grid, rules, unit, at, digit)?;
    }
    for (index, group) in groups() {
        let tally = Tally::of(&grid, group);
        if tally.within_sum(group) & bit(digit) == 0 {
            let (total, sum) = (tally.total + u32::from(digit), group.sum);
            return Err(Fault::WrongSum { at, digit: Some(digit), group: index, total, sum });
        }
    }
    Ok(())
}
