//! What follows when a deadly pattern, one that could be filled in two ways, needs one of its
//! extra candidates to be true. Unique loops and the bivalue grave share these.

use super::sets::cells_at;
use super::subsets::Subsets;
use super::{Effect, Marks, Notes};
use crate::board::{CellSet, Digits, bit, is_single};
use crate::explain::step::{Escape, Extras, Subset};

pub type Way<const W: usize> = Option<(Escape, Effect<W>)>;

/// A deadly pattern's extra candidates.
pub struct Guards<'a, const W: usize> {
    notes: &'a Notes<'a, W>,
    extras: &'a Extras,
    pub cells: CellSet<W>,
    pub digits: Digits,
}

impl<'a, const W: usize> Guards<'a, W> {
    pub fn new(notes: &'a Notes<'a, W>, extras: &'a Extras) -> Self {
        let cells = extras.iter().map(|&(cell, _)| cell as usize).collect();
        Self { notes, extras, cells, digits: extras.iter().fold(0, |all, (_, set)| all | set) }
    }

    /// Types 1 and 2.
    pub fn plain(&self) -> Way<W> {
        let Self { notes, cells, digits, .. } = *self;
        if let [(cell, _)] = self.extras[..] {
            let pattern = notes.of(cell as usize) & !digits;
            return Some((Escape::OneCell, Effect::striking_from(notes, cells, pattern)?));
        }
        if digits == 0 || !is_single(digits) {
            return None;
        }
        let victims = notes.atlas.seeing_all(cells, notes.blanks());
        Some((Escape::OneDigit, Effect::striking_from(notes, victims, digits)?))
    }

    /// Type 3, with a naked set of `size` digits in a unit that holds all the guards.
    pub fn naked(&self, unit: usize, size: usize) -> Way<W> {
        let notes = self.notes;
        let others = (notes.atlas.cells(unit) & notes.blanks()) - self.cells;
        let mut subsets = Subsets::around(self.digits, size - 1, size);
        for (spot, cell) in notes.atlas.layout.members(unit).enumerate() {
            subsets.offer(spot, if others.contains(cell) { notes.of(cell) } else { 0 });
        }
        subsets.find_map(|(spots, digits)| {
            let cells = cells_at(notes, unit, spots);
            let effect = Effect::striking_from(notes, others - cells, digits)?;
            Some((Escape::Naked(Subset::new(unit, cells, digits)), effect))
        })
    }

    /// Type 4: of two guards, one must hold `digit`, so the other must hold an extra.
    pub fn locked(&self, unit: usize, digit: u8) -> Way<W> {
        let (notes, mut marks) = (self.notes, Marks::NONE);
        let kept = bit(digit);
        if self.extras.len() != 2
            || self.digits & kept != 0
            || notes.places_in(unit, digit) != self.cells
        {
            return None;
        }
        for &(cell, extras) in self.extras.iter() {
            marks.add(cell as usize, notes.of(cell as usize) & !extras & !kept);
        }
        Some((Escape::Locked { unit, digit }, Effect::striking(marks)?))
    }
}
