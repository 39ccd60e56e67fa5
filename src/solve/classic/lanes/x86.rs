//! One digit in an SSE2 register, which this target always has; two in AVX2's; three in AVX-512's.

use super::super::super::Stop;
use super::super::bitboards::{Bitboard, FIRSTS};
use super::super::descent::{Descent, Errand, descend};
use super::Bands;
use crate::kernel::{Isa, Kernel};
#[cfg(target_arch = "x86")]
use core::arch::x86::*;
#[cfg(target_arch = "x86_64")]
use core::arch::x86_64::*;
use core::ops::ControlFlow;

/// The search for the kernel in use.
pub fn descent() -> Descent {
    // The only users of their types.
    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    fn in_twos(errand: &mut Errand) -> ControlFlow<Stop> {
        descend::<TwoDigits, 5>(errand)
    }
    #[target_feature(enable = "avx512f,avx512vl,bmi1,bmi2,popcnt")]
    fn in_threes(errand: &mut Errand) -> ControlFlow<Stop> {
        descend::<ThreeDigits, 3>(errand)
    }
    match Kernel::current().isa() {
        // SAFETY: a kernel exists only where the CPU has its instructions.
        Isa::Avx512 => |errand| unsafe { in_threes(errand) },
        // SAFETY: the same.
        Isa::Avx2 => |errand| unsafe { in_twos(errand) },
        Isa::Ssse3 | Isa::Portable => descend::<Sse2Digit, 9>,
    }
}

const NEXT_BAND: i32 = 0b01_00_10_01;

lanes! {
    Sse2Digit(__m128i), digits: 1;
    and, or, xor, sub: _mm_and_si128, _mm_or_si128, _mm_xor_si128, _mm_sub_epi32;
    shift(a, count) => match count {
        0.. => _mm_sll_epi32(a, _mm_cvtsi32_si128(count)),
        _ => _mm_srl_epi32(a, _mm_cvtsi32_si128(-count)),
    };
    is_empty(a) => _mm_movemask_epi8(_mm_cmpeq_epi32(a, _mm_setzero_si128())) == 0xffff;
    next_band(a) => _mm_shuffle_epi32(a, NEXT_BAND);
}

lanes! {
    TwoDigits(__m256i), digits: 2;
    and, or, xor, sub:
        _mm256_and_si256, _mm256_or_si256, _mm256_xor_si256, _mm256_sub_epi32;
    shift(a, count) => match count {
        0.. => _mm256_sll_epi32(a, _mm_cvtsi32_si128(count)),
        _ => _mm256_srl_epi32(a, _mm_cvtsi32_si128(-count)),
    };
    is_empty(a) => _mm256_testz_si256(a, a) == 1;
    next_band(a) => _mm256_shuffle_epi32(a, NEXT_BAND);
    fill_rows(a) => _mm256_mullo_epi32(a, Self::splat(FIRSTS).0);
    turned(a, _turn) => _mm256_permute2x128_si256(a, a, 1);
}

// The last quarter of the register is spare, and nothing looks at it.
lanes! {
    ThreeDigits(__m512i), digits: 3;
    and, or, xor, sub: _mm512_and_si512, _mm512_or_si512, _mm512_xor_si512, _mm512_sub_epi32;
    shift(a, count) => match count {
        0.. => _mm512_sll_epi32(a, _mm_cvtsi32_si128(count)),
        _ => _mm512_srl_epi32(a, _mm_cvtsi32_si128(-count)),
    };
    is_empty(a) => _mm512_test_epi32_mask(a, a) & 0xfff == 0;
    next_band(a) => _mm512_shuffle_epi32(a, NEXT_BAND);
    fill_rows(a) => _mm512_mullo_epi32(a, Self::splat(FIRSTS).0);
    turned(a, turn) => match turn {
        1 => _mm512_shuffle_i32x4(a, a, 0b01_00_10_01),
        _ => _mm512_shuffle_i32x4(a, a, 0b10_01_00_10),
    };
}
