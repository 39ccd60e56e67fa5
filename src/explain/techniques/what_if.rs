//! A board under an assumption, and what each consequence rests on.
//!
//! It goes in rounds. Each places the singles that the last one left, and applies each group that
//! this touches once.

use super::{Candidate, List, Notes};
use crate::board::{CellSet, PerCell, Table, bit, each_digit, is_single, lowest};
use crate::candidates::{Candidates, Spread, narrow_group};
use crate::explain::step::{DeadEnd, Refutation};

/// What a consequence rests on: moves by their places in their list, and from `FIRST_GROUP` on,
/// groups by their places in theirs. Rules without groups have all the bits for moves.
type Causes = CellSet<{ CAUSES / 64 }>;

const CAUSES: usize = 128;
/// The last bit stands for the groups that their list has no room for.
const FIRST_GROUP: usize = CAUSES - 1 - MOST_GROUPS;
const MOST_GROUPS: usize = 47;

pub struct WhatIf<'a, const W: usize> {
    /// The board without the assumption.
    notes: &'a Notes<'a, W>,
    store: Candidates<W>,
    blanks: CellSet<W>,
    /// The cells whose groups have yet to see them as they are.
    changed: CellSet<W>,
    moves: List<Candidate, CAUSES>,
    /// For each move, itself and those that it rests on.
    needs: Table<Causes, CAUSES, 1>,
    /// All that each cell's losses rest on. It answers for those that a group caused.
    shaped_by: PerCell<Causes, W>,
    /// Those that have struck candidates.
    groups: List<u32, MOST_GROUPS>,
}

impl<'a, const W: usize> WhatIf<'a, W> {
    #[inline(always)]
    pub fn new(notes: &'a Notes<'a, W>) -> Self {
        Self {
            notes,
            store: Candidates::EMPTY,
            blanks: CellSet::EMPTY,
            changed: CellSet::EMPTY,
            moves: List::new(),
            needs: const { Table::filled(Causes::EMPTY) },
            shaped_by: const { PerCell::filled(Causes::EMPTY) },
            groups: List::new(),
        }
    }

    /// How the candidate fails, if it does so within `most_rounds`.
    pub fn refute(&mut self, assumed: Candidate, most_rounds: usize) -> Option<Refutation> {
        let (notes, cells) = (self.notes, self.notes.atlas.shape().cells());
        self.store.reset(cells, |cell| notes.of(cell));
        self.store.take_changed();
        self.shaped_by.slice_mut(0, cells).fill(Causes::EMPTY);
        (self.blanks, self.changed) = (notes.blanks(), CellSet::EMPTY);
        self.groups.clear();
        self.moves.clear();
        self.list(assumed, Causes::EMPTY);

        let mut made = 0;
        for round in 1..=most_rounds {
            let first = core::mem::replace(&mut made, self.moves.len());
            if let Err(end) = self.play(first, round == most_rounds) {
                return self.refutation(end, round);
            }
            if made == self.moves.len() && self.changed.is_empty() {
                break;
            }
        }
        None
    }

    /// One round, from the first move that is not yet made.
    fn play(&mut self, first: usize, is_last: bool) -> Result<(), DeadEnd> {
        (first..self.moves.len()).try_for_each(|index| self.make(index))?;
        let touched = core::mem::take(&mut self.changed);
        for (index, group) in self.notes.atlas.groups_at(touched) {
            let narrowed = narrow_group(&mut self.store, self.notes.atlas.layout, group);
            let lost = self.store.take_changed();
            if !lost.is_empty() {
                let needs = self.behind(DeadEnd::Group { index }) | self.list_group(index);
                lost.iter().for_each(|cell| self.shaped_by[cell] |= needs);
                self.changed |= lost;
            }
            narrowed.map_err(|_| DeadEnd::Group { index })?;
        }
        self.list_singles(touched | self.changed, is_last)
    }

    fn make(&mut self, index: usize) -> Result<(), DeadEnd> {
        let placed = self.moves.get(index).copied().unwrap_or_default();
        let (cell, digit, needs) = (placed.cell(), bit(placed.digit()), self.needs[index]);
        // An earlier move of the round has taken its place, as the next look at the units will find.
        if self.store.of(cell) & digit == 0 {
            return Ok(());
        }
        self.store.set(cell, digit);
        self.blanks.remove(cell);
        self.changed.insert(cell);
        self.shaped_by[cell] |= needs;
        for peer in (self.notes.atlas.peers(cell) & self.notes.places(placed.digit())).iter() {
            let set = self.store.of(peer);
            if set & digit != 0 {
                self.store.set(peer, set & !digit);
                self.changed.insert(peer);
                self.shaped_by[peer] |= needs;
            }
            if set == digit {
                return Err(DeadEnd::NoDigit { cell: peer });
            }
        }
        Ok(())
    }

