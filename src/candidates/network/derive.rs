//! Constraints that follow from the rules: what is left of some units once the cages or the regions
//! in them are taken away.

use super::super::totals::{Cages, Crossing, Remainder};
use super::{Agenda, Constraint, Network, SLOTS};
use crate::board::{CellSet, SMALL};

impl<const W: usize> Network<'_, W> {
    /// It takes longer than an easy puzzle, so a search calls it, once, on meeting a hard one.
    pub fn derive(&mut self) {
        let given = Agenda::first(self.count);
        // A large board has no room for the equations.
        if W == SMALL && self.may_combine() {
            self.combine(self.count);
        }
        self.derive_from_cages();
        if self.layout.unit_count() > self.layout.first_region() {
            for longest in [3, 8] {
                self.each_area(&mut |network, area, _| network.derive_leftovers(area, longest));
            }
        }
        self.derived = Agenda::first(self.count) - given;
    }

    /// Not if the sums have few cells, nor if each cell is in just one, as in a killer.
    fn may_combine(&self) -> bool {
        let cells = || self.sums().flat_map(|(_, terms)| terms).map(|term| term.cell());
        let (terms, shape) = (cells().count(), self.layout.rules.shape);
        let is_tiled = terms == shape.cells() && cells().collect::<CellSet<W>>().len() == terms;
        terms > shape.side() / 2 && !is_tiled
    }

    #[inline(never)] // Its table of cages would add to the stack of every search.
    fn derive_from_cages(&mut self) {
        let cages = Cages::<W>::new(self.layout.rules);
        // Short sums are worth the most, so they get the room first.
        for longest in [4, 7].into_iter().filter(|_| !cages.caged.is_empty()) {
            self.each_area(&mut |network, area, units| {
                network.derive_sums(&cages, area, units, longest);
            });
        }
    }

    /// Shows `visit` each unit, run of lines and block of boxes, with its number of units.
    fn each_area(&mut self, visit: &mut dyn FnMut(&mut Self, CellSet<W>, usize)) {
        let shape = self.layout.rules.shape;
        let side = shape.side();
        for unit in 0..self.layout.unit_count() {
            visit(self, self.layout.cells(unit), 1);
        }
        for first in 0..2 * side {
            let mut area = self.layout.cells(first);
            for line in first + 1..if first < side { side } else { 2 * side } {
                area |= self.layout.cells(line);
                visit(self, area, line + 1 - first);
            }
        }
        if !shape.has_boxes() {
            return;
        }
        // Two boxes by two, less any of them. A band has as many boxes as rows.
        let across = shape.box_height().max(1);
        for corner in (0..side.saturating_sub(across)).filter(|corner| (corner + 1) % across != 0) {
            let block = [0, 1, across, across + 1].map(|step| 2 * side + corner + step);
            for chosen in (1..16u8).filter(|chosen| !chosen.is_power_of_two()) {
                let boxes = block.iter().enumerate().filter(|(index, _)| chosen >> index & 1 == 1);
                let area =
                    boxes.fold(CellSet::EMPTY, |all, (_, &unit)| all | self.layout.cells(unit));
                visit(self, area, chosen.count_ones() as usize);
            }
        }
    }

    fn derive_sums(&mut self, cages: &Cages<W>, area: CellSet<W>, units: usize, longest: usize) {
        for crossing in [Crossing::Fewer, Crossing::Inside, Crossing::Outside] {
            let mut left = cages.remainder(area, units, crossing);
            if left.plus.is_empty() {
                left = Remainder { plus: left.minus, minus: left.plus, total: -left.total };
            }
            let cells = left.plus | left.minus;
            if cells.len() > longest && crossing == Crossing::Fewer {
                return;
            }
            if (1..=longest).contains(&cells.len()) && cells != area && !self.has(cells) {
                self.add_sum(&mut left.terms(), left.total, false);
            }
        }
    }

    /// Covers the area with the regions that lie mostly in it.
    fn derive_leftovers(&mut self, area: CellSet<W>, longest: usize) {
        let (mut cover, side) = (CellSet::EMPTY, self.layout.rules.shape.side());
        for region in self.layout.first_region()..self.layout.unit_count() {
            let inside = self.layout.members(region).filter(|&cell| area.contains(cell)).count();
            if 2 * inside > side && !self.layout.cells(region).meets(&cover) {
                cover |= self.layout.cells(region);
            }
        }
        let left = Remainder { plus: area - cover, minus: cover - area, total: 0 };
        if (1..=longest).contains(&left.plus.len())
            && left.plus.len() == left.minus.len()
            && !self.has(left.plus | left.minus)
            && let Some(terms) = self.stage(&mut left.terms())
        {
            self.commit(Constraint::Leftovers(terms), terms);
        }
    }

    /// Whether a constraint has just these cells.
    pub(super) fn has(&self, cells: CellSet<W>) -> bool {
        let count = cells.len();
        self.constraints.iter().take(self.count).any(|constraint| match *constraint {
            Constraint::Cage(terms, _)
            | Constraint::Sum(terms, _)
            | Constraint::Leftovers(terms) => {
                usize::from(terms.count) == count && self.cells(terms).all(|at| cells.contains(at))
            }
            _ => false,
        })
    }

    /// Judges a derived constraint by its latest calls.
    pub(super) fn review(&mut self, slot: usize) {
        let record = &mut self.records[slot % SLOTS];
        let percent = 100 * u32::from(record.finds) / u32::from(record.calls.max(1));
        (record.calls, record.finds) = (0, 0);
        if self.derived.contains(slot) {
            self.drowsy.insert_if(slot, percent < 10);
            self.asleep.insert_if(slot, percent < 2);
        }
    }
}
