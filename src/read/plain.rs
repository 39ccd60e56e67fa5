//! The short cut for 81 digits and dots, or 81 digits, between separators.
//!
//! The long way gives the same: no separator here is part of a word or starts a comment, no
//! reading of a row takes in a word so long, and with one kind of blank the word is a board.

use super::cursor::{Place, gap, seen};
use super::finding::Cells;
use super::rolled;

/// Reads such a board after a line end, comma or semicolon, and gives the text after it.
#[inline(always)]
pub fn after_separator<'a>(
    place: &mut Place,
    text: &'a [u8],
    cells: &mut Cells,
) -> Option<&'a [u8]> {
    // After anything but a board or text, a comma may be part of something longer.
    let settled = place.gap == gap::FAR && !place.has(seen::LONG);
    let (separator, text) = match text {
        [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] => (b'\n', rest),
        [separator @ (b',' | b';'), rest @ ..] if settled => (*separator, rest),
        _ => return None,
    };
    let last = read(text, cells)?;
    place.pass(separator);
    place.pass_board(last);
    text.get(cells.len()..)
}

/// Reads such a board from the start of `text`, and gives its last symbol.
#[inline(always)]
pub fn read(text: &[u8], cells: &mut Cells) -> Option<u8> {
    let (word, [next, ..]) = text.split_first_chunk()? else { return None };
    let ends = matches!(next, b'\n' | b'\r' | b'\t' | b' ' | b',' | b';' | b':' | b'"' | b'\'');
    (ends && convert(word, cells)).then_some(word[80])
}

/// Has no branch on a cell, so that each block becomes one vector. Spoils `cells` if it fails.
#[inline(never)]
fn convert(word: &[u8; 81], cells: &mut Cells) -> bool {
    // The highest symbol in each lane, counting from `0`; and from `1`, with dots left out.
    let (mut from_zero, mut from_one) = ([0u8; 16], [0u8; 16]);
    for &start in rolled(&[0u8, 16, 32, 48, 64, 65]) {
        let start = usize::from(start.min(65));
        for lane in 0..16 {
            let symbol = word[start + lane];
            let digit = if symbol == b'.' { 0 } else { symbol.wrapping_sub(b'1') };
            from_zero[lane] = from_zero[lane].max(symbol.wrapping_sub(b'0'));
            from_one[lane] = from_one[lane].max(digit);
            cells[start + lane] = if symbol == b'0' { b'.' } else { symbol };
        }
    }
    let within = |lanes: [u8; 16], most: u8| lanes.map(|lane| lane.saturating_sub(most)) == [0; 16];
    within(from_zero, 9) | within(from_one, 8)
}
