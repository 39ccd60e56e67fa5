//! The tests' naive checker, joined to a build of the library that the fuzzer can see into.

#![allow(clippy::missing_safety_doc, reason = "the terms are the header's")]

#[path = "../common/abi.rs"]
pub mod abi;
#[path = "../common/audit.rs"]
pub mod audit;
#[path = "../common/caller.rs"]
pub mod caller;
#[path = "../common/cells.rs"]
pub mod cells;
#[path = "../common/compare.rs"]
pub mod compare;
#[path = "../common/groups.rs"]
pub mod groups;
#[path = "../common/hinting.rs"]
pub mod hinting;
#[path = "../common/naive.rs"]
pub mod naive;
#[path = "../common/naive_steps.rs"]
pub mod naive_steps;
#[path = "../common/random.rs"]
pub mod random;
#[path = "../common/reading.rs"]
pub mod reading;
#[path = "../common/variant.rs"]
pub mod variant;

pub mod input;

/// Finds the linked function, where the tests would load it.
unsafe fn symbol<T: Copy>(name: &str) -> T {
    macro_rules! linked {
        ($($function:ident)*) => {
            [$((stringify!($function), sudoku::$function as *const ())),*]
        };
    }
    let functions = linked! {
        sudoku_is_valid sudoku_is_valid_rows sudoku_check_cells sudoku_check_move
        sudoku_check_solution sudoku_conflict_marks sudoku_candidate_masks sudoku_check_batch
        sudoku_check_solution_batch sudoku_find_solutions sudoku_read_next sudoku_use_kernel
        sudoku_next_hint sudoku_rate_puzzle sudoku_read_sized
    };
    let (_, address) = functions.iter().find(|(known, _)| *known == name).expect(name);
    // SAFETY: the caller vouches for the type.
    unsafe { std::mem::transmute_copy(address) }
}
