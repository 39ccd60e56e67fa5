//! Frames and tables round boards of other sides, where bars and labels can be taken in more ways.

use crate::boards::PUZZLE;
use crate::common::reading::{SYMBOLS, results_sized};
use crate::seeded;
use crate::sized::{Digits, as_text, check, digits, symbol};

const BOXES: [(usize, usize); 11] =
    [(2, 2), (3, 2), (2, 3), (4, 2), (2, 4), (3, 3), (5, 2), (4, 3), (3, 4), (4, 4), (5, 5)];

/// Before a row, between cells, between boxes, after a row.
fn row(cells: &[String], width: usize, [before, between, bar, after]: [&str; 4]) -> String {
    let boxes: Vec<_> = cells.chunks(width).map(|cells| cells.join(between)).collect();
    format!("{before}{}{after}\n", boxes.join(bar))
}

fn cells(digits: &[usize], cell: impl Fn(usize) -> String) -> Vec<String> {
    digits.iter().map(|&digit| cell(digit)).collect()
}

#[test]
fn frames_round_other_boxes() {
    let rng = &mut seeded(3);
    for (width, height) in [(2, 2), (3, 2), (4, 2), (4, 4), (5, 5)] {
        for blank in [".", " "].repeat(5) {
            let side = width * height;
            let cell = |&digit: &usize| match digit {
                0 => format!("{blank:>0$}", 2 + side / 16),
                _ => format!("{digit:>0$}", 2 + side / 16),
            };
            let row = |row: &Vec<usize>| {
                let boxes =
                    row.chunks(width).map(|cells| cells.iter().map(cell).collect::<String>());
                format!("|{} |\n", boxes.collect::<Vec<_>>().join(" |"))
            };
            let band = |rows: &[Vec<usize>]| rows.iter().map(row).collect::<String>() + "+-----+\n";
            check(rng, side, |digits| {
                "+-----+\n".to_owned() + &digits.chunks(height).map(band).collect::<String>()
            });
        }
    }
}

#[test]
fn bars_with_and_without_edges() {
    let styles = [
        ["", " ", " | ", ""],
        ["", " ", " |", " "],
        ["", "  ", " || ", ""],
        ["", " | ", " | ", ""],
        ["", " | ", " || ", ""],
        ["", "|", "|", ""],
        ["| ", " ", " | ", " |"],
        [" * ", "  ", " | ", ""],
        ["| ", "  ", " | ", " |"],
        ["", "", "|", ""],
        ["", "", " | ", ""],
        ["|", "", "|", "|"],
        ["| ", "", " | ", " |"],
    ];
    let rng = &mut seeded(11);
    for ((width, height), style) in BOXES.into_iter().flat_map(|it| styles.map(|style| (it, style)))
    {
        let side = width * height;
        let letter = |digit| symbol(&SYMBOLS[1..], ".", digit);
        let number = |digit: usize| format!("{digit:02}");
        let alphabets: [&dyn Fn(usize) -> String; 2] = [&letter, &number];
        let has_numbers = side > 9 && !style[1].is_empty();
        for cell in &alphabets[..=usize::from(has_numbers)] {
            for rule in ["", "\n", "+------+------+\n"] {
                let line = |digits: &Vec<usize>| row(&cells(digits, cell), width, style);
                let band = |rows: &[Vec<usize>]| rows.iter().map(line).collect::<String>();
                check(rng, side, |digits| {
                    let bands: Vec<_> = digits.chunks(height).map(band).collect();
                    format!("Next\n{rule}{}", bands.join(rule))
                });
            }
        }
    }
}

/// They may be refused, since some rows show too little of where their boxes are.
#[test]
fn spaces_for_blanks_with_no_edges_give_no_other_board() {
    let (rng, mut read) = (&mut seeded(12), 0);
    for (width, height) in BOXES.repeat(40) {
        let board = digits(rng, width * height, 6);
        let style = [" ", if rng.bool() { " " } else { " | " }, " | ", " "];
        let cell = |digit| symbol(&SYMBOLS[1..], " ", digit);
        let text: String = board.iter().map(|it| row(&cells(it, cell), width, style)).collect();
        for side in [board.len() as i32, 0] {
            let found = results_sized(&text, side);
            assert!(found.iter().flatten().all(|it| *it == as_text(&board)), "{found:?}\n{text}");
            read += found.iter().flatten().count();
        }
    }
    assert!(read > 440, "only {read} of 880 were read");
}

