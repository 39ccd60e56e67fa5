//! The vector code for each instruction set, and the choice among them.
//!
//! A kernel only says whether something is wrong. `check` finds out what, so that reports never
//! depend on the CPU.
//!
//! Each call picks its function by a `match` of its own, not from one table for all calls, so that
//! a program keeps only the functions that it uses.

#![allow(unsafe_code)]

use crate::board::{Digits, Format, Strided, Verdict};
use core::ffi::CStr;
use core::mem::MaybeUninit;
use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

/// A classic board, one byte a cell.
pub type Cells = [u8; 81];

/// Room for a note on each cell of a classic board.
pub type Notes<T> = [MaybeUninit<T>; 81];

/// A 16x16 board, one number a cell.
pub type Sixteen = [u8; 256];

/// What the bytes of `Cells` stand for. Either way, a digit is its byte's low four bits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Symbols {
    Text,
    Numbers,
}

impl Symbols {
    /// `None` if a cell is wider than a byte.
    pub fn of(format: Format) -> Option<Self> {
        match format {
            Format::Text => Some(Self::Text),
            Format::Int8 => Some(Self::Numbers),
            _ => None,
        }
    }
}

/// How a board stands to its puzzle.
struct Comparison {
    bad_given: bool,
    changed: bool,
    blank: bool,
}

