//! The short examples, built as a user would and run.

mod common;

use common::process;
use std::process::Command;

fn output_of(example: &str) -> String {
    process::run(&mut Command::new(common::make(example)))
}

#[test]
fn hello() {
    assert_eq!(output_of("hello"), "not valid\n8 appears twice in box 1: r1c1 and r3c3\n");
}

#[test]
fn variants() {
    let expected = "\
6x6
  refused: 5 appears twice in box 1: r1c2 and r2c3
  solved: 142563 365142 651324 234615 526431 413256
diagonal
  refused: 5 appears twice in group 1: r1c1 and r7c7
  solved: 764315298 938246157 512987463 496821375 873564912 251739684 189472536 627153849 345698721
jigsaw
  refused: 2 appears twice in group 1: r1c1 and r2c3
  solved: 654132 342561 165324 231456 423615 516243
killer
  refused: 6 at r1c1 brings group 1 to 6, not 5
  solved: 316542 254316 431625 625134 543261 162453
thermometer and arrow
  refused: thermometer 1 needs more room above the 3 in r6c2
  solved: 142563 365142 651324 234615 526431 413256
";
    if process::has(&std::env::var("CXX").unwrap_or("g++".into())) {
        assert_eq!(output_of("variants"), expected);
    }
}

#[test]
fn the_readme_shows_the_first_example() {
    let example = format!("```c\n{}```", include_str!("../examples/hello.c"));
    assert!(include_str!("../README.md").contains(&example));
}

/// Each of the page's groups is accepted, and some grid keeps it.
#[test]
fn the_lines_of_c_for_variants() {
    let page = include_str!("../docs/variants.md");
    let lines = page.split("```c\n").nth(1).and_then(|rest| rest.split("```").next()).unwrap();
    let main = "int main(void) {
        char empty[81] = {0};
        for (unsigned n = 0; n < sizeof groups / sizeof *groups; n++) {
            sudoku_rules rules = {.side = 9, .groups = groups + n, .group_count = 1};
            if (sudoku_find_solutions(&rules, empty, 81, SUDOKU_INT8, 1, 0, 0, 0) != SUDOKU_OK)
                return 1 + n;
        }
    }";
    let program = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("variants");
    let source = program.with_extension("c");
    std::fs::write(&source, format!("#include <sudoku.h>\n{lines}{main}")).unwrap();
    let mut compiler = Command::new("cc");
    compiler.args(["-std=c99", "-pedantic", "-Wall", "-Werror", "-Iinclude", "-o"]);
    process::run(compiler.args([&program, &source, &common::make("libsudoku.a")]));
    process::run(&mut Command::new(program));
}
