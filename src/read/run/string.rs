//! A string of digits and spaces that is about as long as a row or a board: `"53  7    "`.

use super::{Run, is_quote};
use crate::read::cursor::Cursor;
use crate::read::slots::{EMPTY, is_digit, is_word_symbol};

#[inline(never)]
pub fn is_at(cursor: &Cursor) -> bool {
    read(&mut { *cursor }, &mut Run::new(cursor)).is_some()
}

#[inline(never)]
pub fn read(cursor: &mut Cursor, run: &mut Run) -> Option<()> {
    let (quote, previous) = (cursor.peek(), cursor.place.previous);
    if !is_quote(quote) || is_quote(previous) || is_word_symbol(previous) {
        return None;
    }
    let mut spaces = false;
    (run.form.words, run.form.enclosed) = (1, true);
    cursor.step();
    while run.slots.len() < 82 && (is_digit(cursor.peek()) || cursor.peek() == EMPTY) {
        spaces |= cursor.peek() == EMPTY;
        run.slots.push(cursor.peek());
        cursor.step();
    }
    let closed = cursor.peek() == quote;
    cursor.step();
    (closed && spaces && matches!(run.slots.len(), 8..=10 | 80..=82)).then_some(())
}
