//! Where the classic search guesses, unless it is wary.

use super::bitboards::{PEERS, places};
use super::deduction::tally;
use super::lanes::Bands;

/// Of some cells with the fewest candidates, the one with the most open peers. Filling that one
/// deduces the most, and saves a third of the guesses. The first and the last of each band do
/// almost as well as all, and need no loop whose length the CPU must guess.
#[inline(always)]
pub fn choose<V: Bands>(digits: &[V], open: V) -> u32 {
    let [_, _, three, four] = tally(digits);
    let mut cells = open & !three;
    if cells.is_empty() {
        cells = open & !four;
        if cells.is_empty() {
            cells = open;
        }
    }
    let (cells, open, mut best) = (cells.first(), places(open.first()), 0);
    for (band, cells) in (0..3).zip(cells) {
        // In a band without any, both come to bit 31, which has no peers.
        for bit in [(cells | 1 << 31).trailing_zeros(), (cells << 1 | 1).ilog2().wrapping_sub(1)] {
            let place = 32 * band + bit % 32;
            best = best.max((PEERS[place as usize] & open).count_ones() << 7 | place);
        }
    }
    best % 128
}
