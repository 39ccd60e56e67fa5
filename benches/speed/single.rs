//! One board a call.

use crate::boards::{Classic, Text, seeded};
use crate::common::abi::{OK, Report, Rules, TEXT};
use crate::common::symbol;
use crate::textbook::{IsValid, textbook};
use crate::timing::{Contender, kernels, on_each, on_kernel, race};
use std::ffi::c_int;
use std::ptr::null;

/// A call that takes a board and one output.
type Call<T> = unsafe extern "C" fn(*const Rules, *const u8, usize, c_int, *mut T) -> c_int;

pub fn valid(function: IsValid, boards: &[impl AsRef<[u8]>]) -> Contender<'_> {
    // SAFETY: each board has as many cells as the function reads.
    on_each(boards, 1, move |board| unsafe { function(board.as_ref().as_ptr().cast()) })
}

/// Classic boards are text, and larger ones bytes, as for the textbook loop.
fn call<'a, T: 'a>(
    name: &str,
    rules: Option<Rules>,
    boards: &'a [impl AsRef<[u8]>],
    mut output: Vec<T>,
) -> Contender<'a> {
    // SAFETY: the calls named in this file have this type.
    let function: Call<T> = unsafe { symbol(name) };
    let format = if boards[0].as_ref().len() == 81 { TEXT } else { 1 };
    on_each(boards, OK, move |board| {
        let (board, rules) = (board.as_ref(), rules.as_ref().map_or(null(), |rules| rules));
        // SAFETY: the callers give each call room for its output.
        unsafe { function(rules, board.as_ptr(), board.len(), format, output.as_mut_ptr()) }
    })
}

/// Each kernel against the textbook loop.
pub fn is_valid(boards: &Classic) {
    // SAFETY: that is its type.
    let ours: IsValid = unsafe { symbol("sudoku_is_valid") };
    let kernels = kernels();
    let times = |boards: &[Text]| -> Vec<f64> {
        let mut contenders = vec![valid(textbook(9), boards)];
        contenders.extend(kernels.iter().map(|kernel| on_kernel(kernel, valid(ours, boards))));
        race(200, &mut contenders).iter().map(|time| time / boards.len() as f64).collect()
    };
    let (puzzles, full) = (times(&boards.puzzles), times(&boards.solutions));

    println!("| sudoku_is_valid | ns a puzzle | Times faster | ns a full board | Times faster |");
    println!("|---|--:|--:|--:|--:|");
    let names = ["textbook"].into_iter().chain(kernels.iter().map(|name| name.to_str().unwrap()));
    let mut bars = Vec::new();
    for (name, (puzzle, board)) in names.zip(puzzles.iter().zip(&full)) {
        let ratios = [puzzles[0] / puzzle, full[0] / board];
        println!("| {name} | {puzzle:.1} | {:.1} | {board:.1} | {:.1} |", ratios[0], ratios[1]);
        bars.push((name, ratios));
    }
    let chart = crate::common::library_path().with_file_name("kernels.svg");
    crate::chart::draw(&chart, &bars).unwrap();
    println!("\nThe chart is in {}", chart.display());
}

/// The calls that say more than yes or no, on the default kernel.
pub fn other_calls(boards: &Classic) {
    let puzzles = &boards.puzzles;
    let report = || vec![Report::UNWRITTEN];
    let spelled_out = Some(Rules { side: 9, ..Rules::default() });
    // Marks have a short cut for a valid board, so they are also timed on broken ones.
    let broken: Vec<Text> = puzzles.iter().map(with_repeat).collect();
    // SAFETY: that is its type.
    let marks: Call<u8> = unsafe { symbol("sudoku_conflict_marks") };
    let broken_marks = on_each(&broken, crate::common::abi::CONFLICT, |board| {
        // SAFETY: there is a mark for each cell.
        unsafe { marks(null(), board.as_ptr(), 81, TEXT, [0; 81].as_mut_ptr()) }
    });
    let (names, mut contenders): (Vec<_>, Vec<_>) = [
        ("textbook loop", valid(textbook(9), puzzles)),
        // SAFETY: that is its type.
        ("sudoku_is_valid", valid(unsafe { symbol("sudoku_is_valid") }, puzzles)),
        ("sudoku_check_cells", call("sudoku_check_cells", None, puzzles, report())),
        ("the same, rules spelled out", call("sudoku_check_cells", spelled_out, puzzles, report())),
        ("sudoku_conflict_marks", call("sudoku_conflict_marks", None, puzzles, vec![0u8; 81])),
        ("the same, with a conflict", broken_marks),
        ("sudoku_candidate_masks", call("sudoku_candidate_masks", None, puzzles, vec![0u32; 81])),
    ]
    .into_iter()
    .unzip();
    let times = race(100, &mut contenders);
    println!("| Call | ns a puzzle | Share of the textbook loop's time |\n|---|--:|--:|");
    for (name, time) in names.iter().zip(&times) {
        println!("| {name} | {:.1} | {:.2} |", time / puzzles.len() as f64, time / times[0]);
    }
}

/// The board with one digit copied to the next cell in its row.
pub fn with_repeat(board: &Text) -> Text {
    let cell = (0..81).find(|&cell| cell % 9 != 8 && board[cell] > b'0').unwrap();
    let mut broken = *board;
    broken[cell + 1] = board[cell];
    broken
}

pub fn large_boards(_: &Classic) {
    println!(
        "| sudoku_check_cells | ns a puzzle | Times faster | ns a full board | Times faster |"
    );
    println!("|---|--:|--:|--:|--:|");
    for size in [4, 5] {
        let side = size * size;
        let rules = Some(Rules { side: side as c_int, ..Rules::default() });
        let (puzzles, solutions): (Vec<_>, Vec<_>) = seeded(size, 2000).into_iter().unzip();
        print!("| {side}x{side} |");
        for boards in [&puzzles, &solutions] {
            let ours = call("sudoku_check_cells", rules, boards, vec![Report::UNWRITTEN]);
            let times = race(40, &mut [valid(textbook(side), boards), ours]);
            print!(" {:.0} | {:.1} |", times[1] / boards.len() as f64, times[0] / times[1]);
        }
        println!();
    }
}
