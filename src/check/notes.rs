//! What a game shows in each cell: the rules that it breaks, or the digits that it could take.

use super::classic;
use super::groups::Tally;
use super::masks::Masks;
use crate::board::{BAD, BLANK, Board, Digits, Grid, Group, Rule, Rules, Verdict, bit};

/// Sets each cell's mark to the rules that it breaks.
pub fn marks(board: Board, out: &mut [u8]) -> Verdict {
    if let Some(verdict) = classic::marks(board, out) {
        return verdict;
    }
    let (grid, shape) = (Grid::new(board), board.rules.shape);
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
    census.verdict(&grid, board.rules, &mut |cell, group, tally| {
        let (digit, Some(mark)) = (grid.digit(cell), out.get_mut(cell)) else { return };
        if tally.repeated & bit(digit) != 0 {
            *mark |= Rule::Group as u8;
        }
        if tally.breaks_sum(group) && digit != BLANK {
            *mark |= Rule::Sum as u8;
        }
    })
}

/// Sets each blank cell's mask to its legal moves, and each filled cell's to nothing.
pub fn candidates(board: Board, out: &mut [Digits]) -> Verdict {
    if let Some(verdict) = classic::candidates(board, out) {
        return verdict;
    }
    let (grid, shape) = (Grid::new(board), board.rules.shape);
    let census = Census::of(&grid);
    for (mask, (at, digit)) in out.iter_mut().zip(grid.iter()) {
        let taken = shape.units(at).iter().fold(0, |taken, &unit| taken | census.seen[unit]);
        *mask = if bit(digit) == 0 { shape.digits() & !taken } else { 0 };
    }
    census.verdict(&grid, board.rules, &mut |cell, group, tally| {
        if let Some(mask) = out.get_mut(cell) {
            *mask &= tally.within_sum(group) & !tally.digits;
        }
    })
}

/// The digits of each row, column and box.
struct Census {
    seen: Masks,
    repeated: Masks,
    any_repeated: Digits,
}

impl Census {
    #[inline(never)]
    fn of(grid: &Grid) -> Self {
        let mut census = Self { seen: Masks::EMPTY, repeated: Masks::EMPTY, any_repeated: 0 };
        for (at, digit) in grid.iter() {
            for unit in grid.shape().units(at) {
                let repeated = census.seen[unit] & bit(digit);
                census.seen[unit] |= bit(digit);
                census.repeated[unit] |= repeated;
                census.any_repeated |= repeated;
            }
        }
        census
    }

    /// The verdict on the whole board. On the way it shows `visit` each cell of each group.
    #[inline(never)]
    fn verdict(
        &self,
        grid: &Grid,
        rules: Rules,
        visit: &mut dyn FnMut(usize, Group, &Tally),
    ) -> Verdict {
        let (mut repeated, mut wrong_sum) = (self.any_repeated, false);
        for (_, group) in rules.groups() {
            let tally = Tally::of(grid, group);
            repeated |= tally.repeated;
            wrong_sum |= tally.breaks_sum(group);
            group.members().for_each(|cell| visit(cell, group, &tally));
        }
        match Verdict::of(grid.find(BAD).is_some(), repeated != 0) {
            Verdict::Ok if wrong_sum => Verdict::WrongSum,
            verdict => verdict,
        }
    }
}
