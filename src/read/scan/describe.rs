//! Says what a run is: a row, a board on one line, or neither.

use super::run::Run;
use crate::read::row::{Doubt, Form, ROW_SLOTS, Row};
use crate::read::slot::{EMPTY, Slots, Tally, count_up, is_cell, kind, value};

#[derive(Clone, Copy, PartialEq)]
pub enum Piece {
    Row,
    /// A run as long as a whole board, or longer.
    Line,
    Binary,
    /// Anything else, up to the end of a line or of a stride.
    Nothing,
    End,
}

/// Fills in all of `row` that follows from its slots. With `annotated`, text follows it.
pub fn describe(run: &Run, annotated: bool, slots: &Slots, row: &mut Row) -> Piece {
    let (tally, width, side) = (row.tally, slots.len(), run.side);
    let filled = || slots.iter().copied().filter(|&slot| slot != EMPTY);
    row.slots.clear();
    row.slots.extend(slots);
    row.width = width;
    row.doubt = if tally.only(kind::RULING | kind::EMPTY) && !row.enclosed {
        Doubt::Void
    } else if row.form != Form::Word && count_up(filled()) && filled().count() + 2 >= width {
        Doubt::Ruler
    } else {
        Doubt::None
    };
    let cells = slots
        .iter()
        .filter(|&&slot| is_cell(slot, if width < ROW_SLOTS { width.max(side) } else { side }))
        .count();
    // Above side 9, a 0 or an X may be a digit.
    let digits = if width > 9 && slots.iter().filter(|&&it| it == b'0').count() < 3 {
        kind::ZERO | kind::X
    } else {
        0
    };
    let blanks = tally.kinds & kind::BLANK & !digits;
    row.flaws = width - cells + usize::from(blanks.count_ones() > 1);
    // A 4x4 or a 5x5 on one line is as long as a row of a larger board.
    let is_small = || slots.iter().all(|&slot| !(width.isqrt() + 1..99).contains(&value(slot)));
    let is_small = matches!(width, 16 | 25)
        && width.abs_diff(side) > 2
        && tally.digits >= 4
        && !(annotated && run.words > 1)
        && is_small();
    let is_near = width.abs_diff(side * side) <= 2;
    if is_near || is_small || run.cut || slots.since(ROW_SLOTS).iter().any(|&slot| slot != EMPTY) {
        row.is_clear = is_near
            && cells + 2 >= width
            && row.doubt == Doubt::None
            && (!tally.mixes_blanks() || (side > 6 && tally.digits > 0));
        return Piece::Line;
    }
    let is_sparse = tally.digits > 0 && 3 * tally.blanks >= width;
    let is_title = row.is_number() || (tally.has(kind::RULING) && row.form == Form::Groups);
    row.is_clear =
        width == side && row.flaws == 0 && is_sparse && !(annotated || row.labelled || is_title);
    if width >= 4 && could_be_row(row, run, annotated) { Piece::Row } else { Piece::Nothing }
}

/// A row may be damaged, or of another size, but less so beside text.
fn could_be_row(row: &Row, run: &Run, annotated: bool) -> bool {
    let (tally, width, side, flaws) = (row.tally, row.width, run.side, row.flaws);
    let (is_near, is_alone) = (width.abs_diff(side) <= 2, !annotated && !row.labelled);
    if !tally.has(kind::NUMERIC) && !(tally.has(kind::LETTER) && flaws < 3 && width > 9) {
        // Only labels may stand beside blanks, and a title padded with commas is no row.
        let labels = usize::from(!row.is_compact());
        let inner = Tally::of(row.slots.get(labels..row.slots.len() - labels).unwrap_or_default());
        let is_rule = row.is_compact() && row.doubt == Doubt::Void;
        inner.only(kind::BLANK)
            && !inner.mixes_blanks()
            && tally.cells() >= width.min(side)
            && (width == side || (!is_rule && (is_near || !annotated)))
    } else if is_near && is_alone {
        true
    } else if !row.is_compact() {
        2 * flaws <= width && (width + 2 >= side || is_alone || (!annotated && flaws == 0))
    } else if width == side {
        flaws == 0 || (flaws == 1 && !annotated && !tally.mixes_blanks())
    } else {
        let is_id =
            tally.only(kind::NUMERIC) && !(is_near && !annotated && 3 * tally.blanks >= width);
        flaws == 0
            && width.is_multiple_of(run.words)
            && (is_alone || !is_id)
            && (!annotated || width >= 8)
    }
}
