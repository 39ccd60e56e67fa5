//! Wherever a text is split, the results are the same, and little is left unconsumed.

use crate::boards::{self, PUZZLE, SOLUTION};
use crate::common::abi::{NEED_MORE, Reader};
use crate::common::reading::{call, read, read_in_pieces, results, utf16};
use crate::layouts;
use crate::round_trip::NOTES;
use crate::seeded;
use fastrand::Rng;

/// Boards in any layout among notes, with a few bytes changed.
pub fn medley(rng: &mut Rng, boards: usize) -> String {
    let mut text = String::new();
    for _ in 0..boards {
        let layout = if rng.bool() { &layouts::PLAIN } else { rng.choice(layouts::ALL).unwrap() };
        let board = layout.write(&boards::any(rng), rng.choice(layout.blanks).unwrap());
        text += &board.repeat([1, 1, 1, 2, 12][rng.usize(..5)]);
        text += rng.choice(NOTES.iter().chain(&[""; 20]).collect::<Vec<_>>()).unwrap();
        text += rng.choice(["", "\n", "\r\n", "\r", ","]).unwrap();
    }
    let mut text: Vec<char> = text.chars().collect();
    for _ in 0..boards / 2 {
        let at = rng.usize(..text.len());
        text[at] = rng.choice(['\0', '\n', '\r', '#', '"', '[', '5', 'é', '│', '😀']).unwrap();
    }
    text.into_iter().collect()
}

#[test]
fn any_split_gives_the_same_results() {
    let rng = &mut seeded(1);
    for round in 0..60 {
        let text = medley(rng, if round < 50 { 4 } else { 60 });
        for bytes in [utf16(&text, u16::to_le_bytes), text.into_bytes()] {
            let whole = read(&bytes);
            for largest in [1, 7, 300, 40_000] {
                assert_eq!(
                    read_in_pieces(&bytes, || rng.usize(..=largest)),
                    whole,
                    "round {round}"
                );
            }
        }
    }
}

#[test]
fn every_split_in_two() {
    let text =
        format!("\u{feff}{PUZZLE}\r\n{SOLUTION}5\r\n５ é\r{PUZZLE},{SOLUTION} // {PUZZLE}\n");
    for bytes in [text.clone().into_bytes(), utf16(&text, u16::to_be_bytes)] {
        let whole = read(&bytes);
        assert_eq!(whole.iter().map(|found| found.line).collect::<Vec<_>>(), [1, 2, 4, 4]);
        for at in 0..=bytes.len() {
            let mut sizes = [at, bytes.len()].into_iter();
            assert_eq!(read_in_pieces(&bytes, || sizes.next().unwrap_or(0)), whole, "{at}");
        }
    }
}

/// UTF-16 never takes the short cuts for plain boards, rows or words.
#[test]
fn labels_in_fields_count_the_same_in_every_encoding() {
    for end in [",", ", ", " ,", " ; ", " | ", "\n", " to,"] {
        for cells in [",1\n,,,,,,,,6\n", "2,,4,,5,9,,6,\n", "2,0,4,0,5,9,0,6,0,1,2,3\n"] {
            let text = format!("id, level{end}{cells}");
            assert_eq!(read(&text), read(utf16(&text, u16::to_le_bytes)), "{text}");
        }
    }
}

#[test]
fn the_short_cut_agrees_with_the_long_way() {
    let rng = &mut seeded(2);
    let zeros = PUZZLE.replace('.', "0");
    let (mixed, empty) = (PUZZLE.replacen('.', "0", 1), ".".repeat(81));
    let (dashes, rule) = (PUZZLE.replace('.', "-"), "-".repeat(81));
    let words = [
        &dashes,
        &rule,
        "1 23",
        PUZZLE,
        SOLUTION,
        &zeros,
        &mixed,
        &empty,
        &PUZZLE[1..],
        &PUZZLE[..9],
        "5",
        "a",
        "",
        "word",
        "12 None",
        "3.5 Easy",
        "2 0 4 0 5 9 0 6 0",
        "2,.,4,.,5,9,.,6,.",
    ];
    let between =
        ["\n", "\r\n", "\r", ",", ";", " ", "\t", ":", "\"", "'", "#", "//", "/", "[", "|", "+"];
    // A note that it passes must not be remembered by the long way either.
    let text =
        format!("{PUZZLE}:12 None\n{zeros} 2 0 4 0 5 9 0 6 0:a\n5|12 None|2 0 4 0 5 9 0 6 0;");
    assert_eq!(read(&text), read(utf16(&text, u16::to_le_bytes)));
    for _ in 0..5000 {
        let parts = (0..8).flat_map(|_| [rng.choice(words).unwrap(), rng.choice(between).unwrap()]);
        let text: String = parts.collect();
        assert_eq!(read(&text), read(utf16(&text, u16::to_le_bytes)), "{text}");
    }
    for byte in 0..128 {
        for (line, at) in ["2.4.59.6.", "2 0 4 0 5 9 0 6 0", "2,0,4,0,5,9,0,6,0", "3.5 so x"]
            .iter()
            .flat_map(|line| (0..=line.len()).map(move |at| (line, at)))
        {
            let mut text = format!("{line}\n").repeat(9);
            text.replace_range(at..=at, &char::from(byte).to_string());
            assert_eq!(read(&text), read(utf16(&text, u16::to_le_bytes)), "{text}");
        }
        for at in 0..=81 {
            let mut text = format!("{PUZZLE}\n{}\n", [PUZZLE, &zeros][at % 2]);
            text.replace_range(82 + at..83 + at, &char::from(byte).to_string());
            assert_eq!(read(&text), read(utf16(&text, u16::to_le_bytes)), "{text}");
        }
    }
}

