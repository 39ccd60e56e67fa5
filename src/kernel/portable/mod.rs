//! The kernel for any CPU: table look-ups into 64-bit words, without branches.
//!
//! A *triad* is three cells that share a row and a box. ORing three table entries gives one word
//! with the digit bit of each cell, the union of the three, and a tag for each good cell:
//!
//! ```text
//!   bits    63..55     53..39    38..26   25..13   12..0
//!        | a | b | c |  tags   |   c    |   b    |   a    |
//! ```
//!
//! ORing triads along a row or a box leaves that unit's digits in the top field; ORing them down
//! the board leaves three columns' digits in the low ones. Read as a number, the union of some
//! bits equals their sum if they all differ, and is smaller otherwise. Each cell is in three
//! units, so nothing repeats exactly when the 27 unions add up to three times the sum of all cells.

mod notes;

use super::Sixteen;
use crate::board::{BAD, bit, text_digit};
use notes::{write_candidates, write_marks};

pub const NAME: &core::ffi::CStr = c"portable";

judges!();

pub fn verdicts(boards: Strided, symbols: Symbols, out: &mut [Verdict]) {
    batch::each(boards, out, |cells| verdict(cells, symbols));
}

/// Without vectors, the general check is as quick.
pub fn passes_sixteen(_: &Sixteen) -> bool {
    false
}

/// The widths hold the sum of all 27 triads.
const CELL_WIDTH: usize = 13;
const TAG_WIDTH: usize = 5;
const TAGS: usize = 3 * CELL_WIDTH;
const UNION: usize = 55;

/// The tables of a triad's three places overlap, to halve their size. Each starts past the last
/// good byte of the one before, so a bad byte finds zero or the entry of a *later* place. Three
/// different tags therefore still mean three good cells.
const OVERLAP: usize = b'9' as usize + 1;
const ZERO: usize = b'0' as usize;

type Entries = [u64; 2 * OVERLAP + 256];

/// For text. Numbers use the same table from '0' on.
static ENTRIES: [u64; ZERO + 2 * OVERLAP + 256] = {
    let (mut entries, mut index) = ([0; ZERO + 2 * OVERLAP + 256], 0);
    while index < 3 * OVERLAP {
        let (place, digit) = (index / OVERLAP, text_digit((index % OVERLAP) as u8, 9));
        let field = bit(digit) as u64 >> 1;
        if digit != BAD {
            entries[index] = field << UNION | tag(place) | field << (CELL_WIDTH * place);
        }
        index += 1;
    }
    entries
};

const fn tag(place: usize) -> u64 {
    1 << (TAGS + TAG_WIDTH * place)
}

#[inline(always)]
fn entries(symbols: Symbols) -> &'static Entries {
    match symbols {
        Symbols::Text => const { ENTRIES.first_chunk().unwrap() },
        Symbols::Numbers => const { ENTRIES.last_chunk().unwrap() },
    }
}

#[inline(always)]
fn entry<const PLACE: usize>(entries: &Entries, byte: u8) -> u64 {
    entries[PLACE * OVERLAP + usize::from(byte)]
}

fn passes(cells: &Cells) -> bool {
    faults(cells, Symbols::Text) == (false, false)
}

fn faults(cells: &Cells, symbols: Symbols) -> (bool, bool) {
    let entries = entries(symbols);
    let (mut stacks, mut unions, mut total) = ([0u64; 3], 0, 0u64);
    for band in cells.as_chunks::<27>().0 {
        let mut boxes = [0; 3];
        for row in band.as_chunks::<9>().0 {
            let mut line = 0;
            for (&[a, b, c], in_box) in row.as_chunks().0.iter().zip(&mut boxes) {
                let triad =
                    entry::<0>(entries, a) | entry::<1>(entries, b) | entry::<2>(entries, c);
                line |= triad;
                *in_box |= triad;
                total = total.wrapping_add(triad);
            }
            unions += line >> UNION;
        }
        for (stack, digits) in stacks.iter_mut().zip(boxes) {
            *stack |= digits;
            unions += digits >> UNION;
        }
    }
    let cell_fields = |word: u64| -> u64 {
        (0..3).map(|place| (word >> (CELL_WIDTH * place)) % (1 << CELL_WIDTH)).sum()
    };
    unions += cell_fields(stacks.into_iter().fold(0, u64::wrapping_add));
    let tags = total & (tag(3) - tag(0));
    (tags != 27 * (tag(0) | tag(1) | tag(2)), unions != 3 * cell_fields(total))
}

#[inline(always)]
fn compare(cells: &Cells, puzzle: &Cells, symbols: Symbols) -> Comparison {
    let entries = entries(symbols);
    let (mut good, mut lost, mut filled) = (tag(2), 0, 0);
    for (&cell, &given) in cells.iter().zip(puzzle) {
        let (cell, given) = (entry::<2>(entries, cell), entry::<2>(entries, given));
        good &= given;
        lost |= given & !cell;
        filled += usize::from(cell != tag(2));
    }
    Comparison { bad_given: good == 0, changed: lost != 0, blank: filled != 81 }
}
