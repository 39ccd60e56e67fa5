//! Where to guess, and what.
//!
//! Cells and sums gain weight by taking part in contradictions, after the dom/wdeg rule of
//! Boussemart and others. A sum shares its weight among its open cells, so one that is nearly full
//! draws the next guess.

use super::places::Places;
use super::twins::Twins;
use crate::board::{CellSet, Digits, PerCell, Rules, SMALL, bit, each_digit, lowest};
use crate::candidates::{Candidates, Layout, Network, SLOTS};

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
    /// Another way to choose, for the rules that it suits.
    places: Option<Places>,
}

impl<const W: usize> Chooser<W> {
    pub const EMPTY: Self = Self {
        cell_weights: PerCell::filled(0),
        sum_weights: [0; SLOTS],
        failures: 0,
        last: PerCell::filled(0),
        random: 0,
        places: None,
    };

    pub fn reset(&mut self, seed: u32) {
        (self.cell_weights, self.sum_weights) = (PerCell::filled(0), [0; SLOTS]);
        (self.failures, self.last, self.random) = (0, PerCell::filled(0), seed);
        self.places = None;
    }

    /// The puzzle has turned out to be hard, so a slower way to choose may pay.
    pub fn take_care(&mut self, rules: Rules) {
        if W == SMALL && self.places.is_none() && Places::suit(rules) {
            self.places = Some(Places::EMPTY);
        }
    }

    /// `None` if no cell is open. Unless it `may_split`, the guess is one digit.
    pub fn choose(
        &mut self,
        network: &Network<W>,
        candidates: &Candidates<W>,
        twins: Twins,
        may_split: bool,
        ordered: bool,
    ) -> Option<Guess> {
        if let Some(places) = self.places.as_ref().filter(|_| W == SMALL && may_split)
            && let Some(guess) = places.choose(&network.layout, candidates)
        {
            return Some(guess);
        }
        let (cell, score) = self.best_cell(network, candidates, twins)?;
        let set = twins.all_but_one(candidates.of(cell));
        if may_split
            && set.count_ones() > 2
            && let Some(guess) = self.best_pair(&network.layout, candidates, score)
        {
            return Some(guess);
        }
        let digit = self.digit(cell, set);
        if !(may_split && ordered) {
            return Some(Guess { cell, digits: digit });
        }
        // Low or high tells a sum nearly as much as one digit does, on both branches.
        let half = each_digit(set).take(set.count_ones() as usize / 2);
        let low = half.fold(0, |low, digit| low | bit(digit));
        Some(Guess { cell, digits: if low & digit != 0 { low } else { set ^ low } })
    }

    /// The open cell with the most weight for its digits, and that score.
    fn best_cell(
        &self,
        network: &Network<W>,
        candidates: &Candidates<W>,
        twins: Twins,
    ) -> Option<(usize, u64)> {
        let open = candidates.open();
        let mut shares = PerCell::<u16, W>::filled(0);
        for (slot, terms) in network.sums() {
            let count = terms.iter().filter(|term| open.contains(term.cell())).count();
            let weight = u32::from(self.sum_weights[slot % SLOTS]) + 16;
            let share = (over_square(weight, count as u32) >> 11).min(u16::MAX.into()) as u16;
            for cell in terms.iter().map(|term| term.cell()) {
                shares[cell] = shares[cell].saturating_add(share);
            }
        }
        // The cell goes in the low bits, so that one comparison finds the first of the best.
        let ranks = open.iter().map(|cell| {
            let count = twins.all_but_one(candidates.of(cell)).count_ones();
            over_square(self.weight(cell) + u32::from(shares[cell]), count) << 10
                | (1023 - cell) as u64
        });
        ranks.max().map(|best| (1023 - best as usize % 1024, best >> 10))
    }

    /// The best digit with just two places in a unit, if it reaches `score`.
    fn best_pair(
        &self,
        layout: &Layout<W>,
        candidates: &Candidates<W>,
        mut score: u64,
    ) -> Option<Guess> {
        let heaviest = candidates.open().iter().map(|cell| self.weight(cell)).max()?;
        if over_square(heaviest, 2) < score {
            return None;
        }
        let mut best = None;
        for members in (0..layout.unit_count()).map(|unit| layout.members(unit)) {
            let (mut once, mut twice, mut thrice) = (0, 0, 0);
            for set in members.clone().map(|cell| candidates.of(cell)) {
                (thrice, twice, once) = (thrice | twice & set, twice | once & set, once | set);
            }
            for digits in each_digit(twice & !thrice).map(bit) {
                let mut places = members.clone().filter(|&cell| candidates.of(cell) & digits != 0);
                let (Some(a), Some(b)) = (places.next(), places.next()) else { continue };
                let pair = over_square((self.weight(a) + self.weight(b)) / 2, 2);
                if pair >= score {
                    let cell = if self.weight(a) >= self.weight(b) { a } else { b };
                    (score, best) = (pair, Some(Guess { cell, digits }));
                }
            }
        }
        best
    }

    fn weight(&self, cell: usize) -> u32 {
        4 + u32::from(self.cell_weights[cell])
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
        if W != SMALL {
            filled.iter().for_each(|cell| self.last[cell] = lowest(candidates.of(cell)));
        }
    }

    /// Weighs the cells that were filled on the way to a contradiction, and what found it.
    pub fn blame(
        &mut self,
        candidates: &Candidates<W>,
        guess: Guess,
        filled: CellSet<W>,
        slot: Option<usize>,
    ) {
        if let Some(places) = self.places.as_mut().filter(|_| W == SMALL) {
            return places.blame(candidates, guess, filled);
        }
        let add = |weight: &mut u16, more: u16| *weight = weight.saturating_add(more);
        filled.iter().for_each(|cell| add(&mut self.cell_weights[cell], 3));
        add(&mut self.cell_weights[guess.cell], 2);
        if let Some(slot) = slot {
            add(&mut self.sum_weights[slot % SLOTS], 16);
        }
        self.failures += 1;
        if self.failures == 1024 {
            self.failures = 0;
            let weights = self.cell_weights.slice_mut(0, 64 * W).iter_mut();
            weights.chain(&mut self.sum_weights).for_each(|weight| *weight /= 2);
        }
    }
}
