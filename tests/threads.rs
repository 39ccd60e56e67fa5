//! Any thread may call at any time.

#![allow(unsafe_code)]

mod common;

use common::abi::*;
use common::caller::{self, Caller};
use common::variant::Variant;
use common::{compare, lists, process, random};
use fastrand::Rng;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::thread;

const THREADS: usize = 16;

/// Runs `work` on many threads, which spin until all have started.
fn together(work: impl Fn(usize) + Sync) {
    let (started, work) = (&AtomicUsize::new(0), &work);
    thread::scope(|scope| {
        for index in 0..THREADS {
            scope.spawn(move || {
                started.fetch_add(1, SeqCst);
                while started.load(SeqCst) < THREADS {
                    thread::yield_now();
                }
                work(index);
            });
        }
    });
}

/// The first call chooses the kernel, and a process has only one first call.
#[test]
fn many_threads_make_the_first_call_at_once() {
    if !process::is_rerun() {
        return (0..20).for_each(|_| process::rerun(&[]));
    }
    type IsValid = unsafe extern "C" fn(*const u8) -> std::ffi::c_int;
    // SAFETY: that is its type. Loading it now leaves the threads nothing to wait for.
    let is_valid: IsValid = unsafe { common::symbol("sudoku_is_valid") };
    let cases: Vec<lists::Case> = lists::cases().collect();
    together(|index| {
        let (board, valid) = (cases[index].board.as_bytes(), cases[index].valid);
        let answer = match index % 4 {
            0 => Caller::classic(TEXT).check_batch(board, 81, 1) == [OK],
            1 => caller::is_valid_rows(caller::rows(board)) == 1,
            // SAFETY: a case has 81 cells.
            _ => unsafe { is_valid(board.as_ptr()) == 1 },
        };
        assert_eq!(answer, valid, "{}", cases[index].shows);
    });
}

#[test]
fn checks_stay_right_while_other_threads_switch_kernels() {
    together(|index| {
        let rng = &mut Rng::with_seed(index as u64);
        let (caller, grid) = random::game(rng, Variant::CLASSIC);
        for _ in 0..50 {
            // SAFETY: the name is a string.
            unsafe { sudoku_use_kernel(rng.choice(KERNELS).unwrap().as_ptr()) };
            let boards: Vec<u8> =
                (0..9).flat_map(|_| random::attempt(rng, &caller, &grid)).collect();
            compare::batch(&caller, &boards, None, caller.size(), 9);
            compare::board(&caller, &boards[..caller.size()]);
        }
    });
}

#[test]
fn many_threads_search_at_once() {
    let rng = &mut Rng::with_seed(1);
    let mut searches = Vec::new();
    for shape in [Variant::CLASSIC, Variant::boxed(3, 2)].iter().cycle().take(40) {
        let (caller, grid) = random::game(rng, shape.clone());
        let bytes = caller.encode(&random::keep(rng, &grid, grid.len() / 4));
        let alone = compare::search(&caller, &bytes, 100, 1000);
        searches.push((caller, bytes, alone));
    }
    together(|index| {
        for (caller, bytes, alone) in searches.iter().cycle().skip(index).take(100) {
            assert_eq!(caller.find_solutions(bytes, 100, 1000), *alone);
        }
    });
}