/// Defines the functions for classic boards, compiled with the given attributes. They call the
/// module's `passes`, `faults`, `compare`, `write_candidates` and `write_marks`.
macro_rules! judges {
    ($(#[$features:meta])?) => {
        use crate::board::{Digits, Strided, Verdict};
        use crate::kernel::{Cells, Comparison, Notes, Symbols, batch};
        use core::mem::MaybeUninit;

        $(#[$features])?
        pub fn is_valid(cells: &Cells) -> u32 {
            passes(cells).into()
        }
        #[inline]
        $(#[$features])?
        pub fn verdict(cells: &Cells, symbols: Symbols) -> Verdict {
            let (bad_cell, repeat) = faults(cells, symbols);
            Verdict::of(bad_cell, repeat)
        }
        $(#[$features])?
        pub fn completes(cells: &Cells, puzzle: &Cells, symbols: Symbols) -> bool {
            compare(cells, puzzle, symbols).verdict((false, false)) == Verdict::Ok
        }
        $(#[$features])?
        pub fn candidates(cells: &Cells, symbols: Symbols, out: &mut Notes<Digits>) -> Verdict {
            write_candidates(cells, symbols, out);
            verdict(cells, symbols)
        }
        $(#[$features])?
        pub fn marks(cells: &Cells, symbols: Symbols, out: &mut Notes<u8>) -> Verdict {
            let verdict = verdict(cells, symbols);
            match verdict {
                Verdict::Conflict => write_marks(cells, symbols, out),
                _ => *out = [MaybeUninit::new(0); 81],
            }
            verdict
        }
        $(#[$features])?
        pub fn solutions(boards: Strided, puzzles: Strided, symbols: Symbols, out: &mut [Verdict]) {
            batch::pairs(boards, puzzles, out, |cells, puzzle| {
                // Narrow loads first, or the compiler pieces them together from the wide ones.
                let faults = faults(cells, symbols);
                compare(cells, puzzle, symbols).verdict(faults)
            });
        }
    };
}

/// Defines a whole kernel from a type of `Lanes`. It must be called only on a CPU with the type's
/// instructions, which the attributes enable where the target may lack them.
#[allow(unused_macros, reason = "not every CPU has vectors")]
macro_rules! kernel {
    ($vector:ty $(, #[$features:meta])?) => {
        use crate::kernel::{Sixteen, notes, sixteen, sums};

        #[inline]
        $(#[$features])?
        fn any() -> $vector {
            // SAFETY: this function has the instructions.
            unsafe { <$vector>::new(&[0; 16], &[0; 16]) }
        }
        #[inline]
        $(#[$features])?
        fn passes(cells: &Cells) -> bool {
            faults(cells, Symbols::Text) == (false, false)
        }
        #[inline]
        $(#[$features])?
        fn faults(cells: &Cells, symbols: Symbols) -> (bool, bool) {
            sums::faults(any(), cells, symbols)
        }
        #[inline]
        $(#[$features])?
        fn compare(cells: &Cells, puzzle: &Cells, symbols: Symbols) -> Comparison {
            sums::compare(any(), cells, puzzle, symbols)
        }
        #[inline]
        $(#[$features])?
        fn write_candidates(cells: &Cells, _: Symbols, out: &mut Notes<Digits>) {
            notes::candidates(any(), cells, out);
        }
        #[inline]
        $(#[$features])?
        fn write_marks(cells: &Cells, _: Symbols, out: &mut Notes<u8>) {
            notes::marks(any(), cells, out);
        }
        $(#[$features])?
        pub fn verdicts(boards: Strided, symbols: Symbols, out: &mut [Verdict]) {
            batch::each(boards, out, |cells| verdict(cells, symbols));
        }
        $(#[$features])?
        pub fn passes_sixteen(cells: &Sixteen) -> bool {
            sixteen::is_valid(any(), cells)
        }
        judges!($(#[$features])?);
    };
}

mod batch;
mod portable;

#[allow(unused, reason = "not every CPU has vectors")]
mod lanes;
#[allow(unused, reason = "not every CPU has vectors")]
mod notes;
#[allow(unused, reason = "not every CPU has vectors")]
mod sixteen;
#[allow(unused, reason = "not every CPU has vectors")]
mod sums;

#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
mod neon;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;
#[cfg(all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2"))]
mod x86;

pub use batch::to_numbers;

/// An instruction set. None is 0.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
pub enum Isa {
    Portable = 1,
    #[cfg(all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2"))]
    Ssse3,
    #[cfg(all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2"))]
    Avx2,
    #[cfg(all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2"))]
    Avx512,
    #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
    Neon,
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    Simd128,
}

/// An item of the module for an instruction set.
macro_rules! item {
    ($isa:expr, $($item:tt)*) => {
        match $isa {
            Isa::Portable => portable::$($item)*,
            #[cfg(all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2"))]
            Isa::Ssse3 => x86::ssse3::$($item)*,
            #[cfg(all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2"))]
            Isa::Avx2 => x86::avx2::$($item)*,
            #[cfg(all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2"))]
            Isa::Avx512 => x86::avx512::$($item)*,
            #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
            Isa::Neon => neon::$($item)*,
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Isa::Simd128 => simd128::$($item)*,
        }
    };
}

/// A kernel that this CPU runs. No other can be made, so its methods are safe.
#[derive(Clone, Copy)]
pub struct Kernel(Isa);

/// 0 until the first call, and then an `Isa`. Threads that race to fill it all store the same.
static CURRENT: AtomicU8 = AtomicU8::new(0);

impl Kernel {
    #[inline(always)]
    pub fn current() -> Self {
        match CURRENT.load(Relaxed) {
            0 => Self::first_use(),
            // SAFETY: all that is stored there is the `Isa` of a kernel.
            isa => Self(unsafe { core::mem::transmute::<u8, Isa>(isa) }),
        }
    }

    #[cold]
    fn first_use() -> Self {
        let fastest = Self::fastest();
        // Detection is slow: another thread may have selected a kernel meanwhile.
        #[cfg(target_has_atomic = "8")]
        let _ = CURRENT.compare_exchange(0, fastest.0 as u8, Relaxed, Relaxed);
        fastest
    }

    /// Those that run here, slowest first.
    fn available() -> impl Iterator<Item = Self> {
        let vectors: [&[Isa]; _] = [
            #[cfg(all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2"))]
            x86::available(),
            #[cfg(all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            ))]
            &[Isa::Neon],
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            &[Isa::Simd128],
        ];
        [&[Isa::Portable][..]].into_iter().chain(vectors).flatten().copied().map(Self)
    }

    pub fn fastest() -> Self {
        Self::available().last().unwrap_or(Self(Isa::Portable))
    }

    /// `None` if there is no such kernel or it cannot run here.
    pub fn named(name: &CStr) -> Option<Self> {
        Self::available().find(|kernel| kernel.name() == name)
    }

    /// Makes this the kernel of the whole process.
    pub fn select(self) {
        CURRENT.store(self.0 as u8, Relaxed);
    }

    pub fn name(self) -> &'static CStr {
        item!(self.0, NAME)
    }

    /// The instructions that this kernel's users may run.
    pub fn isa(self) -> Isa {
        self.0
    }
}

/// Defines methods that call the function of the same name in the kernel's module.
macro_rules! methods {
    ($($(#[$doc:meta])* fn $name:ident($($argument:ident: $type:ty),*) $(-> $result:ty)?;)*) => {
        impl Kernel {$(
            $(#[$doc])*
            #[inline(always)]
            pub fn $name(self, $($argument: $type),*) $(-> $result)? {
                let function: unsafe fn($($type),*) $(-> $result)? = item!(self.0, $name);
                // SAFETY: the CPU runs this kernel.
                unsafe { function($($argument),*) }
            }
        )*}
    };
}

methods! {
    /// 1 or 0, for a board of text. With no conversion left to do, an export can jump to it.
    fn is_valid(cells: &Cells) -> u32;
    fn verdict(cells: &Cells, symbols: Symbols) -> Verdict;
    /// Whether a valid board is full, and keeps the givens of a puzzle that has no bad cell.
    fn completes(cells: &Cells, puzzle: &Cells, symbols: Symbols) -> bool;
    fn verdicts(boards: Strided, symbols: Symbols, out: &mut [Verdict]);
    fn solutions(boards: Strided, puzzles: Strided, symbols: Symbols, out: &mut [Verdict]);
    /// What it writes means nothing if there is a bad cell.
    fn candidates(cells: &Cells, symbols: Symbols, out: &mut Notes<Digits>) -> Verdict;
    /// The same.
    fn marks(cells: &Cells, symbols: Symbols, out: &mut Notes<u8>) -> Verdict;
    /// True only if the board is valid with boxes of 4x4. A kernel without vectors never says so.
    fn passes_sixteen(cells: &Sixteen) -> bool;
}

impl Comparison {
    /// The verdict on a board with these faults, as a solution. It comes from a table, because the
    /// compiler turns a chain of choices into branches, which a mixed batch would mispredict.
    #[inline(always)]
    fn verdict(self, (bad_cell, repeat): (bool, bool)) -> Verdict {
        static WORST: [Verdict; 16] = {
            let mut verdicts = [Verdict::BadCell; 16];
            let mut flags = 0;
            while flags < 8 {
                verdicts[flags] = match flags {
                    0 => Verdict::Ok,
                    1 => Verdict::Incomplete,
                    2..4 => Verdict::GivenChanged,
                    _ => Verdict::Conflict,
                };
                flags += 1;
            }
            verdicts
        };
        let flags = [bad_cell | self.bad_given, repeat, self.changed, self.blank];
        WORST[flags.into_iter().fold(0, |index, flag| 2 * index + usize::from(flag))]
    }
}
