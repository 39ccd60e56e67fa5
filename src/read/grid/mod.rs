//! Rows into boards. A block is rows with no clear break between them. It is whole boards in just
//! one way or it is refused, so all of it that the window shows is read before a board is given.

mod columns;
mod edges;
mod plan;
mod reading;
mod rows;
mod span;

pub use rows::Rows;

use super::alphabet;
use super::finding::{Cause, Finding};
use super::likeness::{are_figures, are_text};
use super::row::{Doubt, Form, Row};
use super::scan::Scanner;
use super::slot::{Slots, fits, kind};
use super::text::gap;
use crate::board::MAX_SIDE;
use columns::usual_width;
use core::mem::take;
use plan::Plan;
use rows::{RING, Supply};

/// What is known of the block that is being read.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Block {
    side: usize,
    /// Its first line if it goes on beyond the plan. Else 0.
    began: usize,
    plan: Plan,
    /// 1 if only its start is to be searched.
    is_probe: u8,
    /// 1 if the rows so far were refused, so that nothing shows where a board starts.
    is_lost: u8,
}

impl Block {
    /// Nothing between blocks.
    pub fn side(&self) -> Option<usize> {
        (self.plan.boards != 0 || self.began != 0).then_some(self.side)
    }

    pub fn probe() -> Self {
        Self { is_probe: 1, ..Self::default() }
    }

    /// Reads on from the row that `scanner` has just found, to the end of a board or of an error.
    pub fn read(&mut self, scanner: &mut Scanner, rows: &mut Rows) -> Finding {
        let (side, first) = (scanner.run.side, *scanner.row);
        rows.clear();
        rows.push(first);
        if self.plan.boards == 0 && rows::collect(scanner, rows) {
            (self.began, self.is_lost) = (0, 0);
            rows.truncate(side);
        } else if let Err(refused) = self.survey(scanner, rows, &first) {
            return refused;
        } else {
            self.plan.take(scanner, rows, &first);
        }
        scanner.restart(rows.last().unwrap_or(&first).end, side);
        let found = describe(rows, rows.first().unwrap_or(&first), side, rows.len());
        if rows.len() < side || found.cause() == Some(Cause::SideBySide) {
            return found;
        } else if are_text(rows) {
            return found.refused(Cause::Scattered);
        }
        Finding { refusal: convert(rows, scanner.slots).err(), ..found }
    }

    /// Makes a plan if there is none, or else consumes rows that make no board.
    fn survey(
        &mut self,
        scanner: &mut Scanner,
        rows: &mut Rows,
        first: &Row,
    ) -> Result<(), Finding> {
        if self.plan.boards > 0 {
            return Ok(());
        }
        let (side, Self { began, plan: Plan { habit, .. }, is_probe, is_lost, .. }) =
            (scanner.run.side, take(self));
        let plan = Plan { first: first.end.rows, habit, ..Plan::default() };
        let supply = &mut Supply::new(scanner, rows);
        let (top, outcome) =
            (*supply.at(0), reading::search(supply, plan, began != 0, is_probe != 0));
        let (Ok(reading) | Err(reading), is_cut_off) = (outcome, supply.scanner.is_cut_off());
        self.began = usize::from(is_probe != 0 && reading.boards > 1);
        let first_line = if began == 0 { top.line } else { began };
        let is_one_way = reading.is_clear() && !supply.style.may_have_headers();
        let is_clear = is_one_way && (is_lost == 0 || top.gap > gap::LINE);
        if outcome.is_ok() && is_clear && reading.plan.boards > 0 {
            let goes_on = is_cut_off || self.began != 0 || reading.plan.boards < reading.boards;
            let began = if goes_on { first_line } else { 0 };
            *self = Self { side, began, plan: reading.plan, ..Self::default() };
            // A ring that has come round no longer holds the first board.
            if supply.count > RING {
                rows.clear();
                rows.push(*first);
            }
            return Ok(());
        } else if outcome.is_ok() && is_cut_off && !is_clear {
            *self = Self { side, began: first_line, is_lost: 1, ..Self::default() };
        }
        let is_spare = reading.boards == 0 && reading.end >= side;
        let has_all = reading.boards == 0 && !is_spare && supply.count <= RING;
        let start = if has_all { 0 } else { reading.end };
        let end = if outcome.is_ok() || is_spare { start } else { span::leftover(supply, start) };
        supply.scanner.restart(supply.at(end.saturating_sub(1)).end, side);
        rows.truncate(end);
        let found = describe(rows, &top, side, usize::from(reading.boards) * side + end - start);
        Err(match outcome {
            _ if is_spare => Finding { width: 0, is_clear: false, ..found },
            _ if began != 0 => {
                Finding { line: began, is_clear: true, ..found }.refused(Cause::LongBlock)
            }
            Ok(_) if !is_one_way => found.refused(Cause::UnclearEdge),
            _ if is_cut_off || outcome.is_ok() => found.refused(Cause::TooLong),
            _ => found,
        })
    }
}

