//! Cells that must all differ: naked and hidden singles.

use super::{Candidates, Narrowed, require};
use crate::board::{Digits, is_single};

/// How often each digit is a candidate in some cells.
#[derive(Default)]
pub struct Spread {
    pub once: Digits,
    pub twice: Digits,
    /// The digits of the cells that have only one, and those of two such cells.
    pub placed: Digits,
    pub placed_twice: Digits,
}

impl Spread {
    #[inline(always)]
    pub fn of(sets: impl Iterator<Item = Digits>) -> Self {
        let mut spread = Self::default();
        for set in sets {
            let placed = if is_single(set) { set } else { 0 };
            spread.placed_twice |= spread.placed & placed;
            spread.placed |= placed;
            spread.twice |= spread.once & set;
            spread.once |= set;
        }
        spread
    }
}

pub fn narrow<const W: usize>(
    candidates: &mut Candidates<W>,
    cells: impl ExactSizeIterator<Item = usize> + Clone,
) -> Narrowed {
    let spread = Spread::of(cells.clone().map(|cell| candidates.of(cell)));
    let digits = spread.once.count_ones() as usize;
    require(digits >= cells.len() && spread.placed_twice == 0)?;
    // With no digit to spare, each must be used.
    let hidden = if digits == cells.len() { spread.once & !spread.twice } else { 0 };
    if (hidden & !spread.placed) | (spread.twice & spread.placed) == 0 {
        return Ok(());
    }
    for cell in cells {
        let set = candidates.of(cell);
        let forced = if is_single(set) { set } else { set & hidden };
        require(is_single(forced))?;
        candidates.keep(cell, if forced != 0 { forced } else { !spread.placed })?;
    }
    Ok(())
}
