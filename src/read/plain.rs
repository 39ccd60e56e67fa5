//! Short cuts for the commonest boards and rows. The long way gives the same.

use super::row::{Form, Row};
use super::slot::{Slots, Tally, kind, kind_of};
use super::text::{Cursor, Place, seen};

const AFTER_BOARD: u8 = seen::MARKS | seen::BOARD;

/// What follows a board on its line is no board and no error if it is no longer than this.
const SHORT_NOTE: usize = 12;

/// If `place` is just after a board, reads the next from a word of 81 cells that is a line or a
/// field, and gives the text after it. `last` is the last blank, XOR a dot.
#[inline(always)]
pub fn board<'a>(
    place: &mut Place,
    last: &mut u8,
    text: &'a [u8],
    cells: &mut [u8; 81],
) -> Option<&'a [u8]> {
    let ends_word =
        |next: Option<&u8>| matches!(next, Some(b'\n' | b'\r' | b'\t' | b' ' | b',' | b';' | b':'));
    let printable = |byte: &&u8| matches!(byte, b' '..=b'~' | b'\t');
    let (lines, text) = match text {
        _ if place.seen & AFTER_BOARD != AFTER_BOARD || place.quote != 0 => return None,
        [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] => (1, rest),
        [b',' | b';', rest @ ..] if ends_word(rest.get(81)) => (0, rest),
        _ => match text.get(text.iter().take(SHORT_NOTE).take_while(printable).count()..)? {
            [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] => (1, rest),
            _ => return None,
        },
    };
    let (word, rest) = text.split_first_chunk().filter(|(_, rest)| ends_word(rest.first()))?;
    // The last blank comes first, since finding one takes a branch that cannot be predicted.
    if !convert(word, *last ^ b'.', cells) {
        let &blank = word.iter().find(|symbol| !matches!(symbol, b'1'..=b'9'))?;
        let is_blank = blank.is_ascii_graphic() && kind_of(blank) & kind::BLANK != 0;
        (is_blank && convert(word, blank, cells)).then(|| *last = blank ^ b'.')?;
    }
    // With no digit it may be a rule line.
    (*last == 0 || *word != [*last ^ b'.'; 81]).then_some(())?;
    place.seen = if lines == 0 { place.seen } else { AFTER_BOARD };
    (place.line, place.previous) = (place.line.wrapping_add(lines), word[80]);
    Some(rest)
}

/// Whether the blanks are all zeros or all `blank`. Each block of 16 becomes one vector.
#[inline(always)]
pub fn convert(word: &[u8; 81], blank: u8, cells: &mut [u8; 81]) -> bool {
    // The highest symbol in each lane, counting from `0`; and from `1`, with blanks left out.
    let (mut from_zero, mut from_one) = ([0u8; 16], [0u8; 16]);
    for block in 0..6 {
        let start = (16 * block).min(81 - 16);
        for lane in 0..16 {
            let symbol = word[start + lane];
            let digit = if symbol == blank { 0 } else { symbol.wrapping_sub(b'1') };
            from_zero[lane] = from_zero[lane].max(symbol.wrapping_sub(b'0'));
            from_one[lane] = from_one[lane].max(digit);
            cells[start + lane] = if (symbol == b'0') | (symbol == blank) { b'.' } else { symbol };
        }
    }
    let within = |lanes: [u8; 16], most: u8| lanes.map(|lane| lane.saturating_sub(most)) == [0; 16];
    within(from_zero, 9) | within(from_one, 8)
}

/// Takes a line that is just a row of digits and dots or zeros, with nothing, a space or a comma
/// between each two.
#[inline(always)]
pub fn row(cursor: &mut Cursor, side: usize, slots: &mut Slots, row: &mut Row) -> Option<()> {
    let text = cursor.window.ascii.get(cursor.place.at..)?;
    let (form, between, stride) = match *text.get(1)? {
        b' ' => (Form::Spaced, b' ', 2),
        b',' => (Form::Fields, b',', 2),
        _ => (Form::Word, 0, 1),
    };
    let [line @ .., b'\n' | b'\r'] = text.get(..=stride * (side - 1) + 1)? else { return None };
    let (pairs, _) = line.as_chunks();
    (stride == 1 || pairs.iter().all(|&[_, sign]| sign == between)).then_some(())?;
    slots.clear();
    // A copy that is then thinned out is quicker than pushing each cell.
    slots.extend(line);
    slots.iter_mut().zip(pairs).filter(|_| stride == 2).for_each(|(slot, pair)| *slot = pair[0]);
    slots.truncate(side - 1);
    slots.push(*line.last()?);
    let tally = Tally::of(slots);
    let is_plain = tally.cells() == side && tally.only(kind::DIGIT | kind::DOT | kind::ZERO);
    (is_plain && !tally.mixes_blanks()).then_some(())?;
    (cursor.place.at, cursor.place.previous) = (cursor.place.at + line.len(), *line.last()?);
    (row.form, row.alignment, row.tally, cursor.place.seen) = (form, None, tally, seen::MARKS);
    Some(())
}
