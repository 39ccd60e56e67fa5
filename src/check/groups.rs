//! Repeats in the caller's groups.

use crate::board::{BLANK, Digits, Grid, Group, Kind, MAX_SIDE, Position, bit};

/// The digits that a group forbids its other cells, taking bad cells as blank.
#[derive(Default)]
pub struct Tally {
    pub digits: Digits,
    pub repeated: Digits,
}

impl Tally {
    pub fn of(grid: &Grid, group: Group) -> Self {
        let mut tally = Self::default();
        if group.kind == Kind::Distinct {
            for digit in group.members().map(|cell| bit(grid.digit(cell))) {
                tally.repeated |= tally.digits & digit;
                tally.digits |= digit;
            }
        }
        tally
    }
}

/// The first cell in reading order that repeats an earlier one of the group.
pub fn first_repeat(grid: &Grid, group: Group) -> Option<Position> {
    if Tally::of(grid, group).repeated == 0 {
        return None;
    }
    // A group lists its cells in any order. Of two that clash, the later is the repeat.
    let mut earliest = [usize::MAX; MAX_SIDE + 1];
    let mut repeat = usize::MAX;
    for cell in group.members().filter(|&cell| grid.digit(cell) != BLANK) {
        let earliest = &mut earliest[usize::from(grid.digit(cell))];
        repeat = repeat.min(cell.max(*earliest));
        *earliest = cell.min(*earliest);
    }
    Some(grid.shape().position(repeat))
}
