//! Rows into boards. A board is read only when it is clear where it starts and ends, so the rows
//! ahead are gathered first, and only then is the first board among them judged.

mod columns;
mod edges;
mod extent;
mod refusal;

use super::cursor::gap;
use super::finding::{Cells, Finding, Refusal};
use super::rolled;
use super::row::Row;
use super::scan::{Piece, Scanner};
use extent::extent;

/// Ten boards with no break between them, and the row that shows there are more.
const MOST_ROWS: usize = 91;

/// Whether the reader is lost in a block of rows: one that is damaged, and too long to count.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Memory(u8);

/// Rows with no text between them.
struct Block<'a> {
    rows: &'a [Row],
    /// Whether it may go on beyond these.
    open: bool,
    /// Whether a break or a title stands before the first.
    apart: bool,
    /// Whether a void row before the first was passed over.
    after_void: bool,
}

/// What the first rows of a block are.
enum Verdict {
    Titles(usize),
    Board(usize, Cells),
    Refused(usize, Option<Refusal>),
    /// All of them and all that follow without a break.
    Lost,
}

/// Judges the block that starts with `first`, and leaves the scanner after the rows judged.
#[inline(never)]
pub fn read(scanner: &mut Scanner, first: &Row, lost: &mut Memory) -> Option<Finding> {
    let mut rows = [Row::NONE; MOST_ROWS];
    rows[0] = *first;
    let (count, open) = gather(scanner, &mut rows);
    let rows = edges::without_rules(rows.get_mut(..count)?);
    let (first, second) = (rows.first()?, rows.get(1));
    let apart = first.gap > second.map_or(gap::LINE, |second| second.gap);
    let block = Block { rows, open, apart, after_void: false };
    let verdict = if lost.0 != 0 && !apart { Verdict::Lost } else { judge(&block) };
    lost.0 = (open && matches!(verdict, Verdict::Lost)).into();
    let (count, board) = match verdict {
        Verdict::Titles(count) => (count, None),
        Verdict::Board(count, cells) => (count, Some(Ok(cells))),
        Verdict::Refused(count, refusal) => (count, refusal.map(Err)),
        Verdict::Lost => (extent::unbroken(rows), refusal::explain_lost(rows).map(Err)),
    };
    let (at, mut place) = rows.get(count.wrapping_sub(1)).unwrap_or(first).end;
    if matches!(verdict, Verdict::Titles(_)) {
        place.gap = gap::FAR;
    }
    scanner.go_back((at, place));
    board.map(|board| Finding { line: first.line, board })
}

/// Adds to the first of `rows`. Gives their number, and whether the block may go on.
#[inline(never)]
fn gather(scanner: &mut Scanner, rows: &mut [Row; MOST_ROWS]) -> (usize, bool) {
    let (mut count, mut narrowest, mut widest) = (1, gap::FAR, 0);
    let (mut labelled, mut tried) = (rows[0].labelled, false);
    loop {
        let piece = scanner.next();
        let gap = match &piece {
            _ if scanner.overrun() => return (count, true),
            // A label where the rows before had none starts something new.
            Piece::Row(row) if labelled || !row.labelled => row.gap,
            Piece::Nothing => scanner.position().1.gap,
            _ => gap::FAR,
        };
        // The rest only saves looking further.
        if gap == gap::FAR || (count >= 36 && gap > narrowest && gap > rows[3].gap) {
            return (count, false);
        }
        if count == 9
            && gap > widest
            && !core::mem::replace(&mut tried, true)
            && is_plainly_whole(&rows[..9])
        {
            return (count, false);
        }
        if let Piece::Row(row) = piece {
            let Some(free) = rows.get_mut(count) else { return (count, true) };
            *free = row;
            (count, labelled) = (count + 1, row.labelled);
            (narrowest, widest) = (narrowest.min(gap), widest.max(gap));
        }
    }
}

fn is_plainly_whole(rows: &[Row]) -> bool {
    let [first, rest @ ..] = rows else { return false };
    rolled(rows).all(|row| row.width == first.width && !row.is_void())
        && !edges::may_be_title(first, rest)
}

#[inline(never)]
fn judge(block: &Block) -> Verdict {
    let rows = block.rows;
    let titles = edges::titles(block);
    if titles > 0 {
        return dismiss(rows, titles);
    }
    let refusal = match board(block) {
        Ok(cells) => return Verdict::Board(9 + edges::padding(rows), cells),
        Err(refusal) => refusal,
    };
    if let Some(cells) = rows.get(..extent::unbroken(rows)).and_then(with_empty_rules) {
        return Verdict::Board(11, cells);
    }
    // Rows that may be titles are so if a whole board follows them.
    for (skip, last) in (1..20).zip(rolled(rows)) {
        let Some((before, rest)) = rows.split_at_checked(skip) else { break };
        let later =
            Block { rows: rest, apart: !last.is_void(), after_void: last.is_void(), ..*block };
        if rest.len() >= 9
            && rolled(before).all(|row| edges::may_be_title(row, rest))
            && !extent::is_endless(&later)
            && board(&later).is_ok()
        {
            return dismiss(rows, skip);
        }
    }
    let count = edges::until_separator(rows, extent(block));
    let refused = rows.get(..count).unwrap_or(rows);
    if extent::is_endless(block) && !columns::are_even(refused) {
        return Verdict::Lost;
    }
    Verdict::Refused(count, refusal::explain(refused, refusal))
}

/// Passes over rows that are no part of the next board, unless they were a board themselves.
#[inline(never)]
fn dismiss(rows: &[Row], count: usize) -> Verdict {
    match refusal::explain(rows.get(..count).unwrap_or(rows), None) {
        None => Verdict::Titles(count),
        refusal => Verdict::Refused(count, refusal),
    }
}

/// The board in the first nine rows. The error is empty if they are not set apart as one.
#[inline(never)]
fn board(block: &Block) -> Result<Cells, Option<Refusal>> {
    let nine = block.rows.first_chunk().filter(|_| extent(block) == 9).ok_or(None)?;
    let cells = columns::read(nine)?;
    match edges::doubt(nine, block) {
        Some(cause) => Err(Some(Refusal { line: nine[0].line, cause })),
        None => Ok(cells),
    }
}

/// Eleven rows are a board if the fourth and eighth look like rule lines.
fn with_empty_rules(rows: &[Row]) -> Option<Cells> {
    let rows: &[Row; 11] = rows.try_into().ok()?;
    let both_void = |a: usize, b: usize| rows[a].is_void() && rows[b].is_void();
    let rules = both_void(3, 7) && !both_void(0, 1) && !both_void(9, 10);
    let mut rows = *rules.then_some(rows)?;
    rows.copy_within(4.., 3);
    rows.copy_within(7.., 6);
    columns::read(&rows[..9]).ok()
}
