//! Nothing is lost and nothing is invented, whatever stands between the boards.

use crate::boards;
use crate::common::reading::{read, read_in_pieces, results};
use crate::layouts::{self, Layout, NINE_ROWS};
use crate::round_trip::NOTES;
use crate::seeded;
use fastrand::Rng;

/// Everyday lines that could be taken for rows.
const LIKE_ROWS: &[&str] = &[
    "",
    "",
    "---",
    "---------",
    "_________",
    "*********",
    "- - - - - - - - -",
    "* * *",
    "Easy ones\n---------",
    "Hard ones\n=========",
    ",,,,,,,,",
    ";;;;;;;;",
    "\t\t\t\t\t\t\t\t",
    "|---|---|---|",
    "1,2,3,4,5,6,7,8,9",
    "A,B,C,D,E,F,G,H,I",
    "1 2 3 4 5 6 7 8 9",
];

/// Three boards with up to two lines above, between and below them.
fn text_of(
    rng: &mut Rng,
    board: fn(&mut Rng) -> String,
    layouts: &[Layout],
) -> (String, Vec<String>) {
    let lines = |rng: &mut Rng| -> String {
        let count = rng.usize(..3);
        let line = |_| {
            let lines = if rng.bool() { NOTES } else { LIKE_ROWS };
            format!("{}\n", rng.choice(lines).unwrap())
        };
        (0..count).map(line).collect()
    };
    let boards: Vec<String> = (0..3).map(|_| board(rng)).collect();
    let (mut text, mut layout, mixed) = (lines(rng), &layouts[0], rng.bool());
    let mut blank = "";
    for (index, board) in boards.iter().enumerate() {
        if index == 0 || mixed {
            layout = rng.choice(layouts).unwrap();
            blank = rng.choice(layout.blanks).unwrap();
        }
        text += &(layout.write(board, blank) + &lines(rng));
    }
    (text, boards)
}

/// Gives the number of texts that had an error.
fn check(seed: u64, board: fn(&mut Rng) -> String, layouts: &[Layout]) -> usize {
    let rng = &mut seeded(seed);
    let refused = |_: &usize| {
        let (text, boards) = text_of(rng, board, layouts);
        let found = read(&text);
        assert_eq!(read_in_pieces(text.as_bytes(), || rng.usize(..400)), found, "\n{text}");
        let read: Vec<_> = found.iter().filter_map(|found| found.board.as_ref().ok()).collect();
        let mut written = boards.iter();
        let real = read.iter().all(|&board| written.any(|written| written == board));
        assert!(real, "a board was invented: {found:#?}\n{text}");
        let refused = read.len() < found.len();
        assert!(refused || read.len() == 3, "a board was lost: {found:#?}\n{text}");
        refused
    };
    (0..4000).filter(refused).count()
}

#[test]
fn ordinary_boards_among_everyday_lines() {
    let refused = check(1, boards::ordinary, layouts::ALL);
    assert!(refused < 40, "{refused} of 4000 texts had an error");
}

/// An empty row next to a line that looks like one can be read in two ways, so more are refused.
#[test]
fn sparse_boards_among_everyday_lines() {
    let refused = check(2, boards::with_empty_rows, layouts::ALL);
    assert!(refused < 290, "{refused} of 4000 texts had an error");
}

/// These are the layouts whose empty rows look like the lines between the boards.
#[test]
fn sparse_boards_among_lines_like_their_rows() {
    for (seed, board) in [(7, boards::with_empty_rows as fn(&mut Rng) -> _), (8, boards::any)] {
        let refused = check(seed, board, layouts::LIKE_RULES);
        assert!(refused < 2000, "{refused} of 4000 texts had an error");
    }
}

#[test]
fn boards_on_one_line_are_never_in_doubt() {
    assert_eq!(check(3, boards::any, &[layouts::PLAIN]), 0);
}

#[test]
fn boards_with_hardly_a_digit_among_everyday_lines() {
    let refused = check(5, boards::any, layouts::ALL);
    assert!(refused < 150, "{refused} of 4000 texts had an error");
}

#[test]
fn a_board_whose_rows_all_count_up() {
    let board = "123456789".repeat(9);
    // Under a ruler that is written like them, they would be ten rows.
    for layout in layouts::ALL.iter().filter(|it| !it.write(&board, "0").starts_with("|1|")) {
        let text = layout.write(&board, "0");
        for between in ["\n", "Next\n"] {
            let text = [text.as_str(); 3].join(between);
            assert_eq!(results(&text), vec![Ok(board.clone()); 3], "\n{text}");
        }
    }
    assert_eq!(results("123 456 789\n\n".repeat(2700)), vec![Ok(board); 300]);
}

/// Before a cell, for a blank, after a cell, and after a row.
const NOT_READ: [[&str; 4]; 9] = [
    ["", "0", ".", "\n"],
    ["", " ", " ", "\n"],
    ["", " ", "", ""],
    ["", "+", "", ""],
    ["", "=", "", "\n"],
    ["", "0", "\n", ""],
    ["", "vacant", ", ", "\n"],
    ["", "#", " ", "\n"],
    ["{\"given\": true, \"digit\": ", "null", "},", ""],
];

