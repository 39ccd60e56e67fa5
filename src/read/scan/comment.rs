//! Where a comment starts. A mistake here would hide boards, so in doubt there is none.

use super::word::LONG;
use crate::read::slot::in_word;
use crate::read::text::Cursor;

/// What stands before a place on its line.
#[derive(Clone, Copy, PartialEq)]
pub enum Before {
    Nothing,
    Cells,
    Text,
    /// An open double quote.
    String,
}

/// `#` and `//` start no comment in a string, an address, `#N/A`, `Set #a` or `Puzzle # 12`.
pub fn starts(mut cursor: Cursor, before: Before) -> bool {
    let previous = cursor.previous;
    let slashes = cursor.skip(b"//");
    if !(slashes || cursor.skip(b"#")) || before == Before::String {
        return false;
    }
    if before == Before::Nothing {
        return true;
    }
    let (spaced, after_cells) = (cursor.skip(b" "), before == Before::Cells);
    let (mut length, mut number) = (0, true);
    cursor.skip_while(|symbol| {
        in_word(symbol) && length <= LONG && {
            (length, number) = (length + 1, number && symbol.is_ascii_digit());
            true
        }
    });
    let is_name = (1..LONG).contains(&length) && (number || !spaced);
    match previous {
        b' ' => slashes || after_cells || !is_name,
        b'\t' | b',' | b';' | b'|' => slashes || (spaced && (after_cells || !is_name)),
        b':' => false,
        _ => after_cells,
    }
}
