//! Which rows could be a board, going by the gaps among them.

use super::rows::{RING, Supply};
use crate::board::usual_box;
use crate::read::row::{Doubt, Form, Row};
use crate::read::slot::{kind, kind_of, value};
use crate::read::text::{Place, gap, seen};
use core::mem::replace;

#[derive(Clone, Copy)]
pub struct Span {
    pub start: usize,
    pub end: usize,
    /// Every so many rows, one is a rule line that looks like an empty row. 0 for none.
    period: usize,
    /// The widest gap inside it.
    pub widest: u8,
}

impl Span {
    /// Nothing, unless the rows are there, and stand in equal bands, under a head, or clear of
    /// all others.
    pub fn new(supply: &mut Supply, start: usize, ruled: bool) -> Option<Self> {
        let side = supply.scanner.run.side;
        let (height, bands) = if ruled { usual_box(side) } else { (0, 1) };
        let (period, end) = (height + usize::from(ruled), start + side + bands - 1);
        let mut span = Self { start, end, period, widest: 0 };
        (end - start < RING - 2).then_some(())?;
        for index in start + 1..end {
            let row =
                supply.get(index).filter(|it| span.holds(index) || it.doubt == Doubt::Void)?;
            span.widest = span.widest.max(row.gap);
        }
        let (widest, after) = (span.widest, supply.fetch(end, span.widest));
        let (gap, doubt) = (|index| supply.at(index).gap, |index| supply.at(index).doubt);
        let is_void = |index| doubt(index) == Doubt::Void;
        let stands_apart = after > widest && gap(start) > widest;
        // Empty rows under a record are more records.
        let &Row { width, form, end: Place { above, .. }, .. } = supply.at(start);
        let is_exact =
            !ruled && width == side && (form != Form::Fields || above & seen::RECORD == 0);
        ((stands_apart && is_exact) || !(start..end).all(is_void)).then_some(())?;
        // A title takes the place of no empty row.
        let is_title = |index| {
            let is_alone = (start..end).all(|it| (doubt(it) == Doubt::Odd) == (it == index));
            is_alone && supply.at(index).is_far_from(&supply.style.usual, side)
        };
        let is_shifted = (is_title(start) && after <= widest && is_void(end))
            || (is_title(end - 1) && start > 0 && is_void(start - 1));
        (!is_shifted).then_some(())?;
        let band = (start + 1..end).take_while(|&index| gap(index) < widest).count() + 1;
        let is_due = |index: usize| band == 1 || (index - start).is_multiple_of(band);
        let is_even = is_due(end) && (start + 1..end).all(|it| (gap(it) == widest) == is_due(it));
        // A header or a footer is set off as other rows are not.
        let is_head = |index| matches!(doubt(index), Doubt::Void | Doubt::Ruler);
        let is_set_off = |below: usize| gap(start + 1) > gap(start + below);
        let has_header =
            is_head(start) && (is_set_off(2) || (doubt(start) == Doubt::Ruler && is_set_off(3)));
        let has_footer = is_head(end - 1) && gap(end - 1) == widest;
        let has_end = after > widest || (after == widest && !(start..end).any(is_void));
        let is_alike =
            (start..end).all(|it| supply.at(it).width.abs_diff(supply.at(start).width) < 4);
        // The end of one damaged board and the start of the next are no board.
        let is_patched = !is_even
            && widest >= gap::EMPTY_LINE
            && supply.at(start).is_under_text()
            && supply.may_have_row_under(end - 1);
        // Either may also make up for a row so broken that it passes for a rule line.
        let may_replace = (gap::LINE + 1..gap::EMPTY_LINE).contains(&widest)
            && (is_head(start) || is_head(end - 1));
        let is_folded = gap(start + 1) == gap::SAME_LINE && !supply.at(start).enclosed;
        let is_clear = has_end
            && !is_folded
            && !may_replace
            && !is_patched
            && is_alike
            && (start == 0 || stands_apart)
            && !has_header
            && !has_footer;
        // Tables that touch are told apart by their heads.
        let is_table = supply.style.has_head
            && doubt(start) != Doubt::Ruler
            && (start + 2..end).all(|it| gap(it) < widest);
        (is_even || is_clear || is_table).then_some(span)
    }

    /// Whether a digit repeats in a column or in a usual box. Rows with labels are left out.
    // Inlined, its masks would stay on the stack under the scanner.
    #[inline(never)]
    pub fn has_conflict(&self, supply: &Supply) -> bool {
        let side = supply.scanner.run.side;
        let ((height, width), mut units) = (usual_box(side), [[0u32; 32]; 2]);
        let rows = (self.start..self.end).filter(|&it| self.holds(it)).map(|it| supply.at(it));
        rows.enumerate().any(|(index, row)| {
            units[1] = if index.is_multiple_of(height) { [0; 32] } else { units[1] };
            let cells = row.slots.iter().enumerate().filter(|_| row.width == side);
            cells.filter(|(_, it)| kind_of(**it) & kind::BLANK == 0).any(|(column, &slot)| {
                let (bit, [columns, boxes]) = (1 << (value(slot) % 32), &mut units);
                let own = [&mut columns[column % 32], &mut boxes[column / width.max(1) % 32]];
                own.map(|unit| replace(unit, *unit | bit) & bit) != [0; 2]
            })
        })
    }

    pub fn holds(&self, index: usize) -> bool {
        !(index - self.start + 1).is_multiple_of(self.period)
    }
}

/// Where the rows from `start` on end if they are no board. The next may well start after the last
/// of the widest gaps, unless that is under the head of a table.
pub fn leftover(supply: &mut Supply, start: usize) -> usize {
    let is_ruled = supply.fetch(start + 1, gap::FAR - 1) == gap::LINE + gap::RULE;
    let has_head = start == 0 && is_ruled && supply.at(start).doubt == Doubt::None;
    let limit = start + supply.scanner.run.side + 2 * usize::from(has_head);
    let is_folded = start + 1 < supply.count && supply.at(start + 1).gap == gap::SAME_LINE;
    let widest = if is_folded { gap::EMPTY_LINE } else { gap::FAR };
    let text = (start..limit).find(|&index| {
        supply.get(index).is_none_or(|row| index > start && row.gap >= widest && !row.enclosed)
    });
    text.or_else(|| (start + 1..limit).max_by_key(|&index| supply.at(index).gap)).unwrap_or(limit)
}
