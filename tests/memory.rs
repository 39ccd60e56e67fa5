//! Not one byte outside an argument is read or written, at any alignment.

#![allow(unsafe_code)]

mod common;

use common::abi::*;
use common::caller::{self, Caller, UNWRITTEN};
use common::fence::{EDGES, Edge, Fenced};
use common::raw::{Arguments, Function};
use common::variant::Variant;
use common::{cells, compare, for_each_kernel, process, random};
use fastrand::Rng;
use std::ffi::c_char;
use std::ptr::null;

fn full_board() -> Vec<u8> {
    cells::encode(&random::pattern(&Variant::CLASSIC), TEXT)
}

/// The first `length` bytes and a NUL, or all of `text` and no NUL.
fn cut(text: &[u8], length: usize) -> Vec<u8> {
    if length == text.len() { text.to_vec() } else { [&text[..length], b"\0"].concat() }
}

/// Classic rules in each format, then a few with other sides and with groups.
fn games(rng: &mut Rng) -> Vec<(Caller, Vec<u8>)> {
    let classic = |format| (Caller::classic(format), random::pattern(&Variant::CLASSIC));
    let boxes = [(1, 1), (2, 2), (3, 2), (3, 3), (3, 3), (4, 4), (5, 5), (31, 1)];
    let others = boxes.map(|(width, height)| random::game(rng, Variant::boxed(width, height)));
    FORMATS.map(classic).into_iter().chain(others).collect()
}

#[test]
fn null_is_not_valid() {
    let board = full_board();
    for_each_kernel(|_| {
        // SAFETY: NULL is allowed.
        assert_eq!(unsafe { [sudoku_is_valid(null()), sudoku_is_valid_rows(null())] }, [0, 0]);
        for missing in 0..9 {
            let mut rows = caller::rows(&board).map(|row| row.as_ptr().cast::<c_char>());
            rows[missing] = null();
            // SAFETY: each row is NULL or nine bytes.
            assert_eq!(unsafe { sudoku_is_valid_rows(rows.as_ptr()) }, 0);
        }
    });
}

#[test]
fn a_string_of_every_length_at_every_alignment() {
    for_each_kernel(|kernel| {
        for (offset, length) in (0..64).flat_map(|offset| (0..=90).map(move |n| (offset, n))) {
            // What follows the NUL would be valid, and what follows the board would not.
            let mut buffer = [vec![b'?'; offset], full_board(), vec![b'?'; 10]].concat();
            buffer[offset + length] = 0;
            let valid = caller::is_valid(&buffer[offset..]);
            assert_eq!(valid, (length >= 81).into(), "{kernel}: {length} bytes at {offset}");
        }
    });
}

#[test]
fn a_string_of_every_length_against_guard_pages() {
    for_each_kernel(|kernel| {
        for (edge, length) in EDGES.into_iter().flat_map(|edge| (0..=81).map(move |n| (edge, n))) {
            let text = Fenced::input(edge, &cut(&full_board(), length));
            // SAFETY: there are 81 bytes, or a NUL.
            let valid = unsafe { sudoku_is_valid(text.first.cast()) };
            assert_eq!(valid, (length == 81).into(), "{kernel}: {length} bytes, {edge:?}");
        }
    });
}

#[test]
fn rows_of_every_length_against_guard_pages() {
    let board = full_board();
    for_each_kernel(|kernel| {
        for edge in EDGES {
            for (short, length) in (0..9).flat_map(|row| (0..=9).map(move |length| (row, length))) {
                let text =
                    |row| cut(caller::rows(&board)[row], if row == short { length } else { 9 });
                let rows: Vec<Fenced> = (0..9).map(|row| Fenced::input(edge, &text(row))).collect();
                let addresses =
                    rows.iter().flat_map(|row| row.first.expose_provenance().to_ne_bytes());
                let array = Fenced::input(edge, &addresses.collect::<Vec<u8>>());
                // SAFETY: each of the nine rows has nine bytes, or a NUL.
                let valid = unsafe { sudoku_is_valid_rows(array.first.cast()) };
                assert_eq!(valid, (length == 9).into(), "{kernel}: row {short} of {length}");
            }
        }
    });
}

/// Makes a call with every board and output against a guard page, and inputs read-only. It must
/// return what it does for packed boards.
fn fenced_call(edge: Edge, function: Function, caller: &Caller, boards: &[Vec<u8>]) {
    let cells = Fenced::inputs(edge, boards);
    let puzzles = Fenced::inputs(edge, boards);
    let output = Fenced::output(edge, &vec![UNWRITTEN; function.output_size(caller, boards.len())]);
    let report = Fenced::output(edge, &[UNWRITTEN; size_of::<Report>()]);
    let arguments = Arguments {
        puzzle: puzzles.first.cast(),
        stride: cells.stride,
        boards: boards.len(),
        output: output.first,
        report: report.first.cast(),
        ..Arguments::new(caller, cells.first)
    };
    let packed = boards.concat();
    let (cells, stride) = (packed.as_ptr().cast(), caller.size());
    let packed = Arguments { cells, puzzle: cells, stride, ..arguments };
    // SAFETY: each buffer has exactly the size that the header asks for.
    unsafe { assert_eq!(arguments.call(function), packed.call(function), "{function:?}") };
}

#[test]
fn every_call_against_guard_pages() {
    let rng = &mut Rng::with_seed(1);
    for_each_kernel(|_| {
        for (caller, grid) in games(rng) {
            for count in [1, 1, 1, 2, 3, 4, 5, 8, 9, 17, 65] {
                let mut boards = vec![caller.encode(&grid); count - 1];
                boards.push(random::attempt(rng, &caller, &grid));
                for function in Function::ALL {
                    EDGES
                        .into_iter()
                        .for_each(|edge| fenced_call(edge, function, &caller, &boards));
                }
            }
        }
    });
}

/// Each board ends where its heap block does, which lets valgrind see a read past it.
fn compare_at_offsets(offsets: usize) {
    let rng = &mut Rng::with_seed(2);
    let games = games(rng);
    let shifted = |offset, bytes: &[u8]| [&vec![b'?'; offset], bytes].concat().into_boxed_slice();
    for_each_kernel(|_| {
        for offset in 0..offsets {
            for length in 0..=81 {
                let text = shifted(offset, &cut(&full_board(), length));
                assert_eq!(caller::is_valid(&text[offset..]), (length == 81).into());
            }
            for (caller, grid) in games.iter().filter(|(_, grid)| offset < 2 || grid.len() <= 81) {
                let boards: Vec<u8> =
                    (0..5).flat_map(|_| random::attempt(rng, caller, grid)).collect();
                let (size, batch) = (caller.size(), shifted(offset, &boards));
                compare::batch(caller, &batch[offset..], Some(&batch[offset..]), size, 5);
                let last = &batch[offset + 4 * size..];
                compare::board(caller, last);
                compare::search(caller, last, 2, 20);
                compare::a_move(caller, last, grid.len() - 1, 1);
            }
        }
    });
}

#[test]
fn every_call_at_every_alignment() {
    compare_at_offsets(64);
}

#[test]
fn valgrind_is_clean() {
    if process::is_rerun() {
        compare_at_offsets(2);
    } else if process::has("valgrind") {
        process::rerun(&["valgrind", "--quiet", "--error-exitcode=1", "--partial-loads-ok=no"]);
    }
}
