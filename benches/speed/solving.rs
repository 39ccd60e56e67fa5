//! Lists of classic puzzles for the solver.

use crate::boards::{Text, as_text, public_list, seeded};
use crate::common::abi::{self, OK, TEXT};
use crate::timing::{Contender, on_each};
use std::ffi::c_int;
use std::ptr::null;

pub struct List {
    pub name: &'static str,
    pub puzzles: Vec<Text>,
    /// How many each puzzle has, up to 2.
    pub solutions: c_int,
}

impl List {
    pub fn solve(&self, limit: c_int) -> Contender<'_> {
        on_each(&self.puzzles, limit.min(self.solutions), move |puzzle| solve(puzzle, limit).1)
    }
}

/// The status, and the solutions found.
pub fn solve(puzzle: &Text, limit: c_int) -> (c_int, c_int) {
    let (mut solution, mut found) = ([0u8; 81], 0);
    let (cells, solution) = (puzzle.as_ptr().cast(), solution.as_mut_ptr().cast());
    // SAFETY: both boards are 81 bytes.
    let status = unsafe {
        abi::sudoku_find_solutions(null(), cells, 81, TEXT, limit, 0, solution, &mut found)
    };
    (status, found)
}

/// The public lists, or without them one of seeded puzzles.
pub fn classic_lists() -> Vec<List> {
    let public = |(name, solutions)| {
        let lines = public_list(name)?;
        let puzzles = lines.iter().map(|line| *line.as_bytes().first_chunk().unwrap()).collect();
        Some(List { name, puzzles, solutions })
    };
    let lists = [
        ("easy-with-solutions.csv", 1),
        ("17-clue.txt", 1),
        ("top1465.txt", 1),
        ("hardest.txt", 1),
        ("many-solutions.txt", 2),
    ];
    lists.into_iter().map(public).collect::<Option<_>>().unwrap_or_else(|| vec![minimal()])
}

/// Puzzles that need every one of their givens.
fn minimal() -> List {
    let mut rng = fastrand::Rng::with_seed(1);
    let dig = |(_, solution): (_, Vec<u8>)| {
        let (mut puzzle, mut order) = (as_text(&solution), Vec::from_iter(0..81));
        rng.shuffle(&mut order);
        for cell in order {
            let given = std::mem::replace(&mut puzzle[cell], b'.');
            if solve(&puzzle, 2).0 != OK {
                puzzle[cell] = given;
            }
        }
        puzzle
    };
    let puzzles = seeded(3, 2000).into_iter().map(dig).collect();
    List { name: "seeded minimal puzzles", puzzles, solutions: 1 }
}
