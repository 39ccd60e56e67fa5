//! Searches long enough to start again, derive constraints and change their way of guessing.

use crate::common::abi::*;
use crate::common::caller::Caller;
use crate::common::variant::{Board, Group, Variant};
use crate::common::{compare, groups, lists, puzzles, random};
use fastrand::Rng;
use std::ffi::c_int;

const LIMIT: c_int = 1000;

/// A board's rules, and a grid that keeps them.
type Game = (Variant, Board);

fn of_kinds(rng: &mut Rng, mut variant: Variant, kinds: &[c_int], count: usize) -> Game {
    let grid = random::grid(rng, &variant);
    for _ in 0..count {
        let kind = *rng.choice(kinds).unwrap();
        variant.groups.push(groups::kept(rng, &grid, kind));
    }
    (variant, grid)
}

/// Sums along diagonals, which cross each other and the units.
fn little_killer(rng: &mut Rng, mut variant: Variant, count: usize) -> Game {
    let (grid, side) = (random::grid(rng, &variant), variant.side);
    for line in random::permutation(rng, 4 * side - 2).into_iter().take(count) {
        let column = |cell: usize| if line % 2 == 0 { cell % side } else { side - 1 - cell % side };
        let cells: Vec<_> =
            (0..grid.len()).filter(|&at| at / side + column(at) == line / 2).collect();
        let sum = cells.iter().map(|&cell| c_int::from(grid[cell])).sum();
        variant.groups.push(Group::new(TOTAL, cells, sum));
    }
    (variant, grid)
}

/// Short ones, which leave the search more to do than a list of random length.
fn thermos(rng: &mut Rng, count: usize) -> Game {
    let (mut variant, grid) = (Variant::CLASSIC, random::grid(rng, &Variant::CLASSIC));
    for cells in random::permutation(rng, grid.len()).chunks(4).take(count) {
        let mut cells = cells.to_vec();
        cells.sort_by_key(|&cell| grid[cell]);
        cells.dedup_by_key(|cell| grid[*cell]);
        variant.groups.push(Group::new(RISING, cells, 0));
    }
    (variant, grid)
}

/// Each sum shares half its cells with the one before.
fn chain_of_sums(rng: &mut Rng, mut variant: Variant, count: usize) -> Game {
    let grid = random::grid(rng, &variant);
    for cells in random::permutation(rng, grid.len()).windows(4).step_by(2).take(count) {
        let extras = vec![1, 1, -1, -1];
        let sum = cells.iter().zip(&extras).map(|(&at, w)| c_int::from(grid[at]) * w).sum();
        variant.groups.push(Group { extras, ..Group::new(WEIGHTED, cells.to_vec(), sum) });
    }
    (variant, grid)
}

/// The count, and whether the search met more contradictions than it puts up with before it starts
/// again. Each solution and each contradiction takes two guesses.
fn count(variant: &Variant, board: &[u8]) -> (c_int, bool) {
    let caller = Caller::new(variant, 1);
    let count = compare::search(&caller, board, LIMIT, 0).count;
    let budget = 2 * count + 80;
    (count, count < LIMIT && caller.find_solutions(board, LIMIT, budget).status == GAVE_UP)
}

#[test]
fn sums_that_overlap_against_brute_force() {
    let rng = &mut Rng::with_seed(1);
    let mut long = 0;
    for round in 0..48 {
        let shape = Variant::boxed(3, 2);
        let (variant, grid) = match round % 3 {
            0 => little_killer(rng, shape, 7),
            1 => chain_of_sums(rng, shape, 7),
            _ => of_kinds(rng, shape, &[TOTAL, ARROW, WEIGHTED, DISTINCT], 7),
        };
        let board = random::keep(rng, &grid, 2);
        if count(&variant, &board).1 {
            compare::count(&Caller::new(&variant, 1), &board, LIMIT);
            long += 1;
        }
    }
    assert!(long >= 3, "the boards have become too easy: {long}");
}

/// These are beyond brute force. But each solution has some digit in a given cell, and the searches
/// for those are shorter, and take other turns.
#[test]
fn a_count_is_the_sum_of_its_cases() {
    let rng = &mut Rng::with_seed(2);
    let all_kinds = Vec::from_iter(DISTINCT..=TABLE);
    type Maker<'a> = &'a dyn Fn(&mut Rng) -> Game;
    let families: [(&str, usize, Maker); 7] = [
        ("killers", 2, &|rng| puzzles::killer(rng, 7)),
        ("jigsaws", 17, &puzzles::jigsaw),
        ("little killers", 9, &|rng| little_killer(rng, Variant::CLASSIC, 22)),
        ("chains of sums", 10, &|rng| chain_of_sums(rng, Variant::CLASSIC, 18)),
        ("thermos", 13, &|rng| thermos(rng, 10)),
        ("all kinds", 6, &|rng| of_kinds(rng, Variant::CLASSIC, &all_kinds, 14)),
        ("all kinds at 12x12", 32, &|rng| of_kinds(rng, Variant::boxed(4, 3), &all_kinds, 14)),
    ];
    for (name, givens, game) in families {
        let mut long = 0;
        for _ in 0..300 {
            let (variant, grid) = game(rng);
            let mut board = random::keep(rng, &grid, givens);
            let (whole, is_long) = count(&variant, &board);
            assert!(whole >= 1, "{variant:?}");
            if is_long {
                let cell = board.iter().rposition(|&digit| digit == 0).unwrap();
                let cases = (1..=variant.side as u8).map(|digit| {
                    board[cell] = digit;
                    compare::search(&Caller::new(&variant, 1), &board, LIMIT, 0).count
                });
                assert_eq!(cases.sum::<c_int>(), whole, "{variant:?}");
                long += 1;
            }
            if long == 4 {
                break;
            }
        }
        assert_eq!(long, 4, "{name} have become too easy");
    }
}

/// More groups than the search has room to index one by one.
#[test]
fn a_thousand_groups_of_all_kinds_lose_no_solution() {
    let rng = &mut Rng::with_seed(3);
    for shape in [Variant::boxed(2, 2), Variant::CLASSIC, Variant::boxed(4, 4), Variant::latin(31)]
    {
        let (mut variant, grid) = of_kinds(rng, shape, &Vec::from_iter(DISTINCT..=TABLE), 1000);
        let found = compare::search(&Caller::new(&variant, 1), &variant.empty(), 2, 0);
        assert_eq!((found.status, found.solution), (OK, Some(grid.clone())));

        // The last of them alone shuts that solution out.
        variant.groups.push(Group::new(ONLY, vec![0], !(1 << grid[0])));
        let found = compare::search(&Caller::new(&variant, 1), &variant.empty(), 2, 0);
        assert_eq!(found.status, NO_SOLUTION);
    }
}

#[test]
fn digits_that_no_given_uses_are_tried_once_for_all() {
    let mut variant = Variant::CLASSIC;
    for name in ["anti-knight", "anti-king", "diagonal"] {
        variant.groups.extend(lists::named_variant(name).groups);
    }
    let found = compare::search(&Caller::new(&variant, 1), &variant.empty(), 1, 100);
    assert_eq!(found.status, NO_SOLUTION);

    // The known numbers of Latin squares of side 5, and of 6x6 grids.
    for (variant, count) in [(Variant::latin(5), 161_280), (Variant::boxed(3, 2), 28_200_960)] {
        let caller = Caller::new(&variant, 1);
        assert_eq!(compare::search(&caller, &variant.empty(), c_int::MAX, 0).count, count);
    }
}
