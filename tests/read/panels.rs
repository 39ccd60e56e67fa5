//! What shares a line with a row, such as a side panel or the margin of a log, changes nothing.

use crate::boards::{self, PUZZLE, SOLUTION};
use crate::common::reading::{read, read_in_pieces, results, results_sized};
use crate::layouts::rows;
use crate::seeded;
use fastrand::Rng;

const PANEL_LINES: &[&str] = &[
    "",
    "",
    "Keys",
    "h j k l - move",
    "1-9 - set",
    "0 - clear",
    "[q] quit",
    "3. Save",
    "Time: 03:25",
    "Score: 1200",
    "Mistakes: 1/3",
    "42% done",
    "7: 2 left",
    "4 5 6",
    "ED=7.1/1.2/1.2",
    "Date: 12.03.1999",
    "<- here",
    "2) Load",
];

/// Each is as long as a row, so there may only be a few.
const LONG_LINES: &[&str] = &["Seed: 123456789", "Left: 1 2 3 4 5 6 7 8 9", "In 3.1234567 s"];

/// The blank; what is before a row, between cells, between boxes and after a row; a rule line.
const GRIDS: [(&str, [&str; 4], &str); 6] = [
    (".", ["", " ", " ", ""], ""),
    ("0", ["[", ", ", ", ", "]"], ""),
    (".", ["", " ", " | ", ""], "------+-------+------"),
    (".", ["| ", " ", " | ", " |"], "+-------+-------+-------+"),
    (" ", ["| ", " ", " | ", " |"], "+-------+-------+-------+"),
    (" ", ["│ ", " │ ", " │ ", " │"], "├───┼───┼───┼───┼───┼───┼───┼───┼───┤"),
];

fn lines(board: &str, (blank, signs, rule): (&str, [&str; 4], &str)) -> Vec<String> {
    let ([before, between, boxes, after], mut lines) = (signs, Vec::new());
    for (index, row) in rows(board, blank).iter().enumerate() {
        if index > 0 && index % 3 == 0 && !rule.is_empty() {
            lines.push(rule.to_owned());
        }
        let thirds: Vec<_> = row.chunks(3).map(|cells| cells.join(between)).collect();
        lines.push(format!("{before}{}{after}", thirds.join(boxes)));
    }
    lines
}

fn with_panel(rng: &mut Rng, lines: &[String]) -> String {
    let long = rng.usize(..3 * lines.len());
    let beside = |(index, line)| {
        let panel = if index == long { LONG_LINES } else { PANEL_LINES };
        format!("{line}    {}", rng.choice(panel).unwrap()).trim_end().to_owned() + "\n"
    };
    lines.iter().enumerate().map(beside).collect()
}

#[test]
fn any_lines_in_a_side_panel() {
    let rng = &mut seeded(1);
    for grid in GRIDS.repeat(300) {
        let board = boards::ordinary(rng);
        let text = with_panel(rng, &lines(&board, grid));
        assert_eq!(results(&text), [Ok(board)], "\n{text}");
        assert_eq!(read_in_pieces(text.as_bytes(), || rng.usize(..99)), read(&text));
    }
}

#[test]
fn a_panel_left_of_a_frame() {
    let rng = &mut seeded(4);
    for grid in GRIDS[3..].repeat(300) {
        let board = if rng.bool() { boards::ordinary(rng) } else { boards::with_empty_rows(rng) };
        let beside = |line| format!("{:20}{line}\n", rng.choice(PANEL_LINES).unwrap());
        let text: String = lines(&board, grid).into_iter().map(beside).collect();
        assert_eq!(results(&text), [Ok(board)], "\n{text}");
    }
}

#[test]
fn notes_after_some_rows_join_no_boards() {
    let rng = &mut seeded(5);
    let notes = ["  (3 left)", " (hard)", "  [row 2]", "\tok", "  2024", "\t3.12.24", " 20241203"];
    for (note, is_grouped) in
        notes.map(|it| (it, false)).into_iter().chain([("\tok", true)]).cycle().take(400)
    {
        let boards = [(); 2].map(|()| boards::ordinary(rng));
        let mut line = |row: &Vec<String>| {
            let groups: Vec<_> = row.chunks(3).map(<[_]>::concat).collect();
            groups.join(if is_grouped { " " } else { "" })
                + if rng.u8(..4) == 0 { note } else { "" }
                + "\n"
        };
        let texts =
            boards.each_ref().map(|it| rows(it, ".").iter().map(&mut line).collect::<String>());
        assert_eq!(results(texts.join("\n")), boards.map(Ok), "\n{}", texts.join("\n"));
    }
}

