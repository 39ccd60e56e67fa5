//! What a game shows in each cell: the rules that it breaks, or the digits that it could take.

use super::groups::Tally;
use super::masks::Masks;
use super::sums::Reach;
use super::{check_grid, classic, relations};
use crate::board::{
    BAD, BLANK, Board, Digits, Grid, Group, Rule, Verdict, bit, impossible, initialise,
};
use core::mem::MaybeUninit;

/// Sets each cell's mark to the rules that it breaks.
pub fn marks(board: Board, out: &mut [MaybeUninit<u8>]) -> Verdict {
    if let Some(verdict) = classic::marks(board, out) {
        return verdict;
    }
    let (grid, shape, out) = (Grid::new(board), board.rules.shape, initialise(out, 0));
    let verdict = Verdict::from(check_grid(&grid, board.rules));
    if verdict == Verdict::Ok {
        return verdict;
    }
    let census = Census::of(&grid);
    for (mark, (at, digit)) in out.iter_mut().zip(grid.iter()) {
        *mark = if digit == BAD { Rule::Symbol as u8 } else { 0 };
        for unit in shape.units(at) {
            let counts = shape.has_boxes() || unit.rule() != Rule::Box;
            if counts && census.repeated[unit] & bit(digit) != 0 {
                *mark |= unit.rule() as u8;
            }
        }
    }
    for (_, group) in board.rules.groups() {
        let repeated = Tally::of(&grid, group).repeated;
        let wrong_sum = Reach::of(&grid, group).is_some_and(|reach| reach.is_wrong());
        for (place, cell) in group.members().enumerate() {
            let Some(mark) = out.get_mut(cell) else { return impossible(Verdict::BadCell) };
            let digit = bit(grid.digit(cell));
            let broken = [
                (Rule::Group, digit & repeated != 0),
                (Rule::Sum, digit != 0 && wrong_sum),
                (Rule::Relation, digit & !relations::allowed(&grid, group, place) != 0),
            ];
            for (rule, _) in broken.into_iter().filter(|&(_, broken)| broken) {
                *mark |= rule as u8;
            }
        }
    }
    verdict
}

/// Sets each blank cell's mask to its legal moves, and each filled cell's to nothing.
pub fn candidates(board: Board, out: &mut [MaybeUninit<Digits>]) -> Verdict {
    if let Some(verdict) = classic::candidates(board, out) {
        return verdict;
    }
    let (grid, shape, out) = (Grid::new(board), board.rules.shape, initialise(out, 0));
    let census = Census::of(&grid);
    for (mask, (at, digit)) in out.iter_mut().zip(grid.iter()) {
        let taken = shape.units(at).iter().fold(0, |taken, &unit| taken | census.seen[unit]);
        *mask = if bit(digit) == 0 { shape.digits() & !taken } else { 0 };
    }
    for (_, group) in board.rules.groups() {
        let moves = GroupMoves::of(&grid, group);
        for (place, cell) in group.members().enumerate() {
            let Some(mask) = out.get_mut(cell) else { return impossible(Verdict::BadCell) };
            if grid.digit(cell) == BLANK {
                *mask &= moves.at(&grid, place);
            }
        }
    }
    Verdict::from(check_grid(&grid, board.rules))
}

/// The moves that one group allows in its blanks.
pub struct GroupMoves<'a> {
    group: Group<'a>,
    taken: Digits,
    reach: Option<Reach<'a>>,
}

impl<'a> GroupMoves<'a> {
    pub fn of(grid: &Grid, group: Group<'a>) -> Self {
        Self { group, taken: Tally::of(grid, group).digits, reach: Reach::of(grid, group) }
    }

    pub fn at(&self, grid: &Grid, place: usize) -> Digits {
        let in_reach = self.reach.as_ref().map_or(Digits::MAX, |reach| reach.allows(place));
        in_reach & !self.taken & relations::allowed(grid, self.group, place)
    }
}

/// The digits of each row, column and box.
struct Census {
    seen: Masks,
    repeated: Masks,
}

impl Census {
    fn of(grid: &Grid) -> Self {
        let mut census = Self { seen: Masks::EMPTY, repeated: Masks::EMPTY };
        for (at, digit) in grid.iter() {
            for unit in grid.shape().units(at) {
                census.repeated[unit] |= census.seen[unit] & bit(digit);
                census.seen[unit] |= bit(digit);
            }
        }
        census
    }
}
