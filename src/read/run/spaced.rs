//! Short words with anything light between them: `5 3 . | . 7 . | . . .` or `53.,.7.,...`.

use super::{REACH, Run, Words, is_quote, string};
use crate::read::cursor::{Cursor, seen};
use crate::read::slots::{Slots, is_word_symbol};
use crate::read::word::{Role, Word};

/// Reads on from `first`, which the cursor has just passed, or from within a long run.
#[inline(never)]
pub fn read(cursor: &mut Cursor, first: Option<&Word>, run: &mut Run) {
    let (mut words, start) = (Words::new(), cursor.at);
    let (mut label, mut crossed) = (false, false);
    if let Some(first) = first {
        words.push(first);
        // A number with a colon is a label.
        label = first.len() != 3 && cursor.peek() == b':' && cursor.peek_second() == b' ';
    }
    while !label && !cursor.at_comment() {
        if cursor.at - start > REACH {
            cursor.place.seen |= seen::LONG_RUN;
            break;
        }
        if cursor.in_word() {
            crossed |= cursor.peek() == b'+';
            let mut after = *cursor;
            let word = Word::read(&mut after);
            // Two symbols are a damaged cell, as in `5a`, unless they spell something.
            if word.role != Role::Part && (word.len() > 2 || word.spelled) {
                break;
            }
            words.push(&word);
            *cursor = after;
            continue;
        }
        match cursor.peek() {
            b' ' | b'\t' | b',' | b';' | b':' | b'!' | b'/' | b'&' => {}
            b'|' => run.form.bars = run.form.bars.saturating_add(1),
            b'+' => crossed = true,
            quote if is_quote(quote) && !string::is_at(cursor) => {}
            _ => break,
        }
        cursor.step();
    }
    words.finish(run, cursor, true);
    if crossed && !run.slots.tally().has_numbers() {
        // `---+---+---` is a rule line even where a dash is a blank.
        run.slots = Slots::new();
    }
}

/// Skips the rest of a word that was too long for one step.
pub fn skip_word(cursor: &mut Cursor) {
    while is_word_symbol(cursor.peek()) || cursor.peek() == b'+' {
        cursor.step();
    }
}
