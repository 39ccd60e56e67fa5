//! Seeded jigsaws and killers. Each is built around a full board, so it has a solution.

use super::random;
use super::variant::{Board, Group, Variant};
use fastrand::Rng;

/// The cells that share an edge with `cell`.
fn neighbours(side: usize, cell: usize) -> impl Iterator<Item = usize> {
    let (row, column) = (cell / side, cell % side);
    let steps = [
        (row.wrapping_sub(1), column),
        (row + 1, column),
        (row, column.wrapping_sub(1)),
        (row, column + 1),
    ];
    steps.into_iter().filter(move |&(r, c)| r < side && c < side).map(move |(r, c)| r * side + c)
}

/// Whether the `side` cells in the same region as `cell` hang together.
fn is_connected(side: usize, regions: &[usize], cell: usize) -> bool {
    let (mut reached, mut next) = (vec![cell], 0);
    while let Some(&from) = reached.get(next) {
        for to in neighbours(side, from).filter(|&to| regions[to] == regions[cell]) {
            if !reached.contains(&to) {
                reached.push(to);
            }
        }
        next += 1;
    }
    reached.len() == side
}

/// A 9x9 board cut into nine connected regions in place of boxes, and one of its solutions.
pub fn jigsaw(rng: &mut Rng) -> (Variant, Board) {
    let classic = Variant::CLASSIC;
    let grid = random::grid(rng, &classic);
    let mut regions: Vec<usize> = (0..81).filter_map(|cell| classic.box_of(cell)).collect();
    // Two regions that trade cells of the same digit still hold each digit once.
    for _ in 0..20_000 {
        let (a, b) = (rng.usize(..81), rng.usize(..81));
        if grid[a] == grid[b] {
            regions.swap(a, b);
            if !is_connected(9, &regions, a) || !is_connected(9, &regions, b) {
                regions.swap(a, b);
            }
        }
    }
    let cells_of = |region| (0..81).filter(|&cell| regions[cell] == region).collect();
    (Variant::latin(9).with((0..9).map(cells_of)), grid)
}

/// A classic board covered by connected cages with sums, and one of its solutions. A cage grows to
/// between 2 and `largest` cells unless it is boxed in; published killers mostly stop at 4 or 5.
pub fn killer(rng: &mut Rng, largest: usize) -> (Variant, Board) {
    let mut variant = Variant::CLASSIC;
    let grid = random::grid(rng, &variant);
    let mut free = [true; 81];
    while let Some(start) = free.iter().position(|&free| free) {
        let (mut cells, size) = (Vec::new(), rng.usize(2..=largest));
        let mut next = Some(start);
        while let Some(cell) = next.filter(|_| cells.len() < size) {
            free[cell] = false;
            cells.push(cell);
            let fits = |&to: &usize| free[to] && cells.iter().all(|&held| grid[held] != grid[to]);
            let edge: Vec<usize> =
                cells.iter().flat_map(|&c| neighbours(9, c)).filter(fits).collect();
            next = rng.choice(edge);
        }
        let sum = cells.iter().map(|&cell| i32::from(grid[cell])).sum();
        variant.groups.push(Group::cage(cells, sum));
    }
    (variant, grid)
}
