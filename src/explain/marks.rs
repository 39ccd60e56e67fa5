//! Candidates and cells: one, a short list, or any set of them.

use crate::board::{CellSet, Digits, MAX_SIDE, PerCell, Shape};
use core::ops::{Deref, DerefMut};

/// A digit in a cell.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Candidate(u16);

impl Candidate {
    pub const NONE: Self = Self(0);

    pub fn new(cell: usize, digit: u8) -> Self {
        Self((cell as u16) << 5 | u16::from(digit))
    }

    pub fn cell(self) -> usize {
        usize::from(self.0 >> 5)
    }

    pub fn digit(self) -> u8 {
        self.0 as u8 % 32
    }
}

/// Some digits in each cell.
#[derive(Clone)]
pub struct Marks<const W: usize> {
    /// Those with any.
    pub cells: CellSet<W>,
    digits: PerCell<Digits, W>,
}

impl<const W: usize> Marks<W> {
    pub const NONE: Self = Self { cells: CellSet::EMPTY, digits: PerCell::filled(0) };

    pub fn of(&self, cell: usize) -> Digits {
        self.digits[cell]
    }

    pub fn add(&mut self, cell: usize, digits: Digits) {
        self.cells.insert_if(cell, digits != 0);
        self.digits[cell] |= digits;
    }

    pub fn iter(&self) -> impl Iterator<Item = (usize, Digits)> + Clone {
        self.cells.iter().map(|cell| (cell, self.of(cell)))
    }

    pub fn per_cell(&self, shape: Shape) -> &[Digits] {
        self.digits.slice(0, shape.cells())
    }
}

/// Up to `N` items.
#[derive(Clone, Copy)]
pub struct List<T, const N: usize> {
    items: [T; N],
    length: usize,
}

impl<T: Copy + Default, const N: usize> List<T, N> {
    pub const ROOM: usize = N;

    pub fn new() -> Self {
        Self { items: [T::default(); N], length: 0 }
    }

    /// Does nothing to a full list.
    pub fn push(&mut self, item: T) {
        self.push_if(item, true);
    }

    /// Has no branch on the condition.
    pub fn push_if(&mut self, item: T, condition: bool) {
        if let Some(slot) = self.items.get_mut(self.length) {
            *slot = item;
            self.length += usize::from(condition);
        }
    }

    pub fn clear(&mut self) {
        self.length = 0;
    }

    pub fn is_full(&self) -> bool {
        self.length == N
    }
}

/// The cells of a pattern, or of a unit.
pub type Cells = List<u16, { MAX_SIDE + 1 }>;

impl Cells {
    pub fn each(&self) -> impl Iterator<Item = usize> + Clone {
        self.iter().map(|&cell| cell.into())
    }
}

impl FromIterator<usize> for Cells {
    fn from_iter<I: IntoIterator<Item = usize>>(cells: I) -> Self {
        let mut list = Self::new();
        cells.into_iter().for_each(|cell| list.push(cell as u16));
        list
    }
}

impl<T, const N: usize> Deref for List<T, N> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.items[..self.length.min(N)]
    }
}

impl<T, const N: usize> DerefMut for List<T, N> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items[..self.length.min(N)]
    }
}
