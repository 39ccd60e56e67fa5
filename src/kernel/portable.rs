//! The kernel for any CPU: table look-ups into 64-bit words, without branches.
//!
//! A *triad* is three cells that share a row and a box. ORing three table entries gives one word
//! with the digit bit of each cell, and the union of the three:
//!
//! ```text
//!   bits  63..48      47..32   31..16   15..0
//!       | a | b | c |   c    |   b    |   a    |
//! ```
//!
//! ORing triads along a row or a box leaves that unit's digits in the top field; ORing them down
//! the board leaves three columns' digits in the others. Read as a number, the union of some bits
//! equals their sum if they all differ, and is smaller otherwise. Each cell is in three units, so
//! nothing repeats exactly when the 27 unions add up to three times the sum of all cells.

use super::{Comparison, Text};
use crate::board::{BAD, bit, text_digit};

kernel!(c"portable", || true, avx2: false);

/// Digits take bits 1 to 9 of a field.
const BAD_BIT: u64 = 1;
const UNION: u32 = 48;

/// The entry for each place in a triad and each byte.
static ENTRIES: [[u64; 256]; 3] = {
    let mut entries = [[0; 256]; 3];
    let mut index = 0;
    while index < 3 * 256 {
        let (place, byte) = (index / 256, index % 256);
        let digit = text_digit(byte as u8, 9);
        let field = if digit == BAD { BAD_BIT } else { bit(digit) as u64 };
        entries[place][byte] = field << UNION | field << (16 * place);
        index += 1;
    }
    entries
};

#[inline(always)]
fn faults(cells: &Text) -> (bool, bool) {
    let (mut stacks, mut unions, mut total) = ([0u64; 3], 0, 0u64);
    for band in cells.as_chunks::<27>().0 {
        let mut boxes = [0; 3];
        for row in band.as_chunks::<9>().0 {
            let mut line = 0;
            for (stack, &[a, b, c]) in row.as_chunks().0.iter().enumerate() {
                let triad = ENTRIES[0][usize::from(a)]
                    | ENTRIES[1][usize::from(b)]
                    | ENTRIES[2][usize::from(c)];
                line |= triad;
                boxes[stack] |= triad;
                total = total.wrapping_add(triad);
            }
            unions += line >> UNION;
        }
        for (stack, digits) in stacks.iter_mut().zip(boxes) {
            *stack |= digits;
            unions += digits >> UNION;
        }
    }
    let cell_fields = |word: u64| (word & 0xffff) + (word >> 16 & 0xffff) + (word >> 32 & 0xffff);
    let [left, middle, right] = stacks;
    unions += cell_fields(left.wrapping_add(middle).wrapping_add(right));
    ((left | middle | right) >> UNION & BAD_BIT != 0, unions != 3 * cell_fields(total))
}

#[inline(always)]
fn compare(cells: &Text, puzzle: &Text) -> Comparison {
    let (mut givens, mut lost, mut filled) = (0, 0, 0);
    for (&cell, &given) in cells.iter().zip(puzzle) {
        let (cell, given) = (ENTRIES[0][usize::from(cell)], ENTRIES[0][usize::from(given)]);
        givens |= given;
        lost |= given & !cell;
        filled += usize::from(cell != 0);
    }
    Comparison { bad_given: givens & BAD_BIT != 0, changed: lost != 0, blank: filled != 81 }
}
