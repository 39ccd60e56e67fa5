//! Builds and loads the library that ships. `cargo test` alone would test another build.

#![allow(dead_code, unsafe_code, reason = "each user needs a different part")]

pub mod abi;
pub mod audit;
pub mod caller;
pub mod cells;
pub mod compare;
pub mod fence;
pub mod groups;
pub mod hinting;
pub mod lists;
pub mod making;
pub mod naive;
pub mod naive_steps;
pub mod process;
pub mod puzzles;
pub mod random;
pub mod raw;
pub mod reading;
pub mod stack;
pub mod variant;

pub use abi::KERNELS;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{LazyLock, Mutex, PoisonError};

/// The top of the project, which the benchmark's peers and the fuzz targets sit below.
pub fn root() -> &'static Path {
    let mut folders = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors();
    folders.find(|folder| folder.join("Makefile").exists()).expect("the project's Makefile")
}

/// Makes a file of the shipped build, such as an example, and returns its path.
pub fn make(name: &str) -> PathBuf {
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    let _turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
    let target = std::env::var("CARGO_TARGET_DIR").unwrap_or("target".into());
    let file = format!("{target}/ship/{name}");
    let goal = if name == "libsudoku.so" { "shared" } else { &file };
    let output = Command::new("make").arg(goal).current_dir(root()).output().expect("make");
    assert!(output.status.success(), "make {goal}: {}", String::from_utf8_lossy(&output.stderr));
    root().join(file)
}

/// The shipped library, or the build that `SUDOKU_LIBRARY` names.
pub fn library_path() -> &'static Path {
    static PATH: LazyLock<PathBuf> = LazyLock::new(|| {
        std::env::var_os("SUDOKU_LIBRARY").map_or_else(|| make("libsudoku.so"), PathBuf::from)
    });
    &PATH
}

/// # Safety
///
/// `T` must be the export's type.
pub unsafe fn symbol<T: Copy>(name: &str) -> T {
    // SAFETY: the library has no initialisers.
    static LIBRARY: LazyLock<libloading::Library> =
        LazyLock::new(|| unsafe { libloading::Library::new(library_path()) }.unwrap());
    // SAFETY: the caller vouches for the type, and the library is never unloaded.
    *unsafe { LIBRARY.get(name) }.unwrap()
}

/// Runs `test` on each kernel that this machine has, and names those that it skips.
pub fn for_each_kernel(mut test: impl FnMut(&str)) {
    // The choice of kernel is the whole process's.
    static CHOICE: Mutex<()> = Mutex::new(());
    let _choice = CHOICE.lock().unwrap_or_else(PoisonError::into_inner);
    let mut skipped = Vec::new();
    for kernel in KERNELS {
        // SAFETY: the name is a C string.
        match unsafe { abi::sudoku_use_kernel(kernel.as_ptr()) } {
            abi::OK => test(kernel.to_str().unwrap()),
            _ => skipped.push(kernel.to_str().unwrap()),
        }
    }
    // SAFETY: NULL is allowed.
    unsafe { abi::sudoku_use_kernel(std::ptr::null()) };
    assert!(!skipped.contains(&"portable"), "the portable kernel runs everywhere");
    skip(&format!("kernels that this CPU lacks: {}", skipped.join(", ")));
}

/// Says once what the tests of a file leave out, past the harness's capture of output.
pub fn skip(what: &str) {
    static SAID: Mutex<Vec<String>> = Mutex::new(Vec::new());
    let line = format!("{} skips {what}\n", env!("CARGO_CRATE_NAME"));
    let mut said = SAID.lock().unwrap();
    if !said.contains(&line) {
        std::io::stderr().write_all(line.as_bytes()).unwrap();
        said.push(line);
    }
}

/// The folder of public puzzles and files that `SUDOKU_DATA` names. They are other people's, so
/// the project does not hold them.
pub fn public_data() -> Option<PathBuf> {
    let folder = std::env::var_os("SUDOKU_DATA").map(PathBuf::from);
    if folder.is_none() {
        skip("public data: SUDOKU_DATA is not set");
    }
    folder
}
