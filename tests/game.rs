//! Plays `examples/game.c`, through pipes and on a terminal.

#![allow(unsafe_code)]

mod common;

use common::abi::{Recipe, TEXT};
use common::caller::Caller;
use common::cells::parse;
use common::making::LEVELS;
use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::FromRawFd;
use std::process::{Command, Stdio};
use std::ptr::null_mut;

const PUZZLE: &str =
    "13..9.854...2....9...58.7232..4..9.14.......88.9..2..6961.25...5....9...328.6..95";
const SOLUTION: &str =
    "132697854785243619694581723256478931413956278879132546961325487547819362328764195";
const WON: &str = "Solved. Well done!";
const RED: &str = "\x1b[1;97;41m";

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
fn screen_of(arguments: &[&str], keys: &str) -> String {
    let output = play(game().args(arguments), keys.as_bytes());
    output[output.rfind("   9\n").unwrap() + 5..].to_owned()
}

fn screen(keys: &str) -> String {
    screen_of(&[PUZZLE], keys)
}

/// The digits on a screen that shows no pencil marks.
fn board_on(screen: &str) -> Vec<u8> {
    let rows = screen.lines().skip(1).step_by(2).take(9);
    rows.flat_map(|row| row.bytes().skip(5).step_by(4).map(|c| c.saturating_sub(b'0'))).collect()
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
    let mut child = game.arg(PUZZLE).stdout(theirs).spawn().unwrap();
    drop(game);
    child.stdin.take().unwrap().write_all(keys.as_bytes()).unwrap();
    let mut output = Vec::new();
    // Linux ends a terminal's output with an error.
    ours.read_to_end(&mut output).ok();
    assert!(child.wait().unwrap().success());
    String::from_utf8(output).unwrap()
}

#[test]
fn a_level_and_a_seed_name_the_puzzle() {
    for (name, min, max) in LEVELS {
        let recipe = Recipe::seeded(42).rated(min, max).symmetric(1);
        let screen = screen_of(&[name, "42"], "");
        assert_eq!(board_on(&screen), Caller::classic(TEXT).make_puzzle(recipe).puzzle);
        assert!(screen.contains(&format!("{name} 42> ")), "{screen}");
        assert_eq!(screen_of(&[], &format!("p\nh\nh\np\nn {name} 42\n")), screen);
        assert_eq!(screen_of(&[name], "n 42\n"), screen);
    }
}

#[test]
fn new_games_differ() {
    let output = play(&mut game(), b"n\nn\n");
    let boards: Vec<_> = output.split("   9\n").skip(1).map(board_on).collect();
    assert!(boards[0] != boards[1] && boards[1] != boards[2], "{output}");
}

#[test]
fn typing_the_solution_wins() {
    let moves = SOLUTION.chars().enumerate();
    let keys: String =
        moves.map(|(at, digit)| format!("{} {} {digit}\r\n", at / 9 + 1, at % 9 + 1)).collect();
    shows(&keys, WON);
    assert!(!screen(&format!("{keys}n\n")).contains(WON));
}

#[test]
fn hints_win_with_the_last_blank() {
    assert!(!screen(&"h\nh\n".repeat(44)).contains(WON));
    let won = screen(&"h\nh\n".repeat(45));
    assert!(won.contains(WON) && board_on(&won) == parse(SOLUTION), "{won}");
}

#[test]
fn hints_win_every_level_with_pencil_marks_and_without() {
    for (name, ..) in LEVELS {
        for start in ["", "p\n"] {
            let output =
                play(game().args([name, "1"]), (start.to_owned() + &"h\n".repeat(300)).as_bytes());
            assert!(output.contains(WON), "{name}");
            assert!(output.lines().all(|line| line.len() < 80), "{name}");
            let strikes = (1..=9).any(|digit| output.contains(&format!("{digit}x")));
            assert_eq!(
                strikes,
                !start.is_empty() && ["hard", "diabolical"].contains(&name),
                "{name}"
            );
        }
    }
}

#[test]
fn a_hint_shows_its_digit_and_its_reasons_until_the_next_command() {
    let puzzle = SOLUTION.replace('9', ".").replacen("132", "1..", 1);
    let hinted = screen_of(&[&puzzle], "h\n");
    assert!(hinted.matches('<').count() == 1 && hinted.contains('*'), "{hinted}");
    assert_eq!(board_on(&screen_of(&[&puzzle], "h\nh\n")), board_on(&hinted));
    assert_eq!(screen("h\n\n"), screen(""));
}

#[test]
fn a_hint_points_at_a_wrong_entry() {
    // The 7 breaks no rule yet.
    assert!(!screen("137\n").contains('!'));
    shows("137\nh\n", " 1 | 1   3   7!|");
    shows("137\nh\n", "r1c3");
    assert_eq!(screen("137\nh\nh\n"), screen(""));
}

