//! Sets and tables of cells, sized by the board.
//!
//! `W` is the number of 64-bit words in a set. Indices wrap round, so that no access can panic,
//! and debug builds assert that none does.

use super::Shape;
use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Index, IndexMut, Sub, SubAssign};

/// `W` for boards of up to 128 cells, which is side 11.
pub const SMALL: usize = 2;
/// `W` for any board.
pub const LARGE: usize = 16;

impl Shape {
    pub const fn is_small(self) -> bool {
        self.cells() <= 64 * SMALL
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellSet<const W: usize>(pub [u64; W]);

impl<const W: usize> CellSet<W> {
    pub const EMPTY: Self = Self([0; W]);

    /// Does some work on every word. For a large set that is long, so all its uses share one copy.
    #[inline(always)]
    pub fn compact<T>(work: impl FnOnce() -> T) -> T {
        #[inline(never)]
        fn shared<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        if W == LARGE { shared(work) } else { work() }
    }

    /// The cells below `count`.
    pub fn first(count: usize) -> Self {
        let word = |index| !u64::MAX.unbounded_shl(count.saturating_sub(64 * index) as u32);
        Self(core::array::from_fn(word))
    }

    pub fn only(cell: usize) -> Self {
        debug_assert!(cell < 64 * W);
        if W != SMALL {
            return [cell].into_iter().collect();
        }
        // No store at a variable index, so that a small set can stay in registers.
        Self(core::array::from_fn(|index| u64::from(index == cell / 64) << (cell % 64)))
    }

    pub fn contains(&self, cell: usize) -> bool {
        debug_assert!(cell < 64 * W);
        self.0[cell / 64 % W] >> (cell % 64) & 1 == 1
    }

    pub fn insert(&mut self, cell: usize) {
        self.insert_if(cell, true);
    }

    /// Has no branch.
    pub fn insert_if(&mut self, cell: usize, condition: bool) {
        debug_assert!(cell < 64 * W);
        self.0[cell / 64 % W] |= u64::from(condition) << (cell % 64);
    }

    pub fn remove(&mut self, cell: usize) {
        debug_assert!(cell < 64 * W);
        self.0[cell / 64 % W] &= !(1 << (cell % 64));
    }

    /// Itself, or every cell if the condition holds. Has no branch.
    pub fn or_all_if(self, condition: bool) -> Self {
        Self(self.0.map(|word| word | u64::from(condition).wrapping_neg()))
    }

    pub fn is_empty(&self) -> bool {
        Self::compact(|| self.0.iter().fold(0, |any, word| any | word) == 0)
    }

    pub fn len(&self) -> usize {
        Self::compact(|| self.0.iter().map(|word| word.count_ones() as usize).sum())
    }

    pub fn meets(&self, other: &Self) -> bool {
        Self::compact(|| self.0.iter().zip(&other.0).fold(0, |any, (a, b)| any | a & b) != 0)
    }

    pub fn is_within(&self, other: &Self) -> bool {
        (*self - *other).is_empty()
    }

    /// The first cell in reading order.
    pub fn lowest(&self) -> Option<usize> {
        if let [low, high] = self.0[..] {
            let bits = u128::from(high) << 64 | u128::from(low);
            return (bits != 0).then(|| bits.trailing_zeros() as usize);
        }
        Self::compact(|| {
            let (index, word) = self.0.iter().enumerate().find(|(_, word)| **word != 0)?;
            Some(64 * index + word.trailing_zeros() as usize)
        })
    }

    /// Takes out the first cell in reading order.
    pub fn pop(&mut self) -> Option<usize> {
        let cell = self.lowest()?;
        if let [low, high] = &mut self.0[..] {
            *high &= high.wrapping_sub(u64::from(*low == 0));
            *low &= low.wrapping_sub(1);
        } else {
            self.remove(cell);
        }
        Some(cell)
    }

    /// The cells in reading order.
    pub fn iter(mut self) -> impl Iterator<Item = usize> + Clone {
        core::iter::from_fn(move || self.pop())
    }
}

impl<const W: usize> Default for CellSet<W> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<const W: usize> FromIterator<usize> for CellSet<W> {
    fn from_iter<I: IntoIterator<Item = usize>>(cells: I) -> Self {
        let mut set = Self::EMPTY;
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

macro_rules! set_operator {
    ($trait:ident, $method:ident, $assign_trait:ident, $assign:ident, $on_words:expr) => {
        impl<const W: usize> $trait for CellSet<W> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let word = |index: usize| $on_words(self.0[index], other.0[index]);
                Self::compact(|| Self(core::array::from_fn(word)))
            }
        }

        impl<const W: usize> $assign_trait for CellSet<W> {
            fn $assign(&mut self, other: Self) {
                Self::compact(|| {
                    for (word, &other) in self.0.iter_mut().zip(&other.0) {
                        *word = $on_words(*word, other);
                    }
                });
            }
        }
    };
}
set_operator!(BitAnd, bitand, BitAndAssign, bitand_assign, u64::bitand);
set_operator!(BitOr, bitor, BitOrAssign, bitor_assign, u64::bitor);
set_operator!(Sub, sub, SubAssign, sub_assign, |word: u64, other: u64| word & !other);

/// `N * W` entries. Indexing is quickest if that is a power of two.
#[derive(Clone, Copy)]
pub struct Table<T, const N: usize, const W: usize>([[T; N]; W]);

/// An entry for each cell that a `CellSet<W>` can hold.
pub type PerCell<T, const W: usize> = Table<T, 64, W>;

impl<T: Copy, const N: usize, const W: usize> Table<T, N, W> {
    pub const LEN: usize = N * W;

    pub const fn filled(value: T) -> Self {
        Self([[value; N]; W])
    }

    /// `count` entries from `start`.
    pub fn slice(&self, start: usize, count: usize) -> &[T] {
        debug_assert!(start + count <= Self::LEN);
        let rest = &self.0.as_flattened()[start.min(Self::LEN)..];
        &rest[..count.min(rest.len())]
    }

    pub fn slice_mut(&mut self, start: usize, count: usize) -> &mut [T] {
        debug_assert!(start + count <= Self::LEN);
        let rest = &mut self.0.as_flattened_mut()[start.min(Self::LEN)..];
        let count = count.min(rest.len());
        &mut rest[..count]
    }
}

impl<T, const N: usize, const W: usize> Index<usize> for Table<T, N, W> {
    type Output = T;

    fn index(&self, index: usize) -> &T {
        debug_assert!(index < N * W);
        &self.0.as_flattened()[index % (N * W)]
    }
}

impl<T, const N: usize, const W: usize> IndexMut<usize> for Table<T, N, W> {
    fn index_mut(&mut self, index: usize) -> &mut T {
        debug_assert!(index < N * W);
        &mut self.0.as_flattened_mut()[index % (N * W)]
    }
}
