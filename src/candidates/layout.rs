//! Which cells must hold every digit once, and which cells see each other.

use crate::board::{CellSet, Kind, PerCell, Rules, SMALL, Shape, Table, Unit};

/// The most units that a layout lists. Any more stay plain groups.
pub const MAX_UNITS: usize = 128;

type Peers = PerCell<CellSet<SMALL>, SMALL>;

pub struct Layout<'a, const W: usize> {
    pub rules: Rules<'a>,
    names: [Unit; MAX_UNITS],
    count: usize,
    /// A side's worth of cells for each unit.
    members: Table<u16, 192, W>,
    /// For small boards. A large one has no room for such a table.
    peers: Peers,
}

impl<'a, const W: usize> Layout<'a, W> {
    /// To be `load`ed where it lies: a second copy would overrun the stack's limit.
    pub const EMPTY: Self = Self {
        rules: Rules { shape: Shape::NONE, groups: None },
        names: [Unit::Row(0); MAX_UNITS],
        count: 0,
        members: Table::filled(0),
        peers: PerCell::filled(CellSet::EMPTY),
    };

    pub fn load(&mut self, rules: Rules<'a>) {
        self.rules = rules;
        let (shape, side) = (rules.shape, rules.shape.side());
        let kinds = [Unit::Row, Unit::Column, Unit::Box];
        for kind in kinds.into_iter().take(if shape.has_boxes() { 3 } else { 2 }) {
            for unit in (0..side as u8).map(kind) {
                self.add_unit(unit, shape.members(unit));
            }
        }
        for (index, group) in rules.groups().filter(|(_, group)| group.kind.all_differ()) {
            if group.kind == Kind::Distinct && group.cells.len() == side && self.has_room() {
                self.add_unit(Unit::Group(index as u32), group.members());
            } else {
                Self::add_peers(&mut self.peers, group.members());
            }
        }
        if W == SMALL {
            (0..shape.cells()).for_each(|cell| self.peers[cell].remove(cell));
        }
    }

    fn has_room(&self) -> bool {
        self.count < MAX_UNITS && (self.count + 1) * self.side() <= Table::<u16, 192, W>::LEN
    }

    fn add_unit(&mut self, unit: Unit, cells: impl Iterator<Item = usize>) {
        let start = self.count * self.side();
        cells.enumerate().for_each(|(place, cell)| self.members[start + place] = cell as u16);
        self.names[self.count % MAX_UNITS] = unit;
        self.count += 1;
        let members = self.members.slice(start, self.side());
        Self::add_peers(&mut self.peers, members.iter().map(|&cell| cell.into()));
    }

    fn add_peers(peers: &mut Peers, cells: impl Iterator<Item = usize> + Clone) {
        if W == SMALL {
            let all = cells.clone().fold(CellSet::EMPTY, |all, cell| all | CellSet::only(cell));
            cells.for_each(|cell| peers[cell] |= all);
        }
    }

    pub fn side(&self) -> usize {
        self.rules.shape.side()
    }

    /// Units are numbered from 0: the rows, the columns, any boxes, and then the *regions*, which
    /// are groups of a side's worth of distinct digits.
    pub fn unit_count(&self) -> usize {
        self.count
    }

    pub fn first_region(&self) -> usize {
        self.side() * if self.rules.shape.has_boxes() { 3 } else { 2 }
    }

    /// The numbers of a cell's row, column and any box.
    pub fn fixed_units(&self, cell: usize) -> impl Iterator<Item = usize> + use<W> {
        let (shape, end) = (self.rules.shape, self.first_region());
        let units = shape.units(shape.position(cell)).into_iter().enumerate();
        let numbers = units.map(move |(kind, unit)| kind * shape.side() + unit.index() as usize);
        numbers.take_while(move |&number| number < end)
    }

    pub fn unit(&self, number: usize) -> Unit {
        self.names[number % MAX_UNITS]
    }

    pub fn members(&self, number: usize) -> impl ExactSizeIterator<Item = usize> + Clone {
        self.members.slice(number * self.side(), self.side()).iter().map(|&cell| cell.into())
    }

    pub fn cells(&self, number: usize) -> CellSet<W> {
        self.members(number).collect()
    }

    /// The other cells that cannot hold the same digit. On a large board it looks at every group.
    #[inline]
    pub fn peers(&self, cell: usize) -> CellSet<W> {
        let mut peers = CellSet::EMPTY;
        if W == SMALL {
            peers.0.iter_mut().zip(self.peers[cell].0).for_each(|(word, bits)| *word = bits);
            return peers;
        }
        let shape = self.rules.shape;
        for unit in shape.units(shape.position(cell)) {
            shape.members(unit).for_each(|peer| peers.insert(peer));
        }
        for (_, group) in self.rules.groups().filter(|(_, group)| group.kind.all_differ()) {
            if group.members().any(|member| member == cell) {
                group.members().for_each(|peer| peers.insert(peer));
            }
        }
        peers.remove(cell);
        peers
    }

    /// A quick test that two different cells are peers. On a large board it overlooks groups.
    #[inline]
    pub fn sees(&self, a: usize, b: usize) -> bool {
        if W == SMALL {
            return self.peers[a].contains(b);
        }
        let [a, b] = [a, b].map(|cell| self.rules.shape.units(self.rules.shape.position(cell)));
        a.iter().zip(&b).any(|(a, b)| a == b)
    }
}
