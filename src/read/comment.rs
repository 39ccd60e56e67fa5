//! Where a comment starts. Neither the scanner nor the ledger looks into one, so in doubt there is
//! none.

use super::slot::{Tally, in_word, kind};
use super::text::{Cursor, Place, seen};
use crate::board::List;

const FIELD_ENDS: &[u8] = b"\t,;|<";

#[derive(PartialEq)]
pub enum Comment {
    None,
    /// Its `#` may as well be a blank or a frame, as in `5 # 3 #`, or name a board, as in `#12,`.
    /// So it is not read, but the ledger counts it.
    Doubtful,
    Sure,
}

/// There is none in a string, an address, a word, a field, an element or `Puzzle # 12`.
pub fn at(mut cursor: Cursor, in_run: bool) -> Comment {
    let Place { seen: held, previous, quote, .. } = cursor.place;
    let is_hash = cursor.skip(b"#");
    if !(is_hash || cursor.skip(b"//")) || previous == b':' || (quote != 0 && !in_run) {
        return Comment::None;
    }
    let after_cells = in_run || (held & (seen::ROW | seen::BOARD) != 0 && held & seen::LABEL == 0);
    // A name or a field is shorter than this, and a board on one line is longer.
    let (spaced, mut text) = (cursor.skip(b" "), List::<u8, 40>::default());
    cursor.skip_while(|symbol| (!text.is_full()).then(|| text.push(symbol)).is_some());
    let name = text.split(|&symbol| !in_word(symbol)).next().unwrap_or_default();
    let is_number = name.first().is_some_and(u8::is_ascii_digit);
    let is_name = is_hash && (1..8).contains(&name.len()) && (is_number || !spaced);
    let is_field = text.iter().any(|symbol| FIELD_ENDS.contains(symbol));
    let is_comment = match name {
        b"f" if is_name => false,
        b"define" if is_name => !text.contains(&b'"'),
        _ if after_cells => !is_hash || spaced || !FIELD_ENDS.contains(&previous),
        _ => held == 0 || (b" \t,;|".contains(&previous) && !is_name && !is_field),
    };
    let hashes = text.iter().skip_while(|&&it| it == b'#').filter(|&&it| it == b'#').count();
    let is_among_cells = hashes > usize::from(Tally::of(&text).has(kind::LETTER));
    let is_id = is_name && !spaced && (is_number || is_field);
    let is_record = is_id && text.since(20).iter().filter(|&&it| in_word(it)).count() == 20;
    match is_comment {
        false => Comment::None,
        true if is_hash && (is_among_cells || is_record) => Comment::Doubtful,
        true => Comment::Sure,
    }
}
