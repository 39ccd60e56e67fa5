//! The vectors that hold bitboards. All compute the same bits, so every CPU makes the same guesses.

#![allow(unsafe_code)]

use super::bitboards::{Bitboard, Bitboards};
use core::ops::{BitAnd, BitOr, BitXor, Not};

/// The bitboards of `DIGITS` digits. Arithmetic wraps, in each 32-bit lane by itself.
///
/// # Safety
///
/// The methods are safe, so the type must be kept from CPUs that lack its instructions.
pub unsafe trait Bands:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
    const DIGITS: usize;

    /// Reads the first `DIGITS` bitboards. The slice must be as long as the register.
    fn load(boards: &[Bitboard]) -> Self;
    /// Writes as many as `load` takes.
    fn store(self, boards: &mut [Bitboard]);
    /// The same bitboard for every digit.
    fn repeat(board: Bitboard) -> Self;
    fn first(self) -> Bitboard;
    fn sub(self, other: Self) -> Self;
    /// Shifts left, or right for a negative count.
    fn shift(self, count: i32) -> Self;
    /// Copies the first row of each band to the other two, which must be empty.
    #[inline(always)]
    fn fill_rows(self) -> Self {
        self | self.shift(10) | self.shift(20)
    }
    /// Gives each band the lane of the next, and the last that of the first.
    fn next_band(self) -> Self;
    /// Gives each digit the bitboard of the one `turn` places on, in a circle.
    #[inline(always)]
    fn turned(self, _turn: usize) -> Self {
        self
    }
    fn is_empty(self) -> bool;

    #[inline(always)]
    fn splat(bits: u32) -> Self {
        Self::repeat([bits; 4])
    }
}

/// `N` vectors hold the nine digits.
#[inline(always)]
pub fn load<V: Bands, const N: usize>(boards: &[Bitboard; 10]) -> [V; N] {
    let mut digits = [V::splat(0); N];
    for (index, cells) in digits.iter_mut().enumerate() {
        *cells = V::load(&boards[index * V::DIGITS..]);
    }
    digits
}

#[inline(always)]
pub fn store<V: Bands, const N: usize>(digits: &[V; N]) -> Bitboards {
    let mut boards = Bitboards([[0; 4]; 10]);
    for (index, cells) in digits.iter().enumerate() {
        cells.store(&mut boards.0[index * V::DIGITS..]);
    }
    boards
}

/// Defines a type of `Bands` around one register. Each expression sees the registers of its
/// operands. The module that uses this must keep the type from CPUs that lack its instructions.
macro_rules! lanes {
    (
        $type:ident($register:ty), digits: $digits:literal;
        and, or, xor, sub: $and:expr, $or:expr, $xor:expr, $sub:expr;
        shift($shifted:ident, $count:ident) => $shift:expr;
        is_empty($tested:ident) => $is_empty:expr;
        $($method:ident($operand:ident $(, $turn:ident)?) => $body:expr;)*
    ) => {
        #[derive(Clone, Copy)]
        struct $type($register);

        lanes!(@operator $type, BitAnd, bitand, $and);
        lanes!(@operator $type, BitOr, bitor, $or);
        lanes!(@operator $type, BitXor, bitxor, $xor);

        impl core::ops::Not for $type {
            type Output = Self;

            #[inline(always)]
            fn not(self) -> Self {
                self ^ Self::splat(u32::MAX)
            }
        }

        // SAFETY: the module that uses this macro sees to it.
        unsafe impl Bands for $type {
            const DIGITS: usize = $digits;

            #[inline(always)]
            fn load(boards: &[Bitboard]) -> Self {
                let boards = &boards[..size_of::<Self>() / size_of::<Bitboard>()];
                // SAFETY: both are plain integers, of the same size.
                Self(unsafe { boards.as_ptr().cast::<$register>().read_unaligned() })
            }

            #[inline(always)]
            fn store(self, boards: &mut [Bitboard]) {
                let boards = &mut boards[..size_of::<Self>() / size_of::<Bitboard>()];
                // SAFETY: the same.
                unsafe { boards.as_mut_ptr().cast::<$register>().write_unaligned(self.0) }
            }

            #[inline(always)]
            fn repeat(board: Bitboard) -> Self {
                Self::load(&[board; 4])
            }

            #[inline(always)]
            fn first(self) -> Bitboard {
                // SAFETY: a register starts with a bitboard.
                unsafe { core::mem::transmute_copy(&self.0) }
            }

            lanes!(@method sub(self, other: Self) -> Self => Self($sub(self.0, other.0)));
            lanes!(@method shift(self, $count: i32) -> Self => { let $shifted = self.0; Self($shift) });
            lanes!(@method is_empty(self) -> bool => { let $tested = self.0; $is_empty });
            $(lanes!(@method $method(self $(, $turn: usize)?) -> Self => { let $operand = self.0; Self($body) });)*
        }
    };
    (@operator $type:ident, $trait:ident, $method:ident, $function:expr) => {
        impl core::ops::$trait for $type {
            type Output = Self;

            lanes!(@method $method(self, other: Self) -> Self => Self($function(self.0, other.0)));
        }
    };
    (@method $name:ident($($parameters:tt)*) -> $result:ty => $body:expr) => {
        #[inline(always)]
        #[allow(unused_unsafe, reason = "plain Rust needs none")]
        fn $name($($parameters)*) -> $result {
            // SAFETY: the type is kept from CPUs that lack the instructions. None touches memory.
            unsafe { $body }
        }
    };
}

#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
mod neon;
#[allow(dead_code, reason = "a CPU with vectors needs it only in tests")]
mod plain;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;
#[cfg(all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2"))]
mod x86;

/// The search for the kernel in use.
#[allow(unreachable_code)]
pub fn descent() -> super::descent::Descent {
    #[cfg(all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2"))]
    return x86::descent();
    #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
    return neon::descent();
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    return simd128::descent();
    plain::descent()
}
