//! A board with a player's pencil marks: the store of candidates, seen by cell, digit and unit.

use super::atlas::{Atlas, Batches, PerUnit};
use super::marks::{Candidate, Marks};
use super::step::Effect;
use crate::board::{
    BLANK, CellSet, Digits, Format, Grid, Group, MAX_SIDE, PerCell, Table, bit, each_digit,
    is_single, lowest,
};
use crate::candidates::Candidates;
use crate::check::GroupMoves;

/// The cells that have lost candidates, the digits that they lost, and the groups around them.
#[derive(Clone, Copy)]
pub struct Changes<const W: usize> {
    pub cells: CellSet<W>,
    pub digits: Digits,
    pub batches: Batches,
}

impl<const W: usize> Changes<W> {
    pub const NONE: Self = Self { cells: CellSet::EMPTY, digits: 0, batches: 0 };

    fn add(&mut self, cells: CellSet<W>, digits: Digits) {
        self.cells |= cells;
        self.digits |= digits;
    }

    pub fn join(&mut self, other: &Self) {
        self.add(other.cells, other.digits);
        self.batches |= other.batches;
    }
}

/// A blank cell's candidates are always among its legal moves, so a board that gets full is a
/// solution. On one that cannot be solved they simply run out, and nothing here fails.
pub struct Notes<'a, const W: usize> {
    pub atlas: &'a Atlas<'a, W>,
    grid: Grid,
    /// A filled cell has just its digit.
    store: Candidates<W>,
    blanks: CellSet<W>,
    /// The cells where each digit is a candidate, and any filled cells.
    places: Table<CellSet<W>, { MAX_SIDE + 1 }, 1>,
    /// The digits that each unit has yet to place.
    missing: PerUnit<Digits>,
    changes: Changes<W>,
}

impl<'a, const W: usize> Notes<'a, W> {
    /// To be `load`ed where it lies: a second copy would overrun the stack's limit.
    #[inline(always)]
    pub fn empty(atlas: &'a Atlas<'a, W>) -> Self {
        Self {
            atlas,
            grid: Grid::blank(atlas.shape()),
            store: Candidates::EMPTY,
            blanks: CellSet::EMPTY,
            places: const { Table::filled(CellSet::EMPTY) },
            missing: const { PerUnit::filled(0) },
            changes: Changes::NONE,
        }
    }

    /// Starts from a board that breaks no rule, with every legal move as a candidate.
    #[inline(never)] // Its table is off the stack before any technique runs.
    pub fn load(&mut self, bytes: &[u8], format: Format) {
        let (atlas, shape) = (self.atlas, self.atlas.shape());
        let (all, every_cell) = (shape.digits(), CellSet::first(shape.cells()));
        self.places.slice_mut(1, shape.side()).fill(every_cell);
        self.grid.load(bytes, format);
        let mut sets = PerCell::<Digits, W>::filled(all);
        for unit in 0..atlas.layout.unit_count() {
            let members = atlas.layout.members(unit);
            let missing = members.clone().fold(all, |set, cell| set & !bit(self.grid.digit(cell)));
            members.for_each(|cell| sets[cell] &= missing);
            self.missing[unit] = missing;
        }
        let mut filled = CellSet::EMPTY;
        for (cell, &digit) in self.grid.cells().iter().enumerate() {
            filled.insert_if(cell, digit != BLANK);
        }
        for (cell, digit) in filled.iter().map(|cell| (cell, self.grid.digit(cell))) {
            self.places[usize::from(digit)] -= atlas.peers(cell);
            sets[cell] = bit(digit);
        }
        self.blanks = every_cell - filled;
        self.store.reset(shape.cells(), |cell| sets[cell]);
        if !atlas.grouped.is_empty() {
            atlas.rules().groups().for_each(|(_, group)| self.keep_legal(group));
        }
        self.changes.add(every_cell, all);
    }

