//! The algorithm of `sums` in 256-bit vectors, both planes at once. A row is loaded into both
//! halves, which costs nothing, and each half looks it up in its own table.
//!
//! ```text
//!   | row, low plane | -------- | row, high plane | -------- |
//! ```

use super::sums::{self, Lanes, TABLES, distinct, good_cells, unit_sums};
use super::x86::{self, arch::*};
use super::{Comparison, Text};

kernel!(c"avx2", || x86::Features::detect().avx2(), avx2: true, #[target_feature(enable = "avx2")]);

#[inline]
#[target_feature(enable = "avx2")]
fn faults(cells: &Text) -> (bool, bool) {
    let [first, second] = unit_sums(cells, planes());
    let low = Vector(_mm256_permute2x128_si256(first.0, second.0, 0x20));
    let high = Vector(_mm256_permute2x128_si256(first.0, second.0, 0x31));
    (!good_cells(cells, low).all(), !distinct(low, high).all())
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn compare(cells: &Text, puzzle: &Text) -> Comparison {
    sums::compare(cells, puzzle, planes())
}

#[inline]
#[target_feature(enable = "avx2")]
fn planes() -> Vector {
    // SAFETY: it reads the 32 bytes, at any alignment.
    Vector(unsafe { _mm256_loadu_si256([TABLES.low, TABLES.high].as_ptr().cast()) })
}

#[derive(Clone, Copy)]
struct Vector(__m256i);

// SAFETY: it is one register of integers, made only where the CPU has the instructions.
unsafe impl Lanes for Vector {
    #[inline(always)]
    unsafe fn repeat(bytes: &[u8; 16]) -> Self {
        // SAFETY: the caller vouches for AVX2. It reads the 16 bytes, at any alignment.
        Self(unsafe { _mm256_loadu2_m128i(bytes.as_ptr().cast(), bytes.as_ptr().cast()) })
    }

    sums::operations! {
        shuffle(table, indices) => _mm256_shuffle_epi8(table, indices);
        add(a, b) => _mm256_add_epi8(a, b);
        and(a, b) => _mm256_and_si256(a, b);
        or(a, b) => _mm256_or_si256(a, b);
        equals(a, b) => _mm256_cmpeq_epi8(a, b);
        add_twos(a, weights) => _mm256_maddubs_epi16(a, weights);
        add_eights(a) => _mm256_sad_epu8(a, _mm256_setzero_si256());
        pack(a, b) => _mm256_packus_epi16(a, b);
    }

    #[inline(always)]
    fn all(self) -> bool {
        // SAFETY: `self` exists, so the CPU has the instruction.
        unsafe { _mm256_movemask_epi8(self.0) == -1 }
    }
}
