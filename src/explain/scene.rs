//! A step with the board before it, in one form for every size of board, so that a single copy of
//! the code names, draws and words it.

use super::Atlas;
use super::marks::{Candidate, Cells};
use super::step::{Effect, Pattern, Step};
use crate::board::{BLANK, CellSet, Digits, Group, LARGE, Rules, Unit, bit, impossible};
use crate::candidates::totals::{Cages, Crossing, Remainder};

pub struct Scene<'a> {
    pub rules: Rules<'a>,
    pub map: &'a dyn Map,
    digits: &'a [u8],
    candidates: &'a [Digits],
    pub rating: u8,
    pub pattern: &'a Pattern,
    pub placed: Option<Candidate>,
    /// An entry for each cell, or none at all if a digit is placed.
    pub struck: &'a [Digits],
}

/// An atlas of any size.
pub trait Map {
    fn unit(&self, number: usize) -> Unit;
    fn members(&self, unit: usize) -> Cells;
    /// The first unit that holds all of `cells`.
    fn shared_unit(&self, cells: &[u16]) -> Option<usize>;
    /// Whether two different cells cannot hold the same digit.
    fn sees(&self, a: usize, b: usize) -> bool;
}

impl<const W: usize> Map for Atlas<'_, W> {
    fn unit(&self, number: usize) -> Unit {
        self.layout.unit(number)
    }

    fn members(&self, unit: usize) -> Cells {
        self.layout.members(unit).collect()
    }

    fn shared_unit(&self, cells: &[u16]) -> Option<usize> {
        self.shared_units(cells.iter().map(|&cell| cell.into()).collect()).lowest()
    }

    fn sees(&self, a: usize, b: usize) -> bool {
        self.homes(a).meets(&self.homes(b)) || self.layout.sees(a, b)
    }
}

impl<'a> Scene<'a> {
    pub fn new<const W: usize>(
        atlas: &'a Atlas<W>,
        digits: &'a [u8],
        candidates: &'a [Digits],
        step: &'a Step<W>,
    ) -> Self {
        let (placed, struck) = match &step.effect {
            Effect::Place(candidate) => (Some(*candidate), &[][..]),
            Effect::Strike(marks) => (None, marks.per_cell(atlas.shape())),
        };
        let (rules, rating, pattern) = (atlas.rules(), step.rating, &step.pattern);
        Self { rules, map: atlas, digits, candidates, rating, pattern, placed, struck }
    }

    pub fn digit(&self, cell: usize) -> u8 {
        self.digits.get(cell).copied().unwrap_or(BLANK)
    }

    pub fn is_blank(&self, cell: usize) -> bool {
        self.digit(cell) == BLANK
    }

    /// A blank cell's candidates, or a filled cell's digit.
    pub fn of(&self, cell: usize) -> Digits {
        self.candidates.get(cell).copied().unwrap_or_default()
    }

    /// What the step strikes from those.
    pub fn lost(&self, cell: usize) -> Digits {
        self.struck.get(cell).copied().unwrap_or_default()
    }

    pub fn kept(&self, cell: usize) -> Digits {
        self.of(cell) & !self.lost(cell)
    }

    /// The cells of a unit where the digit is a candidate.
    pub fn places_in(&self, unit: usize, digit: u8) -> Cells {
        self.map.members(unit).each().filter(|&cell| self.of(cell) & bit(digit) != 0).collect()
    }

    /// The filled cells that `cell` sees.
    pub fn filled_peers(&self, cell: usize) -> impl Iterator<Item = usize> {
        let filled = (0..self.digits.len()).filter(|&other| !self.is_blank(other));
        filled.filter(move |&other| self.map.sees(cell, other))
    }

    pub fn group(&self, index: usize) -> Option<Group<'a>> {
        self.rules.group(index).or_else(|| impossible(None))
    }

    /// What the cages leave of `count` units, numbered from `first`.
    #[inline(never)] // Its table of cages need not be on the stack with a message.
    pub fn remainder(&self, first: usize, count: usize, crossing: Crossing) -> Remainder<LARGE> {
        let mut area = CellSet::EMPTY;
        for unit in first..first + count {
            self.map.members(unit).each().for_each(|cell| area.insert(cell));
        }
        Cages::new(self.rules).remainder(area, count, crossing)
    }
}
