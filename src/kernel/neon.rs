//! The shared algorithms on 64-bit Arm. This is compiled only for targets that always have NEON.

use super::lanes::{Lanes, operations, two_registers};
use core::arch::aarch64::*;

pub const NAME: &core::ffi::CStr = c"neon";

kernel!(Neon);

#[derive(Clone, Copy)]
struct Neon([uint8x16_t; 2]);

// SAFETY: it is two registers of integers, and the target has the instructions.
unsafe impl Lanes for Neon {
    two_registers!();

    operations! {
        shuffle(table, indices) => vqtbl1q_u8(table, indices);
        look_up(table, bytes) => vqtbl1q_u8(table, vandq_u8(bytes, vdupq_n_u8(15)));
        add(a, b) => vaddq_u8(a, b);
        and(a, b) => vandq_u8(a, b);
        and_not(a, b) => vbicq_u8(a, b);
        or(a, b) => vorrq_u8(a, b);
        max(a, b) => vmaxq_u8(a, b);
        equals(a, b) => vceqq_u8(a, b);
        add_twos(a, weights) => vreinterpretq_u8_u16(vpaddlq_u8(vmulq_u8(a, weights)));
        add_eights(a) => vreinterpretq_u8_u64(vpaddlq_u32(vpaddlq_u16(vpaddlq_u8(a))));
        pack(a, b) => vuzp1q_u8(a, b);
        zip_front(a, b) => vzip1q_u8(a, b);
        zip_back(a, b) => vzip2q_u8(a, b);
    }

    #[inline(always)]
    fn all(self) -> bool {
        // SAFETY: the target has NEON.
        unsafe { vminvq_u8(vandq_u8(self.0[0], self.0[1])) != 0 }
    }
}
