//! Random rules, formats and faults against the naive checker, on every kernel.

mod common;

use common::abi::*;
use common::caller::Caller;
use common::variant::{BAD, BLANK, Board, Group, Variant};
use common::{cells, compare, for_each_kernel, random};
use fastrand::Rng;
use std::collections::BTreeSet;
use std::ffi::c_int;

/// Runs `test` on many games, and returns the statuses that it met, to show that it met them all.
/// Each kernel gets classic games, small ones and a few large ones, and every shape comes once.
fn play(mut test: impl FnMut(&mut Rng, &Caller, &Board) -> c_int) -> Vec<c_int> {
    let rng = &mut Rng::with_seed(1);
    let mut statuses = BTreeSet::new();
    let mut game = |rng: &mut Rng, shape, attempts| {
        let (caller, grid) = random::game(rng, shape);
        statuses.extend((0..attempts).map(|_| test(rng, &caller, &grid)));
    };
    Variant::all_shapes().for_each(|shape| game(rng, shape, 1));
    for_each_kernel(|kernel| {
        println!("on {kernel}");
        for _ in 0..150 {
            let small = random::shape(rng, 9);
            game(rng, small, 8);
            game(rng, Variant::CLASSIC, 8);
        }
        game(rng, Variant::boxed(4, 4), 8);
        game(rng, Variant::boxed(5, 5), 4);
    });
    statuses.into_iter().collect()
}

#[test]
fn reports_marks_and_masks() {
    let met = play(|rng, caller, grid| compare::board(caller, &random::attempt(rng, caller, grid)));
    assert_eq!(met, [OK, CONFLICT, BAD_CELL, WRONG_SUM, BROKEN_RULE]);
}

#[test]
fn moves() {
    let met = play(|rng, caller, grid| {
        let bytes = random::attempt(rng, caller, grid);
        // A move may mend a bad cell.
        if let Some(cell) = caller.decode(&bytes).iter().position(|&value| value == BAD) {
            compare::a_move(caller, &bytes, cell, grid[cell]);
        }
        let mut status = OK;
        for _ in 0..12 {
            let cell = rng.usize(..grid.len());
            let digit = if rng.bool() { grid[cell] } else { grid[rng.usize(..grid.len())] };
            status = compare::a_move(caller, &bytes, cell, digit);
        }
        status
    });
    assert_eq!(met, [OK, CONFLICT, BAD_CELL, WRONG_SUM, BROKEN_RULE]);
}

#[test]
fn solutions() {
    let met = play(|rng, caller, grid| {
        let [answer, puzzle] = [(); 2].map(|()| random::attempt(rng, caller, grid));
        compare::solution(caller, &answer, None);
        compare::solution(caller, &caller.encode(grid), Some(&puzzle));
        compare::solution(caller, &answer, Some(&puzzle))
    });
    assert_eq!(met, [OK, CONFLICT, BAD_CELL, WRONG_SUM, GIVEN_CHANGED, INCOMPLETE, BROKEN_RULE]);
}

#[test]
fn a_digit_is_in_a_mask_exactly_when_the_move_is_accepted() {
    let met = play(|rng, caller, grid| {
        let bytes = random::attempt(rng, caller, grid);
        let (status, masks) = caller.candidate_masks(&bytes);
        let board = caller.decode(&bytes);
        let blanks: Vec<usize> = (0..board.len()).filter(|&at| board[at] == BLANK).collect();
        for cell in rng.choose_multiple(blanks, if status == BAD_CELL { 0 } else { 4 }) {
            let accepted = |&digit: &u8| caller.check_move(&bytes, cell, digit).0.status == OK;
            let digits = (1..=caller.variant.side as u8).filter(accepted);
            assert_eq!(masks[cell], digits.map(|digit| 1 << digit).sum(), "{cell} of {board:?}");
        }
        status
    });
    assert_eq!(met, [OK, CONFLICT, BAD_CELL, WRONG_SUM, BROKEN_RULE]);
}

#[test]
fn every_byte_at_every_side() {
    for (side, format) in (1..=31).flat_map(|side| [(side, TEXT), (side, 1)]) {
        let caller = Caller::new(&Variant::latin(side), format);
        let mut bytes = caller.encode(&caller.variant.empty());
        let mut accepted = |&byte: &u8| {
            *bytes.last_mut().unwrap() = byte;
            compare::solution(&caller, &bytes, None) != BAD_CELL
        };
        let spellings = if format == TEXT { 2 + side + side.saturating_sub(9) } else { 1 + side };
        assert_eq!((0..=255).filter(&mut accepted).count(), spellings, "side {side}");
    }
}

/// Random faults mostly break a row, which is reported first and hides the rest.
#[test]
fn one_repeat_in_any_two_cells_of_every_shape() {
    let rng = &mut Rng::with_seed(2);
    for shape in Variant::all_shapes() {
        let (side, area) = (shape.side, shape.area());
        let caller = random::caller(rng, &shape);
        for _ in 0..40 {
            let a = rng.usize(..area);
            let near = a + rng.usize(..5) * side + rng.usize(..9) + area * 4 - 4;
            let b = [near % area, rng.usize(..side) * side + a % side, rng.usize(..area)];
            let mut board = shape.empty();
            let digit = rng.u8(1..=side as u8);
            (board[a], board[b[rng.usize(..3)]]) = (digit, digit);
            compare::solution(&caller, &caller.encode(&board), None);
        }
    }
}

#[test]
fn the_last_of_65535_groups_counts() {
    let mut variant = Variant::CLASSIC.with(vec![vec![0, 1]; 65_534]);
    variant.groups.push(Group::cage(vec![80, 40], 10));
    let caller = Caller::new(&variant, TEXT);
    for (digit, status, index) in [(6, OK, -1), (4, CONFLICT, 65_534), (7, WRONG_SUM, 65_534)] {
        let mut board = variant.empty();
        (board[40], board[80]) = (4, digit);
        let bytes = caller.encode(&board);
        let (verdict, _) = caller.check_cells(&bytes);
        assert_eq!((verdict.status, verdict.index), (status, index));
        assert_eq!(compare::a_move(&caller, &bytes, 80, digit), status);
        assert_eq!(caller.conflict_marks(&bytes).1[80] != 0, status != OK);
        board[80] = BLANK;
        assert_eq!(caller.candidate_masks(&cells::encode(&board, TEXT)).1[80], 1 << 6);
    }
}

/// A 64-bit cell is decoded in halves, which must not cancel.
#[test]
fn a_wide_cell_is_bad_whatever_its_low_half() {
    for variant in [Variant::CLASSIC, Variant::latin(3), Variant::latin(31)] {
        let caller = Caller::new(&variant, 8);
        for high in [1, 256, -1, i64::from(i32::MIN)] {
            for low in 0..=256 {
                let mut bytes = vec![0; caller.size()];
                bytes[..8].copy_from_slice(&(high << 32 | low).to_ne_bytes());
                assert_eq!(caller.check_batch(&bytes, bytes.len(), 1), [BAD_CELL], "{high} {low}");
            }
        }
    }
}
