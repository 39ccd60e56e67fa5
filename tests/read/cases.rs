//! One text for each rule and each error. In `tests/fixtures`, a case is `=== name`, its text, and
//! `=> line: board or message` for each result.

use crate::boards::{PUZZLE, SOLUTION};
use crate::common::reading::{read, read_in_pieces, utf16};
use crate::layouts::NINE_ROWS;

fn check(cases: &str) {
    for case in format!("\n{cases}").split("\n=== ").skip(1) {
        let (name, rest) = case.split_once('\n').unwrap();
        let (text, expected) = rest.split_at(rest.find("=> ").unwrap());
        let found = read(text);
        let lines = found.iter().map(|found| {
            let (Ok(result) | Err(result)) = &found.board;
            format!("=> {}: {result}", found.line)
        });
        assert_eq!(lines.collect::<Vec<_>>(), expected.lines().collect::<Vec<_>>(), "{name}");
        assert_eq!(read_in_pieces(text.as_bytes(), || 1), found, "{name}");
    }
}

#[test]
fn texts_that_are_read() {
    check(include_str!("../fixtures/read.txt"));
}

#[test]
fn texts_that_are_refused() {
    check(include_str!("../fixtures/refused.txt"));
}

/// `B` for each board, and the first word of each error's cause.
fn summary(text: impl AsRef<[u8]>) -> String {
    let words = read(text).into_iter().map(|found| match found.board {
        Ok(_) => "B".to_owned(),
        Err(message) => message.split(' ').nth(2).unwrap().to_owned(),
    });
    words.collect::<Vec<_>>().join(" ")
}

#[test]
fn binary_data_is_one_error_until_the_next_board() {
    let picture: Vec<u8> = (0..50_000u32).map(|index| (index * index / 7) as u8).collect();
    let line = format!("\n{PUZZLE}\n").into_bytes();
    assert_eq!(summary(&picture), "binary");
    assert_eq!(summary([&picture[..], &line, &picture, &line].concat()), "binary B binary B");
    assert_eq!(summary(format!("\0\n{PUZZLE}5\n\0")), "binary a");
    let no_mark: Vec<u8> = PUZZLE.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(summary(no_mark), "binary");
    assert_eq!(summary(b"\xff\xfe5"), "binary");
}

#[test]
fn a_long_line_has_the_same_errors_in_utf16() {
    for length in 0..60 {
        let text = format!("{}\0", "{\"a\": [4, 1]}".repeat(length));
        assert_eq!(read(utf16(&text, u16::to_le_bytes)), read(&text), "{length}");
    }
}

#[test]
fn no_other_bytes_pass_for_a_digit() {
    // Overlong forms of `5`, a lead byte alone, and digits of other scripts.
    for bytes in [
        &b"\xc0\xb5"[..],
        b"\xe0\x80\xb5",
        b"\xf0\x80\x80\xb5",
        b"\xef\xbc",
        "٥".as_bytes(),
        "𝟓".as_bytes(),
    ] {
        assert_eq!(summary([bytes, &SOLUTION.as_bytes()[1..]].concat()), "a", "{bytes:?}");
    }
}

#[test]
fn a_long_block_that_loses_its_count_is_refused_up_to_its_next_break() {
    let rows = NINE_ROWS.write(PUZZLE, ".");
    let (block, split) = (rows.repeat(30), rows.replacen('9', "\n", 1));
    assert_eq!(summary(format!("{rows}{split}{block}\n{rows}")), "B a B");
    assert_eq!(summary(format!("12345678.\n{block}\n{rows}")), "a B");
    // A stray letter keeps the count, and a size line is no row.
    let stray = rows.replacen('3', "g", 1);
    assert_eq!(summary(format!("30\n{stray}{block}")), format!("a{}", " B".repeat(30)));
    let comma = |symbol: char| if symbol == '\n' { symbol.into() } else { format!("{symbol},") };
    let sheets = block.replace('.', "0").chars().map(comma).collect::<String>();
    assert_eq!(summary(format!("1,2,3,4,5,6,7,8,9,\n{sheets}")), ["B"; 30].join(" "));
}
