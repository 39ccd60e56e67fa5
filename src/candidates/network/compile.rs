//! Turns rules into constraints.

use super::super::bands;
use super::super::sum::{self, Term};
use super::{Agenda, Constraint, Network, SLOTS, Stretch, TERMS};
use crate::board::{Group, Kind, Rules, SMALL};

impl<'a, const W: usize> Network<'a, W> {
    pub fn load(&mut self, rules: Rules<'a>) {
        self.layout.load(rules);
        self.add_units();
        self.patient = Agenda::first(self.count);

        // On a small board, the peers see to a group that only forbids repeats.
        let groups =
            rules.groups().filter(|(_, group)| W != SMALL || !group.only_forbids_repeats());
        let room = (SLOTS - self.count) * 7 / 8;
        let per_slot = groups.clone().count().div_ceil(room.max(1)) as u32;
        for (index, group) in groups {
            let worth_a_slot = per_slot == 1 || group.cells.len() > 2;
            let distinct = group.kind == Kind::Distinct;
            let copy = |total| self.add_sum(&mut sum::terms_of(group), total, distinct);
            if !(worth_a_slot && group.sum().is_some_and(copy)) {
                self.add_group(index as u32, group, per_slot);
            }
        }
    }

    fn add_units(&mut self) {
        let shape = self.layout.rules.shape;
        let has_bands = bands::count(shape) > 0;
        for band in 0..bands::count(shape) {
            self.push(Constraint::Band(band as u8));
            bands::each_cell(shape, band, |cell| self.watch(cell));
        }
        // A large board has its regions among its groups, since they strike their own singles.
        let end = if W == SMALL { self.layout.unit_count() } else { self.layout.first_region() };
        for unit in if has_bands { self.layout.first_region() } else { 0 }..end {
            self.push(Constraint::Unit(unit as u8));
            self.layout.cells(unit).iter().for_each(|cell| self.watch(cell));
        }
    }

    fn push(&mut self, constraint: Constraint) {
        self.constraints[self.count % SLOTS] = constraint;
        self.count += 1;
    }

    /// Has the last constraint woken when the cell changes.
    fn watch(&mut self, cell: usize) {
        self.watchers[cell % (64 * SMALL)].insert(self.count - 1);
    }

    fn add_group(&mut self, index: u32, group: Group, per_slot: u32) {
        match &mut self.constraints[(self.count - 1) % SLOTS] {
            Constraint::Groups { first, count }
                if self.count == SLOTS || (*first + *count == index && *count < per_slot) =>
            {
                *count = index + 1 - *first;
            }
            _ => self.push(Constraint::Groups { first: index, count: 1 }),
        }
        group.members().for_each(|cell| self.watch(cell));
    }

    /// Copies some terms, if there is room for them and for a constraint. The last slot is kept for
    /// groups, all the rest of which can share it.
    pub(super) fn stage(&mut self, terms: &mut dyn Iterator<Item = Term>) -> Option<Stretch> {
        let (start, mut count) = (self.terms_used, 0);
        for term in terms {
            *self.terms.slice_mut(start, TERMS - start).get_mut(count)? = term;
            count += 1;
        }
        (self.count < SLOTS - 1).then_some(Stretch { start: start as u16, count: count as u16 })
    }

    /// Adds a constraint on the terms that were staged last.
    pub(super) fn commit(&mut self, constraint: Constraint, terms: Stretch) {
        self.push(constraint);
        for index in self.terms_used..self.terms_used + usize::from(terms.count) {
            self.watch(self.terms[index].cell());
        }
        self.terms_used += usize::from(terms.count);
    }

    /// False if there is no room.
    pub(super) fn add_sum(
        &mut self,
        terms: &mut dyn Iterator<Item = Term>,
        total: i32,
        distinct: bool,
    ) -> bool {
        let (Some(stretch), Ok(total)) = (self.stage(terms), i16::try_from(total)) else {
            return false;
        };
        let terms = self.terms.slice_mut(stretch.start.into(), stretch.count.into());
        let is_cage = distinct
            || sum::arrange(&self.layout, terms) == 1
                && terms.iter().all(|term| term.weight() == 1);
        let constraint = if is_cage { Constraint::Cage } else { Constraint::Sum };
        self.commit(constraint(stretch, total), stretch);
        true
    }
}
