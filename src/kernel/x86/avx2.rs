//! The shared algorithms in one 256-bit register. Loading the same bytes into both halves costs
//! nothing, so both planes take the time of one.

use super::arch::*;
use crate::kernel::lanes::{Lanes, operations};

pub const NAME: &core::ffi::CStr = c"avx2";

kernel!(Avx2, #[target_feature(enable = "avx2")]);

#[derive(Clone, Copy)]
struct Avx2([__m256i; 1]);

// SAFETY: it is one register of integers, and only `new` makes one from nothing.
unsafe impl Lanes for Avx2 {
    #[inline(always)]
    unsafe fn new(low: &[u8; 16], high: &[u8; 16]) -> Self {
        // SAFETY: the caller vouches for AVX2. It reads the two arrays, at any alignment.
        Self([unsafe { _mm256_loadu2_m128i(high.as_ptr().cast(), low.as_ptr().cast()) }])
    }

    operations! {
        shuffle(table, indices) => _mm256_shuffle_epi8(table, indices);
        add(a, b) => _mm256_add_epi8(a, b);
        and(a, b) => _mm256_and_si256(a, b);
        and_not(a, b) => _mm256_andnot_si256(b, a);
        or(a, b) => _mm256_or_si256(a, b);
        max(a, b) => _mm256_max_epu8(a, b);
        equals(a, b) => _mm256_cmpeq_epi8(a, b);
        add_twos(a, weights) => _mm256_maddubs_epi16(a, weights);
        add_eights(a) => _mm256_sad_epu8(a, _mm256_setzero_si256());
        pack(a, b) => _mm256_packus_epi16(a, b);
        zip_front(a, b) => _mm256_unpacklo_epi8(a, b);
        zip_back(a, b) => _mm256_unpackhi_epi8(a, b);
    }

    #[inline(always)]
    fn transpose(self, Self([b]): Self) -> [Self; 2] {
        let [a] = self.0;
        // SAFETY: `self` exists, so the CPU has the instruction.
        unsafe {
            [
                Self([_mm256_permute2x128_si256(a, b, 0x20)]),
                Self([_mm256_permute2x128_si256(a, b, 0x31)]),
            ]
        }
    }

    #[inline(always)]
    fn all(self) -> bool {
        // SAFETY: `self` exists, so the CPU has the instruction.
        unsafe { _mm256_movemask_epi8(self.0[0]) == -1 }
    }
}
