//! Assume a candidate, and follow the singles and the groups until a rule breaks.
//!
//! It is followed in rounds, each of which places all the singles in sight. Of the candidates that
//! fail soonest, the one whose failure rests on the fewest digits is struck, or else the first that
//! is as easy as can be.

use super::{Candidate, Changes, Effect, List, Marks, Notes, Pattern, Step, rating, screen};
use crate::board::{CellSet, Digits, PerCell, bit, each_digit, is_single, lowest};
use crate::candidates::{Candidates, Spread, narrow_group};
use crate::explain::step::{DeadEnd, Refutation};

/// The most digits that are placed from one assumption.
const MOST_MOVES: usize = 128;

/// A set of moves, by their places in the list.
type Moves = CellSet<{ MOST_MOVES / 64 }>;

pub fn find<const W: usize>(notes: &Notes<W>, _: &Changes<W>) -> Option<Step<W>> {
    let screened = if notes.atlas.grouped.is_empty() { screen::suspects(notes) } else { None };
    let suspects = screened.unwrap_or_else(|| notes.marks(notes.blanks(), Digits::MAX));
    let refutation = shortest(notes, &suspects)?;
    let assumed = refutation.path.first()?;
    let effect = Effect::striking_from(notes, CellSet::only(assumed.cell()), bit(assumed.digit))?;
    let rating = rating::contradiction(refutation.path.len());
    Some(Step { rating, pattern: Pattern::Contradiction(refutation), effect })
}

#[inline(never)] // Its state and the screen's need not be on the stack together.
fn shortest<const W: usize>(notes: &Notes<W>, suspects: &Marks<W>) -> Option<Refutation> {
    let mut what_if = WhatIf {
        notes,
        store: Candidates::EMPTY,
        blanks: CellSet::EMPTY,
        moves: List::new(),
        shaped_by: PerCell::filled(Moves::EMPTY),
        uses_groups: false,
    };
    let (mut best, mut fewest) = (None, (MOST_MOVES, Refutation::LONGEST + 1));
    for (cell, digits) in suspects.iter() {
        for assumed in each_digit(digits).map(|digit| Candidate::new(cell, digit)) {
            if let Some((rounds, end, needs)) = what_if.follow(assumed, fewest.0)
                && needs.len() <= Refutation::LONGEST
                && (rounds, needs.len()) < fewest
            {
                fewest = (rounds, needs.len());
                best = Some(what_if.refutation(end, needs));
                if rounds <= 2 && rating::contradiction(needs.len()) == rating::CONTRADICTION {
                    return best;
                }
            }
        }
    }
    best
}

#[derive(Clone, Copy, Default)]
struct Move {
    placed: Candidate,
    /// Itself, and the moves that it rests on.
    needs: Moves,
}

/// The board under an assumption.
struct WhatIf<'a, const W: usize> {
    /// The board without it.
    notes: &'a Notes<'a, W>,
    store: Candidates<W>,
    blanks: CellSet<W>,
    moves: List<Move, MOST_MOVES>,
    /// All that each cell's losses rest on. It answers for those that a group caused.
    shaped_by: PerCell<Moves, W>,
    uses_groups: bool,
}

