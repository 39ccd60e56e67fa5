//! Where to guess, and what.
//!
//! Cells and sums gain weight by taking part in contradictions, after the dom/wdeg rule of
//! Boussemart and others. A sum shares its weight among its open cells, so one that is nearly full
//! draws the next guess.

use super::twins::Twins;
use crate::board::{CellSet, Digits, PerCell, SMALL, bit, each_digit, lowest};
use crate::candidates::{Candidates, Network, SLOTS};

/// 2^12 over the square of each number.
static INVERSE_SQUARES: [u32; 32] = {
    let (mut table, mut number) = ([0; 32], 1);
    while number < 32 {
        table[number] = (1 << 12) / (number * number) as u32;
        number += 1;
    }
    table
};

fn over_square(weight: u32, count: u32) -> u64 {
    u64::from(weight) * u64::from(INVERSE_SQUARES[count.min(31) as usize])
}

/// That a cell holds one of some digits. The other branch is that it does not.
pub struct Guess {
    pub cell: usize,
    pub digits: Digits,
}

pub struct Chooser<const W: usize> {
    cell_weights: PerCell<u16, W>,
    sum_weights: [u16; SLOTS],
    /// Contradictions since the weights last faded.
    failures: u32,
    /// The last digit that each cell held, even if that was undone.
    last: PerCell<u8, W>,
    random: u32,
}

impl<const W: usize> Chooser<W> {
    pub const EMPTY: Self = Self {
        cell_weights: PerCell::filled(0),
        sum_weights: [0; SLOTS],
        failures: 0,
        last: PerCell::filled(0),
        random: 0,
    };

    pub fn reset(&mut self, seed: u32) {
        *self = Self::EMPTY;
        self.random = seed;
    }

    /// `None` if no cell is open. Unless it `may_split`, only the cell counts.
    pub fn choose(
        &mut self,
        network: &Network<W>,
        candidates: &Candidates<W>,
        twins: Twins,
        may_split: bool,
        ordered: bool,
    ) -> Option<Guess> {
        let open = candidates.open();
        let mut weights = PerCell::<u32, W>::filled(4);
        for (slot, terms) in network.sums() {
            let count = terms.iter().filter(|term| open.contains(term.cell())).count();
            let weight = u32::from(self.sum_weights[slot % SLOTS]) + 16;
            let share = (over_square(weight, count as u32) >> 11) as u32;
            terms.iter().for_each(|term| weights[term.cell()] += share);
        }
        let (mut best, mut heaviest) = (0, 0);
        for cell in open.iter() {
            weights[cell] += u32::from(self.cell_weights[cell]);
            let count = twins.all_but_one(candidates.of(cell)).count_ones();
            let score = if 1 == 1 {
                over_square(weights[cell], count)
            } else {
                u64::from(weights[cell]) * 2048 / u64::from(count)
            };
            best = best.max(score << 10 | (1023 - cell) as u64);
            heaviest = heaviest.max(u64::from(weights[cell]) << 10 | (1023 - cell) as u64);
        }
        let (score, cell) = (best.checked_sub(1).map(|_| best >> 10)?, 1023 - best as usize % 1024);
        let set = twins.all_but_one(candidates.of(cell));
        if may_split && set.count_ones() > 2 && 100 > 0 {
            let (mut score, mut guess) = (score, None);
            let heaviest = 1023 - heaviest as usize % 1024;
            let mut look = |unit: usize| {
                let members = network.layout.members(unit);
                let (mut once, mut twice, mut thrice) = (0, 0, 0);
                for set in members.clone().map(|cell| candidates.of(cell)) {
                    (thrice, twice, once) = (thrice | twice & set, twice | once & set, once | set);
                }
                for digits in
                    each_digit(twice & !thrice & if 1 == 0 { candidates.of(heaviest) } else { !0 })
                        .map(bit)
                {
                    let mut places =
                        members.clone().filter(|&cell| candidates.of(cell) & digits != 0);
                    let (Some(a), Some(b)) = (places.next(), places.next()) else { continue };
                    let pair = over_square((weights[a] + weights[b]) / 2, 2) * 100 / 100;
                    if pair >= score {
                        let cell = if weights[a] >= weights[b] { a } else { b };
                        (score, guess) = (pair, Some(Guess { cell, digits }));
                    }
                }
            };
            if 1 == 1 {
                (0..network.layout.unit_count()).for_each(look)
            } else {
                network.layout.fixed_units(heaviest).for_each(&mut look)
            }
            if guess.is_some() {
                return guess;
            }
        }
        let digit = self.digit(cell, set);
        if !may_split || !ordered || 1 == 0 {
            return Some(Guess { cell, digits: digit });
        }
        let low =
            each_digit(set).take(set.count_ones() as usize / 2).fold(0, |low, d| low | bit(d));
        Some(Guess { cell, digits: if low & digit != 0 { low } else { set ^ low } })
    }

    /// The digit that a cell last held keeps the good parts of an undone attempt. Any other is
    /// picked at random, since always taking the lowest leads large boards into dead ends.
    pub fn digit(&mut self, cell: usize, set: Digits) -> Digits {
        if set & bit(self.last[cell]) == 0 {
            self.random = self.random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            let skipped = ((self.random >> 16) * set.count_ones()) >> 16;
            self.last[cell] = each_digit(set).nth(skipped as usize).unwrap_or(lowest(set));
        }
        bit(self.last[cell])
    }

    /// Notes the digits that a guess has led to.
    pub fn remember(&mut self, candidates: &Candidates<W>, filled: CellSet<W>) {
        if W != SMALL || 0 == 1 {
            filled.iter().for_each(|cell| self.last[cell] = lowest(candidates.of(cell)));
        }
    }

    /// Weighs the cells that were filled on the way to a contradiction, and what found it.
    pub fn blame(
        &mut self,
        network: &Network<W>,
        slot: Option<usize>,
        guessed: usize,
        filled: CellSet<W>,
        open: CellSet<W>,
    ) {
        let mut add = |cells: CellSet<W>, weight: u16| {
            for cell in cells.iter() {
                self.cell_weights[cell] = self.cell_weights[cell].saturating_add(weight);
            }
        };
        add(filled, 3);
        add(CellSet::only(guessed), 2);
        match slot {
            Some(slot) if network.sum(slot).is_some() => {
                let weight = &mut self.sum_weights[slot % SLOTS];
                *weight = weight.saturating_add(16);
            }
            Some(slot) => {
                let cells = network.cells_in(slot) & open;
                add(cells, (16 / cells.len().max(1)) as u16);
            }
            None => {}
        }
        self.failures += 1;
        if self.failures == 1024 {
            self.failures = 0;
            let weights = self.cell_weights.slice_mut(0, 64 * W).iter_mut();
            weights.chain(&mut self.sum_weights).for_each(|weight| *weight /= 2);
        }
    }
}
