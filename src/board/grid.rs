//! A board as the caller holds it, and decoded.

use super::{BAD, BLANK, Entry, Format, LARGE, PerCell, Position, Rules, Shape};

/// The caller's cells, with all that it takes to understand them.
#[derive(Clone, Copy)]
pub struct Board<'a> {
    pub rules: Rules<'a>,
    pub format: Format,
    /// Exactly one board's worth.
    pub bytes: &'a [u8],
}

/// A board decoded to one byte a cell: `BLANK`, a digit or `BAD`.
pub struct Grid {
    shape: Shape,
    cells: PerCell<u8, LARGE>,
}

impl Grid {
    pub const fn blank(shape: Shape) -> Self {
        Self { shape, cells: PerCell::filled(BLANK) }
    }

    #[inline(always)]
    pub fn new(board: Board) -> Self {
        let mut grid = Self::blank(board.rules.shape);
        grid.load(board.bytes, board.format);
        grid
    }

    #[inline(always)]
    pub fn load(&mut self, bytes: &[u8], format: Format) {
        let cells = self.cells.slice_mut(0, self.shape.cells());
        format.decode(bytes, self.shape.side() as u8, cells);
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    pub fn cells(&self) -> &[u8] {
        self.cells.slice(0, self.shape.cells())
    }

    /// The cell's digit, taking a bad cell as blank.
    pub fn digit(&self, cell: usize) -> u8 {
        self.cells[cell] % BAD
    }

    /// Each position with its cell, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Position, u8)> {
        self.shape.positions().zip(self.cells().iter().copied())
    }

    /// The first position, in reading order, that holds `value`.
    pub fn find(&self, value: u8) -> Option<Position> {
        let cells = self.cells();
        // There usually is none, so skip ahead by blocks, each one vector comparison.
        let lacks = |block: &&[u8; 16]| block.iter().fold(true, |all, &one| all & (one != value));
        let start = 16 * cells.as_chunks().0.iter().take_while(lacks).count();
        let cell = cells.iter().skip(start).position(|&digit| digit == value)?;
        Some(self.shape.position(start + cell))
    }

    pub fn entry(&self, cell: usize) -> Entry {
        Entry { at: self.shape.position(cell), digit: self.digit(cell) }
    }

    pub fn set(&mut self, at: Position, digit: u8) {
        self.put(self.shape.cell(at), digit);
    }

    pub fn put(&mut self, cell: usize, digit: u8) {
        self.cells[cell] = digit;
    }
}
