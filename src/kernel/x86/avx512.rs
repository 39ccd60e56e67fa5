//! The kernel for AVX-512 with VBMI, whose permutes take any of 128 bytes.
//!
//! A *triad* is a third of a row or of a column. Three permutes put the first, second and third
//! cell of all 54 triads side by side. Digits 1 to 8 become one bit of a byte; 9 gets a second
//! vector. Two ternary-logic instructions then give each triad's union and its repeats.
//!
//! ```text
//!   lanes      0..27                       27..54
//!   step 1   | triads along rows         | triads down columns  |   for digits 1-8, and for 9
//!   step 2   | 27 units, digits 1 to 8   | 27 units, digit 9    |
//! ```
//!
//! Every unit is three triads, so step 2 does the same again with the triads' unions.

use super::arch::*;
use crate::board::{BLANK, Shape, Unit, bit};
use crate::kernel::lanes::{table, window};
use crate::kernel::sums::{digit_of, good_bytes};

pub use super::avx2::{candidates, marks, passes_sixteen};

pub const NAME: &core::ffi::CStr = c"avx512";

judges!(#[target_feature(enable = "avx512vbmi,avx512vl")]);

/// Where the second load starts. It overlaps the first, so that it ends with the board.
const TAIL: usize = 81 - 64;

/// Truth tables for ternary logic.
const ANY: i32 = 0xfe;
const TWO_OR_MORE: i32 = 0xe8;
const FIRST_OR_OTHERS_DIFFER: i32 = 0xf6;

#[repr(align(64))]
struct Bytes([u8; 64]);

/// For each third of a triad, the byte of the two loads that each lane takes.
static CELLS_OF_TRIADS: [Bytes; 3] = [cells_of_triads(0), cells_of_triads(1), cells_of_triads(2)];

/// For each third of a unit, the lane of step 1's two results that each lane takes.
static TRIADS_OF_UNITS: [Bytes; 3] = [triads_of_units(0), triads_of_units(1), triads_of_units(2)];

const fn cell_of_triad(triad: usize, third: usize) -> usize {
    if triad < 27 { 3 * triad + third } else { triad - 27 + 27 * third }
}

/// The ten spare lanes repeat the first ten, here and below, so that no mask is needed.
const fn cells_of_triads(third: usize) -> Bytes {
    let (mut bytes, mut lane) = ([0; 64], 0);
    while lane < 64 {
        let cell = cell_of_triad(lane % 54, third);
        bytes[lane] = if cell < 64 { cell } else { 64 + cell - TAIL } as u8;
        lane += 1;
    }
    Bytes(bytes)
}

const fn triads_of_units(third: usize) -> Bytes {
    let (mut bytes, mut found, mut triad) = ([0; 64], [0; 27], 0);
    while triad < 54 {
        let (units, mut kind) =
            (Shape::CLASSIC.units(Shape::CLASSIC.position(cell_of_triad(triad, 0))), 0);
        while kind < 3 {
            let unit = match units[kind] {
                Unit::Row(row) if triad < 27 => Some(row),
                Unit::Box(index) if triad < 27 => Some(9 + index),
                Unit::Column(column) if triad >= 27 => Some(18 + column),
                _ => None,
            };
            if let Some(unit) = unit {
                let unit = unit as usize;
                if found[unit] == third {
                    (bytes[unit], bytes[27 + unit]) = (triad as u8, 64 + triad as u8);
                }
                found[unit] += 1;
            }
            kind += 1;
        }
        triad += 1;
    }
    let (used, spare) = bytes.split_at_mut(54);
    spare.copy_from_slice(used.split_at(10).0);
    Bytes(bytes)
}

#[inline]
#[target_feature(enable = "avx512vbmi,avx512vl")]
fn passes(cells: &Cells) -> bool {
    let board = cover(cells);
    !any(with_strays(repeats(board), board, Symbols::Text))
}

#[inline]
#[target_feature(enable = "avx512vbmi,avx512vl")]
fn faults(cells: &Cells, symbols: Symbols) -> (bool, bool) {
    let board = cover(cells);
    (any(with_strays(_mm512_setzero_si512(), board, symbols)), any(repeats(board)))
}

#[inline]
#[target_feature(enable = "avx512vbmi,avx512vl")]
fn compare(cells: &Cells, puzzle: &Cells, symbols: Symbols) -> Comparison {
    let ([head, tail], givens) = (cover(cells), cover(puzzle));
    let filled =
        |bytes| look_up(table!(|low_bits| (digit_of(low_bits) != BLANK) as u8 * 255), bytes);
    let changes = |cells, givens| _mm512_and_si512(_mm512_xor_si512(cells, givens), filled(givens));
    Comparison {
        bad_given: any(with_strays(_mm512_setzero_si512(), givens, symbols)),
        changed: any(_mm512_or_si512(changes(head, givens[0]), changes(tail, givens[1]))),
        blank: _mm512_testn_epi8_mask(filled(head), filled(tail)) != 0,
    }
}

/// Zero unless a digit repeats in some unit.
#[inline]
#[target_feature(enable = "avx512vbmi,avx512vl")]
fn repeats([head, tail]: [__m512i; 2]) -> __m512i {
    let gather = |[first, second, third]: &[Bytes; 3], a, b| {
        let take = |indices: &Bytes| _mm512_permutex2var_epi8(a, load(&indices.0), b);
        [take(first), take(second), take(third)]
    };
    let bits = |table, [a, b, c]: [_; 3]| [look_up(table, a), look_up(table, b), look_up(table, c)];
    let union = |[a, b, c]: [_; 3]| _mm512_ternarylogic_epi32(a, b, c, ANY);
    let shared = |[a, b, c]: [_; 3]| _mm512_ternarylogic_epi32(a, b, c, TWO_OR_MORE);

    let triads = gather(&CELLS_OF_TRIADS, head, tail);
    let low = bits(table!(|low_bits| bit(digit_of(low_bits)) >> 1), triads);
    let high = bits(table!(|low_bits| bit(digit_of(low_bits)) >> 9), triads);
    let units = gather(&TRIADS_OF_UNITS, union(low), union(high));
    union([shared(low), shared(high), shared(units)])
}

/// Sets more bits in `faults` if any byte of the board is no cell.
#[inline]
#[target_feature(enable = "avx512vbmi,avx512vl")]
fn with_strays(mut faults: __m512i, board: [__m512i; 2], symbols: Symbols) -> __m512i {
    for bytes in board {
        let good = look_up(good_bytes(symbols), bytes);
        faults = _mm512_ternarylogic_epi32(faults, good, bytes, FIRST_OR_OTHERS_DIFFER);
    }
    faults
}

#[inline]
#[target_feature(enable = "avx512vbmi,avx512vl")]
fn cover(cells: &Cells) -> [__m512i; 2] {
    [load(window(cells, 0)), load(window(cells, TAIL))]
}

#[inline]
#[target_feature(enable = "avx512vbmi,avx512vl")]
fn load(bytes: &[u8; 64]) -> __m512i {
    // SAFETY: it reads the 64 bytes, at any alignment.
    unsafe { _mm512_loadu_si512(bytes.as_ptr().cast()) }
}

#[inline]
#[target_feature(enable = "avx512vbmi,avx512vl")]
fn look_up(table: &[u8; 16], bytes: __m512i) -> __m512i {
    // SAFETY: it reads the 16 bytes, at any alignment.
    let table = unsafe { _mm_loadu_si128(table.as_ptr().cast()) };
    _mm512_shuffle_epi8(_mm512_broadcast_i32x4(table), bytes)
}

#[inline]
#[target_feature(enable = "avx512vbmi,avx512vl")]
fn any(bits: __m512i) -> bool {
    _mm512_test_epi32_mask(bits, bits) != 0
}
