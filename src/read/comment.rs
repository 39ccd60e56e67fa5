//! Where a comment starts. Neither the scanner nor the ledger looks into one, so in doubt there is
//! none.

use super::cursor::{Cursor, Place, seen};
use super::slot::{Tally, in_word, kind};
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
pub fn at(mut cursor: Cursor, after_cells: bool) -> Comment {
    let Place { seen: held, previous, quote, .. } = cursor.place;
    let is_hash = cursor.skip(b"#");
    if !(is_hash || cursor.skip(b"//")) || previous == b':' || (quote != 0 && !after_cells) {
        return Comment::None;
    }
    // A name or a field is shorter than this, and a board on one line is longer.
    let (spaced, mut text) = (cursor.skip(b" "), List::<u8, 40>::default());
    cursor.skip_while(|symbol| (!text.is_full()).then(|| text.push(symbol)).is_some());
    let name = text.split(|&symbol| !in_word(symbol)).next().unwrap_or_default();
    let is_number = name.first().is_some_and(u8::is_ascii_digit);
    let is_name = is_hash && (1..8).contains(&name.len()) && (is_number || !spaced);
    let is_comment = if is_name && (name == b"f" || (name == b"define" && text.contains(&b'"'))) {
        false
    } else if after_cells || (held & (seen::ROW | seen::BOARD) != 0 && held & seen::LABEL == 0) {
        !is_hash || spaced || !FIELD_ENDS.contains(&previous)
    } else {
        let is_field = text.iter().any(|symbol| FIELD_ENDS.contains(symbol));
        held == 0 || (b" \t,;|".contains(&previous) && !is_name && !is_field)
    };
    let mut after_digit = text.iter().skip_while(|symbol| !symbol.is_ascii_digit());
    let is_among_cells = after_digit.any(|&it| it == b'#') && !Tally::of(&text).has(kind::LETTER)
        || text.iter().skip_while(|&&it| it == b'#').filter(|&&it| it == b'#').count() > 1;
    let is_id = is_name
        && !spaced
        && (is_number || text.get(name.len()).is_some_and(|it| FIELD_ENDS.contains(it)));
    let is_record = is_id && text.is_full() && text.since(20).iter().all(|&it| in_word(it));
    match is_comment {
        false => Comment::None,
        true if is_hash && (is_among_cells || is_record) => Comment::Doubtful,
        true => Comment::Sure,
    }
}
