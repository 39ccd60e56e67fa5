//! The frozen definition of a classic puzzle, with none of the library's short cuts. It asks only
//! for facts: whether a board has a solution, whether it has just one, and its rating.

use crate::common::abi::{OK, Recipe};
use crate::common::variant::Board;
use crate::facts::{Facts, orbit};
use std::ffi::c_int;

const GAMMA: u64 = 0x9e37_79b9_7f4a_7c15;

fn mix(bits: u64) -> u64 {
    let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

struct Twin {
    recipe: Recipe,
    state: u64,
    facts: Facts,
}

/// The puzzle and its solution. The recipe must be one that can be met.
pub fn make(recipe: Recipe) -> (Board, Board) {
    let state = mix(u64::from(recipe.seed) << 32 | u64::from(recipe.number));
    let mut twin = Twin { recipe, state, facts: Facts::classic() };
    let Recipe { symmetry, min_clues, max_clues, min_rating, max_rating, .. } = recipe;
    let at_most = |most: c_int, bound| if bound == 0 { most } else { most.min(bound) };
    let (max_clues, max_rating) = (at_most(81, max_clues), at_most(100, max_rating));
    for salt in [symmetry, min_clues, max_clues, min_rating, max_rating, 0] {
        twin.state = twin.bits() ^ salt as u64;
    }
    (0..).find_map(|earlier_tries: usize| twin.attempt(earlier_tries.min(128))).unwrap()
}

impl Twin {
    fn bits(&mut self) -> u64 {
        self.state = self.state.wrapping_add(GAMMA);
        mix(self.state)
    }

    fn below(&mut self, count: usize) -> usize {
        (((self.bits() >> 32) * count as u64) >> 32) as usize
    }

    fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (0..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    fn grid(&mut self) -> Board {
        let mut grid = vec![0; 81];
        for corner in [0, 30, 60] {
            let mut digits: Vec<u8> = (1..=9).collect();
            self.shuffle(&mut digits);
            (0..9).for_each(|place| grid[corner + place / 3 * 9 + place % 3] = digits[place]);
        }
        let key = self.bits();
        for cell in (0..81).filter(|cell| cell / 27 != cell % 9 / 3) {
            let mut digits: Vec<u8> = (1..=9).collect();
            let rank = |digit| GAMMA.wrapping_mul(10 * cell as u64 + u64::from(digit));
            digits.sort_by_key(|&digit| mix(key.wrapping_add(rank(digit))));
            for digit in digits {
                grid[cell] = digit;
                if self.facts.status(&grid, 1) == OK {
                    break;
                }
            }
        }
        // Rows, columns, rows, columns.
        for _ in 0..4 {
            for band in [0, 3, 6] {
                for (first, second) in [(0, 1), (0, 2), (1, 2)] {
                    let coins = self.bits();
                    trade(&mut grid, 9 * (band + first), 9 * (band + second), coins);
                }
            }
            grid = (0..81).map(|cell| grid[cell % 9 * 9 + cell / 9]).collect();
        }
        grid
    }

    fn attempt(&mut self, rounds: usize) -> Option<(Board, Board)> {
        let (grid, Recipe { min_clues, min_rating, .. }) = (self.grid(), self.recipe);
        let puzzle = if min_clues == 0 || min_rating <= 10 {
            self.climb(&grid, grid.clone(), min_clues, rounds)
        } else {
            let bare = self.climb(&grid, grid.clone(), 0, rounds);
            let padded = self.pad(&grid, bare).unwrap_or(grid.clone());
            self.climb(&grid, padded, min_clues, 0)
        };
        (self.miss(&puzzle) == 0).then_some((puzzle, grid))
    }

    fn climb(&mut self, grid: &[u8], mut best: Board, fewest: c_int, rounds: usize) -> Board {
        for round in 0..=rounds {
            let (mut puzzle, (mut order, mut gone)) = (best.clone(), self.orbits(&best));
            self.shuffle(&mut order);
            for _ in 0..if round == 0 { 0 } else { 3 } {
                let choice = self.below(gone.len());
                if gone.is_empty() {
                    break;
                }
                puzzle = self.with_orbit(&puzzle, gone[choice], grid);
                order.push(gone.remove(choice));
            }
            if !self.is_easy_enough(&puzzle) {
                continue;
            }
            while self.dig(&mut puzzle, &order, fewest) {}

            if round == 0 || self.miss(&puzzle) <= self.miss(&best) {
                best = puzzle;
            }
            if self.miss(&best) == 0 {
                break;
            }
        }
        best
    }

    /// One pass. Says whether it removed anything.
    fn dig(&self, puzzle: &mut Board, order: &[usize], fewest: c_int) -> bool {
        let before = puzzle.clone();
        for &cell in order.iter().filter(|&&cell| before[cell] != 0) {
            let rest = self.with_orbit(puzzle, cell, &[0; 81]);
            if clues(&rest) >= fewest
                && self.facts.status(&rest, 2) == OK
                && self.is_easy_enough(&rest)
            {
                *puzzle = rest;
            }
        }
        *puzzle != before
    }

    fn pad(&mut self, grid: &[u8], mut puzzle: Board) -> Option<Board> {
        let (miss, (_, mut gone)) = (self.miss(&puzzle), self.orbits(&puzzle));
        self.shuffle(&mut gone);
        let mut gone = gone.into_iter();
        while clues(&puzzle) < self.recipe.min_clues {
            let more = self.with_orbit(&puzzle, gone.next()?, grid);
            if self.miss(&more) <= miss && self.is_easy_enough(&more) {
                puzzle = more;
            }
        }
        Some(puzzle)
    }

    /// The first cells of the orbits that are given, and of those that are not.
    fn orbits(&self, puzzle: &[u8]) -> (Vec<usize>, Vec<usize>) {
        let firsts = (0..81).filter(|&cell| orbit(9, self.recipe.symmetry, cell)[0] == cell);
        firsts.partition(|&cell| puzzle[cell] != 0)
    }

    /// The puzzle, with a cell and its twins as they are in `source`.
    fn with_orbit(&self, puzzle: &[u8], cell: usize, source: &[u8]) -> Board {
        let twins = orbit(9, self.recipe.symmetry, cell);
        (0..81)
            .map(|cell| if twins.contains(&cell) { source[cell] } else { puzzle[cell] })
            .collect()
    }

    fn is_easy_enough(&self, puzzle: &[u8]) -> bool {
        self.recipe.max_rating == 0 || self.facts.rating(puzzle) <= self.recipe.max_rating
    }

    fn miss(&self, puzzle: &[u8]) -> c_int {
        let Recipe { max_clues, min_rating, .. } = self.recipe;
        let excess = if max_clues == 0 { 0 } else { clues(puzzle) - max_clues };
        5 * excess.max(0) + (min_rating - self.facts.rating(puzzle)).max(0)
    }
}

fn clues(puzzle: &[u8]) -> c_int {
    puzzle.iter().filter(|&&digit| digit != 0).count() as c_int
}

/// Exchanges two rows' digits in each cycle whose first column has its bit in `coins`.
fn trade(grid: &mut [u8], upper: usize, lower: usize, coins: u64) {
    let before = grid.to_vec();
    let next = |&from: &usize| (0..9).find(|&to| before[upper + to] == before[lower + from]);
    for column in 0..9 {
        let first = std::iter::successors(Some(column), next).take(9).min().unwrap();
        if coins >> first & 1 == 1 {
            grid.swap(upper + column, lower + column);
        }
    }
}
