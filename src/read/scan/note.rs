//! Tells a row from the margin, note or side panel that shares its line.

use super::run::{Run, is_closing};
use super::split::count;
use super::word::LONG;
use crate::board::{List, usual_box};
use crate::read::slot::{BLANK_WORDS, Tally, group_length, is_blank_word, is_cell, kind, words};
use crate::read::text::{Cursor, is_among};
use core::mem::replace;
use core::ops::Range;

/// Where the row is in a run that may hold more, even if all of it `is_row`. `beside` says whether
/// there is text on each side.
pub fn row(run: &Run, is_row: bool, beside: [bool; 2]) -> Option<Range<usize>> {
    let (text, side) = (&*run.symbols, run.side);
    if run.commas || text.contains(&b'\t') {
        let end = before_padding(text).filter(|_| beside[1]);
        if end.is_some() || run.commas {
            return end.map(|end| 0..end);
        }
    }
    let mut frames = [usual_box(side), (side, 1)].into_iter().filter(|_| run.bars && !is_row);
    let framed = || frames.find_map(|frame| between_bars(text, frame, beside));
    before_gap(text, side, is_row, beside[1]).map(|end| 0..end).or_else(framed)
}

/// The length of fields that have no spaces, if the last is empty but for a note: `,,  4 clues`.
fn before_padding(text: &[u8]) -> Option<usize> {
    let (fields, note) = text.split_at_checked(text.iter().position(|&it| it == b' ')?)?;
    // A run has lost the first space after each comma.
    let is_wide = fields.ends_with(b",") || (fields.ends_with(b"\t") && note.starts_with(b"  "));
    (is_wide && note.ends_with(b" ") && !note.iter().any(|it| b",\t|".contains(it)))
        .then_some(fields.len())
}

/// The length of the row, if its note stands after a gap that is wider than any among the cells,
/// and is too short for another row.
fn before_gap(text: &[u8], side: usize, is_row: bool, annotated: bool) -> Option<usize> {
    let (mut widest, mut gap) = (2, 0);
    for (at, &symbol) in text.iter().enumerate().skip_while(|it| *it.1 == b' ') {
        let before = replace(&mut gap, 0);
        if symbol == b' ' {
            gap = before + 1;
            continue;
        } else if before <= widest {
            continue;
        }
        widest = before;
        let (row, note) = text.split_at_checked(at - before)?;
        let (tally, count) = (Tally::of(row), words(row).count());
        let is_whole = count == side || group_length(row).is_some_and(|it| it * count == side);
        // Text shows a note also beside a row of another length, unless the gap may be blanks.
        let is_beside =
            (annotated || (is_row && before > 3)) && tally.cells() > 2 && tally.has(kind::BLANK);
        let most = if is_row { 1 } else { side.max(6) - 3 };
        let cells = words(note).filter(|word| word.iter().all(|&it| is_cell(it, side))).count();
        if (is_whole || is_beside) && cells <= most && is_short(note, side) && !note.contains(&b'|')
        {
            return Some(row.len());
        }
    }
    None
}

/// Whether a `word` that ends at `cursor` is the id or the time in a log's `Game( 4321): ` or
/// `[  12.345678] `.
pub fn is_margin(word: &[u8], mut cursor: Cursor) -> bool {
    let (word, is_closed) = (word.trim_ascii(), is_closing(cursor.peek()));
    _ = is_closed && cursor.step() != 0;
    let is_time = matches!(word, [.., b'0'..=b'9', b'.', _, _, _, _, _, _])
        && word.iter().filter(|it| !it.is_ascii_digit()).count() == 1;
    (word.len() < LONG && cursor.skip(b": ")) || (is_closed && is_time && cursor.skip(b" "))
}

/// The bars of a row, where a panel has a frame of its own: they are evenly spaced, and on each side
/// of them is nothing, or a gap of another width.
fn between_bars(
    text: &[u8],
    (boxes, cells): (usize, usize),
    beside: [bool; 2],
) -> Option<Range<usize>> {
    let (side, is_bar) = (boxes * cells, |symbol: &u8| *symbol == b'|');
    (count(text, b'|') > boxes).then_some(())?;
    (0..text.len()).filter(|&at| boxes > 1 && text.get(at).is_some_and(is_bar)).find_map(|start| {
        let width = text.get(start + 1..)?.iter().position(is_bar).filter(|&it| it > 2 * cells)?;
        let (before, rest) = text.split_at_checked(start)?;
        let (row, after) = rest.split_at_checked(boxes * (width + 1) + 1)?;
        let is_even =
            row.iter().enumerate().all(|(at, it)| is_bar(it) == at.is_multiple_of(width + 1));
        let gaps = [before.rsplit(is_bar).next()?, after.split(is_bar).next()?];
        let is_clear = gaps.iter().all(|gap| gap.len() != width && gap.trim_ascii().is_empty());
        // One bar and no text is a cell too many, and three bars may be another board.
        let is_panel = |(text, has_text)| match count(text, b'|') {
            1 => has_text && is_short(text, side),
            bars => bars < 3 && is_short(text, side),
        };
        let are_panels = [before, after].into_iter().zip(beside).all(is_panel);
        (is_even && is_clear && are_panels).then_some(start..start + row.len())
    })
}

/// Whether another language's comment starts here, as in `; a row` or `-- a row`.
pub fn starts_remark(mut cursor: Cursor, sign: &[u8]) -> bool {
    let starts = cursor.skip(sign) && !b"xX".contains(&cursor.peek());
    let name = cursor.skip_name(|symbol| symbol.is_ascii_alphabetic());
    starts && name != 0 && !is_among(name, &BLANK_WORDS) && !is_among(name, &["n", "na"])
}

/// After an opening bracket, passes a few words and the closing one, which are no list: `(3 left)`.
pub fn skip_aside(cursor: &mut Cursor) -> bool {
    let (mut ahead, mut text) = (*cursor, List::<u8, 48>::default());
    let is_inside = |symbol| !is_closing(symbol) && !b"([{".contains(&symbol);
    let end =
        ahead.skip_while(|it| (is_inside(it) && !text.is_full()).then(|| text.push(it)).is_some());
    let is_word =
        |word: &[u8]| word.len() > 1 && Tally::of(word).has(kind::LETTER) && !is_blank_word(word);
    let is_aside = is_closing(end) && words(&text).any(is_word) && is_short(&text, 0);
    is_aside.then(|| (ahead.step(), *cursor = ahead)).is_some()
}

/// Whether it has too few cells for a row.
pub fn is_short(text: &[u8], side: usize) -> bool {
    Tally::of(text).cells() < side.max(6)
}
