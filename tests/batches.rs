//! A batch gives each board what the single call would, wherever the boards lie.

mod common;

use common::abi::*;
use common::caller::Caller;
use common::variant::{BAD, BLANK, Variant};
use common::{compare, for_each_kernel, random};
use fastrand::Rng;

/// Lays attempts at `grid` a stride apart, with noise between them and nothing after the last.
fn lay_out(rng: &mut Rng, caller: &Caller, grid: &[u8], stride: usize, boards: usize) -> Vec<u8> {
    let mut bytes = Vec::new();
    for index in 0..boards {
        bytes.resize_with(index * stride, || rng.u8(..));
        bytes.extend(random::attempt(rng, caller, grid));
    }
    bytes
}

#[test]
fn random_rules_formats_strides_and_faults() {
    let rng = &mut Rng::with_seed(1);
    for_each_kernel(|kernel| {
        println!("on {kernel}");
        for round in 0..400 {
            let shape = match round % 8 {
                0 => random::shape(rng, 31),
                1 | 2 => random::shape(rng, 9),
                _ => Variant::CLASSIC,
            };
            let (caller, grid) = random::game(rng, shape);
            let stride = caller.size() + [0, 1, 2, rng.usize(..200)][rng.usize(..4)];
            let boards = rng.usize(..=6000 / grid.len().max(81));
            let [cells, puzzles] = [(); 2].map(|()| lay_out(rng, &caller, &grid, stride, boards));
            let puzzles = (rng.u8(..4) != 0).then_some(&puzzles[..]);
            compare::batch(&caller, &cells, puzzles, stride, boards);
        }
    });
}

/// Kernels take boards in blocks, so a lone fault must show at each place of each length.
#[test]
fn a_bad_board_marks_that_board_only() {
    let rng = &mut Rng::with_seed(2);
    let [grid, other] = [(); 2].map(|()| random::grid(rng, &Variant::CLASSIC));
    let ending = |value| [&grid[..80], &[value]].concat();
    let faults = [
        (ending(grid[79]), CONFLICT, CONFLICT),
        (ending(BAD), BAD_CELL, BAD_CELL),
        (other, OK, GIVEN_CHANGED),
        (ending(BLANK), OK, INCOMPLETE),
    ];
    for_each_kernel(|kernel| {
        for format in FORMATS {
            let caller = Caller::classic(format);
            let size = caller.size();
            for boards in (1..=18).chain([31, 32, 33, 63, 64, 65, 129, 257]) {
                let puzzles = caller.encode(&ending(BLANK)).repeat(boards);
                for place in 0..boards {
                    let (board, checked, solved) = &faults[rng.usize(..faults.len())];
                    let mut cells = caller.encode(&grid).repeat(boards);
                    cells[place * size..][..size].copy_from_slice(&caller.encode(board));
                    let only =
                        |status| (0..boards).map(move |at| if at == place { status } else { OK });
                    let case = format!("{kernel}, format {format}, board {place} of {boards}");
                    let statuses = caller.check_batch(&cells, size, boards);
                    assert!(only(*checked).eq(statuses), "{case}");
                    let statuses =
                        caller.check_solution_batch(&cells, Some(&puzzles), size, boards);
                    assert!(only(*solved).eq(statuses), "{case}");
                }
            }
        }
    });
}

#[test]
fn every_given_is_compared_with_its_answer() {
    let grid = random::grid(&mut Rng::with_seed(3), &Variant::CLASSIC);
    for_each_kernel(|kernel| {
        println!("on {kernel}");
        for format in FORMATS {
            let caller = Caller::classic(format);
            let mut puzzles = Vec::new();
            for (cell, value) in (0..81).flat_map(|cell| (0..=10).map(move |value| (cell, value))) {
                let mut puzzle = Variant::CLASSIC.empty();
                puzzle[cell] = value;
                puzzles.extend(caller.encode(&puzzle));
            }
            let cells = caller.encode(&grid).repeat(81 * 11);
            compare::batch(&caller, &cells, Some(&puzzles), caller.size(), 81 * 11);
        }
    });
}

#[test]
fn puzzles_may_lie_between_their_answers() {
    let rng = &mut Rng::with_seed(4);
    let (caller, grid) = (Caller::classic(TEXT), random::grid(rng, &Variant::CLASSIC));
    let lines = lay_out(rng, &caller, &grid, 82, 600);
    for_each_kernel(|_| compare::batch(&caller, &lines[82..], Some(&lines), 164, 300));
}
