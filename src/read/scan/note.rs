//! Tells a row from the margin, note or side panel that shares its line.

use super::run::{Run, is_closing};
use super::word::LONG;
use crate::board::{List, usual_box};
use crate::read::slot::{
    TEXT, Tally, count, group_length, in_word, is_blank_word, is_cell, is_short, kind, of_word,
    words,
};
use crate::read::text::Cursor;
use core::mem::replace;
use core::ops::Range;

/// Where the row is in a run that may hold more, even if all of it `is_row`. `beside` says whether
/// there is text on each side.
pub fn row(run: &Run, is_row: bool, beside: [bool; 2]) -> Option<Range<usize>> {
    let (text, side) = (&*run.symbols, run.side);
    let field = in_one_field(run);
    if field.is_some() || run.commas {
        return field;
    }
    let mut frames = [usual_box(side), (side, 1)].into_iter().filter(|_| run.bars && !is_row);
    let framed = || frames.find_map(|frame| between_bars(text, frame, beside));
    before_gap(text, side, is_row, beside[1]).map(|end| 0..end).or_else(framed)
}

/// A whole row may share its line with one other field: `4.5,2 0 4 …`.
fn in_one_field(run: &Run) -> Option<Range<usize>> {
    let (text, side) = (&*run.symbols, run.side);
    let separator = [b'\t', b','].into_iter().find(|&it| count(text, it) == 1)?;
    let at = text.iter().position(|&it| it == separator)?;
    let (left, right) = (text.get(..at)?, text.get(at + 1..)?);
    let is_label = |field| words(field).any(|word| of_word(word) == TEXT) && is_short(field, side);
    if is_label(right) && is_whole(left, side) {
        return Some(0..at);
    }
    (is_label(left) && is_whole(right, side)).then_some(at + 1..text.len())
}

fn is_whole(row: &[u8], side: usize) -> bool {
    let count = words(row).count();
    count == side || group_length(row).is_some_and(|it| it * count == side)
}

/// Where fields have no spaces, one in the last field starts a note: `,, 4 clues` or `,,8  r4`.
/// `cursor` is where the run starts, since it has lost the space after each comma.
pub fn before_padding(run: &Run, mut cursor: Cursor, end: usize) -> Option<Range<usize>> {
    let separator = if run.commas { b',' } else { b'\t' };
    let fields = run.symbols.iter().rposition(|&it| it == separator)? + 1;
    let mut passed = 0;
    cursor.skip_while(|it| {
        passed += usize::from(it == separator || it == b';');
        it != b' ' && (it != b'\t' || !run.commas)
    });
    let is_last = passed == count(&run.symbols, separator) && passed + 1 >= run.shortest_row();
    let last = run.symbols.since(fields);
    let cell = if in_word(cursor.place.previous) { words(last).next()?.len() } else { 0 };
    let is_field = b",;\t".contains(&cursor.place.previous)
        || (last.first().is_some_and(|&it| in_word(it)) && cell > 0 && is_short(last, 0));
    (is_last && cursor.place.at < end && is_field).then_some(0..fields + cell)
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
        let tally = Tally::of(row);
        // Text shows a note also beside a row of another length, unless the gap may be blanks.
        let is_beside = (annotated || (is_row && before > 3))
            && tally.cells() > 2
            && tally.has(kind::BLANK & !kind::EMPTY);
        let most = if is_row { 1 } else { side.max(6) - 3 };
        let cells = words(note).filter(|word| word.iter().all(|&it| is_cell(it, side))).count();
        if (is_whole(row, side) || is_beside)
            && cells <= most
            && is_short(note, side)
            && !note.contains(&b'|')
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
        let width = text
            .get(start + 1..)?
            .iter()
            .position(is_bar)
            .filter(|&it| it > 2 * cells || (it == cells && cells > 2))?;
        let (before, rest) = text.split_at_checked(start)?;
        let (row, after) = rest.split_at_checked(boxes * (width + 1) + 1)?;
        let is_even =
            row.iter().enumerate().all(|(at, it)| is_bar(it) == at.is_multiple_of(width + 1));
        let gaps = [before.rsplit(is_bar).next()?, after.split(is_bar).next()?];
        let is_clear = gaps.iter().all(|gap| gap.len() != width && gap.trim_ascii().is_empty());
        // One bar and no text is a cell too many.
        let fits = |(text, has_text)| is_panel(text, side) && (has_text || count(text, b'|') != 1);
        let are_panels = [before, after].into_iter().zip(beside).all(fits);
        (is_even && is_clear && are_panels).then_some(start..start + row.len())
    })
}

/// Three bars may be another board, and one that is near the frame and far from text a cell too many.
pub fn is_panel(text: &[u8], side: usize) -> bool {
    let near = text.iter().take(4).position(|&it| it == b'|').and_then(|bar| text.get(bar + 1..));
    let is_cell = matches!(near, Some([] | [b' ', b' '] | [b' ', b' ', b' ' | TEXT, ..]))
        && text.first() != Some(&b'|');
    is_short(text, side) && count(text, b'|') < 3 && !is_cell
}

/// After an opening bracket, passes a few words and the closing one, which are no list: `(3 left)`.
pub fn skip_aside(cursor: &mut Cursor) -> bool {
    let (mut ahead, mut text) = (*cursor, List::<u8, 48>::default());
    let end = ahead.copy_while(&mut text, |it| !is_closing(it) && !b"([{".contains(&it));
    let is_word =
        |word: &[u8]| word.len() > 1 && Tally::of(word).has(kind::LETTER) && !is_blank_word(word);
    let is_aside = is_closing(end) && words(&text).any(is_word) && is_short(&text, 0);
    is_aside.then(|| (ahead.step(), *cursor = ahead)).is_some()
}
