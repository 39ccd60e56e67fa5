//! A 4x4 or a 6x6 has too few clues for the ledger, and rows as short as a year or a version.

use crate::common::reading::{SYMBOLS, results_sized};
use crate::seeded;
use crate::sized::{APART, COMPACT, Digits, as_text, digits, symbol, with_side_anew, write};
use fastrand::Rng;

/// Half of its cells are clues, each row has one, and none could be a header.
fn puzzle(rng: &mut Rng, side: usize) -> Digits {
    let is_even = |row: &Vec<usize>| (1..side).contains(&row.iter().filter(|&&it| it > 0).count());
    let is_clear = |rows: &Digits| rows.iter().all(|row| is_even(row) && row[1..4] != [1, 2, 3]);
    std::iter::repeat_with(|| digits(rng, side, 5)).find(is_clear).unwrap()
}

#[test]
fn a_damaged_first_board_is_an_error_with_no_side_given() {
    let damages: [fn(&mut Digits); 4] = [
        |rows| _ = rows.remove(2),
        |rows| rows.insert(1, rows[1].clone()),
        |rows| _ = rows[2].remove(1),
        |rows| rows[2].insert(1, 1),
    ];
    let rng = &mut seeded(1);
    for (side, damage) in [4, 6].into_iter().flat_map(|side| damages.map(|it| (side, it))) {
        for layout in [COMPACT[0], COMPACT[1], APART[0], APART[1], APART[5], APART[6]].repeat(20) {
            let (mut boards, blank) = ([(); 2].map(|()| puzzle(rng, side)), rng.choice([".", "0"]));
            damage(&mut boards[0]);
            let cell = |digit| symbol(&SYMBOLS[1..], blank.unwrap(), digit);
            let text = boards.each_ref().map(|board| write(board, cell, layout)).join("Next\n");
            let found = with_side_anew(&text, 0);
            let read: Vec<_> = found.iter().flatten().cloned().collect();
            assert!(read == [as_text(&boards[1])] && found[0].is_err(), "{found:?}\n{text}");
        }
    }
}

#[test]
fn titles_as_long_as_a_row_or_a_board() {
    let titles = [
        "2017",
        "6392",
        "5.295909",
        "v1.9.19",
        "1.2.3",
        "第23問",
        "1998年4月20日",
        "ISBN 978-0-3305-3305-3",
        "Saved 20190827195607",
        "Took 5.72983847291317",
        "The candidates are {1, 4, 7, 9}.",
    ];
    let rng = &mut seeded(2);
    for (side, title) in [4, 6].into_iter().flat_map(|side| titles.map(|it| (side, it))) {
        for (layout, blank) in
            [(COMPACT[1], "."), (COMPACT[1], "0"), (APART[0], "."), (COMPACT[0], ".")]
        {
            let boards = [(); 3].map(|()| puzzle(rng, side));
            let cell = |digit| symbol(&SYMBOLS[1..], blank, digit);
            let texts =
                boards.each_ref().map(|it| format!("{title}\n{}\n", write(it, cell, layout)));
            let (text, expected) = (texts.concat(), boards.each_ref().map(|it| Ok(as_text(it))));
            for wanted in [side as i32, 0] {
                assert_eq!(results_sized(&text, wanted), expected, "{wanted}\n{text}");
            }
        }
    }
}

#[test]
fn an_empty_edge_makes_no_smaller_board() {
    let (mut board, rng) = (vec![vec![0; 6]; 6], &mut seeded(3));
    board.iter_mut().zip(puzzle(rng, 5)).for_each(|(row, cells)| row[..5].copy_from_slice(&cells));
    let field = |digit: usize| symbol(&SYMBOLS[1..], "", digit);
    for layout in [APART[1], APART[3], APART[4]] {
        let text = write(&board, field, layout);
        assert_eq!(results_sized(&text, 0), [Ok(as_text(&board))], "\n{text}");
    }
}

#[test]
fn few_clues_or_low_digits_on_a_line() {
    let boards = [".......1.....23.", "1.2.......122...", "1..4.41..3.12..3"];
    assert_eq!(results_sized(boards.join("\nNext\n"), 0), boards.map(|it| Ok(it.into())));
}

