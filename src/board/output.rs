//! A caller's output, which may hold anything until it is written.

#![allow(unsafe_code)]

use core::mem::MaybeUninit;

/// Sets every element to `value`, after which they may be read.
pub fn initialise<T: Copy>(output: &mut [MaybeUninit<T>], value: T) -> &mut [T] {
    output.fill(MaybeUninit::new(value));
    // SAFETY: every element is written, and `MaybeUninit<T>` has the layout of `T`.
    unsafe { &mut *(core::ptr::from_mut(output) as *mut [T]) }
}
