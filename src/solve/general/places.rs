//! Guesses where a digit goes in a unit, rather than what a cell holds.
//!
//! Among thermometers, contradictions come from fitting in all of one digit and then the next. So
//! here each candidate has a weight of its own. That takes a tenth of the guesses on the hardest
//! such puzzles, and more guesses on other kinds.

use super::choice::Guess;
use crate::board::{CellSet, Digits, Kind, PerCell, Rules, SMALL, bit, is_single, lowest};
use crate::candidates::{Candidates, Layout};

/// Enough for the digits of a small board.
const LANES: usize = 16;

/// 2^16 over the cube of each number of places. One place needs no guess.
static INVERSE_CUBES: [u32; 16] = {
    let (mut table, mut number) = ([0; 16], 2);
    while number < 16 {
        table[number] = (1 << 16) / (number * number * number) as u32;
        number += 1;
    }
    table
};

/// For small boards. A large one has no room for a weight for each candidate.
pub struct Places {
    weights: PerCell<[u8; LANES], SMALL>,
}

impl Places {
    pub const EMPTY: Self = Self { weights: PerCell::filled([0; LANES]) };

    pub fn suit(rules: Rules) -> bool {
        let mut others = rules.groups().filter(|(_, group)| !group.only_forbids_repeats());
        others.clone().next().is_some() && others.all(|(_, group)| group.kind == Kind::Rising)
    }

    /// The heaviest place of the digit whose places in a unit are the fewest and heaviest.
    pub fn choose<const W: usize>(
        &self,
        layout: &Layout<W>,
        candidates: &Candidates<W>,
    ) -> Option<Guess> {
        let mut best = (0, 0, 0);
        for unit in 0..layout.unit_count() {
            // For each digit, the number of its places in 4 bits, and their weight above that.
            let mut tallies = [0u16; LANES];
            for cell in layout.members(unit) {
                let (set, weights) = (candidates.of(cell) as u16, &self.weights[cell]);
                for (digit, tally) in tallies.iter_mut().enumerate() {
                    let place = u16::from(weights[digit]) << 4 | 1;
                    *tally += if set & 1 << digit != 0 { place } else { 0 };
                }
            }
            for (digit, &tally) in tallies.iter().enumerate().take(layout.side() + 1) {
                let score = u32::from(tally) * INVERSE_CUBES[usize::from(tally % 16)];
                if score > best.0 {
                    best = (score, unit, digit);
                }
            }
        }
        let (1.., unit, digit) = best else { return None };
        let digits = bit(digit as u8);
        let places = layout.members(unit).filter(|&cell| candidates.of(cell) & digits != 0);
        let cell = places.max_by_key(|&cell| self.weights[cell][digit % LANES])?;
        Some(Guess { cell, digits })
    }

    /// Weighs a guess that failed, and the digits that it placed on the way.
    pub fn blame<const W: usize>(
        &mut self,
        candidates: &Candidates<W>,
        guess: Guess,
        filled: CellSet<W>,
    ) {
        filled.iter().for_each(|cell| self.add(cell, candidates.of(cell), 1));
        if is_single(guess.digits) {
            self.add(guess.cell, guess.digits, 6);
        }
    }

    /// When one weight is full, all fade.
    fn add(&mut self, cell: usize, digit: Digits, more: u8) {
        let digit = usize::from(lowest(digit)) % LANES;
        if self.weights[cell][digit] > u8::MAX - more {
            let weights = self.weights.slice_mut(0, 64 * SMALL).as_flattened_mut();
            weights.iter_mut().for_each(|weight| *weight /= 2);
        }
        self.weights[cell][digit] += more;
    }
}
