//! One digit in an SSE2 register, which this target always has, or two in an AVX2 register.

use super::super::bitboards::{Bitboard, Bitboards, FIRSTS};
use super::super::step::{Outcome, Step, step_in};
use super::Bands;
use crate::kernel::{Isa, Kernel};
#[cfg(target_arch = "x86")]
use core::arch::x86::*;
#[cfg(target_arch = "x86_64")]
use core::arch::x86_64::*;

/// The step for the kernel in use.
pub fn step() -> Step {
    // The only users of `TwoDigits`.
    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    fn in_pairs(boards: &mut Bitboards) -> Outcome {
        step_in::<TwoDigits, 5>(boards)
    }
    /// The same vectors, with twice the registers and with logic on three operands.
    #[target_feature(enable = "avx512f,avx512vl,bmi1,bmi2,popcnt")]
    fn in_pairs_with_avx512(boards: &mut Bitboards) -> Outcome {
        step_in::<TwoDigits, 5>(boards)
    }
    match Kernel::current().isa() {
        // SAFETY: a kernel exists only where the CPU has its instructions.
        Isa::Avx512 => |boards| unsafe { in_pairs_with_avx512(boards) },
        // SAFETY: the same.
        Isa::Avx2 => |boards| unsafe { in_pairs(boards) },
        Isa::Ssse3 | Isa::Portable => step_in::<Sse2Digit, 9>,
    }
}

const NEXT_BAND: i32 = 0b01_00_10_01;

lanes! {
    Sse2Digit(__m128i), digits: 1;
    and, or, xor, add, sub: _mm_and_si128, _mm_or_si128, _mm_xor_si128, _mm_add_epi32, _mm_sub_epi32;
    shift(a, count) => match count {
        0.. => _mm_sll_epi32(a, _mm_cvtsi32_si128(count)),
        _ => _mm_srl_epi32(a, _mm_cvtsi32_si128(-count)),
    };
    is_empty(a) => _mm_movemask_epi8(_mm_cmpeq_epi32(a, _mm_setzero_si128())) == 0xffff;
    next_band(a) -> Self => Self(_mm_shuffle_epi32(a, NEXT_BAND));
}

lanes! {
    TwoDigits(__m256i), digits: 2;
    and, or, xor, add, sub:
        _mm256_and_si256, _mm256_or_si256, _mm256_xor_si256, _mm256_add_epi32, _mm256_sub_epi32;
    shift(a, count) => match count {
        0.. => _mm256_sll_epi32(a, _mm_cvtsi32_si128(count)),
        _ => _mm256_srl_epi32(a, _mm_cvtsi32_si128(-count)),
    };
    is_empty(a) => _mm256_testz_si256(a, a) == 1;
    next_band(a) -> Self => Self(_mm256_shuffle_epi32(a, NEXT_BAND));
    fill_rows(a) -> Self => Self(_mm256_mullo_epi32(a, Self::splat(FIRSTS).0));
    partner(a) -> Option<Self> => Some(Self(_mm256_permute2x128_si256(a, a, 1)));
}
