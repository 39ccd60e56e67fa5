//! Puzzles of every size, and with every kind of group.

use crate::common::abi::*;
use crate::common::caller::Caller;
use crate::common::making::{LEVELS, Made, jigsaw};
use crate::common::variant::{Group, Variant};
use crate::common::{for_each_kernel, groups, naive, random};
use crate::facts::{assert_minimal, assert_sound};
use fastrand::Rng;
use std::collections::{HashMap, HashSet};

fn make(variant: &Variant, recipe: Recipe) -> Made {
    Caller::new(variant, TEXT).make_puzzle(recipe)
}

fn diagonal() -> Variant {
    Variant::CLASSIC.with([(0..9).map(|n| 10 * n).collect(), (1..=9).map(|n| 8 * n).collect()])
}

#[test]
fn small_boards_are_minimal() {
    for variant in Variant::all_shapes().filter(|variant| variant.side <= 9) {
        for symmetry in 0..8 {
            let recipe = Recipe::seeded(symmetry as u32).symmetric(symmetry);
            let made = make(&variant, recipe);
            assert_minimal(&variant, recipe, &made);
            if variant.side <= 6 {
                assert_eq!(naive::solutions(&variant, &made.puzzle, 2), [made.solution]);
            }
        }
    }
}

#[test]
fn each_kind_of_single_digs_as_far_as_it_can() {
    let small = Variant::all_shapes().filter(|variant| variant.side <= 8);
    for variant in small.chain([Variant::boxed(4, 3)]) {
        // A larger board's tests stop short at 23.
        let highest = if variant.side <= 9 { 23 } else { 22 };
        for ceiling in [9, 10, 12, 15, 17, highest] {
            let recipe = Recipe::seeded(1).rated(0, ceiling).symmetric(ceiling % 2);
            assert_minimal(&variant, recipe, &make(&variant, recipe));
        }
    }
}

#[test]
fn no_seed_hangs_at_16x16() {
    let (variant, mut grids) = (Variant::boxed(4, 4), HashSet::new());
    for (seed, (_, min, max)) in (0..100).zip(LEVELS[..2].iter().cycle()) {
        let recipe = Recipe::seeded(seed).rated(*min, *max).tries(1);
        let made = make(&variant, recipe);
        assert_sound(&variant, recipe, &made);
        assert!(made.status == OK && grids.insert(made.solution), "{recipe:?}");
    }
}

#[test]
fn a_level_out_of_a_small_boards_reach_is_given_up() {
    for variant in [Variant::latin(1), Variant::latin(3), Variant::boxed(2, 2)] {
        let recipe = Recipe::default().rated(50, 0);
        let made = make(&variant, recipe);
        assert_sound(&variant, recipe, &made);
        assert_eq!(made.status, GAVE_UP);
    }
}

#[test]
fn every_large_shape_is_filled() {
    for variant in Variant::all_shapes().filter(|variant| variant.side > 9) {
        let count = variant.area() as i32 - 10;
        let recipe = Recipe::seeded(1).clues(count, count);
        let made = make(&variant, recipe);
        assert_sound(&variant, recipe, &made);
        assert_eq!(made.status, OK, "{variant:?}");
    }
}

#[test]
fn large_boards_are_dug_deep() {
    for (width, height, max_rating, most_clues) in
        [(4, 3, 0, 55), (4, 4, 0, 102), (4, 4, 23, 110), (4, 4, 40, 105), (5, 5, 23, 310)]
    {
        let (variant, recipe) =
            (Variant::boxed(width, height), Recipe::seeded(3).rated(0, max_rating));
        let made = make(&variant, recipe);
        assert_sound(&variant, recipe, &made);
        assert!(made.status == OK && made.clue_count() <= most_clues, "{}", made.clue_count());
    }
}

#[test]
fn variants_meet_every_level() {
    for variant in [diagonal(), jigsaw(9, 1, 1), Variant::latin(7), Variant::boxed(4, 2)] {
        for (seed, (_, min, max)) in (0..8).zip(LEVELS.into_iter().cycle()) {
            let recipe = Recipe::seeded(seed).rated(min, max).symmetric(seed as i32 / 4);
            assert_minimal(&variant, recipe, &make(&variant, recipe));
        }
    }
}

#[test]
fn every_kind_of_group_is_kept() {
    let (rng, mut kinds) = (&mut Rng::with_seed(1), HashSet::new());
    for seed in 0..120 {
        let mut variant =
            [Variant::boxed(3, 2), Variant::latin(5), Variant::CLASSIC][seed % 3].clone();
        let grid = random::grid(rng, &variant);
        variant.groups = (0..6).map(|n| groups::kept(rng, &grid, (seed as i32 + n) % 12)).collect();
        kinds.extend(variant.groups.iter().map(|group| group.kind));
        let recipe = Recipe::seeded(seed as u32).rated(0, [0, 0, 30, 49][seed % 4]);
        let made = make(&variant, recipe);
        assert_minimal(&variant, recipe, &made);
        assert_eq!(Caller::new(&variant, 8).make_puzzle(recipe), made);
        assert_minimal(&variant, recipe, &Caller::new(&variant, TEXT).make_cages(recipe));
    }
    assert_eq!(kinds.len(), 12);
}