#[test]
fn row_numbers_make_up_for_no_lost_cell() {
    let mut lines = lines(PUZZLE, GRIDS[0]);
    lines[3] = lines[3].replacen(". ", "", 1);
    let text: String =
        lines.iter().zip(1..).map(|(line, it)| format!("{line}    [{it}]\n")).collect();
    assert!(results(&text).iter().all(Result::is_err), "\n{text}");
}

#[test]
fn a_panel_makes_up_for_no_lost_cell() {
    let rng = &mut seeded(2);
    for grid in [GRIDS[0], GRIDS[2], GRIDS[3]].repeat(300) {
        let mut lines = lines(&boards::ordinary(rng), grid);
        let row = [0, 1, lines.len() - 1][rng.usize(..3)];
        lines[row] = lines[row].replacen(". ", "", 1) + "    3. Save";
        let found = results(lines.join("\n"));
        assert!(found.iter().all(Result::is_err), "{found:?}\n{}", lines.join("\n"));
    }
}

#[test]
fn a_panel_in_a_frame_of_its_own() {
    let panel = ["| Easy     |", "| 00:42    |", "| Two left |", "|          |", "| 1 2 3    |"];
    let rng = &mut seeded(3);
    for grid in [GRIDS[3], GRIDS[4], GRIDS[5]].repeat(50) {
        let (board, on_left) = (boards::ordinary(rng), rng.bool());
        let beside = |line: &String| {
            let panel = if line.starts_with(['+', '├']) {
                "+----------+"
            } else {
                rng.choice(panel).unwrap()
            };
            if on_left { format!("{panel}    {line}\n") } else { format!("{line}    {panel}\n") }
        };
        let text: String = lines(&board, grid).iter().map(beside).collect();
        assert_eq!(results(&text), [Ok(board)], "\n{text}");
    }
}

#[test]
fn a_second_board_is_no_panel() {
    let others = [("", ""), ("solved: ", ""), ("", " ")];
    for (grid, (label, between)) in GRIDS.into_iter().flat_map(|it| others.map(|other| (it, other)))
    {
        let (mut solved, lines) = (rows(SOLUTION, "").into_iter(), lines(PUZZLE, grid));
        let beside = |line: &String| match line.contains(['-', '─']) {
            true => format!("{line}\n"),
            false => format!("{line}    {label}{}\n", solved.next().unwrap().join(between)),
        };
        let text: String = lines.iter().map(beside).collect();
        assert!(results(&text).iter().any(Result::is_err), "\n{text}");
        let text: String = lines.iter().map(|line| format!("{line}    {line}\n")).collect();
        assert!(results(&text).iter().any(Result::is_err), "\n{text}");
    }
}

#[test]
fn margins_that_hold_numbers() {
    let margins: [fn(usize) -> String; 4] = [
        |_| "I/flutter ( 4321): ".into(),
        |_| "solver[812]: ".into(),
        |line| format!("[   12.{}] ", 345_678 + 13 * line),
        |line| format!("{:6}\t", line + 5),
    ];
    for (margin, grid) in margins.into_iter().flat_map(|it| [(it, GRIDS[0]), (it, GRIDS[1])]) {
        let lines = lines(PUZZLE, grid).into_iter().enumerate();
        let text: String = lines.map(|(index, line)| margin(index) + &line + "\n").collect();
        assert_eq!(results(&text), [Ok(PUZZLE.into())], "\n{text}");
    }
}

#[test]
fn a_small_board_beside_text() {
    let beside =
        [("I/flutter ( 4321): ", ""), ("[INFO] ", ""), ("", "    row"), ("", "    3. Save")];
    for (before, after) in beside {
        for rows in [["1..4", ".41.", ".3.1", "2..3"], ["1 0 0 4", "0 4 1 0", "0 3 0 1", "2 0 0 3"]]
        {
            let text = rows.map(|row| format!("{before}{row}{after}\n")).concat();
            for side in [4, 0] {
                assert_eq!(results_sized(&text, side), [Ok("1..4.41..3.12..3".into())], "\n{text}");
            }
        }
    }
}
