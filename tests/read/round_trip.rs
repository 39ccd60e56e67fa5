//! Any board in any layout reads back, however it is saved and whatever stands around it.

use crate::common::reading::{Found, read, results, utf16};
use crate::{boards, layouts, seeded};

/// Lines that must be neither boards, nor parts of one, nor errors.
pub const NOTES: &[&str] = &[
    "Grid 01",
    "Puzzle001",
    "Puzzle 12345678",
    "Sudoku #12 (9x9), 27 givens, rated 3.5",
    "9",
    "9 9",
    "3x3",
    "81",
    "2031-04-05",
    "05.04.2031 12:30:45",
    "Date: 2031-4-15",
    "Solved in 0.0123456 s...",
    "Use the digits 1 2 3 4 5 6 7 8 9 once each.",
    "id,puzzle,solution,clues,difficulty",
    "--- 3 ---",
    "====================",
    "-------------------------------------------------------------------------------- end",
    "sha256 9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08",
    "00000000-0000-0000-0000-000000000001",
    "Call +1 (555) 010-4477, or see 192.168.0.1",
    "数独 第12題 – très facile",
    "# 254367198376189425189542673492736581617895342538214769763921854941658237825473916",
    "// . . . 3 . . . 9 8",
    "```text",
    "2017年9月6日",
    "ED=7.1/1.2/1.2",
];

/// Some rows look like something else: a date, a padded number or an address.
#[test]
fn every_pattern_of_blanks_in_a_row() {
    let rng = &mut seeded(20);
    let mut patterns: Vec<u16> = (0..=512).map(|pattern| pattern % 512).collect();
    for layout in layouts::ALL {
        for blank in layout.blanks {
            rng.shuffle(&mut patterns);
            for rows in patterns.chunks(9) {
                let cell =
                    |(at, digit)| if rows[at / 9] >> (at % 9) & 1 == 1 { digit } else { '.' };
                let board: String = boards::with_givens(rng, 81).char_indices().map(cell).collect();
                let text = layout.write(&board, blank);
                assert_eq!(results(&text), [Ok(board)], "\n{text}");
            }
        }
    }
}

#[test]
fn every_layout_with_every_blank() {
    let rng = &mut seeded(1);
    let boards: Vec<String> = (0..40).map(|_| boards::any(rng)).collect();
    for layout in layouts::ALL {
        for blank in layout.blanks {
            for board in &boards {
                let text = layout.write(board, blank);
                let expected = Found { line: layout.lines_above() + 1, board: Ok(board.clone()) };
                assert_eq!(read(&text), [expected], "\n{text}");
            }
        }
    }
}

#[test]
fn the_empty_board() {
    let empty = ".".repeat(81);
    for layout in layouts::ALL {
        let text = layout.write(&empty, layout.blanks[0]);
        assert_eq!(results(&text), [Ok(empty.clone())], "\n{text}");
    }
}

#[test]
fn as_other_systems_save_it() {
    let rng = &mut seeded(2);
    for layout in layouts::ALL {
        let mut write = || layout.write(&boards::any(rng), layout.blanks[0]);
        let text = format!("{}\nCafé\n{}", write(), write());
        let full_width =
            |c| if let '0'..='9' = c { char::from_u32(c as u32 + 0xfee0) } else { Some(c) };
        let (start, end) = text.split_once('é').unwrap();
        let saved: [Vec<u8>; 10] = [
            text.replace('\n', "\r\n").into(),
            text.replace('\n', "\r").into(),
            text.replace('\n', " \n").into(),
            text.trim_end_matches('\n').into(),
            format!("\u{feff}{text}\u{1a}").into(),
            text.replace(' ', "\u{a0}").into(),
            text.chars().flat_map(full_width).collect::<String>().into(),
            [start.as_bytes(), b"\xe9 \x96 \x93\xc9t\xe9\x94 \xc3", end.as_bytes()].concat(),
            utf16(&text.replace('\n', "\r\n"), u16::to_le_bytes),
            utf16(&text, u16::to_be_bytes),
        ];
        let expected = read(&text);
        assert!(matches!(&expected[..], [a, b] if a.board.is_ok() && b.board.is_ok()), "\n{text}");
        for bytes in saved {
            assert_eq!(read(&bytes), expected, "\n{}", String::from_utf8_lossy(&bytes));
        }
    }
}

#[test]
fn notes_above_between_and_below() {
    let rng = &mut seeded(3);
    for layout in layouts::ALL {
        for note in NOTES {
            for gap in ["", "\n"] {
                let (first, second) = (boards::ordinary(rng), boards::any(rng));
                let blank = rng.choice(layout.blanks).unwrap();
                let [a, b] = [&first, &second].map(|board| layout.write(board, blank));
                let text = format!("{note}\n{gap}{a}{gap}{note}\n{gap}{b}{gap}{note}\n");
                assert_eq!(results(&text), [Ok(first), Ok(second)], "\n{text}");
            }
        }
    }
}

#[test]
fn notes_alone_are_one_error() {
    let error = Err("line 1: no 9x9 board found in the text".into());
    let all = NOTES.join("\n");
    for text in NOTES.iter().chain(&["", "\n", "\u{feff}", &all]) {
        assert_eq!(results(text), std::slice::from_ref(&error), "{text}");
    }
}

#[test]
fn many_boards_of_one_layout() {
    let rng = &mut seeded(4);
    let boards: Vec<String> = (0..25).map(|_| boards::ordinary(rng)).collect();
    let expected: Vec<_> = boards.iter().cloned().map(Ok).collect();
    for layout in layouts::ALL {
        for between in layout.separators(&["", "\n", "\n\n", "-----\n"]) {
            let blank = rng.choice(layout.blanks).unwrap();
            let texts: Vec<_> = boards.iter().map(|board| layout.write(board, blank)).collect();
            let text = texts.join(between);
            assert_eq!(results(&text), expected, "\n{}", texts[..3].join(between));
        }
    }
}

#[test]
fn layouts_mixed_in_one_text() {
    let rng = &mut seeded(5);
    for _ in 0..1000 {
        let (mut text, mut expected) = (String::new(), Vec::new());
        for _ in 0..3 {
            let (layout, board) = (rng.choice(layouts::ALL).unwrap(), boards::ordinary(rng));
            let line = text.lines().count() + layout.lines_above() + 1;
            text += &layout.write(&board, rng.choice(layout.blanks).unwrap());
            text += rng.choice(["\n\n\n", "Next:\n", "\n# 2\n\n"]).unwrap();
            expected.push(Found { line, board: Ok(board) });
        }
        assert_eq!(read(&text), expected, "\n{text}");
    }
}
