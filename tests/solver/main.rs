//! `sudoku_find_solutions` against brute force and known counts, and one search against the other.

#![allow(unsafe_code)]

#[path = "../common/mod.rs"]
mod common;
mod long;

use common::abi::*;
use common::caller::{Caller, Found};
use common::raw::{Arguments, Function};
use common::variant::{BAD, Group, Variant};
use common::{cells, compare, for_each_kernel, groups, lists, naive, puzzles, random};
use fastrand::Rng;
use std::collections::BTreeSet;
use std::ffi::c_int;

#[test]
fn known_cases_in_every_format() {
    for_each_kernel(|kernel| {
        for (case, format) in lists::cases().flat_map(|case| FORMATS.map(|format| (case, format))) {
            let caller = Caller::classic(format);
            let found = compare::search(&caller, &caller.encode(&cells::parse(case.board)), 2, 0);
            assert_eq!(found.count, case.solutions, "{kernel}: {}", case.shows);
        }
    });
}

#[test]
fn the_288_grids_of_4x4_and_other_known_counts() {
    let diagonals = [vec![0, 5, 10, 15], vec![3, 6, 9, 12]];
    for (variant, count) in [
        (Variant::boxed(1, 1), 1),
        (Variant::latin(2), 2),
        (Variant::latin(3), 12),
        (Variant::latin(4), 576),
        (Variant::boxed(4, 1), 576),
        (Variant::boxed(2, 2), 288),
        (Variant::boxed(2, 2).with(diagonals), 48),
    ] {
        let caller = Caller::new(&variant, TEXT);
        assert_eq!(naive::solutions(&variant, &variant.empty(), 1000).len(), count as usize);
        for limit in [1, (count - 1).max(1), count, count + 1, c_int::MAX] {
            let found = compare::search(&caller, &caller.encode(&variant.empty()), limit, 0);
            assert_eq!(found.count, count.min(limit), "{variant:?}");
        }
    }
}

#[test]
fn random_rules_against_brute_force() {
    let rng = &mut Rng::with_seed(1);
    let mut met = BTreeSet::new();
    for _ in 0..1500 {
        let shape = random::shape(rng, 9);
        let (caller, grid) = random::game(rng, shape);
        let givens = grid.len() - rng.usize(..=grid.len().min(40));
        let board = random::puzzle(rng, &caller.variant, &grid, givens);
        let bytes = random::spell(rng, &caller, &board);
        met.insert(compare::count(&caller, &bytes, rng.choice([1, 2, 3, 30]).unwrap()).status);
    }
    assert_eq!(
        Vec::from_iter(met),
        [OK, CONFLICT, WRONG_SUM, NO_SOLUTION, NOT_UNIQUE, BROKEN_RULE]
    );
}

#[test]
fn every_shape_against_brute_force() {
    let rng = &mut Rng::with_seed(2);
    for shape in Variant::all_shapes() {
        let (caller, grid) = random::game(rng, shape);
        let givens = grid.len() - grid.len().min(3 * caller.variant.side);
        compare::count(
            &caller,
            &caller.encode(&random::puzzle(rng, &caller.variant, &grid, givens)),
            3,
        );
    }
}

/// Pruning must lose no solution, so these have few givens and are counted far.
#[test]
fn small_variants_against_brute_force() {
    let rng = &mut Rng::with_seed(3);
    for _ in 0..300 {
        let mut variant =
            [Variant::boxed(2, 2), Variant::latin(4), Variant::latin(5), Variant::boxed(3, 2)]
                [rng.usize(..4)]
            .clone();
        let grid = random::grid(rng, &variant);
        variant.groups = (0..rng.usize(1..10)).map(|_| groups::any(rng, &grid)).collect();
        let caller = Caller::new(&variant, TEXT);
        compare::count(
            &caller,
            &caller.encode(&random::keep(rng, &grid, (grid.len() - 16) * 2 / 3)),
            100,
        );
    }
}

#[test]
fn both_searches_against_brute_force() {
    let rng = &mut Rng::with_seed(4);
    for _ in 0..200 {
        let bytes = random::classic_puzzle(rng, 30..45);
        let found = compare::count(&Caller::classic(TEXT), &bytes, 20);
        assert_eq!(compare::search(&Caller::general(TEXT), &bytes, 20, 0).count, found.count);
    }
}

#[test]
fn the_two_searches_against_each_other() {
    let rng = &mut Rng::with_seed(5);
    let mut met = BTreeSet::new();
    for_each_kernel(|kernel| {
        for _ in 0..600 {
            let (bytes, limit) =
                (random::classic_puzzle(rng, 18..42), rng.choice([1, 2, 300]).unwrap());
            let [a, b] = [Caller::classic(TEXT), Caller::general(TEXT)]
                .map(|caller| compare::search(&caller, &bytes, limit, 0));
            assert_eq!(
                (a.status, a.count),
                (b.status, b.count),
                "{kernel}: {}",
                bytes.escape_ascii()
            );
            met.insert(a.status);
        }
    });
    assert_eq!(Vec::from_iter(met), [OK, NO_SOLUTION, NOT_UNIQUE]);
}

