//! Decides which side to take a step with.

use super::finding::{Cause, Finding};
use super::grid::Block;
use super::likeness;
use super::row::{Form, Row, column};
use super::scan::{Scanner, Trim};
use super::slot::fits;
use super::step::Step;
use super::text::{Cursor, Place, gap, seen};
use crate::board::MAX_SIDE;
use core::mem::take;
use core::ops::RangeInclusive;
use core::slice;

pub const SIDES: RangeInclusive<usize> = 4..=MAX_SIDE;

/// What earlier steps have shown of the sides in a text.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Sides {
    /// That of the last board.
    pub last: usize,
    /// Long rows before this line have been tried as a large board, and are none.
    tried: usize,
    /// Up to this line they were clearly a damaged one, so none of them is a small board.
    damaged: usize,
    /// How many steps have found only more rows that touch those of an error.
    in_error: usize,
    /// That of the block, if it has been needed.
    trim: Trim,
}

impl Sides {
    /// Tries the side of the block, or else the `wanted` one, or else 9; and then others.
    pub fn take(&mut self, step: &mut Step, wanted: usize) -> Finding {
        let start = step.scanner.cursor.place;
        let found = match step.block.side().filter(|side| SIDES.contains(side)) {
            Some(side) => {
                step.scanner.trim = self.trim;
                step.attempt(start, side)
            }
            None => {
                let is_deep = self.in_error > 2 * MAX_SIDE;
                let passed = if is_deep { step.pass_odd_row(expected(wanted)) } else { None };
                passed.unwrap_or_else(|| self.guess(step, start, wanted))
            }
        };
        let touches = step.scanner.gap() < gap::FAR && found.line.wrapping_sub(start.line) <= 1;
        let goes_on = self.in_error > 0 && touches && !found.has_shape();
        self.in_error = if goes_on { self.in_error.saturating_add(1) } else { 0 };
        self.trim = step.scanner.trim;
        let (asked, side) = (Finding { side: wanted, is_clear: true, ..found }, found.side);
        self.last = if found.refusal.is_none() { side } else { self.last };
        match found.cause() {
            Some(Cause::NoBoard) => asked,
            _ if wanted != 0 && wanted != side && found.has_shape() => {
                let is_clear = found.is_clear || found.refusal.is_none();
                Finding { is_clear, ..asked }.refused(Cause::OtherSide(side))
            }
            _ => found,
        }
    }

    pub fn note_error(&mut self) {
        self.in_error = self.in_error.max(1);
    }

    fn guess(&mut self, step: &mut Step, start: Place, wanted: usize) -> Finding {
        let side = expected(wanted);
        let found = probe_trimmed(step, start, side);
        let (end, block) = (step.scanner.cursor.place, step.block);
        let has_labels = found.cause() == Some(Cause::RowLength(side - 1));
        let is_alone = found.rows == side && block.side().is_none() && !has_labels;
        // A board that may have this side is no smaller one among spare rows and columns.
        let may_fit = found.width == side || (found.width > side && found.rows == side);
        let has_side = (found.width == side && is_alone)
            || (may_fit && found.cause() == Some(Cause::UnclearEdge));
        // A sign or two are nothing with any side.
        if found.refusal.is_some() && !has_side && end.at > start.at + 3 {
            let nearest = nearest_side(step, found).filter(|_| wanted == 0);
            let last = self.last_if_nearer(found).filter(|_| wanted == 0 || found.rows > 0);
            // The first row of a large board may have passed for words.
            let line = line_at(step, start).filter(|_| end.line > self.tried);
            let lettered = line
                .and_then(|line| likeness::lettered_width(line, end.at))
                .filter(|&it| it != found.width);
            let likely = [lettered, last, nearest.filter(|_| nearest != last)];
            let other = self.other_size(step, start, found).or_else(|| {
                let found =
                    likely.into_iter().flatten().find_map(|it| bear_out(step, [start, end], it));
                self.tried = lettered.map_or(self.tried, |_| step.scanner.cursor.place.line);
                found.filter(|it| wanted == 0 || it.has_shape()).map(|it| confirm(step, start, it))
            });
            if let Some(other) = other.filter(|it| it.rows > 0 || it.line > self.damaged) {
                return other;
            }
            step.scanner.restart(end, side);
            step.block = block;
        }
        confirm(step, start, found)
    }

