//! Whether rows that make no board deserve an error, and which.

use super::columns::are_even;
use crate::read::finding::{Cause, Refusal};
use crate::read::rolled;
use crate::read::row::{EVIDENT, Row};
use crate::read::run::MISALIGNED;

/// Nothing for a few dates, ids or rule lines. `known` is the cause if there are nine whole rows.
#[inline(never)]
pub fn explain(rows: &[Row], known: Option<Refusal>) -> Option<Refusal> {
    let first = rows.first()?;
    let at = |row: &Row, cause| Some(Refusal { line: row.line, cause });
    if let Some(side) = side(rows) {
        return at(first, Cause::OtherSize(side.into()));
    }
    let (mut evidence, mut voids) = (0, 0);
    for row in rows {
        evidence += row.evidence();
        voids += usize::from(row.is_void());
    }
    // The empty rows of a sparse board count too, but cannot make one alone.
    let nearly_square = rows.len() == 9
        && (8..=10).contains(&first.width)
        && are_even(rows)
        && !first.tally.mixes_blanks()
        && first.tally.faults() == 0
        && voids < 9;
    if evidence + 4 * voids.min(7) < EVIDENT && !nearly_square {
        return None;
    }
    if known.is_some() {
        return known;
    }
    // Where all rows have labels or spare columns, the odd one out is at fault.
    let [a, b, c] = [first, rows.get(rows.len() / 2)?, rows.last()?].map(length);
    let usual = if a == c { a } else { b }.max(9);
    let spare =
        if rolled(rows).any(|row| length(row) != usual) && usual <= 11 { usual - 9 } else { 0 };
    for row in rows {
        if row.form.offsets == MISALIGNED {
            return at(row, Cause::Misaligned);
        }
        if row.tally.many > 1 || (row.width == 9 && row.tally.many > 0) {
            return at(row, Cause::PencilMarks);
        }
        if length(row) != 9 + spare
            && (rows.len() == 9 || length(row) < 9 || row.tally.cells() > 9 || spare > 0)
        {
            return at(row, Cause::RowLength(length(row).saturating_sub(spare).into()));
        }
    }
    at(first, if rows.len() == 9 { Cause::UnclearEdge } else { Cause::RowCount(rows.len() as u16) })
}

pub fn explain_lost(rows: &[Row]) -> Option<Refusal> {
    let refusal = explain(rows, None)?;
    Some(match refusal.cause {
        Cause::RowCount(_) | Cause::UnclearEdge => Refusal { cause: Cause::Endless, ..refusal },
        _ => refusal,
    })
}

fn length(row: &Row) -> u8 {
    row.width - row.tally.margins
}

/// The side of the square that `rows` start with, if it is a board of another size.
fn side(rows: &[Row]) -> Option<u8> {
    let side = length(rows.first()?);
    let fits = |row: &Row| {
        let tally = &row.tally;
        let small = tally.highest <= side && tally.faults() == 0 && !tally.mixes_blanks();
        length(row) == side && (small || side > 9)
    };
    let square = rows.get(..side.into())?;
    let other = matches!(side, 4 | 6 | 12 | 16 | 25) && rows.len().is_multiple_of(side.into());
    (other && rolled(square).all(fits)).then_some(side)
}
