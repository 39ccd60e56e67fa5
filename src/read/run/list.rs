//! The innermost brackets of a list, on any number of lines: `[5, 3, -1]`, `{'5', '3', ''}`. Or a
//! row with brackets around each cell: `[5][3][ ]`.

use super::{REACH, Run, Words, is_quote, string};
use crate::read::cursor::Cursor;
use crate::read::slots::EMPTY;
use crate::read::word::{Role, Word};

#[inline(never)]
pub fn read(cursor: &mut Cursor, run: &mut Run) -> Option<()> {
    let opener = cursor.peek();
    let closer = match opener {
        b'[' => b']',
        b'{' => b'}',
        b'(' => b')',
        _ => return None,
    };
    let (mut words, start) = (Words::new(), cursor.at);
    // How many words there were at the opening quote, the last comma and the last line end.
    let (mut at_quote, mut at_comma, mut at_line) = (None, None, 0);
    let (mut strings, mut wrapped) = (false, false);
    let mut brackets = 1;
    cursor.step();
    loop {
        if cursor.peek() == closer && !wrapped {
            cursor.step();
            let one_each = at_comma.is_none() && words.len() <= brackets;
            let more = one_each && reopen(cursor, opener);
            if words.len() < brackets && (more || brackets > 1) {
                words.by_word.push(EMPTY);
            }
            if !more {
                break;
            }
            brackets += 1;
            continue;
        }
        if cursor.at - start > REACH {
            return None;
        }
        if words.len() == 0 {
            run.line = cursor.place.line();
        }
        if cursor.at_comment() {
            cursor.skip_to_line_end();
            continue;
        }
        if cursor.in_word() {
            let word = Word::read(cursor);
            if matches!(word.role, Role::Row | Role::Board) {
                return None;
            }
            // What Python prints before an item is none: `u'5'`, `np.int64(5)`.
            if word.role == Role::Text && cursor.peek() == b'(' && !wrapped {
                wrapped = true;
                cursor.step();
            } else if at_quote.is_some() || !is_quote(cursor.peek()) {
                words.push(&word);
            }
            continue;
        }
        match cursor.peek() {
            b' ' | b'\t' => {}
            b',' | b'\n' if at_quote.is_some() => return None,
            b')' if wrapped => wrapped = false,
            b',' | b';' => {
                if at_comma.replace(words.len()) == Some(words.len()) {
                    words.by_word.push(EMPTY);
                    at_comma = Some(words.len());
                }
            }
            b'\n' => {
                // Lines of nine are rows, and are better checked as such.
                if words.len() == at_line + 9 && words.len() > 9 {
                    return None;
                }
                at_line = words.len();
            }
            quote if is_quote(quote) && !string::is_at(cursor) => match at_quote.take() {
                Some(before) if before == words.len() => words.by_word.push(EMPTY),
                Some(_) => {}
                None => (at_quote, strings) = (Some(words.len()), true),
            },
            _ => return None,
        }
        cursor.step();
    }
    words.finish(run, cursor, strings || at_comma.is_none());
    run.form.enclosed = true;
    (run.slots.tally().text <= 2).then_some(())
}

/// Passes `opener` if it is next, perhaps after the gap between two boxes.
#[inline(never)]
fn reopen(cursor: &mut Cursor, opener: u8) -> bool {
    let mut next = *cursor;
    while next.at - cursor.at < 4 && (next.skip(b' ') || next.skip(b'|')) {}
    let found = next.skip(opener);
    if found {
        *cursor = next;
    }
    found
}
