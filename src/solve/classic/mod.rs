//! The search for classic 9x9 boards: depth first, over a bitboard for each digit.

mod bitboards;
mod first;
mod lanes;
mod rivals;
mod step;

pub use first::first_solution;
pub use rivals::Rivals;

use super::{Search, Stop};
use crate::board::Board;
use bitboards::Bitboards;
use core::ops::ControlFlow::{self, Break, Continue};
use step::{Outcome, Step};

/// Guesses without a solution before the general search takes over. The hardest proper puzzles
/// stay below this. Some sparse boards need millions, because their contradiction lies apart from
/// the cells with the fewest candidates.
const PATIENCE: u32 = 1500;

pub fn search(board: Board, search: &mut Search) -> ControlFlow<Stop> {
    let mut digits = [0; 81];
    board.format.decode(board.bytes, 9, 0, &mut digits);
    let mut descent = Descent { search, step: lanes::step(), patience: PATIENCE };
    descent.explore(&mut Bitboards::new(&digits))
}

struct Descent<'a> {
    search: &'a mut Search,
    step: Step,
    patience: u32,
}

impl Descent<'_> {
    /// Each level fills a cell, so the recursion is at most 81 deep.
    fn explore(&mut self, boards: &mut Bitboards) -> ControlFlow<Stop> {
        loop {
            let place = match (self.step)(boards) {
                Outcome::Dead => return Continue(()),
                Outcome::Solved => {
                    self.patience = PATIENCE;
                    return self.search.count(|digits| boards.write(digits));
                }
                Outcome::Open(place) => place,
            };
            // Guess that the cell's lowest candidate is right, and then that it is wrong.
            let digits = boards.candidates(place);
            let others = digits & digits.wrapping_sub(1);
            let mut filled = *boards;
            filled.strike(place, others);
            boards.strike(place, digits ^ others);
            self.guess()?;
            self.explore(&mut filled)?;
            self.guess()?;
        }
    }

    fn guess(&mut self) -> ControlFlow<Stop> {
        let Some(patience) = self.patience.checked_sub(1) else { return Break(Stop::Stuck) };
        self.patience = patience;
        self.search.guess()
    }
}