    fn last_if_nearer(&self, Finding { side, width, is_clear, .. }: Finding) -> Option<usize> {
        let distance = |side: usize| width.abs_diff(side).min(width.abs_diff(side * side));
        let last = Some(self.last).filter(|last| *last != side && SIDES.contains(last));
        last.filter(|&last| !is_clear || distance(last) < distance(side))
    }

    /// What was `refused` may be rows with up to two labels, or one line, of another size.
    fn other_size(&mut self, step: &mut Step, start: Place, refused: Finding) -> Option<Finding> {
        let Finding { width, rows, .. } = refused;
        // Two rows may be a band of a 4x4.
        (width > 9 || (width, rows) == (4, 2) || (width > 0 && !matches!(rows, 1 | 2)))
            .then_some(())?;
        let is_new = if rows > 2 { are_even(step.rows) } else { refused.line >= self.tried };
        let root = Some(width.isqrt()).filter(|root| width - root * root <= 2);
        // The sparse first row of a large board is no small one.
        let root =
            root.filter(|&root| rows <= 2 || 2 * low_rows(step.rows, root) > step.rows.len());
        // So many digits, all low, are no row of a large board.
        let Scanner { slots, row, .. } = &step.scanner;
        let is_small = |root| usize::from(row.tally.digits) > root && fits(slots, root);
        let is_new = is_new && !(rows == 0 && root.is_some_and(is_small));
        let heights = (rows.saturating_sub(1)..=rows).rev();
        let height = heights.filter(|&rows| is_new && width.wrapping_sub(rows) > 2 && rows <= 12);
        let sides =
            (width.saturating_sub(2)..=width).rev().filter(|_| is_new).chain(root).chain(height);
        let first = step.rows.iter().find(|row| rows > 2 && row.width == width);
        let top = first.map_or(refused.start, |row| row.start.into());
        let (mut damaged, mut is_grid) = (None, true);
        for side in sides.filter(|side| *side != refused.side && SIDES.contains(side)) {
            if !is_grid && Some(side) != root {
                continue;
            }
            let (mut from, mut found) = (start, probe(step, start, side));
            // With another side, a title above the rows may take steps of its own.
            for _ in 0..16 {
                let here = step.scanner.cursor.place;
                let is_title = here.at <= refused.start || (here.at <= top && found.rows <= 1);
                if found.refusal.is_some() && is_title {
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
                is_grid = rows > 2 || found.rows > 2;
                if found.rows > 2
                    && found.width == side
                    && found.is_clear
                    && 3 * low_rows(step.rows, width.isqrt()) < step.rows.len()
                {
                    self.damaged = self.tried;
                }
            }
            let is_exact = if side > 9 {
                [side, side * side].contains(&width)
            } else {
                [width, rows] == [side; 2]
            };
            let is_alone = step.block.side().is_none() && (refused.is_clear || rows == 0);
            let is_damaged = found.refusal.is_some() && found.has_shape() && !skips_board;
            if is_damaged && is_exact && is_alone && side.abs_diff(refused.side) > 2 {
                damaged = Some((from, side));
            }
        }
        // The fault of a board with the right shape is in its cells, and not that it is no 9x9.
        let (from, side) = damaged?;
        step.block = Block::default();
        Some(Finding { is_clear: refused.is_clear, ..step.attempt(from, side) })
    }
}

fn expected(wanted: usize) -> usize {
    if SIDES.contains(&wanted) { wanted } else { 9 }
}

/// How many could each be a whole board of this side.
fn low_rows(rows: &[Row], side: usize) -> usize {
    rows.iter().filter(|row| fits(&row.slots, side)).count()
}

/// Whether two rows in turn have one width, as in any board. That of a frame's row is only a guess.
fn are_even(rows: &[Row]) -> bool {
    let mut pairs = rows.iter().zip(rows.iter().skip(1));
    pairs.any(|(above, row)| above.width == row.width || matches!(row.form, Form::Frame { .. }))
}

/// The side that the shape of what was just `refused` is nearest to, if it looks like such a puzzle.
fn nearest_side(step: &Step, Finding { width, rows, .. }: Finding) -> Option<usize> {
    let (Scanner { run, slots, row, .. }, root) = (&step.scanner, width.isqrt());
    let side = match width {
        _ if rows > 1 => width,
        // Spaces for blanks hide the length of a row.
        ..7 if run.bars => {
            if fits(slots, 4) {
                4
            } else {
                6
            }
        }
        ..7 => width,
        // Halfway between two squares, the even side is the likelier.
        _ => root + usize::from(width + root % 2 > root * root + root),
    };
    let is_likely = match rows {
        0 => likeness::is_puzzle(slots, side) && !row.beside_text && !width.is_multiple_of(81),
        1 => step.rows.iter().any(|row| likeness::is_puzzle(&row.slots, side) && !row.beside_text),
        _ => rows != 9 && likeness::are_puzzle_rows(step.rows, side),
    };
    (SIDES.contains(&side) && side.abs_diff(9) > 2 && is_likely).then_some(side)
}

/// Nothing, unless there is a convincing board of this side before `end`, or clearly a damaged one.
fn bear_out(step: &mut Step, [start, end]: [Place; 2], side: usize) -> Option<Finding> {
    let found = probe(step, start, side);
    let is_sure = if found.refusal.is_some() { found.is_clear } else { is_convincing(step, found) };
    let fits = found.rows == 0 || found.width.wrapping_sub(side) <= 1;
    (is_sure && fits && found.start < end.at).then_some(found)
}

/// An attempt that looks only a few boards ahead, since it may be thrown away.
fn probe(step: &mut Step, start: Place, side: usize) -> Finding {
    step.block = Block::probe();
    step.attempt(start, side)
}

/// Nothing, unless a line starts there.
fn line_at<'a>(step: &Step<'a>, place: Place) -> Option<Cursor<'a>> {
    Some(Cursor { place, ..step.scanner.cursor }).filter(Cursor::is_at_line_start)
}

