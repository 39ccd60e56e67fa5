//! How many rows the first grid of a block has, going by the gaps between them.

use super::Block;
use super::edges::may_be_title;
use crate::read::cursor::gap;
use crate::read::rolled;
use crate::read::row::Row;

/// The narrowest and the widest gap between `rows`.
#[inline(never)]
fn gaps(rows: &[Row]) -> (u8, u8) {
    let gaps = rolled(rows.get(1..).unwrap_or_default()).map(|row| row.gap);
    gaps.fold((gap::FAR, 0), |(narrowest, widest), gap| (narrowest.min(gap), widest.max(gap)))
}

/// The first row from `from` on that stands after a gap wider than `gap`, or the end.
#[inline(never)]
fn next_break(rows: &[Row], from: usize, gap: u8) -> usize {
    (from..rows.len()).find(|&index| rows[index].gap > gap).unwrap_or(rows.len())
}

/// How many rows come before the first break of any kind.
#[inline(never)]
pub fn unbroken(rows: &[Row]) -> usize {
    next_break(rows, 1, gaps(rows).0)
}

/// Whether the tenth row is unlike the nine before it.
#[inline(never)]
pub fn tenth_is_foreign(rows: &[Row]) -> bool {
    rows.get(9).is_some_and(|tenth| may_be_title(tenth, rows))
}

/// Whether no break is in sight, so that nothing confirms where the boards begin.
#[inline(never)]
pub fn is_endless(&Block { rows, open, .. }: &Block) -> bool {
    open && rows.len() > 9 && unbroken(rows) == rows.len() && !tenth_is_foreign(rows)
}

/// Cuts the block into parts at its widest gaps. If the first part is large enough, the grid lies
/// within it; if not, the grid spans several parts.
#[inline(never)]
pub fn extent(&Block { mut rows, mut open, .. }: &Block) -> usize {
    while rows.len() > 9 {
        let (narrowest, widest) = gaps(rows);
        if narrowest == widest {
            let whole_boards = open || rows.len().is_multiple_of(9);
            return if whole_boards || tenth_is_foreign(rows) { 9 } else { rows.len() };
        }
        let first = next_break(rows, 1, widest - 1);
        if first < 9 {
            return across_parts(rows, widest, open);
        }
        (rows, open) = (rows.get(..first).unwrap_or_default(), false);
    }
    rows.len()
}

/// Parts may be bands, halves of a board with a stray line between them, or what is left of a
/// board. Where that is unclear the answer is all the rows, lest some join the next board's.
fn across_parts(rows: &[Row], widest: u8, open: bool) -> usize {
    let Some([_, second, _, fourth, _, _, seventh, ..]) = rows.first_chunk::<10>() else {
        return 0;
    };
    // The breaks up to the ninth row and after it.
    let (mut before, mut after) = (0, 0);
    while after <= 9 {
        (before, after) = (after, next_break(rows, after + 1, widest - 1));
    }
    let (part, foreign) = (after - before, tenth_is_foreign(rows));
    let bands = fourth.gap == seventh.gap && seventh.gap >= gaps(&rows[..9]).1;
    let band_lost = !open && matches!(rows.len() % 9, 3 | 6);
    match (before, part) {
        _ if bands && foreign => 9,
        (9, 7..) => 9,
        // The next band of the next board; in the second case, with no break between the boards.
        (9, 3) | (6, 6) if bands && !band_lost => 9,
        (9, _) if foreign => 9,
        // The head of a table belongs to the rows under it.
        (1, 9) if widest < gap::EMPTY_LINE => 10,
        (_, 9..) | (1, _) | (8, 3) => before,
        (7, 3) if seventh.gap == widest => 7,
        (6 | 7 | 9, _) if after == 10 && second.gap < widest => after,
        _ => rows.len(),
    }
}
