//! Decides which of the collected rows make the next board.

use super::rows::Rows;
use crate::board::usual_box;
use crate::read::finding::Fit;
use crate::read::row::{Doubt, Row};
use crate::read::slot::kind;
use crate::read::text::gap;

/// Rows that could be a board.
#[derive(Clone, Copy)]
struct Span {
    start: usize,
    end: usize,
    /// Every so many rows, one is a rule line that looks like an empty row. 0 for none.
    period: usize,
    /// Whether the gap after it is wider than those inside it, or narrower.
    closed: bool,
    banded: bool,
}

impl Span {
    /// Nothing, unless the rows are there and their gaps allow a board.
    fn new(rows: &Rows, start: usize, side: usize, ruled: bool) -> Option<Self> {
        let (height, width) = if ruled { usual_box(side) } else { (0, 1) };
        let (period, end) = (height + usize::from(ruled), start + side + width - 1);
        let after = rows.gap(end)?;
        let widest = (start + 1..end).filter_map(|index| rows.gap(index)).max()?;
        let span = Self { start, end, period, closed: after > widest, banded: after < widest };
        let is_widest = |index: usize| rows.gap(index) == Some(widest);
        let is_void = |index: usize| rows.doubt(index) == Doubt::Void;
        let in_equal_bands = || {
            let band = (start + 1..end).take_while(|&index| !is_widest(index)).count() + 1;
            let is_due = |index: usize| (index - start).is_multiple_of(band);
            is_due(end) && (start + 1..end).all(|index| is_widest(index) == is_due(index))
        };
        // A header is set off from the rows as no other row is.
        let is_head = |index| matches!(rows.doubt(index), Doubt::Void | Doubt::Ruler);
        let ends = [(start, start + 1), (end - 1, end - 1)];
        let has_header = ends.into_iter().any(|(index, gap)| is_head(index) && is_widest(gap));
        let has_end = span.closed || (after == widest && !(start..end).any(is_void));
        let stands_apart = span.closed && rows.gap(start) > Some(widest);
        let fits = widest < gap::FAR
            && ((has_end && !has_header) || in_equal_bands())
            && (start..end).all(|index| span.holds(index) || is_void(index))
            && (stands_apart || !(start..end).all(is_void));
        fits.then_some(span)
    }

    fn holds(&self, index: usize) -> bool {
        index >= self.start && !(index - self.start + 1).is_multiple_of(self.period)
    }

    /// Whether an empty row at its edge may as well part it from the board next to it.
    fn touches(&self, rows: &Rows) -> bool {
        let Self { start, end, .. } = *self;
        let is_void = |index| rows.doubt(index) == Doubt::Void;
        let is_close = |index| rows.gap(index) == Some(gap::LINE);
        let goes_on = is_close(end)
            && matches!(rows.list.since(end - 1), [last, next, ..] if last.is_like(next));
        let is_mixed =
            start > 0 && is_void(start - 1) && is_close(end) && rows.doubt(end) == Doubt::Odd;
        let above = is_mixed || (is_void(start) && start == 0 && is_close(0));
        let may_skip = rows.doubt(start) != Doubt::None && is_close(start + 1);
        let below = goes_on && if is_void(end) { may_skip } else { is_void(end - 1) };
        (above || below) && rows.gap(start + 1) != Some(gap::SAME_LINE)
    }
}

/// Leaves in `rows` those of the next board, or some that are in none. Also says whether other rows
/// would do as well.
pub fn next(rows: &mut Rows, side: usize) -> (Fit, bool) {
    let first = |count: usize| rows.list.iter().take(count);
    let (end, fit) = match choose(rows, side) {
        Ok((span, rivalled)) if !first(span.start).any(|row| row.is_clear) => {
            let last = span.closed || matches!(rows.doubt(span.end), Doubt::Ruler | Doubt::Odd);
            let unclear = rivalled || span.touches(rows);
            rows.list.truncate(span.end);
            rows.list.retain(|index, _| rivalled || span.holds(index));
            return (if last { Fit::LastBoard } else { Fit::Board }, unclear);
        }
        Err(end) if first(end).all(|row| row.doubt != Doubt::None) => (end, Fit::Spare),
        Ok((Span { start: end, .. }, _)) | Err(end) => (end, Fit::Leftover),
    };
    rows.list.truncate(end);
    (fit, false)
}

/// The board and whether it has a rival, or else how many rows are in none. A board may start
/// after any doubtful rows if something also marks its end.
fn choose(rows: &Rows, side: usize) -> Result<(Span, bool), usize> {
    let leading = |test: fn(&Row) -> bool| rows.list.iter().take_while(|row| test(row)).count();
    let voids = leading(|row| row.doubt == Doubt::Void);
    let last_start = if voids < side { leading(|row| row.doubt != Doubt::None) } else { 1 };
    let has_voids = rows.list.iter().any(|row| row.doubt == Doubt::Void);
    let flaws = |Span { start, end, .. }| {
        let is_odd = |index| rows.doubt(index) == Doubt::Odd;
        let is_header = rows.doubt(start) == Doubt::Ruler && is_odd(end);
        usize::from(is_odd(start) || is_header) + usize::from(is_odd(end - 1))
    };
    let is_marked = |Span { end, closed, banded, .. }| {
        let is_marked = closed || (has_voids && banded) || rows.doubt(end) != Doubt::None;
        is_marked && (voids < side || end <= voids)
    };
    let ways = (0..=last_start).flat_map(|start| [(start, false), (start, true)]);
    let ways = ways.filter(|&(_, ruled)| has_voids || !ruled);
    let spans = ways.filter_map(|(start, ruled)| Span::new(rows, start, side, ruled));
    let mut best = None::<(Span, bool)>;
    for span in spans.filter(|&span| is_marked(span)) {
        best = Some(match best {
            Some((it, _)) if flaws(it) < flaws(span) => continue,
            Some((it, _)) if flaws(it) == flaws(span) => (Span { start: it.start, ..span }, true),
            _ => (span, false),
        });
    }
    // Puzzles with nothing between them may have one header above them all.
    let has_blanks = rows.list.iter().skip(1).any(|row| row.tally.has(kind::BLANK));
    let is_ruler = |row: &Row| row.doubt == Doubt::Ruler && has_blanks && row.gap > gap::LINE;
    let header = rows.list.iter().take_while(|row| row.doubt == Doubt::Odd || is_ruler(row));
    let best = best.or_else(|| Some((Span::new(rows, header.count(), side, false)?, false)));
    // The next board may well start after the last of the widest gaps, unless that is under a head.
    best.ok_or_else(|| match (1..side).max_by_key(|&index| rows.gap(index)).unwrap_or(1) {
        _ if voids >= side && rows.gap(voids) == Some(gap::FAR) => voids,
        _ if voids >= side => voids + 1 - side,
        1 if last_start == 0 && rows.gap(1) == Some(gap::LINE + gap::RULE) => rows.list.len(),
        widest => widest,
    })
}