#[test]
fn a_full_board_with_a_conflict_does_not_win() {
    let full = screen_of(&[&SOLUTION.replacen('1', "0", 1)], "112\n");
    assert!(full.contains("1 | 2!  3   2!|") && !full.contains(WON), "{full}");
}

#[test]
fn conflicts_are_marked_until_they_are_erased() {
    shows("138\n", "1 | 1   3   8!|     9     | 8!  5   4 |");
    shows("138\n", "9 | 3   2   8!|");
    shows("138\n", "8 appears twice in row 1: r1c3 and r1c7.");
    assert_eq!(screen("138\n130\n"), screen(""));
}

#[test]
fn conflicts_are_red_on_a_terminal_unless_no_color_is_set() {
    let colored = on_a_terminal(game(), "138\n");
    assert!(colored.matches(RED).count() == 3 && !colored.contains('!'), "{colored}");
    let mut no_color = game();
    no_color.env("NO_COLOR", "1");
    for plain in [on_a_terminal(no_color, "138\n"), screen("138\n")] {
        assert!(
            plain.matches("8!").count() == 3 && plain.is_ascii() && !plain.contains('\x1b'),
            "{plain}"
        );
    }
}

#[test]
fn the_board_fits_a_small_terminal() {
    let output = play(&mut game(), b"");
    assert!(output.trim().lines().count() <= 24 && output.lines().all(|line| line.len() < 80));
}

#[test]
fn pencil_marks_follow_the_moves() {
    let marks_of_r1c3 = |keys| {
        let screen = screen(keys);
        let lines = screen.lines().skip(1).take(3);
        lines.flat_map(|line| line[20..27].split_whitespace()).collect::<String>()
    };
    assert_eq!(marks_of_r1c3("p\n"), "267");
    assert_eq!(marks_of_r1c3("p\n146\n"), "27");
    assert_eq!(marks_of_r1c3("p\n132\n"), "[2]");
    assert_eq!(screen("p\np\n"), screen(""));
}

#[test]
fn it_says_whether_the_board_can_still_be_solved() {
    shows("132\ns\n", "This can still be solved.");
    shows("137\ns\n", "This cannot be solved.");
    shows("138\ns\n", "This cannot be solved.");
}

#[test]
fn a_puzzle_with_several_solutions_is_played_without_hints() {
    let screen = screen_of(&[&".".repeat(81)], "115\nh\nh\nh\n");
    assert!(screen.contains("more than one solution"), "{screen}");
    assert_eq!(board_on(&screen), parse(&format!("{:.<81}", 5)));
}

#[test]
fn givens_stay_and_other_lines_change_nothing() {
    shows("110\n", "r1c1 is a given.");
    assert_eq!(board_on(&screen("119\n")), parse(PUZZLE));
    let long = format!("132{}x\n", " ".repeat(100_000));
    for line in [
        "13\n",
        "1322\n",
        "032\n",
        "102\n",
        "13x\n",
        "13\0\n",
        "-1 3\n",
        "hh\n",
        "\x1b[A\n",
        "é",
        "1 3 2 4 5\n",
        &long,
    ] {
        assert_eq!(screen(line).replace("That is neither a move nor a key.", ""), screen(""));
        shows(line, "neither");
    }
    for line in ["n simple\n", "n hard -1\n", "n 1234567890\n", "n hard 1 2\n", "n 1 hard\n"] {
        shows(line, "Levels are");
        assert_eq!(screen(&format!("{line}\n")), screen(""));
    }
    assert_eq!(screen("q\n132\n"), screen(""));
    assert_eq!(screen("N Hard 1\nH\nQ\n132\n"), screen("n hard 1\nh\n"));
}

#[test]
fn random_keys_do_no_harm() {
    let rng = &mut fastrand::Rng::with_seed(1);
    let mut key = || {
        if rng.u8(..20) == 0 {
            rng.u8(b'r'..)
        } else {
            *rng.choice(b"0123456789hhps \n\n\n\n\n").unwrap()
        }
    };
    let keys: Vec<u8> = std::iter::repeat_with(&mut key).take(20_000).collect();
    let output = play(game().arg(PUZZLE), &keys);
    assert!(output.contains("appears twice") && output.contains("Hint"));
    assert!(output.bytes().all(|byte| byte == b'\n' || (b' '..=b'~').contains(&byte)));
}

#[test]
fn bad_arguments_are_refused() {
    let unsolvable = format!("12345678.{:.<72}", "........9");
    for (arguments, cause) in [
        (&[""][..], "81 digits and dots"),
        (&[&SOLUTION[1..]], "81 digits and dots"),
        (&["simple"], "easy | medium"),
        (&["hard", "1", "2"], "usage"),
        (&[&SOLUTION.replacen('1', "\x1b", 1)], "neither a digit nor a blank"),
        (&[&SOLUTION.replacen('1', "2", 1)], "a digit repeats"),
        (&[&unsolvable], "no solution"),
    ] {
        let output = game().args(arguments).output().unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
        assert!(String::from_utf8(output.stderr).unwrap().contains(cause), "{cause}");
    }
}
