//! The search for classic 9x9 boards: depth first, over a bitboard for each digit.

mod bitboards;
mod descent;
mod first;
mod lanes;
mod rivals;
mod step;
mod wary;

pub use first::first_solution;
pub use rivals::Rivals;

use super::{Search, Stop};
use crate::board::Board;
use bitboards::Bitboards;
use core::ops::ControlFlow;
use descent::{Event, explore};

pub fn search(board: Board, search: &mut Search) -> ControlFlow<Stop> {
    let mut digits = [0; 81];
    board.format.decode(board.bytes, 9, &mut digits);
    explore(&Bitboards::new(&digits), |event| match event {
        Event::Branch => search.guess(),
        Event::Solution(boards) => search.count(|digits| boards.write(digits)),
    })
}
