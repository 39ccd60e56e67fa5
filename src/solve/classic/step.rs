//! One step of the classic search: deduce all that follows, then choose a cell to guess at.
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

use super::bitboards::{BAND, Bitboards, FIRSTS, PEERS, ROW, places};
use super::lanes::Bands;

pub type Step = fn(&mut Bitboards) -> Outcome;

#[derive(Debug, PartialEq, Eq)]
pub enum Outcome {
    Dead,
    Solved,
    /// The place in a bitboard of the cell to guess at.
    Open(u32),
}

/// The spare bit above each row.
const CARRIES: u32 = FIRSTS << 9;
/// The first cell of each triad along the rows.
const TRIADS: u32 = FIRSTS * 0b001_001_001;

/// `N` vectors hold the nine digits.
#[inline(always)]
pub fn step_in<V: Bands, const N: usize>(boards: &mut Bitboards) -> Outcome {
    let mut digits: [V; N] =
        core::array::from_fn(|index| V::new(|n| boards.0[index * V::DIGITS + n]));
    let Some(open) = deduce(&mut digits) else { return Outcome::Dead };
    for (index, board) in boards.0.iter_mut().enumerate().take(N * V::DIGITS) {
        *board = digits[index / V::DIGITS].board(index % V::DIGITS);
    }
    if open.is_empty() { Outcome::Solved } else { Outcome::Open(choose(&digits, open)) }
}

/// Runs rounds until one fills no cell. Returns the open cells, or `None` on a contradiction.
#[inline(always)]
fn deduce<V: Bands, const N: usize>(digits: &mut [V; N]) -> Option<V> {
    let (all, none) = (V::splat(BAND), V::splat(0));
    let mut was_open = !none;
    loop {
        let [any, several] = tally(digits);
        // `alone` is where a digit has one place in its row. Two digits alone in one cell cancel
        // in `claimed`, and both are struck below.
        let (mut alone, mut claimed, mut borrows) = (*digits, none, none);
        for (index, (&cells, alone)) in digits.iter().zip(&mut alone).enumerate() {
            let below = cells.sub(V::splat(FIRSTS));
            *alone = cells & !whole_rows(cells & below);
            claimed = claimed ^ *alone;
            let real = |n| if index * V::DIGITS + n < 9 { [u32::MAX; 4] } else { [0; 4] };
            borrows = borrows | below & V::new(real);
        }
        claimed = claimed ^ claimed.partner().unwrap_or(none);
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
            *cells = *cells & !((whole_rows(filled) ^ filled) | (claimed ^ alone));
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
fn tally<V: Bands, const K: usize>(digits: &[V]) -> [V; K] {
    let mut counts = [V::splat(0); K];
    for &cells in digits {
        for level in (1..K).rev() {
            counts[level] = counts[level] | counts[level - 1] & cells;
        }
        counts[0] = counts[0] | cells;
    }
    let mut sums = counts;
    for (level, count) in counts.into_iter().enumerate() {
        let Some(partner) = count.partner() else { break };
        sums[level] = sums[level] | partner;
        for (sum, count) in sums.iter_mut().skip(level + 1).zip(counts) {
            *sum = *sum | partner & count;
        }
    }
    sums
}

/// Every cell of each row that has any of `cells`.
#[inline(always)]
fn whole_rows<V: Bands>(cells: V) -> V {
    let carries = cells.add(V::splat(BAND)) & V::splat(CARRIES);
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

/// Of some cells with the fewest candidates, the one with the most open peers. Filling that one
/// deduces the most, and saves a third of the guesses. The first and the last of each band do
/// almost as well as all, and need no loop whose length the CPU must guess.
#[inline(always)]
fn choose<V: Bands>(digits: &[V], open: V) -> u32 {
    let [_, _, three, four] = tally(digits);
    let mut cells = open & !three;
    if cells.is_empty() {
        cells = open & !four;
        if cells.is_empty() {
            cells = open;
        }
    }
    let (cells, open, mut best) = (cells.board(0), places(open.board(0)), 0);
    for (band, cells) in (0..3).zip(cells) {
        // In a band without any, both come to bit 31, which has no peers.
        for bit in [(cells | 1 << 31).trailing_zeros(), (cells << 1 | 1).ilog2().wrapping_sub(1)] {
            let place = 32 * band + bit % 32;
            best = best.max((PEERS[place as usize] & open).count_ones() << 7 | place);
        }
    }
    best % 128
}
