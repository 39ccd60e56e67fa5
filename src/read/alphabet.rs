//! The slots of a whole board into its cells. Only here is it decided what a letter or a 0 means.

use super::finding::Cause;
use super::slot::{Tally, kind, kind_of, value};
use crate::board::{MAX_CELLS, Position};

/// A board in `SUDOKU_TEXT`, with dots for blanks, and whatever is left over after it.
pub type Cells = [u8; MAX_CELLS];

const SYMBOLS: &[u8; 32] = b".123456789ABCDEFGHIJKLMNOPQRSTUV";

/// How the symbols of a board above side 9 stand for its digits.
#[derive(Clone, Copy)]
enum Alphabet {
    /// Numbers, or 1 to 9 and then letters.
    FromOne,
    /// The same from 0, beside another blank.
    FromZero,
    Letters,
}

fn alphabet(slots: &[u8], side: usize, tally: Tally) -> Result<Alphabet, Cause> {
    let filled = slots.iter().filter(|&&slot| kind_of(slot) & kind::BLANK == 0);
    let highest = filled.filter_map(|&slot| value(slot, 10)).max().map_or(0, usize::from);
    if tally.has(kind::LETTER) && !tally.has(kind::DIGIT | kind::NUMBER) {
        if highest > side { Ok(Alphabet::Letters) } else { Err(Cause::LettersFromOneOrTen) }
    } else if !tally.has(kind::ZERO) || highest >= side {
        Ok(Alphabet::FromOne)
    } else if tally.mixes_blanks() {
        Ok(Alphabet::FromZero)
    } else if usize::from(tally.blanks) == side {
        Err(Cause::ZeroAsDigitOrBlank)
    } else {
        Ok(Alphabet::FromOne)
    }
}

/// `slots` are side * side.
pub fn convert(slots: &[u8], side: usize, cells: &mut Cells) -> Result<(), Cause> {
    let tally = Tally::of(slots);
    let alphabet = if side > 9 { alphabet(slots, side, tally)? } else { Alphabet::FromOne };
    let (first_letter, shift, blanks) = match alphabet {
        Alphabet::FromOne => (10, 0, kind::BLANK),
        Alphabet::FromZero => (10, 1, kind::BLANK & !kind::ZERO),
        // X is the 24th letter.
        Alphabet::Letters => (1, 0, if side < 24 { kind::BLANK } else { kind::BLANK & !kind::X }),
    };
    let position = |index: usize| {
        let row = index.checked_div(side).unwrap_or_default();
        Position { row: row as u8, column: (index - row * side) as u8 }
    };
    for (index, (cell, &slot)) in cells.iter_mut().zip(slots).enumerate() {
        let digit = match value(slot, first_letter) {
            _ if kind_of(slot) & blanks != 0 => 0,
            Some(value) => usize::from(value) + shift,
            None => usize::MAX,
        };
        *cell = match SYMBOLS.get(digit) {
            Some(&symbol) if digit <= side => symbol,
            _ if kind_of(slot) & kind::NUMERIC != 0 => return Err(Cause::TooHigh(position(index))),
            _ => return Err(Cause::Stray(position(index))),
        };
    }
    if (tally.kinds & blanks).count_ones() > 1 {
        let mut kinds = slots.iter().map(|&slot| kind_of(slot) & blanks);
        let first = kinds.clone().find(|&kind| kind != 0);
        let second = kinds.position(|kind| kind != 0 && Some(kind) != first);
        return Err(Cause::SecondBlank(position(second.unwrap_or_default())));
    }
    Ok(())
}

/// Whether a board bears out a side that was only guessed. Binary numbers and strings of pencil
/// marks have a square length too, but leave the upper half of the digits unused.
pub fn fills(cells: &Cells, side: usize) -> bool {
    let digits = cells.iter().take(side * side).filter_map(|&cell| value(cell, 10));
    digits.clone().count() < side || digits.max().is_some_and(|top| 2 * usize::from(top) > side)
}
