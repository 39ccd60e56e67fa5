//! Nine rows into a board: which of their columns are its nine?

use crate::read::finding::{Cause, Cells, Refusal, to_cells};
use crate::read::rolled;
use crate::read::row::{Row, counts_up};
use crate::read::slots::{EMPTY, MARGIN, Slots, TEXT, is_vacant, several};

/// The error is empty if the rows have the wrong length.
#[inline(never)]
pub fn read(rows: &[Row], cells: &mut Cells) -> Result<(), Option<Refusal>> {
    let mut slots = Slots::new();
    let result = if !line_up(rows) {
        Err(Cause::Misaligned)
    } else {
        match cut(rows, &mut slots).or_else(|| squeeze(rows, &mut slots)).ok_or(None)? {
            1 => to_cells(slots.kept().try_into().or(Err(None))?, cells),
            _ => Err(Cause::UnclearEdge),
        }
    };
    result.map_err(|cause| {
        let row = rows.get(usize::from(cause.cell().unwrap_or(0) / 9))?;
        Some(Refusal { line: row.line, cause })
    })
}

/// Where blanks are not written out, only position gives a digit's column, so all rows must be set
/// alike.
fn line_up(rows: &[Row]) -> bool {
    let (mut offsets, mut words, mut unwritten) = (0, 0, false);
    for row in rolled(rows) {
        offsets |= u16::from(row.form.offsets);
        words |= 1 << (row.form.words % 16);
        unwritten |= row.tally.empty > 0 && row.tally.cells() < 9;
    }
    !(several(offsets) || (unwritten && several(words)))
}

#[inline(never)]
pub fn are_even(rows: &[Row]) -> bool {
    rolled(rows).zip(rows.iter().skip(1)).all(|(row, next)| row.width == next.width)
}

/// Takes the cells if each row has nine written out, whatever empty fields stand around them.
/// Between them, those must be the same in every row.
fn squeeze(rows: &[Row], slots: &mut Slots) -> Option<u32> {
    if are_even(rows) && rows.first()?.width == 9 {
        return None;
    }
    let mut usual = None;
    for row in rolled(rows) {
        let mut span = row.slots();
        while let [EMPTY | MARGIN | TEXT, rest @ ..] | [rest @ .., EMPTY | MARGIN | TEXT] = span {
            span = rest;
        }
        if row.tally.cells() != 9 || *usual.get_or_insert(span.len()) != span.len() {
            return None;
        }
        rolled(span).filter(|&&slot| !is_vacant(slot)).for_each(|&slot| slots.push(slot));
    }
    (slots.len() == 81).then_some(1)
}

/// Takes nine columns that leave no cell outside, but for the rows' numbers. Gives in how many
/// ways that can be done.
#[inline(never)]
fn cut(rows: &[Row], slots: &mut Slots) -> Option<u32> {
    let first = rows.first().filter(|_| are_even(rows))?;
    let width = first.slots().len();
    // A bit for each column that the board must include, that can be its edge, that counts up.
    let (mut needed, mut usable, mut numbers) = (0u32, 0u32, 0u32);
    for index in 0..width {
        let mut column = Slots::new();
        rolled(rows).filter_map(|row| row.slots().get(index)).for_each(|&slot| column.push(slot));
        let (tally, bit) = (column.tally(), 1 << index);
        if first.form.words > 1 && counts_up(column.kept()) {
            numbers |= bit;
        } else if tally.cells() > 0 {
            needed |= bit;
        }
        if tally.cells() > 0 || tally.empty > 0 || (width == 9 && tally.margins < 9) {
            usable |= bit;
        }
    }
    // Numbers are labels if they start at 0, stand outside a frame, or leave room for the board.
    let labels = first.slots().starts_with(b"0") || first.form.bars == 4;
    usable &= !(numbers & (usable >> 9 | u32::from(labels)));
    let (mut starts, mut ways, mut found) = (usable & usable >> 8, 0, None);
    while starts != 0 {
        let start = starts.trailing_zeros() as usize;
        if needed & !(0x1ff << start) == 0 {
            (ways, found) = (ways + 1, Some(start));
        }
        starts &= starts - 1;
    }

    for row in rolled(rows) {
        slots.extend(row.slots().get(found?..)?.get(..9)?);
    }
    Some(ways)
}
