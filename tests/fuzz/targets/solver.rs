//! The solver against the naive checker, brute force, the other search and the other kernels.

#![no_main]

use std::ffi::c_int;
use sudoku_fuzz::abi::GAVE_UP;
use sudoku_fuzz::caller::Caller;
use sudoku_fuzz::compare;
use sudoku_fuzz::input::Input;
use sudoku_fuzz::variant::BLANK;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let input = &mut Input(data);
    let (limit, budget) = (1 + input.below(8) as c_int, 1 + c_int::from(input.byte()));
    let (caller, grid) = input.game();
    let board = input.board(&caller, &grid);
    let found = compare::search(&caller, &board, limit, budget);

    input.kernel();
    assert_eq!(caller.find_solutions(&board, limit, budget), found);
    if found.status == GAVE_UP {
        return;
    }

    // A group of one cell must change nothing, though it may change the search.
    let general = Caller::new(&caller.variant.clone().with([vec![0]]), caller.format);
    let other = compare::search(&general, &board, limit, 500);
    assert!(other.status == GAVE_UP || other.count == found.count, "{other:?}, not {found:?}");

    // With more blanks, brute force can take minutes.
    let blanks = caller.decode(&board).iter().filter(|&&value| value == BLANK).count();
    if blanks <= if caller.variant.groups.is_empty() { 40 } else { 24 } {
        assert_eq!(compare::count(&caller, &board, limit), found);
    }
});