    /// Lists the singles that the `changed` cells leave, unless no round is left to place them.
    fn list_singles(&mut self, changed: CellSet<W>, is_last: bool) -> Result<(), DeadEnd> {
        let notes = self.notes;
        let mut unlisted = if is_last { CellSet::EMPTY } else { self.blanks };
        for cell in (changed & unlisted).iter() {
            if is_single(self.store.of(cell)) {
                let placed = Candidate::new(cell, lowest(self.store.of(cell)));
                self.list(placed, self.behind(DeadEnd::NoDigit { cell }));
                unlisted.remove(cell);
            }
        }
        for unit in notes.atlas.units().filter(|&unit| notes.atlas.cells(unit).meets(&changed)) {
            let mut members = notes.atlas.layout.members(unit);
            let spread = Spread::of(members.clone().map(|cell| self.store.of(cell)));
            if let Some(digit) = each_digit(notes.missing(unit) & !spread.once).next() {
                return Err(DeadEnd::NoPlace { unit, digit });
            }
            let hidden = spread.once & !spread.twice & !spread.placed;
            while let Some(cell) = members.find(|&cell| self.store.of(cell) & hidden != 0) {
                if unlisted.contains(cell) {
                    let digit = lowest(self.store.of(cell) & hidden);
                    let needs = self.behind(DeadEnd::NoPlace { unit, digit });
                    self.list(Candidate::new(cell, digit), needs);
                    unlisted.remove(cell);
                }
            }
        }
        Ok(())
    }

    fn list(&mut self, placed: Candidate, needs: Causes) {
        if self.moves.len() < self.most_moves() {
            self.needs[self.moves.len()] = needs | Causes::only(self.moves.len());
            self.moves.push(placed);
        }
    }

    fn most_moves(&self) -> usize {
        if self.notes.atlas.bound.is_empty() { CAUSES } else { FIRST_GROUP }
    }

    fn list_group(&mut self, index: usize) -> Causes {
        let known = self.groups.iter().position(|&other| other as usize == index);
        let place = known.unwrap_or(self.groups.len());
        self.groups.push_if(index as u32, known.is_none());
        Causes::only(FIRST_GROUP + place)
    }

    /// What is behind the losses that lead to a dead end, or to one step short of it.
    fn behind(&self, end: DeadEnd) -> Causes {
        let (notes, mut needs) = (self.notes, Causes::only(0));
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
                let cells = notes.atlas.rules().group(index).map_or(&[][..], |group| group.cells);
                cells.iter().for_each(|&cell| needs |= self.shaped_by[cell as usize]);
            }
        }
        needs
    }

    /// What is behind a cell's loss of a digit. None if it still has it.
    fn blame(&self, cell: usize, digit: u8) -> Causes {
        if self.store.of(cell) & bit(digit) != 0 {
            return Causes::EMPTY;
        }
        let peers = self.notes.atlas.peers(cell);
        let excludes = |placed: &Candidate| {
            let at = placed.cell();
            (if placed.digit() == digit { peers.contains(at) } else { at == cell })
                && !self.blanks.contains(at)
        };
        self.moves.iter().position(excludes).map_or(self.shaped_by[cell], |index| self.needs[index])
    }

    /// `None` if it is too long.
    fn refutation(&self, end: DeadEnd, rounds: usize) -> Option<Refutation> {
        let (mut path, mut groups, mut has_more_groups) = (List::new(), List::new(), false);
        for cause in self.behind(end).iter() {
            if cause < self.most_moves() {
                if path.is_full() {
                    return None;
                }
                path.push(*self.moves.get(cause)?);
                continue;
            }
            match (self.groups.get(cause - FIRST_GROUP), end) {
                (Some(&group), DeadEnd::Group { index }) if group as usize == index => {}
                (Some(&group), _) if !groups.is_full() => groups.push(group),
                _ => has_more_groups = true,
            }
        }
        Some(Refutation { path, end, rounds, groups, has_more_groups })
    }
}
