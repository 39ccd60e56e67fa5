//! Decides which side to take a step with.

use super::finding::{Cause, Finding};
use super::grid::Block;
use super::slot::{kind, value};
use super::step::Step;
use super::text::Place;
use crate::board::MAX_SIDE;
use core::mem::take;
use core::ops::RangeInclusive;

pub const SIDES: RangeInclusive<usize> = 4..=MAX_SIDE;

/// What earlier steps have shown of the sides in a text.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Sides {
    /// That of the last board.
    pub last: usize,
    /// Long rows before this line have been tried as a large board, and are none.
    tried: usize,
}

impl Sides {
    /// Tries the side of the block, or else the `wanted` one, or else 9; and then others.
    pub fn take(&mut self, step: &mut Step, wanted: usize) -> Finding {
        let start = step.scanner.cursor.place;
        let found = match step.block.side().filter(|side| SIDES.contains(side)) {
            Some(side) => step.attempt(start, side),
            None => self.guess(step, start, wanted),
        };
        let (asked, side) = (Finding { side: wanted, is_clear: true, ..found }, found.side);
        self.last = if found.refusal.is_none() { side } else { self.last };
        match found.cause() {
            Some(Cause::NoBoard) => asked,
            None if wanted != 0 && wanted != side => asked.refused(Cause::OtherSide(side)),
            _ => found,
        }
    }

    fn guess(&mut self, step: &mut Step, start: Place, wanted: usize) -> Finding {
        let side = if SIDES.contains(&wanted) { wanted } else { 9 };
        let found = probe(step, start, side);
        let (end, block) = (step.scanner.cursor.place, step.block);
        let is_alone = found.rows == side && block.side().is_none();
        let has_side =
            found.width == side && (is_alone || found.cause() == Some(Cause::UnclearEdge));
        if found.refusal.is_some() && !has_side {
            let other = self.other_size(step, start, found);
            let last = || (wanted == 0).then(|| like_last(step, [start, end], found, self.last))?;
            if let Some(other) = other.or_else(last) {
                return other;
            }
            step.scanner.restart(end, side);
            step.block = block;
        }
        confirm(step, start, found)
    }

    /// What was `refused` may be rows with up to two labels, or one line, of another size.
    fn other_size(&mut self, step: &mut Step, start: Place, refused: Finding) -> Option<Finding> {
        let Finding { width, rows, .. } = refused;
        (width >= 16 || (width > 0 && !matches!(rows, 1 | 2))).then_some(())?;
        let is_new = rows > 2 || refused.line >= self.tried;
        let root = Some(width.isqrt()).filter(|root| width - root * root <= 2);
        let height = Some(rows).filter(|&rows| rows < width.min(refused.side));
        let sides =
            (width.saturating_sub(2)..=width).rev().filter(|_| is_new).chain(root).chain(height);
        for side in sides.filter(|side| *side != refused.side && SIDES.contains(side)) {
            let (mut from, mut found) = (start, probe(step, start, side));
            // With another side, a title above the rows may take steps of its own.
            for _ in 0..16 {
                let here = step.scanner.cursor.place;
                if found.refusal.is_some() && (here.line, here.seen) <= (refused.line, 0) {
                    (from, found) = (here, probe(step, here, side));
                }
            }
            let skips_board = rows == 0 && found.start > refused.start;
            if found.refusal.is_none() && !skips_board && is_convincing(step, found) {
                let (found, refused) =
                    (confirm(step, from, found), Finding { is_clear: true, ..refused });
                return Some(if found.refusal.is_none() { found } else { refused });
            } else if side == width && !skips_board {
                self.tried = step.scanner.cursor.place.line;
            }
        }
        None
    }
}

/// What was `refused` as a 9x9 may clearly be a damaged board of the `last` side.
fn like_last(
    step: &mut Step,
    [start, end]: [Place; 2],
    refused: Finding,
    last: usize,
) -> Option<Finding> {
    let distance =
        |side: usize| refused.width.abs_diff(side).min(refused.width.abs_diff(side * side));
    (last != 9 && SIDES.contains(&last) && (!refused.is_clear || distance(last) < distance(9)))
        .then_some(())?;
    let found = probe(step, start, last);
    let is_sure = if found.refusal.is_some() { found.is_clear } else { is_convincing(step, found) };
    let fits = found.rows == 0 || found.width.wrapping_sub(last) <= 1;
    (is_sure && fits && found.start < end.at).then(|| confirm(step, start, found))
}

/// An attempt that looks only a few boards ahead, since it may be thrown away.
fn probe(step: &mut Step, start: Place, side: usize) -> Finding {
    step.block = Block::probe();
    step.attempt(start, side)
}

/// Takes a probe that is to be kept again if its block goes on.
fn confirm(step: &mut Step, start: Place, probed: Finding) -> Finding {
    let goes_on = take(&mut step.block).side().is_some();
    if goes_on { step.attempt(start, probed.side) } else { probed }
}

/// Whether a board bears out a side that was only guessed. Rule lines, binary numbers and ids
/// that are padded with zeros can be square too.
fn is_convincing(step: &Step, Finding { side, rows, .. }: Finding) -> bool {
    let cells = &**step.scanner.slots;
    let row = step.rows.first().filter(|_| rows > 0).unwrap_or(step.scanner.row);
    let digits = cells.iter().filter(|&&cell| cell != b'.').map(|&cell| value(cell));
    let (count, padding) =
        (digits.clone().count(), cells.iter().take_while(|&&it| it == b'.').count());
    let is_id =
        rows == 0 && row.tally.has(kind::ZERO) && padding + count == cells.len() && padding > count;
    match digits.max() {
        None if rows > 0 => !row.tally.only(kind::DRAWN),
        None => side >= 16 || step.scanner.is_whole_text(),
        Some(highest) => {
            !is_id
                && if count < side {
                    rows > 0 || side > 5 || step.scanner.is_whole_text()
                } else {
                    2 * highest > side
                }
        }
    }
}
