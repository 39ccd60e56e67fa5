//! The search for any rules: depth first, over a set of candidates for each cell.
//!
//! One bad guess near the top can cost a plain search years. This one weighs each cell by the
//! contradictions that it took part in, guesses where the weight per candidate is highest (after
//! the dom/wdeg rule of Boussemart and others), and now and then starts again with those weights.

mod candidates;
mod singles;
mod sums;
mod units;

use super::{Search, Stop};
use crate::board::{Board, Digits, MAX_CELLS, bit};
use candidates::Candidates;
use core::ops::ControlFlow::{self, Continue};
use units::Units;

/// A cell that the search guesses at, and the digits still to try there.
#[derive(Clone, Copy, Default)]
struct Choice {
    cell: u32,
    untried: Digits,
}

#[inline(never)]
pub fn search(board: Board, search: &mut Search) -> ControlFlow<Stop> {
    let (mut units, mut candidates) = (Units::EMPTY, Candidates::EMPTY);
    units.load(board.rules);
    candidates.load(board);
    // Each choice fills a cell, so they fit.
    let mut choices = [Choice::default(); MAX_CELLS];
    let mut depth = 0;
    // The choices up to here have led to a solution. To drop one would count that twice.
    let mut fruitful = 0;
    // Patience grows at each new start, so the search always ends.
    let (mut failures, mut patience) = (0u64, 50);
    loop {
        if !candidates.deduce(&units, board.rules) {
            failures += 1;
            if failures >= patience && depth > fruitful {
                (failures, patience, depth) = (0, patience + patience / 8, fruitful);
                candidates.undo(depth);
                continue;
            }
        } else if let Some((choice, slot)) = candidates.choose().zip(choices.get_mut(depth)) {
            *slot = choice;
            depth += 1;
        } else {
            search.count(|digits| candidates.write(digits))?;
            (fruitful, failures) = (depth, 0);
        }

        let mut standing = choices.iter_mut().take(depth).enumerate();
        let Some((index, choice)) = standing.rfind(|(_, choice)| choice.untried != 0) else {
            return Continue(());
        };
        search.guess()?;
        depth = index + 1;
        fruitful = fruitful.min(depth);
        candidates.undo(index);
        choice.untried &= !bit(candidates.guess(*choice));
    }
}

/// The digits of a set, from the lowest.
fn each_digit(mut set: Digits) -> impl Iterator<Item = u32> {
    core::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros())?;
        set &= set - 1;
        Some(lowest)
    })
}

/// Whether a set has at most one digit.
fn is_single(set: Digits) -> bool {
    set & set.wrapping_sub(1) == 0
}
