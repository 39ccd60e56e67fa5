//! Pruning by a group's sum: a cell keeps the digits that some combination of digits supports.

use super::{each_digit, is_single, singles};
use crate::board::{Digits, MAX_SIDE};

/// The most steps to spend on one group. Nine digits never need so many. A large open group on a
/// large board can, and is then left until more of it is filled.
const EFFORT: u32 = 400;

/// Narrows the candidates of a group's cells. False if they cannot add up to `sum`.
#[inline(never)]
pub fn prune(sets: &mut [Digits], sum: u32) -> bool {
    let (filled, free) = sets.iter().fold((0, 0), |(filled, free), &set| {
        if is_single(set) { (filled | set, free) } else { (filled, free | set) }
    });
    let Some(rest) = sum.checked_sub(each_digit(filled).sum()) else { return false };
    let blanks = sets.len().saturating_sub(filled.count_ones() as usize);

    let mut walk = Walk { sets, supported: None, effort: EFFORT };
    walk.extend(filled, free & !filled, blanks, rest);
    match walk {
        Walk { effort: 0, .. } => true,
        Walk { supported: None, .. } => false,
        Walk { supported: Some(supported), .. } => {
            sets.iter_mut().zip(supported).for_each(|(set, supported)| *set = supported);
            true
        }
    }
}

struct Walk<'a> {
    sets: &'a [Digits],
    /// For each cell, its digits in the combinations found so far.
    supported: Option<[Digits; MAX_SIDE]>,
    effort: u32,
}

impl Walk<'_> {
    /// Visits each way of adding to `chosen` `count` digits of `free` that add up to `rest`.
    fn extend(&mut self, chosen: Digits, mut free: Digits, count: usize, rest: u32) {
        if count == 0 {
            if rest == 0 {
                self.support(chosen);
            }
            return;
        }
        let least = |free| each_digit(free).take(count).sum::<u32>();
        let most = each_digit(free.reverse_bits()).take(count).map(|place| 31 - place).sum();
        while self.effort > 0 && free != 0 && (least(free)..=most).contains(&rest) {
            self.effort -= 1;
            let digit = free.trailing_zeros();
            free &= free - 1;
            self.extend(chosen | 1 << digit, free, count - 1, rest - digit);
        }
    }

    /// Apart, to keep the frames of the recursion small.
    #[inline(never)]
    fn support(&mut self, combination: Digits) {
        let mut sets = [0; MAX_SIDE];
        let count = self.sets.len().min(MAX_SIDE);
        sets[..count].copy_from_slice(&self.sets[..count]);
        sets = sets.map(|set| set & combination);
        if singles::prune(&mut sets[..count]) {
            let supported = self.supported.get_or_insert([0; MAX_SIDE]);
            supported.iter_mut().zip(sets).for_each(|(supported, set)| *supported |= set);
        }
    }
}
