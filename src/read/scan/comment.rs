//! Where a comment starts. A mistake here would hide boards, so in doubt there is none.

use crate::read::row::seen;
use crate::read::slot::in_word;
use crate::read::text::Cursor;

/// A name or a field is no longer than this, and a board on one line is.
const NAME: usize = 40;
const FIELD_ENDS: &[u8] = b"\t,;|<";

/// Anywhere but in an address, or at the start of a field such as `#N/A`.
pub fn starts_after_cells(mut cursor: Cursor) -> bool {
    let previous = cursor.place.previous;
    let is_spaced = cursor.skip(b"//") || cursor.skip(b"# ");
    previous != b':' && (is_spaced || (cursor.skip(b"#") && !FIELD_ENDS.contains(&previous)))
}

/// After text, there is also none in a word, a field, an element or `Puzzle # 12`.
pub fn starts_at(mut cursor: Cursor) -> bool {
    let (held, previous) = (cursor.place.seen, cursor.place.previous);
    if held & (seen::ROW | seen::BOARD) != 0 && held & seen::LABEL == 0 {
        return starts_after_cells(cursor);
    }
    let slashes = cursor.skip(b"//");
    let is_marked = slashes || cursor.skip(b"#");
    if !is_marked || held == 0 {
        return is_marked;
    }
    let (spaced, number) = (cursor.skip(b" "), cursor.peek().is_ascii_digit());
    let (mut length, mut word) = (0, 0);
    let next = cursor.skip_while(|symbol| {
        (word, length) = (word + usize::from(word == length && in_word(symbol)), length + 1);
        length < NAME && !FIELD_ENDS.contains(&symbol)
    });
    let is_name = (1..8).contains(&word) && !slashes && (number || !spaced);
    b" \t,;|".contains(&previous) && !is_name && !FIELD_ENDS.contains(&next)
}
