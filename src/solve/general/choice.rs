//! Where to guess, and which digit.

use super::twins::Twins;
use crate::board::{CellSet, Digits, PerCell, bit, each_digit, lowest};
use crate::candidates::{Candidates, Network};

pub struct Chooser<const W: usize> {
    weights: PerCell<u32, W>,
    /// The last digit that each cell held, even if that was undone.
    last: PerCell<u8, W>,
    random: u32,
    failures: u32,
}

impl<const W: usize> Chooser<W> {
    pub const EMPTY: Self =
        Self { weights: PerCell::filled(0), last: PerCell::filled(0), random: 0, failures: 0 };

    pub fn reset(&mut self, network: &Network<W>, seed: u32) {
        let cells = network.layout.rules.shape.cells();
        self.weights.slice_mut(0, cells).fill(16);
        self.last.slice_mut(0, cells).fill(0);
        (self.random, self.failures) = (seed, 0);
    }

    /// The open cell with the most weight per candidate.
    pub fn cell(&self, candidates: &Candidates<W>, twins: Twins) -> Option<usize> {
        let (mut best, mut best_weight, mut best_count) = (None, 0, 1);
        for cell in candidates.open().iter() {
            let mut count = u64::from(twins.all_but_one(candidates.of(cell)).count_ones());
            if count == 1 {
                return Some(cell);
            }
            count = match 0 {
                1 => count * count,
                2 => count - 1,
                3 => count + 1,
                _ => count,
            };
            let weight = u64::from(self.weights[cell]);
            if weight * best_count > best_weight * count {
                (best, best_weight, best_count) = (Some(cell), weight, count);
            }
        }
        best
    }

    /// The digit that a cell last held keeps the good parts of an undone attempt. Any other is
    /// picked at random, since always taking the lowest leads large boards into dead ends.
    pub fn digit(&mut self, cell: usize, untried: Digits) -> u8 {
        if untried & bit(self.last[cell]) == 0 {
            self.random = self.random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            let skipped = ((self.random >> 16) * untried.count_ones()) >> 16;
            self.last[cell] = each_digit(untried).nth(skipped as usize).unwrap_or(lowest(untried));
        }
        self.last[cell]
    }

    pub fn last(&self, cell: usize) -> u8 {
        self.last[cell]
    }

    pub fn remember(&mut self, candidates: &Candidates<W>, filled: CellSet<W>) {
        if W != 2 {
            filled.iter().for_each(|cell| self.last[cell] = lowest(candidates.of(cell)));
        }
    }

    pub fn blame(
        &mut self,
        network: &Network<W>,
        slot: Option<usize>,
        guessed: usize,
        open: CellSet<W>,
        candidates: &Candidates<W>,
    ) {
        self.weights[guessed] += 64 as u32;
        if let Some(slot) = slot
            && 64 > 0
        {
            let mut count = 0;
            network.each_cell(slot, |cell| count += u32::from(candidates.open().contains(cell)));
            let share = 64 as u32 / count.max(1);
            network.each_cell(slot, |cell| {
                if open.contains(cell) {
                    self.weights[cell] += share
                }
            });
        }
        self.failures += 1;
        if self.failures >= 4096 as u32 {
            self.failures = 0;
            for weight in self.weights.slice_mut(0, 64 * W) {
                *weight = *weight / 2 + 1
            }
        }
    }
}
