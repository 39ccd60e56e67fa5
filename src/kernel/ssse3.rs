//! The algorithm of `sums` in 128-bit vectors, one plane after the other.
//!
//! ```text
//!   | row, low plane | -------- |     | row, high plane | -------- |
//! ```

use super::sums::{self, Lanes, TABLES};
use super::x86::{self, arch::*};
use super::{Comparison, Text};

kernel!(c"ssse3", || x86::Features::detect().ssse3(), avx2: false, #[target_feature(enable = "ssse3")]);

#[target_feature(enable = "ssse3")]
fn faults(cells: &Text) -> (bool, bool) {
    sums::faults(cells, low_plane())
}

#[inline]
#[target_feature(enable = "ssse3")]
fn compare(cells: &Text, puzzle: &Text) -> Comparison {
    sums::compare(cells, puzzle, low_plane())
}

#[inline]
#[target_feature(enable = "ssse3")]
fn low_plane() -> Vector {
    // SAFETY: this function has SSSE3.
    unsafe { Vector::repeat(&TABLES.low) }
}

#[derive(Clone, Copy)]
struct Vector(__m128i);

// SAFETY: it is one register of integers, made only where the CPU has the instructions.
unsafe impl Lanes for Vector {
    #[inline(always)]
    unsafe fn repeat(bytes: &[u8; 16]) -> Self {
        // SAFETY: it reads the 16 bytes, at any alignment.
        Self(unsafe { _mm_loadu_si128(bytes.as_ptr().cast()) })
    }

    sums::operations! {
        shuffle(table, indices) => _mm_shuffle_epi8(table, indices);
        add(a, b) => _mm_add_epi8(a, b);
        and(a, b) => _mm_and_si128(a, b);
        or(a, b) => _mm_or_si128(a, b);
        equals(a, b) => _mm_cmpeq_epi8(a, b);
        add_twos(a, weights) => _mm_maddubs_epi16(a, weights);
        add_eights(a) => _mm_sad_epu8(a, _mm_setzero_si128());
        pack(a, b) => _mm_packus_epi16(a, b);
    }

    #[inline(always)]
    fn all(self) -> bool {
        // SAFETY: `self` exists, so the CPU has the instruction.
        unsafe { _mm_movemask_epi8(self.0) == 0xffff }
    }
}
