//! What a game shows in each cell: the rules that it breaks, or the digits that it could take.

use super::groups::Tally;
use super::masks::Masks;
use crate::board::{BAD, BLANK, Board, Digits, Grid, Position, Rule, Shape, Unit, Verdict, bit};

/// Sets each cell's mark to the rules that it breaks.
pub fn marks(board: Board, out: &mut [u8]) -> Verdict {
    let grid = Grid::new(board);
    let mut broken = fill(&grid, out, |shape, census, at, digit| {
        let mut mark = if digit == BAD { Rule::Symbol as u8 } else { 0 };
        for unit in shape.units(at) {
            let repeats = census.repeated[unit] & bit(digit) != 0;
            let counts = shape.has_boxes() || unit.rule() != Rule::Box;
            mark |= u8::from(repeats & counts) * unit.rule() as u8;
        }
        mark
    });
    for (_, group) in board.rules.groups() {
        let tally = broken.tally(&grid, group);
        for cell in group.members().filter(|&cell| grid.digit(cell) != BLANK) {
            let Some(mark) = out.get_mut(cell) else { continue };
            *mark |= u8::from(tally.repeated & bit(grid.digit(cell)) != 0) * Rule::Group as u8;
            *mark |= u8::from(tally.breaks_sum(group)) * Rule::Sum as u8;
        }
    }
    broken.verdict()
}

/// Sets each blank cell's mask to its legal moves, and each filled cell's to nothing.
pub fn candidates(board: Board, out: &mut [Digits]) -> Verdict {
    let grid = Grid::new(board);
    let mut broken = fill(&grid, out, |shape, census, at, digit| {
        let taken = shape.units(at).iter().fold(0, |taken, &unit| taken | census.seen[unit]);
        core::hint::select_unpredictable(bit(digit) == 0, shape.digits() & !taken, 0)
    });
    for (_, group) in board.rules.groups() {
        let tally = broken.tally(&grid, group);
        let legal = tally.within_sum(group) & !tally.digits;
        for cell in group.members() {
            if let Some(mask) = out.get_mut(cell) {
                *mask &= legal;
            }
        }
    }
    broken.verdict()
}

/// The digits of each row, column and box.
struct Census {
    seen: Masks,
    repeated: Masks,
}

/// The kinds of fault found so far.
struct Broken {
    bad_cell: bool,
    repeat: bool,
    sum: bool,
}

impl Broken {
    fn tally(&mut self, grid: &Grid, group: crate::board::Group) -> Tally {
        let tally = Tally::of(grid, group);
        self.repeat |= tally.repeated != 0;
        self.sum |= tally.breaks_sum(group);
        tally
    }

    fn verdict(&self) -> Verdict {
        match Verdict::of(self.bad_cell, self.repeat) {
            Verdict::Ok if self.sum => Verdict::WrongSum,
            verdict => verdict,
        }
    }
}

/// Takes the census, then writes each cell's `note`.
#[inline(always)]
fn fill<T>(grid: &Grid, out: &mut [T], note: impl Fn(Shape, &Census, Position, u8) -> T) -> Broken {
    // With a constant shape the compiler unrolls the rows and drops the divisions.
    match grid.shape() {
        Shape::CLASSIC => fill_as(Shape::CLASSIC, grid, out, note),
        shape => fill_as(shape, grid, out, note),
    }
}

#[inline(always)]
fn fill_as<T>(
    shape: Shape,
    grid: &Grid,
    out: &mut [T],
    note: impl Fn(Shape, &Census, Position, u8) -> T,
) -> Broken {
    let mut census = Census { seen: Masks::EMPTY, repeated: Masks::EMPTY };
    let rows = || (0..).zip(grid.cells().chunks_exact(shape.side().max(1)));
    for (row, digits) in rows() {
        for (column, &digit) in (0..).zip(digits) {
            for unit in shape.units(Position { row, column }) {
                census.repeated[unit] |= census.seen[unit] & bit(digit);
                census.seen[unit] |= bit(digit);
            }
        }
    }
    for ((row, digits), out) in rows().zip(out.chunks_exact_mut(shape.side().max(1))) {
        for ((column, &digit), out) in (0..).zip(digits).zip(out) {
            *out = note(shape, &census, Position { row, column }, digit);
        }
    }
    let repeated = |index| {
        let units = [Unit::Row(index), Unit::Column(index), Unit::Box(index)];
        units.iter().fold(0, |any, &unit| any | census.repeated[unit])
    };
    let repeat = (0..shape.side() as u8).fold(0, |any, index| any | repeated(index)) != 0;
    Broken { bad_cell: grid.find(BAD).is_some(), repeat, sum: false }
}
