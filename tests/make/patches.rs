//! Cages and regions.

use crate::common::abi::*;
use crate::common::caller::Caller;
use crate::common::making::{LEVELS, Made, jigsaw};
use crate::common::naive;
use crate::common::variant::{Group, Variant};
use crate::facts::{assert_minimal, assert_sound};
use std::collections::HashSet;

fn touch(side: usize, a: usize, b: usize) -> bool {
    (a / side).abs_diff(b / side) + (a % side).abs_diff(b % side) == 1
}

#[track_caller]
fn assert_tiling(side: usize, groups: &[Group]) {
    let mut cells: Vec<_> = groups.iter().flat_map(|group| group.cells.clone()).collect();
    cells.sort();
    assert!(cells.into_iter().eq(0..side * side), "{groups:?}");
    for group in groups {
        let (mut reached, mut rest) = (group.cells[..1].to_vec(), group.cells[1..].to_vec());
        while let Some(cell) = reached.pop() {
            reached.extend(rest.extract_if(.., |&mut other| touch(side, cell, other)));
        }
        assert_eq!(rest, [], "{group:?}");
    }
}

#[track_caller]
fn killer(variant: &Variant, recipe: Recipe) -> Made {
    let made = Caller::new(variant, TEXT).make_cages(recipe);
    assert_tiling(variant.side, &made.cages);
    assert!(made.cages.iter().all(|cage| cage.sum > 0));
    let singles = made.cages.iter().filter(|cage| cage.cells.len() == 1).count();
    assert!(variant.side != 9 || singles <= 4, "{recipe:?}");
    assert_minimal(variant, recipe, &made);
    made
}

#[test]
fn killers_look_like_published_ones() {
    let mut sizes = [0; 6];
    for seed in 0..200 {
        let made = killer(&Variant::CLASSIC, Recipe::seeded(seed));
        assert_eq!(made.clue_count(), 0);
        made.cages.iter().for_each(|cage| sizes[cage.cells.len()] += 1);
    }
    let [_, one, two, three, four, five] = sizes;
    assert!(two > three && three > four && four > five && five > 100 && one < 300, "{sizes:?}");
}

#[test]
fn killers_of_every_shape_need_no_givens() {
    let shapes = Variant::all_shapes().filter(|variant| variant.side <= 12);
    for variant in shapes.chain([jigsaw(6, 1, 0), jigsaw(9, 1, 0)]) {
        let made = killer(&variant, Recipe::seeded(5));
        assert_eq!(made.clue_count(), 0);
        if variant.side <= 5 {
            assert_eq!(naive::solutions(&made.rules(&variant), &made.puzzle, 2), [made.solution]);
        }
    }
}

#[test]
fn killers_get_the_givens_that_the_bounds_call_for() {
    for (seed, (_, min, max)) in (0..12).zip(LEVELS.into_iter().cycle()) {
        killer(&Variant::CLASSIC, Recipe::seeded(seed).rated(min, max).symmetric(seed as i32 / 4));
    }
    assert_eq!(killer(&Variant::CLASSIC, Recipe::seeded(1).clues(10, 0)).clue_count(), 10);

    let recipe = Recipe::seeded(1).clues(0, 1).rated(0, 12).tries(3);
    let nearest = Caller::classic(TEXT).make_cages(recipe);
    assert_eq!(nearest.status, GAVE_UP);
    assert_tiling(9, &nearest.cages);
    assert_sound(&Variant::CLASSIC, recipe, &nearest);
}

#[test]
fn a_killers_hardest_step_counts_the_rules_groups_first() {
    let variant = Variant::CLASSIC.with([(0..9).map(|n| 10 * n).collect()]);
    for recipe in (0..10).map(|seed| Recipe::seeded(seed).rated(0, 26)) {
        let mut hardest = Deduction::UNWRITTEN;
        let made = Caller::new(&variant, 4).make(recipe, true, Some(&mut hardest));
        assert_eq!(made, killer(&variant, recipe));
        assert_eq!(
            Caller::new(&made.rules(&variant), 1).rate_puzzle(&made.puzzle, 0),
            (OK, hardest)
        );
    }
}

#[test]
fn regions_are_irregular_and_can_be_filled() {
    for side in 4..=12 {
        let mut layouts = HashSet::new();
        for number in 0..if side < 10 { 40 } else { 4 } {
            let variant = jigsaw(side, 1, number);
            assert_tiling(side, &variant.groups);
            assert!(
                variant.groups.iter().all(|region| (region.cells.len(), region.sum) == (side, 0))
            );
            let is_rectangle = |region: &&Group| {
                let span = |line: &dyn Fn(&usize) -> usize| {
                    region.cells.iter().map(line).collect::<HashSet<_>>().len()
                };
                span(&|cell| cell / side) * span(&|cell| cell % side) == side
            };
            assert!(variant.groups.iter().filter(is_rectangle).count() <= 1);

            let recipe = Recipe::seeded(number);
            let made = Caller::new(&variant, TEXT).make_puzzle(recipe);
            assert_sound(&variant, recipe, &made);
            assert_eq!(variant.groups, jigsaw(side, 1, number).groups);
            layouts.insert(format!("{:?}", variant.groups));
        }
        let least = match side {
            4 => 10,
            5 => 35,
            6..10 => 40,
            _ => 4,
        };
        assert!(layouts.len() >= least, "side {side}: {}", layouts.len());
    }
}
