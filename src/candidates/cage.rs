//! Distinct digits that must form one of a few combinations: killer cages, and runs.
//!
//! A cell keeps the digits that some combination supports. All combinations are tried side by side
//! in short arrays, with no branch, which the compiler turns into vector code.

use super::combinations::{self, LANES, PADDING, TABLED, Walk};
use super::{Candidates, Contradiction, require};
use crate::board::{Digits, MAX_SIDE, digits_between, is_single, lowest};
use core::array::from_fn;
use core::ops::{BitAnd, BitOr, Not};

/// Narrows cells that add up to `total`. Returns the digits that its open cells are sure to hold.
#[inline]
pub fn narrow<const W: usize>(
    candidates: &mut Candidates<W>,
    cells: impl Iterator<Item = usize>,
    total: i32,
) -> Result<Digits, Contradiction> {
    let mut cage = Cage::EMPTY;
    cage.gather(candidates, cells)?;
    let rest = total.saturating_sub(cage.placed_total);
    if cage.free & !TABLED == 0 {
        // Most rows are half padding.
        let row = combinations::tabled(cage.size, rest);
        match row.split_first_chunk::<{ LANES / 2 }>() {
            Some((half, [PADDING, ..])) => cage.try_all(half),
            _ => cage.try_all(row),
        }
    } else {
        cage.walk(rest);
    }
    cage.scatter(candidates)
}

/// The same for cells that hold consecutive digits.
pub fn narrow_run<const W: usize>(
    candidates: &mut Candidates<W>,
    cells: impl ExactSizeIterator<Item = usize>,
) -> Result<Digits, Contradiction> {
    let (mut cage, from_one) = (Cage::EMPTY, digits_between(1, cells.len() as i32));
    cage.gather(candidates, cells)?;
    let usable = cage.free | cage.placed;
    for start in (0..usable.checked_ilog2().unwrap_or(0)).step_by(LANES) {
        let rests: [Digits; LANES] = from_fn(|lane| {
            let run = u64::from(from_one) << (start as usize + lane);
            let fits = run & !u64::from(usable) == 0 && cage.placed & !(run as Digits) == 0;
            if fits { run as Digits & !cage.placed } else { 1 }
        });
        cage.try_all(&rests);
    }
    cage.scatter(candidates)
}

/// The cells of a cage that have several digits.
struct Cage {
    cells: [u16; MAX_SIDE + 1],
    sets: [Digits; MAX_SIDE + 1],
    size: usize,
    /// Their digits, without those placed in the other cells.
    free: Digits,
    placed: Digits,
    placed_total: i32,
    /// What the combinations that fit so far leave each cell.
    supported: [Digits; MAX_SIDE + 1],
    /// The digits in all of those. With bit 0, there is none yet.
    common: Digits,
}

impl Cage {
    const EMPTY: Self = Self {
        cells: [0; MAX_SIDE + 1],
        sets: [0; MAX_SIDE + 1],
        size: 0,
        free: 0,
        placed: 0,
        placed_total: 0,
        supported: [0; MAX_SIDE + 1],
        common: Digits::MAX,
    };

    #[inline(always)]
    fn gather<const W: usize>(
        &mut self,
        candidates: &Candidates<W>,
        cells: impl Iterator<Item = usize>,
    ) -> Result<(), Contradiction> {
        let mut clash = 0;
        for cell in cells {
            let set = candidates.of(cell);
            let placed = if is_single(set) { set } else { 0 };
            (self.cells[self.size % 32], self.sets[self.size % 32]) = (cell as u16, set);
            self.size += usize::from(placed == 0);
            self.free |= set;
            clash |= self.placed & placed;
            self.placed |= placed;
            self.placed_total += i32::from(lowest(placed) % 32);
        }
        self.free &= !self.placed;
        require(clash == 0)
    }

    #[inline(always)]
    fn scatter<const W: usize>(
        &self,
        candidates: &mut Candidates<W>,
    ) -> Result<Digits, Contradiction> {
        require(self.common & 1 == 0)?;
        for (&cell, &digits) in self.cells.iter().zip(&self.supported).take(self.size) {
            candidates.keep(cell.into(), digits)?;
        }
        Ok(self.common)
    }

    /// For digits above 9. With too many combinations, it only keeps the total within reach.
    fn walk(&mut self, total: i32) {
        if let Some(rows) = Walk::new(self.free, self.size, total).rows() {
            return rows.for_each(|row| self.try_all(row));
        }
        let (least, most) = combinations::extremes(self.free, self.size - 1);
        self.supported = [self.free & digits_between(total - most, total - least); MAX_SIDE + 1];
        self.common = 0;
    }

    /// Deals each combination out to the cells, as far as singles go, and notes those that fit.
    #[inline(always)]
    fn try_all<T: Lane, const N: usize>(&mut self, combinations: &[T; N]) {
        let (none, free) = (T::from_set(0), T::from_set(self.free));
        let sets = &self.sets[..self.size.min(MAX_SIDE)];
        let mut wrong: [T; N] = combinations.map(|digits| digits & !free);
        let [mut once, mut twice, mut placed] = [[none; N]; 3];
        for set in sets.iter().map(|&set| T::from_set(set)) {
            for lane in 0..N {
                let own = combinations[lane] & set;
                let single = own & own.without_lowest().if_empty();
                wrong[lane] = wrong[lane] | own.if_empty() | placed[lane] & single;
                placed[lane] = placed[lane] | single;
                twice[lane] = twice[lane] | once[lane] & own;
                once[lane] = once[lane] | own;
            }
        }
        let share = |lane: usize, set: Digits| {
            let own = combinations[lane] & T::from_set(set);
            let forced = own & (own.without_lowest().if_empty() | !twice[lane]);
            (forced, forced | forced.if_empty() & own & !placed[lane])
        };
        for &set in sets {
            for (lane, wrong) in wrong.iter_mut().enumerate() {
                let (forced, own) = share(lane, set);
                *wrong = *wrong | forced.without_lowest() | own.if_empty();
            }
        }
        let fits = wrong.map(T::if_empty);
        for (&set, supported) in sets.iter().zip(&mut self.supported) {
            let any = (0..N).fold(none, |any, lane| any | share(lane, set).1 & fits[lane]);
            *supported |= any.into();
        }
        let common = (0..N).fold(!none, |all, lane| all & (combinations[lane] | !fits[lane]));
        self.common &= common.into();
    }
}

/// A set of digits in the narrowest integer that holds it.
trait Lane:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self> + Into<Digits>
{
    fn from_set(set: Digits) -> Self;
    fn without_lowest(self) -> Self;
    /// Every bit if the set is empty, and else none.
    fn if_empty(self) -> Self;
}

macro_rules! lane {
    ($($type:ty)*) => {$(
        impl Lane for $type {
            fn from_set(set: Digits) -> Self {
                set as Self
            }

            fn without_lowest(self) -> Self {
                self & self.wrapping_sub(1)
            }

            fn if_empty(self) -> Self {
                Self::from(self == 0).wrapping_neg()
            }
        }
    )*};
}
lane!(u16 u32);
