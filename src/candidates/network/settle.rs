//! Applies the constraints that a change touches, until nothing changes.

use super::super::sum::{self, Term};
use super::super::{Candidates, Contradiction, Narrowed};
use super::super::{bands, cage, distinct, leftovers, narrow_group};
use super::{Agenda, Constraint, Network, SLOTS};
use crate::board::{Digits, Kind, SMALL, bit, each_digit, impossible, is_single};

impl<const W: usize> Network<'_, W> {
    /// Settles a store that has just been reset.
    pub fn start(&mut self, candidates: &mut Candidates<W>) -> Narrowed {
        if W == SMALL {
            candidates.settle_givens(&self.layout)?;
        }
        self.run(candidates, Agenda::first(self.count) - self.asleep).map_err(|_| Contradiction)
    }

    /// A contradiction comes with the slot that found it, unless a plain single did.
    pub fn settle(&mut self, candidates: &mut Candidates<W>) -> Result<(), Option<usize>> {
        self.run(candidates, Agenda::EMPTY)
    }

    fn run(
        &mut self,
        candidates: &mut Candidates<W>,
        mut woken: Agenda,
    ) -> Result<(), Option<usize>> {
        // Those woken during a round wait for the next, so that one call sees several changes.
        let mut round = Agenda::EMPTY;
        let mut resting = self.drowsy;
        loop {
            while let Some(cell) = candidates.next_changed() {
                let (set, watchers) = (candidates.of(cell), self.watchers[cell % (64 * SMALL)]);
                woken |= watchers - resting;
                if is_single(set) {
                    woken |= watchers - self.asleep;
                    candidates.settle(cell);
                    self.clear_peers(candidates, cell, set).map_err(|_| None)?;
                }
            }
            if round.is_empty() {
                round = if woken.is_within(&self.patient) { woken } else { woken - self.patient };
            }
            let Some(slot) = round.pop() else { return Ok(()) };
            woken.remove(slot);

            let before = candidates.mark();
            let constraint = self.constraints[slot % SLOTS];
            let result = self.apply(constraint, candidates);
            let record = &mut self.records[slot % SLOTS];
            record.calls += 1;
            record.finds += 4 * u16::from(result.is_err()) + u16::from(candidates.mark() != before);
            if record.calls == 512 {
                self.review(slot);
            }
            result.map_err(|_| Some(slot))?;
            // A sum seldom finds more in its own strikes.
            resting = self.drowsy;
            resting
                .insert_if(slot, matches!(constraint, Constraint::Cage(..) | Constraint::Sum(..)));
        }
    }

    #[inline(always)]
    fn clear_peers(&self, candidates: &mut Candidates<W>, cell: usize, digit: Digits) -> Narrowed {
        if W == SMALL {
            return candidates.strike(self.layout.peers(cell), digit);
        }
        for peer in self.layout.fixed_units(cell).flat_map(|unit| self.layout.members(unit)) {
            if candidates.of(peer) & digit != 0 && peer != cell {
                candidates.keep(peer, !digit)?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn apply(&self, constraint: Constraint, candidates: &mut Candidates<W>) -> Narrowed {
        match constraint {
            Constraint::Band(band) => {
                bands::narrow(candidates, self.layout.rules.shape, band.into())
            }
            Constraint::Unit(unit) => {
                distinct::narrow(candidates, self.layout.members(unit.into()))
            }
            Constraint::Cage(terms, total) => {
                let sure = cage::narrow(candidates, self.cells(terms), total.into())?;
                self.confine(candidates, self.cells(terms), sure)
            }
            Constraint::Sum(terms, total) => sum::narrow(
                candidates,
                &self.layout,
                self.terms(terms).iter().copied(),
                total.into(),
            ),
            Constraint::Leftovers(terms) => {
                let (first, second) = self.terms(terms).split_at(self.terms(terms).len() / 2);
                let cell = |term: &Term| term.cell();
                leftovers::narrow(candidates, [first, second].map(|side| side.iter().map(cell)))
            }
            Constraint::Groups { first, count } => {
                (first..first + count).try_for_each(|index| self.apply_group(index, candidates))
            }
        }
    }

    fn apply_group(&self, index: u32, candidates: &mut Candidates<W>) -> Narrowed {
        let Some(group) = self.layout.rules.group(index as usize) else {
            return impossible(Err(Contradiction));
        };
        if group.kind == Kind::Run {
            let sure = cage::narrow_run(candidates, group.members())?;
            return self.confine(candidates, group.members(), sure);
        }
        narrow_group(candidates, &self.layout, group)
    }

    /// Each of `digits` is in one of `cells`, so it is in no cell that sees all its places.
    #[inline(always)]
    fn confine(
        &self,
        candidates: &mut Candidates<W>,
        cells: impl Iterator<Item = usize> + Clone,
        digits: Digits,
    ) -> Narrowed {
        for digit in each_digit(if W == SMALL { digits } else { 0 }).map(bit) {
            let seeing = cells.clone().fold(candidates.open(), |seeing, cell| {
                let elsewhere = candidates.of(cell) & digit == 0;
                seeing & self.layout.peers(cell).or_all_if(elsewhere)
            });
            for cell in seeing.iter() {
                if candidates.of(cell) & digit != 0 {
                    candidates.keep(cell, !digit)?;
                }
            }
        }
        Ok(())
    }
}
