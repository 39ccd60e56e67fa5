//! The algorithm that the `ssse3`, `avx2` and `neon` kernels share: add up each unit.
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

use super::{Comparison, Text};
use crate::board::{BAD, BLANK, text_digit};

/// One or more groups of 16 byte lanes. No operation crosses from one group to another.
///
/// # Safety
///
/// Any bytes must make a value of the type, and `repeat` must be the only way to make the first
/// one. A value then exists only where the CPU has the instructions, so its methods are safe.
pub unsafe trait Lanes: Copy {
    /// The same 16 bytes in every group.
    ///
    /// # Safety
    ///
    /// The CPU must have this type's instructions.
    unsafe fn repeat(bytes: &[u8; 16]) -> Self;

    /// How many lanes there are.
    const WIDTH: usize = size_of::<Self>();

    /// The `WIDTH` cells from `start`, which is a constant once inlined.
    #[inline(always)]
    fn load(self, cells: &Text, start: usize) -> Self {
        let cells = &cells[start..start + Self::WIDTH];
        // SAFETY: `self` exists, any bytes make a vector, and there are enough.
        unsafe { cells.as_ptr().cast::<Self>().read_unaligned() }
    }

    /// Takes `self` as a table. Every index must be below 16, or from 128 for a zero.
    fn shuffle(self, indices: Self) -> Self;
    /// Looks up the low four bits of each byte. A byte from 128 up may give zero instead.
    #[inline(always)]
    fn look_up(self, bytes: Self) -> Self {
        self.shuffle(bytes)
    }
    fn add(self, other: Self) -> Self;
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn equals(self, other: Self) -> Self;
    /// Adds each two bytes into 16 bits. A weight is 1, or 0 to leave its byte out.
    fn add_twos(self, weights: Self) -> Self;
    /// Adds each eight bytes into 64 bits.
    fn add_eights(self) -> Self;
    /// Narrows the 16-bit lanes of `self`, then those of `other`, to bytes. All must fit.
    fn pack(self, other: Self) -> Self;
    /// Whether every lane of a comparison's result is true.
    fn all(self) -> bool;

    #[inline(always)]
    fn constant(self, bytes: &[u8; 16]) -> Self {
        // SAFETY: `self` exists.
        unsafe { Self::repeat(bytes) }
    }
}

/// Implements methods of `Lanes` for a wrapper of one register.
macro_rules! operations {
    ($($name:ident($first:ident $(, $second:ident)?) => $intrinsics:expr;)*) => {$(
        #[inline(always)]
        fn $name(self $(, Self($second): Self)?) -> Self {
            let $first = self.0;
            // SAFETY: `self` exists, so the CPU has the instructions. None touches memory.
            Self(unsafe { $intrinsics })
        }
    )*};
}
pub(super) use operations;

/// Tables indexed by the low four bits of a byte of text, which tell all eleven cells apart.
pub struct Tables {
    /// The cell with those low bits, or a byte that has others.
    pub cell: [u8; 16],
    pub low: [u8; 16],
    pub high: [u8; 16],
}

pub const TABLES: Tables = {
    let mut tables = Tables { cell: [0; 16], low: [0; 16], high: [0; 16] };
    let mut byte = 0;
    while byte < 128 {
        let (index, digit) = (byte as usize % 16, text_digit(byte, 9));
        match digit {
            BLANK | BAD => {}
            1..=5 => (tables.low[index], tables.high[index]) = (1 << (digit - 1), 16),
            _ => tables.high[index] = 16 | 1 << (digit - 6),
        }
        if digit != BAD {
            tables.cell[index] = byte;
        }
        byte += 1;
    }
    tables
};

/// The `N` bytes from `start`, which is a constant once inlined.
#[inline(always)]
pub fn window<const N: usize>(cells: &Text, start: usize) -> &[u8; N] {
    cells[start..].first_chunk().unwrap()
}

/// Where the vectors that cover a board start. The last overlaps the one before.
#[inline(always)]
fn starts<V: Lanes>() -> impl Iterator<Item = usize> {
    (0..81usize.div_ceil(V::WIDTH)).map(|index| (index * V::WIDTH).min(81 - V::WIDTH))
}

/// True in the lanes that hold a digit or a blank in every part of the board.
#[inline(always)]
pub fn good_cells<V: Lanes>(cells: &Text, any: V) -> V {
    let mut good = any.constant(&[0xff; 16]);
    for start in starts::<V>() {
        let bytes = any.load(cells, start);
        good = good.and(any.constant(&TABLES.cell).look_up(bytes).equals(bytes));
    }
    good
}

