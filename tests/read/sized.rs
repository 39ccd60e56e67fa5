//! Boards of every side, with the side given and with 0.

use crate::boards::{self, PUZZLE};
use crate::common::abi::Reader;
use crate::common::reading::{
    SYMBOLS, call_sized, read, read_sized, read_sized_in_pieces, results, results_sized,
};
use crate::layouts;
use crate::round_trip::NOTES;
use crate::seeded;
use fastrand::Rng;

pub type Digits = Vec<Vec<usize>>;

/// A Latin square in which about `tenths` of the cells are kept, and always a 1 and the top digit.
pub fn digits(rng: &mut Rng, side: usize, tenths: u8) -> Digits {
    let (mut rows, mut columns): (Vec<_>, Vec<_>) = (0..side).map(|index| (index, index)).unzip();
    rng.shuffle(&mut rows);
    rng.shuffle(&mut columns);
    let mut cell = |row: usize, column: usize| {
        let digit = (row + column) % side + 1;
        let needed = row < 2 && [1, side].contains(&digit);
        if needed || rng.u8(..10) < tenths { digit } else { 0 }
    };
    rows.iter().map(|&row| columns.iter().map(|&column| cell(row, column)).collect()).collect()
}

pub fn as_text(digits: &Digits) -> String {
    digits.concat().into_iter().map(|digit| char::from(SYMBOLS[digit])).collect()
}

/// Before, between and after the cells of a row; and the same for the rows.
pub fn write(
    digits: &Digits,
    cell: impl Fn(usize) -> String,
    [row, rows]: [[&str; 3]; 2],
) -> String {
    let join = |[before, between, after]: [&str; 3], items: Vec<String>| {
        format!("{before}{}{after}", items.join(between))
    };
    let cells = |cells: &Vec<usize>| join(row, cells.iter().map(|&digit| cell(digit)).collect());
    join(rows, digits.iter().map(cells).collect()) + "\n"
}

const LINES: [&str; 3] = ["", "\n", ""];
pub const COMPACT: [[[&str; 3]; 2]; 3] =
    [[[""; 3]; 2], [[""; 3], LINES], [["\"", "", "\""], ["[", ",\n", "]"]]];
pub const APART: [[[&str; 3]; 2]; 7] = [
    [["", " ", ""], LINES],
    [["", ",", ""], LINES],
    [["", ";", ";"], LINES],
    [["", "\t", ""], LINES],
    [["| ", " | ", " |"], LINES],
    [["", ",", ""], ["", ",", ""]],
    [["[", ", ", "]"], ["board = [", ",\n", "]"]],
];

/// Two boards, with a size line above them.
#[track_caller]
pub fn check(rng: &mut Rng, side: usize, write: impl Fn(&Digits) -> String) {
    let boards = [3, 7].map(|tenths| digits(rng, side, tenths));
    let text = format!("{side}\n{}\n{}", write(&boards[0]), write(&boards[1]));
    let expected = boards.each_ref().map(|board| Ok(as_text(board)));
    for wanted in [side as i32, 0] {
        assert_eq!(results_sized(&text, wanted), expected, "side {wanted}\n{text}");
        let pieces = read_sized_in_pieces(text.as_bytes(), Some(wanted), || rng.usize(..999));
        assert_eq!(pieces, read_sized(&text, Some(wanted)));
    }
    if side != 9 {
        let found = results(&text);
        let size = format!("only the size 9x9 is read, but this board is {side}x{side}");
        let named = found.iter().all(|found| found.as_ref().is_err_and(|it| it.ends_with(&size)));
        assert!(named && !found.is_empty(), "{found:?}\n{text}");
    }
}

pub fn symbol(symbols: &[u8], blank: &str, digit: usize) -> String {
    if digit == 0 { blank.into() } else { char::from(symbols[digit - 1]).into() }
}

#[test]
fn every_side_in_numbers() {
    let rng = &mut seeded(1);
    for side in 4..=31 {
        for (layout, blank) in
            APART.into_iter().flat_map(|it| ["0", ".", "-1"].map(|blank| (it, blank)))
        {
            let cell = |digit: usize| if digit == 0 { blank.into() } else { digit.to_string() };
            check(rng, side, |digits| write(digits, cell, layout));
        }
        let field = |digit: usize| if digit == 0 { String::new() } else { digit.to_string() };
        check(rng, side, |digits| write(digits, field, APART[1]));
        check(rng, side, |digits| write(digits, |digit| format!("{digit:2}"), APART[0]));
        check(rng, side, |digits| write(digits, |digit| format!("{digit:02}"), APART[0]));
        let float = |digit| format!("{:.3e}", digit as f64).replace('e', "e+0");
        check(rng, side, |digits| write(digits, float, APART[0]));
    }
}