#[test]
fn a_layout_that_is_not_read_is_an_error() {
    let rng = &mut seeded(6);
    for [before, blank, after, row_end] in NOT_READ.repeat(50) {
        let rows = layouts::rows(&boards::ordinary(rng), blank);
        let cell = |cell: &String| format!("{before}{cell}{after}");
        let text: String =
            rows.iter().map(|row| row.iter().map(cell).collect::<String>() + row_end).collect();
        let found = results(format!("{text}\n\nAnother\n{}", boards::PUZZLE));
        let (last, errors) = found.split_last().unwrap();
        assert_eq!(last, &Ok(boards::PUZZLE.into()));
        assert!(!errors.is_empty() && errors.iter().all(Result::is_err), "{found:?}\n{text}");
    }
}

#[test]
fn a_block_that_does_not_add_up_gives_no_board() {
    let rng = &mut seeded(4);
    for count in [2, 3, 11, 50, 170] {
        for blank in [".", "0", "-"].repeat(10) {
            let text: String =
                (0..count).map(|_| NINE_ROWS.write(&boards::ordinary(rng), blank)).collect();
            let mut rows: Vec<_> = text.lines().collect();
            let at = rng.usize(..rows.len());
            if rng.bool() {
                _ = rows.remove(at)
            } else {
                rows.insert(at, rows[at])
            }
            let message = format!("line 2: a board has 9 rows, but this has {}", rows.len());
            assert_eq!(results(format!("Title\n{}", rows.join("\n"))), [Err(message)]);
        }
    }
}

#[test]
fn a_block_longer_than_the_window_is_blamed_from_its_first_line() {
    let rows = NINE_ROWS.write(boards::PUZZLE, ".");
    assert_eq!(results(rows.repeat(600)), vec![Ok(boards::PUZZLE.into()); 600]);
    for count in (160..200).chain([600]) {
        let found = results(format!("Title\n\n{}{}\n{rows}", &rows[10..], rows.repeat(count)));
        let errors: Vec<_> = found.iter().filter_map(|found| found.as_ref().err()).collect();
        assert!(matches!(&errors[..], [error] if error.starts_with("line 3: ")), "{errors:?}");
        assert!(matches!(&found[..], [.., Err(_), Ok(board)] if board == boards::PUZZLE));
    }
}

/// Each has rival readings, in which the lines between the boards are rows of theirs.
#[test]
fn many_sparse_boards_that_are_parted_alike() {
    let rng = &mut seeded(9);
    let sheet = &layouts::LIKE_RULES[3];
    for count in [5, 9, 10, 11, 19, 52, 53, 57, 120, 500] {
        for between in ["", ",,,,,,,,\n", "1,2,3,4,5,6,7,8,9\n"] {
            let boards: Vec<_> = (0..count).map(|_| boards::with_givens(rng, 17)).collect();
            let texts: Vec<_> = boards.iter().map(|board| sheet.write(board, "")).collect();
            let text =
                format!("{}{}", sheet.write(boards::PUZZLE, ""), between) + &texts.join(between);
            let expected: Vec<_> =
                [boards::PUZZLE.into()].into_iter().chain(boards).map(Ok).collect();
            assert!(results(&text) == expected, "{count} {between}: {:?}", results(&text).last());
        }
    }
}

/// Nine lines between them add up to one more board, as if all touched.
#[test]
fn many_sparse_boards_that_are_parted_unevenly() {
    let rng = &mut seeded(10);
    let sheet = &layouts::LIKE_RULES[3];
    for _ in 0..40 {
        let boards: Vec<_> = (0..30).map(|_| boards::with_givens(rng, 17)).collect();
        let mut texts: Vec<_> = boards.iter().map(|board| sheet.write(board, "")).collect();
        for index in rng.choose_multiple(0..29, 9) {
            texts[index] += ",,,,,,,,\n";
        }
        let found = results(texts.concat());
        let is_refused = found.iter().all(Result::is_err);
        assert!(is_refused || found.iter().flatten().eq(&boards), "\n{}", texts.concat());
    }
}

#[test]
fn a_board_among_any_number_of_spare_rows() {
    let rows = layouts::LIKE_RULES[3].write(boards::PUZZLE, "");
    for spare in (0..150).chain([600, 2000]).map(|count| ",,,,,,,,\n".repeat(count)) {
        for text in [format!("{spare}{rows}"), format!("{rows}{spare}")] {
            assert_eq!(results(text), [Ok(boards::PUZZLE.into())], "{}", spare.len() / 9);
        }
    }
}

/// Only its end could show whether the first line is a row, and the window does not reach so far.
#[test]
fn a_long_block_under_a_header_or_an_empty_row() {
    let sheet = &layouts::LIKE_RULES[3];
    let sparse = format!(".........{}", &boards::PUZZLE[9..]);
    let counting = format!("123456789{}", &boards::SOLUTION[9..]);
    let header = "1,2,3,4,5,6,7,8,9\n";
    for (head, first, rest) in [
        (header, boards::PUZZLE, boards::PUZZLE),
        ("", &sparse, boards::PUZZLE),
        ("", &counting, boards::SOLUTION),
    ] {
        let text = format!("{head}{}{}", sheet.write(first, ""), sheet.write(rest, "").repeat(400));
        assert_eq!(results(text), [vec![Ok(first.into())], vec![Ok(rest.into()); 400]].concat());
    }
}
