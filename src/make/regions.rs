//! Jigsaw regions that some grid satisfies.
//!
//! Two neighbouring regions are joined and parted again another way, over and over. That walk soon
//! forgets the rows that it starts from, and keeps the shapes fairly compact.

use super::patch::{MAX_PATCH_SIDE, Patch, grow, is_connected, neighbours};
use super::random::Random;
use crate::board::{Group, Groups, Kind, LARGE, Rules, SMALL, Shape, Table, Unit};
use crate::solve::{Search, Solver};
use core::ops::RangeInclusive;

pub const REGION_SIDES: RangeInclusive<i32> = 4..=MAX_PATCH_SIDE as i32;

/// Regions that take more guesses to fill are dropped, which keeps making their puzzles quick.
const MAX_GUESSES: u32 = 300;

/// A side's worth of groups, each of a side's worth of cells.
pub struct Regions {
    side: usize,
    members: Table<u32, 256, 1>,
}

/// `shape` has no boxes, and one of `REGION_SIDES`.
pub fn regions(shape: Shape, random: &mut Random) -> Regions {
    let side = shape.side();
    let mut patches = Table::<Patch, 16, 1>::filled(Patch::EMPTY);
    for row in 0..side {
        patches[row] = shape.members(Unit::Row(row as u8)).collect();
    }
    let mut steps = 12 * side;
    // A fair share of all layouts pass, so the chance of going on falls away geometrically.
    loop {
        (0..steps).for_each(|_| recombine(shape, &mut patches, random));
        steps = 2 * side;
        let patches = patches.slice(0, side);
        if patches.iter().filter(|patch| is_rectangle(shape, patch)).count() > 1 {
            continue;
        }
        let regions = Regions::new(patches);
        let rules = Rules { shape, groups: Some(&regions) };
        let can_fill = if shape.is_small() { can_fill::<SMALL> } else { can_fill::<LARGE> };
        if can_fill(rules) {
            return regions;
        }
    }
}

/// Changes nothing if the second part would fall to pieces.
fn recombine(shape: Shape, patches: &mut Table<Patch, 16, 1>, random: &mut Random) {
    let cell = random.below(shape.cells());
    let owner = |cell| (0..shape.side()).find(|&index| patches[index].contains(cell));
    let Some(one) = owner(cell) else { return };
    let Some(other) = random.pick(neighbours(shape, cell) - patches[one]).and_then(owner) else {
        return;
    };
    let both = patches[one] | patches[other];
    for _ in 0..4 {
        let Some(start) = random.pick(both) else { return };
        let part = grow(shape, start, shape.side(), both, random, |_| Patch::EMPTY);
        if is_connected(shape, both - part) {
            (patches[one], patches[other]) = (part, both - part);
            return;
        }
    }
}

fn is_rectangle(shape: Shape, patch: &Patch) -> bool {
    let (rows, columns) = (patch.iter().map(|cell| shape.position(cell)))
        .fold((0u32, 0u32), |(rows, columns), at| (rows | 1 << at.row, columns | 1 << at.column));
    (rows.count_ones() * columns.count_ones()) as usize == patch.len()
}

/// Apart, so that a small board does not pay for the stack of a large one.
#[inline(never)]
fn can_fill<const W: usize>(rules: Rules) -> bool {
    let (mut solver, mut search) = (Solver::<W>::empty(), Search::new(1, Some(MAX_GUESSES)));
    solver.load(rules);
    solver.run(&|_| rules.shape.digits(), 0, &mut search);
    search.found() > 0
}

impl Regions {
    /// Regions come in the reading order of their first cells, and so do the cells of each.
    fn new(patches: &[Patch]) -> Self {
        let mut regions = Self { side: patches.len(), members: Table::filled(0) };
        for patch in patches {
            let earlier = patches.iter().filter(|other| other.lowest() < patch.lowest()).count();
            let members = regions.members.slice_mut(earlier * regions.side, regions.side);
            members.iter_mut().zip(patch.iter()).for_each(|(member, cell)| *member = cell as u32);
        }
        regions
    }
}

impl Groups for Regions {
    fn count(&self) -> usize {
        self.side
    }

    fn group(&self, index: usize) -> Option<Group<'_>> {
        let cells = || self.members.slice(index * self.side, self.side);
        (index < self.side).then(|| Group {
            kind: Kind::Distinct,
            cells: cells(),
            number: 0,
            extras: &[],
        })
    }
}
