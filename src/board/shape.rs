//! Which cells form a row, a column and a box.

use super::{Digits, Rule};

pub const MAX_SIDE: usize = 31;
pub const MAX_CELLS: usize = MAX_SIDE * MAX_SIDE;

/// The height and the width of the squarest boxes that are no higher than wide.
pub fn usual_box(side: usize) -> (usize, usize) {
    let pairs = (1..=side.isqrt()).filter_map(|height| Some((height, side.checked_div(height)?)));
    pairs.rev().find(|(height, width)| height * width == side).unwrap_or((1, side))
}

/// A cell's place, from 0. Positions compare in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    pub row: u8,
    pub column: u8,
}

/// Cells in which no digit may repeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Row(u8),
    Column(u8),
    Box(u8),
    Group(u32),
}

impl Unit {
    /// The size of a table with an entry for each row, column and box.
    pub const SLOTS: usize = 3 * (MAX_SIDE + 1);

    /// Its place in such a table. Groups are too many, and all get a slot that is spare.
    #[inline(always)]
    pub const fn slot(self) -> usize {
        const KIND: usize = Unit::SLOTS / 3;
        // The remainders change nothing, but prove the slot in bounds.
        match self {
            Self::Row(index) => index as usize % KIND,
            Self::Column(index) => KIND + index as usize % KIND,
            Self::Box(index) => 2 * KIND + index as usize % KIND,
            Self::Group(_) => MAX_SIDE,
        }
    }

    pub const fn rule(self) -> Rule {
        match self {
            Self::Row(_) => Rule::Row,
            Self::Column(_) => Rule::Column,
            Self::Box(_) => Rule::Box,
            Self::Group(_) => Rule::Group,
        }
    }

    /// Its number among the units of its kind.
    pub const fn index(self) -> u32 {
        match self {
            Self::Row(index) | Self::Column(index) | Self::Box(index) => index as u32,
            Self::Group(index) => index,
        }
    }
}

/// The side of a board and the size of its boxes.
///
/// A board without boxes is given boxes one row high. Those repeat the rows and so forbid
/// nothing new, which spares most code a special case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    side: u8,
    box_width: u8,
    box_height: u8,
    boxed: bool,
}

impl Shape {
    pub const CLASSIC: Self = Self::with_boxes(3, 3).unwrap();
    /// No cells, for a table that is yet to be loaded. One that is all zeros takes no room in the
    /// library.
    pub const NONE: Self = Self { side: 0, box_width: 0, box_height: 0, boxed: false };

    /// `None` unless the boxes' area is a side from 1 to `MAX_SIDE`.
    pub const fn with_boxes(width: u8, height: u8) -> Option<Self> {
        const MAX: u8 = MAX_SIDE as u8;
        match width.saturating_mul(height) {
            side @ 1..=MAX => {
                Some(Self { side, box_width: width, box_height: height, boxed: true })
            }
            _ => None,
        }
    }

    /// `None` unless `side` is from 1 to `MAX_SIDE`.
    pub fn without_boxes(side: u8) -> Option<Self> {
        Self::with_boxes(side, 1).map(|shape| Self { boxed: false, ..shape })
    }

    pub const fn side(self) -> usize {
        // The mask changes nothing, but lets the compiler drop bounds checks.
        self.side as usize & MAX_SIDE
    }

    pub const fn cells(self) -> usize {
        self.side() * self.side()
    }

    pub const fn box_width(self) -> usize {
        self.box_width as usize
    }

    pub const fn box_height(self) -> usize {
        self.box_height as usize
    }

    pub const fn has_boxes(self) -> bool {
        self.boxed
    }

    /// The digits from 1 to the side.
    pub const fn digits(self) -> Digits {
        (Digits::MAX >> (MAX_SIDE - self.side())) & !1
    }

    pub const fn position(self, cell: usize) -> Position {
        let row = quotient(cell as u32, self.side);
        Position { row, column: (cell - row as usize * self.side()) as u8 }
    }

    pub const fn cell(self, at: Position) -> usize {
        at.row as usize * self.side() + at.column as usize
    }

    /// Every position, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Position> {
        let next = move |&Position { row, column }: &Position| match column + 1 {
            column if column < self.side => Some(Position { row, column }),
            _ => (row + 1 < self.side).then_some(Position { row: row + 1, column: 0 }),
        };
        core::iter::successors(Some(Position { row: 0, column: 0 }), next)
    }

    /// The number of the box that holds `at`. Boxes are numbered in reading order.
    pub const fn box_of(self, at: Position) -> u8 {
        // A band of boxes h rows high holds h boxes.
        let band = quotient(at.row as u32, self.box_height);
        band * self.box_height + quotient(at.column as u32, self.box_width)
    }

    /// The cells of a row, a column or a box, in reading order. A group is not the shape's to know.
    pub fn members(self, unit: Unit) -> impl Iterator<Item = usize> + Clone {
        let (side, width, height) = (self.side(), self.box_width(), self.box_height());
        // Each is a rectangle.
        let (corner, rows, columns) = match unit {
            Unit::Row(row) => (usize::from(row) * side, 1, side),
            Unit::Column(column) => (column.into(), side, 1),
            Unit::Box(index) => {
                let band = usize::from(quotient(index.into(), self.box_height));
                let stack = usize::from(index) - band * height;
                (band * height * side + stack * width, height, width)
            }
            Unit::Group(_) => (0, 0, 0),
        };
        (0..rows).flat_map(move |row| corner + row * side..corner + row * side + columns)
    }

    /// The row, the column and the box that hold `at`.
    pub const fn units(self, at: Position) -> [Unit; 3] {
        [Unit::Row(at.row), Unit::Column(at.column), Unit::Box(self.box_of(at))]
    }
}

/// No size is 0, but the compiler cannot see that, and a plain division could panic.
const fn quotient(number: u32, size: u8) -> u8 {
    match number.checked_div(size as u32) {
        Some(quotient) => quotient as u8,
        None => 0,
    }
}
