//! Whether the digits of a group keep its relation. Only filled cells can break one.

use crate::board::{BLANK, Breach, Digits, Fault, Grid, Group, bit, impossible};

/// The cell that a group lists at `place`.
fn cell_at(group: Group, place: usize) -> usize {
    group.cells.get(place).map_or_else(|| impossible(0), |&cell| cell as usize)
}

/// What each rule about the cell at `place` allows it: first alone, and then beside each filled
/// partner, whose place comes with it.
fn limits(
    grid: &Grid,
    group: Group,
    place: usize,
) -> impl Iterator<Item = (Option<usize>, Digits)> {
    let beside = group.partners(place).filter_map(move |partner| {
        let digit = grid.digit(cell_at(group, partner));
        (digit != BLANK).then(|| (Some(partner), group.allows(partner, bit(digit), place)))
    });
    core::iter::once((None, group.allows_alone(place, grid.shape().side()))).chain(beside)
}

/// The digits that the cell at `place` may hold.
pub fn allowed(grid: &Grid, group: Group, place: usize) -> Digits {
    limits(grid, group, place).fold(Digits::MAX, |all, (_, digits)| all & digits)
}

/// Tests the cell at `place` alone, and with its partners that are listed before `end`.
pub fn kept_at<'a>(
    grid: &Grid,
    index: usize,
    group: Group<'a>,
    place: usize,
    end: usize,
) -> Result<(), Fault<'a>> {
    let cell = cell_at(group, place);
    let digit = bit(grid.digit(cell));
    let mut limits = limits(grid, group, place).take_while(|&(partner, _)| partner < Some(end));
    let Some((partner, _)) = limits.find(|&(_, digits)| digit & !digits != 0) else {
        return Ok(());
    };
    let partner = partner.map(|place| (grid.entry(cell_at(group, place)), place));
    Err(Fault::BrokenRule(Breach { group, index, entry: grid.entry(cell), place, partner }))
}

/// Fails with the first listed cell that is wrong alone or with an earlier one.
pub fn kept<'a>(grid: &Grid, index: usize, group: Group<'a>) -> Result<(), Fault<'a>> {
    if !group.kind.is_relation() {
        return Ok(());
    }
    (0..group.cells.len()).try_for_each(|place| kept_at(grid, index, group, place, place))
}
