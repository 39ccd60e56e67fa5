//! What one of the caller's sums or relations allows.

use super::{Changes, Effect, Marks, Notes, Pattern, Step, rating};
use crate::board::{CellSet, Group, Kind, bit, each_digit};
use crate::candidates::{Candidates, Narrowed, cage, narrow_group};

/// Strikes the candidates of a group that it has no way to use.
pub fn allowed<const W: usize>(notes: &Notes<W>, changes: &Changes<W>) -> Option<Step<W>> {
    if changes.batches == 0 {
        return None;
    }
    let mut trial = Trial::new(notes);
    notes.atlas.groups_in(changes.batches, changes.cells).find_map(|(index, group)| {
        if group.sum().is_none() && group.kind != Kind::Run {
            return between_partners(notes, index, group);
        }
        let effect = trial.strikes(|store| narrow_group(store, notes.atlas.layout, group))?;
        Some(Step { rating: rating::GROUP, pattern: Pattern::Group { index }, effect })
    })
}

/// Two cells at a time come to the same as the whole line, and are easier to follow.
fn between_partners<const W: usize>(
    notes: &Notes<W>,
    index: usize,
    group: Group,
) -> Option<Step<W>> {
    group.members().enumerate().find_map(|(from, known)| {
        let is_next = |&to: &usize| group.kind != Kind::Rising || to.abs_diff(from) == 1;
        group.partners(from).filter(is_next).find_map(|to| {
            let cell = *group.cells.get(to)? as usize;
            let excluded = notes.of(cell) & !group.allows(from, notes.of(known), to);
            let effect = Effect::striking_from(notes, CellSet::only(cell), excluded)?;
            let pattern = Pattern::Pair { index, places: [from, to] };
            Some(Step { rating: rating::GROUP, pattern, effect })
        })
    })
}

/// Strikes a digit that a cage or a run cannot do without from the cells that see all its places.
pub fn needed<const W: usize>(notes: &Notes<W>, changes: &Changes<W>) -> Option<Step<W>> {
    if changes.batches == 0 {
        return None;
    }
    let mut trial = Trial::new(notes);
    notes.atlas.groups_in(changes.batches, changes.cells).find_map(|(index, group)| {
        let mut needed = 0;
        trial.strikes(|store| {
            needed = match (group.kind, group.sum()) {
                (Kind::Distinct, Some(total)) => cage::narrow(store, group.members(), total)?,
                (Kind::Run, _) => cage::narrow_run(store, group.members())?,
                _ => 0,
            };
            Ok(())
        });
        let cells: CellSet<W> = group.members().collect();
        each_digit(needed).find_map(|digit| {
            let places = Some(notes.places(digit) & cells).filter(|places| !places.is_empty())?;
            let victims = notes.atlas.seeing_all(places, notes.places(digit));
            let effect = Effect::striking_from(notes, victims, bit(digit))?;
            let pattern = Pattern::CageNeeds { index, digit };
            Some(Step { rating: rating::CAGE_NEEDS, pattern, effect })
        })
    })
}

/// A copy of the candidates to try rules on.
pub struct Trial<'a, const W: usize> {
    notes: &'a Notes<'a, W>,
    store: Candidates<W>,
}

impl<'a, const W: usize> Trial<'a, W> {
    #[inline(always)]
    pub fn new(notes: &'a Notes<'a, W>) -> Self {
        let mut trial = Self { notes, store: notes.store().clone() };
        trial.store.take_changed();
        trial
    }

    /// What `narrow` strikes, if anything. A board with no solution gets no step from it.
    pub fn strikes(
        &mut self,
        narrow: impl FnOnce(&mut Candidates<W>) -> Narrowed,
    ) -> Option<Effect<W>> {
        let possible = narrow(&mut self.store).is_ok();
        let changed = Some(self.store.take_changed()).filter(|cells| !cells.is_empty())?;
        let mut marks = Marks::NONE;
        for cell in changed.iter() {
            marks.add(cell, self.notes.of(cell) & !self.store.of(cell));
            self.store.set(cell, self.notes.of(cell));
        }
        possible.then_some(Effect::Strike(marks))
    }
}
