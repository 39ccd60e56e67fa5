//! A layout's units as sets of cells, which is how the techniques look at them.

use crate::board::{CellSet, Group, Kind, PerCell, Position, Rules, SMALL, Shape, Table, Unit};
use crate::candidates::{Layout, MAX_UNITS};

/// A set of units, by their numbers in the layout.
pub type Units = CellSet<{ MAX_UNITS / 64 }>;

pub type PerUnit<T> = Table<T, MAX_UNITS, 1>;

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

        for (index, group) in self.rules().groups() {
            if !self.is_unit(index, group) {
                let cells = group.members().collect();
                self.grouped |= cells;
                if !Self::is_only_peers(group) {
                    self.bound |= cells;
                }
            }
        }
    }

    /// Whether the layout lists the group as a unit, and that is all there is to it.
    #[inline(never)] // For size: it has many callers.
    pub fn is_unit(&self, index: usize, group: Group) -> bool {
        let side = self.side();
        group.cells.len() == side
            && group.sum().is_none_or(|sum| sum as usize == side * (side + 1) / 2)
            && self.boxes().any(|unit| self.layout.unit(unit) == Unit::Group(index as u32))
    }

    fn is_only_peers(group: Group) -> bool {
        W == SMALL && group.kind == Kind::Distinct && group.sum().is_none()
    }

    /// The groups that are more than `peers` can tell, and that have one of `cells`.
    pub fn groups_at(&self, cells: CellSet<W>) -> impl Iterator<Item = (usize, Group<'a>)> {
        let first = if cells.meets(&self.bound) { self.next_group(0, &cells) } else { None };
        core::iter::successors(first, move |&(index, _)| self.next_group(index + 1, &cells))
    }

    #[inline(never)] // One copy of the scan serves all its callers.
    fn next_group(&self, from: usize, cells: &CellSet<W>) -> Option<(usize, Group<'a>)> {
        let mut groups = (from..).map_while(|index| Some((index, self.rules().group(index)?)));
        groups.find(|&(index, group)| {
            group.members().any(|cell| cells.contains(cell))
                && !Self::is_only_peers(group)
                && !self.is_unit(index, group)
        })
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
    #[inline(never)] // For size: it has many callers.
    pub fn shared_units(&self, cells: CellSet<W>) -> Units {
        let all = Units::first(self.layout.unit_count());
        cells.iter().fold(all, |units, cell| units & self.homes(cell))
    }
}
