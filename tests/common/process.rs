//! Running other programs, and a test in a process of its own.

use std::process::Command;

/// Returns the standard output of a command that must succeed.
#[track_caller]
pub fn run(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let [stdout, stderr] =
        [&output.stdout, &output.stderr].map(|text| String::from_utf8_lossy(text));
    assert!(output.status.success(), "{command:?}: {}\n{stdout}{stderr}", output.status);
    stdout.into_owned()
}

/// Whether a program is installed. If not, says that it is skipped.
pub fn has(program: &str) -> bool {
    let found = Command::new(program).arg("--version").output().is_ok();
    if !found {
        super::skip(&format!("what needs {program}: it is not installed"));
    }
    found
}

const RERUN: &str = "SUDOKU_TEST_RERUN";

/// Whether `rerun` started this process.
pub fn is_rerun() -> bool {
    std::env::var_os(RERUN).is_some()
}

/// Runs the calling test again in a new process, behind the words of `wrapper`.
pub fn rerun(wrapper: &[&str]) {
    let mut command = Command::new("env");
    command.args(wrapper).arg(std::env::current_exe().unwrap());
    command.args(["--exact", std::thread::current().name().unwrap()]);
    let output = run(command.env(RERUN, "1").env("SUDOKU_LIBRARY", super::library_path()));
    assert!(output.contains("1 passed"), "{output}");
}
