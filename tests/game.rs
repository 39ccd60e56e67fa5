//! Plays `examples/game.c`, through pipes and on a terminal.

#![allow(unsafe_code)]

mod common;

use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::FromRawFd;
use std::process::{Command, Stdio};
use std::ptr::null_mut;

const SOLUTION: &str =
    "132697854785243619694581723256478931413956278879132546961325487547819362328764195";
const WON: &str = "Solved. Well done!\n";
const RED: &str = "\x1b[1;31m";

fn game() -> Command {
    let mut game = Command::new(common::make("game"));
    game.env_remove("NO_COLOR").stdin(Stdio::piped()).stdout(Stdio::piped());
    game
}

/// Types `keys`, ends the input, and returns all that the game printed.
fn play(game: &mut Command, keys: &[u8]) -> String {
    let mut child = game.spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // The game may end before it has read everything.
        scope.spawn(move || input.write_all(keys).ok());
        child.wait_with_output().unwrap()
    });
    assert!(output.status.success(), "{}", output.status);
    String::from_utf8(output.stdout).unwrap()
}

/// The last board drawn, and what follows it.
fn screen(keys: &str) -> String {
    let output = play(&mut game(), keys.as_bytes());
    output[output.rfind("\n1 | ").unwrap() + 1..].to_owned()
}

#[track_caller]
fn shows(keys: &str, text: &str) {
    let screen = screen(keys);
    assert!(screen.contains(text), "no {text:?} in\n{screen}");
}

fn on_a_terminal(mut game: Command, keys: &str) -> String {
    let (mut ours, mut theirs) = (0, 0);
    // SAFETY: the settings may be NULL, and on success both descriptors are new.
    let (mut ours, theirs) = unsafe {
        assert_eq!(libc::openpty(&mut ours, &mut theirs, null_mut(), null_mut(), null_mut()), 0);
        (File::from_raw_fd(ours), File::from_raw_fd(theirs))
    };
    let mut child = game.stdout(theirs).spawn().unwrap();
    drop(game);
    child.stdin.take().unwrap().write_all(keys.as_bytes()).unwrap();
    let mut output = Vec::new();
    // Linux ends a terminal's output with an error.
    ours.read_to_end(&mut output).ok();
    assert!(child.wait().unwrap().success());
    String::from_utf8(output).unwrap()
}

#[test]
fn typing_the_solution_wins() {
    let moves = SOLUTION.chars().enumerate();
    let keys: String =
        moves.map(|(at, digit)| format!("{} {} {digit}\r\n", at / 9 + 1, at % 9 + 1)).collect();
    assert!(screen(&keys).ends_with(WON));
}

#[test]
fn hints_win_with_the_last_blank() {
    shows("h\n", "Hint: r1c3 is 2.");
    assert!(!screen(&"h\n".repeat(44)).contains(WON));
    assert!(screen(&"h\n".repeat(45)).ends_with(WON));
}

#[test]
fn a_full_board_with_a_conflict_does_not_win() {
    let output = play(game().arg(SOLUTION.replacen('1', "0", 1)), b"112\n");
    assert!(output.contains("1 | 2!3 2!|") && !output.contains(WON), "{output}");
}

#[test]
fn conflicts_are_marked_until_they_are_erased() {
    shows("138\n", "1 | 1 3 8!| . 9 . | 8!5 4 |");
    shows("138\n", "9 | 3 2 8!|");
    shows("138\n", "8 appears twice in row 1: r1c3 and r1c7.");
    assert_eq!(screen("138\n130\n"), screen(""));
}

#[test]
fn conflicts_are_red_on_a_terminal_unless_no_color_is_set() {
    let colored = on_a_terminal(game(), "138\n");
    assert!(colored.matches(RED).count() == 3 && !colored.contains('!'), "{colored}");
    let mut no_color = game();
    no_color.env("NO_COLOR", "1");
    for plain in [on_a_terminal(no_color, "138\n"), play(&mut game(), b"138\n")] {
        assert!(plain.matches("8!").count() == 3 && !plain.contains('\x1b'), "{plain}");
    }
}

#[test]
fn pencil_marks_follow_the_moves() {
    let first_row = |keys| screen(keys).split_whitespace().take(9).collect::<Vec<_>>().join(" ");
    assert_eq!(first_row("p\n"), "1 | 1 3 .267 | .67 9 .67");
    assert_eq!(first_row("p\n146\n"), "1 | 1 3 .27 | 6 9 .7");
    assert_eq!(screen("p\np\n"), screen(""));
    assert!(play(game().arg(".".repeat(81)), b"p\n").contains("| .123456789 .123456789 "));
}

#[test]
fn it_says_whether_the_board_can_still_be_solved() {
    shows("132\ns\n", "This can still be solved.");
    shows("137\ns\n", "This cannot be solved: one of your digits is wrong.");
    shows("138\ns\n", "This cannot be solved: a digit repeats.");
    assert_eq!(screen("137\nh\n"), screen("137\ns\n"));
}

#[test]
fn givens_stay_and_other_lines_change_nothing() {
    shows("110\n", "r1c1 is a given.");
    shows("119\n", "1 | 1 3 . |");
    let long = format!("132{}x\n", " ".repeat(100_000));
    for line in [
        "13\n", "1322\n", "032\n", "102\n", "13x\n", "13\0\n", "-1 3\n", "hh\n", "\x1b[A\n", "é",
        &long,
    ] {
        assert_eq!(screen(line).replace("That is neither a move nor a key.", ""), screen(""));
        shows(line, "neither");
    }
    assert_eq!(screen("q\n132\n"), screen(""));
}

#[test]
fn random_keys_do_no_harm() {
    let rng = &mut fastrand::Rng::with_seed(1);
    let mut key = || {
        if rng.u8(..20) == 0 {
            rng.u8(b'r'..)
        } else {
            *rng.choice(b"0123456789ps \n\n\n\n").unwrap()
        }
    };
    let output =
        play(&mut game(), &std::iter::repeat_with(&mut key).take(20_000).collect::<Vec<u8>>());
    assert!(output.contains("appears twice"));
    assert!(output.bytes().all(|byte| byte == b'\n' || (b' '..=b'~').contains(&byte)));
}

#[test]
fn a_bad_puzzle_is_refused() {
    let unsolvable = format!("12345678.{:.<72}", "........9");
    for (puzzle, cause) in [
        ("", "81 digits and dots"),
        (&SOLUTION[1..], "81 digits and dots"),
        (&SOLUTION.replacen('1', "\x1b", 1), "neither a digit nor a blank"),
        (&SOLUTION.replacen('1', "2", 1), "a digit repeats"),
        (&unsolvable, "no solution"),
    ] {
        let output = game().arg(puzzle).output().unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
        assert!(String::from_utf8(output.stderr).unwrap().contains(cause), "{cause}");
    }
}
