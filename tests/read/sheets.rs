//! In a spreadsheet, the empty rows between boards look just like empty rows in them.

use crate::boards::{self, PUZZLE};
use crate::common::reading::{results, results_sized};
use crate::layouts::{LIKE_RULES, rows};
use crate::seeded;
use fastrand::Rng;

const EMPTY_ROW: &str = ",,,,,,,,\n";

fn sheet(board: &str) -> String {
    LIKE_RULES[3].write(board, "")
}

/// Each board is followed by so many empty rows.
fn sheets(rng: &mut Rng, gaps: &[usize]) -> (String, Vec<Result<String, String>>) {
    let boards: Vec<_> = gaps.iter().map(|_| boards::ordinary(rng)).collect();
    let texts = boards.iter().zip(gaps).map(|(board, &gap)| sheet(board) + &EMPTY_ROW.repeat(gap));
    (texts.collect(), boards.iter().cloned().map(Ok).collect())
}

/// The rows then add up to boards that touch, which are not there.
#[test]
fn uneven_gaps_that_add_up_to_a_board() {
    let rng = &mut seeded(1);
    for count in [3, 5, 6, 9, 12, 30, 100, 250].repeat(40) {
        let least = rng.usize(..2);
        let mut gaps: Vec<_> = (1..count).map(|_| rng.usize(least..4)).collect();
        gaps.push((9 - gaps.iter().sum::<usize>() % 9) % 9);
        let (text, expected) = sheets(rng, &gaps);
        let found = results(&text);
        let is_real = found.iter().all(|it| it.is_err() || expected.contains(it));
        assert!(is_real && (found == expected || found.iter().any(Result::is_err)), "{gaps:?}");
    }
}

#[test]
fn a_gap_after_every_few_boards() {
    let rng = &mut seeded(4);
    for (every, count) in [(3, 28), (5, 50), (10, 91), (3, 400), (10, 400)].repeat(3) {
        let gaps: Vec<_> =
            (1..=count).map(|it| usize::from(it % every == 0 && it < count)).collect();
        let (text, expected) = sheets(rng, &gaps);
        let found = results(&text);
        assert!(found.iter().all(|it| it.is_err() || expected.contains(it)), "{every} {count}");
    }
}

#[test]
fn a_gap_makes_up_for_no_damaged_last_row() {
    let sound = sheet(PUZZLE);
    for last in [",7,,5,1,9,,6", ",7,,5,1,,,9,,6"] {
        let text = format!("{sound}{EMPTY_ROW}{}", sound.replace(",7,,5,1,,9,,6", last));
        let found = results(&text);
        assert!(found.iter().flatten().all(|board| board == PUZZLE), "{found:?}");
        assert!(found.iter().any(Result::is_err), "{found:?}");
    }
}

#[test]
fn even_gaps_that_add_up_to_a_board() {
    let rng = &mut seeded(2);
    for gaps in [&[3, 3, 3][..], &[3, 3, 3, 0], &[1; 9], &[2; 9]].repeat(20) {
        let (text, expected) = sheets(rng, gaps);
        assert_eq!(results(&text), expected, "\n{text}");
    }
}

#[test]
fn an_empty_first_row_does_not_shift_the_boards() {
    let rng = &mut seeded(3);
    let first = sheet(&format!(".........{}", &PUZZLE[9..]));
    for (gap, count) in [(1, 9), (1, 18), (2, 9), (3, 6)].repeat(20) {
        let gaps: Vec<_> = (1..=count).map(|it| if it < count { gap } else { 0 }).collect();
        let text = format!("{first}{}{}", EMPTY_ROW.repeat(gap), sheets(rng, &gaps).0);
        let found = results(&text);
        assert!(found.iter().all(Result::is_err), "{found:?}\n{text}");
    }
}

/// Not even nine rows of nine fields are an empty board there.
#[test]
fn spare_rows_under_records() {
    for (fields, count) in (9..13).flat_map(|fields| (0..30).map(move |count| (fields, count))) {
        let commas = ",".repeat(fields - 1);
        for record in [format!("{PUZZLE}{commas}"), format!("1{commas}{PUZZLE}")] {
            let text = format!("{record}\n").repeat(2) + &format!("{commas}\n").repeat(count);
            assert_eq!(results(&text), vec![Ok(PUZZLE.into()); 2], "\n{text}");
        }
    }
}

#[test]
fn a_header_from_zero_above_an_empty_last_row() {
    let board = format!("{}.........", &PUZZLE[..72]);
    assert_eq!(results(format!("0,1,2,3,4,5,6,7,8\n{}", sheet(&board))), [Ok(board)]);
}

#[test]
fn a_9x9_with_spare_rows_and_columns_has_no_other_side() {
    let padded = sheet(PUZZLE).replace('\n', ",,,\n") + &",,,,,,,,,,,\n".repeat(3);
    let mut narrow = rows(&PUZZLE.replace('9', "."), "");
    narrow.iter_mut().for_each(|row| row[4].clear());
    let narrow: String = narrow[..8].iter().map(|row| row.join(",") + "\n").collect();
    let ten_rows = sheet(PUZZLE) + "1,,,,,,,,\n";
    let numbered = ten_rows.lines().zip(1..).map(|(row, it)| format!("{it},{row}\n")).collect();
    for text in [format!(",,,,,,,,,,,\n{}", padded.repeat(3)), padded, narrow, numbered] {
        let found = results_sized(&text, 0);
        assert!(found.iter().flatten().all(|board| board == PUZZLE), "{found:?}\n{text}");
    }
}

#[test]
fn a_9x9_with_an_empty_row_and_column_is_no_8x8() {
    let mut cells = rows(&PUZZLE.replace('9', "."), "");
    cells[0].iter_mut().for_each(String::clear);
    cells.iter_mut().for_each(|row| row[0].clear());
    let write = |line: &dyn Fn(&[String]) -> String| -> String {
        cells.iter().map(|row| line(row) + "\n").collect()
    };
    let elements = write(&|row| format!("<tr><td>{}</td></tr>", row.join("</td><td>")));
    for text in [
        write(&|row| format!("+{}", row.join("\t"))),
        elements.split_once('\n').unwrap().1.to_owned(),
        write(&|row| row[1..].join("\t") + "\t").replacen('\n', "  5?\n", 1),
        write(&|row| row[1..].join(",") + ",").split_once('\n').unwrap().1.to_owned(),
    ] {
        let found = results_sized(&text, 0);
        assert!(found.iter().flatten().all(|board| board.len() == 81), "{found:?}\n{text}");
    }
}

#[test]
fn a_title_takes_the_place_of_no_empty_row() {
    let board = format!("{:.<81}", ".".repeat(9) + &PUZZLE[9..72]);
    for title in ["* * 4 * *", "3 3 3 3", "... 12 ...", "1.5.1999", "15.5.1999", "--- 680 ---"] {
        for text in [format!("{title}\n{}", sheet(&board)), format!("{}{title}\n", sheet(&board))] {
            assert_eq!(results(&text), [Ok(board.clone())], "\n{text}");
        }
    }
}
