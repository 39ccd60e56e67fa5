//! Digits that nothing tells apart.
//!
//! Where the rules only forbid repeats, digits that no given uses can trade places in any solution.
//! So a guess tries one of them for all, and a solution counts once for each way to trade. On an
//! empty board, that comes to fixing the first row.

use crate::board::{Digits, Kind, Rules, bit};

#[derive(Clone, Copy)]
pub struct Twins(Digits);

impl Twins {
    pub fn of(rules: Rules, start: &dyn Fn(usize) -> Digits) -> Self {
        let mut groups = rules.groups().map(|(_, group)| group);
        if !groups.all(|group| group.kind == Kind::Distinct && group.sum().is_none()) {
            return Self(0);
        }
        // Each cell must allow all of them or none.
        let sets = (0..rules.shape.cells()).map(start);
        Self(sets.fold(
            rules.shape.digits(),
            |twins, set| {
                if twins & !set == 0 { twins } else { twins & !set }
            },
        ))
    }

    /// Those that are left once some digits have been guessed.
    pub fn after(self, guesses: impl Iterator<Item = u8>) -> Self {
        let left = |twins, digit| Some(twins & !bit(digit)).filter(|&twins| twins != 0);
        Self({ guesses }.try_fold(self.0, left).unwrap_or(0))
    }

    /// The set, with just one of its twins.
    pub fn all_but_one(self, set: Digits) -> Digits {
        let twins = set & self.0;
        set & !(twins & twins.wrapping_sub(1))
    }

    /// How many solutions one that followed these guesses stands for.
    pub fn solutions(self, guesses: impl Iterator<Item = u8>) -> u32 {
        let step = |(twins, count): (Digits, u32), digit| match twins & bit(digit) {
            0 => (twins, count),
            twin => (twins ^ twin, count.saturating_mul(twins.count_ones())),
        };
        guesses.fold((self.0, 1), step).1
    }
}
