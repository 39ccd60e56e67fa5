//! The short cut for a plain board: a word of 81 cells with one kind of blank.
//!
//! The long way gives the same: no separator here is part of a word or starts a comment, and no
//! reading of a row takes in a word so long.

use super::cursor::{Place, gap, seen};
use super::finding::Cells;
use super::rolled;
use super::slots::{is_cell, is_digit};
use core::hint::black_box;

/// What follows a board on its line is no board, row or error if it is no longer than this.
const SHORT_NOTE: usize = 12;

/// Reads a plain board on the next line or in the next field, and gives the text after it.
#[inline(always)]
pub fn next<'a>(place: &mut Place, text: &'a [u8], cells: &mut Cells) -> Option<&'a [u8]> {
    let after_text = place.gap == gap::FAR && place.has(seen::LABEL) && !place.has(seen::LONG);
    let in_field = match text {
        [separator @ (b',' | b';'), rest @ ..] if after_text => {
            read(rest, cells).map(|last| (*separator, last, rest))
        }
        _ => None,
    };
    let (separator, last, text) = match in_field {
        Some(found) => found,
        None => {
            let printable = |byte: &&u8| after_text && matches!(byte, b' '..=b'~' | b'\t');
            let note = text.iter().take_while(printable).take(black_box(SHORT_NOTE)).count();
            let ([b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..]) = text.get(note..)? else {
                return None;
            };
            (b'\n', read(rest, cells)?, rest)
        }
    };
    place.pass(separator);
    place.pass_board(last);
    text.get(cells.len()..)
}

/// Reads a plain board from the start of `text`, and gives its last symbol.
#[inline(never)]
pub fn read(text: &[u8], cells: &mut Cells) -> Option<u8> {
    let (word, [next, ..]) = text.split_first_chunk()? else { return None };
    if !matches!(next, b'\n' | b'\r' | b'\t' | b' ' | b',' | b';' | b':' | b'"' | b'\'') {
        return None;
    }
    // Dots and zeros come first, since finding the blank takes a branch that cannot be predicted.
    let plain = convert(word, b'.', cells) || {
        let blank = *rolled(word).find(|&&symbol| !is_digit(symbol))?;
        // With no digit it may be a rule line.
        blank.is_ascii_graphic()
            && is_cell(blank)
            && convert(word, blank, cells)
            && rolled(word).any(|&symbol| symbol != blank)
    };
    plain.then_some(word[80])
}

/// Whether the blanks are all zeros or all `blank`. Each block of 16 becomes one vector.
#[inline(never)]
fn convert(word: &[u8; 81], blank: u8, cells: &mut Cells) -> bool {
    // The highest symbol in each lane, counting from `0`; and from `1`, with blanks left out.
    let (mut from_zero, mut from_one) = ([0u8; 16], [0u8; 16]);
    for &start in rolled(&[0u8, 16, 32, 48, 64, 65]) {
        let start = usize::from(start.min(65));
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