/// What is wrong with so many rows as a board, going by their shape. `rows` hold some of them.
fn describe(rows: &[Row], &Row { line, start, .. }: &Row, side: usize, count: usize) -> Finding {
    let width = usual_width(rows);
    // So many rows of the right length are meant for a board, even one of letters.
    let is_square =
        count == side && side >= 9 && rows.iter().all(|row| row.width == side && !row.beside_text);
    // So is a sound row that only a rule line parts from those before it, even one with no blank.
    let is_extra = rows.first().is_some_and(|row| {
        let is_sound = (row.width, row.flaws, row.doubt) == (side, 0, Doubt::None);
        is_sound
            && row.gap < gap::EMPTY_LINE
            && !row.is_compact()
            && !row.labelled
            && row.tally.digits > 0
    });
    let is_clear = is_square
        || is_extra
        || rows.iter().any(|row| row.is_clear)
        || are_clear(rows, width, side);
    let found =
        Finding { line, start: start.into(), side, refusal: None, is_clear, width, rows: count };
    found.refused(match count {
        _ if columns::are_side_by_side(rows) => Cause::SideBySide,
        _ if rows.iter().any(|row| row.width == width && row.is_too_wide()) => {
            Cause::TooWide(width)
        }
        1 if width >= 2 * side => Cause::CellCount(width),
        _ if width.abs_diff(side) > 2 => Cause::RowLength(width),
        _ if count == side => Cause::UnclearEdge,
        _ => Cause::RowCount(count),
    })
}

/// A cause comes with the line of the row that is to blame, or else of the first.
fn convert(rows: &mut [Row], slots: &mut Slots) -> Result<(), (Cause, usize)> {
    let checked = edges::check(rows);
    let blame = |(cause, row): (Cause, usize)| (cause, rows.get(row).map_or(0, |row| row.line));
    checked.and_then(|()| columns::gather(rows, slots)).map_err(blame)?;
    alphabet::convert(slots, rows.len()).map_err(blame)
}

/// Three sound rows are meant for a board, and so is half of a small one. Of another width, they
/// must be nearly a board or six, unless they have dots for blanks.
fn are_clear(rows: &[Row], width: usize, side: usize) -> bool {
    // A label is a flaw too, and a row of one word has none. A log has three: `,100 DEBUG`.
    let is_sound = |row: &&Row| {
        let labels = u16::from(row.form != Form::Word) + u16::from(!row.is_compact());
        row.flaws <= labels + u16::from(row.labelled && row.width == side + 3)
    };
    let usual = rows.iter().filter(|row| row.width == width);
    let highest = if side < 9 { side.max(width) } else { width };
    let is_small = width < 9 && usual.clone().all(|row| fits(&row.slots, highest));
    let are_ids = width != side && usual.clone().all(Row::is_number);
    let has_dots = |row: &Row| {
        row.is_compact() && !row.beside_text && row.tally.has(kind::DOT) && row.tally.blanks > 2
    };
    let least = match width {
        _ if is_small && width == side => side / 2,
        _ if are_ids && is_small => width.min(6),
        _ if are_ids => 6,
        _ if (side..=side + 3).contains(&width) && rows.iter().any(|row| row.tally.blanks > 1) => 3,
        7..=MAX_SIDE if rows.iter().any(has_dots) => 3,
        _ => width.clamp(4, 7) - 1,
    };
    // Short lists of high digits in sentences are candidates.
    let are_lists = width < 6 && !is_small && usual.clone().all(|row| row.beside_text);
    let mut sound = usual.filter(is_sound);
    let are_enough = sound.clone().count() >= least && sound.any(|row| row.tally.has(!kind::BLANK));
    are_enough && !are_lists && !are_figures(rows, width, side)
}
