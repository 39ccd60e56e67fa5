//! The kernel for AVX-512 with VBMI, whose permutes take any of 128 bytes.
//!
//! Nine digit bits do not fit a byte, so a board becomes two *planes*, of a byte a cell. A *triad*
//! is a third of a row or of a column. Three permutes put the first, second and third cell of all
//! 54 triads side by side, and two ternary-logic instructions then give what each triad holds and
//! what it repeats.
//!
//! ```text
//!   lanes      0..27                       27..54
//!   step 1   | triads along rows         | triads down columns  |   for each plane
//!   step 2   | 27 units, low plane       | 27 units, high plane |
//! ```
//!
//! Every unit is three triads, so step 2 does the same again with what the triads hold.

mod fours;
mod notes;
mod routes;

use super::arch::*;
use crate::board::{BLANK, bit};
use crate::kernel::lanes::{table, window};
use crate::kernel::sums::{digit_of, good_bytes};
use notes::{write_candidates, write_marks};
use routes::{CELLS_OF_TRIADS, Route, TAIL, TRIADS_OF_UNITS};

pub use super::avx2::passes_sixteen;
pub use fours::verdicts;

pub const NAME: &core::ffi::CStr = c"avx512";

judges!(#[target_feature(enable = "avx512vbmi,avx512vl")]);

/// Truth tables for ternary logic.
const ANY: i32 = 0xfe;
const TWO_OR_MORE: i32 = 0xe8;
const FIRST_OR_BOTH_OTHERS: i32 = 0xf8;
const FIRST_OR_OTHERS_DIFFER: i32 = 0xf6;

#[inline]
#[target_feature(enable = "avx512vbmi,avx512vl")]
fn passes(cells: &Cells) -> bool {
    let planes = Planes::of(cells, Symbols::Text);
    !any(_mm512_ternarylogic_epi32(
        planes.repeats(),
        planes.high.digits(),
        strays(),
        FIRST_OR_BOTH_OTHERS,
    ))
}

#[inline]
#[target_feature(enable = "avx512vbmi,avx512vl")]
fn faults(cells: &Cells, symbols: Symbols) -> (bool, bool) {
    let planes = Planes::of(cells, symbols);
    (has_strays(planes.high.digits()), any(planes.repeats()))
}

#[inline]
#[target_feature(enable = "avx512vbmi,avx512vl")]
fn compare(cells: &Cells, puzzle: &Cells, symbols: Symbols) -> Comparison {
    const FILLED: &[u8; 16] = table!(|low_bits| (digit_of(low_bits) != BLANK) as u8 * 255);
    let (cells, givens) = (Bytes::of(cells), Bytes::of(puzzle));
    let (filled, given) = (cells.look_up(FILLED), givens.look_up(FILLED));
    let changes = _mm512_and_si512(_mm512_xor_si512(cells.head, givens.head), given.head);
    let more = _mm256_and_si256(_mm256_xor_si256(cells.tail, givens.tail), given.tail);
    let bad = Bytes::zero().or_differences(givens, givens.look_up(good_bytes(symbols)));
    let twice = _mm512_broadcast_i64x4(filled.tail);
    Comparison {
        bad_given: any(bad.folded()),
        changed: any(Bytes { head: changes, tail: more }.folded()),
        blank: _mm512_testn_epi8_mask(filled.head, twice) != 0,
    }
}

/// A byte for each cell. The tail overlaps the head, so that it ends with the board.
#[derive(Clone, Copy)]
struct Bytes {
    head: __m512i,
    tail: __m256i,
}

impl Bytes {
    #[inline]
    #[target_feature(enable = "avx512vbmi,avx512vl")]
    fn of(cells: &Cells) -> Self {
        // SAFETY: it reads the window's 32 bytes, at any alignment.
        let tail = unsafe { _mm256_loadu_si256(window::<32>(cells, TAIL).as_ptr().cast()) };
        Self { head: load(window(cells, 0)), tail }
    }

    #[inline]
    #[target_feature(enable = "avx512vbmi,avx512vl")]
    fn zero() -> Self {
        Self { head: _mm512_setzero_si512(), tail: _mm256_setzero_si256() }
    }

    /// Looks up the low four bits of each byte. One from 128 up gives zero.
    #[inline]
    #[target_feature(enable = "avx512vbmi,avx512vl")]
    fn look_up(self, table: &[u8; 16]) -> Self {
        // SAFETY: it reads the 16 bytes, at any alignment.
        let table = _mm512_broadcast_i32x4(unsafe { _mm_loadu_si128(table.as_ptr().cast()) });
        let tail = _mm256_shuffle_epi8(_mm512_castsi512_si256(table), self.tail);
        Self { head: _mm512_shuffle_epi8(table, self.head), tail }
    }

    /// Also sets the bits in which `a` and `b` differ.
    #[inline]
    #[target_feature(enable = "avx512vbmi,avx512vl")]
    fn or_differences(self, a: Self, b: Self) -> Self {
        Self {
            head: _mm512_ternarylogic_epi32(self.head, a.head, b.head, FIRST_OR_OTHERS_DIFFER),
            tail: _mm256_ternarylogic_epi32(self.tail, a.tail, b.tail, FIRST_OR_OTHERS_DIFFER),
        }
    }

    /// Zero only if every byte is.
    #[inline]
    #[target_feature(enable = "avx512vbmi,avx512vl")]
    fn folded(self) -> __m512i {
        _mm512_or_si512(self.head, _mm512_zextsi256_si512(self.tail))
    }

    #[inline]
    #[target_feature(enable = "avx512vbmi,avx512vl")]
    fn triads(self) -> Thirds {
        Thirds::gather(&CELLS_OF_TRIADS, self.head, _mm512_zextsi256_si512(self.tail))
    }
}

/// In each lane, the three parts of a triad or of a unit.
#[derive(Clone, Copy)]
struct Thirds(__m512i, __m512i, __m512i);

impl Thirds {
    #[inline]
    #[target_feature(enable = "avx512vbmi,avx512vl")]
    fn gather([first, second, third]: &[Route; 3], a: __m512i, b: __m512i) -> Self {
        let take = |route: &Route| _mm512_permutex2var_epi8(a, load(&route.0), b);
        Self(take(first), take(second), take(third))
    }

    /// The units of two vectors of triads, one after the other.
    #[inline]
    #[target_feature(enable = "avx512vbmi,avx512vl")]
    fn units(a: __m512i, b: __m512i) -> Self {
        Self::gather(&TRIADS_OF_UNITS, a, b)
    }

    #[inline]
    #[target_feature(enable = "avx512vbmi,avx512vl")]
    fn digits(self) -> __m512i {
        _mm512_ternarylogic_epi32(self.0, self.1, self.2, ANY)
    }

    #[inline]
    #[target_feature(enable = "avx512vbmi,avx512vl")]
    fn repeats(self) -> __m512i {
        _mm512_ternarylogic_epi32(self.0, self.1, self.2, TWO_OR_MORE)
    }
}

/// The triads of a board, with each cell as the two low bytes of its `Digits`.
#[derive(Clone, Copy)]
struct Planes {
    low: Thirds,
    high: Thirds,
}

impl Planes {
    /// The cells of each plane. A byte that is no cell sets some `STRAYS` in the high one.
    #[inline]
    #[target_feature(enable = "avx512vbmi,avx512vl")]
    fn cells(cells: &Cells, symbols: Symbols) -> [Bytes; 2] {
        const HIGH: &[u8; 16] = table!(|low_bits| bit(digit_of(low_bits)) >> 8);
        let bytes = Bytes::of(cells);
        let high = match symbols {
            Symbols::Text => &const { revealing(Symbols::Text, HIGH) },
            Symbols::Numbers => &const { revealing(Symbols::Numbers, HIGH) },
        };
        let low = bytes.look_up(table!(|low_bits| bit(digit_of(low_bits))));
        [low, Bytes::zero().or_differences(bytes, bytes.look_up(high))]
    }

    #[inline]
    #[target_feature(enable = "avx512vbmi,avx512vl")]
    fn of(cells: &Cells, symbols: Symbols) -> Self {
        let [low, high] = Self::cells(cells, symbols);
        Self { low: low.triads(), high: high.triads() }
    }

    #[inline]
    #[target_feature(enable = "avx512vbmi,avx512vl")]
    fn units(self) -> Thirds {
        Thirds::units(self.low.digits(), self.high.digits())
    }

    /// Zero unless a digit repeats in some unit.
    #[inline]
    #[target_feature(enable = "avx512vbmi,avx512vl")]
    fn repeats(self) -> __m512i {
        Thirds(self.low.repeats(), self.high.repeats(), self.units().repeats()).digits()
    }
}

const STRAYS: u8 = 0xf0;

/// A table that does two jobs. A good cell differs from its entry by its `flags`, which are among
/// the low four bits, and any other byte differs from its entry in some of the `STRAYS`.
const fn revealing(symbols: Symbols, flags: &[u8; 16]) -> [u8; 16] {
    let (mut table, mut low_bits) = ([STRAYS; 16], 0);
    while low_bits < 16 {
        let good = good_bytes(symbols)[low_bits];
        if good as usize % 16 == low_bits {
            table[low_bits] = good ^ flags[low_bits];
        }
        low_bits += 1;
    }
    table
}

#[inline]
#[target_feature(enable = "avx512vbmi,avx512vl")]
fn strays() -> __m512i {
    _mm512_set1_epi8(STRAYS as i8)
}

#[inline]
#[target_feature(enable = "avx512vbmi,avx512vl")]
fn has_strays(bits: __m512i) -> bool {
    _mm512_test_epi32_mask(bits, strays()) != 0
}

#[inline]
#[target_feature(enable = "avx512vbmi,avx512vl")]
fn any(bits: __m512i) -> bool {
    _mm512_test_epi32_mask(bits, bits) != 0
}

#[inline]
#[target_feature(enable = "avx512vbmi,avx512vl")]
fn load(bytes: &[u8; 64]) -> __m512i {
    // SAFETY: it reads the 64 bytes, at any alignment.
    unsafe { _mm512_loadu_si512(bytes.as_ptr().cast()) }
}
