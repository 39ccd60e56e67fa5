//! Boards to write, as digits and dots.

use crate::common::random;
use crate::common::variant::Variant;
use fastrand::Rng;

pub const PUZZLE: &str =
    "2.4.59.6...94.....3.....84.86.2.7.......6.......9.8.52.92.....4.....45...7.51.9.6";
pub const SOLUTION: &str =
    "214859763689473215357621849865247391923165487741938652592386174136794528478512936";

pub fn with_givens(rng: &mut Rng, givens: usize) -> String {
    let grid = random::grid(rng, &Variant::CLASSIC);
    let board = random::keep(rng, &grid, givens);
    board.iter().map(|&digit| char::from(b".123456789"[usize::from(digit)])).collect()
}

/// From nearly empty to full, and now and then against the rules.
pub fn any(rng: &mut Rng) -> String {
    let givens = [1, 5, 17, 17, 25, 40, 70, 80, 81][rng.usize(..9)];
    let mut board = with_givens(rng, givens);
    if rng.u8(..4) == 0 {
        let cell = rng.usize(..81);
        board.replace_range(cell..=cell, &rng.u8(1..=9).to_string());
    }
    board
}

/// Every row and column has a digit and a blank, so any change to its shape shows.
pub fn ordinary(rng: &mut Rng) -> String {
    loop {
        let board = with_givens(rng, 30);
        let mixed = |start: usize, step: usize| {
            let blanks = board.bytes().skip(start).step_by(step).take(9).filter(|&b| b == b'.');
            (2..8).contains(&blanks.count())
        };
        if (0..9).all(|index| mixed(9 * index, 1) && mixed(index, 9)) {
            return board;
        }
    }
}
