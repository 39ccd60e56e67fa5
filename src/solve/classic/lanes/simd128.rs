//! One digit in a WebAssembly vector, which this target always has.

use super::super::bitboards::Bitboard;
use super::super::descent::{Descent, descend};
use super::Bands;
use core::arch::wasm32::*;

pub fn descent() -> Descent {
    descend::<Simd128Digit, 9>
}

lanes! {
    Simd128Digit(v128), digits: 1;
    and, or, xor, sub: v128_and, v128_or, v128_xor, u32x4_sub;
    shift(a, count) => match count {
        0.. => u32x4_shl(a, count.unsigned_abs()),
        _ => u32x4_shr(a, count.unsigned_abs()),
    };
    is_empty(a) => !v128_any_true(a);
    next_band(a) => u32x4_shuffle::<1, 2, 0, 1>(a, a);
}
