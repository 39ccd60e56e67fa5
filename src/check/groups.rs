//! Repeats and sums in the caller's groups.

use crate::board::{BLANK, Digits, Fault, Grid, Group, MAX_SIDE, Position, Rules, bit};

/// What a group holds, taking bad cells as blank.
#[derive(Default)]
pub struct Tally {
    pub digits: Digits,
    pub repeated: Digits,
    pub total: u32,
    pub blanks: usize,
}

impl Tally {
    #[inline(never)]
    pub fn of(grid: &Grid, group: Group) -> Self {
        let mut tally = Self::default();
        for digit in group.members().map(|cell| grid.digit(cell)) {
            tally.repeated |= tally.digits & bit(digit);
            tally.digits |= bit(digit);
            tally.total += u32::from(digit);
            tally.blanks += usize::from(digit == BLANK);
        }
        tally
    }

    pub fn breaks_sum(&self, group: Group) -> bool {
        !group.totals(self.blanks).contains(&self.total)
    }

    /// The digits that could go in one of the blanks without breaking the sum.
    pub fn within_sum(&self, group: Group) -> Digits {
        let totals = group.totals(self.blanks.saturating_sub(1));
        let from = |digit| Digits::MAX.unbounded_shl(digit);
        let too_large = totals.end().saturating_add(1).saturating_sub(self.total);
        from(totals.start().saturating_sub(self.total)) & !from(too_large)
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
        let earliest = earliest.get_mut(usize::from(grid.digit(cell)))?;
        repeat = repeat.min(cell.max(*earliest));
        *earliest = cell.min(*earliest);
    }
    Some(grid.shape().position(repeat))
}

pub fn no_wrong_sum(grid: &Grid, rules: Rules) -> Result<(), Fault> {
    for (index, group) in rules.groups().filter(|(_, group)| group.sum != 0) {
        let tally = Tally::of(grid, group);
        if tally.breaks_sum(group) {
            let at = grid.shape().position(group.members().next().unwrap_or_default());
            let (total, sum) = (tally.total, group.sum);
            return Err(Fault::WrongSum { at, digit: None, group: index, total, sum });
        }
    }
    Ok(())
}
