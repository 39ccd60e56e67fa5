//! Says what a run is: a row, a board on one line, or neither.

use super::run::Run;
use crate::read::row::{Doubt, Form, ROW_SLOTS, Row};
use crate::read::slot::{
    EMPTY, Slots, TEXT, Tally, count, count_up, fits, is_cell, is_corner, is_year, kind, repeats,
    words,
};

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

/// Fills in all of `row` that follows from its slots.
pub fn describe(run: &Run, slots: &Slots, row: &mut Row) -> Piece {
    let (tally, width, side, annotated) = (row.tally, slots.len(), run.side, row.annotated);
    row.slots.clear();
    row.slots.extend(slots);
    (row.width, row.doubt, row.flaws) =
        (width, doubt(row, slots, side), flaws(slots, tally, side) as u16);
    let is_padded = matches!(row.form, Form::Frame { padded: true, .. });
    row.is_flush = is_padded && (run.indent == 0 || row.labelled) && run.symbols.starts_with(b"|");
    row.ends_marked = run.marked > 0 && run.marked == run.words;
    row.has_room = is_padded && run.symbols.ends_with(b"   ");
    let is_sound = width == side && row.flaws == 0;
    if (!is_sound || run.cut)
        && let Some(is_clear) = as_line(run, slots, row)
    {
        row.is_clear = is_clear;
        return Piece::Line;
    }
    let is_sound = is_sound && row.alignment.is_none();
    let is_title = annotated || row.labelled || row.is_number() || row.form == Form::Groups;
    let is_title =
        is_title || (side < 9 && row.form == Form::Word && (repeats(slots) || row.is_version()));
    row.is_clear = (is_sound && !is_title) & (tally.digits > 0) & (3 * tally.blanks >= side as u16);
    let is_row =
        width >= run.shortest_row() && !(annotated && row.labelled && row.doubt == Doubt::Ruler);
    if is_row && could_be_row(row, run) { Piece::Row } else { Piece::Nothing }
}

/// If it is as long as a board or longer: whether it is clearly meant for one.
fn as_line(run: &Run, slots: &Slots, row: &Row) -> Option<bool> {
    let (&Row { tally, width, annotated, .. }, side) = (row, run.side);
    // A 4x4 or a 5x5 on one line is as long as a row of a larger board.
    let is_small = matches!(width, 16 | 25) && width.abs_diff(side) > 2 && tally.digits >= 4;
    let is_small = is_small && fits(slots, width.isqrt()) && !(annotated && run.words > 1);
    let is_long = run.cut || slots.since(ROW_SLOTS).iter().any(|&slot| slot != EMPTY);
    let is_whole = width.abs_diff(side * side) <= 2;
    // However it splits, so many clues among dots or zeros are meant for a board.
    let is_sparse = |it: Tally| it.digits >= 4 && it.cells() > 35.max(5 * it.digits / 3).into();
    let is_sparse = |it: Tally| is_sparse(it) && !it.mixes_blanks() && !it.has(kind::LETTER);
    // So is most of a board of another size, which may have too few clues for the ledger.
    let is_most =
        side != 9 && row.flaws == 0 && tally.digits > 2 && 2 * width > 20.max(side * side);
    let is_puzzle = is_sparse(tally)
        || (row.flaws > 2 && is_sparse(Tally::of(&run.symbols)))
        || (is_most && fits(slots, side));
    let is_puzzle = is_puzzle && !words(&run.symbols).take(4).all(is_year);
    (is_whole || is_long || is_puzzle || is_small).then(|| {
        // Numbers and ids are as long as a small board.
        let is_figure = side < 6 && slots.iter().filter(|&&it| !fits(&[it], side)).count() > 2;
        let is_sound = row.flaws <= 2
            && !is_figure
            && (tally.digits > 7 || !tally.mixes_blanks())
            && row.doubt == Doubt::None
            && !(tally.only(kind::DRAWN) && tally.has(kind::STRAY));
        (is_whole && is_sound) || is_puzzle
    })
}

