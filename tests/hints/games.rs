//! Seeded puzzles with one solution.

use crate::common::abi::*;
use crate::common::caller::Caller;
use crate::common::variant::{BLANK, Board, Variant};
use crate::common::{cells, groups, lists, puzzles, random};
use fastrand::Rng;
use std::ffi::c_int;

pub struct Game {
    pub caller: Caller,
    pub puzzle: Board,
    pub solution: Board,
}

impl Game {
    /// Takes clues from the solution for as long as a short search shows the puzzle unique.
    pub fn dug(rng: &mut Rng, variant: &Variant, solution: Board) -> Self {
        let (caller, mut puzzle) = (random::caller(rng, variant), solution.clone());
        let max_guesses = if variant.side <= 9 { 60 } else { 20 };
        for cell in random::permutation(rng, variant.area()) {
            puzzle[cell] = BLANK;
            if caller.find_solutions(&caller.encode(&puzzle), 2, max_guesses).status != OK {
                puzzle[cell] = solution[cell];
            }
        }
        Self { caller, puzzle, solution }
    }

    pub fn plain(rng: &mut Rng, shape: &Variant) -> Self {
        let grid = random::grid(rng, shape);
        Self::dug(rng, shape, grid)
    }

    /// With a group of each kind listed.
    pub fn with_kinds(rng: &mut Rng, shape: Variant, kinds: &[c_int]) -> Self {
        let grid = random::grid(rng, &shape);
        let groups = kinds.iter().map(|&kind| groups::kept(rng, &grid, kind)).collect();
        Self::dug(rng, &Variant { groups, ..shape }, grid)
    }

    pub fn with_any_kinds(rng: &mut Rng, shape: Variant, most: usize) -> Self {
        let kinds: Vec<c_int> =
            (0..rng.usize(1..=most)).map(|_| rng.i32(DISTINCT..=TABLE)).collect();
        Self::with_kinds(rng, shape, &kinds)
    }

    pub fn killer(rng: &mut Rng) -> Self {
        let (variant, grid) = puzzles::killer(rng, 5);
        Self::dug(rng, &variant, grid)
    }

    pub fn jigsaw(rng: &mut Rng) -> Self {
        let (variant, grid) = puzzles::jigsaw(rng);
        Self::dug(rng, &variant, grid)
    }

    /// "diagonal", "anti-king" or "anti-knight".
    pub fn named(rng: &mut Rng, name: &str) -> Self {
        let variant = lists::named_variant(name);
        let caller = Caller::new(&variant, 1);
        let grid = caller.find_solutions(&variant.empty(), 1, 0).solution.unwrap();
        Self::dug(rng, &variant, grid)
    }

    pub fn given(variant: &Variant, puzzle: Board) -> Self {
        let caller = Caller::new(variant, TEXT).terse();
        let found = caller.find_solutions(&caller.encode(&puzzle), 2, 0);
        assert_eq!(found.status, OK);
        Self { solution: caller.decode(&found.solution.unwrap()), caller, puzzle }
    }

    /// A small one of any sort.
    pub fn any(rng: &mut Rng) -> Self {
        let shape =
            rng.choice([Variant::CLASSIC, Variant::boxed(3, 2), Variant::latin(5)]).unwrap();
        if rng.bool() { Self::plain(rng, &shape) } else { Self::with_any_kinds(rng, shape, 6) }
    }

    /// The puzzle with some more of its digits, as a player might have them.
    pub fn half_done(&self, rng: &mut Rng) -> Board {
        let blanks = (0..self.puzzle.len()).filter(|&cell| self.puzzle[cell] == BLANK);
        let (mut board, count) = (self.puzzle.clone(), blanks.clone().count());
        let entered = rng.usize(..=count / 2);
        for cell in rng.choose_multiple(blanks, entered) {
            board[cell] = self.solution[cell];
        }
        board
    }
}

/// Classic puzzles of every rating, each with that of Sudoku Explainer 1.2.1.
pub fn rated() -> impl Iterator<Item = (Game, c_int)> {
    include_str!("../fixtures/ratings.txt").lines().map(|line| {
        let (puzzle, rating) = line.split_once(' ').unwrap();
        (Game::given(&Variant::CLASSIC, cells::parse(puzzle)), rating.parse().unwrap())
    })
}

/// Arto Inkala's puzzle of 2012, on which the techniques soon run out.
pub fn impenetrable() -> Game {
    let puzzle =
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
    Game::given(&Variant::CLASSIC, cells::parse(puzzle))
}
