//! A killer's cages, and the rules that they add.

use super::patch::{MAX_PATCH_SIDE, Patch, neighbours};
use crate::board::{Group, Groups, Kind, Rules, Shape, Table};

const MAX_CAGED: usize = MAX_PATCH_SIDE * MAX_PATCH_SIDE;

/// A board cut into connected cages. Each cell holds the first cell of its cage.
#[derive(Clone, Copy)]
pub struct Cut(Table<u8, 16, { MAX_CAGED / 16 }>);

impl Cut {
    pub const NONE: Self = Self(Table::filled(0));

    pub fn add(&mut self, cage: Patch) {
        let first = cage.lowest().unwrap_or(0) as u8;
        cage.iter().for_each(|cell| self.0[cell] = first);
    }

    /// The cage that holds `cell`.
    pub fn around(&self, shape: Shape, cell: usize) -> Patch {
        let first = self.0[cell];
        (first.into()..shape.cells()).filter(|&other| self.0[other] == first).collect()
    }

    /// The cells that are cages by themselves.
    pub fn singles(&self, shape: Shape) -> Patch {
        let is_alone =
            |cell| neighbours(shape, cell).iter().all(|next| self.0[next] != self.0[cell]);
        (0..shape.cells()).filter(|&cell| is_alone(cell)).collect()
    }
}

/// Some rules, with any cages after their groups.
pub struct Caged<'a> {
    base: Rules<'a>,
    /// The cells, cage by cage.
    members: [u32; MAX_CAGED],
    /// For each cage: where its members start, how many it has, and their sum.
    cages: [[u8; 3]; MAX_CAGED],
    count: usize,
}

impl<'a> Caged<'a> {
    /// Cages come in the reading order of their first cells, and so do the cells of each.
    pub fn new(base: Rules<'a>, cut: Option<&Cut>, digits: &[u8]) -> Self {
        let mut caged =
            Self { base, members: [0; MAX_CAGED], cages: [[0; 3]; MAX_CAGED], count: 0 };
        let Some(Cut(firsts)) = cut else { return caged };
        let mut members = caged.members.iter_mut();
        let cage_firsts = (0..digits.len()).filter(|&cell| usize::from(firsts[cell]) == cell);
        for (first, [start, size, sum]) in cage_firsts.zip(&mut caged.cages) {
            *start = (MAX_CAGED - members.len()) as u8;
            let cells = digits.iter().enumerate().skip(first);
            let cells = cells.filter(|&(cell, _)| usize::from(firsts[cell]) == first);
            for ((cell, digit), member) in cells.zip(&mut members) {
                (*member, *size, *sum) = (cell as u32, *size + 1, *sum + digit);
            }
            caged.count += 1;
        }
        caged
    }

    pub fn rules(&self) -> Rules<'_> {
        if self.count == 0 { self.base } else { Rules { groups: Some(self), ..self.base } }
    }

    pub fn cages(&self) -> impl Iterator<Item = Group<'_>> {
        (0..).map_while(|index| self.cage(index))
    }

    fn cage(&self, index: usize) -> Option<Group<'_>> {
        let &[start, size, sum] = self.cages.get(..self.count)?.get(index)?;
        let cells = self.members.get(start.into()..)?.get(..size.into())?;
        Some(Group { kind: Kind::Distinct, cells, number: sum.into(), extras: &[] })
    }
}

impl Groups for Caged<'_> {
    fn count(&self) -> usize {
        self.base.group_count() + self.count
    }

    fn group(&self, index: usize) -> Option<Group<'_>> {
        match index.checked_sub(self.base.group_count()) {
            None => self.base.group(index),
            Some(index) => self.cage(index),
        }
    }
}
