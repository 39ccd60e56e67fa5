//! Rules and boards as the tests hold them.

use super::abi::DISTINCT;
use std::ffi::c_int;

/// A board is one number a cell, row by row: a digit, `BLANK` or `BAD`.
pub type Board = Vec<u8>;
pub const BLANK: u8 = 0;
pub const BAD: u8 = u8::MAX;

#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    pub cells: Vec<usize>,
    pub sum: c_int,
    pub kind: c_int,
    /// The weights, or the rows of the table.
    pub extras: Vec<c_int>,
}

impl Group {
    /// Distinct digits, with 0 for no sum.
    pub fn cage(cells: Vec<usize>, sum: c_int) -> Self {
        Self::new(DISTINCT, cells, sum)
    }

    pub fn new(kind: c_int, cells: Vec<usize>, sum: c_int) -> Self {
        Self { cells, sum, kind, extras: Vec::new() }
    }
}

#[derive(Clone, Debug)]
pub struct Variant {
    pub side: usize,
    /// Width, then height.
    pub boxes: Option<(usize, usize)>,
    pub groups: Vec<Group>,
}

impl Variant {
    pub const CLASSIC: Self = Self::boxed(3, 3);

    pub const fn boxed(width: usize, height: usize) -> Self {
        Self { side: width * height, boxes: Some((width, height)), groups: Vec::new() }
    }

    pub const fn latin(side: usize) -> Self {
        Self { side, boxes: None, groups: Vec::new() }
    }

    /// Adds groups that have no sums.
    pub fn with(mut self, groups: impl IntoIterator<Item = Vec<usize>>) -> Self {
        self.groups.extend(groups.into_iter().map(|cells| Group::cage(cells, 0)));
        self
    }

    pub fn area(&self) -> usize {
        self.side * self.side
    }

    pub fn empty(&self) -> Board {
        vec![BLANK; self.area()]
    }

    pub fn box_of(&self, cell: usize) -> Option<usize> {
        let (width, height) = self.boxes?;
        let (row, column) = (cell / self.side, cell % self.side);
        Some(row / height * (self.side / width) + column / width)
    }

    /// Every shape of every side, with boxes and without.
    pub fn all_shapes() -> impl Iterator<Item = Self> {
        let boxed = (1..=31).flat_map(|width| (1..=31 / width).map(move |h| Self::boxed(width, h)));
        boxed.chain((1..=31).map(Self::latin))
    }
}
