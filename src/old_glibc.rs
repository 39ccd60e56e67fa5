//! Lets the shipped library load under glibc older than 2.14.
//!
//! That release gave `memcpy` a new symbol version on x86-64. `memmove` kept its old one, and in
//! today's glibc the two are the same code, so the compiler's calls go there instead.

#![allow(unsafe_code)]

// SAFETY: `memmove` has the signature of `memcpy`, and keeps every promise of it.
core::arch::global_asm!(".set memcpy, memmove");
