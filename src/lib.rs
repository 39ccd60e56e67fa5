//! A Sudoku rule checker with a C ABI. `include/sudoku.h` is the reference manual, and Rust
//! programs get the same functions.

#![cfg_attr(sudoku_ship, no_std)]

mod board;
mod candidates;
mod check;
mod explain;
mod ffi;
mod kernel;
mod make;
#[cfg(all(sudoku_ship, target_arch = "x86_64", target_os = "linux", target_env = "gnu"))]
mod old_glibc;
mod read;
mod solve;

pub use ffi::*;

/// The function called here exists nowhere, so the shipped library links only if the optimiser
/// has removed every path to a panic.
#[cfg(sudoku_ship)]
#[allow(unsafe_code)]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    unsafe extern "C" {
        safe fn sudoku_has_a_reachable_panic() -> !;
    }
    sudoku_has_a_reachable_panic()
}
