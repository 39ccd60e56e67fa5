//! The kernels' boards, exhaustively where that can be done, through every call that has a kernel.

mod common;

use common::abi::*;
use common::caller::{self, Caller};
use common::variant::{BLANK, Board, Variant};
use common::{cells, compare, for_each_kernel, lists, naive, random};
use fastrand::Rng;
use std::ffi::c_int;

const CLASSIC: &Variant = &Variant::CLASSIC;

/// Compares each call on packed `boards` with the naive checker, and returns how many are valid.
fn check_all(format: c_int, boards: &[u8]) -> usize {
    let classic = Caller::classic(format);
    let size = classic.size();
    let judge = |bytes| naive::check_cells(CLASSIC, &classic.decode(bytes));
    let expected: Vec<_> = boards.chunks(size).map(judge).collect();
    for_each_kernel(|kernel| {
        let statuses = classic.check_batch(boards, size, expected.len());
        let finished = classic.check_solution_batch(boards, None, size, expected.len());
        for (index, (bytes, &expected)) in boards.chunks(size).zip(&expected).enumerate() {
            let case = || format!("{kernel}, format {format}: {}", bytes.escape_ascii());
            assert_eq!(classic.check_cells(bytes).0, expected, "{}", case());
            assert_eq!(statuses[index], expected.status, "batch on {}", case());
            let valid = expected.status == OK;
            let unfinished = valid && classic.decode(bytes).contains(&BLANK);
            let status = if unfinished { INCOMPLETE } else { expected.status };
            assert_eq!(finished[index], status, "solution batch on {}", case());
            if format == TEXT {
                assert_eq!(caller::is_valid(bytes), valid.into(), "{}", case());
                assert_eq!(caller::is_valid_rows(caller::rows(bytes)), valid.into(), "{}", case());
            }
        }
    });
    expected.iter().filter(|verdict| verdict.status == OK).count()
}

/// An empty board, a puzzle and a full board.
fn backgrounds() -> [Board; 3] {
    let rng = &mut Rng::with_seed(1);
    let grid = random::grid(rng, CLASSIC);
    [CLASSIC.empty(), random::keep(rng, &grid, 30), grid]
}

#[test]
fn known_cases() {
    for case in lists::cases() {
        for format in FORMATS {
            let bytes = cells::encode(&cells::parse(case.board), format);
            assert_eq!(check_all(format, &bytes), case.valid.into(), "{}", case.shows);
            for_each_kernel(|_| _ = compare::board(&Caller::classic(format), &bytes));
        }
    }
}

#[test]
fn every_pair_of_cells_with_every_pair_of_digits() {
    let mut boards = Vec::new();
    for (a, b) in (0..81).flat_map(|a| (0..a).map(move |b| (a, b))) {
        for digits in 0..81 {
            let mut board = [b'.'; 81];
            (board[a], board[b]) = (b'1' + digits / 9, b'1' + digits % 9);
            boards.extend(board);
        }
    }
    // Each cell sees 20 others.
    assert_eq!(check_all(TEXT, &boards), 81 * 80 / 2 * 81 - 81 * 20 / 2 * 9);
}

#[test]
fn every_byte_at_every_position() {
    for format in [TEXT, 1] {
        let valid = backgrounds().map(|background| {
            let background = cells::encode(&background, format);
            let mut boards = background.repeat(81 * 256);
            for (index, board) in boards.chunks_mut(81).enumerate() {
                board[index / 256] = index as u8;
            }
            check_all(format, &boards)
        });
        let blanks = if format == TEXT { 2 } else { 1 };
        assert_eq!([valid[0], valid[2]], [81 * (blanks + 9), 81 * (blanks + 1)]);
    }
}

#[test]
fn every_bit_of_every_wide_cell() {
    for format in [2, 4, 8] {
        for background in backgrounds() {
            let background = cells::encode(&background, format);
            let mut boards = background.repeat(8 * background.len());
            for (bit, board) in boards.chunks_mut(background.len()).enumerate() {
                board[bit / 8] ^= 1 << (bit % 8);
            }
            assert!(check_all(format, &boards) <= 81 * 4);
        }
    }
}

/// Kernels that add counters could mistake several of one digit for one of another.
#[test]
fn every_multiset_of_digits_in_each_unit() {
    let mut multisets = vec![Vec::new()];
    for _ in 0..9 {
        let longer = |start: Vec<u8>| {
            let least = start.last().copied().unwrap_or(b'0');
            (least..=b'9').map(move |symbol| [&start[..], &[symbol]].concat())
        };
        multisets = multisets.into_iter().flat_map(longer).collect();
    }
    assert_eq!(multisets.len(), 48_620);

    let rng = &mut Rng::with_seed(2);
    for (kind, index) in (0..3).flat_map(|kind| (0..9).map(move |index| (kind, index))) {
        let holds =
            |&cell: &usize| [cell / 9, cell % 9, CLASSIC.box_of(cell).unwrap()][kind] == index;
        let mut unit: Vec<usize> = (0..81).filter(holds).collect();
        let mut boards = vec![b'.'; 81 * multisets.len()];
        for (board, multiset) in boards.chunks_mut(81).zip(&multisets) {
            rng.shuffle(&mut unit);
            unit.iter().zip(multiset).for_each(|(&cell, &symbol)| board[cell] = symbol);
        }
        assert_eq!(check_all(TEXT, &boards), 1 << 9);
    }
}

