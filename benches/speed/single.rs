//! One board a call.

use crate::boards::{Classic, Text, seeded};
use crate::common::abi::{CONFLICT, OK, Rules, TEXT};
use crate::common::{cells, symbol};
use crate::textbook::{IsValid, length_only, textbook};
use crate::timing::{Contender, header, kernels, on_each, on_each_kernel, race};
use std::ffi::c_int;
use std::ptr::null;

/// A call that takes a board and one output.
type Call = unsafe extern "C" fn(*const Rules, *const u8, usize, c_int, *mut u32) -> c_int;

/// Room for any output. One that crossed a page would slow its contender alone.
#[repr(align(512))]
struct Output([u32; 128]);

pub fn valid(function: IsValid, boards: &[impl AsRef<[u8]>]) -> Contender<'_> {
    // SAFETY: each board has as many cells as the function reads.
    on_each(boards, 1, move |board| unsafe { function(board.as_ref().as_ptr().cast()) })
}

/// The export `name` on each kernel. It must give `expected` on every board.
fn calls<'a>(
    name: &str,
    (rules, format): (Option<Rules>, c_int),
    boards: &'a [impl AsRef<[u8]>],
    expected: c_int,
) -> Vec<Contender<'a>> {
    // SAFETY: the calls named in this file have this type.
    let function: Call = unsafe { symbol(name) };
    on_each_kernel(|| {
        let mut output = Box::new(Output([0; 128]));
        on_each(boards, expected, move |board| {
            let (board, rules) = (board.as_ref(), rules.as_ref().map_or(null(), |rules| rules));
            // SAFETY: there is room for a report, or for the notes of a classic board.
            unsafe { function(rules, board.as_ptr(), board.len(), format, output.0.as_mut_ptr()) }
        })
    })
}

/// Each kernel against the textbook loop, and against only finding the string's length.
pub fn is_valid(boards: &Classic) {
    // SAFETY: that is its type.
    let ours: IsValid = unsafe { symbol("sudoku_is_valid") };
    let times = |boards: &[Text]| -> Vec<f64> {
        let mut contenders = vec![valid(length_only(), boards), valid(textbook(9), boards)];
        contenders.extend(on_each_kernel(|| valid(ours, boards)));
        race(200, &mut contenders).iter().map(|time| time / boards.len() as f64).collect()
    };
    let (puzzles, full) = (times(&boards.puzzles), times(&boards.solutions));

    print!("| sudoku_is_valid | ns a puzzle | Times faster | ns a full board | Times faster |");
    println!(" Over `strnlen` alone |\n|---|--:|--:|--:|--:|--:|");
    let kernels = kernels().into_iter().map(|name| name.to_str().unwrap());
    let names = ["`strnlen` alone", "textbook"].into_iter().chain(kernels);
    let mut bars = Vec::new();
    for (name, (puzzle, board)) in names.zip(puzzles.iter().zip(&full)) {
        let ratios = [puzzles[1] / puzzle, full[1] / board];
        print!("| {name} | {puzzle:.1} | {:.1} | {board:.1} | {:.1} |", ratios[0], ratios[1]);
        println!(" {:.2} |", puzzle / puzzles[0]);
        bars.push((name, ratios));
    }
    let chart = crate::common::library_path().with_file_name("kernels.svg");
    crate::chart::draw(&chart, &bars[1..]).unwrap();
    println!("\nThe chart is in {}", chart.display());
}

/// The calls that say more than yes or no.
pub fn other_calls(boards: &Classic) {
    let (puzzles, classic) = (&boards.puzzles, (None, TEXT));
    let spelled_out = (Some(Rules { side: 9, ..Rules::default() }), TEXT);
    // Marks have a short cut for a valid board, so they are also timed on broken ones.
    let broken: Vec<Text> = puzzles.iter().map(with_repeat).collect();
    header(&["Share of the textbook loop's time"]);
    for (name, mut contenders) in [
        ("sudoku_check_cells", calls("sudoku_check_cells", classic, puzzles, OK)),
        ("the same, rules spelled out", calls("sudoku_check_cells", spelled_out, puzzles, OK)),
        ("sudoku_conflict_marks", calls("sudoku_conflict_marks", classic, puzzles, OK)),
        ("the same, with a conflict", calls("sudoku_conflict_marks", classic, &broken, CONFLICT)),
        ("sudoku_candidate_masks", calls("sudoku_candidate_masks", classic, puzzles, OK)),
    ] {
        contenders.insert(0, valid(textbook(9), puzzles));
        let times = race(60, &mut contenders);
        print!("| {name} |");
        times[1..].iter().for_each(|time| print!(" {:.3} |", time / times[0]));
        println!();
    }
}

/// The board with one digit copied to the next cell in its row.
pub fn with_repeat(board: &Text) -> Text {
    let cell = (0..81).find(|&cell| cell % 9 != 8 && board[cell] > b'0').unwrap();
    let mut broken = *board;
    broken[cell + 1] = board[cell];
    broken
}

/// The textbook loop always gets bytes, since telling digits from letters would halve its speed.
pub fn large_boards(_: &Classic) {
    header(&["sudoku_check_cells, times faster", "Textbook, ns"]);
    for (size, format, spelling) in [(4, 1, "int8"), (4, TEXT, "text"), (5, 1, "int8")] {
        let side = size * size;
        let rules = Some(Rules { side: side as c_int, ..Rules::default() });
        let (puzzles, solutions): (Vec<_>, Vec<_>) = seeded(size, 2000).into_iter().unzip();
        for (kind, boards) in [("puzzles", &puzzles), ("full boards", &solutions)] {
            let encoded: Vec<_> = boards.iter().map(|board| cells::encode(board, format)).collect();
            let mut contenders = vec![valid(textbook(side), boards)];
            contenders.extend(calls("sudoku_check_cells", (rules, format), &encoded, OK));
            let times = race(30, &mut contenders);
            print!("| {side}x{side} {kind}, {spelling} | {:.0} |", times[0] / boards.len() as f64);
            times[1..].iter().for_each(|time| print!(" {:.1} |", times[0] / time));
            println!();
        }
    }
}
