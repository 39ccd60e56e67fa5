//! A board's shape together with its extra groups.

use super::Shape;
use core::ops::RangeInclusive;

/// Cells in which no digit may repeat, and what their digits add up to.
#[derive(Clone, Copy)]
pub struct Group<'a> {
    /// Distinct cells of the board, at least one and at most a side's worth.
    pub cells: &'a [u32],
    /// 0 for no sum.
    pub sum: u32,
}

impl<'a> Group<'a> {
    pub fn members(self) -> impl Iterator<Item = usize> + 'a {
        self.cells.iter().map(|&cell| cell as usize)
    }

    /// The totals that its digits may have while `blanks` of its cells are blank.
    pub fn totals(self, blanks: usize) -> RangeInclusive<u32> {
        match (self.sum, blanks) {
            (0, _) => 0..=u32::MAX,
            (sum, 0) => sum..=sum,
            (sum, _) => 0..=sum,
        }
    }
}

/// A list of groups. It stays in the caller's memory and layout, since there is nowhere to copy
/// it to.
pub trait Groups {
    fn group(&self, index: u16) -> Option<Group<'_>>;
}

#[derive(Clone, Copy)]
pub struct Rules<'a> {
    pub shape: Shape,
    /// `None` rather than an empty list.
    pub groups: Option<&'a dyn Groups>,
}

impl<'a> Rules<'a> {
    pub const CLASSIC: Self = Self { shape: Shape::CLASSIC, groups: None };

    pub fn is_classic(self) -> bool {
        self.shape == Shape::CLASSIC && self.groups.is_none()
    }

    pub fn group(self, index: u16) -> Option<Group<'a>> {
        self.groups?.group(index)
    }

    /// Each group with its index, in order.
    pub fn groups(self) -> impl Iterator<Item = (u16, Group<'a>)> {
        (0..u16::MAX).map_while(move |index| Some((index, self.group(index)?)))
    }
}
