//! Two digits' bitboards in one AVX2 register.

#![allow(unsafe_code)]

use super::bitboards::{Bitboard, Bitboards, FIRSTS};
use super::lanes::{Lanes, operators};
use super::step::{Outcome, Step, Strike, step_in};
use crate::kernel::Kernel;
#[cfg(target_arch = "x86")]
use core::arch::x86::*;
#[cfg(target_arch = "x86_64")]
use core::arch::x86_64::*;
use core::mem::transmute;

/// `None` unless the kernel in use has AVX2.
pub fn step() -> Option<Step> {
    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    fn step(boards: &mut Bitboards, strike: Strike) -> Outcome {
        step_in::<Pair, 5>(boards, strike)
    }
    // SAFETY: such a kernel exists only where the CPU has these instructions.
    Kernel::current().has_avx2().then_some(|boards, strike| unsafe { step(boards, strike) })
}

/// Private, and used only by `step` above, so its methods run only where there is AVX2.
#[derive(Clone, Copy)]
struct Pair(__m256i);

macro_rules! avx2 {
    ($intrinsics:expr) => {
        // SAFETY: see `Pair`. None of these touches memory.
        unsafe { $intrinsics }
    };
}

operators!(
    Pair,
    |a, b| Self(avx2!(_mm256_and_si256(a.0, b.0))),
    Self(avx2!(_mm256_or_si256(a.0, b.0))),
    Self(avx2!(_mm256_xor_si256(a.0, b.0)))
);

impl Lanes for Pair {
    const DIGITS: usize = 2;

    #[inline(always)]
    fn new(board: impl Fn(usize) -> Bitboard) -> Self {
        // SAFETY: both are 32 bytes of plain integers.
        Self(unsafe { transmute::<[Bitboard; 2], __m256i>([board(0), board(1)]) })
    }

    #[inline(always)]
    fn board(self, index: usize) -> Bitboard {
        // SAFETY: both are 32 bytes of plain integers.
        let boards = unsafe { transmute::<__m256i, [Bitboard; 2]>(self.0) };
        boards[index % 2]
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(avx2!(_mm256_add_epi32(self.0, other.0)))
    }

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(avx2!(_mm256_sub_epi32(self.0, other.0)))
    }

    #[inline(always)]
    fn shift(self, count: i32) -> Self {
        Self(avx2!(match count {
            0.. => _mm256_sll_epi32(self.0, _mm_cvtsi32_si128(count)),
            _ => _mm256_srl_epi32(self.0, _mm_cvtsi32_si128(-count)),
        }))
    }

    #[inline(always)]
    fn fill_rows(self) -> Self {
        Self(avx2!(_mm256_mullo_epi32(self.0, Self::splat(FIRSTS).0)))
    }

    #[inline(always)]
    fn next_band(self) -> Self {
        Self(avx2!(_mm256_shuffle_epi32(self.0, 0b11_00_10_01)))
    }

    #[inline(always)]
    fn partner(self) -> Option<Self> {
        Some(Self(avx2!(_mm256_permute2x128_si256(self.0, self.0, 1))))
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        avx2!(_mm256_testz_si256(self.0, self.0)) == 1
    }
}
