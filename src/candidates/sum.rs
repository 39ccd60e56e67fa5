//! A linear sum: digits times weights that add up to a total.
//!
//! With up to three cells open, a digit stays only if the others can make up the rest. With more,
//! it must leave the total between the least and the most that they can reach.

use super::{Candidates, Layout, Narrowed, require};
use crate::board::{Digits, Group, digits_weighing, each_digit, highest, lowest};

/// A cell of a sum, and its weight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Term {
    pub cell: u16,
    pub weight: i16,
}

pub fn terms_of(group: Group) -> impl Iterator<Item = Term> + Clone {
    let term = move |(place, cell)| Term { cell: cell as u16, weight: group.weight(place) as i16 };
    group.members().enumerate().map(term)
}

#[derive(Clone, Copy, Default)]
struct Open {
    cell: usize,
    weight: i32,
    set: Digits,
}

impl Open {
    /// The least and the most that it adds.
    fn reach(self) -> (i32, i32) {
        let [low, high] = [lowest(self.set), highest(self.set)].map(|d| self.weight * i32::from(d));
        (low.min(high), low.max(high))
    }
}

pub fn narrow<const W: usize>(
    candidates: &mut Candidates<W>,
    layout: &Layout<W>,
    terms: impl Iterator<Item = Term> + Clone,
    total: i32,
) -> Narrowed {
    let load = |candidates: &Candidates<W>, Term { cell, weight }| Open {
        cell: cell.into(),
        weight: weight.into(),
        set: candidates.of(cell.into()),
    };
    let (mut few, mut count) = ([Open::default(); 4], 0);
    let (mut least, mut most, mut widest) = (0, 0, 0);
    for term in terms.clone().map(|term| load(candidates, term)) {
        let (low, high) = term.reach();
        (least, most, widest) = (least + low, most + high, widest.max(high - low));
        few[count.min(3)] = term;
        count += usize::from(low != high);
    }
    require((least..=most).contains(&total))?;
    let (above, below) = (total - least, most - total);
    if count == 2 || count == 3 {
        let rest = above + few.iter().take(count).map(|term| term.reach().0).sum::<i32>();
        let sees = |a: usize, b: usize| layout.sees(few[a].cell, few[b].cell);
        let kept = match few {
            [a, b, ..] if count == 2 => {
                let (a, b) = pair(a, b, rest, sees(0, 1));
                [a, b, 0]
            }
            [a, b, c, _] => triple([a, b, c], rest, [sees(0, 1), sees(0, 2), sees(1, 2)]),
        };
        let mut open = few.iter().zip(kept).take(count);
        return open.try_for_each(|(term, digits)| candidates.keep(term.cell, digits));
    }
    if widest > above.min(below) {
        for term in terms {
            let term = load(candidates, term);
            let (low, high) = term.reach();
            candidates.keep(term.cell, digits_weighing(term.weight, high - below, low + above))?;
        }
    }
    Ok(())
}

/// The digits of two cells that can add up to `total`.
#[inline(always)]
fn pair(a: Open, b: Open, total: i32, differ: bool) -> (Digits, Digits) {
    if a.weight.abs() != 1 || b.weight.abs() != 1 {
        return weighted_pair(a, b, total, differ);
    }
    // From a + b = total, or a - b = total.
    let total = total * a.weight;
    let shift =
        |set: Digits, by: i32| ((u64::from(set) << 32).unbounded_shr((32 - by) as u32)) as Digits;
    if a.weight == b.weight {
        let twin = if differ && total % 2 == 0 { shift(1, total / 2) } else { 0 };
        let opposite = |set: Digits| shift(set.reverse_bits(), total - 31) & !twin;
        (a.set & opposite(b.set), b.set & opposite(a.set))
    } else if differ && total == 0 {
        (0, 0)
    } else {
        (a.set & shift(b.set, total), b.set & shift(a.set, -total))
    }
}

fn weighted_pair(a: Open, b: Open, total: i32, differ: bool) -> (Digits, Digits) {
    each_digit(a.set).fold((0, 0), |(kept_a, kept_b), digit| {
        let rest = total - a.weight * i32::from(digit);
        let others =
            b.set & digits_weighing(b.weight, rest, rest) & !(Digits::from(differ) << digit);
        (kept_a | Digits::from(others != 0) << digit, kept_b | others)
    })
}

/// `differ` is for the first and second, the first and third, and the second and third.
fn triple([a, b, c]: [Open; 3], total: i32, differ: [bool; 3]) -> [Digits; 3] {
    let mut kept = [0; 3];
    for digit in each_digit(a.set) {
        let without = |other: Open, differ: bool| Open {
            set: other.set & !(Digits::from(differ) << digit),
            ..other
        };
        let rest = total - a.weight * i32::from(digit);
        let (b, c) = pair(without(b, differ[0]), without(c, differ[1]), rest, differ[2]);
        kept = [kept[0] | Digits::from(b != 0) << digit, kept[1] | b, kept[2] | c];
    }
    kept
}
