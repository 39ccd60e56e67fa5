//! Seeded groups of every kind, built around a full board.

use super::abi::*;
use super::variant::Group;
use super::{naive, random};
use fastrand::Rng;
use std::ffi::c_int;

/// A group of any kind that `grid` keeps, or now and then breaks.
pub fn any(rng: &mut Rng, grid: &[u8]) -> Group {
    let kind = if rng.u8(..4) == 0 { DISTINCT } else { rng.i32(DISTINCT..=TABLE) };
    let mut group = kept(rng, grid, kind);
    match rng.u8(..16) {
        0 => rng.shuffle(&mut group.cells),
        1 => {
            let count = group.cells.len();
            group.cells = random::permutation(rng, grid.len())[..count].to_vec();
        }
        2 if group.sum != 0 => {
            let near = group.sum.saturating_add(rng.choice([-1, 1, 256, 65536]).unwrap());
            group.sum = if rng.u8(..4) == 0 { c_int::MAX } else { near.max(1) };
        }
        3 if [WEIGHTED, ONLY].contains(&group.kind) => group.sum = c_int::MIN,
        _ => {}
    }
    group
}

/// A group that `grid` keeps: of this kind, unless that finds no cells.
pub fn kept(rng: &mut Rng, grid: &[u8], kind: c_int) -> Group {
    let side = grid.len().isqrt();
    let digit = |cell: usize| c_int::from(grid[cell]);
    let limit = if [DISTINCT, RISING, RUN].contains(&kind) { side } else { grid.len() };
    let longest = [2, 3, 4, side, side, 3 * side][rng.usize(..6)].min(limit);
    let count = rng.usize(1..=longest).max(rng.usize(1..=longest));
    // Neighbours in reading order see each other, which scattered cells seldom do.
    let mut pool = random::permutation(rng, grid.len());
    if rng.bool() {
        let start = pool[0];
        pool.sort_by_key(|&cell| {
            (cell / side).abs_diff(start / side) + (cell % side).abs_diff(start % side)
        });
    }
    let mut group = Group { kind, ..Group::cage(pool[..count].to_vec(), 0) };
    let total = |cells: &[usize]| cells.iter().map(|&cell| digit(cell)).sum::<c_int>();
    match kind {
        DISTINCT | RISING | RUN => {
            let first = rng.usize(1..=side + 1 - count) as u8;
            let mut seen = [false; 32];
            pool.retain(|&cell| kind != RUN || (first..first + count as u8).contains(&grid[cell]));
            pool.retain(|&cell| !std::mem::replace(&mut seen[usize::from(grid[cell])], true));
            group.cells = pool[..count].to_vec();
            if kind == RISING {
                group.cells.sort_by_key(|&cell| grid[cell]);
            } else if kind == DISTINCT && rng.u8(..3) != 0 {
                group.sum = total(&group.cells);
            }
        }
        TOTAL => group.sum = total(&group.cells),
        ARROW => {
            let Some(circle) = pool.iter().position(|&cell| 2 * digit(cell) > side as c_int + 1)
            else {
                return kept(rng, grid, TOTAL);
            };
            group.cells = vec![pool.remove(circle)];
            for cell in pool {
                if total(&group.cells) + digit(cell) <= 2 * digit(group.cells[0]) {
                    group.cells.push(cell);
                }
            }
            if total(&group.cells) != 2 * digit(group.cells[0]) {
                return kept(rng, grid, TOTAL);
            }
        }
        WEIGHTED => {
            let choices = [1, -1, 1, -1, 2, 0, -3, 10, 10_000, -10_000];
            let choices = &choices[..rng.usize(2..=choices.len())];
            group.extras = (0..count).map(|_| *rng.choice(choices).unwrap()).collect();
            group.sum = group.cells.iter().zip(&group.extras).map(|(&at, w)| digit(at) * w).sum();
        }
        ONLY => group.sum = group.cells.iter().fold(rng.i32(..), |set, &at| set | 1 << grid[at]),
        PALINDROME => {
            group.cells = pool.split_off(pool.len() - count % 2);
            while group.cells.len() < count
                && let Some(cell) = pool.pop()
            {
                if let Some(twin) = pool.iter().rposition(|&other| grid[other] == grid[cell]) {
                    group.cells = [&[cell], &group.cells[..], &[pool.remove(twin)]].concat();
                }
            }
        }
        _ => {
            group.sum = match kind {
                APART => rng.i32(1..=(side as c_int + 1) / 2),
                DIFFERENCE => rng.i32(0..4),
                RATIO => rng.i32(1..4),
                _ => 0,
            };
            group.extras = (0..if kind == TABLE { side } else { 0 }).map(|_| rng.i32(..)).collect();
            group.cells = vec![pool.remove(0)];
            while group.cells.len() < count {
                let last = digit(*group.cells.last().unwrap());
                let fits = |&cell: &usize| naive::may_follow(&group, last, digit(cell));
                let Some(next) = pool.iter().position(fits) else { break };
                group.cells.push(pool.remove(next));
            }
        }
    }
    group
}