#[inline(always)]
pub fn compare<V: Lanes>(cells: &Text, puzzle: &Text, any: V) -> Comparison {
    let (high, counted) = (any.constant(&TABLES.high), any.constant(&[16; 16]));
    let (mut kept, mut filled) = (any.constant(&[0xff; 16]), counted);
    for start in starts::<V>() {
        let (cell, given) = (any.load(cells, start), any.load(puzzle, start));
        kept = kept.and(given.equals(cell).or(high.look_up(given).equals(any.constant(&[0; 16]))));
        filled = filled.and(high.look_up(cell));
    }
    let bad_given = !good_cells(puzzle, any).all();
    Comparison { bad_given, changed: !kept.all(), blank: !filled.equals(counted).all() }
}

/// One plane's sums of the 27 units, scattered over two vectors. The other lanes are zero.
#[inline(always)]
pub fn unit_sums<V: Lanes>(cells: &Text, plane: V) -> [V; 2] {
    const Z: u8 = 128;
    let ones = plane.constant(&[1; 16]);
    // A row fills nine lanes. The last band's sit at the far end, or it would read past the board.
    let first_nine = plane.constant(&[1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0]);
    let last_nine = plane.constant(&[0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1]);
    let from_first = plane.constant(&[Z, 0, 1, 2, Z, Z, Z, Z, Z, 3, 4, 5, Z, 6, 7, 8]);
    let from_last = plane.constant(&[Z, 7, 8, 9, Z, Z, Z, Z, Z, 10, 11, 12, Z, 13, 14, 15]);

    let ([r0, r1, r2], top) = band(cells, 0, plane, first_nine, from_first);
    let ([r3, r4, r5], middle) = band(cells, 27, plane, first_nine, from_first);
    let ([r6, r7, r8], bottom) = band(cells, 54 - 7, plane, last_nine, from_last);
    let columns = top.add(middle).add(bottom);

    let rows_0_to_3 = r0.pack(r1).add_eights().pack(r2.pack(r3).add_eights());
    let rows_4_to_7 = r4.pack(r5).add_eights().pack(r6.pack(r7).add_eights());
    let boxes_0_to_5 = top.add_twos(ones).pack(middle.add_twos(ones)).add_twos(ones);

    // Boxes 6 to 8 land in lanes 4, 6 and 7 and row 8 in lanes 8 and 12, between the columns.
    let boxes_6_to_8 = plane.constant(&[0; 16]).pack(bottom.add_twos(ones)).add_twos(ones);
    let rest = boxes_6_to_8.pack(r8.pack(r8).add_eights());
    [rows_0_to_3.pack(rows_4_to_7).pack(boxes_0_to_5), columns.add(rest)]
}

/// A band's three rows, each added in twos; and its nine column sums, with each box's three in
/// one group of four lanes.
#[inline(always)]
fn band<V: Lanes>(cells: &Text, start: usize, plane: V, nine: V, spread: V) -> ([V; 3], V) {
    let a = plane.look_up(plane.constant(window(cells, start)));
    let b = plane.look_up(plane.constant(window(cells, start + 9)));
    let c = plane.look_up(plane.constant(window(cells, start + 18)));
    ([a.add_twos(nine), b.add_twos(nine), c.add_twos(nine)], a.add(b).add(c).shuffle(spread))
}

/// True in each lane whose unit has no repeat.
#[inline(always)]
pub fn distinct<V: Lanes>(low: V, high: V) -> V {
    // 16 for each set bit of the index; and the same plus the index itself.
    const COUNTS: [[u8; 16]; 2] = {
        let (mut counts, mut bits) = ([[0; 16]; 2], 0u8);
        while bits < 16 {
            counts[0][bits as usize] = 16 * bits.count_ones() as u8;
            counts[1][bits as usize] = 16 * bits.count_ones() as u8 + bits;
            bits += 1;
        }
        counts
    };
    // A low sum past 31 has a repeat. Its bits are undercounted, so it fails too.
    let low_count = low.constant(&COUNTS[0]).look_up(low).add(low.and(low.constant(&[16; 16])));
    let high_count = high.constant(&COUNTS[1]).shuffle(high.and(high.constant(&[15; 16])));
    low_count.add(high_count).equals(high)
}

/// Whether there is a bad cell, and whether there is a repeat, for vectors of one group.
#[inline(always)]
pub fn faults<V: Lanes>(cells: &Text, low_plane: V) -> (bool, bool) {
    let good = good_cells(cells, low_plane);
    let low = unit_sums(cells, low_plane);
    let high = unit_sums(cells, low_plane.constant(&TABLES.high));
    (!good.all(), !distinct(low[0], high[0]).and(distinct(low[1], high[1])).all())
}
