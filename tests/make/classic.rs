//! Classic puzzles, and the faults that other generators are known for.

use crate::common::abi::*;
use crate::common::caller::Caller;
use crate::common::making::{LEVELS, Made};
use crate::common::variant::{Board, Variant};
use crate::common::{for_each_kernel, naive};
use crate::facts::{Facts, assert_minimal, assert_sound};
use crate::twin;
use std::collections::HashSet;

fn make(recipe: Recipe) -> Made {
    Caller::classic(TEXT).make_puzzle(recipe)
}

fn check(recipe: Recipe) -> Made {
    let made = make(recipe);
    assert_minimal(&Variant::CLASSIC, recipe, &made);
    made
}

/// A recipe of each sort that is frozen.
fn frozen_recipes(seed: u32) -> impl Iterator<Item = Recipe> {
    let plain = Recipe { number: seed.wrapping_mul(0x9e37_79b9), ..Recipe::seeded(seed) };
    let symmetric = plain.symmetric(1 + seed as i32 % 7);
    let levels = LEVELS.into_iter().flat_map(move |(_, min, max)| {
        [plain.rated(min, max), symmetric.rated(min, max), plain.rated(min, max).clues(30, 30)]
    });
    let ceiling = 10 + seed as i32 % 40;
    let others = [
        plain,
        symmetric,
        plain.clues(0, 22),
        plain.rated(0, ceiling),
        plain.rated(45, 49),
        symmetric.rated(15 + seed as i32 % 2 * 35, 0).clues(41, 0),
    ];
    levels.chain(others)
}

#[test]
fn a_puzzle_is_what_its_definition_says() {
    for recipe in (0..20).flat_map(frozen_recipes) {
        let made = make(recipe);
        assert_eq!((made.puzzle, made.solution), twin::make(recipe), "{recipe:?}");
    }
}

#[test]
fn every_kernel_and_format_gives_the_same_puzzle() {
    for recipe in frozen_recipes(100) {
        let expected = make(recipe);
        for_each_kernel(|kernel| assert_eq!(make(recipe), expected, "{kernel}"));
        for format in FORMATS {
            let mut hardest = Deduction::UNWRITTEN;
            let spelt_out = Caller::new(&Variant::CLASSIC, format);
            assert_eq!(spelt_out.make(recipe, false, Some(&mut hardest)), expected);
            assert_eq!(hardest, Facts::classic().hardest(&expected.puzzle));
        }
    }
}

#[test]
fn puzzles_are_unique_and_minimal() {
    (0..1000).for_each(|seed| _ = check(Recipe::seeded(seed)));
    for made in (0..10).map(|seed| make(Recipe::seeded(seed).rated(0, 23))) {
        assert_eq!(naive::solutions(&Variant::CLASSIC, &made.puzzle, 2), [made.solution]);
    }
}

#[test]
fn every_level_is_met_in_every_symmetry() {
    for (seed, (_, min, max)) in (0..20).zip(LEVELS.into_iter().cycle()) {
        (0..8).for_each(|symmetry| {
            _ = check(Recipe::seeded(seed).rated(min, max).symmetric(symmetry))
        });
    }
}

#[test]
fn narrow_and_high_ratings_are_met() {
    let exact = [10, 12, 15, 17, 20, 23, 26, 28, 30, 32, 34, 36, 42, 44, 45, 56, 66, 71];
    for (min, max) in
        exact.map(|r| (r, r)).into_iter().chain([(50, 70), (60, 74), (75, 0), (80, 100)])
    {
        check(Recipe::seeded(min as u32).rated(min, max));
    }
}

/// Above 44 a clue more can raise the rating, and these make long climbs there.
#[test]
fn climbing_never_passes_the_ceiling() {
    for seed in 0..150 {
        check(Recipe::seeded(seed).rated(45, [45, 46, 49][seed as usize % 3]).clues(28, 28));
    }
}

#[test]
fn equal_clue_bounds_give_that_many() {
    for count in 20..=81 {
        assert_eq!(check(Recipe::seeded(7).clues(count, count)).clue_count(), count);
    }
    for (count, symmetry) in [(24, 1), (31, 1), (80, 1), (29, 2), (33, 7), (77, 7), (35, 3)] {
        check(Recipe::seeded(8).clues(count, count).symmetric(symmetry));
    }
    for (_, min, max) in LEVELS {
        check(Recipe::seeded(9).clues(55, 55).rated(min, max));
        check(Recipe::seeded(9).clues(45, 45).rated(min, max).symmetric(1));
    }
    check(Recipe::seeded(9).clues(23, 23).rated(10, 14));
}

