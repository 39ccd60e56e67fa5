//! Digits that nothing tells apart.
//!
//! Where the rules only forbid repeats, digits that no given uses can trade places in any solution.
//! So a guess tries one of them for all, and a solution counts once for each way to trade. On an
//! empty board, that comes to fixing the first row.

use crate::board::{Digits, Shape, is_single};

#[derive(Clone, Copy)]
pub struct Twins(Digits);

impl Twins {
    pub const NONE: Self = Self(0);

    /// For rules that only forbid repeats.
    pub fn of(shape: Shape, start: &dyn Fn(usize) -> Digits) -> Self {
        // Each cell must allow all of them or none.
        let sets = (0..shape.cells()).map(start);
        Self(sets.fold(
            shape.digits(),
            |twins, set| {
                if twins & !set == 0 { twins } else { twins & !set }
            },
        ))
    }

    pub fn are_none(self) -> bool {
        is_single(self.0)
    }

    /// Those that are left once some digits have been guessed.
    pub fn after(mut self, mut guesses: impl Iterator<Item = Digits>) -> Self {
        while !self.are_none()
            && let Some(digit) = guesses.next()
        {
            self.0 &= !digit;
        }
        self
    }

    /// The set, with just one of its twins.
    pub fn all_but_one(self, set: Digits) -> Digits {
        let twins = set & self.0;
        set & !(twins & twins.wrapping_sub(1))
    }

    /// How many solutions one that followed these guesses stands for.
    pub fn solutions(self, guesses: impl Iterator<Item = Digits>) -> u32 {
        let step = |(twins, count): (Digits, u32), digit: Digits| match twins & digit {
            0 => (twins, count),
            twin => (twins ^ twin, count.saturating_mul(twins.count_ones())),
        };
        guesses.fold((self.0, 1), step).1
    }
}
