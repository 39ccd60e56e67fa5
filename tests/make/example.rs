//! `examples/generate.c`.

use crate::common::abi::{Recipe, TEXT};
use crate::common::caller::Caller;
use crate::common::cells::show;
use crate::common::making::LEVELS;
use crate::common::{make, process};
use std::fs::File;
use std::process::{Command, Stdio};

fn generate(arguments: &[&str]) -> Command {
    let mut command = Command::new(make("generate"));
    command.args(arguments);
    command
}

#[test]
fn it_prints_the_puzzles_of_a_level_and_a_seed() {
    for (name, min, max) in LEVELS.into_iter().chain([("any", 0, 0)]) {
        let recipe = |number| Recipe { number, ..Recipe::seeded(7).rated(min, max) };
        let line = |number| show(&Caller::classic(TEXT).make_puzzle(recipe(number)).puzzle) + "\n";
        assert_eq!(process::run(&mut generate(&["3", name, "7"])), [0, 1, 2].map(line).concat());
    }
    assert_eq!(process::run(&mut generate(&[])).len(), 82);
}

#[test]
fn validate_reads_them() {
    let mut generator = generate(&["25"]).stdout(Stdio::piped()).spawn().unwrap();
    let puzzles = generator.stdout.take().unwrap();
    let report = process::run(Command::new(make("validate")).stdin(puzzles));
    assert!(generator.wait().unwrap().success() && report.contains("25 valid"), "{report}");
}

#[test]
fn it_says_what_went_wrong() {
    for arguments in [
        &["x"][..],
        &["-1"],
        &[""],
        &["1", "simple"],
        &["1", "any", "1e3"],
        &["1", "any", "1", "1"],
    ] {
        let output = generate(arguments).output().unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
        assert!(output.stderr.starts_with(b"usage"));
    }
    let full_disk = File::options().write(true).open("/dev/full").unwrap();
    let output = generate(&["999999999"]).stdout(full_disk).output().unwrap();
    assert!(output.status.code() == Some(1) && output.stderr.starts_with(b"generate: "));
}
