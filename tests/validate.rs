//! `examples/validate.c`, as a user runs it.

mod common;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::{fs, thread};

const PUZZLE: &str =
    "2.4.59.6...94.....3.....84.86.2.7.......6.......9.8.52.92.....4.....45...7.51.9.6";
const SOLUTION: &str =
    "214859763689473215357621849865247391923165487741938652592386174136794528478512936";

static PROGRAM: LazyLock<PathBuf> = LazyLock::new(|| common::make("validate"));

fn folder() -> &'static Path {
    Path::new(env!("CARGO_TARGET_TMPDIR"))
}

/// Gives the exit status, the standard output and the standard error.
fn validate(arguments: &[&str], input: &str) -> (i32, String, String) {
    let mut command = Command::new(&*PROGRAM);
    command.args(arguments).current_dir(folder()).env("LC_ALL", "C");
    let pipes = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = pipes.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = thread::scope(|scope| {
        // The program may rightly end without reading.
        scope.spawn(move || _ = stdin.write_all(input.as_bytes()));
        child.wait_with_output().unwrap()
    });
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    (output.status.code().unwrap(), stdout, stderr)
}

#[track_caller]
fn expect(arguments: &[&str], input: &str, status: i32, stdout: &str) {
    assert_eq!(validate(arguments, input), (status, stdout.to_owned(), String::new()));
}

fn broken() -> String {
    PUZZLE.replacen('.', "3", 1)
}

#[test]
fn the_sample_holds_puzzles_with_one_solution() {
    let sample = common::root().join("examples/boards.txt");
    expect(&["--unique", sample.to_str().unwrap()], "", 0, "7 boards: 7 valid, 0 invalid\n");
}

#[test]
fn a_broken_board_is_named_by_its_line() {
    let report = "-:3: 3 appears twice in box 1: r1c2 and r3c1\n2 boards: 1 valid, 1 invalid\n";
    expect(&[], &format!("{PUZZLE}\nNext\n{}\n", broken()), 1, report);
}

#[test]
fn text_that_is_refused_outranks_a_broken_board() {
    let report = "-:1: line 1: a board has 81 cells, but this has 80\n\
                  -:2: 3 appears twice in box 1: r1c2 and r3c1\n\
                  1 board: 0 valid, 1 invalid; 1 unreadable\n";
    expect(&["-"], &format!("{}\n{}", &PUZZLE[1..], broken()), 2, report);
    let report = "-:1: line 1: no 9x9 board found in the text\n\
                  0 boards: 0 valid, 0 invalid; 1 unreadable\n";
    expect(&[], "", 2, report);
}

#[test]
fn show_marks_the_conflicts() {
    let report = "-:2: 3 appears twice in box 1: r1c2 and r3c1
 2 [3] 4 | .  5  9 | .  6  . \n .  .  9 | 4  .  . | .  .  . \n[3] .  . | .  .  . | 8  4  . 
---------+---------+---------
 8  6  . | 2  .  7 | .  .  . \n .  .  . | .  6  . | .  .  . \n .  .  . | 9  .  8 | .  5  2 
---------+---------+---------
 .  9  2 | .  .  . | .  .  4 \n .  .  . | .  .  4 | 5  .  . \n .  7  . | 5  1  . | 9  .  6 
2 boards: 1 valid, 1 invalid\n";
    expect(&["--show"], &format!("{PUZZLE}\n{}", broken()), 1, report);
}

#[test]
fn unique_and_solve() {
    let (open, stuck) = (".".repeat(81), PUZZLE.replacen('.', "8", 1));
    let input = format!("{PUZZLE}\n{stuck}\n{open}\n");
    expect(&[], &input, 0, "3 boards: 3 valid, 0 invalid\n");
    let (status, stdout, _) = validate(&["--unique"], &input);
    let lines: Vec<_> = stdout.lines().collect();
    assert!(lines[0].starts_with("-:2: ") && lines[0].contains("no solution"), "{stdout}");
    assert!(lines[1].starts_with("-:3: ") && lines[1].contains("solution"), "{stdout}");
    assert_eq!((status, &lines[2..]), (1, &["3 boards: 1 valid, 2 invalid"][..]));

    let (status, solved, _) = validate(&["--solve"], &input);
    let solved: Vec<_> = solved.lines().collect();
    assert_eq!((status, &solved[..2]), (1, &[SOLUTION, lines[0]][..]));
    assert!(!solved[2].contains('.') && common::caller::is_valid(solved[2].as_bytes()) == 1);
    assert_eq!(solved[3..], ["3 boards: 2 valid, 1 invalid"]);
}

#[test]
fn every_file_is_tried_and_its_name_is_escaped() {
    fs::write(folder().join("-é\x1b[2J%s"), broken()).unwrap();
    let (status, stdout, stderr) = validate(&["miss\ning", ".", "-", "--", "-é\x1b[2J%s"], PUZZLE);
    let report = "-\\xc3\\xa9\\x1b[2J%s:1: 3 appears twice in box 1: r1c2 and r3c1\n\
                  2 boards: 1 valid, 1 invalid; 2 unreadable\n";
    assert_eq!((status, stdout.as_str()), (2, report));
    assert_eq!(stderr, "miss\\x0aing: No such file or directory\n.: Is a directory\n");
}

#[test]
fn help_and_unknown_options() {
    let (status, usage, _) = validate(&["--help"], "");
    assert!(status == 0 && usage.starts_with("usage: validate"));
    assert_eq!(
        validate(&["--\x07"], ""),
        (2, String::new(), format!("--\\x07: unknown option\n{usage}"))
    );
}

#[test]
fn input_far_larger_than_the_buffer() {
    let input = format!("{PUZZLE}\r\n").repeat(20_000) + &"x".repeat(200_000) + " " + &broken();
    let report = "-:20001: 3 appears twice in box 1: r1c2 and r3c1\n\
                  20001 boards: 20000 valid, 1 invalid\n";
    expect(&[], &input, 1, report);
}

#[test]
fn ten_million_boards_through_a_pipe_fit_in_16_mb() {
    let script = r#"yes "$1" | head -n 10000000 | (ulimit -v 15625 && exec "$0")"#;
    let mut shell = Command::new("sh");
    let stdout = common::process::run(shell.args(["-c", script]).arg(&*PROGRAM).arg(PUZZLE));
    assert_eq!(stdout, "10000000 boards: 10000000 valid, 0 invalid\n");
}
