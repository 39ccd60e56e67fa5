//! A line of a spreadsheet or a table, where an empty field counts: `5,3,,,7` or `| 5 | 3 |   |`.

use super::{REACH, Run, is_bracket, is_quote};
use crate::read::cursor::{Cursor, seen};
use crate::read::slots::{EMPTY, MANY, MARGIN, TEXT};
use crate::read::text::BINARY;
use crate::read::word::{Role, Word};

/// Nothing at all between two bars: a blank in `|5||7|`, but a thick bar in `|| 5 |   | 7 ||`.
const SLIT: u8 = 0;

/// Reads from the start of a line to its end or its comment.
#[inline(never)]
pub fn read(cursor: &mut Cursor, run: &mut Run) -> Option<()> {
    let start = cursor.at;
    let (mut field, mut annotated, mut triples, mut delimiter) = (EMPTY, false, 0, 0);
    while !cursor.at_line_end() && !cursor.at_comment() {
        let (symbol, previous) = (cursor.peek(), cursor.place.previous);
        if cursor.at - start > REACH
            || (is_bracket(symbol) && run.slots.len() < 12)
            || symbol == BINARY
        {
            return None;
        }
        if symbol != b' ' {
            cursor.place.seen |= seen::MARKS;
        }
        if cursor.in_word() {
            let word = Word::read(cursor);
            let part = word.role == Role::Part;
            if word.role == Role::Board
                || word.role == Role::Row
                || (part && !matches!(field, EMPTY | TEXT))
            {
                return None;
            }
            triples += u32::from(part && word.len() == 3 && matches!(word.slot, MANY | TEXT));
            annotated |= !matches!(field, EMPTY | TEXT);
            field = if field == EMPTY { word.slot } else { TEXT };
            continue;
        }
        let barred = run.form.bars > 0;
        match symbol {
            b'\t' if barred || matches!(previous, b',' | b';') => {}
            b':' | b'=' | b'>' if run.slots.len() == 0 => {
                cursor.place.seen |= if field == EMPTY { 0 } else { seen::LABEL };
                field = EMPTY;
            }
            b',' | b';' | b'\t' | b'|' | b':' | b'!'
                if barred || !matches!(symbol, b':' | b'!') =>
            {
                run.slots.push(match field {
                    EMPTY if symbol == b'|' && previous == b'|' => SLIT,
                    EMPTY if symbol == b'|' && run.slots.len() == 0 => MARGIN,
                    _ => field,
                });
                run.form.bars = run.form.bars.saturating_add((symbol == b'|').into());
                (field, annotated, delimiter) = (EMPTY, false, symbol);
            }
            _ if symbol == b' ' || is_quote(symbol) => {}
            _ => (annotated, field) = (field != EMPTY, TEXT),
        }
        cursor.step();
    }
    run.slots.push(if field == EMPTY && delimiter == b'|' { MARGIN } else { field });
    let thick_bars = run.form.bars > 11 && run.slots.len() < 36;
    run.slots.replace(SLIT, (!thick_bars).then_some(EMPTY));
    run.form.words = 9;

    let (fields, tally) = (run.slots.len(), run.slots.tally());
    let filled = tally.cells() + tally.faults();
    let small_sheet = fields >= 4 && run.form.bars == 0 && tally.faults() == 0;
    // These are better read as spaced words.
    let grouped = triples >= 3 && 2 * triples as usize > filled;
    let noted = annotated && tally.empty == 0;
    let prose = 2 * usize::from(tally.text) >= fields;
    ((fields >= 7 || small_sheet) && !grouped && !noted && !prose).then_some(())
}
