//! The wording of reports, which counts from 1 as players do.

mod common;

use common::abi::{Report, TEXT};
use common::caller::Caller;
use common::naive::Verdict;
use common::variant::{Group, Variant};

fn text((_, report): (Verdict, Report)) -> String {
    report.text().to_owned()
}

/// A 4x4 killer with one cage, from r2c2 to r3c3.
fn killer() -> Caller {
    let groups = vec![Group { cells: vec![10, 5], sum: 5 }];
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
