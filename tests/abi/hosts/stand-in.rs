//! Takes the place of src/lib.rs where only the build is under test, and compiles in a moment.

#![no_std]
#![allow(unsafe_code)]

#[unsafe(no_mangle)]
pub extern "C" fn sudoku_version() -> i32 {
    const {
        match i32::from_str_radix(env!("SUDOKU_VERSION"), 10) {
            Ok(version) => version,
            Err(_) => 0,
        }
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
