//! Cells that end up in no board are an error, whatever their layout, and other text is none.

use crate::boards::{self, PUZZLE, SOLUTION};
use crate::common::reading::{read, read_in_pieces, results, results_sized};
use crate::layouts::{self, NINE_ROWS};
use crate::{seeded, sized};
use fastrand::Rng;

/// The parts of a layout. Most ways to put them together give one that the reader does not know.
#[rustfmt::skip]
const AROUND_CELLS: &[[&str; 2]] = &[
    ["", ""], ["", ""], ["", ""], ["'", "'"], ["(", ")"], ["{", "}"], ["<", ">"], ["<b>", "</b>"],
    ["Some(", ")"], ["$", "$"], ["'''", "'''"], ["{\"given\": true, \"digit\": ", "}"],
    ["\\cell{", "}"], ["v=", ""], ["<c v=\"", "\"/>"], ["[b]", "[/b]"], ["", "L"],
];
#[rustfmt::skip]
const BLANKS: &[&str] = &[
    "0", ".", "", " ", "_", "-", "*", "#f", "?", "x", "o", "E", "null", "None", "vacant", "<>", "()",
    "[]", "□", "--", "+", "=", "%", "^", "n/a", "-1", "''", "&nbsp;", "\\cdot",
];
const BETWEEN_CELLS: &[&str] =
    &[" ", "  ", ",", ", ", ";", "\t", "|", " | ", "||", " & ", ":", "\n", ",\n", "=", "^", " -> "];
#[rustfmt::skip]
const AROUND_ROWS: &[[&str; 2]] = &[
    ["", ""], ["", ""], ["[", "]"], ["(", ")"], ["{", "},"], ["\"", "\","], ["| ", " |"],
    ["<tr>", "</tr>"], ["row(", ");"], ["> ", ""], ["-- ", ""], ["", " \\\\"],
];
const BETWEEN_ROWS: &[&str] = &["\n", "\n", "\n", "\n\n", " ", ";", "\n---\n"];

fn in_any_layout(rng: &mut Rng, board: &str) -> String {
    let [cell, row] = [AROUND_CELLS, AROUND_ROWS].map(|parts| *rng.choice(parts).unwrap());
    let [blank, between_cells, between_rows] =
        [BLANKS, BETWEEN_CELLS, BETWEEN_ROWS].map(|parts| *rng.choice(parts).unwrap());
    // `#fL` would be a comment.
    let wraps_blanks = rng.bool() && (blank, cell[1]) != ("#f", "L");
    let write = |text: &String| match text == blank && !wraps_blanks {
        true => text.clone(),
        false => format!("{}{text}{}", cell[0], cell[1]),
    };
    let rows = layouts::rows(board, blank).into_iter().map(|cells| {
        let cells: Vec<_> = cells.iter().map(write).collect();
        format!("{}{}{}", row[0], cells.join(between_cells), row[1])
    });
    rows.collect::<Vec<_>>().join(between_rows)
}

#[test]
fn a_board_in_any_layout_is_read_or_refused() {
    let rng = &mut seeded(1);
    let mut refused = 0;
    for givens in [17, 24, 40, 81].repeat(2500) {
        let board = boards::with_givens(rng, givens);
        let text = format!("{SOLUTION}\n\n{}\n\nAnother\n{PUZZLE}", in_any_layout(rng, &board));
        let found = results(&text);
        let [Ok(first), middle @ .., Ok(last)] = &found[..] else { panic!("{found:?}\n{text}") };
        assert_eq!([first, last], [SOLUTION, PUZZLE], "\n{text}");
        let is_refused = !middle.is_empty() && middle.iter().all(Result::is_err);
        assert!(is_refused || middle == [Ok(board)], "{middle:?}\n{text}");
        refused += usize::from(is_refused);
    }
    assert!((2000..9000).contains(&refused), "{refused}: one of the two outcomes is hardly tried");
}

/// With few and short numbers, such a list is like any other, so a rare one passes.
#[test]
fn rows_stored_as_integers_are_refused() {
    let (rng, mut passed) = (&mut seeded(2), 0);
    for givens in [22, 30, 45].repeat(300) {
        let board = boards::with_givens(rng, givens);
        let rows = layouts::rows(&board, "0").into_iter().map(|row| row.concat().parse().unwrap());
        let rows: Vec<u32> = rows.collect();
        for text in [format!("{rows:?}"), format!("{rows:#?}")] {
            let found = results(format!("{PUZZLE}\n{text}\n"));
            let is_refused = found[1..].iter().all(Result::is_err);
            assert!(is_refused || found[1..] == [Ok(board.clone())], "{found:?}\n{text}");
            passed += usize::from(found.len() == 1);
        }
    }
    assert!(passed <= 2, "{passed} of 1800 lists passed in silence");
}

