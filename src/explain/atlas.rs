//! A layout's units as sets of cells, which is how the techniques look at them.

use crate::board::{CellSet, Group, Kind, PerCell, Position, Rules, SMALL, Shape, Table, Unit};
use crate::candidates::{Layout, MAX_UNITS};

/// A set of units, by their numbers in the layout.
pub type Units = CellSet<{ MAX_UNITS / 64 }>;

pub type PerUnit<T> = Table<T, MAX_UNITS, 1>;

/// The groups, in their order, are cut into at most 32 batches of one length. This is a set of
/// those. There is no room to list each cell's groups, and there can be too many to scan.
pub type Batches = u32;

/// All that the techniques know of the rules. Load it once for any number of puzzles.
pub struct Atlas<'a, const W: usize> {
    pub layout: &'a Layout<'a, W>,
    cells: PerUnit<CellSet<W>>,
    homes: PerCell<Units, W>,
    positions: PerCell<Position, W>,
    /// The units in the order in which the scale scans them.
    order: [u8; MAX_UNITS],
    /// The cells of the groups that are more than units.
    pub grouped: CellSet<W>,
    /// The cells of the groups that are more than `peers` can tell.
    pub bound: CellSet<W>,
    /// Where those groups are, for each cell.
    batches: PerCell<Batches, W>,
    /// The base 2 logarithm of a batch's length.
    batch_shift: u32,
}

impl<'a, const W: usize> Atlas<'a, W> {
    /// To be `load`ed where it lies: a second copy would overrun the stack's limit.
    pub const fn empty(layout: &'a Layout<'a, W>) -> Self {
        Self {
            layout,
            cells: const { PerUnit::filled(CellSet::EMPTY) },
            homes: const { PerCell::filled(Units::EMPTY) },
            positions: const { PerCell::filled(Position { row: 0, column: 0 }) },
            order: [0; MAX_UNITS],
            grouped: CellSet::EMPTY,
            bound: CellSet::EMPTY,
            batches: const { PerCell::filled(0) },
            batch_shift: 0,
        }
    }

    pub fn load(&mut self) {
        let (layout, side) = (self.layout, self.side());
        for unit in 0..layout.unit_count() {
            self.cells[unit] = layout.cells(unit);
            layout.members(unit).for_each(|cell| self.homes[cell].insert(unit));
        }
        for (cell, at) in self.shape().positions().enumerate() {
            self.positions[cell] = at;
        }
        let order = (2 * side..layout.unit_count()).chain(side..2 * side).chain(0..side);
        self.order.iter_mut().zip(order).for_each(|(slot, unit)| *slot = unit as u8);

        let length = self.rules().group_count().div_ceil(Batches::BITS as usize);
        self.batch_shift = length.next_power_of_two().trailing_zeros();
        for (index, group) in self.rules().groups() {
            if !self.is_unit(index, group) {
                let cells = group.members().collect();
                self.grouped |= cells;
                if !Self::is_only_peers(group) {
                    self.bound |= cells;
                    let batch = self.batch_of(index);
                    group.members().for_each(|cell| self.batches[cell] |= batch);
                }
            }
        }
    }

    /// Whether the layout lists the group as a unit, and that is all there is to it.
    fn is_unit(&self, index: usize, group: Group) -> bool {
        let side = self.side();
        group.cells.len() == side
            && group.sum().is_none_or(|sum| sum as usize == side * (side + 1) / 2)
            && self.boxes().any(|unit| self.layout.unit(unit) == Unit::Group(index as u32))
    }

    fn is_only_peers(group: Group) -> bool {
        W == SMALL && group.kind == Kind::Distinct && group.sum().is_none()
    }

    pub fn batch_of(&self, index: usize) -> Batches {
        Batches::wrapping_shl(1, (index >> self.batch_shift) as u32)
    }

    pub fn batches_at(&self, cells: CellSet<W>) -> Batches {
        (cells & self.bound).iter().fold(0, |all, cell| all | self.batches[cell])
    }

    /// The groups that are more than `peers` can tell, and that have one of `cells`.
    pub fn groups_at(&self, cells: CellSet<W>) -> impl Iterator<Item = (usize, Group<'a>)> {
        self.groups_in(self.batches_at(cells), cells)
    }

    /// The same, from some batches only.
    pub fn groups_in(
        &self,
        batches: Batches,
        cells: CellSet<W>,
    ) -> impl Iterator<Item = (usize, Group<'a>)> {
        let mut next = 0;
        core::iter::from_fn(move || self.next_group(&mut next, batches, &cells))
    }

    fn next_group(
        &self,
        next: &mut usize,
        batches: Batches,
        cells: &CellSet<W>,
    ) -> Option<(usize, Group<'a>)> {
        loop {
            let ahead = batches & Batches::MAX.unbounded_shl((*next >> self.batch_shift) as u32);
            if ahead == 0 {
                return None;
            }
            let index = (*next).max((ahead.trailing_zeros() as usize) << self.batch_shift);
            let group = self.rules().group(index)?;
            *next = index + 1;
            if group.members().any(|cell| cells.contains(cell))
                && !Self::is_only_peers(group)
                && !self.is_unit(index, group)
            {
                return Some((index, group));
            }
        }
    }

    pub fn rules(&self) -> Rules<'a> {
        self.layout.rules
    }

    pub fn shape(&self) -> Shape {
        self.layout.rules.shape
    }

    pub fn side(&self) -> usize {
        self.shape().side()
    }

    pub fn position(&self, cell: usize) -> Position {
        self.positions[cell]
    }

    pub fn cells(&self, unit: usize) -> CellSet<W> {
        self.cells[unit]
    }

    /// The units that hold the cell.
    pub fn homes(&self, cell: usize) -> Units {
        self.homes[cell]
    }

    /// Boxes, then columns, then rows.
    pub fn units(&self) -> impl Iterator<Item = usize> + Clone {
        self.order.iter().take(self.layout.unit_count()).map(|&unit| unit.into())
    }

    /// The scale takes a region for a box.
    pub fn boxes(&self) -> impl Iterator<Item = usize> + Clone + use<W> {
        2 * self.side()..self.layout.unit_count()
    }

    pub fn lines(&self) -> impl Iterator<Item = usize> + Clone {
        self.units().skip(self.boxes().count())
    }

    pub fn is_box(&self, unit: usize) -> bool {
        unit >= 2 * self.side()
    }

    /// Other cells that cannot hold the same digit. A large board has only those of its units.
    #[inline]
    pub fn peers(&self, cell: usize) -> CellSet<W> {
        if W == SMALL {
            return self.layout.peers(cell);
        }
        CellSet::<W>::compact(|| {
            let mut peers = CellSet::EMPTY;
            self.homes(cell).iter().for_each(|unit| peers |= self.cells(unit));
            peers.remove(cell);
            peers
        })
    }

    /// Those of `among` that see all of `cells`.
    pub fn seeing_all(&self, mut cells: CellSet<W>, mut among: CellSet<W>) -> CellSet<W> {
        CellSet::<W>::compact(|| {
            while !among.is_empty()
                && let Some(cell) = cells.pop()
            {
                among &= self.peers(cell);
            }
            among
        })
    }

    /// The units that hold all of `cells`.
    pub fn shared_units(&self, cells: CellSet<W>) -> Units {
        let all = Units::first(self.layout.unit_count());
        cells.iter().fold(all, |units, cell| units & self.homes(cell))
    }
}