#[test]
fn a_large_board_keeps_every_kind_of_group() {
    let (rng, mut variant) = (&mut Rng::with_seed(2), Variant::boxed(4, 4));
    let grid = random::grid(rng, &variant);
    variant.groups = (DISTINCT..=TABLE).map(|kind| groups::kept(rng, &grid, kind)).collect();
    let recipe = Recipe::seeded(1).rated(0, 30);
    let made = make(&variant, recipe);
    assert_sound(&variant, recipe, &made);
    assert!(made.status == OK && made.clue_count() < 110, "{}", made.clue_count());
}

/// The rules may be impossible, and the bounds out of reach.
#[test]
fn any_rules_and_recipe_get_a_true_answer() {
    let mut statuses = HashSet::new();
    for seed in 0..300 {
        let rng = &mut Rng::with_seed(seed);
        let shape = random::shape(rng, 9);
        let (caller, _) = random::game(rng, shape);
        let variant = &caller.variant;
        let mut bounds = |most: i32| {
            let min = rng.i32(-2 * most..=most).max(0);
            (min, if rng.bool() { 0 } else { rng.i32(min..=most) })
        };
        let ((fewest, most), (min, max)) = (bounds(variant.area() as i32), bounds(80));
        let recipe = Recipe::seeded(seed as u32).clues(fewest, most).rated(min, max);
        let (recipe, killer) = (recipe.symmetric(rng.i32(0..8)).tries(2), rng.u8(..4) == 0);
        let made = caller.make(recipe, killer, None);
        if made.status == NO_SOLUTION {
            let search = Caller::new(variant, 1).find_solutions(&variant.empty(), 1, 0);
            assert!(search.count == 0 && made.solution == variant.empty(), "{variant:?}");
        } else {
            assert_sound(variant, recipe, &made);
        }
        statuses.insert(made.status);
    }
    assert_eq!(statuses, [OK, GAVE_UP, NO_SOLUTION].into());
}

#[test]
fn every_kernel_makes_the_same_variants() {
    let recipe = Recipe::seeded(4).rated(0, 40);
    let all = || {
        let puzzles = [diagonal(), jigsaw(9, 4, 0), Variant::boxed(4, 4)].map(|v| make(&v, recipe));
        (puzzles, Caller::classic(TEXT).make_cages(recipe))
    };
    let expected = all();
    for_each_kernel(|kernel| assert_eq!(all(), expected, "{kernel}"));
}

#[test]
fn impossible_rules_give_blanks() {
    let blanks = |variant: &Variant, status| Made {
        status,
        puzzle: variant.empty(),
        solution: variant.empty(),
        cages: vec![],
    };
    let wrong_sum = Variant { groups: vec![Group::cage(vec![0, 1], 2)], ..Variant::CLASSIC };
    let crossed = Variant::latin(3).with([vec![0, 4, 8], vec![2, 4, 6]]);
    for variant in [wrong_sum, crossed] {
        for killer in [false, true] {
            let mut hardest = Deduction::UNWRITTEN;
            let made = Caller::new(&variant, 2).make(Recipe::default(), killer, Some(&mut hardest));
            assert_eq!(made, blanks(&variant, NO_SOLUTION));
            assert_eq!((hardest.technique, hardest.rating, hardest.row), (0, 0, -1));
        }
    }
    // No square of even side has every broken diagonal distinct, but only arithmetic shows it.
    let broken = |start: usize| (0..10).map(|row| row * 10 + (start + row) % 10).collect();
    let pandiagonal = Variant::latin(10).with((0..10).map(broken));
    assert_eq!(make(&pandiagonal, Recipe::default().tries(1)), blanks(&pandiagonal, GAVE_UP));
}

#[test]
fn all_288_small_grids_are_about_as_likely() {
    let mut counts = HashMap::new();
    for seed in 0..28_800 {
        let grid = make(&Variant::boxed(2, 2), Recipe::seeded(seed).clues(16, 16)).solution;
        *counts.entry(grid).or_insert(0.0_f64) += 1.0;
    }
    // Chi-squared has mean 287, and a standard deviation of 24.
    let chi: f64 = counts.values().map(|n| (n - 100.0).powi(2) / 100.0).sum();
    assert!(counts.len() == 288 && chi < 390.0, "{} grids, {chi}", counts.len());
}

#[test]
fn no_digit_favours_a_cell_of_a_variant() {
    let (caller, mut counts) = (Caller::new(&diagonal(), 1), [[0.0_f64; 9]; 81]);
    for seed in 0..1800 {
        let grid = caller.make_puzzle(Recipe::seeded(seed).clues(81, 81)).solution;
        (0..81).for_each(|cell| counts[cell][usize::from(grid[cell]) - 1] += 1.0);
    }
    let chi: f64 = counts.as_flattened().iter().map(|n| (n - 200.0).powi(2) / 200.0).sum();
    assert!(chi < 830.0, "{chi}");
}
