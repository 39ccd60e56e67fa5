//! A set of digits for each row, column and box: the 27 masks of a classic board.

use crate::board::{Digits, Unit};
use core::ops::{Index, IndexMut};

#[derive(Clone, Copy)]
pub struct Masks([Digits; Unit::SLOTS]);

impl Masks {
    pub const EMPTY: Self = Self([0; Unit::SLOTS]);
}

impl Index<Unit> for Masks {
    type Output = Digits;

    #[inline(always)]
    fn index(&self, unit: Unit) -> &Digits {
        &self.0[unit.slot()]
    }
}

impl IndexMut<Unit> for Masks {
    #[inline(always)]
    fn index_mut(&mut self, unit: Unit) -> &mut Digits {
        &mut self.0[unit.slot()]
    }
}