/// A trade keeps the count of each digit, and within a unit that unit too.
#[test]
fn every_trade_of_two_cells_in_a_full_board() {
    let [.., grid] = backgrounds();
    for format in FORMATS {
        let mut boards = Vec::new();
        for (a, b) in (0..81).flat_map(|a| (0..a).map(move |b| (a, b))) {
            let mut board = grid.clone();
            board.swap(a, b);
            boards.extend(cells::encode(&board, format));
        }
        assert_eq!(check_all(format, &boards), 9 * 9 * 8 / 2);
    }
}

#[test]
fn random_boards() {
    let rng = &mut Rng::with_seed(3);
    for format in FORMATS {
        let classic = Caller::classic(format);
        let mut boards = Vec::new();
        for _ in 0..100 {
            let grid = random::grid(rng, CLASSIC);
            boards.extend((0..100).flat_map(|_| random::attempt(rng, &classic, &grid)));
        }
        assert!((3000..7000).contains(&check_all(format, &boards)), "a mix of good and bad");
    }
}

#[test]
fn notes_with_a_digit_in_every_pair_of_cells() {
    let pairs = (0..81).flat_map(|a| (0..=a).map(move |b| (a, b)));
    let boards = pairs.enumerate().map(|(index, (a, b))| {
        let mut board = CLASSIC.empty();
        (board[a], board[b]) = (1 + (index % 9) as u8, 1 + (index % 9) as u8);
        board
    });
    check_notes(&Caller::classic(TEXT), boards);
}

#[test]
fn notes_on_random_boards() {
    let rng = &mut Rng::with_seed(4);
    for caller in FORMATS.map(Caller::classic) {
        let boards = (0..300).map(|_| {
            let grid = random::grid(rng, CLASSIC);
            let mut board = caller.decode(&random::attempt(rng, &caller, &grid));
            for _ in 0..rng.usize(..3) * rng.usize(..30) {
                board[rng.usize(..81)] = rng.u8(..=9);
            }
            board
        });
        check_notes(&caller, boards);
    }
}

fn check_notes(caller: &Caller, boards: impl Iterator<Item = Board>) {
    let expect = |board: Board| {
        let status = naive::check_cells(CLASSIC, &board).status;
        let marks = (status, naive::conflict_marks(CLASSIC, &board));
        (caller.encode(&board), marks, (status, naive::candidate_masks(CLASSIC, &board)))
    };
    let cases: Vec<_> = boards.map(expect).collect();
    for_each_kernel(|kernel| {
        for (bytes, marks, masks) in &cases {
            assert_eq!(&caller.conflict_marks(bytes), marks, "{kernel}: {}", bytes.escape_ascii());
            assert_eq!(&caller.candidate_masks(bytes), masks, "{kernel}: {}", bytes.escape_ascii());
        }
    });
}

#[test]
fn every_pair_of_cells_and_every_byte_of_a_16x16_board() {
    let shape = Variant::boxed(4, 4);
    let grid = random::grid(&mut Rng::with_seed(5), &shape);
    let units = |cell: usize| [cell / 16, 16 + cell % 16, 32 + cell / 64 * 4 + cell % 16 / 4];
    for_each_kernel(|kernel| {
        let caller = Caller::new(&shape, 1);
        for (a, b) in (0..256).flat_map(|a| (0..256).map(move |b| (a, b))) {
            let mut board = [0; 256];
            (board[a], board[b]) = (1 + b as u8 % 16, 1 + b as u8 % 16);
            let clash = a != b && units(a).iter().any(|unit| units(b).contains(unit));
            let status = if clash { CONFLICT } else { OK };
            assert_eq!(caller.check_batch(&board, 256, 1), [status], "{kernel}: {a} and {b}");

            board.copy_from_slice(&grid);
            board[a] = b as u8;
            let status = match board[a] {
                17.. => BAD_CELL,
                digit if digit == BLANK || digit == grid[a] => OK,
                _ => CONFLICT,
            };
            assert_eq!(caller.check_batch(&board, 256, 1), [status], "{kernel}: {b} in {a}");
            assert_eq!(caller.check_cells(&board).0.status, status, "{kernel}: {b} in {a}");
        }
    });
}

/// A kernel must not answer for rules that are not quite its own.
#[test]
fn other_rules_of_side_16_are_not_taken_for_the_plain_ones() {
    let plain = Variant::boxed(4, 4);
    let mut board = plain.empty();
    // They share a box only if it is 8 wide.
    (board[0], board[16 + 7]) = (16, 16);
    let grouped = Variant::boxed(4, 4).with([vec![0, 16 + 7]]);
    for (variant, status) in [(plain, OK), (Variant::boxed(8, 2), CONFLICT), (grouped, CONFLICT)] {
        for caller in FORMATS.map(|format| Caller::new(&variant, format)) {
            for_each_kernel(|_| {
                assert_eq!(compare::board(&caller, &caller.encode(&board)), status)
            });
        }
    }
}
