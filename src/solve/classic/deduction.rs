//! What follows from a classic board without a guess.
//!
//! Each round applies every rule to every digit at once, without branches:
//!
//! - A cell with one candidate takes that digit from the rest of its row.
//! - A digit with one place in a row takes the other digits from that cell.
//! - A *triad* is three cells that share a box and a row, or a box and a column. A band's nine
//!   triads form a 3x3 matrix, in which a digit must take one of each row and each column. Triads
//!   that belong to no such choice are struck; and the same for each stack.
//!
//! Together they find all naked singles, hidden singles and locked candidates. Bitboards by digit
//! and band come from the JCZSolve family of solvers, and the view of bands and stacks as
//! configurations of triads from Tom Dillon's write-up of tdoku.

use super::bitboards::{BAND, Bitboards, FIRSTS, ROW};
use super::lanes::Bands;

/// The spare bit above each row.
const CARRIES: u32 = FIRSTS << 9;
/// The first cell of each triad along the rows.
const TRIADS: u32 = FIRSTS * 0b001_001_001;

/// Runs rounds until one fills no cell. Returns the open cells, or `None` on a contradiction.
#[inline(always)]
pub fn deduce<V: Bands, const N: usize>(digits: &mut [V; N]) -> Option<V> {
    let (all, none) = (V::splat(BAND), V::splat(0));
    let mut was_open = !none;
    loop {
        let [any, several] = tally(digits);
        // `alone` is where a digit has one place in its row. Two digits alone in one cell cancel
        // in `claimed`, and both are struck below.
        let (mut alone, mut claimed, mut borrows) = (*digits, none, none);
        for (index, (&cells, alone)) in digits.iter().zip(&mut alone).enumerate() {
            let below = cells.sub(V::splat(FIRSTS));
            *alone = cells & rows_without(cells & below);
            claimed = claimed ^ *alone;
            borrows = borrows | below & V::load(&Bitboards::FULL.0[index * V::DIGITS..]).shift(1);
        }
        let by_first = claimed;
        for turn in 1..V::DIGITS {
            claimed = claimed ^ by_first.turned(turn);
        }
        // Only a row with no place for its digit borrows.
        if !((any ^ all) | borrows & V::splat(CARRIES)).is_empty() {
            return None;
        }
        let open = several & !claimed;
        if (open ^ was_open).is_empty() {
            // The last round settled every claim, unless three digits made it. And on a full
            // board, a cell that no digit claims repeats one in its row.
            let unsettled =
                if open.is_empty() { several | (claimed ^ all) } else { several & claimed };
            return unsettled.is_empty().then_some(open);
        }
        was_open = open;

        for (cells, alone) in digits.iter_mut().zip(alone) {
            let filled = *cells & !several;
            *cells = *cells & !(claimed ^ alone) & (rows_without(filled) | filled);
        }
        let (threes, rest) = digits.as_chunks_mut::<3>();
        for three in threes {
            match_bands(three);
            match_stacks(three);
        }
        match_bands(rest);
        match_stacks(rest);
    }
}

/// The cells with at least 1, 2, ... `K` candidates, in every bitboard of the vector.
#[inline(always)]
pub fn tally<V: Bands, const K: usize>(digits: &[V]) -> [V; K] {
    let mut counts = [V::splat(0); K];
    for &cells in digits {
        for level in (1..K).rev() {
            counts[level] = counts[level] | counts[level - 1] & cells;
        }
        counts[0] = counts[0] | cells;
    }
    let mut sums = counts;
    for turn in 1..V::DIGITS {
        for level in (0..K).rev() {
            sums[level] = sums[level] | counts[level].turned(turn);
            for part in 0..level {
                sums[level] = sums[level] | sums[part] & counts[level - 1 - part].turned(turn);
            }
        }
    }
    sums
}

/// Every cell of each row that has none of `cells`.
#[inline(always)]
pub fn rows_without<V: Bands>(cells: V) -> V {
    let carries = V::splat(CARRIES).sub(cells) & V::splat(CARRIES);
    carries.sub(carries.shift(-9))
}

/// Strikes the triads along rows that fit no arrangement of their band. A triad needs one bit of
/// its three, so up to three vectors are packed into one and share the work.
#[inline(always)]
fn match_bands<V: Bands>(digits: &mut [V]) {
    let mut triads = V::splat(0);
    for (slot, &cells) in (0..).zip(&*digits) {
        let any = cells.shift(slot) | cells.shift(slot - 1) | cells.shift(slot - 2);
        triads = triads | any & V::splat(TRIADS << slot);
    }
    let next_row = |triads: V| triads.shift(-10) | triads.shift(20);
    let viable = arrangements(triads, 3, FIRSTS * 0b111, next_row);
    for (slot, cells) in (0..).zip(digits) {
        let firsts = viable.shift(-slot) & V::splat(TRIADS);
        *cells = *cells & firsts.shift(3).sub(firsts);
    }
}

/// The same for triads down columns. A band's nine need one row of its three.
#[inline(always)]
fn match_stacks<V: Bands>(digits: &mut [V]) {
    let mut triads = V::splat(0);
    for (slot, &cells) in [0, 10, 20].into_iter().zip(&*digits) {
        let any = cells.shift(slot) | cells.shift(slot - 10) | cells.shift(slot - 20);
        triads = triads | any & V::splat(ROW << slot);
    }
    let viable = arrangements(triads, 1, TRIADS, V::next_band);
    for (slot, cells) in [0, 10, 20].into_iter().zip(digits) {
        *cells = *cells & (viable.shift(-slot) & V::splat(ROW)).fill_rows();
    }
}

/// For 3x3 matrices of bits: where the two other rows and columns can be paired off. A matrix's
/// columns are `step` bits apart, from the bits of `first`; `next_row` rotates its rows.
#[inline(always)]
fn arrangements<V: Bands>(bits: V, step: i32, first: u32, next_row: impl Fn(V) -> V) -> V {
    let last = first << (2 * step);
    let next = bits.shift(-step) & V::splat(BAND & !last) | bits.shift(2 * step) & V::splat(last);
    let after =
        bits.shift(step) & V::splat(BAND & !first) | bits.shift(-2 * step) & V::splat(first);
    next_row(next & next_row(after) | after & next_row(next))
}