#[test]
fn nearness_on_a_line_counts_symbols_not_bytes() {
    for spaces in 0..70 {
        let gap = " ".repeat(spaces);
        let rows = layouts::NINE_ROWS.write(PUZZLE, ".");
        let frame = format!("|5  | 3 |  1|{gap}|\n").repeat(9);
        for text in
            [format!("{rows}---|9-={gap}8\n{rows}"), format!("{}9-={gap}8", &rows[..60]), frame]
        {
            assert_eq!(read(&text), read(utf16(&text, u16::to_le_bytes)), "{text}");
        }
    }
}

#[test]
fn lines_far_longer_than_any_buffer() {
    // What starts the line, what it repeats, and how many errors it deserves.
    let lines = [
        ("", "a", 0),
        ("", " ", 0),
        ("", "-", 0),
        ("", "[", 0),
        ("", "\u{200b}", 0),
        ("", "so 12 words ", 0),
        ("# ", &format!("{SOLUTION} "), 0),
        ("note // ", SOLUTION, 0),
        ("", "\0", 1),
        ("", SOLUTION, 1),
        ("", "+5", 1),
        ("", "5 ", 1),
        ("[", "5,", 1),
    ];
    for (start, unit, errors) in lines {
        let text = format!("{PUZZLE}\n{start}{}\n{PUZZLE}", unit.repeat(100_000 / unit.len()));
        let found = read(&text);
        let lines: Vec<_> = found.iter().map(|found| (found.line, found.board.is_ok())).collect();
        assert_eq!(
            lines,
            [vec![(1, true)], vec![(2, false); errors], vec![(3, true)]].concat(),
            "{unit}"
        );
        assert_eq!(read_in_pieces(text.as_bytes(), || 1), found, "{unit}");
    }
}

/// Slides boards across the end of the reader's window, after each thing that can reach so far.
#[test]
fn a_board_after_something_long() {
    let rows = layouts::NINE_ROWS.write(PUZZLE, ".");
    for length in (15_900..16_400).chain(8100..8300).step_by(3) {
        for unit in ["a", " ", "5 ", "5"] {
            let text = format!("{} {PUZZLE} {SOLUTION}", unit.repeat(length / unit.len()));
            let boards: Vec<_> = results(text).into_iter().flatten().collect();
            assert_eq!(boards, [PUZZLE, SOLUTION], "{unit} {length}");
        }
        let text = format!("{rows}#{}\n{rows}", "a".repeat(length));
        assert_eq!(results(text), [Ok(PUZZLE.into()), Ok(PUZZLE.into())], "{length}");
    }
}

#[test]
fn a_block_of_rows_longer_than_the_window() {
    let rows = layouts::NINE_ROWS.write(PUZZLE, ".").replace('\n', &format!("{:300}\n", ""));
    assert_eq!(results(rows.repeat(30)), vec![Ok(PUZZLE.into()); 30]);
}

#[test]
fn a_thousand_boards_on_one_line() {
    for layout in layouts::ALL {
        let board = layout.write(PUZZLE, layout.blanks[0]);
        let board = board.trim_end();
        if !board.contains(['\n', '/']) && board.contains(['[', '<', '{']) || board == PUZZLE {
            assert_eq!(
                results(format!("{board},").repeat(1000)),
                vec![Ok(PUZZLE.into()); 1000],
                "{board}"
            );
        }
    }
}

#[test]
fn a_typed_board_comes_out_without_waiting_for_more() {
    for text in [format!("{PUZZLE}\n"), layouts::NINE_ROWS.write(PUZZLE, ".") + "\n"] {
        let mut reader = Reader::NEW;
        for end in 0..text.len() {
            assert_eq!(call(&mut reader, &text.as_bytes()[..end], true).0, NEED_MORE);
        }
        assert_eq!(call(&mut reader, text.as_bytes(), true).1.unwrap().board.unwrap(), PUZZLE);
    }
}
