//! X-wing, swordfish and jellyfish: if n lines have a digit only in n crossing lines, they use up
//! the digit in those.

use super::subsets::Subsets;
use super::{Changes, Effect, Notes, Pattern, Step, rating};
use crate::board::{CellSet, bit, each_digit};

pub fn find<const W: usize>(
    notes: &Notes<W>,
    changes: &Changes<W>,
    size: usize,
) -> Option<Step<W>> {
    let (atlas, side) = (notes.atlas, notes.atlas.side());
    for digit in each_digit(changes.digits) {
        // With fewer, the other lines form a smaller fish.
        if (0..side).filter(|&row| notes.missing(row) & bit(digit) != 0).count() < 2 * size {
            continue;
        }
        let (mut in_column, mut in_row) = ([0; 32], [0; 32]);
        for at in notes.places(digit).iter().map(|cell| atlas.position(cell)) {
            in_column[usize::from(at.column % 32)] |= 1 << (at.row % 32);
            in_row[usize::from(at.row % 32)] |= 1 << (at.column % 32);
        }
        for (base_is_columns, crossings) in [(true, &in_column), (false, &in_row)] {
            let mut subsets = Subsets::new(size);
            for (line, &crossings) in crossings.iter().enumerate().take(side) {
                subsets.offer(line, crossings);
            }
            for (base, cover) in &mut subsets {
                let rest =
                    lines(notes, !base_is_columns, cover) - lines(notes, base_is_columns, base);
                if let Some(effect) = Effect::striking_from(notes, rest, bit(digit)) {
                    let pattern = Pattern::Fish { digit, base_is_columns, base, cover };
                    return Some(Step { rating: rating::fish(size), pattern, effect });
                }
            }
        }
    }
    None
}

/// The cells of some columns or rows.
fn lines<const W: usize>(notes: &Notes<W>, are_columns: bool, lines: u32) -> CellSet<W> {
    let first = if are_columns { notes.atlas.side() } else { 0 };
    let cells = each_digit(lines).map(|line| notes.atlas.cells(first + usize::from(line)));
    cells.fold(CellSet::EMPTY, |all, cells| all | cells)
}
