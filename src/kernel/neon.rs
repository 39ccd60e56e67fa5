//! The algorithm of `sums` on 64-bit Arm, with the lanes laid out as in `ssse3`.

use super::sums::{self, Lanes, TABLES};
use super::{Comparison, Text};
use core::arch::aarch64::*;

// This module is compiled only for targets that always have NEON.
kernel!(c"neon", || true, avx2: false);

#[inline(always)]
fn faults(cells: &Text) -> (bool, bool) {
    sums::faults(cells, low_plane())
}

#[inline(always)]
fn compare(cells: &Text, puzzle: &Text) -> Comparison {
    sums::compare(cells, puzzle, low_plane())
}

#[inline(always)]
fn low_plane() -> Vector {
    // SAFETY: the target has NEON.
    unsafe { Vector::repeat(&TABLES.low) }
}

#[derive(Clone, Copy)]
struct Vector(uint8x16_t);

// SAFETY: it is one register of integers, made only where the CPU has the instructions.
unsafe impl Lanes for Vector {
    #[inline(always)]
    unsafe fn repeat(bytes: &[u8; 16]) -> Self {
        // SAFETY: it reads the 16 bytes, at any alignment.
        Self(unsafe { vld1q_u8(bytes.as_ptr()) })
    }

    sums::operations! {
        shuffle(table, indices) => vqtbl1q_u8(table, indices);
        look_up(table, bytes) => vqtbl1q_u8(table, vandq_u8(bytes, vdupq_n_u8(15)));
        add(a, b) => vaddq_u8(a, b);
        and(a, b) => vandq_u8(a, b);
        or(a, b) => vorrq_u8(a, b);
        equals(a, b) => vceqq_u8(a, b);
        add_twos(a, weights) => vreinterpretq_u8_u16(vpaddlq_u8(vmulq_u8(a, weights)));
        add_eights(a) => vreinterpretq_u8_u64(vpaddlq_u32(vpaddlq_u16(vpaddlq_u8(a))));
        pack(a, b) => vuzp1q_u8(a, b);
    }

    #[inline(always)]
    fn all(self) -> bool {
        // SAFETY: the target has NEON.
        unsafe { vminvq_u8(self.0) != 0 }
    }
}
