//! A linear sum: digits times weights that add up to a total.
//!
//! With up to three cells open, a digit stays only if the others can make up the rest. With more,
//! it must leave the total between the least and the most that they can reach.

use super::{Candidates, Layout, Narrowed, require};
use crate::board::{Digits, Group, digits_weighing, each_digit, highest, lowest};
use core::cell::Cell;

/// A cell of a sum, and its weight. Neighbouring terms that have one weight and all see each other
/// may be joined into a *part*.
#[derive(Clone, Copy)]
pub struct Term {
    /// With `JOINED` if it is in the part of the term before.
    cell: u16,
    weight: i16,
}

const JOINED: u16 = 1 << 15;

impl Term {
    pub const fn new(cell: usize, weight: i32) -> Self {
        Self { cell: cell as u16, weight: weight as i16 }
    }

    pub fn cell(self) -> usize {
        usize::from(self.cell & !JOINED)
    }

    pub fn weight(self) -> i32 {
        self.weight.into()
    }

    fn is_joined(self) -> bool {
        self.cell & JOINED != 0
    }
}

pub fn terms_of(group: Group) -> impl Iterator<Item = Term> + Clone {
    group.members().enumerate().map(move |(place, cell)| Term::new(cell, group.weight(place)))
}

/// Orders terms into parts, and returns how many. A part grows by the term that sees most others.
pub fn arrange<const W: usize>(layout: &Layout<W>, terms: &mut [Term]) -> usize {
    let alike = |a: &Term, b: &Term| a.weight == b.weight && layout.sees(a.cell(), b.cell());
    // The terms from `next` to `end` could join the part so far.
    let (mut parts, mut end) = (0, 0);
    for next in 0..terms.len() {
        let joins = end > next;
        let count = if joins { end - next } else { terms.len() - next };
        let Some(able) = terms.get_mut(next..next + count) else { break };
        // Looking further would make a long sum slow to set up.
        let company = |term: &Term| able.iter().take(32).filter(|other| alike(term, other)).count();
        let best = able.iter().take(32).enumerate().max_by_key(|(_, term)| company(term));
        let best = best.map_or(0, |(index, _)| index);
        let Some((first, rest)) = able.split_first_mut() else { break };
        if let Some(best) = rest.get_mut(best.wrapping_sub(1)) {
            core::mem::swap(first, best);
        }
        let (rest, mut kept) = (Cell::from_mut(rest).as_slice_of_cells(), 0);
        for (term, front) in rest.iter().filter(|term| alike(first, &term.get())).zip(rest) {
            term.set(front.replace(term.get()));
            kept += 1;
        }
        first.cell |= if joins { JOINED } else { 0 };
        (parts, end) = (parts + usize::from(!joins), next + 1 + kept);
    }
    parts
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
    let load = |candidates: &Candidates<W>, term: Term| Open {
        cell: term.cell(),
        weight: term.weight(),
        set: candidates.of(term.cell()),
    };
    let (mut few, mut count, mut joined) = ([Open::default(); 4], 0, 0);
    let (mut least, mut most, mut widest) = (0, 0, 0);
    for term in terms.clone() {
        let open = load(candidates, term);
        let (low, high) = open.reach();
        (least, most, widest) = (least + low, most + high, widest.max(high - low));
        few[count.min(3)] = open;
        count += usize::from(low != high);
        joined += i32::from(term.is_joined());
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
        for term in terms.clone() {
            let term = load(candidates, term);
            let (low, high) = term.reach();
            candidates.keep(term.cell, digits_weighing(term.weight, high - below, low + above))?;
        }
    }
    if count > 3 && joined > 0 && widest + joined > above.min(below) {
        narrow_parts(candidates, terms, total)?;
    }
    Ok(())
}

/// The digits of a part all differ, so it adds more than its cells' lowest digits would, and less
/// than their highest.
fn narrow_parts<const W: usize>(
    candidates: &mut Candidates<W>,
    terms: impl Iterator<Item = Term> + Clone,
    total: i32,
) -> Narrowed {
    // For each part, its lowest distinct digits, and its highest in reverse. Parts past the table
    // count towards the totals, but are not narrowed.
    let mut extremes = [(0u64, 0u64); 32];
    let (mut parts, mut least, mut most) = (0, 0, 0);
    for term in terms.clone() {
        parts += usize::from(!term.is_joined());
        let (set, (lows, highs)) = (candidates.of(term.cell()), &mut extremes[parts.min(31)]);
        let take = |taken: &mut u64, from: u32| {
            *taken &= u64::from(term.is_joined()).wrapping_neg();
            let next = (!*taken & u64::MAX << from).trailing_zeros() % 64;
            *taken |= 1 << next;
            next as i32
        };
        let low = term.weight() * take(lows, set.trailing_zeros());
        let high = term.weight() * (31 - take(highs, set.leading_zeros()));
        let (low, high) = if term.weight < 0 { (high, low) } else { (low, high) };
        (least, most) = (least + low, most + high);
    }
    require((least..=most).contains(&total))?;
    let slack = [total - least, most - total];
    parts = 0;
    for term in terms {
        parts += usize::from(!term.is_joined());
        if parts < 31 && term.weight.abs() == 1 {
            let (lows, highs) = extremes[parts];
            let [up, down] = if term.weight > 0 { slack } else { [slack[1], slack[0]] };
            let within = smear(lows, up) & smear(highs, down).reverse_bits();
            candidates.keep(term.cell(), within)?;
        }
    }
    Ok(())
}

/// The bits of a set, each moved up by 0 to `most` places.
fn smear(set: u64, most: i32) -> Digits {
    match most {
        0..3 => (set | set << most.min(1) | set << most) as Digits,
        _ => (2u64 << (set | 1).ilog2()).unbounded_shl(most as u32).wrapping_sub(1) as Digits,
    }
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
