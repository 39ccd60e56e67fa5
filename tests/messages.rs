//! The wording of reports, which counts from 1 as players do.

mod common;

use common::abi::*;
use common::caller::Caller;
use common::naive::Verdict;
use common::variant::{Group, Variant};

fn text((_, report): (Verdict, Report)) -> String {
    report.text().to_owned()
}

/// A 4x4 killer with one cage, from r2c2 to r3c3.
fn killer() -> Caller {
    let groups = vec![Group::cage(vec![10, 5], 5)];
    Caller::new(&Variant { groups, ..Variant::boxed(2, 2) }, TEXT)
}

#[test]
fn the_example_in_the_header() {
    let case = common::lists::cases().nth(1).unwrap();
    let message = text(Caller::classic(TEXT).check_cells(case.board.as_bytes()));
    assert_eq!(message, "8 appears twice in box 1: r1c1 and r3c3");
}

#[test]
fn boards() {
    for (board, message) in [
        (b"....3..3........", "3 appears twice in row 2: r2c1 and r2c4"),
        (b"..4...........4.", "4 appears twice in column 3: r1c3 and r4c3"),
        (b"...........1..1.", "1 appears twice in box 4: r3c4 and r4c3"),
        (b".....2....2.....", "2 appears twice in group 1: r2c2 and r3c3"),
        (b".....2....4.....", "group 1 at r3c3 adds up to 6, not 5"),
        (b".......\x1b........", "r2c4 in cells is neither a blank nor a digit from 1 to 4"),
    ] {
        assert_eq!(text(killer().check_cells(board)), message);
    }
}

#[test]
fn moves() {
    let board = b"..........4.....";
    assert_eq!(text(killer().check_move(board, 8, 4)), "4 appears twice in row 3: r3c1 and r3c3");
    assert_eq!(text(killer().check_move(board, 5, 3)), "3 at r2c2 brings group 1 to 7, not 5");
}

#[test]
fn solutions() {
    let (blank, bad) = (b"................", b".5..............");
    for (board, puzzle, message) in [
        (bad, bad, "r1c2 in cells is neither a blank nor a digit from 1 to 4"),
        (blank, bad, "r1c2 in puzzle is neither a blank nor a digit from 1 to 4"),
        (blank, b"...2............", "r1c4 must keep its given 2"),
        (b"12..............", blank, "r1c3 is still blank"),
    ] {
        assert_eq!(text(killer().check_solution(board, Some(puzzle))), message);
    }
}

/// Each group starts at r1c1 and runs down the diagonal, and is the second of a Latin square's.
#[test]
fn every_kind_names_its_rule() {
    let check = |kind, sum, extras: &[i32], digits: &str, message: &str| {
        let cells = (0..digits.len()).map(|place| 10 * place).collect();
        let mut variant = Variant::latin(9).with([vec![80]]);
        variant.groups.push(Group { extras: extras.to_vec(), ..Group::new(kind, cells, sum) });
        let mut board = [b'.'; 81];
        digits.bytes().enumerate().for_each(|(place, digit)| board[10 * place] = digit);
        assert_eq!(text(Caller::new(&variant, TEXT).check_cells(&board)), message);
    };
    for (kind, sum, digits, message) in [
        (TOTAL, 10, "66", "sum 2 at r1c1 adds up to 12, not 10"),
        (TOTAL, 10, "9..", "sum 2 at r1c1 adds up to at least 11, not 10"),
        (TOTAL, 20, "1..", "sum 2 at r1c1 adds up to at most 19, not 20"),
        (ARROW, 0, "523.", "arrow 2 at r1c1 adds up to at least 6, but its circle holds 5"),
        (ARROW, 0, "912", "arrow 2 at r1c1 adds up to 3, but its circle holds 9"),
        (ARROW, 0, ".66", "arrow 2 at r1c1 adds up to 12, more than its circle can hold"),
        (ONLY, 0x2aa, "34", "group 2 does not allow the 4 in r2c2"),
        (RISING, 0, "54", "thermometer 2 must rise: r1c1 is 5 and r2c2 is 4"),
        (RISING, 0, "4.5", "thermometer 2 must rise by 2 or more: r1c1 is 4 and r3c3 is 5"),
        (RISING, 0, "8..", "thermometer 2 needs more room above the 8 in r1c1"),
        (RISING, 0, "..2", "thermometer 2 needs more room below the 2 in r3c3"),
        (RUN, 0, "2.5", "renban line 2 must hold 3 consecutive digits: r1c1 is 2 and r3c3 is 5"),
        (
            PALINDROME,
            0,
            "1.2",
            "palindrome 2 must read the same from both ends: r1c1 is 1 and r3c3 is 2",
        ),
        (
            APART,
            5,
            ".37",
            "line 2 needs neighbours that differ by 5 or more: r2c2 is 3 and r3c3 is 7",
        ),
        (
            DIFFERENCE,
            1,
            "35",
            "white dot 2 needs neighbours that differ by 1: r1c1 is 3 and r2c2 is 5",
        ),
        (
            RATIO,
            2,
            "35",
            "black dot 2 needs one neighbour to be 2 times the other: r1c1 is 3 and r2c2 is 5",
        ),
    ] {
        check(kind, sum, &[], digits, message);
    }
    check(WEIGHTED, 0, &[1, -2], "33", "weighted sum 2 at r1c1 adds up to -3, not 0");
    check(TABLE, 0, &[4; 9], "13", "group 2 does not allow this pair: r1c1 is 1 and r2c2 is 3");
}