#[test]
fn every_side_in_every_alphabet() {
    let rng = &mut seeded(2);
    let (upper, letters) = (&SYMBOLS[1..], b"ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    let (lower, from_zero) = (upper.to_ascii_lowercase(), [b"0", upper].concat());
    for side in 4..=31 {
        let mut alphabets = vec![(upper, "."), (upper, "0"), (&lower, "-")];
        alphabets.extend([(&from_zero[..], ".")].into_iter().filter(|_| side > 9));
        alphabets.extend([(&letters[..], ".")].into_iter().filter(|_| (10..=26).contains(&side)));
        for (symbols, blank) in alphabets {
            for layout in COMPACT.into_iter().chain(APART) {
                check(rng, side, |digits| write(digits, |it| symbol(symbols, blank, it), layout));
            }
        }
    }
}

/// With side 9, such rows pass for sentences.
#[test]
fn letters_in_groups() {
    let rng = &mut seeded(12);
    let lower = SYMBOLS[1..].to_ascii_lowercase();
    for symbols in [&b"ABCDEFGHIJKLMNOP"[..], b"abcdefghijklmnop", &lower].repeat(20) {
        let board = digits(rng, 16, 10);
        let group = |cells: &[usize]| cells.iter().map(|&it| symbol(symbols, ".", it)).collect();
        let row = |row: &Vec<_>| row.chunks(4).map(group).collect::<Vec<String>>().join(" ") + "\n";
        let text = format!("Solved\n{}", board.iter().map(row).collect::<String>());
        assert_eq!(results_sized(&text, 0), [Ok(as_text(&board))], "\n{text}");
    }
}

#[test]
fn classic_layouts_read_the_same_with_any_side() {
    let rng = &mut seeded(4);
    for layout in layouts::ALL {
        for blank in layout.blanks {
            let text = layout.write(&boards::any(rng), blank) + "\n" + &layout.write(PUZZLE, blank);
            assert_eq!(
                [0, 9].map(|side| read_sized(&text, Some(side))),
                [read(&text), read(&text)],
                "\n{text}"
            );
        }
    }
}

#[test]
fn the_first_board_decides() {
    let text = format!("1..4.41..3.12..3\n{PUZZLE}\n0000000000001234\n................\n");
    let other = Err("line 2: only the size 4x4 is read, but this board is 9x9".into());
    let board = |cells: &str| Ok(cells.to_owned());
    let expected =
        [board("1..4.41..3.12..3"), other, board("............1234"), board("................")];
    assert_eq!(results_sized(&text, 0), expected);
    assert_eq!(results_sized("", 0), [Err("line 1: no board found in the text".into())]);
    assert_eq!(results_sized("", 6), [Err("line 1: no 6x6 board found in the text".into())]);
}

#[test]
fn notes_pass_in_silence_at_every_side() {
    let rng = &mut seeded(7);
    for side in [4, 6, 8, 12, 16, 25] {
        for (note, layout) in NOTES.iter().flat_map(|note| {
            [COMPACT[0], COMPACT[1], APART[0], APART[1], APART[6]].map(|it| (note, it))
        }) {
            let board = digits(rng, side, 5);
            let text = write(&board, |digit| symbol(&SYMBOLS[1..], ".", digit), layout);
            let text = format!("{note}\n{text}{note}\n{text}\n{note}");
            for wanted in [side as i32, 0] {
                assert_eq!(
                    results_sized(&text, wanted),
                    vec![Ok(as_text(&board)); 2],
                    "{wanted}\n{text}"
                );
            }
        }
    }
}

/// The side is 0 for each call, as in `validate`.
#[test]
fn boards_of_different_sides_in_one_text() {
    let rng = &mut seeded(10);
    for _ in 0..3000 {
        let boards = [(); 3].map(|()| {
            let side = rng.choice([4, 4, 5, 6, 8, 9, 12, 16, 25]).unwrap();
            // It would have two readings.
            let is_numbered =
                |rows: &Digits| rows.iter().enumerate().all(|(index, row)| row[0] == index);
            std::iter::repeat_with(|| digits(rng, side, 6)).find(|it| !is_numbered(it)).unwrap()
        });
        let texts = boards.each_ref().map(|board| {
            let layout =
                rng.choice([COMPACT[0], COMPACT[1], APART[0], APART[1], APART[6]]).unwrap();
            let blank = rng.choice([".", "0"]).unwrap();
            write(board, |digit| symbol(&SYMBOLS[1..], blank, digit), layout)
        });
        let text = texts.join("\n");
        assert_eq!(with_side_anew(&text, 0), boards.map(|board| Ok(as_text(&board))), "\n{text}");
    }
}

pub fn with_side_anew(text: &str, side: i32) -> Vec<Result<String, String>> {
    let mut reader = Reader::NEW;
    let next = || call_sized(&mut reader, text.as_bytes(), false, &mut Some(side)).1;
    std::iter::from_fn(next).map(|found| found.board).collect()
}

#[test]
fn a_damaged_board_of_any_side_is_an_error() {
    let damages: [fn(&mut Digits); 5] = [
        |rows| _ = rows.remove(2),
        |rows| rows.insert(1, rows[1].clone()),
        |rows| _ = rows[2].remove(1),
        |rows| rows[2].insert(1, 1),
        |rows| rows.truncate(rows.len() * 3 / 4),
    ];
    let rng = &mut seeded(8);
    for (side, damage) in (4..=31).flat_map(|side| damages.map(|damage| (side, damage))) {
        for layout in COMPACT.into_iter().chain(APART) {
            let mut boards = [(); 3].map(|()| digits(rng, side, 5));
            // An extra row under a ruler or above an empty one would make a board.
            for edge in [0, side - 1] {
                boards[1][edge][0] = 2;
            }
            damage(&mut boards[1]);
            let cell = |digit| symbol(&SYMBOLS[1..], ".", digit);
            let text = boards.each_ref().map(|board| write(board, cell, layout)).join("Next\n");
            for wanted in [side as i32, 0] {
                let found = with_side_anew(&text, wanted);
                let read: Vec<_> = found.iter().flatten().cloned().collect();
                let fine = read == [&boards[0], &boards[2]].map(as_text) && found[1].is_err();
                assert!(fine, "{wanted}: {found:#?}\n{text}");
            }
        }
    }
}

/// It has too few clues for the ledger.
#[test]
fn a_4x4_that_lost_a_column_is_an_error() {
    let rng = &mut seeded(12);
    for layout in [COMPACT[1], APART[0], APART[1], APART[3], APART[4], APART[6]] {
        let mut board = digits(rng, 4, 7);
        board.iter_mut().for_each(|row| row.truncate(3));
        let text = write(&board, |digit| symbol(&SYMBOLS[1..], ".", digit), layout);
        let found = results_sized(format!("{text}\n1..4.41..3.12..3"), 4);
        assert!(matches!(found[..], [Err(_), Ok(_)]), "{found:?}\n{text}");
    }
}

#[test]
fn a_spare_row_and_column_make_no_larger_board() {
    let board = digits(&mut seeded(9), 16, 4);
    let text = write(&board, |digit| digit.to_string(), APART[2]) + &";".repeat(16);
    assert_eq!(results_sized(text, 0), [Ok(as_text(&board))]);
}

/// Its first row and column are empty, and a comma ends each row.
#[test]
fn a_classic_sheet_with_unclear_edges_is_no_smaller_board() {
    let board = digits(&mut seeded(11), 8, 5);
    let field = |digit: usize| if digit == 0 { String::new() } else { digit.to_string() };
    let text = ",,,,,,,,,\n".to_owned() + &write(&board, field, [[",", ",", ","], LINES]);
    let unclear = "line 1: an empty row or column may be in the board or beside it";
    assert_eq!(results_sized(text, 0), [Err(unclear.into())]);
}

#[test]
fn two_readings_of_an_alphabet_are_refused() {
    let full = digits(&mut seeded(5), 16, 10);
    let hexadecimal = write(&full, |digit| format!("{:X}", digit - 1), COMPACT[1]);
    let zeros = "line 1: one 0 a row, which may be a digit or a blank";
    for text in [hexadecimal.replace('\n', ""), hexadecimal] {
        for side in [16, 0] {
            assert_eq!(results_sized(&text, side), [Err(zeros.into())], "{side}\n{text}");
        }
        let size = "line 1: only the size 9x9 is read, but this board is 16x16";
        assert_eq!(results(text), [Err(size.into())]);
    }
    let letters = "line 1: only letters, and A may be 1 or 10";
    assert_eq!(results_sized(format!("{:.<256}", "ABG"), 16), [Err(letters.into())]);
    let blanks = "line 1: two kinds of blank in one board, the second in r1c4";
    assert_eq!(results_sized(format!("{:.<256}", "10G"), 16), [Err(blanks.into())]);
    let sheet = format!("n/a{}", ",0,0,1".repeat(85));
    assert_eq!(results_sized(sheet, 16), [Err(blanks.replace("c4", "c2"))]);
    let high = "line 1: pencil marks or a number above 4 in r1c4";
    assert_eq!(results_sized("1..5.41..3.12..3", 4), [Err(high.into())]);
}

#[test]
fn a_full_board_in_hexadecimal_is_no_hash() {
    let hex = |digit| symbol(b"0123456789abcdef", "", digit);
    let line = write(&digits(&mut seeded(17), 16, 10), hex, COMPACT[0]);
    let found = results_sized(format!("{line}\n{PUZZLE}\n"), 0);
    assert!(found[0].is_err() && found[1..] == [Ok(PUZZLE.into())], "{found:?}");
}

#[test]
fn a_side_above_31_is_named() {
    for side in [32, 36, 49] {
        let text = write(&digits(&mut seeded(14), side, 6), |digit| digit.to_string(), APART[0]);
        let cause =
            format!("the largest size that is read is 31x31, but this row has {side} cells");
        for wanted in [0, 9, 25] {
            assert_eq!(results_sized(&text, wanted)[0], Err(format!("line 1: {cause}")));
        }
    }
}

#[test]
fn a_board_that_does_not_fit_the_window_is_refused() {
    let board = digits(&mut seeded(6), 25, 5);
    for layout in [
        [["[", ",\n                        ", "]"], ["[", ",\n", "]"]],
        [["", ",                              ", ""], LINES],
    ] {
        let found = results_sized(write(&board, |digit| digit.to_string(), layout), 25);
        assert!(found.iter().all(Result::is_err), "{found:?}");
        assert_eq!(found[0], Err("line 1: too much text for one board".into()));
    }
}

#[test]
fn a_board_of_any_side_that_lost_a_row_is_an_error() {
    let rng = &mut seeded(8);
    for (side, tenths) in (6..=31).flat_map(|side| [(side, 4), (side, side.min(10) as u8 - 1)]) {
        for layout in [COMPACT[0], COMPACT[1], APART[0], APART[1], APART[4], APART[6]] {
            let mut board = digits(rng, side, tenths);
            board.remove(rng.usize(..side));
            let cell = |digit| {
                if layout[0][1].is_empty() {
                    symbol(&SYMBOLS[1..], ".", digit)
                } else {
                    digit.to_string()
                }
            };
            let text = write(&board, cell, layout);
            for wanted in [side as i32, 0, 9] {
                let found = results_sized(&text, wanted);
                let is_named =
                    |it: &Result<_, String>| it.as_ref().is_err_and(|it| !it.contains("found"));
                assert!(found.iter().all(is_named), "{wanted}: {found:?}\n{text}");
            }
        }
    }
}

/// Such rows are passed without a search once they are an error.
#[test]
fn a_board_after_many_unlike_rows_is_read() {
    let rng = &mut seeded(17);
    for (side, rows) in [(9, "1 2 3 4\n[1,2,3,4]\n"), (6, "123 456 789\n1234567890123456\n")] {
        let board = digits(rng, side, 5);
        let text = rows.repeat(100) + "Next\n" + &write(&board, |it| it.to_string(), APART[1]);
        for text in [text.replace("Next\n", "\n"), text] {
            let found = results_sized(&text, 0);
            assert!(found[0].is_err(), "{found:?}");
            assert_eq!(found.into_iter().flatten().collect::<Vec<_>>(), [as_text(&board)]);
        }
    }
}

#[test]
fn sparse_rows_of_letters() {
    let mut board = digits(&mut seeded(15), 16, 3);
    board[0] = (0..16).map(|column| 3 * usize::from(column == 8)).collect();
    let write = |rows: &Digits| write(rows, |digit| symbol(&SYMBOLS[1..], ".", digit), COMPACT[1]);
    let found = results_sized(write(&board[..14].to_vec()), 0);
    assert!(found.iter().all(Result::is_err), "{found:?}");
    let found =
        results_sized("1..4.41..3.12..3\n\n".to_owned() + &"...CB..8..G.9...\n".repeat(14), 0);
    assert!(found[0].is_ok() && found[1].is_err(), "{found:?}");
    let mut board = digits(&mut seeded(16), 24, 5);
    board[7] = (0..24).map(|column| 24 * usize::from(column == 2)).collect();
    let letters: Vec<u8> = (b'A'..=b'X').collect();
    let text = self::write(&board, |digit| symbol(&letters, ".", digit), APART[1]);
    assert_eq!(results_sized(&text, 24), [Ok(as_text(&board))], "\n{text}");
}
