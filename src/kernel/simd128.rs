//! The shared algorithms in WebAssembly. A module cannot ask whether its engine has vectors, so
//! this is compiled only for targets that require them.

use super::lanes::{Lanes, operations, two_registers};
use core::arch::wasm32::*;

pub const NAME: &core::ffi::CStr = c"simd128";

kernel!(Simd128);

#[derive(Clone, Copy)]
struct Simd128([v128; 2]);

// SAFETY: it is two registers of integers, and the target has the instructions.
unsafe impl Lanes for Simd128 {
    two_registers!();

    operations! {
        shuffle(table, indices) => u8x16_swizzle(table, indices);
        look_up(table, bytes) => u8x16_swizzle(table, v128_and(bytes, u8x16_splat(15)));
        add(a, b) => u8x16_add(a, b);
        and(a, b) => v128_and(a, b);
        and_not(a, b) => v128_andnot(a, b);
        or(a, b) => v128_or(a, b);
        max(a, b) => u8x16_max(a, b);
        equals(a, b) => u8x16_eq(a, b);
        add_twos(a, weights) => u16x8_extadd_pairwise_u8x16(v128_and(a, i8x16_neg(weights)));
        add_eights(a) => {
            let fours = i32x4_extadd_pairwise_i16x8(u16x8_extadd_pairwise_u8x16(a));
            u64x2_shr(u64x2_add(fours, u64x2_shl(fours, 32)), 32)
        };
        pack(a, b) => u8x16_narrow_i16x8(a, b);
        zip_front(a, b) => u8x16_shuffle::<0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23>(a, b);
        zip_back(a, b) => {
            u8x16_shuffle::<8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31>(a, b)
        };
    }

    #[inline(always)]
    fn all(self) -> bool {
        u8x16_all_true(v128_and(self.0[0], self.0[1]))
    }
}
