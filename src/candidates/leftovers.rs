//! Two sets of cells that hold the same digits. Where some lines and as many jigsaw regions nearly
//! cover each other, what sticks out of the one is what the other lacks: the law of leftovers.

use super::distinct::Spread;
use super::{Candidates, Narrowed, require};
use crate::board::is_single;

pub fn narrow<const W: usize>(
    candidates: &mut Candidates<W>,
    sides: [impl Iterator<Item = usize> + Clone; 2],
) -> Narrowed {
    let spread = |side: usize| Spread::of(sides[side].clone().map(|cell| candidates.of(cell)));
    let (first, second) = (spread(0), spread(1));
    for (cells, own, other) in [(&sides[0], &first, &second), (&sides[1], &second, &first)] {
        require(other.placed & !own.once | other.placed_twice & !own.twice == 0)?;
        let forced = other.placed & !own.twice & !own.placed;
        // A digit with one place on the other side is here at most once.
        let spent = own.placed & !other.twice;
        if forced | spent & own.twice | own.once & !other.once == 0 {
            continue;
        }
        for cell in cells.clone() {
            let set = candidates.of(cell);
            require(is_single(set & forced))?;
            let allowed = if is_single(set) { other.once } else { other.once & !spent };
            candidates.keep(cell, if set & forced != 0 { forced } else { allowed })?;
        }
    }
    Ok(())
}
