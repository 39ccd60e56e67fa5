//! The seeded choices. Classic puzzles are frozen, so no number drawn here may ever change.

use crate::board::CellSet;

/// Sebastiano Vigna's SplitMix64, after Steele, Lea and Flood.
pub struct Random(u64);

const GAMMA: u64 = 0x9e37_79b9_7f4a_7c15;

/// One to one, with each bit of the input reaching every bit of the output.
const fn mix(mut bits: u64) -> u64 {
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

impl Random {
    pub fn new(seed: u32, number: u32) -> Self {
        Self(mix(u64::from(seed) << 32 | u64::from(number)))
    }

    /// An unrelated sequence for each `salt`.
    pub fn salted(mut self, salt: u32) -> Self {
        Self(self.bits() ^ u64::from(salt))
    }

    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(GAMMA);
        mix(self.0)
    }

    /// From 0 up to but not including `count`.
    pub fn below(&mut self, count: usize) -> usize {
        (((self.bits() >> 32) * count as u64) >> 32) as usize
    }

    pub fn shuffle<T>(&mut self, mut items: &mut [T]) {
        while let [rest @ .., last] = items {
            let choice = self.below(rest.len() + 1);
            if let Some(other) = rest.get_mut(choice) {
                core::mem::swap(other, last);
            }
            items = rest;
        }
    }

    pub fn pick<const W: usize>(&mut self, cells: CellSet<W>) -> Option<usize> {
        cells.iter().nth(self.below(cells.len()))
    }

    /// A random number for each index, no two the same. They can be asked for in any order, and
    /// as often as a search likes, with no effect on later choices.
    pub fn ranks(&mut self) -> impl Fn(usize) -> u64 + use<> {
        let key = self.bits();
        move |index| mix(key.wrapping_add(GAMMA.wrapping_mul(index as u64)))
    }
}
