//! Races contenders within one run, since times from different runs cannot be compared.

use std::cell::Cell;
use std::ffi::{CStr, c_int};
use std::time::Instant;

use crate::common::{KERNELS, abi};

pub type Contender<'a> = Box<dyn FnMut() + 'a>;

thread_local!(static START: Cell<Instant> = Cell::new(Instant::now()));

/// Runs the contenders in turn, `rounds` times over, and gives each one's best nanoseconds.
pub fn race(rounds: usize, contenders: &mut [Contender]) -> Vec<f64> {
    let mut best = vec![f64::INFINITY; contenders.len()];
    for _ in 0..rounds {
        for (contender, best) in contenders.iter_mut().zip(&mut best) {
            START.set(Instant::now());
            contender();
            *best = best.min(START.get().elapsed().as_nanos() as f64);
        }
    }
    best
}

/// A contender that calls `call` on each board, and insists on the answer `expected`.
pub fn on_each<'a, T>(
    boards: &'a [T],
    expected: c_int,
    mut call: impl FnMut(&T) -> c_int + 'a,
) -> Contender<'a> {
    Box::new(move || {
        let right = boards.iter().filter(|board| call(board) == expected).count();
        assert_eq!(right, boards.len(), "a contender gave wrong answers");
    })
}

/// The same contender on a given kernel.
pub fn on_kernel<'a>(kernel: &'static CStr, mut contender: Contender<'a>) -> Contender<'a> {
    Box::new(move || {
        assert!(use_kernel(Some(kernel)));
        // The switch runs `cpuid`, which is slow in a virtual machine.
        START.set(Instant::now());
        contender();
    })
}

/// `None` is the default kernel.
pub fn use_kernel(kernel: Option<&CStr>) -> bool {
    // SAFETY: the name is a C string or NULL.
    unsafe { abi::sudoku_use_kernel(kernel.map_or(std::ptr::null(), CStr::as_ptr)) == abi::OK }
}

/// The kernels that run here, fastest first.
pub fn kernels() -> Vec<&'static CStr> {
    let kernels = KERNELS.into_iter().rev().filter(|kernel| use_kernel(Some(kernel))).collect();
    use_kernel(None);
    kernels
}

/// Starts a table that has these columns, and then one for each kernel.
pub fn header(columns: &[&str]) {
    let kernels = kernels().into_iter().map(|kernel| kernel.to_str().unwrap());
    let names: Vec<_> = columns.iter().copied().chain(kernels).collect();
    println!("| {} |\n|---|{}", names.join(" | "), "--:|".repeat(names.len() - 1));
}

/// One of `make`'s contenders on each kernel.
pub fn on_each_kernel<'a>(mut make: impl FnMut() -> Contender<'a>) -> Vec<Contender<'a>> {
    kernels().into_iter().map(|kernel| on_kernel(kernel, make())).collect()
}