/// Its outer bar could be taken for one between two cells, the last of them empty.
#[test]
fn a_full_row_that_lost_a_cell_gains_no_blank() {
    let rng = &mut seeded(15);
    for side in [4, 6, 9, 16] {
        for style in [["| ", " | ", " | ", " |"], ["|", "|", "|", ""], ["", "|", "|", "|"]] {
            let mut board = digits(rng, side, 10);
            board[2].pop();
            let line = |it: &Vec<usize>| row(&cells(it, |digit| digit.to_string()), 1, style);
            let text: String = board.iter().map(line).collect();
            let found = results_sized(&text, side as i32);
            assert!(found.iter().all(Result::is_err), "{found:?}\n{text}");
        }
    }
}

#[test]
fn neither_a_last_separator_nor_a_list_of_columns_makes_up_a_board() {
    let (rng, number) = (&mut seeded(16), |digit: usize| digit.to_string());
    let mut board = digits(rng, 16, 10);
    let write = |rows: &[Vec<usize>], between, after| -> String {
        rows.iter().map(|it| row(&cells(it, number), 1, ["", between, between, after])).collect()
    };
    let columns = format!("\\begin{{tabular}}{{{}|}}\n", "|c".repeat(16));
    let lost_row = columns + &write(&board[1..], " & ", " \\\\");
    board.push(board[0].clone());
    for text in [lost_row, write(&board, ",", ",")] {
        for found in [16, 0].map(|side| results_sized(&text, side)) {
            assert!(found.iter().all(Result::is_err), "{found:?}\n{text}");
        }
    }
}

/// As pandas writes it, and as Markdown does.
#[test]
fn a_header_and_an_index_are_no_cells() {
    let rng = &mut seeded(13);
    for side in [6, 8, 9, 10, 12, 16, 25] {
        for (style, from) in
            [(["", ",", ",", ""], 0), (["", ";", ";", ""], 1), (["| ", " | ", " | ", " |"], 1)]
        {
            let rule =
                if style[0].is_empty() { String::new() } else { "|---".repeat(side + 1) + "|\n" };
            let line =
                |label: String, cells: Vec<String>| row(&[vec![label], cells].concat(), 1, style);
            let numbers = || (from..from + side).map(|number| number.to_string());
            let write = |digits: &Digits| {
                let cell =
                    |digit: usize| if digit == 0 { String::new() } else { digit.to_string() };
                let rows = numbers().zip(digits).map(|(label, it)| line(label, cells(it, cell)));
                line(String::new(), numbers().collect()) + &rule + &rows.collect::<String>()
            };
            check(rng, side, write);
        }
    }
}

#[test]
fn groups_of_letters_that_are_not_read_are_an_error() {
    let rng = &mut seeded(14);
    for side in [16, 25].repeat(20) {
        let cell = |digit| symbol(&SYMBOLS[1..], "", digit);
        let board = digits(rng, side, 8);
        let text: String =
            board.iter().map(|it| row(&cells(it, cell), 4, ["", "", " = ", ""])).collect();
        let found = results_sized(format!("{text}\n{}", as_text(&board)), side as i32);
        assert!(matches!(&found[..], [Err(_), .., Ok(last)] if *last == as_text(&board)), "{text}");
    }
}

#[test]
fn other_square_things_are_no_boards() {
    let times = (0..20).map(|run| format!("{},\n", 31_128 + 437 * run)).collect::<String>();
    for text in [
        "Python 3.11\nPython 3.12\nPython 3.13\nPython 3.14\n",
        "1000\n1001\n1002\n1003\n",
        "[\"12.11\",\n\"12.12\",\n\"12.13\",\n\"12.14\",\n\"12.15\"]\n",
        &"Needs: solver (2.3.1)\n".repeat(5),
        &"import '../../../../grid';\n".repeat(4),
        "BLACK(30, 40),\nRED(31, 41),\nGREEN(32, 42),\nYELLOW(33, 43),\n",
        &format!("\"times\": [\n{times}]\n"),
    ] {
        let found = results_sized(format!("{text}\n{PUZZLE}"), 0);
        assert_eq!(found.iter().flatten().collect::<Vec<_>>(), [PUZZLE], "\n{text}");
    }
}

#[test]
fn a_board_by_itself_may_repeat_any_digit() {
    for (text, cells) in [
        ("1234\n1234\n1234\n1234\n", "1234123412341234"),
        ("Bad\n4 4 4 4\n4 4 4 4\n3 3 3 3\n3 3 3 3\n", "4444444433333333"),
        ("{\"grid\": [[4,4,1,1],[4,4,1,1],[2,2,3,3],[2,2,3,3]]}", "4411441122332233"),
    ] {
        assert_eq!(results_sized(text, 0), [Ok(cells.into())]);
    }
}