impl<const W: usize> WhatIf<'_, W> {
    /// The round in which it fails, how, and the moves that this rests on.
    fn follow(
        &mut self,
        assumed: Candidate,
        most_rounds: usize,
    ) -> Option<(usize, DeadEnd, Moves)> {
        let notes = self.notes;
        let cells = notes.atlas.shape().cells();
        self.store.reset(cells, |cell| notes.of(cell));
        self.store.take_changed();
        self.shaped_by.slice_mut(0, cells).fill(Moves::EMPTY);
        (self.blanks, self.uses_groups) = (notes.blanks(), false);
        self.moves.clear();
        self.moves.push(Move { placed: assumed, needs: Moves::only(0) });

        let (mut made, mut changed) = (0, CellSet::EMPTY);
        for round in 1..=most_rounds {
            let moves = made..self.moves.len();
            made = moves.end;
            if let Err(end) = self.play(moves, &mut changed) {
                return Some((round, end, self.behind(end) | Moves::only(0)));
            }
            if made == self.moves.len() && changed.is_empty() {
                break;
            }
        }
        None
    }

    /// One round: makes the moves, applies the groups of the cells that have `changed`, and lists
    /// the singles that this leaves. Afterwards `changed` is what the groups have yet to see.
    fn play(
        &mut self,
        moves: core::ops::Range<usize>,
        changed: &mut CellSet<W>,
    ) -> Result<(), DeadEnd> {
        for index in moves {
            let Some(&next) = self.moves.get(index) else { break };
            *changed |= self.make(next)?;
        }
        let seen = core::mem::replace(changed, CellSet::EMPTY);
        for (index, group) in self.notes.atlas.groups_at(seen) {
            let narrowed = narrow_group(&mut self.store, self.notes.atlas.layout, group);
            let lost = self.store.take_changed();
            if !lost.is_empty() {
                let needs = self.behind(DeadEnd::Group { index });
                lost.iter().for_each(|cell| self.shaped_by[cell] |= needs);
                (*changed, self.uses_groups) = (*changed | lost, true);
            }
            narrowed.map_err(|_| DeadEnd::Group { index })?;
        }
        self.list_singles(seen | *changed)
    }

    /// Returns the cells that it changes.
    fn make(&mut self, Move { placed, needs }: Move) -> Result<CellSet<W>, DeadEnd> {
        let (cell, digit) = (placed.cell(), bit(placed.digit));
        // An earlier move of the round has taken its place, which the next look at the units finds.
        if self.store.of(cell) & digit == 0 {
            return Ok(CellSet::EMPTY);
        }
        self.store.set(cell, digit);
        self.blanks.remove(cell);
        self.shaped_by[cell] |= needs;
        let mut changed = CellSet::only(cell);
        let peers = self.notes.atlas.peers(cell) & self.notes.places(placed.digit);
        for peer in peers.iter() {
            let set = self.store.of(peer);
            if set & digit != 0 {
                self.store.set(peer, set & !digit);
                self.shaped_by[peer] |= needs;
                changed.insert(peer);
            }
            if set == digit {
                return Err(DeadEnd::NoDigit { cell: peer });
            }
        }
        Ok(changed)
    }

    fn list_singles(&mut self, changed: CellSet<W>) -> Result<(), DeadEnd> {
        let (notes, mut listed) = (self.notes, CellSet::<W>::EMPTY);
        for cell in (changed & self.blanks).iter() {
            if is_single(self.store.of(cell)) {
                let placed = Candidate::new(cell, lowest(self.store.of(cell)));
                self.list(placed, DeadEnd::NoDigit { cell });
                listed.insert(cell);
            }
        }
        for unit in notes.atlas.units().filter(|&unit| notes.atlas.cells(unit).meets(&changed)) {
            let sets = notes.atlas.layout.members(unit).map(|cell| self.store.of(cell));
            let Spread { once, twice, placed, .. } = Spread::of(sets);
            if let Some(digit) = each_digit(notes.missing(unit) & !once).next() {
                return Err(DeadEnd::NoPlace { unit, digit });
            }
            for digit in each_digit(once & !twice & !placed) {
                let mut places = notes.places_in(unit, digit).iter();
                let cell = places.find(|&cell| self.store.of(cell) & bit(digit) != 0);
                if let Some(cell) = cell.filter(|&cell| !listed.contains(cell)) {
                    self.list(Candidate::new(cell, digit), DeadEnd::NoPlace { unit, digit });
                    listed.insert(cell);
                }
            }
        }
        Ok(())
    }

    /// Lists a move that is the only way to avoid a dead end.
    fn list(&mut self, placed: Candidate, avoids: DeadEnd) {
        if !self.moves.is_full() {
            let needs = self.behind(avoids) | Moves::only(self.moves.len());
            self.moves.push(Move { placed, needs });
        }
    }

    /// The moves behind the losses that lead to, or up to, a dead end.
    fn behind(&self, end: DeadEnd) -> Moves {
        let (notes, mut needs) = (self.notes, Moves::EMPTY);
        match end {
            DeadEnd::NoDigit { cell } => {
                each_digit(notes.of(cell)).for_each(|digit| needs |= self.blame(cell, digit));
            }
            DeadEnd::NoPlace { unit, digit } => {
                notes
                    .places_in(unit, digit)
                    .iter()
                    .for_each(|cell| needs |= self.blame(cell, digit));
            }
            DeadEnd::Group { index } => {
                let members =
                    notes.atlas.rules().group(index).into_iter().flat_map(|g| g.members());
                members.for_each(|cell| needs |= self.shaped_by[cell]);
            }
        }
        needs
    }

    /// The moves behind a cell's loss of a digit. None if it still has it.
    fn blame(&self, cell: usize, digit: u8) -> Moves {
        if self.store.of(cell) & bit(digit) != 0 {
            return Moves::EMPTY;
        }
        let peers = self.notes.atlas.peers(cell);
        let excludes = |placed: Candidate| match placed.digit == digit {
            true => peers.contains(placed.cell()),
            false => placed.cell() == cell,
        };
        let culprit = self.moves.iter().find(|one| {
            excludes(one.placed)
                && self.store.of(one.placed.cell()) == bit(one.placed.digit)
                && !self.blanks.contains(one.placed.cell())
        });
        culprit.map_or(self.shaped_by[cell], |culprit| culprit.needs)
    }

    fn refutation(&self, end: DeadEnd, needs: Moves) -> Refutation {
        let mut path = List::new();
        needs
            .iter()
            .filter_map(|index| self.moves.get(index))
            .for_each(|one| path.push(one.placed));
        Refutation { path, end, uses_groups: self.uses_groups }
    }
}
