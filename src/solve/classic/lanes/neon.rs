//! One digit in a NEON register, which this target always has.

use super::super::bitboards::Bitboard;
use super::super::descent::{Descent, descend};
use super::Bands;
use core::arch::aarch64::*;

pub fn descent() -> Descent {
    descend::<NeonDigit, 9>
}

lanes! {
    NeonDigit(uint32x4_t), digits: 1;
    and, or, xor, sub: vandq_u32, vorrq_u32, veorq_u32, vsubq_u32;
    shift(a, count) => vshlq_u32(a, vdupq_n_s32(count));
    is_empty(a) => vmaxvq_u32(a) == 0;
    next_band(a) => vextq_u32(a, vdupq_laneq_u32(a, 1), 1);
}
