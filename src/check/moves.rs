//! Whether one digit may stand in one cell.

use super::{earliest, no_bad_cell, relations, sums};
use crate::board::{BLANK, Board, Entry, Fault, Grid, Kind, Source, Unit};

/// Looks only at the units and groups that hold the cell, and not at its present value.
pub fn check_move(board: Board, entry: Entry) -> Result<(), Fault> {
    let (Board { rules, .. }, Entry { at, digit }) = (board, entry);
    let mut grid = Grid::new(board);
    grid.set(at, BLANK);
    no_bad_cell(&grid, Source::Cells)?;

    let cell = rules.shape.cell(at);
    let groups = rules.groups().filter_map(|(index, group)| {
        Some((index, group, group.members().position(|member| member == cell)?))
    });
    let distinct = groups.clone().filter(|(_, group, _)| group.kind == Kind::Distinct);
    let extra_units = distinct.map(|(index, ..)| Unit::Group(index as u32));
    for unit in rules.shape.units(at).into_iter().chain(extra_units) {
        if let Some(other) = earliest(&grid, rules, unit, digit) {
            return Err(Fault::Conflict { at, other, digit, unit });
        }
    }

    grid.set(at, digit);
    // Any wrong sum outranks any broken relation.
    let mut relation = Ok(());
    for (index, group, place) in groups {
        sums::within_reach(&grid, index, group, Some(entry))?;
        relation =
            relation.and_then(|()| relations::kept_at(&grid, index, group, place, usize::MAX));
    }
    relation
}
