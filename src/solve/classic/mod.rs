//! The search for classic 9x9 boards: depth first, over a bitboard for each digit.

#[cfg(all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2"))]
mod avx2;
mod bitboards;
mod lanes;
mod step;

use super::{Search, Stop};
use crate::board::Board;
use bitboards::Bitboards;
use core::ops::ControlFlow::{self, Break, Continue};
use step::{Outcome, Step, Strike};

/// Guesses without a solution before the general search takes over. The hardest proper puzzles
/// stay below this. Some sparse boards need millions, because their contradiction lies apart from
/// the cells with the fewest candidates.
const PATIENCE: u32 = 1500;

pub fn search(board: Board, search: &mut Search) -> ControlFlow<Stop> {
    let mut digits = [0; 81];
    board.format.decode(board.bytes, 9, 0, &mut digits);
    let mut descent = Descent { search, step: lanes::step(), patience: PATIENCE };
    descent.explore(&Bitboards::new(&digits), Strike::NOTHING)
}

struct Descent<'a> {
    search: &'a mut Search,
    step: Step,
    patience: u32,
}

impl Descent<'_> {
    /// Each level fills a cell, so the recursion is at most 81 deep.
    fn explore(&mut self, parent: &Bitboards, mut strike: Strike) -> ControlFlow<Stop> {
        let mut boards = *parent;
        loop {
            match (self.step)(&mut boards, strike) {
                Outcome::Dead => return Continue(()),
                Outcome::Solved => {
                    self.patience = PATIENCE;
                    return self.search.count(|digits| boards.write(digits));
                }
                Outcome::Branch(candidate) => {
                    self.guess()?;
                    self.explore(&boards, candidate.rivals())?;
                    self.guess()?;
                    strike = candidate;
                }
            }
        }
    }

    fn guess(&mut self) -> ControlFlow<Stop> {
        let Some(patience) = self.patience.checked_sub(1) else { return Break(Stop::Stuck) };
        self.patience = patience;
        self.search.guess()
    }
}
