//! Where a comment starts. Neither the scanner nor the ledger looks into one, so in doubt there is
//! none.

use super::slot::{BLANK_WORDS, Tally, in_word, kind};
use super::text::{Cursor, Place, is_among, seen};
use crate::board::List;

const FIELD_ENDS: &[u8] = b"\t,;|<";
/// A name or a field is shorter than this, and a board on one line is longer.
const NEAR: usize = 40;

/// A name is shorter than a row, unless it is a number such as a date.
fn name_limit(is_number: bool) -> usize {
    if is_number { 20 } else { 8 }
}

/// There is none in a string, an address, a word, a field, an element or `Puzzle # 12`.
pub fn starts(mut cursor: Cursor, in_run: bool) -> bool {
    let Place { seen: held, previous, quote, .. } = cursor.place;
    let is_hash = cursor.skip(b"#");
    if !(is_hash || cursor.skip(b"//")) || previous == b':' || (quote != 0 && !in_run) {
        return false;
    }
    let after_cells = in_run || (held & (seen::ROW | seen::BOARD) != 0 && held & seen::LABEL == 0);
    if !after_cells && held != 0 && !b" \t,;|".contains(&previous) {
        return false;
    }
    let (spaced, is_number) = (cursor.skip(b" "), cursor.peek().is_ascii_digit());
    let mut most = 0..name_limit(is_number && !spaced && !after_cells);
    let name = { cursor }.skip_name(|symbol| in_word(symbol) && most.next().is_some());
    let is_name = is_hash && name != 0 && !most.is_empty() && (is_number || !spaced);
    match name {
        _ if is_name && (is_among(name, &["f"]) || { cursor }.skip(b"N/A")) => false,
        _ if is_name && is_among(name, &["define"]) => !cursor.skip_to(b"\"", NEAR),
        _ if after_cells => !is_hash || spaced || !FIELD_ENDS.contains(&previous),
        _ => held == 0 || (!is_name && !cursor.skip_to(FIELD_ENDS, NEAR)),
    }
}

/// Whether the `#` of a comment may as well be a blank or a frame, as in `5 # 3 #`, a slip inside a
/// board, or name one, as in `#12,`. It is then not read, but the ledger counts it.
pub fn is_doubtful(mut cursor: Cursor) -> bool {
    let is_inside = cursor.place.seen & (seen::MARKS | seen::BOARD) == seen::MARKS;
    let (is_hash, spaced, mut text) =
        (cursor.skip(b"#"), cursor.skip(b" "), List::<u8, NEAR>::default());
    cursor.copy_while(&mut text, |_| true);
    let name = text.split(|&symbol| !in_word(symbol)).next().unwrap_or_default();
    let hashes = text.iter().skip_while(|&&it| it == b'#').filter(|&&it| it == b'#').count();
    // A row of a small board may start with its only blanks: `##2356`.
    let is_row = matches!(text.len(), 3 | 5) && text.iter().all(|it| b"#123456".contains(it));
    let is_among_cells =
        hashes > usize::from(Tally::of(&text).has(kind::LETTER)) || (is_row && !spaced);
    let is_key = matches!(name, [b'0'..=b'9', ..]) || text.iter().any(|it| FIELD_ENDS.contains(it));
    let is_id = !spaced
        && (1..name_limit(name.iter().all(u8::is_ascii_digit))).contains(&name.len())
        && is_key;
    let goes_on = |it: Tally| it.cells() >= NEAR / 3 && !it.has(kind::LOWER);
    is_hash
        && (is_among_cells
            || (is_inside && !spaced && goes_on(Tally::of(&text)))
            || (is_id && text.since(20).iter().filter(|&&it| in_word(it)).count() == 20))
}

/// Whether another language's comment starts here, as in `; a row` or `-- a row`.
pub fn starts_remark(mut cursor: Cursor, sign: &[u8]) -> bool {
    let starts = cursor.skip(sign) && !b"xX".contains(&cursor.peek());
    let name = cursor.skip_name(|symbol| symbol.is_ascii_alphabetic());
    starts && name != 0 && !is_among(name, &BLANK_WORDS) && !is_among(name, &["n", "na"])
}