#[test]
fn clashing_givens_and_bad_cells_start_no_search() {
    let mut killer = Variant::CLASSIC;
    killer.groups.push(Group::cage(vec![0, 1], 3));
    for (variant, start, status) in [
        (Variant::CLASSIC, [1, 1], CONFLICT),
        (Variant::CLASSIC, [0, BAD], BAD_CELL),
        (Variant::latin(31), [31, 31], CONFLICT),
        (Variant::latin(31), [BAD, 0], BAD_CELL),
        (killer, [4, 0], WRONG_SUM),
    ] {
        let board = [&start, &variant.empty()[2..]].concat();
        for caller in FORMATS.map(|format| Caller::new(&variant, format)) {
            for budget in [0, 1] {
                let found = caller.find_solutions(&caller.encode(&board), c_int::MAX, budget);
                assert_eq!(found, Found { status, count: 0, solution: None });
            }
        }
    }
}

#[test]
fn faulty_boards_get_the_status_of_the_check() {
    let rng = &mut Rng::with_seed(9);
    let mut met = BTreeSet::new();
    for_each_kernel(|_| {
        for round in 0..500 {
            let shape = if round % 2 == 0 { Variant::CLASSIC } else { random::shape(rng, 12) };
            let (caller, grid) = random::game(rng, shape);
            met.insert(
                compare::search(&caller, &random::attempt(rng, &caller, &grid), 2, 200).status,
            );
        }
    });
    assert!(met.is_superset(&[OK, CONFLICT, BAD_CELL, WRONG_SUM, BROKEN_RULE].into()));
}

#[test]
fn the_solution_may_overlap_the_cells_or_be_left_out() {
    let rng = &mut Rng::with_seed(10);
    for round in 0..200 {
        let shape = if round % 2 == 0 { Variant::CLASSIC } else { random::shape(rng, 9) };
        let (caller, grid) = random::game(rng, shape);
        let bytes = caller.encode(&random::puzzle(rng, &caller.variant, &grid, grid.len() / 3));
        let expected = compare::search(&caller, &bytes, 2, 20);
        let without_outputs = Arguments::new(&caller, bytes.as_ptr());
        // SAFETY: the outputs may be NULL.
        assert_eq!(unsafe { without_outputs.call(Function::Solve) }, expected.status);

        for (from, to) in [(0, 0), (0, 3), (3, 0)] {
            let mut buffer = vec![0; bytes.len() + 3];
            buffer[from..][..bytes.len()].copy_from_slice(&bytes);
            let mut wanted = buffer.clone();
            if let Some(solution) = &expected.solution {
                wanted[to..][..bytes.len()].copy_from_slice(solution);
            }
            let start = buffer.as_mut_ptr();
            // SAFETY: both boards lie inside the buffer.
            let status = unsafe {
                Arguments { output: start.add(to), ..Arguments::new(&caller, start.add(from)) }
                    .call(Function::Solve)
            };
            assert_eq!((status, buffer), (expected.status, wanted));
        }
    }
}

#[test]
fn jigsaws_with_few_givens_or_none() {
    let rng = &mut Rng::with_seed(11);
    for _ in 0..30 {
        let (variant, grid) = puzzles::jigsaw(rng);
        let caller = Caller::new(&variant, TEXT);
        for givens in [0, 12, 20] {
            let bytes = caller.encode(&random::keep(rng, &grid, givens));
            assert_eq!(compare::search(&caller, &bytes, 1, 1_000_000).status, OK, "{variant:?}");
        }
        compare::count(&caller, &caller.encode(&random::keep(rng, &grid, 36)), 10);
    }
}

#[test]
fn killers_with_no_givens() {
    let rng = &mut Rng::with_seed(12);
    let mut met = BTreeSet::new();
    for largest in [2, 3, 4, 5].repeat(10) {
        let (variant, grid) = puzzles::killer(rng, largest);
        let caller = Caller::new(&variant, 1);
        let found = compare::search(&caller, &variant.empty(), 2, 1_000_000);
        assert!(found.status == NOT_UNIQUE || found.solution == Some(grid.clone()), "{variant:?}");
        met.insert(found.status);
        compare::count(&caller, &random::keep(rng, &grid, 30), 10);
    }
    assert_eq!(Vec::from_iter(met), [OK, NOT_UNIQUE]);
}

#[test]
fn sums_at_and_beyond_their_reach() {
    for (side, count) in
        [(4, 1), (4, 2), (4, 4), (9, 1), (9, 3), (9, 9), (31, 2), (31, 15), (31, 31)]
    {
        let (least, most) = (count * (count + 1) / 2, count * (2 * side + 1 - count) / 2);
        for sum in [least - 1, least, most, most + 1, most + 256, c_int::MAX]
            .into_iter()
            .filter(|&sum| sum > 0)
        {
            let groups = vec![Group::cage((0..count as usize).collect(), sum)];
            let variant = Variant { groups, ..Variant::latin(side as usize) };
            let found = compare::search(&Caller::new(&variant, 1), &variant.empty(), 1, 100_000);
            let status = if (least..=most).contains(&sum) { OK } else { NO_SOLUTION };
            assert_eq!(found.status, status, "{count} cells of side {side} adding up to {sum}");
        }
    }
}

#[test]
fn the_last_of_65535_groups_counts() {
    let mut variant = Variant::boxed(2, 2).with(vec![vec![0, 1]; 65_534]);
    variant.groups.push(Group::cage(vec![0, 15], 3));
    let mut one_group = variant.clone();
    one_group.groups.drain(..65_534);
    let board = cells::parse("...4............");
    let expected = naive::solutions(&one_group, &board, 288).len() as c_int;
    assert_eq!(compare::search(&Caller::new(&variant, 1), &board, 288, 0).count, expected);
    assert!((1..72).contains(&expected));
}
