//! The verdict on a classic 9x9 board, for each instruction set, and the choice among them.
//!
//! A kernel only says whether something is wrong. `check` finds out what, so that reports never
//! depend on the CPU.

#![allow(unsafe_code)]

use crate::board::{Strided, Verdict};
use core::ffi::CStr;
use core::sync::atomic::{AtomicPtr, Ordering::Relaxed};

/// A classic board as text.
pub type Text = [u8; 81];

/// How a board stands to its puzzle.
struct Comparison {
    bad_given: bool,
    changed: bool,
    blank: bool,
}

/// Defines `KERNEL` from the module's `faults` and `compare`, compiled with the given attributes.
macro_rules! kernel {
    ($name:literal, $runs_here:expr, avx2: $has_avx2:literal $(, #[$features:meta])?) => {
        pub(super) static KERNEL: super::Kernel = {
            use super::{Strided, Text, Verdict, batch};

            $(#[$features])?
            fn is_valid(cells: &Text) -> bool {
                let (bad_cell, repeat) = faults(cells);
                !(bad_cell | repeat)
            }
            $(#[$features])?
            fn verdicts(boards: Strided, out: &mut [Verdict]) {
                batch::verdicts(boards, out, |cells| faults(cells));
            }
            $(#[$features])?
            fn solutions(boards: Strided, puzzles: Strided, out: &mut [Verdict]) {
                verdicts(boards, out);
                batch::solutions(boards, puzzles, out, |cells, puzzle| compare(cells, puzzle));
            }

            super::Kernel {
                name: $name,
                has_avx2: $has_avx2,
                runs_here: $runs_here,
                is_valid,
                verdicts,
                solutions,
            }
        };
    };
}

mod batch;
mod portable;

pub use batch::to_text;

#[cfg(all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2"))]
mod avx2;
#[cfg(all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2"))]
mod avx512;
#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
mod neon;
#[cfg(all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2"))]
mod ssse3;
#[allow(dead_code, unused_imports, unused_macros, reason = "not every CPU has vectors")]
mod sums;
#[cfg(all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2"))]
mod x86;

/// Fastest first.
static VECTOR_KERNELS: &[&Kernel] = &[
    #[cfg(all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2"))]
    &avx512::KERNEL,
    #[cfg(all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2"))]
    &avx2::KERNEL,
    #[cfg(all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2"))]
    &ssse3::KERNEL,
    #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
    &neon::KERNEL,
];

#[inline(always)]
fn prefetch(_address: *const u8) {
    #[cfg(all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2"))]
    x86::prefetch(_address);
}

/// Outside this module a `Kernel` can only be had where the CPU runs it, so its methods are safe.
pub struct Kernel {
    name: &'static CStr,
    has_avx2: bool,
    runs_here: fn() -> bool,
    is_valid: unsafe fn(&Text) -> bool,
    verdicts: unsafe fn(Strided, &mut [Verdict]),
    solutions: unsafe fn(Strided, Strided, &mut [Verdict]),
}

/// Null until the first call. Threads that race to fill it all store the same kernel.
static CURRENT: AtomicPtr<Kernel> = AtomicPtr::new(core::ptr::null_mut());

impl Kernel {
    #[inline(always)]
    pub fn current() -> &'static Self {
        // SAFETY: only `select` stores here, and it stores a static.
        unsafe { CURRENT.load(Relaxed).as_ref() }.unwrap_or_else(Self::first_use)
    }

    #[cold]
    fn first_use() -> &'static Self {
        let fastest = Self::fastest();
        // Detection is slow: another thread may have selected a kernel meanwhile.
        #[cfg(target_has_atomic = "ptr")]
        let _ = CURRENT.compare_exchange(core::ptr::null_mut(), fastest.as_ptr(), Relaxed, Relaxed);
        fastest
    }

    pub fn fastest() -> &'static Self {
        let mut kernels = VECTOR_KERNELS.iter().copied();
        kernels.find(|kernel| (kernel.runs_here)()).unwrap_or(&portable::KERNEL)
    }

    /// `None` if there is no such kernel or it cannot run here.
    pub fn named(name: &CStr) -> Option<&'static Self> {
        let mut kernels = VECTOR_KERNELS.iter().copied().chain([&portable::KERNEL]);
        kernels.find(|kernel| kernel.name == name && (kernel.runs_here)())
    }

    /// Makes this the kernel of the whole process.
    pub fn select(&'static self) {
        CURRENT.store(self.as_ptr(), Relaxed);
    }

    fn as_ptr(&'static self) -> *mut Self {
        core::ptr::from_ref(self).cast_mut()
    }

    pub fn name(&self) -> &'static CStr {
        self.name
    }

    /// Whether this kernel's users may run AVX2, BMI1, BMI2 and POPCNT.
    #[allow(dead_code, reason = "only x86 asks")]
    pub fn has_avx2(&self) -> bool {
        self.has_avx2
    }

    #[inline(always)]
    pub fn is_valid(&self, cells: &Text) -> bool {
        // SAFETY: the CPU runs this kernel.
        unsafe { (self.is_valid)(cells) }
    }

    /// Judges boards of text.
    pub fn verdicts(&self, boards: Strided, out: &mut [Verdict]) {
        // SAFETY: the CPU runs this kernel.
        unsafe { (self.verdicts)(boards, out) }
    }

    /// Judges boards of text as solutions to their puzzles.
    pub fn solutions(&self, boards: Strided, puzzles: Strided, out: &mut [Verdict]) {
        // SAFETY: the CPU runs this kernel.
        unsafe { (self.solutions)(boards, puzzles, out) }
    }
}
