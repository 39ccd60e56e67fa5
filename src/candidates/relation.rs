//! Which digits neighbouring cells allow each other.

use super::{Candidates, Narrowed};
use crate::board::{Group, Kind};

/// One pass down the list and one back leave every digit a whole line that it fits in.
pub fn narrow<const W: usize>(
    candidates: &mut Candidates<W>,
    group: Group,
    side: usize,
) -> Narrowed {
    let cells = group.members().enumerate();
    if group.kind == Kind::Only {
        let mut cells = cells;
        return cells
            .try_for_each(|(at, cell)| candidates.keep(cell, group.allows_alone(at, side)));
    }
    let mut limit = |(place, cell): (usize, usize), (partner, other): (usize, usize)| {
        candidates.keep(other, group.allows(place, candidates.of(cell), partner))
    };
    if group.kind == Kind::Palindrome {
        return cells.clone().zip(cells.rev()).try_for_each(|(one, mirror)| limit(one, mirror));
    }
    let links = cells.clone().zip(cells.skip(1));
    links.clone().try_for_each(|(earlier, later)| limit(earlier, later))?;
    links.rev().try_for_each(|(earlier, later)| limit(later, earlier))
}
