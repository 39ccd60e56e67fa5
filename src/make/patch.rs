//! Connected sets of cells, of which cages and regions are made.

use super::random::Random;
use crate::board::{CellSet, Position, Shape};

/// The largest side that cages and regions are made for.
pub const MAX_PATCH_SIDE: usize = 12;
pub const PATCH_WORDS: usize = (MAX_PATCH_SIDE * MAX_PATCH_SIDE).div_ceil(64);

pub type Patch = CellSet<PATCH_WORDS>;

/// The cells that share an edge with `cell`.
pub fn neighbours(shape: Shape, cell: usize) -> Patch {
    let (side, Position { row, column }) = (shape.side(), shape.position(cell));
    let (row, column) = (usize::from(row), usize::from(column));
    let steps = [
        (row > 0, cell.wrapping_sub(side)),
        (column > 0, cell.wrapping_sub(1)),
        (column + 1 < side, cell + 1),
        (row + 1 < side, cell + side),
    ];
    steps.into_iter().filter(|&(exists, _)| exists).map(|(_, next)| next).collect()
}

/// Grows a patch from `start` to `size` cells, or until it has no room. `take` is shown each cell
/// that joins, and returns cells that the patch must keep out of from then on.
pub fn grow(
    shape: Shape,
    start: usize,
    size: usize,
    mut room: Patch,
    random: &mut Random,
    take: impl Fn(usize) -> Patch,
) -> Patch {
    let (mut patch, mut edge) = (Patch::EMPTY, Patch::only(start));
    while patch.len() < size
        && let Some(cell) = random.pick(edge)
    {
        patch.insert(cell);
        room -= patch | take(cell);
        edge = (edge | neighbours(shape, cell)) & room;
    }
    patch
}

pub fn is_connected(shape: Shape, patch: Patch) -> bool {
    let mut reached: Patch = patch.lowest().into_iter().collect();
    let mut rest = patch - reached;
    while let Some(cell) = reached.pop() {
        reached |= neighbours(shape, cell) & rest;
        rest -= reached;
    }
    rest.is_empty()
}
