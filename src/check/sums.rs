//! Whether a group can still reach its sum.

use crate::board::{
    BLANK, Bound, Digits, Entry, Fault, Grid, Group, Kind, Shortfall, digits_weighing, impossible,
};

/// The totals that a group could reach, taking bad cells as blank.
pub struct Reach<'a> {
    group: Group<'a>,
    sum: i64,
    least: i64,
    most: i64,
    /// The least and the most that a blank counts for.
    blank: (i64, i64),
}

impl<'a> Reach<'a> {
    /// `None` for a group with no sum.
    pub fn of(grid: &Grid, group: Group<'a>) -> Option<Self> {
        // An unfinished cage is wrong only once it is over its sum.
        let blank = match group.kind {
            Kind::Distinct => (0, i32::MAX.into()),
            _ => (1, grid.shape().side() as i64),
        };
        let mut reach = Self { group, sum: group.sum()?.into(), least: 0, most: 0, blank };
        for (place, cell) in group.members().enumerate() {
            let (least, most) = reach.share(place, grid.digit(cell));
            (reach.least, reach.most) = (reach.least + least, reach.most + most);
        }
        Some(reach)
    }

    /// The least and the most that a cell adds.
    fn share(&self, place: usize, digit: u8) -> (i64, i64) {
        let weight = i64::from(self.group.weight(place));
        let (low, high) = if digit == BLANK { self.blank } else { (digit.into(), digit.into()) };
        if weight < 0 { (weight * high, weight * low) } else { (weight * low, weight * high) }
    }

    pub fn is_wrong(&self) -> bool {
        !(self.least..=self.most).contains(&self.sum)
    }

    /// The digits that keep the sum in reach, if written in the blank at `place`.
    pub fn allows(&self, place: usize) -> Digits {
        let (least, most) = self.share(place, BLANK);
        // No digit weighs nearly so much.
        let near = |rest: i64| (self.sum - rest).clamp(-(1 << 30), 1 << 30) as i32;
        digits_weighing(self.group.weight(place), near(self.most - most), near(self.least - least))
    }

    fn nearest(&self, first: Entry) -> Bound {
        let (mut least, mut most) = (self.least, self.most);
        if self.group.kind == Kind::Arrow {
            let circle = self.share(0, first.digit);
            (least, most) = (least - circle.0, most - circle.1);
        }
        if least == most || self.group.kind == Kind::Distinct {
            Bound::Exactly(least as i32)
        } else if self.least > self.sum {
            Bound::AtLeast(least as i32)
        } else {
            Bound::AtMost(most as i32)
        }
    }
}

/// `by` is the move to blame, which is already in the grid.
pub fn within_reach<'a>(
    grid: &Grid,
    index: usize,
    group: Group<'a>,
    by: Option<Entry>,
) -> Result<(), Fault<'a>> {
    let Some(reach) = Reach::of(grid, group).filter(Reach::is_wrong) else { return Ok(()) };
    let first = grid.entry(group.members().next().unwrap_or_else(|| impossible(0)));
    Err(Fault::WrongSum(Shortfall { group, index, first, by, total: reach.nearest(first) }))
}