/// Rows that make no board may make one without a margin that they share, or what stands beside them.
fn probe_trimmed(step: &mut Step, start: Place, side: usize) -> Finding {
    let found = probe(step, start, side);
    let is_doubtful = |line: &Cursor| match found.rows {
        // A panel may hide the first row of a frame.
        0 => found.refusal.is_some() && start.above & seen::MARKUP != 0 && step.scanner.run.bars,
        _ => found.refusal.is_some() || may_hold_trim(step.rows, *line),
    };
    let line = line_at(step, start).filter(is_doubtful);
    let Some(trim) = line.and_then(|line| Trim::find(line, side)) else { return found };
    step.scanner.trim = trim;
    let found = probe(step, start, side);
    if found.refusal.is_none() && found.rows > 0 {
        return found;
    }
    step.scanner.trim = Trim::default();
    probe(step, start, side)
}

/// Where a board's outer column is empty, a panel may have taken its place, or a digit that has the
/// only space on its `line` after it.
fn may_hold_trim(rows: &[Row], mut line: Cursor) -> bool {
    let Some(first) = rows.first() else { return false };
    match first.form {
        Form::Fields if column(rows, 0).all(|it| it == first.slot(0) && it > b'0') => {
            line.skip_spaces_and_lines();
            line.skip_to(b" ", 8) && line.skip(b" ") && !line.skip_to(b" ", 64)
        }
        Form::Frame { .. } => rows.iter().any(|row| row.width > rows.len()),
        _ => false,
    }
}

/// Takes a probe that is to be kept again if its block goes on.
fn confirm(step: &mut Step, start: Place, probed: Finding) -> Finding {
    let goes_on = take(&mut step.block).side().is_some();
    if goes_on { step.attempt(start, probed.side) } else { probed }
}

fn is_convincing(step: &Step, Finding { side, rows, .. }: Finding) -> bool {
    let Scanner { run, slots, row, .. } = &step.scanner;
    if rows > 0 {
        return likeness::is_convincing(slots, side, step.rows, false);
    }
    let is_ragged = row.form == Form::Groups && !slots.len().is_multiple_of(run.words);
    let is_whole_text = step.scanner.is_whole_text();
    !is_ragged && likeness::is_convincing(slots, side, slice::from_ref(row), is_whole_text)
}
