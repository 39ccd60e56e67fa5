//! The C ABI: pointers become slices and results become statuses. cbindgen makes the header from
//! here, in the order of these modules, so the doc comments are written for a C programmer.

#![allow(unsafe_code, non_camel_case_types)]
#![allow(clippy::missing_safety_doc, reason = "each comment says what is read and written")]

mod constants;

mod types;

mod valid;

mod check;

mod solve;

mod make;

mod batch;

mod read;

mod explain;

mod info;

mod arguments;
mod report;
mod rules;

pub use batch::*;
pub use check::*;
pub use constants::*;
pub use explain::*;
pub use info::*;
pub use make::*;
pub use read::*;
pub use solve::*;
pub use types::*;
pub use valid::*;

/// Each export that does any work holds one while it runs.
///
/// Old 32-bit x86 callers align the stack to only 4 bytes, where vector code expects 16. A local
/// aligned beyond that makes the compiler realign the frame, and so all frames below it.
///
/// cbindgen:ignore
#[cfg_attr(target_arch = "x86", repr(align(32)))]
#[derive(Default)]
struct AlignedFrame(#[cfg(target_arch = "x86")] u8);

impl Drop for AlignedFrame {
    #[inline(always)]
    fn drop(&mut self) {
        #[cfg(target_arch = "x86")]
        core::hint::black_box(&self.0);
    }
}