#[test]
fn the_empty_header_of_a_16x16_is_no_4x4() {
    let rows = write(&digits(&mut seeded(4), 16, 8), |digit| digit.to_string(), APART[4]);
    let text = format!("|{}\n|{}\n{rows}", "  |".repeat(16), "--|".repeat(16));
    let found = results_sized(text, 4);
    assert!(found.iter().all(Result::is_err), "{found:?}");
}

#[test]
fn a_sparse_row_of_a_damaged_16x16_is_no_4x4() {
    let mut board = digits(&mut seeded(5), 16, 6);
    board.pop();
    for index in 0..15 {
        let mut board = board.clone();
        board[index] = vec![0, 0, 0, 0, 0, 0, 4, 0, 1, 0, 0, 0, 3, 2, 0, 0];
        let text = write(&board, |digit| digit.to_string(), APART[1]);
        let found = results_sized(&text, 0);
        assert!(found.iter().all(Result::is_err), "{found:?}\n{text}");
    }
}

#[test]
fn tables_and_damaged_boards_make_no_smaller_board() {
    let narrow = "6|3|3,1|3| ,6|2|8, | |4,2| |5,5|2|8,2| |6,6|2|8, | |5";
    let short = "2|3|4|.|2,1|4|.|2|3,.|.|.|3|4,2|1|.|4|5";
    for rows in [narrow, short] {
        let text: String =
            rows.split(',').map(|it| format!("| {}\n", it.replace('|', " | "))).collect();
        assert!(results_sized(&text, 0).iter().all(Result::is_err), "\n{text}");
    }
}

#[test]
fn a_4x4_that_counts_up_before_a_larger_board() {
    let larger = digits(&mut seeded(6), 12, 6);
    let text = write(&larger, |digit| digit.to_string(), APART[0]);
    let found = with_side_anew(&format!("1,2,3,4\n0,1,2,3\n2,0,4,1\n3,4,0,2\n\n{text}"), 0);
    assert_eq!(found, [Ok("1234.1232.4134.2".into()), Ok(as_text(&larger))]);
}

#[test]
fn rows_that_look_like_something_else() {
    for (text, board) in [
        (r#"["0000", "0000", "0314", "3421"]"#, ".........3143421"),
        (
            ",0,1,2,3,4,5\n0,1,2,3,,,4\n1,,,5,,,6\n2,,6,1,3,,\n3,6,1,,,,\n4,,,,,,5\n5,,,,,,",
            "123..4..5..6.613..61.........5......",
        ),
        ("2 . 1 .\n. 1 . .\n. . . 1\n. 2 . .", "2.1..1.....1.2.."),
        ("**12**\n5**4**\n**3***\n*6**1*\n**25**\n4****6", "..12..5..4....3....6..1...25..4....6"),
        (
            "[[0,5,1,0,3,4],[1,0,2,3,4,0],[2,1,3,4,5,6],[3,0,0,5,6,1],[4,0,0,6,1,2],[5,4,6,1,0,3]]",
            ".51.341.234.2134563..5614..6125461.3",
        ),
    ] {
        for side in [board.len().isqrt() as i32, 0] {
            assert_eq!(results_sized(text, side), [Ok(board.into())], "\n{text}");
        }
    }
}

#[test]
fn rows_that_start_with_a_hash_for_a_blank_are_no_comments() {
    let found = results_sized("#32#\n#413\n#132\n#2##\n\nAnother\n1..4.41..3.12..3", 4);
    assert!(matches!(&found[..], [Err(_), Ok(_)]), "{found:?}");
}

#[test]
fn a_layout_that_is_not_read_next_to_a_board_of_its_size() {
    let rng = &mut seeded(5);
    let layouts = ["\n", "=", ".", "-"].map(|between| [["", between, ""], ["", "\n", ""]]);
    for (side, layout) in
        [4, 6].repeat(50).into_iter().flat_map(|side| layouts.map(|it| (side, it)))
    {
        let [board, other] = [(); 2].map(|()| puzzle(rng, side));
        let [lost, read] = [(&board, layout), (&other, APART[0])]
            .map(|it| write(it.0, |digit| digit.to_string(), it.1));
        for text in [format!("{lost}\nAnother\n{read}"), format!("{read}\nAnother\n{lost}")] {
            let (boards, errors): (Vec<_>, Vec<_>) =
                results_sized(&text, 0).into_iter().partition(Result::is_ok);
            assert!(boards == [Ok(as_text(&other))] && !errors.is_empty(), "{errors:?}\n{text}");
        }
    }
}
