//! Status texts, the version, and the choice of kernel.

#![allow(unsafe_code)]

mod common;

use common::abi::*;
use std::collections::HashSet;
use std::ffi::{CStr, c_int};

#[test]
fn each_status_has_a_text_of_its_own() {
    // SAFETY: the result is a static string, for any status.
    let text = |status| unsafe { CStr::from_ptr(sudoku_status_text(status)) };
    let known: HashSet<&CStr> = (ERROR_ARGUMENT..=END).map(text).collect();
    assert_eq!(known.len(), 17);
    for status in [c_int::MIN, ERROR_ARGUMENT - 1, END + 1, 256, c_int::MAX] {
        assert!(!text(status).is_empty() && !known.contains(text(status)), "{status}");
    }
}

#[test]
fn the_crate_the_header_and_the_library_have_one_version() {
    let parts = env!("CARGO_PKG_VERSION").split('.').map(|part| part.parse::<c_int>().unwrap());
    let version = parts.fold(0, |number, part| number * 100 + part);
    // SAFETY: there are no arguments.
    assert_eq!(unsafe { sudoku_version() }, version);
    assert!(include_str!("../include/sudoku.h").contains(&format!("SUDOKU_VERSION {version}\n")));
}

/// The kernels that this CPU can run, slowest first, by the standard library's detection.
fn runnable() -> Vec<&'static CStr> {
    let mut kernels = vec![c"portable"];
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    {
        use std::is_x86_feature_detected as has;
        kernels.extend(has!("ssse3").then_some(c"ssse3"));
        kernels.extend((has!("avx2") && has!("bmi2")).then_some(c"avx2"));
        kernels.extend((has!("avx512vbmi") && has!("avx512vl")).then_some(c"avx512"));
    }
    kernels.extend(cfg!(target_arch = "aarch64").then_some(c"neon"));
    kernels
}

#[test]
fn the_fastest_kernel_is_the_default_and_only_runnable_ones_can_be_chosen() {
    // SAFETY: the result is a static string.
    let current = || unsafe { CStr::from_ptr(sudoku_kernel()) };
    // SAFETY: the name is a string or NULL.
    let choose = |name: Option<&CStr>| unsafe {
        sudoku_use_kernel(name.map_or(std::ptr::null(), CStr::as_ptr))
    };
    let runnable = runnable();
    let fastest = *runnable.last().unwrap();
    assert_eq!(current(), fastest);

    let unknown = [c"", c"avx", c"avx22", c"AVX2", c"portable ", c"portabl", c"\xff"];
    for &kernel in &runnable {
        assert_eq!((choose(Some(kernel)), current()), (OK, kernel));
        for name in KERNELS.into_iter().filter(|name| !runnable.contains(name)).chain(unknown) {
            assert_eq!((choose(Some(name)), current()), (ERROR_ARGUMENT, kernel), "{name:?}");
        }
        assert_eq!((choose(None), current()), (OK, fastest));
    }
}
