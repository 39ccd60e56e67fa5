//! A set of digits for each row, column and box: the 27 masks of a classic board.

use crate::board::{Digits, MAX_SIDE, Unit};
use core::ops::{Index, IndexMut};

const SLOTS: usize = MAX_SIDE + 1;

#[derive(Clone, Copy)]
pub struct Masks([Digits; 3 * SLOTS]);

impl Masks {
    pub const EMPTY: Self = Self([0; 3 * SLOTS]);
}

/// The remainders change nothing, but prove the slot in bounds.
#[inline(always)]
fn slot(unit: Unit) -> usize {
    match unit {
        Unit::Row(index) => usize::from(index) % SLOTS,
        Unit::Column(index) => SLOTS + usize::from(index) % SLOTS,
        Unit::Box(index) => 2 * SLOTS + usize::from(index) % SLOTS,
        // Groups are too many for masks and are tallied one at a time. No row has this slot.
        Unit::Group(_) => MAX_SIDE,
    }
}

impl Index<Unit> for Masks {
    type Output = Digits;

    #[inline(always)]
    fn index(&self, unit: Unit) -> &Digits {
        &self.0[slot(unit)]
    }
}

impl IndexMut<Unit> for Masks {
    #[inline(always)]
    fn index_mut(&mut self, unit: Unit) -> &mut Digits {
        &mut self.0[slot(unit)]
    }
}
