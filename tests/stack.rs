//! The header's limits on stack, measured on the shipped build. `--nocapture` shows the figures.

#![allow(unsafe_code)]

mod common;

use common::abi::*;
use common::caller::{self, Caller};
use common::raw::{Arguments, Function};
use common::variant::{Group, Variant};
use common::{for_each_kernel, groups, puzzles, random, stack};
use fastrand::Rng;

const KIB: usize = 1024;

#[test]
fn the_measure_sees_a_large_frame() {
    let used = stack::used_by(&mut || _ = std::hint::black_box(&mut [0_u8; 20 * KIB]));
    assert!((20 * KIB..21 * KIB).contains(&used), "{used}");
}

#[test]
fn yes_or_no() {
    let board = [b'.'; 81];
    for_each_kernel(|kernel| {
        let used = stack::used_by(&mut || {
            assert_eq!(
                [caller::is_valid(&board), caller::is_valid_rows(caller::rows(&board))],
                [1, 1]
            );
        });
        assert!(used <= 8 * KIB, "{kernel}: {used}");
    });
}

/// The most that `function` uses on a few boards, and on a call with the wrong size.
fn deepest(rng: &mut Rng, function: Function, caller: &Caller, grid: &[u8]) -> usize {
    const BOARDS: usize = 20;
    let mut boards = [caller.encode(&caller.variant.empty()), caller.encode(grid)].concat();
    boards.extend((2..BOARDS).flat_map(|_| random::attempt(rng, caller, grid)));
    let (mut output, mut report) = (vec![0_u64; 31 * 31], Report::UNWRITTEN);
    let mut calls = Vec::new();
    for (index, board) in boards.chunks(caller.size()).enumerate() {
        calls.push(Arguments {
            puzzle: boards.as_ptr().cast(),
            boards: BOARDS - index,
            output: output.as_mut_ptr().cast(),
            report: &raw mut report,
            ..Arguments::new(caller, board.as_ptr())
        });
    }
    calls.push(Arguments { size: 0, ..calls[0] });
    // SAFETY: the buffers are large enough for any rules.
    stack::used_by(&mut || calls.iter().for_each(|call| _ = unsafe { call.call(function) }))
}

#[test]
fn every_call_up_to_side_31() {
    let rng = &mut Rng::with_seed(1);
    let mut games = Vec::new();
    for mut variant in
        [Variant::CLASSIC, Variant::boxed(5, 5), Variant::latin(31), Variant::boxed(31, 1)]
    {
        let grid = random::grid(rng, &variant);
        for groups in [0, 3] {
            variant.groups = (0..groups).map(|_| groups::any(rng, &grid)).collect();
            games.extend(FORMATS.map(|format| (Caller::new(&variant, format), grid.clone())));
        }
    }
    for function in Function::ALL {
        let mut most = 0;
        for_each_kernel(|_| {
            for (caller, grid) in &games {
                most = most.max(deepest(rng, function, caller, grid));
            }
        });
        println!("{function:?}: {most} bytes");
        assert!(most <= if function == Function::Solve { 64 } else { 8 } * KIB, "{function:?}");
    }
}

/// The search keeps its guesses in a table, so its depth costs nothing. What does is deriving
/// constraints, which a search does once it has failed often, and walking a long cage's sums.
#[test]
fn the_solver_by_the_size_of_the_board() {
    let rng = &mut Rng::with_seed(2);
    let grid = random::grid(rng, &Variant::boxed(4, 3));
    let mut sums = Variant::boxed(4, 3);
    sums.groups = (0..12).map(|_| groups::kept(rng, &grid, DISTINCT)).collect();
    let mut crossed = puzzles::killer(rng, 7).0;
    crossed.groups.push(Group::new(TOTAL, (0..18).collect(), 90));
    let long_cage = Group::cage((0..31).map(|row| row * 32).collect(), 31 * 32 / 2);
    for (variant, kib) in [
        (Variant::CLASSIC, 16),
        (crossed, 24),
        (Variant::boxed(5, 5), 64),
        (sums, 64),
        (Variant { groups: vec![long_cage], ..Variant::latin(31) }, 64),
    ] {
        let caller = Caller::new(&variant, 8);
        let bytes = caller.encode(&variant.empty());
        let search = || assert_eq!(caller.find_solutions(&bytes, 2, 200_000).status, NOT_UNIQUE);
        let mut used = stack::used_by(&mut { search });
        if variant.side == 9 {
            for_each_kernel(|_| used = used.max(stack::used_by(&mut { search })));
        }
        println!("side {} with {} groups: {used} bytes", variant.side, variant.groups.len());
        assert!(used <= kib * KIB);
    }
}
