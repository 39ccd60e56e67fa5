//! The verdict on a classic board, for any `Lanes`: add up each unit.
//!
//! Nine digit bits do not fit a byte, so a cell becomes two bytes, in two *planes*:
//!
//! ```text
//!   digit        1   2   3   4   5   6   7   8   9   blank
//!   low plane    1   2   4   8  16   0   0   0   0     0
//!   high plane  16  16  16  16  16  17  18  20  24     0     16 counts the cell
//! ```
//!
//! No unit's sum overflows a byte. Adding a bit to itself carries and so loses a set bit, and a
//! carry can only raise the count. A unit therefore has no repeat exactly when its two sums hold
//! as many digit bits as they count cells. Sums, unlike unions, can use the instructions that add
//! neighbouring lanes, which is what makes rows cheap.

use super::lanes::{Lanes, table, window};
use super::{Cells, Comparison, Symbols};
use crate::board::{BAD, BLANK, text_digit};

/// The byte of text that is a cell and has these low four bits, which tell all eleven apart. If
/// there is none, 0, whose low bits are others.
const fn symbol_of(low_bits: usize) -> u8 {
    let mut byte = low_bits as u8;
    while byte < 128 && text_digit(byte, 9) == BAD {
        byte += 16;
    }
    if byte < 128 { byte } else { 0 }
}

/// The digit of a good cell, of text or not, by its low four bits.
pub const fn digit_of(low_bits: usize) -> u8 {
    text_digit(symbol_of(low_bits), 9) % BAD
}

/// A table in which only a good cell finds itself.
#[inline(always)]
pub const fn good_bytes(symbols: Symbols) -> &'static [u8; 16] {
    match symbols {
        Symbols::Text => table!(|low_bits| symbol_of(low_bits)),
        Symbols::Numbers => table!(|low_bits| digit_of(low_bits)),
    }
}

const LOW: &[u8; 16] = table!(|low_bits| match digit_of(low_bits) {
    digit @ 1..=5 => 1 << (digit - 1),
    _ => 0,
});

const HIGH: &[u8; 16] = table!(|low_bits| match digit_of(low_bits) {
    BLANK => 0,
    1..=5 => 16,
    digit => 16 | 1 << (digit - 6),
});

/// Where the vectors that cover a board start. The last overlaps the one before.
const STARTS: [usize; 3] = [0, 32, 81 - 32];

/// Whether there is a bad cell, and whether there is a repeat.
#[inline(always)]
pub fn faults<V: Lanes>(any: V, cells: &Cells, symbols: Symbols) -> (bool, bool) {
    let [first, second] = unit_sums(cells, any.pair(LOW, HIGH));
    let [low, high] = first.transpose(second);
    (has_bad_cell(any, cells, symbols), !distinct(low, high).all())
}

#[inline(always)]
fn has_bad_cell<V: Lanes>(any: V, cells: &Cells, symbols: Symbols) -> bool {
    let (table, mut good) = (any.both(good_bytes(symbols)), any.splat(0xff));
    for start in STARTS {
        let bytes = any.load(window(cells, start));
        good = good.and(table.look_up(bytes).equals(bytes));
    }
    !good.all()
}

#[inline(always)]
pub fn compare<V: Lanes>(any: V, cells: &Cells, puzzle: &Cells, symbols: Symbols) -> Comparison {
    let (high, counted) = (any.both(HIGH), any.splat(16));
    let (mut kept, mut filled) = (any.splat(0xff), counted);
    for start in STARTS {
        let (cell, given) = (any.load(window(cells, start)), any.load(window(puzzle, start)));
        kept = kept.and(given.equals(cell).or(high.look_up(given).equals(any.splat(0))));
        filled = filled.and(high.look_up(cell));
    }
    let bad_given = has_bad_cell(any, puzzle, symbols);
    Comparison { bad_given, changed: !kept.all(), blank: !filled.equals(counted).all() }
}

/// Each plane's sums of the 27 units, scattered over two vectors. The other lanes are zero.
#[inline(always)]
fn unit_sums<V: Lanes>(cells: &Cells, planes: V) -> [V; 2] {
    const Z: u8 = 128;
    let ones = planes.splat(1);
    // A row fills nine lanes. The last band's sit at the far end, or it would read past the board.
    let first_nine = planes.both(&[1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0]);
    let last_nine = planes.both(&[0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1]);
    let from_first = planes.both(&[Z, 0, 1, 2, Z, Z, Z, Z, Z, 3, 4, 5, Z, 6, 7, 8]);
    let from_last = planes.both(&[Z, 7, 8, 9, Z, Z, Z, Z, Z, 10, 11, 12, Z, 13, 14, 15]);

    let ([r0, r1, r2], top) = band(cells, 0, planes, first_nine, from_first);
    let ([r3, r4, r5], middle) = band(cells, 27, planes, first_nine, from_first);
    let ([r6, r7, r8], bottom) = band(cells, 54 - 7, planes, last_nine, from_last);
    let columns = top.add(middle).add(bottom);

    let rows_0_to_3 = r0.pack(r1).add_eights().pack(r2.pack(r3).add_eights());
    let rows_4_to_7 = r4.pack(r5).add_eights().pack(r6.pack(r7).add_eights());
    let boxes_0_to_5 = top.add_twos(ones).pack(middle.add_twos(ones)).add_twos(ones);

    // Boxes 6 to 8 land in lanes 4, 6 and 7 and row 8 in lanes 8 and 12, between the columns.
    let boxes_6_to_8 = planes.splat(0).pack(bottom.add_twos(ones)).add_twos(ones);
    let rest = boxes_6_to_8.pack(r8.pack(r8).add_eights());
    [rows_0_to_3.pack(rows_4_to_7).pack(boxes_0_to_5), columns.add(rest)]
}

/// A band's three rows, each added in twos; and its nine column sums, with each box's three in
/// one group of four lanes.
#[inline(always)]
fn band<V: Lanes>(cells: &Cells, start: usize, planes: V, nine: V, spread: V) -> ([V; 3], V) {
    let a = planes.look_up(planes.both(window(cells, start)));
    let b = planes.look_up(planes.both(window(cells, start + 9)));
    let c = planes.look_up(planes.both(window(cells, start + 18)));
    ([a.add_twos(nine), b.add_twos(nine), c.add_twos(nine)], a.add(b).add(c).shuffle(spread))
}

/// True in each lane whose unit has no repeat.
#[inline(always)]
fn distinct<V: Lanes>(low: V, high: V) -> V {
    let (counts, and_bits) = (
        table!(|bits| 16 * usize::count_ones(bits)),
        table!(|bits| 16 * usize::count_ones(bits) as usize + bits),
    );
    // A low sum past 31 has a repeat. Its bits are undercounted, so it fails too.
    let low_count = low.both(counts).look_up(low).add(low.and(low.splat(16)));
    let high_count = high.both(and_bits).shuffle(high.and(high.splat(15)));
    low_count.add(high_count).equals(high)
}
