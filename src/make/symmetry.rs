//! Which cells are given or blank together.

use crate::board::{CellSet, Position, Shape};

/// The numbers are those of the C constants.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Symmetry {
    None = 0,
    HalfTurn = 1,
    QuarterTurn = 2,
    Mirror = 3,
    BothMirrors = 4,
    Diagonal = 5,
    BothDiagonals = 6,
    All = 7,
}

/// Each of a square's eight motions is a choice among these three.
const ACROSS: u8 = 1;
const DOWN: u8 = 2;
const TRANSPOSE: u8 = 4;

impl Symmetry {
    pub const ALL: [Self; 8] = {
        use Symmetry::*;
        [None, HalfTurn, QuarterTurn, Mirror, BothMirrors, Diagonal, BothDiagonals, All]
    };

    /// Its motions, other than standing still.
    fn motions(self) -> &'static [u8] {
        const HALF_TURN: u8 = ACROSS | DOWN;
        match self {
            Self::None => &[],
            Self::HalfTurn => &[HALF_TURN],
            Self::QuarterTurn => &[TRANSPOSE | ACROSS, HALF_TURN, TRANSPOSE | DOWN],
            Self::Mirror => &[ACROSS],
            Self::BothMirrors => &[ACROSS, DOWN, HALF_TURN],
            Self::Diagonal => &[TRANSPOSE],
            Self::BothDiagonals => &[TRANSPOSE, TRANSPOSE | HALF_TURN, HALF_TURN],
            Self::All => &[1, 2, 3, 4, 5, 6, 7],
        }
    }

    /// A cell together with its twins.
    pub fn orbit<const W: usize>(self, shape: Shape, cell: usize) -> CellSet<W> {
        let mut orbit = CellSet::only(cell);
        for &motion in self.motions() {
            let Position { row, column } = shape.position(cell);
            let (row, column) = if motion & TRANSPOSE == 0 { (row, column) } else { (column, row) };
            let flip =
                |line, way| if motion & way == 0 { line } else { shape.side() as u8 - 1 - line };
            orbit.insert(
                shape.cell(Position { row: flip(row, DOWN), column: flip(column, ACROSS) }),
            );
        }
        orbit
    }
}
