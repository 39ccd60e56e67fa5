//! Every check against the naive checker. Each buffer is a heap block of exactly its size, so the
//! sanitizer sees any stray byte.

#![no_main]

use sudoku_fuzz::abi::{OK, TEXT};
use sudoku_fuzz::caller::{self, Caller};
use sudoku_fuzz::input::Input;
use sudoku_fuzz::variant::Variant;
use sudoku_fuzz::{cells, compare, naive};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let input = &mut Input(data);
    let question = input.below(5);
    let (caller, grid) = input.game();
    let board = input.board(&caller, &grid);
    match question {
        0 => _ = compare::board(&caller, &board),
        1 => {
            let (cell, digit) = (input.below(grid.len()), 1 + input.below(caller.variant.side));
            compare::a_move(&caller, &board, cell, digit as u8);
        }
        2 => {
            let puzzle = input.flag().then(|| input.board(&caller, &grid));
            compare::solution(&caller, &board, puzzle.as_deref());
        }
        3 => batch(input, &caller, &grid),
        _ => yes_or_no(&board),
    }
});

fn batch(input: &mut Input, caller: &Caller, grid: &[u8]) {
    let boards = input.below(1000 / grid.len().max(81) + 1);
    let (gap, with_puzzles) = (vec![input.byte(); input.below(70)], input.flag());
    let mut lay_out = || {
        let boards: Vec<Vec<u8>> = (0..boards).map(|_| input.board(caller, grid).into()).collect();
        boards.join(&gap[..]).into_boxed_slice()
    };
    let (cells, puzzles) = (lay_out(), with_puzzles.then(lay_out));
    let stride = caller.size() + gap.len();
    compare::batch(caller, &cells, puzzles.as_deref(), stride, boards);
}

/// Takes any board's bytes as a C string, which ends at its first NUL or has none.
fn yes_or_no(bytes: &[u8]) {
    let string = |bytes: &[u8], length: usize| -> Box<[u8]> {
        let text = bytes.iter().copied().take_while(|&byte| byte != 0);
        text.chain([0]).take(length).collect()
    };
    let text = string(bytes, 81);
    let board = cells::decode(&text, TEXT, 9);
    let valid = text.len() == 81 && naive::check_cells(&Variant::CLASSIC, &board).status == OK;
    let rows: [_; 9] = std::array::from_fn(|row| string(bytes.get(row * 9..).unwrap_or(&[]), 9));
    assert_eq!(caller::is_valid(&text), valid.into());
    assert_eq!(caller::is_valid_rows(rows.each_ref().map(|row| &row[..])), valid.into());
}
