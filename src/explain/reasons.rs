//! The candidates and filled cells that a step rests on, for a game to draw.

use super::marks::Candidate;
use super::notes::Notes;
use super::step::{DeadEnd, Escape, Pattern, Step, Subset};
use super::techniques::fish;
use crate::board::{CellSet, Digits, bit, each_digit};

/// Adds them to `out`, which has an entry for each cell.
pub fn draw<const W: usize>(notes: &Notes<W>, step: &Step<W>, out: &mut [Digits]) {
    Reasons { notes, out }.add_step(step);
}

struct Reasons<'a, const W: usize> {
    notes: &'a Notes<'a, W>,
    out: &'a mut [Digits],
}

const ANY: Digits = Digits::MAX;

impl<const W: usize> Reasons<'_, W> {
    fn add_step(&mut self, step: &Step<W>) {
        let (notes, placed) = (self.notes, step.effect.placed());
        let placed_digit = placed.map_or(0, |one| one.digit());
        match step.pattern {
            Pattern::LastCell { unit } => self.add(notes.atlas.cells(unit), ANY),
            Pattern::HiddenSingle { unit } => self.add_confined(unit, bit(placed_digit)),
            Pattern::NakedSingle => self.add_lone(placed.unwrap_or_default()),
            Pattern::Locked { unit, digit, then: None } => {
                self.add(notes.places_in(unit, digit), bit(digit));
            }
            Pattern::Locked { unit, digit, then: Some(then) } => {
                [unit, then].into_iter().for_each(|unit| self.add_confined(unit, bit(digit)));
            }
            Pattern::HiddenSet(Subset { unit, digits, .. }) if placed.is_some() => {
                self.add_confined(unit, digits | bit(placed_digit));
            }
            Pattern::NakedSet(set) | Pattern::HiddenSet(set) => self.add(set.cells, set.digits),
            Pattern::Fish { digit, base_is_columns, base, .. } => {
                self.add(fish::lines(notes, base_is_columns, base), bit(digit));
            }
            Pattern::Wing { pivot, pincers: [first, second], .. } => {
                self.add([pivot, first, second].into_iter().collect(), ANY);
            }
            Pattern::Deadly { cells, escape, .. } => {
                self.add(cells, ANY);
                if let Escape::Naked(set) | Escape::Hidden(set) = escape {
                    self.add(set.cells, set.digits);
                }
            }
            Pattern::Chain { ref nodes, .. } => self.add_each(nodes),
            Pattern::Pair { index, places: [from, _] } => {
                let cell = notes.atlas.rules().group(index).and_then(|g| g.members().nth(from));
                self.add(cell.into_iter().collect(), ANY);
            }
            Pattern::Group { index } | Pattern::CageNeeds { index, .. } => self.add_group(index),
            Pattern::Total { ref left, .. } => self.add(left.plus | left.minus, ANY),
            Pattern::Contradiction(ref refutation) => {
                self.add_each(&refutation.path);
                match refutation.end {
                    DeadEnd::NoDigit { cell } => self.add(CellSet::only(cell), ANY),
                    DeadEnd::NoPlace { unit, digit } => {
                        self.add(notes.atlas.cells(unit), bit(digit))
                    }
                    DeadEnd::Group { index } => self.add_group(index),
                }
            }
            Pattern::Search => {}
        }
    }

    fn mark(&mut self, cell: usize, digits: Digits) {
        self.out.get_mut(cell).into_iter().for_each(|marked| *marked |= digits);
    }

    /// Those of `digits` that the cells hold or may hold.
    #[inline(never)] // For size: it has many callers.
    fn add(&mut self, cells: CellSet<W>, digits: Digits) {
        cells.iter().for_each(|cell| self.mark(cell, self.notes.of(cell) & digits));
    }

    fn add_each(&mut self, candidates: &[Candidate]) {
        candidates.iter().for_each(|one| self.mark(one.cell(), bit(one.digit())));
    }

    fn add_group(&mut self, index: usize) {
        if let Some(group) = self.notes.atlas.rules().group(index) {
            self.add(group.members().collect(), ANY);
        }
    }

    /// The places of the digits in a unit, and enough filled cells to bar them from its other blanks.
    fn add_confined(&mut self, unit: usize, digits: Digits) {
        let (notes, blanks) = (self.notes, self.notes.atlas.cells(unit) & self.notes.blanks());
        self.add(blanks, digits);
        let filled = CellSet::first(notes.atlas.shape().cells()) - notes.blanks();
        for digit in each_digit(digits) {
            let mut unexplained = blanks - notes.places(digit);
            let holders = filled.iter().filter(|&cell| notes.of(cell) == bit(digit));
            while let Some((1.., cell)) = holders
                .clone()
                .map(|cell| ((notes.atlas.peers(cell) & unexplained).len(), cell))
                .max()
            {
                self.mark(cell, bit(digit));
                unexplained -= notes.atlas.peers(cell);
            }
        }
    }

    /// A filled peer for each other digit. If some have none, the filled cells of its groups too.
    fn add_lone(&mut self, placed: Candidate) {
        let (notes, cell) = (self.notes, CellSet::only(placed.cell()));
        self.add(cell, ANY);
        let mut unexplained = notes.atlas.shape().digits() & !bit(placed.digit());
        for peer in (notes.atlas.peers(placed.cell()) - notes.blanks()).iter() {
            self.mark(peer, notes.of(peer) & unexplained);
            unexplained &= !notes.of(peer);
        }
        for (_, group) in notes.atlas.groups_at(cell).filter(|_| unexplained != 0) {
            self.add(group.members().collect::<CellSet<W>>() - notes.blanks(), ANY);
        }
    }
}
