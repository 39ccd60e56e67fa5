//! The vectors that hold bitboards: one in plain Rust, two with AVX2. Both compute the same bits,
//! so every kernel makes the same guesses.

use super::bitboards::{Bitboard, Bitboards};
use super::step::{Outcome, Step, Strike, step_in};
use core::ops::{BitAnd, BitOr, BitXor, Not};

/// The bitboards of `DIGITS` digits. Arithmetic wraps, in each 32-bit lane by itself.
pub trait Lanes:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
    const DIGITS: usize;

    /// `board` gives each bitboard by its index in the vector.
    fn new(board: impl Fn(usize) -> Bitboard) -> Self;
    fn board(self, index: usize) -> Bitboard;
    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    /// Shifts left, or right for a negative count.
    fn shift(self, count: i32) -> Self;
    /// Copies the first row of each band to the other two, which must be empty.
    fn fill_rows(self) -> Self;
    /// Gives each band the lane of the next, and the last that of the first.
    fn next_band(self) -> Self;
    /// The two bitboards swapped, if there are two.
    fn partner(self) -> Option<Self>;
    fn is_empty(self) -> bool;

    #[inline(always)]
    fn splat(bits: u32) -> Self {
        Self::new(|_| [bits; 4])
    }
}

/// The step for the kernel in use.
pub fn step() -> Step {
    #[cfg(all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2"))]
    if let Some(step) = super::avx2::step() {
        return step;
    }
    plain_step
}

fn plain_step(boards: &mut Bitboards, strike: Strike) -> Outcome {
    step_in::<Plain, 9>(boards, strike)
}

/// The compiler makes this SSE2 or NEON where the target has it.
#[derive(Clone, Copy)]
#[repr(align(16))]
struct Plain(Bitboard);

impl Plain {
    #[inline(always)]
    fn zip(self, other: Self, operation: impl Fn(u32, u32) -> u32) -> Self {
        let (Self([a, b, c, d]), Self([e, f, g, h])) = (self, other);
        Self([operation(a, e), operation(b, f), operation(c, g), operation(d, h)])
    }
}

/// Implements the bitwise operators, given how to make each from two vectors.
macro_rules! operators {
    ($type:ty, |$a:ident, $b:ident| $and:expr, $or:expr, $xor:expr) => {
        $crate::solve::classic::lanes::operators!($type, BitAnd::bitand, $a, $b, $and);
        $crate::solve::classic::lanes::operators!($type, BitOr::bitor, $a, $b, $or);
        $crate::solve::classic::lanes::operators!($type, BitXor::bitxor, $a, $b, $xor);

        impl core::ops::Not for $type {
            type Output = Self;

            #[inline(always)]
            fn not(self) -> Self {
                self ^ Self::splat(u32::MAX)
            }
        }
    };
    ($type:ty, $trait:ident::$method:ident, $a:ident, $b:ident, $body:expr) => {
        impl core::ops::$trait for $type {
            type Output = Self;

            #[inline(always)]
            fn $method(self, $b: Self) -> Self {
                let $a = self;
                $body
            }
        }
    };
}
pub(super) use operators;

operators!(Plain, |a, b| a.zip(b, u32::bitand), a.zip(b, u32::bitor), a.zip(b, u32::bitxor));

impl Lanes for Plain {
    const DIGITS: usize = 1;

    #[inline(always)]
    fn new(board: impl Fn(usize) -> Bitboard) -> Self {
        Self(board(0))
    }

    #[inline(always)]
    fn board(self, _: usize) -> Bitboard {
        self.0
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.zip(other, u32::wrapping_add)
    }

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.zip(other, u32::wrapping_sub)
    }

    #[inline(always)]
    fn shift(self, count: i32) -> Self {
        self.zip(self, |lane, _| if count < 0 { lane >> -count } else { lane << count })
    }

    #[inline(always)]
    fn fill_rows(self) -> Self {
        self | self.shift(10) | self.shift(20)
    }

    #[inline(always)]
    fn next_band(self) -> Self {
        let [first, second, third, unused] = self.0;
        Self([second, third, first, unused])
    }

    #[inline(always)]
    fn partner(self) -> Option<Self> {
        None
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.0 == [0; 4]
    }
}
