//! Naked and hidden singles.

use super::is_single;
use crate::board::Digits;

/// Narrows the candidates of cells that must all differ. False on a contradiction.
#[inline(never)]
pub fn prune(sets: &mut [Digits]) -> bool {
    let (mut filled, mut clash, mut once, mut twice) = (0, 0, 0, 0);
    for &set in &*sets {
        let single = if is_single(set) { set } else { 0 };
        clash |= filled & single;
        filled |= single;
        twice |= once & set;
        once |= set;
    }
    let Some(spare) = (once.count_ones() as usize).checked_sub(sets.len()) else { return false };
    // With no digit to spare, each must be used.
    let hidden = if spare == 0 { once & !twice } else { 0 };
    for set in sets {
        let forced = *set & hidden;
        let naked = if is_single(*set) { *set } else { *set & !filled };
        *set = if forced != 0 { forced } else { naked };
        if *set == 0 || !is_single(forced) {
            return false;
        }
    }
    clash == 0
}
