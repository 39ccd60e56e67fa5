//! A row with a bar at each box and spaces for blanks, where a digit's position gives its column:
//! `| 5 3   |   7   |       |`, with or without the outer bars.

use super::{MISALIGNED, Run};
use crate::read::cursor::Cursor;
use crate::read::slots::{EMPTY, Slots, Tally, is_word_symbol};

/// Reads from the start of a line to its end or its fourth bar.
#[inline(never)]
pub fn read(cursor: &mut Cursor, run: &mut Run) -> Option<()> {
    // As quoted in a mail.
    cursor.skip(b'>');
    let (mut line, mut bars) = (Slots::new(), [0; 4]);
    while !cursor.at_line_end() && run.form.bars < 4 {
        match cursor.peek() {
            b'|' => {
                *bars.get_mut(usize::from(run.form.bars))? = line.len();
                run.form.bars += 1;
            }
            symbol if line.len() < 80 && (symbol <= b' ' || is_word_symbol(symbol)) => {}
            _ => return None,
        }
        line.push(cursor.peek());
        cursor.step();
    }
    let (first, left, right, last) = match (run.form.bars, bars) {
        (2, [left, right, ..]) => (None, left, right, line.len()),
        (3, [left, right, ..]) if left > 2 => (None, left, right, right + 1),
        (4, [first, left, right, last]) => (Some(first), left, right, last),
        _ => return None,
    };
    let (line, period) = (line.kept(), right - left);
    // Boxes start after this position, which is before the line if the first has no padding.
    let origin = left.wrapping_sub(period);
    let (label, boxes) = line.split_at_checked(first.unwrap_or(left.saturating_sub(period)))?;
    let tally = Tally::of(boxes);
    let filled = tally.digits + tally.strays;
    // A full row needs no positions, and a letter or number may stand before the frame.
    label.iter().filter(|&&symbol| symbol > b' ').for_each(|&symbol| run.slots.push(symbol));
    let labels = run.slots.len() as u8;
    if !(4..=14).contains(&period)
        || tally.blanks > 0
        || tally.strays > 1
        || filled >= 9
        || labels > 1
    {
        return None;
    }

    // A box 8 wide is one of 7 with a spare column.
    let (mut row, pitch) = ([EMPTY; 9], if period == 9 { 2 } else { period / 3 });
    for (index, &symbol) in (label.len()..).zip(boxes) {
        if symbol > b' ' && symbol != b'|' {
            let position = index.wrapping_sub(origin).wrapping_sub(1);
            let (stack, offset) = (position.checked_div(period)?, position.checked_rem(period)?);
            let column = offset.checked_div(pitch)?;
            run.form.offsets |= match row.get_mut(3 * stack.min(3) + column) {
                Some(slot) if column < 3 => {
                    *slot = symbol;
                    1 << offset.checked_rem(pitch)?
                }
                _ => MISALIGNED,
            };
        }
    }
    let even = match first {
        Some(first) => left - first == period && last - right == period && !has_bar(*cursor),
        // Without outer bars, only the spaces themselves show that the row is complete.
        None => left.min(last - right - 1) + 1 + usize::from(pitch > 1) >= period,
    };
    if !even {
        run.form.offsets = MISALIGNED;
    }
    // With eight digits, a short row is likelier than a blank out of line.
    if !even && matches!(filled, 0 | 8) {
        return None;
    }
    run.slots.extend(&row);
    run.form.words = labels + if pitch == 1 { 3 } else { 9 };
    Some(())
}

/// Whether the frame goes on, as it does for a tenth cell or a second board.
fn has_bar(mut cursor: Cursor) -> bool {
    cursor.seek(64, |cursor| cursor.peek() == b'|')
}
