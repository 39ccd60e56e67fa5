//! The reader against the textbook loop, on awkward texts, and on very long lines.

use crate::boards::{Classic, Text};
use crate::common::abi::{self, END, OK, Reader, Report};
use crate::textbook::textbook;
use crate::timing::{Contender, on_each, race};

/// Writes a puzzle and perhaps its solution.
type Writer = fn(&str, &str) -> String;

/// Nine rows and an empty line.
fn grid(puzzle: &str, [before, between, after]: [&str; 3]) -> String {
    let cells: Vec<_> = puzzle.matches(|_| true).collect();
    let rows = cells.chunks(9).map(|row| format!("{before}{}{after}\n", row.join(between)));
    rows.collect::<String>() + "\n"
}

pub fn files(boards: &Classic) {
    let forms: [(&str, usize, Writer); 9] = [
        ("One a line", 1, |puzzle, _| format!("{puzzle}\n")),
        ("One a line, CRLF", 1, |puzzle, _| format!("{puzzle}\r\n")),
        ("puzzle,solution", 2, |puzzle, solution| format!("{puzzle},{solution}\n")),
        ("One a line, with a rating", 1, |puzzle, _| format!("{puzzle} 3.5\n")),
        ("One a line, underscores", 1, |puzzle, _| puzzle.replace(['.', '0'], "_") + "\n"),
        ("Nine rows", 1, |puzzle, _| grid(puzzle, ["", "", ""])),
        ("Nine rows with spaces", 1, |puzzle, _| grid(puzzle, ["", " ", ""])),
        ("Nine rows with commas", 1, |puzzle, _| grid(puzzle, ["", ",", ""])),
        ("Nine lists", 1, |puzzle, _| grid(puzzle, ["[", ", ", "]"])),
    ];
    let text = |board: &Text| String::from_utf8(board.to_vec()).unwrap();
    let check = textbook(9);
    // SAFETY: the loop reads 81 bytes.
    let baseline = on_each(&boards.puzzles, 1, |board| unsafe { check(board.as_ptr().cast()) });
    let mut contenders = vec![baseline];
    for (_, each, write) in forms {
        let pairs = boards.puzzles.iter().zip(&boards.solutions);
        let file = pairs.map(|(puzzle, solution)| write(&text(puzzle), &text(solution))).collect();
        contenders.push(reading(file, each * boards.puzzles.len()));
    }
    let times = race(20, &mut contenders);

    println!(
        "| sudoku_read_next | ns a board | Share of the textbook loop's time |\n|---|--:|--:|"
    );
    for ((name, each, _), time) in forms.iter().zip(&times[1..]) {
        let time = time / *each as f64;
        println!("| {name} | {:.0} | {:.2} |", time / boards.puzzles.len() as f64, time / times[0]);
    }
}

/// Prose, and texts that are slow to refuse, with the boards in 900 repeats of each.
pub fn patterns(boards: &Classic) {
    let patterns = [
        ("Every row of a finished grid holds each of the 9 digits once.\n", 0),
        ("123 456 789\n\n", 100),
        ("1234\n", 0),
        (",,,,,,,,\n", 0),
        ("[1,2,3,4]", 0),
        ("1\n", 0),
        ("|\n", 0),
        ("[1,", 0),
        ("<a>", 0),
        ("\0a", 0),
        ("1#", 0),
        ("(#a", 0),
        ("[ab ", 0),
        ("1234567890123456\n1 2 3 4\n", 0),
        ("abcd efgh ijkl\n", 0),
    ];
    let write = |board: &Text| grid(str::from_utf8(board).unwrap(), [""; 3]);
    let mut texts = vec![(
        "Nine rows".to_owned(),
        boards.puzzles.iter().map(write).collect(),
        boards.puzzles.len(),
    )];
    texts.extend(patterns.map(|(unit, count)| {
        (format!("`{unit:?}`").replace('|', "\\|"), unit.repeat(18_000), 20 * count)
    }));
    let mut contenders: Vec<_> = texts
        .iter()
        .map(|(_, text, count): &(_, String, _)| reading(text.clone(), *count))
        .collect();
    let times = race(20, &mut contenders);
    let each: Vec<_> =
        texts.iter().zip(times).map(|(text, time)| time / text.1.len() as f64).collect();

    println!("| Repeats of | ns a byte | Against nine rows |\n|---|--:|--:|");
    for ((name, ..), time) in texts.iter().zip(&each) {
        println!("| {name} | {time:.1} | {:.1} |", time / each[0]);
    }
}

pub fn long_lines(boards: &Classic) {
    let puzzle = str::from_utf8(&boards.puzzles[0]).unwrap();
    println!("| One line of | 10 MB, ms | 100 MB, ms | Time grows |\n|---|--:|--:|--:|");
    for (name, unit, each) in [
        ("boards and commas", format!("{puzzle},"), 1),
        ("digits", puzzle.to_owned(), 0),
        ("words", "Puzzle 12 is rated 3.5 ".to_owned(), 0),
    ] {
        let times = [10_000_000, 100_000_000].map(|size| {
            let count = size / unit.len();
            race(1 + each, &mut [reading(unit.repeat(count), each * count)])[0] / 1e6
        });
        println!("| {name} | {:.1} | {:.1} | {:.1} |", times[0], times[1], times[1] / times[0]);
    }
}

/// A contender that reads all of `text`, and insists on so many boards.
fn reading(text: String, boards: usize) -> Contender<'static> {
    Box::new(move || {
        let (mut reader, mut report, mut cells) = (Reader::NEW, Report::UNWRITTEN, [0; 82]);
        let (start, out) = (text.as_ptr().cast(), cells.as_mut_ptr());
        // SAFETY: the text has that size, and there is room for the cells.
        let next = || unsafe {
            abi::sudoku_read_next(&mut reader, start, text.len(), 0, out, &mut report)
        };
        let statuses = std::iter::repeat_with(next).take_while(|&status| status != END);
        assert_eq!(statuses.filter(|&status| status == OK).count(), boards);
    })
}
