//! The slots of a whole board into its cells. Only here is it decided what a letter or a 0 means.

use super::finding::Cause;
use super::plain;
use super::slot::{Tally, kind, kind_of, value};
use crate::board::Position;

const SYMBOLS: &[u8; 32] = b".123456789ABCDEFGHIJKLMNOPQRSTUV";

/// Above side 9: what to add to a slot's value to get its digit, and the kinds that are blanks.
fn alphabet(slots: &[u8], side: usize) -> Result<(isize, u32), Cause> {
    let filled = slots.iter().filter(|&&slot| kind_of(slot) & kind::BLANK == 0);
    let (tally, highest) = (Tally::of(slots), filled.map(|&slot| value(slot)).max().unwrap_or(0));
    let zeros = slots.iter().filter(|&&slot| slot == b'0').count();
    if tally.has(kind::LETTER) && !tally.has(kind::DIGIT | kind::NUMBER) {
        // X is the 24th letter.
        let blanks = if side < 24 { kind::BLANK } else { kind::BLANK & !kind::X };
        if highest > side { Ok((-9, blanks)) } else { Err(Cause::LettersFromOneOrTen) }
    } else if (1..=side + 2).contains(&zeros) && highest < side && tally.mixes_blanks() {
        Ok((1, kind::BLANK & !kind::ZERO))
    } else if zeros == side && highest < side {
        Err(Cause::ZeroAsDigitOrBlank)
    } else {
        Ok((0, kind::BLANK))
    }
}

/// Turns side * side slots into `SUDOKU_TEXT`, with dots for blanks. A cause comes with its row.
pub fn convert(slots: &mut [u8], side: usize) -> Result<(), (Cause, usize)> {
    let mut cells = [0; 81];
    if let Ok(word) = <&mut [u8; 81]>::try_from(&mut *slots)
        && plain::convert(word, b'.', &mut cells)
    {
        *word = cells;
        return Ok(());
    }
    let alphabet = if side > 9 { alphabet(slots, side) } else { Ok((0, kind::BLANK)) };
    let (shift, blanks) = alphabet.map_err(|cause| (cause, 0))?;
    let blank = |&slot: &u8| kind_of(slot) & blanks;
    let digit = |slot: &u8| value(*slot).wrapping_add_signed(shift) * usize::from(blank(slot) == 0);
    let first_blank = slots.iter().map(blank).find(|&kind| kind != 0).unwrap_or(0);
    for (slots, row) in slots.chunks_mut(side.max(1)).zip(0..) {
        for (slot, column) in slots.iter_mut().zip(0..) {
            let blame = |cause: fn(_) -> Cause| Err((cause(Position { row, column }), row.into()));
            *slot = match digit(slot) {
                _ if blank(slot) & !first_blank != 0 => return blame(Cause::SecondBlank),
                digit if digit <= side => SYMBOLS[digit % SYMBOLS.len()],
                _ if kind_of(*slot) & kind::NUMERIC != 0 => return blame(Cause::TooHigh),
                _ => return blame(Cause::Stray),
            };
        }
    }
    Ok(())
}
