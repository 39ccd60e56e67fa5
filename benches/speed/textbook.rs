//! Compiles and loads the baseline, so that it is called just as the library is.

use crate::common::root;
use std::ffi::{c_char, c_int};
use std::process::Command;
use std::sync::LazyLock;

pub type IsValid = unsafe extern "C" fn(*const c_char) -> c_int;

/// The textbook loop for a side of 9, in text, or of 16 or 25, in bytes.
pub fn textbook(side: usize) -> IsValid {
    function(&format!("textbook_{side}"))
}

/// A call that only runs `strnlen`.
pub fn length_only() -> IsValid {
    function("length_only")
}

fn function(name: &str) -> IsValid {
    static LIBRARY: LazyLock<libloading::Library> = LazyLock::new(|| {
        let output = crate::common::library_path().with_file_name("textbook.so");
        let mut compiler = Command::new(std::env::var("CC").unwrap_or("cc".into()));
        compiler.args(["-O2", "-shared", "-fPIC", "-o"]).arg(&output);
        assert!(compiler.arg(root().join("benches/speed/textbook.c")).status().unwrap().success());
        // SAFETY: it has no initialisers.
        unsafe { libloading::Library::new(output) }.unwrap()
    });
    // SAFETY: the type is that in textbook.c, and the library is never unloaded.
    *unsafe { LIBRARY.get(name) }.unwrap()
}
