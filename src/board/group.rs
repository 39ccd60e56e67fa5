//! The kinds of group, and what each allows.
//!
//! Every kind comes down to three things: digits that all differ, a linear sum, and which digits
//! two cells allow each other. The rest of the library asks only for those.

use super::{Digits, MAX_SIDE, each_digit, impossible, is_single};
use core::ops::{Range, RangeInclusive};

/// The numbers are those of the C constants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Distinct = 0,
    Total = 1,
    Arrow = 2,
    Weighted = 3,
    Only = 4,
    Rising = 5,
    Run = 6,
    Palindrome = 7,
    Apart = 8,
    Difference = 9,
    Ratio = 10,
    Table = 11,
}

pub const WEIGHTS: RangeInclusive<i32> = -10_000..=10_000;

impl Kind {
    pub const ALL: [Self; 12] = {
        use Kind::*;
        [
            Distinct, Total, Arrow, Weighted, Only, Rising, Run, Palindrome, Apart, Difference,
            Ratio, Table,
        ]
    };

    /// Whether no two of its cells can hold the same digit. Only `Distinct` calls that a conflict.
    pub fn all_differ(self) -> bool {
        matches!(self, Self::Distinct | Self::Rising | Self::Run)
    }

    /// Whether it is about single cells and pairs, rather than repeats or a sum.
    pub fn is_relation(self) -> bool {
        !matches!(self, Self::Distinct | Self::Total | Self::Arrow | Self::Weighted)
    }

    /// How many cells a group may have.
    pub fn counts(self, side: i32) -> RangeInclusive<i32> {
        let least = if self == Self::Arrow { 2 } else { 1 };
        least..=if self.all_differ() { side } else { side * side }
    }

    /// What a group's number may be.
    pub fn numbers(self) -> RangeInclusive<i32> {
        match self {
            Self::Total | Self::Apart | Self::Ratio => 1..=i32::MAX,
            Self::Distinct | Self::Difference => 0..=i32::MAX,
            Self::Weighted | Self::Only => i32::MIN..=i32::MAX,
            _ => 0..=0,
        }
    }

    /// How many numbers follow the cells.
    pub fn extras(self, count: usize, side: usize) -> usize {
        match self {
            Self::Weighted => count,
            Self::Table => side,
            _ => 0,
        }
    }
}

/// Cells and a rule about them, within the limits that its `Kind` sets. A cell's *place* is its
/// index in the list.
#[derive(Clone, Copy)]
pub struct Group<'a> {
    pub kind: Kind,
    /// Distinct cells of the board.
    pub cells: &'a [u32],
    /// A sum, a difference, a ratio or a set of digits.
    pub number: i32,
    /// The weights, or the rows of the table.
    pub extras: &'a [i32],
}

impl<'a> Group<'a> {
    pub fn members(
        self,
    ) -> impl ExactSizeIterator<Item = usize> + DoubleEndedIterator + Clone + 'a {
        self.cells.iter().map(|&cell| cell as usize)
    }

    pub fn only_forbids_repeats(self) -> bool {
        self.kind == Kind::Distinct && self.number == 0
    }

    /// What its digits, each times its `weight`, must add up to.
    pub fn sum(self) -> Option<i32> {
        match self.kind {
            Kind::Distinct if self.number != 0 => Some(self.number),
            Kind::Total | Kind::Arrow | Kind::Weighted => Some(self.number),
            _ => None,
        }
    }

    pub fn weight(self, place: usize) -> i32 {
        match self.kind {
            Kind::Arrow if place == 0 => -1,
            Kind::Weighted => self.extras.get(place).copied().unwrap_or_else(|| impossible(0)),
            _ => 1,
        }
    }

    /// The digits that the cell at `place` may hold, whatever the others do.
    pub fn allows_alone(self, place: usize, side: usize) -> Digits {
        match self.kind {
            Kind::Only => self.number as Digits,
            Kind::Rising => {
                let (before, after) = (place as i32, (self.cells.len() - 1 - place) as i32);
                super::digits_between(1 + before, side as i32 - after)
            }
            _ => Digits::MAX,
        }
    }

    /// The places, in order, whose cells have a relation with the one at `place`.
    pub fn partners(self, place: usize) -> impl Iterator<Item = usize> + use<> {
        let count = self.cells.len();
        let places: Range<usize> = match self.kind {
            Kind::Distinct | Kind::Total | Kind::Arrow | Kind::Weighted | Kind::Only => 0..0,
            Kind::Rising | Kind::Run => 0..count,
            Kind::Palindrome => count - 1 - place..count - place,
            _ => place.saturating_sub(1)..count.min(place + 2),
        };
        places.filter(move |&other| other != place)
    }

    /// The digits that `partner` may hold if the cell at `place` holds one of `digits`. Bits that
    /// are no digit may be set.
    #[inline]
    pub fn allows(self, place: usize, digits: Digits, partner: usize) -> Digits {
        let above = |gap: u32| Digits::MAX.unbounded_shl(digits.trailing_zeros() + gap);
        let below = |gap: u32| Digits::MAX.unbounded_shr(digits.leading_zeros() + gap);
        let apart = |gap: u32| digits.unbounded_shl(gap) | digits.unbounded_shr(gap);
        let follower = |from: u32, to: u32| (digits >> (from % 32) & 1) << (to % 32);
        let number = self.number as u32;
        match self.kind {
            Kind::Rising if partner > place => above((partner - place) as u32),
            Kind::Rising => below((place - partner) as u32),
            Kind::Run => (1..self.cells.len() as u32).fold(0, |near, gap| near | apart(gap)),
            Kind::Palindrome => digits,
            Kind::Apart => above(number) | below(number),
            Kind::Difference => apart(number),
            Kind::Ratio => (1..=MAX_SIDE as u32)
                .map(|small| (small, small.saturating_mul(number)))
                .take_while(|&(_, large)| large <= MAX_SIDE as u32)
                .fold(0, |set, (a, b)| set | follower(a, b) | follower(b, a)),
            Kind::Table if partner > place => each_digit(digits >> 1)
                .filter_map(|row| self.extras.get(usize::from(row)))
                .fold(0, |set, &row| set | row as Digits),
            Kind::Table => (self.extras.iter().rev())
                .fold(0, |set, &row| (set | Digits::from(row as Digits & digits != 0)) << 1),
            Kind::Distinct if is_single(digits) => !digits,
            _ => Digits::MAX,
        }
    }

    /// What a player calls it.
    pub fn noun(self) -> &'static str {
        match self.kind {
            Kind::Distinct if self.number != 0 => "cage",
            Kind::Distinct | Kind::Only | Kind::Table => "group",
            Kind::Total => "sum",
            Kind::Weighted => "weighted sum",
            Kind::Arrow => "arrow",
            Kind::Rising => "thermometer",
            Kind::Run => "renban line",
            Kind::Palindrome => "palindrome",
            Kind::Difference if self.cells.len() == 2 => "white dot",
            Kind::Ratio if self.cells.len() == 2 => "black dot",
            Kind::Apart | Kind::Difference | Kind::Ratio => "line",
        }
    }
}