    pub fn store(&self) -> &Candidates<W> {
        &self.store
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn blanks(&self) -> CellSet<W> {
        self.blanks
    }

    pub fn is_blank(&self, cell: usize) -> bool {
        self.blanks.contains(cell)
    }

    /// A blank cell's candidates, or a filled cell's digit.
    pub fn of(&self, cell: usize) -> Digits {
        self.store.of(cell)
    }

    /// The cells where the digit is a candidate.
    pub fn places(&self, digit: u8) -> CellSet<W> {
        CellSet::<W>::compact(|| self.places[usize::from(digit)] & self.blanks)
    }

    pub fn places_in(&self, unit: usize, digit: u8) -> CellSet<W> {
        CellSet::<W>::compact(|| self.places(digit) & self.atlas.cells(unit))
    }

    /// The cells where any of the digits is a candidate.
    pub fn places_of_any(&self, digits: Digits) -> CellSet<W> {
        each_digit(digits).fold(CellSet::EMPTY, |cells, digit| cells | self.places(digit))
    }

    /// The digits that the unit has yet to place, which are as many as its blanks.
    pub fn missing(&self, unit: usize) -> Digits {
        self.missing[unit]
    }

    /// The cells with more than 0, 1, 2 and so on candidates.
    pub fn with_more_than<const N: usize>(&self) -> [CellSet<W>; N] {
        CellSet::<W>::compact(|| {
            let mut more = [CellSet::EMPTY; N];
            for digit in each_digit(self.atlas.shape().digits()) {
                let (places, mut carry) = (self.places(digit), self.blanks);
                for cells in &mut more {
                    (*cells, carry) = (*cells | carry & places, *cells);
                }
            }
            more
        })
    }

    /// The cells with two candidates.
    pub fn bivalue(&self) -> CellSet<W> {
        let [_, several, many] = self.with_more_than();
        several - many
    }

    /// The candidates of `cells` that are among `digits`.
    pub fn marks(&self, cells: CellSet<W>, digits: Digits) -> Marks<W> {
        let mut marks = Marks::NONE;
        (cells & self.blanks).iter().for_each(|cell| marks.add(cell, self.of(cell) & digits));
        marks
    }

    /// What has changed since this was last asked.
    pub fn take_changes(&mut self) -> Changes<W> {
        self.changes.batches = self.atlas.batches_at(self.changes.cells);
        core::mem::replace(&mut self.changes, Changes::NONE)
    }

    pub fn apply(&mut self, effect: &Effect<W>) {
        match effect {
            Effect::Place(candidate) => self.place(*candidate),
            Effect::Strike(marks) => marks.iter().for_each(|(cell, lost)| self.strike(cell, lost)),
        }
    }

    #[inline]
    pub fn place(&mut self, candidate: Candidate) {
        let (cell, digit) = (candidate.cell(), bit(candidate.digit()));
        debug_assert!(self.blanks.contains(cell) && self.of(cell) & digit != 0);
        let struck = self.atlas.peers(cell) & self.places(candidate.digit());
        self.changes.add(struck | CellSet::only(cell), self.of(cell));
        self.blanks -= CellSet::only(cell);
        self.grid.put(cell, candidate.digit());
        self.store.set(cell, digit);
        self.places[usize::from(candidate.digit())] -= struck;
        self.atlas.homes(cell).iter().for_each(|unit| self.missing[unit] &= !digit);
        struck.iter().for_each(|peer| self.store.set(peer, self.store.of(peer) & !digit));
        if self.atlas.bound.contains(cell) {
            self.keep_legal_around(cell);
        }
    }

    /// Does nothing to a filled cell.
    pub fn strike(&mut self, cell: usize, digits: Digits) {
        let lost = self.of(cell) & digits;
        if lost != 0 && self.blanks.contains(cell) {
            self.store.set(cell, self.of(cell) & !lost);
            self.changes.add(CellSet::only(cell), lost);
            for digit in each_digit(lost) {
                self.places[usize::from(digit)].remove(cell);
            }
        }
    }

    /// Cold, so that placing a digit under plain rules stays short.
    #[cold]
    fn keep_legal_around(&mut self, cell: usize) {
        self.atlas.groups_at(CellSet::only(cell)).for_each(|(_, group)| self.keep_legal(group));
    }

    fn keep_legal(&mut self, group: Group) {
        let legal = GroupMoves::of(&self.grid, group);
        for (place, cell) in group.members().enumerate() {
            if self.blanks.contains(cell) {
                self.strike(cell, !legal.at(&self.grid, place));
            }
        }
    }

    /// The candidate of a cell that has just one.
    pub fn only_candidate(&self, cell: usize) -> Option<Candidate> {
        let set = self.of(cell);
        (set != 0 && is_single(set)).then(|| Candidate::new(cell, lowest(set)))
    }
}
