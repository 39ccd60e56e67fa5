//! Hints and ratings on any rules, board and pencil marks. The library's own assertions are on.

#![no_main]

use std::ffi::c_int;
use sudoku_fuzz::abi::{GAVE_UP, OK};
use sudoku_fuzz::audit;
use sudoku_fuzz::hinting::Player;
use sudoku_fuzz::input::Input;
use sudoku_fuzz::variant::BLANK;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let input = &mut Input(data);
    let budget = 1 + c_int::from(input.byte());
    let (caller, grid) = input.game();
    let givens = input.board(&caller, &grid);
    let found = caller.find_solutions(&givens, 2, budget);
    assert_eq!(caller.rate_puzzle(&givens, budget).0, found.status);

    let entries = input.board(&caller, &grid);
    let mut masks = vec![0; grid.len()];
    for _ in 0..input.below(64) {
        masks[input.below(grid.len())] = u32::from_le_bytes([(); 4].map(|()| input.byte()));
    }
    let wild = caller.next_hint(&entries, Some(&givens), Some(&masks), budget);
    if wild.status != OK {
        audit::no_step(&wild.step);
    }
    if found.status != OK {
        let status = caller.next_hint(&givens, None, None, budget).status;
        return assert!(status == found.status || found.status == GAVE_UP);
    }

    // The same marks, put right. The naive twin is too slow to follow a large board to its end.
    let [puzzle, solution] = [&givens[..], &found.solution.unwrap()].map(|at| caller.decode(at));
    for (mask, digit) in masks.iter_mut().zip(&solution).filter(|(mask, _)| **mask != 0) {
        *mask |= 1 << digit;
    }
    let mut player = Player { masks: Some(masks), ..Player::new(&caller, &puzzle, true) };
    for _ in 0..if caller.variant.side <= 10 { 100 } else { 2 } {
        if player.board.contains(&BLANK) {
            let hint = player.ask();
            audit::one_hint(&player, &hint, &solution);
            player.take(&hint);
        }
    }
});
