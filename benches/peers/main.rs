//! Races the shipped library against other Rust crates. Each peer is given its boards already
//! parsed, and is inlined where the compiler likes; libsudoku reads text, through its C ABI.

#![allow(dead_code, reason = "the modules borrowed from `speed` hold more than this needs")]

#[path = "../speed/boards.rs"]
mod boards;
#[path = "../../tests/common/mod.rs"]
mod common;
mod makers;
#[path = "../speed/making.rs"]
mod making;
mod solvers;
#[path = "../speed/solving.rs"]
mod solving;
#[path = "../speed/timing.rs"]
mod timing;

use boards::{Classic, Text};
use std::ffi::{c_char, c_int};
use sudoku_variants::{SudokuGrid, constraint::DefaultConstraint};
use timing::{on_each, race};

fn main() {
    let boards = Classic::load();
    println!("Boards: {}. Kernel: {:?}.\n", boards.source, timing::kernels()[0]);
    checks(&boards);
    println!();
    solvers::solvers();
    println!();
    makers::makers();
}

fn digits(text: &Text) -> [u8; 81] {
    text.map(|cell| cell.saturating_sub(b'0'))
}

fn checks(boards: &Classic) {
    let names = [
        "libsudoku",
        "sudoku `is_solved`",
        "rustoku-lib `Rustoku::new`",
        "sudoku-variants `is_valid`",
    ];
    let (puzzles, full) =
        (check_times(&boards.puzzles, false), check_times(&boards.solutions, true));
    println!("| Checker | ns a puzzle | Times ours | ns a full board | Times ours |");
    println!("|---|--:|--:|--:|--:|");
    for (index, name) in names.iter().enumerate() {
        let cells = |times: &[f64]| format!("{:.1} | {:.1}", times[index], times[index] / times[0]);
        // That crate can only check a full board.
        let on_puzzles = if index == 1 { "- | -".into() } else { cells(&puzzles) };
        println!("| {name} | {on_puzzles} | {} |", cells(&full));
    }
}

/// Nanoseconds a board, in the order of `names` above.
fn check_times(boards: &[Text], full: bool) -> Vec<f64> {
    // SAFETY: that is its type.
    let ours: unsafe extern "C" fn(*const c_char) -> c_int =
        unsafe { common::symbol("sudoku_is_valid") };
    let sudoku: Vec<_> = boards.iter().map(for_sudoku).collect();
    let rustoku: Vec<_> = boards.iter().map(for_rustoku).collect();
    let variants: Vec<_> = boards.iter().map(for_variants).collect();
    let contenders = &mut [
        // SAFETY: a board is 81 bytes.
        on_each(boards, 1, |board| unsafe { ours(board.as_ptr().cast()) }),
        on_each(&sudoku, full.into(), |board| board.is_solved().into()),
        on_each(&rustoku, 1, |board| rustoku_lib::Rustoku::new(*board).is_ok().into()),
        on_each(&variants, 1, |board| board.is_valid().into()),
    ];
    race(20, contenders).iter().map(|time| time / boards.len() as f64).collect()
}

fn for_sudoku(text: &Text) -> sudoku::Sudoku {
    sudoku::Sudoku::from_bytes(digits(text)).unwrap()
}

fn for_rustoku(text: &Text) -> rustoku_lib::core::Board {
    rustoku_lib::core::Board::new(digits(text).as_chunks().0.try_into().unwrap())
}

fn for_variants(text: &Text) -> sudoku_variants::Sudoku<DefaultConstraint> {
    let mut grid = SudokuGrid::new(3, 3).unwrap();
    for (cell, digit) in digits(text).into_iter().enumerate().filter(|&(_, digit)| digit != 0) {
        grid.set_cell(cell % 9, cell / 9, digit.into()).unwrap();
    }
    sudoku_variants::Sudoku::new_with_grid(grid, DefaultConstraint)
}
