//! Whether any row, column or box has a repeat, for any shape, with no branch on a cell.

use crate::board::{Digits, Grid, MAX_SIDE, bit, impossible};

/// A look-up is quicker than a shift by a variable count, and than clearing the blank's bit.
static BITS: [Digits; 64] = {
    let (mut bits, mut digit) = ([0; 64], 1);
    while digit <= MAX_SIDE {
        bits[digit] = bit(digit as u8);
        digit += 1;
    }
    bits
};

/// Bad cells count as blank.
///
/// Read as a number, a unit's set of digits equals the sum of its cells' bits if they all differ,
/// and is smaller otherwise. Each cell is in three units.
pub fn has_repeat(grid: &Grid) -> bool {
    let shape = grid.shape();
    let (mut cells_total, mut units_total) = (0u64, 0u64);
    let columns = &mut [0; MAX_SIDE][..shape.side()];
    let mut rest = grid.cells();
    while !rest.is_empty() {
        // Each column's digits within this band of boxes.
        let mut pieces = [0; MAX_SIDE];
        for _ in 0..shape.box_height() {
            let Some((row, below)) = rest.split_at_checked(shape.side()) else {
                return impossible(true);
            };
            let mut digits = 0;
            for (piece, &digit) in pieces.iter_mut().zip(row) {
                let bit = BITS[usize::from(digit) % 64];
                *piece |= bit;
                digits |= bit;
                cells_total += u64::from(bit);
            }
            units_total += u64::from(digits);
            rest = below;
        }
        for pieces in pieces[..shape.side()].chunks(shape.box_width().max(1)) {
            units_total += u64::from(pieces.iter().fold(0, |digits, piece| digits | piece));
        }
        for (column, piece) in columns.iter_mut().zip(&pieces) {
            *column |= piece;
        }
    }
    units_total + columns.iter().map(|&digits| u64::from(digits)).sum::<u64>() != 3 * cells_total
}
