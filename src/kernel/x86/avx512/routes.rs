//! The indices for the permutes, made while compiling.

use crate::board::{Shape, Unit};

/// Where a board's second load starts.
pub const TAIL: usize = 81 - 32;

/// For each lane, the byte that it takes.
#[repr(align(64))]
pub struct Route(pub [u8; 64]);

macro_rules! route {
    (|$lane:ident| $index:expr) => {{
        let (mut bytes, mut $lane) = ([0; 64], 0);
        while $lane < 64 {
            bytes[$lane] = $index as u8;
            $lane += 1;
        }
        Route(bytes)
    }};
}
pub(super) use route;

/// From a board's two loads, each third of each triad.
pub static CELLS_OF_TRIADS: [Route; 3] =
    [cells_of_triads(0), cells_of_triads(1), cells_of_triads(2)];

/// From two vectors of triads, each third of each unit.
pub static TRIADS_OF_UNITS: [Route; 3] =
    [triads_of_units(0), triads_of_units(1), triads_of_units(2)];

/// The lanes of a cell's row, column and box, among the first 27 of a vector of units.
pub const fn lanes_of(cell: usize) -> [usize; 3] {
    let [Unit::Row(row), Unit::Column(column), Unit::Box(index)] =
        Shape::CLASSIC.units(Shape::CLASSIC.position(cell))
    else {
        unreachable!()
    };
    [row as usize, 9 + column as usize, 18 + index as usize]
}

const fn cell_of_triad(triad: usize, third: usize) -> usize {
    if triad < 27 { 3 * triad + third } else { triad - 27 + 27 * third }
}

/// The ten spare lanes repeat the first ten, here and below, so that no mask is needed.
const fn cells_of_triads(third: usize) -> Route {
    route!(|lane| match cell_of_triad(lane % 54, third) {
        cell @ ..64 => cell,
        cell => 64 + cell - TAIL,
    })
}

const fn triads_of_units(third: usize) -> Route {
    route!(|lane| 64 * (lane % 54 / 27) + triad_of_unit(lane % 27, third))
}

const fn triad_of_unit(unit: usize, mut third: usize) -> usize {
    let mut triad = 0;
    loop {
        let [row, column, in_box] = lanes_of(cell_of_triad(triad, 0));
        if if triad < 27 { unit == row || unit == in_box } else { unit == column } {
            if third == 0 {
                return triad;
            }
            third -= 1;
        }
        triad += 1;
    }
}
