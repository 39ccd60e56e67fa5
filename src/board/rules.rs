//! A board's shape together with its extra groups.

use super::{Group, Shape};

/// A list of groups. It stays in the caller's memory and layout, since there is nowhere to copy
/// it to.
pub trait Groups {
    fn count(&self) -> usize;
    /// `None` from `count` on.
    fn group(&self, index: usize) -> Option<Group<'_>>;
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

    pub fn group_count(self) -> usize {
        self.groups.map_or(0, Groups::count)
    }

    pub fn group(self, index: usize) -> Option<Group<'a>> {
        self.groups?.group(index)
    }

    /// Each group with its index, in order.
    pub fn groups(self) -> impl Iterator<Item = (usize, Group<'a>)> + Clone {
        (0..).map_while(move |index| Some((index, self.group(index)?)))
    }
}
