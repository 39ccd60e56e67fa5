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
    Board(usize),
    /// With no refusal if they are only titles.
    NoBoard(usize, Option<Refusal>),
    /// All of them and all that follow without a break.
    Lost,
}

/// Judges the block that the last row scanned starts. Leaves the scanner after the rows judged.
#[inline(never)]
pub fn read(scanner: &mut Scanner, lost: &mut Memory) -> Option<Finding> {
    let mut rows = [Row::NONE; MOST_ROWS];
    let (count, open) = gather(scanner, &mut rows);
    let rows = edges::without_rules(rows.get_mut(..count)?);
    let (first, second) = (rows.first()?, rows.get(1));
    let apart = first.gap > second.map_or(gap::LINE, |second| second.gap);
    let block = Block { rows, open, apart, after_void: false };
    let verdict = if lost.0 != 0 && !apart { Verdict::Lost } else { judge(&block, scanner.cells) };
    lost.0 = (open && matches!(verdict, Verdict::Lost)).into();
    let (count, refusal) = match verdict {
        Verdict::Board(count) => (count, None),
        Verdict::NoBoard(count, refusal) => (count, refusal),
        Verdict::Lost => (extent::unbroken(rows), refusal::explain_lost(rows)),
    };
    let found = refusal.is_some() || matches!(verdict, Verdict::Board(_));
    let last = rows.get(count.wrapping_sub(1)).unwrap_or(first);
    let (at, mut place) = last.end;
    if !found && !last.is_void() {
        // They were text after all.
        place.gap = gap::FAR;
    }
    scanner.go_back((at, place));
    found.then_some(Finding { line: first.line, refusal })
}

/// Fills `rows`. Gives their number, and whether the block may go on.
#[inline(never)]
fn gather(scanner: &mut Scanner, rows: &mut [Row; MOST_ROWS]) -> (usize, bool) {
    let (mut count, mut narrowest, mut widest) = (0, gap::FAR, 0);
    while let Some(free) = rows.get_mut(count) {
        *free = scanner.row;
        if count > 0 {
            (narrowest, widest) = (narrowest.min(free.gap), widest.max(free.gap));
        }
        let labelled = free.labelled;
        count += 1;
        // A wider gap than this ends the search early, which only saves time.
        let enough = match count {
            9 if is_plainly_whole(&rows[..9]) => widest,
            36.. => narrowest.max(rows[3].gap),
            _ => gap::FAR - 1,
        };
        loop {
            let piece = scanner.next();
            let gap = match piece {
                _ if scanner.overrun() => return (count, true),
                // A label where the rows before had none starts something new.
                Piece::Row if labelled || !scanner.row.labelled => scanner.row.gap,
                Piece::Nothing => scanner.position().1.gap,
                _ => gap::FAR,
            };
            if gap > enough {
                return (count, false);
            } else if matches!(piece, Piece::Row) {
                break;
            }
        }
    }
    (count, true)
}

fn is_plainly_whole(rows: &[Row]) -> bool {
    let [first, rest @ ..] = rows else { return false };
    rolled(rows).all(|row| row.width == first.width && !row.is_void())
        && !edges::may_be_title(first, rest)
}

#[inline(never)]
fn judge(block: &Block, cells: &mut Cells) -> Verdict {
    let rows = block.rows;
    let titles = edges::titles(block);
    if titles > 0 {
        // Short lines may as well be the halves of a row, which only a count would show.
        let later = Block { rows: rows.get(titles..).unwrap_or_default(), ..*block };
        let unsure = (titles > 1 || !block.apart) && extent::is_endless(&later);
        return if unsure { Verdict::Lost } else { dismiss(rows, titles) };
    }
    let endless = extent::is_endless(block);
    if endless
        && block.apart
        && rows.split_first().is_some_and(|(first, rest)| edges::may_be_title(first, rest))
    {
        return Verdict::Lost;
    }
    let refusal = match board(block, cells) {
        Ok(()) => return Verdict::Board(9 + edges::padding(rows)),
        Err(refusal) => refusal,
    };
    if extent::unbroken(rows) == 11 && has_void_rules(rows, cells) {
        return Verdict::Board(11);
    }
    // Rows that may be titles are so if a whole board follows them.
    for (skip, last) in (1..20).zip(rolled(rows)) {
        let Some((before, rest)) = rows.split_at_checked(skip) else { break };
        let later =
            Block { rows: rest, apart: !last.is_void(), after_void: last.is_void(), ..*block };
        if rest.len() >= 9
            && rolled(before).all(|row| edges::may_be_title(row, rest))
            && !extent::is_endless(&later)
            && board(&later, cells).is_ok()
        {
            return dismiss(rows, skip);
        }
    }
    let count = edges::until_separator(rows, extent(block));
    let refused = rows.get(..count).unwrap_or(rows);
    if endless && !columns::are_even(refused) {
        return Verdict::Lost;
    }
    Verdict::NoBoard(count, refusal::explain(refused, refusal))
}

/// Passes over rows that are no part of the next board, unless they were a board themselves.
#[inline(never)]
fn dismiss(rows: &[Row], count: usize) -> Verdict {
    Verdict::NoBoard(count, refusal::explain(rows.get(..count).unwrap_or(rows), None))
}

/// The board in the first nine rows. The error is empty if they are not set apart as one.
#[inline(never)]
fn board(block: &Block, cells: &mut Cells) -> Result<(), Option<Refusal>> {
    let nine = block.rows.first_chunk().filter(|_| extent(block) == 9).ok_or(None)?;
    columns::read(nine, cells)?;
    match edges::doubt(nine, block) {
        Some(cause) => Err(Some(Refusal { line: nine[0].line, cause })),
        None => Ok(()),
    }
}

/// Eleven rows are a board if the fourth and eighth look like rule lines.
fn has_void_rules(rows: &[Row], cells: &mut Cells) -> bool {
    let Some(mut rows) = rows.first_chunk::<11>().copied() else { return false };
    let void = rolled(&rows).fold(0, |void, row| void << 1 | u32::from(row.is_void()));
    // Two void rows at either end could as well be the ones too many.
    let clear =
        void & 0b000_1000_1000 == 0b000_1000_1000 && void >> 9 != 0b11 && void & 0b11 != 0b11;
    rows.copy_within(4.., 3);
    rows.copy_within(7.., 6);
    clear && columns::read(&rows[..9], cells).is_ok()
}