#[test]
fn a_recipe_that_cannot_be_met_gives_the_nearest_puzzle() {
    let nearest = |recipe: Recipe| {
        let made = make(recipe);
        assert_sound(&Variant::CLASSIC, recipe, &made);
        assert_eq!(made.status, GAVE_UP);
        made
    };
    let few_clues = Recipe::seeded(1).clues(16, 16);
    assert!(nearest(few_clues).clue_count() <= 20);
    let counts = [1, 4, 40].map(|tries| nearest(few_clues.tries(tries)).clue_count());
    assert!(counts[0] >= counts[1] && counts[1] > counts[2], "{counts:?}");

    let short = Recipe::seeded(2).tries(12);
    // Orbits of four cells, and the centre, cannot make 30.
    assert_eq!(nearest(short.clues(30, 30).symmetric(2)).clue_count(), 32);
    nearest(short.rated(19, 19));
    nearest(short.rated(1, 9));
    nearest(short.rated(i32::MAX, 0));
    nearest(short.clues(81, 0).rated(10, 0));
}

#[test]
fn more_tries_change_no_puzzle_that_was_found() {
    for recipe in frozen_recipes(101) {
        let first = (1..).map(|tries| make(recipe.tries(tries))).find(|made| made.status == OK);
        assert_eq!(first.unwrap(), make(recipe));
    }
}

#[test]
fn each_seed_and_number_gives_another_grid() {
    let values = || (0..20).chain([1 << 16, 1 << 31, u32::MAX]);
    let recipes = values()
        .flat_map(|seed| values().map(move |number| Recipe { number, ..Recipe::seeded(seed) }));
    let grids: HashSet<_> = recipes.map(|recipe| make(recipe).solution).collect();
    assert_eq!(grids.len(), 23 * 23);
}

fn grids(count: u32) -> Vec<Board> {
    (0..count).map(|seed| make(Recipe::seeded(seed).clues(81, 81)).solution).collect()
}

#[test]
fn no_digit_favours_a_cell() {
    let mut counts = [[0.0_f64; 9]; 81];
    for grid in grids(18_000) {
        (0..81).for_each(|cell| counts[cell][usize::from(grid[cell]) - 1] += 1.0);
    }
    // Chi-squared has mean 648 here, and a standard deviation near 40.
    let chi: f64 = counts.as_flattened().iter().map(|n| (n - 2000.0).powi(2) / 2000.0).sum();
    assert!((500.0..800.0).contains(&chi), "{chi}");
}

#[test]
fn no_cell_is_favoured_as_a_clue() {
    let puzzles: Vec<_> = (0..4000).map(|seed| make(Recipe::seeded(seed)).puzzle).collect();
    for cell in 0..81 {
        // 1,204 are expected, give or take 29.
        let given = puzzles.iter().filter(|puzzle| puzzle[cell] != 0).count();
        assert!((1080..1330).contains(&given), "cell {cell}: {given}");
    }
}

/// Shuffling a grid keeps its number of rectangles whose digits can be exchanged. All grids
/// together have 11.57 each, by sampling with exact weights; filling cell by cell gives 11.0.
#[test]
fn grids_have_the_structure_of_random_ones() {
    let rectangles = |grid: &Board| {
        let pairs = || (0..9).flat_map(|a| (a + 1..9).map(move |b| (a, b)));
        let corners = pairs().flat_map(|rows| pairs().map(move |columns| (rows, columns)));
        let can_swap = |&((r, s), (c, d)): &((usize, usize), (usize, usize))| {
            grid[9 * r + c] == grid[9 * s + d]
                && grid[9 * r + d] == grid[9 * s + c]
                && (r / 3 == s / 3 || c / 3 == d / 3)
        };
        corners.filter(can_swap).count()
    };
    let counts: Vec<_> = grids(10_000).iter().map(rectangles).collect();
    let mean = counts.iter().sum::<usize>() as f64 / 10_000.0;
    assert!((11.45..11.7).contains(&mean), "{mean}");
    assert!(counts.iter().collect::<HashSet<_>>().len() > 20);
}