fn doubt(row: &Row, slots: &[u8], side: usize) -> Doubt {
    // Any sign may fill the corner above the labels.
    let has_corner = slots.len() > side && slots.first().is_some_and(|&it| is_corner(it));
    let slots = slots.get(has_corner.into()..).unwrap_or_default();
    let filled = || slots.iter().copied().filter(|&slot| slot != EMPTY);
    // Empty fields may part the boxes of a whole ruler, or stand at its ends.
    let is_whole = || {
        let parts = slots.split(|&slot| slot == EMPTY).filter(|part| !part.is_empty());
        filled().count() + 2 >= slots.len() && (filled().count() >= side || parts.count() == 1)
    };
    if row.tally.only(kind::RULING | kind::EMPTY) && !row.enclosed {
        Doubt::Void
    } else if row.form != Form::Word && count_up(filled()) && is_whole() {
        Doubt::Ruler
    } else {
        Doubt::None
    }
}

fn flaws(slots: &[u8], tally: Tally, side: usize) -> usize {
    let side = if slots.len() < ROW_SLOTS { slots.len().max(side) } else { side };
    if tally.cells() == slots.len() && !tally.mixes_blanks() {
        return usize::from(side < 9 && !fits(slots, side));
    }
    // Above side 9, a 0 or an X may be a digit.
    let has_more = side > 9 && count(slots, b'0') < 3;
    let blanks = tally.kinds & kind::BLANK & !if has_more { kind::ZERO | kind::X } else { 0 };
    slots.iter().filter(|&&it| !is_cell(it, side)).count() + usize::from(blanks.count_ones() > 1)
}

/// Whether it is a sound row of a board that is as high as it is long.
fn is_small_row(row: &Row) -> bool {
    row.flaws == 0 && row.width < 9 && fits(&row.slots, row.width) && !repeats(&row.slots)
}

/// A row may be damaged, or of another size, but less so beside text.
fn could_be_row(row: &Row, run: &Run) -> bool {
    let (&Row { tally, width, flaws, annotated, .. }, side) = (row, run.side);
    let (is_near, is_alone) = (width.abs_diff(side) <= 2, !annotated && !row.labelled);
    // LaTeX lists its columns as `|c|c|c|`.
    let differ = || row.slots.iter().any(|&slot| slot != row.slot(0));
    let is_lettered =
        if width > 9 { flaws < 3 } else { width == side && is_alone && tally.blanks > 2 };
    // X is the 24th letter.
    let letters = kind::LETTER | if width < 24 { 0 } else { kind::X };
    if !(tally.has(kind::NUMERIC) || (tally.has(letters) && is_lettered && differ())) {
        // Only labels may stand beside blanks, and a title padded with commas is no row.
        let labels = usize::from(row.form != Form::Word);
        let inner = Tally::of(row.slots.get(labels..row.slots.len() - labels).unwrap_or_default());
        let is_blank = inner.only(kind::BLANK) && (inner.kinds & !kind::EMPTY).count_ones() < 2;
        let is_text = row.is_compact() && annotated && width != side;
        is_blank && tally.cells() >= width.min(side) && !is_text
    } else if row.form == Form::Groups && run.commas && row.beside_text && repeats(&row.slots) {
        // As in `rgb(255,255,255)`.
        false
    } else if (is_near && is_alone)
        || (width < side && is_small_row(row) && !(annotated && row.labelled))
    {
        true
    } else if !row.is_compact() {
        2 * usize::from(flaws) <= width && (width + 2 >= side || !annotated)
    } else if row.form == Form::Groups && width == side + 1 && row.slot(side) == TEXT {
        flaws == 1 && !repeats(&row.slots)
    } else if width == side {
        flaws <= u16::from(!annotated && !tally.mixes_blanks())
    } else {
        let is_id =
            tally.only(kind::NUMERIC) && !is_near && !(width < 9 && fits(&row.slots, width));
        flaws == 0 && width.is_multiple_of(run.words) && !annotated && (is_alone || !is_id)
    }
}
