//! What must be true of every puzzle made.

use crate::common::abi::*;
use crate::common::caller::Caller;
use crate::common::cells::show;
use crate::common::making::Made;
use crate::common::naive;
use crate::common::variant::{BLANK, Variant};
use std::ffi::c_int;

/// Questions about boards under one set of rules.
pub struct Facts(Caller);

impl Facts {
    pub fn classic() -> Self {
        Self(Caller::classic(1))
    }

    pub fn status(&self, board: &[u8], limit: c_int) -> c_int {
        self.0.find_solutions(board, limit, 0).status
    }

    pub fn hardest(&self, puzzle: &[u8]) -> Deduction {
        let (status, hardest) = self.0.rate_puzzle(puzzle, 0);
        assert_eq!(status, OK, "{}", show(puzzle));
        hardest
    }

    pub fn rating(&self, puzzle: &[u8]) -> c_int {
        self.hardest(puzzle).rating
    }
}

/// A cell and its twins, in reading order.
pub fn orbit(side: usize, symmetry: c_int, cell: usize) -> Vec<usize> {
    let (r, c, last) = (cell / side, cell % side, side - 1);
    let (half, quarter, mirror) = ((last - r, last - c), (c, last - r), (r, last - c));
    let (flip, diagonal, other_diagonal) = ((last - r, c), (c, r), (last - c, last - r));
    let twins = match symmetry {
        0 => vec![],
        1 => vec![half],
        2 => vec![quarter, half, (last - c, r)],
        3 => vec![mirror],
        4 => vec![mirror, flip, half],
        5 => vec![diagonal],
        6 => vec![diagonal, other_diagonal, half],
        _ => vec![half, quarter, (last - c, r), mirror, flip, diagonal, other_diagonal],
    };
    let mut cells: Vec<_> = twins.iter().map(|(r, c)| r * side + c).chain([cell]).collect();
    cells.sort();
    cells.dedup();
    cells
}

/// Checks that the puzzle is unique and symmetric, and within the bounds just if its status says so.
#[track_caller]
pub fn assert_sound(base: &Variant, recipe: Recipe, made: &Made) {
    let (variant, puzzle) = (made.rules(base), &made.puzzle);
    let context = format!("{recipe:?} {}", show(puzzle));
    assert_eq!(
        naive::check_solution(&variant, &made.solution, Some(puzzle)).status,
        OK,
        "{context}"
    );
    let facts = Facts(Caller::new(&variant, 1));
    assert_eq!(facts.status(puzzle, 2), OK, "{context}");
    for cell in 0..puzzle.len() {
        let twins = orbit(variant.side, recipe.symmetry, cell);
        assert!(
            twins.iter().all(|&twin| (puzzle[twin] == BLANK) == (puzzle[cell] == BLANK)),
            "{context}"
        );
    }
    assert_eq!(made.status, if meets(&facts, recipe, puzzle) { OK } else { GAVE_UP }, "{context}");
}

/// Checks that too, and that the recipe was met with no clue to spare.
#[track_caller]
pub fn assert_minimal(base: &Variant, recipe: Recipe, made: &Made) {
    assert_sound(base, recipe, made);
    assert_eq!(made.status, OK, "{recipe:?}");
    let facts = Facts(Caller::new(&made.rules(base), 1));
    for cell in (0..base.area()).filter(|&cell| made.puzzle[cell] != BLANK) {
        let mut rest = made.puzzle.clone();
        orbit(base.side, recipe.symmetry, cell).iter().for_each(|&twin| rest[twin] = BLANK);
        let is_spare = facts.status(&rest, 2) == OK && meets(&facts, recipe, &rest);
        assert!(!is_spare, "cell {cell} can go: {recipe:?} {}", show(&made.puzzle));
    }
}

fn meets(facts: &Facts, recipe: Recipe, puzzle: &[u8]) -> bool {
    let within = |min, max, value: &dyn Fn() -> c_int| {
        (min, max) == (0, 0) || (min..=if max == 0 { c_int::MAX } else { max }).contains(&value())
    };
    let clues = || puzzle.iter().filter(|&&digit| digit != BLANK).count() as c_int;
    within(recipe.min_clues, recipe.max_clues, &clues)
        && within(recipe.min_rating, recipe.max_rating, &|| facts.rating(puzzle))
}
