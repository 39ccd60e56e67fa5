//! Boards to write, as digits and dots.

use fastrand::Rng;

pub const PUZZLE: &str =
    "2.4.59.6...94.....3.....84.86.2.7.......6.......9.8.52.92.....4.....45...7.51.9.6";
pub const SOLUTION: &str =
    "214859763689473215357621849865247391923165487741938652592386174136794528478512936";

/// A shuffle of `SOLUTION`, which is far quicker than filling a grid.
pub fn with_givens(rng: &mut Rng, givens: usize) -> String {
    let mut shuffled = |count: usize| {
        let mut order: Vec<usize> = (0..count).collect();
        rng.shuffle(&mut order);
        order
    };
    let [rows, columns] = [(); 2].map(|()| {
        let bands = shuffled(3).into_iter();
        bands
            .flat_map(|band| shuffled(3).into_iter().map(move |it| 3 * band + it))
            .collect::<Vec<_>>()
    });
    let (digits, ranks) = (shuffled(9), shuffled(81));
    let cell = |index: usize| {
        let digit = SOLUTION.as_bytes()[9 * rows[index / 9] + columns[index % 9]] - b'1';
        if ranks[index] < givens { b'1' + digits[usize::from(digit)] as u8 } else { b'.' }
    };
    (0..81).map(cell).map(char::from).collect()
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

/// Up to six of its rows are empty, the first and the last more often than others.
pub fn with_empty_rows(rng: &mut Rng) -> String {
    let mut board = ordinary(rng);
    for _ in 0..rng.usize(1..=6) {
        let row = [0, 8, rng.usize(..9), rng.usize(..9)][rng.usize(..4)];
        board.replace_range(9 * row..9 * (row + 1), ".........");
    }
    board
}
