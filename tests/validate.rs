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
    let report = "-:1: a board has 81 cells, but this has 80\n\
                  -:2: 3 appears twice in box 1: r1c2 and r3c1\n\
                  1 board: 0 valid, 1 invalid; 1 unreadable\n";
    expect(&["-"], &format!("{}\n{}", &PUZZLE[1..], broken()), 2, report);
    let report = "-:1: no board found in the text\n\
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

    let (status, solved, summary) = validate(&["--solve"], &input);
    let solved: Vec<_> = solved.lines().collect();
    assert_eq!((status, &solved[..2]), (1, &[SOLUTION, lines[0]][..]));
    assert!(!solved[2].contains('.') && common::caller::is_valid(solved[2].as_bytes()) == 1);
    assert_eq!((solved.len(), summary.as_str()), (3, "3 boards: 2 valid, 1 invalid\n"));
}

#[test]
fn a_rule_line_hides_no_board() {
    let report = "-:3: 3 appears twice in box 1: r1c2 and r3c1\n2 boards: 1 valid, 1 invalid\n";
    expect(&[], &format!("{PUZZLE}\n---------\n{}\n", broken()), 1, report);
}

#[test]
fn an_error_has_the_line_of_its_cause_once() {
    let report =
        "-:4: a row has 9 cells, but this has 8\n0 boards: 0 valid, 0 invalid; 1 unreadable\n";
    let rows: Vec<_> = (0..9).map(|row| &PUZZLE[9 * row..][..9 - usize::from(row == 3)]).collect();
    expect(&[], &rows.join("\n"), 2, report);
}

/// Right with boxes 3 wide and 2 high, and wrong with boxes 2 wide and 3 high.
const SIX: &str = "123456\n456123\n231564\n564231\n312645\n645312\n";

#[test]
fn every_size_is_read_even_in_one_file() {
    let (five, sixteen) = ("1234523451345124512351234", format!("{:.<255}G", "1"));
    let input = format!("1..4.41..3.12..3\n{SIX}\n{five}\n{PUZZLE}\n{sixteen}\n{:.<256}", "G.G1");
    let (status, stdout, _) = validate(&[], &input);
    let (fault, summary) = stdout.split_once('\n').unwrap();
    assert!(fault.starts_with("-:12: ") && fault.ends_with("row 1: r1c1 and r1c3"), "{stdout}");
    assert_eq!((status, summary), (1, "6 boards: 5 valid, 1 invalid\n"));
    let solved = validate(&["--solve"], &SIX.replace('4', ".")).1;
    assert_eq!(solved, SIX.replace('\n', "") + "\n");
}

#[test]
fn other_boxes() {
    expect(&["--box", "3x2"], SIX, 0, "1 board: 1 valid, 0 invalid\n");
    let report = "-:1: 2 appears twice in box 1: r1c2 and r3c1
 1 [2]| .  . | .  . \n .  . | .  . | .  . \n[2] . | .  . | .  . \n------+------+------
 .  . | .  . | .  . \n .  . | .  . | .  . \n .  . | .  . | .  . \n1 board: 0 valid, 1 invalid\n";
    expect(&["--show", "--box=2x3"], &format!("{:.<36}", "12..........2"), 1, report);
    let (status, stdout, _) = validate(&["--box", "2x3"], PUZZLE);
    assert!(status == 2 && stdout.contains("6x6 is read, but this board is 9x9"), "{stdout}");
    for size in ["", "3", "3x", "0x9", "-2x-3", "1x3", "6x6", "3x2x", "4294967299x3", "--show"] {
        let (status, _, stderr) = validate(&["--box", size], SIX);
        assert!(status == 2 && stderr.starts_with("--box: needs WxH"), "{size}: {stderr}");
    }
    assert_eq!(validate(&["--box"], SIX).0, 2);
}

#[test]
fn ratings_and_hardest_techniques() {
    let input =
        format!("{SOLUTION}\n.{}\n{:.<81}\n{}", &SOLUTION[1..], "", SIX.replace("12", ".."));
    let (status, stdout, _) = validate(&["--rate"], &input);
    let lines: Vec<_> = stdout.lines().collect();
    assert_eq!(lines[..2], ["-:1: 0.0 already solved", "-:2: 1.0 last cell"]);
    assert!(lines[2].starts_with("-:3: ") && lines[2].contains("solution"), "{stdout}");
    assert_eq!(
        (status, &lines[3..]),
        (1, &["-:4: 1.0 last cell", "4 boards: 3 valid, 1 invalid"][..])
    );
}

/// The input never ends, so only the failure to write can stop the program.
#[test]
fn output_that_cannot_be_written_is_a_failure() {
    for (script, board) in [
        (r#"yes "$1" | timeout 60 "$0" --solve 2>&1 >/dev/full"#, PUZZLE),
        (r#"yes "$1" | timeout 60 "$0" 2>&1 >/dev/full"#, &broken()),
        (r#"echo "$1" | "$0" 2>&1 >/dev/full"#, PUZZLE),
        (r#""$0" "$1" 2>&1 >/dev/full"#, "--help"),
    ] {
        let mut shell = Command::new("sh");
        shell.env("LC_ALL", "C").args(["-c", &format!("{script}; echo $?")]);
        let said = common::process::run(shell.arg(&*PROGRAM).arg(board));
        assert_eq!(said, "standard output: No space left on device\n2\n", "{script}");
    }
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