#[test]
fn a_board_that_is_wrapped_at_any_width_is_refused() {
    let rng = &mut seeded(4);
    for (width, givens) in (16..80).flat_map(|width| [(width, 30), (width, 81)]) {
        let cells = boards::with_givens(rng, givens).replace('.', "0").into_bytes();
        let lines: Vec<_> = cells.chunks(width).collect();
        let found = results([format!("{PUZZLE}\n\n").into_bytes(), lines.join(&b'\n')].concat());
        assert!(found.len() > 1 && found[1..].iter().all(Result::is_err), "{width}: {found:?}");
    }
}

#[test]
fn large_boards_of_letters_are_read_or_refused() {
    let rng = &mut seeded(5);
    for (first, group) in [(b'a', 4), (b'A', 4), (b'a', 16)].repeat(40) {
        let digits = sized::digits(rng, 16, if group == 4 { 5 } else { 10 });
        let letter =
            |&digit: &usize| if digit == 0 { '.' } else { char::from(first + digit as u8 - 1) };
        let line = |row: &Vec<usize>| {
            let groups = row.chunks(group).map(|digits| digits.iter().map(letter).collect());
            groups.collect::<Vec<String>>().join(" ") + "\n"
        };
        let text = format!("{PUZZLE}\n\n{}", digits.iter().map(line).collect::<String>());
        let found = sized::with_side_anew(&text, 0).split_off(1);
        let is_refused = !found.is_empty() && found.iter().all(Result::is_err);
        assert!(is_refused || found == [Ok(sized::as_text(&digits))], "{found:?}\n{text}");
    }
}

#[test]
fn a_line_of_an_exact_cover_matrix_is_no_board() {
    let bit = |column: usize| if [0, 85, 166, 247].contains(&column) { "1" } else { "0" };
    let line = (0..324).map(bit).collect::<Vec<_>>().join(",") + "\n";
    assert!(results_sized(line.repeat(3), 0).iter().all(Result::is_err));
}

#[test]
fn the_literals_of_programs_are_read_or_refused() {
    let rng = &mut seeded(3);
    let known = ["0x0N", "Nu8", "Ni8", "Nu16", "Nu32", "Ni32", "Ni64", "Nusize", "N.0f"];
    let unknown = ["0xN", "N_u8", "Nu64", "NUL", "Nuy", "N.0d"];
    for givens in [17, 30, 81].repeat(20) {
        let board = boards::with_givens(rng, givens);
        let found = |literal: &str| {
            let cells = layouts::rows(&board, "0").concat().into_iter();
            let cells: Vec<_> = cells.map(|cell| literal.replace('N', &cell)).collect();
            results(format!("{PUZZLE}\nboard = [{}];\n", cells.join(", "))).split_off(1)
        };
        for literal in known {
            assert_eq!(found(literal), [Ok(board.clone())], "{literal}");
        }
        for literal in unknown {
            assert!(matches!(found(literal)[..], [Err(_)]), "{literal} {board}");
        }
    }
}

#[test]
fn each_unread_board_under_a_title_has_its_error() {
    let rows = PUZZLE.replace('.', "=");
    let found = results(format!("Easy\n{rows}\n{rows}\nHard\n{rows}\n\n{rows}\n{PUZZLE}"));
    let error = |line| Err(format!("line {line}: cells in a layout that is not read"));
    assert_eq!(found, [error(2), error(5), error(7), Ok(PUZZLE.into())]);
}

#[test]
fn text_with_numbers_passes_in_silence() {
    for text in include_str!("../fixtures/silent.txt").split("\n=== ") {
        for board in [format!("{PUZZLE}\n"), NINE_ROWS.write(PUZZLE, "0")] {
            let text = format!("{board}\n{text}\n\n{board}");
            assert_eq!(results(&text), [Ok(PUZZLE.into()), Ok(PUZZLE.into())], "\n{text}");
            assert_eq!(read_in_pieces(text.as_bytes(), || 7), read(&text));
        }
    }
}

#[test]
fn words_before_a_row_do_not_make_it_prose() {
    let board = format!("{}{}", ".".repeat(9), &PUZZLE[9..]);
    for blank in ["nil", "None", "NA", "x", ".", "-", "?"] {
        for between in ["", " ", ", "].into_iter().filter(|it| blank.len() == 1 || !it.is_empty()) {
            let row =
                |row: &Vec<String>| format!("the solver has this row: {}\n", row.join(between));
            let text: String = layouts::rows(&board, blank).iter().map(row).collect();
            assert_eq!(
                results(format!("Some words above it.\n{text}")),
                [Ok(board.clone())],
                "{text}"
            );
        }
    }
    for words in 0..70 {
        let cells = layouts::rows(&board, "nil").concat().join(" ");
        let text = format!("{}{cells}", "so it goes on ".repeat(words));
        assert_eq!(results(&text), [Ok(board.clone())], "{text}");
    }
    let rows = (0..16).rev().map(|row| (0..16).map(move |it| char::from(b'A' + (row + it) % 16)));
    let rows: Vec<String> = rows.map(String::from_iter).collect();
    for text in [rows.concat(), rows.join("\nthe solver has: ")] {
        let found = results_sized(format!("the solver has: {text}\n"), 0);
        assert!(matches!(&found[..], [Ok(board)] if board.len() == 256), "{found:?}");
    }
}
