//! Clues that a player would put straight back. Half of all removals are such, and need neither a
//! search nor a rating.

use crate::board::{CellSet, PerCell, Shape, Unit, bit};
use crate::explain::rating::{NAKED_SINGLE, SINGLE_IN_BOX, SINGLE_IN_LINE};

/// Whether `clues` leave the blank `cell` as a single in its row, column or box that is rated
/// `ceiling` or less.
pub fn is_single<const W: usize>(
    shape: Shape,
    grid: &PerCell<u8, W>,
    clues: &CellSet<W>,
    cell: usize,
    ceiling: u8,
) -> bool {
    let mut is_taken = [false; Unit::SLOTS];
    for other in (0..shape.cells()).filter(|&other| grid[other] == grid[cell]) {
        for unit in shape.units(shape.position(other)) {
            is_taken[unit.slot()] = clues.contains(other);
        }
    }
    let is_closed = |other| {
        other == cell
            || clues.contains(other)
            || shape.units(shape.position(other)).iter().any(|unit| is_taken[unit.slot()])
    };
    let units @ [row, column, the_box] = shape.units(shape.position(cell));
    let is_hidden = |unit| shape.members(unit).all(is_closed);
    let is_naked = || {
        let peers = units.into_iter().flat_map(|unit| shape.members(unit));
        let given = peers.filter(|&peer| clues.contains(peer));
        given.fold(bit(grid[cell]), |digits, peer| digits | bit(grid[peer])) == shape.digits()
    };
    (ceiling >= SINGLE_IN_BOX && shape.has_boxes() && is_hidden(the_box))
        || (ceiling >= SINGLE_IN_LINE && (is_hidden(row) || is_hidden(column)))
        || (ceiling >= NAKED_SINGLE && is_naked())
}
