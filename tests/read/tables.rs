//! Tables as programs print them, and tables that are no board.

use crate::boards;
use crate::common::reading::{results, results_sized};
use crate::layouts::{Rows, rows};
use crate::seeded;

/// Before a row, between cells, after a row.
fn table(rows: &[Vec<String>], [before, between, after]: [&str; 3]) -> String {
    rows.iter().map(|row| format!("{before}{}{after}\n", row.join(between))).collect()
}

fn numbered(mut rows: Rows) -> Rows {
    rows.iter_mut().zip(1..).for_each(|(row, number)| row.insert(0, number.to_string()));
    rows
}

fn without_last_column(board: &str) -> String {
    board.chars().enumerate().map(|(index, it)| if index % 9 == 8 { '.' } else { it }).collect()
}

fn has_no_board(text: &str) -> bool {
    results(text).iter().chain(&results_sized(text, 0)).all(Result::is_err)
}

#[test]
fn any_sign_in_the_corner_of_a_header() {
    let rng = &mut seeded(1);
    for corner in [".", "..", "*", "x", "-", "_", "?", "+", "@", "r\\c"] {
        for between in [" ", ",", " | "] {
            let board = boards::ordinary(rng);
            let header = (1..=9).map(|number| format!("{between}{number}")).collect::<String>();
            let body = table(&numbered(rows(&board, ".")), ["", between, ""]);
            let text = format!("{corner}{header}\n{body}");
            assert_eq!(results(&text), [Ok(board)], "{text}");
        }
    }
}

#[test]
fn small_boards_that_look_like_tables() {
    let counts_up = ". 1 2 3\n1 2 . 4\n2 3 4 1\n3 4 1 .\n";
    assert_eq!(results_sized(counts_up, 0), [Ok(".12312.42341341.".into())]);
    let one_sparse_row = "| 3 2 | 4 1 |\n| 2 1 | 3 4 |\n| 1   |     |\n| 4 3 | 1 2 |\n";
    assert_eq!(results_sized(one_sparse_row, 4), [Ok("324121341...4312".into())]);
}

#[test]
fn a_header_does_not_make_up_for_a_damaged_last_row() {
    let rng = &mut seeded(8);
    for frame in [["", " ", ""], ["", ",", ""], ["", "\t", ""], ["| ", " | ", " |"]] {
        for width in [8, 10].repeat(10) {
            let mut rows = rows(&format!("123456789{}", boards::ordinary(rng)), "0");
            rows[9].resize(width, "5".into());
            assert!(has_no_board(&table(&rows, frame)), "{}", table(&rows, frame));
        }
    }
}

#[test]
fn numbered_rows_with_any_edges_and_doubled_bars() {
    let rng = &mut seeded(2);
    for (edge, between) in [("|", " | "), ("|", " || "), ("||", " || "), ("||", "||")] {
        let (left, right) = (format!("{edge} "), format!(" {edge}"));
        for [before, after] in [[&*left, &*right], [&left, ""], ["", ""]] {
            for blank in [".", "0", "-"] {
                let board = boards::ordinary(rng);
                for board in [without_last_column(&board), board] {
                    let text = table(&numbered(rows(&board, blank)), [before, between, after]);
                    assert_eq!(results(&text), [Ok(board)], "{text}");
                }
            }
        }
    }
}

#[test]
fn row_numbers_do_not_make_up_for_an_empty_last_column() {
    let rng = &mut seeded(3);
    for _ in 0..50 {
        let board = boards::ordinary(rng);
        let write = |board: &str| table(&numbered(rows(board, " ")), ["", " | ", ""]);
        assert!(has_no_board(&write(&without_last_column(&board))), "{board}");
        let left_edge =
            table(&numbered(rows(&without_last_column(&board), " ")), ["| ", " | ", " "]);
        assert!(has_no_board(&left_edge), "{left_edge}");
        if board != without_last_column(&board) {
            assert_eq!(results(write(&board)), [Ok(board)]);
        }
    }
}

#[test]
fn tables_that_touch_are_told_apart_by_their_heads() {
    let rng = &mut seeded(4);
    for between in ["", "---------\n"].repeat(20) {
        let boards = [(); 3].map(|()| boards::ordinary(rng));
        let tables = boards.each_ref().map(|board| {
            let rule = format!("\n{}|\n", "|---".repeat(9));
            table(&rows(board, "0"), ["| ", " | ", " |"]).replacen('\n', &rule, 1)
        });
        assert_eq!(results(tables.join(between)), boards.map(Ok), "{}", tables.join(between));
    }
}

#[test]
fn styled_and_quoted_clues_in_a_frame() {
    let rng = &mut seeded(5);
    let styles =
        [["<b>", "</b>"], ["<span style=\"color:red\">", "</span>"], ["'''", "'''"], ["\""; 2]];
    for [open, close] in styles {
        for frame in [["| ", " | ", " |"], ["", " | ", ""], ["|", "|", "|"], ["", "|", ""]] {
            for blank in ["", " ", "."] {
                let board = boards::ordinary(rng);
                let mut rows = rows(&board, blank);
                let clues = rows.iter_mut().flatten().filter(|cell| *cell != blank);
                clues.for_each(|clue| *clue = format!("{open}{clue}{close}"));
                assert_eq!(results(table(&rows, frame)), [Ok(board)], "{}", table(&rows, frame));
            }
        }
    }
}

#[test]
fn an_outer_field_that_is_not_understood_is_no_blank() {
    let rng = &mut seeded(6);
    for cell in ["5%", "<5>", "<mark>5</mark>", "[5](#)", "[b]5[/b]"] {
        for between in [",", ";", "\t", "|", " & ", " | "] {
            // A word and a space before the first row may be its title.
            let top = usize::from(between.starts_with(' '));
            for (row, column) in (top..9).flat_map(|row| [(row, 0), (row, 8)]) {
                let board = boards::ordinary(rng);
                let mut rows = rows(&board, "");
                rows[row][column] = cell.into();
                let text = table(&rows, ["", between, ""]);
                let has_five = |found: &String| found.as_bytes()[9 * row + column] == b'5';
                assert!(results(&text).iter().flatten().all(has_five), "{text}");
            }
        }
    }
}

#[test]
fn a_title_or_a_tag_before_an_empty_first_field() {
    let board = format!(".{}", &boards::PUZZLE[1..]);
    for title in ["Puzzle 1: ", "board = ", "csv=", "<pre class=\"x\">", "<textarea id=a>"] {
        let text = format!("{title}{}", table(&rows(&board, ""), ["", ",", ""]));
        assert_eq!(results(&text), [Ok(board.clone())], "{text}");
    }
}

#[test]
fn a_narrow_table_is_no_board() {
    let rng = &mut seeded(7);
    let frames =
        [["| ", " | ", " |"], ["    | ", " | ", " |"], ["| ", " | ", ""], ["|| ", " || ", " ||"]];
    for (frame, width) in frames.into_iter().flat_map(|it| (1..9).map(move |width| (it, width))) {
        for _ in 0..10 {
            let mut cell =
                |_| if rng.u8(..5) == 0 { " ".into() } else { rng.u8(1..=9).to_string() };
            let rows: Rows = (0..9).map(|_| (0..width).map(&mut cell).collect()).collect();
            assert!(has_no_board(&table(&rows, frame)), "{}", table(&rows, frame));
        }
    }
    assert!(has_no_board(&"│     │\n".repeat(9)));
}
