//! The shared algorithms in two 128-bit registers.

use super::arch::*;
use crate::kernel::lanes::{Lanes, operations, two_registers};

pub const NAME: &core::ffi::CStr = c"ssse3";

kernel!(Ssse3, #[target_feature(enable = "ssse3")]);

#[derive(Clone, Copy)]
struct Ssse3([__m128i; 2]);

// SAFETY: it is two registers of integers, and only `new` makes one from nothing.
unsafe impl Lanes for Ssse3 {
    two_registers!();

    operations! {
        shuffle(table, indices) => _mm_shuffle_epi8(table, indices);
        add(a, b) => _mm_add_epi8(a, b);
        and(a, b) => _mm_and_si128(a, b);
        and_not(a, b) => _mm_andnot_si128(b, a);
        or(a, b) => _mm_or_si128(a, b);
        max(a, b) => _mm_max_epu8(a, b);
        equals(a, b) => _mm_cmpeq_epi8(a, b);
        add_twos(a, weights) => _mm_maddubs_epi16(a, weights);
        add_eights(a) => _mm_sad_epu8(a, _mm_setzero_si128());
        pack(a, b) => _mm_packus_epi16(a, b);
        zip_front(a, b) => _mm_unpacklo_epi8(a, b);
        zip_back(a, b) => _mm_unpackhi_epi8(a, b);
    }

    #[inline(always)]
    fn all(self) -> bool {
        // SAFETY: `self` exists, so the CPU has the instructions.
        unsafe { _mm_movemask_epi8(_mm_and_si128(self.0[0], self.0[1])) == 0xffff }
    }
}
