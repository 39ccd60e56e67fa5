//! Decides which of the collected rows make the next board.

use super::rows::Rows;
use crate::read::row::{Doubt, Row, gap};
use crate::read::slot::kind;
use crate::read::weight::ENOUGH;

#[derive(Clone, Copy, PartialEq)]
pub enum Cut {
    /// It is `unclear` if other rows would do as well, and `last` if the block surely ends there.
    Board {
        unclear: bool,
        last: bool,
    },
    /// Empty rows, and after them nothing that looks like cells.
    Spare,
    Leftover,
}

/// Rows that could be a board.
#[derive(Clone, Copy)]
struct Span {
    start: usize,
    end: usize,
    /// Every so many rows, one is a rule line that looks like an empty row. 0 for none.
    period: usize,
    /// Whether the gap after it is wider than those inside it.
    closed: bool,
}

/// The height and the width of the usual boxes.
pub fn usual_box(side: usize) -> (usize, usize) {
    let pairs = (1..=side.isqrt()).filter_map(|height| Some((height, side.checked_div(height)?)));
    pairs.rev().find(|(height, width)| height * width == side).unwrap_or((1, side))
}

impl Span {
    /// Nothing, unless the rows are there and their gaps allow a board.
    fn new(rows: &Rows, start: usize, side: usize, ruled: bool) -> Option<Self> {
        let (period, rules) =
            if ruled { (usual_box(side).0 + 1, usual_box(side).1 - 1) } else { (0, 0) };
        let end = start + side + rules;
        let (after, widest) =
            (rows.gap(end)?, (start + 1..end).filter_map(|it| rows.gap(it)).max()?);
        let span = Self { start, end, period, closed: after > widest };
        let is_widest = |index: usize| rows.gap(index) == Some(widest);
        let is_void = |index: usize| rows.doubt(index) == Doubt::Void;
        let in_equal_bands = || {
            let band = (start + 1..end).take_while(|&index| !is_widest(index)).count() + 1;
            let is_due = |index: usize| (index - start).is_multiple_of(band);
            is_due(end) && (start + 1..end).all(|index| is_widest(index) == is_due(index))
        };
        // A header is set off from the rows as no other row is.
        let is_header =
            |index, gap| matches!(rows.doubt(index), Doubt::Void | Doubt::Ruler) && is_widest(gap);
        let has_header = is_header(start, start + 1) || is_header(end - 1, end - 1);
        let stands_apart = span.closed && rows.gap(start) > Some(widest);
        let fits = widest < gap::FAR
            && ((after >= widest && !has_header) || in_equal_bands())
            && (start..end).all(|index| span.holds(index) || is_void(index))
            && (stands_apart || !(start..end).all(is_void));
        fits.then_some(span)
    }

    fn holds(&self, index: usize) -> bool {
        (self.start..self.end).contains(&index)
            && !(index - self.start + 1).is_multiple_of(self.period)
    }

    /// Whether an empty row at its edge may as well part it from the board next to it.
    fn touches(&self, rows: &Rows) -> bool {
        let is_close = |void, gap| {
            rows.doubt(void) == Doubt::Void
                && rows.gap(gap) == Some(gap::LINE)
                && rows.gap(self.start + 1) != Some(gap::SAME_LINE)
        };
        (self.start == 0 && is_close(0, 0))
            || (is_close(self.start, self.start + 1) && is_close(self.end, self.end))
            || (is_close(self.end - 1, self.end) && rows.doubt(self.end) == Doubt::None)
    }
}

/// Leaves in `rows` those of the next board, or some that are in none.
pub fn next(rows: &mut Rows, side: usize) -> Cut {
    let weigh = |count: usize| rows.list.iter().take(count).map(|row| row.weight).sum::<usize>();
    match choose(rows, side) {
        Ok((span, rivalled)) if weigh(span.start) < ENOUGH => {
            let last = span.closed || matches!(rows.doubt(span.end), Doubt::Ruler | Doubt::Odd);
            let unclear = rivalled || span.touches(rows);
            rows.list.truncate(span.end);
            if span.end > side {
                rows.list.retain(|index, _| span.holds(index));
            }
            Cut::Board { unclear, last }
        }
        Ok((Span { start: end, .. }, _)) | Err(end) => {
            let spare = rows.doubt(0) == Doubt::Void && weigh(end) < ENOUGH / 2;
            rows.list.truncate(end);
            if spare { Cut::Spare } else { Cut::Leftover }
        }
    }
}

/// The board and whether it has a rival, or else how many rows are in none. A board may start
/// after any doubtful rows if something also marks its end.
fn choose(rows: &Rows, side: usize) -> Result<(Span, bool), usize> {
    let leading =
        |test: &dyn Fn(&Row) -> bool| rows.list.iter().take_while(|row| test(row)).count();
    let (doubtful, voids) =
        (leading(&|row| row.doubt != Doubt::None), leading(&|row| row.doubt == Doubt::Void));
    let has_voids = rows.list.iter().any(|row| row.doubt == Doubt::Void);
    let odd_edges = |&Span { start, end, .. }: &Span| {
        let is_odd = |index: usize| rows.doubt(index) == Doubt::Odd;
        let is_header = rows.doubt(start) == Doubt::Ruler && is_odd(end);
        usize::from(is_odd(start) || is_header) + usize::from(is_odd(end - 1))
    };
    let (mut best, mut rivalled) = (None::<Span>, false);
    for (start, ruled) in (0..=doubtful).flat_map(|start| [(start, false), (start, true)]) {
        if (has_voids || !ruled)
            && let Some(span) = Span::new(rows, start, side, ruled)
            && (span.closed || rows.doubt(span.end) != Doubt::None)
            && (voids < side || span.end <= voids)
            && best.is_none_or(|best| odd_edges(&span) <= odd_edges(&best))
        {
            rivalled = best.is_some_and(|best| odd_edges(&span) == odd_edges(&best));
            best = Some(Span {
                start: best.filter(|_| rivalled).map_or(start, |best| best.start),
                ..span
            });
        }
    }
    if best.is_none() && voids >= side {
        return Err(if rows.gap(voids) == Some(gap::FAR) { voids } else { voids + 1 - side });
    }
    // Puzzles with nothing between them may have one header above them all.
    let has_blanks = rows.list.iter().skip(1).any(|row| row.tally.has(kind::BLANK));
    let header = leading(&|row| {
        row.doubt == Doubt::Odd || (row.doubt == Doubt::Ruler && has_blanks && row.gap > gap::LINE)
    });
    let span = best.or_else(|| Span::new(rows, header, side, false));
    // The next board may well start after the last of the widest gaps, unless that underlines a head.
    span.map(|span| (span, rivalled)).ok_or_else(|| {
        match (1..side).max_by_key(|&it| rows.gap(it)) {
            Some(1) if doubtful == 0 && rows.gap(1) == Some(gap::LINE + gap::RULE) => {
                rows.list.len()
            }
            count => count.unwrap_or(1),
        }
    })
}
