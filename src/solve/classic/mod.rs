//! The search for classic 9x9 boards: depth first, over a bitboard for each digit.

mod bitboards;
mod choice;
mod deduction;
mod descent;
mod first;
mod givens;
mod lanes;
mod rivals;
mod wary;

pub use first::first_solution;
pub use rivals::Rivals;

use super::{Search, Stop};
use crate::board::Board;
use bitboards::Bitboards;
use core::ops::ControlFlow;
use descent::{Errand, Start};

pub fn search(board: Board, search: &mut Search) -> ControlFlow<Stop> {
    let mut digits = [0; 81];
    let cells = board.bytes.try_into().unwrap_or_else(|_| {
        board.format.decode(board.bytes, 9, &mut digits);
        &digits
    });
    let guesses_left = search.guesses_left;
    let on_solution = &mut |boards: &Bitboards| search.count(|digits| boards.write(digits));
    let mut errand = Errand { start: Start::Cells(cells), guesses_left, order: None, on_solution };
    let end = errand.run();
    search.guesses_left = errand.guesses_left;
    end
}
