//! Holds the shipped library and its header to the ABI of each release. That of 1.0 is frozen in
//! this folder, and each later one in a folder of its own.

#[path = "../common/mod.rs"]
mod common;

use common::process::run;
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

const RELEASES: [&str; 2] = ["tests/abi", "tests/abi/1.1"];

fn read(file: &str) -> String {
    fs::read_to_string(common::root().join(file)).unwrap()
}

/// A header's numeric constants, structs and functions, without comments or line breaks.
fn declarations(header: &str) -> BTreeSet<String> {
    let code: String = header.split("*/").map(|part| part.split("/*").next().unwrap()).collect();
    let ends = [("#define SUDOKU_", "\n"), ("typedef struct", "}"), ("\nSUDOKU_API", ";")];
    let mut found = BTreeSet::new();
    for (start, end) in ends {
        for (at, _) in code.match_indices(start) {
            let text = code[at..].split(end).next().unwrap();
            found.insert(text.split_whitespace().collect::<Vec<_>>().join(" "));
        }
    }
    found.retain(|text| !text.contains("SUDOKU_VERSION"));
    found
}

#[test]
fn the_header_keeps_every_declaration() {
    let current = declarations(&read("include/sudoku.h"));
    for release in RELEASES {
        let frozen = declarations(&read(&format!("{release}/sudoku.h")));
        assert!(frozen.contains("#define SUDOKU_ERROR_NULL (-1)"), "{frozen:#?}");
        let lost: Vec<_> = frozen.difference(&current).collect();
        assert!(lost.is_empty(), "changed or removed since {release}: {lost:#?}");
    }
}

#[test]
fn the_library_keeps_every_symbol() {
    let lists = RELEASES.map(|release| read(&format!("{release}/symbols.txt")));
    for name in lists.iter().flat_map(|list| list.lines()) {
        // SAFETY: the address is never used.
        #[allow(unsafe_code)]
        let address: *const u8 = unsafe { common::symbol(name) };
        assert!(!address.is_null(), "{name}");
    }
}

/// Builds the C files of a folder against the shipped library, and runs them.
fn conform(folder: &str, program: &str) {
    let library = common::library_path();
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(program);
    let files = fs::read_dir(common::root().join(folder)).unwrap();
    let mut sources: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    sources.retain(|file| file.extension().is_some_and(|extension| extension == "c"));
    let mut compiler = Command::new("cc");
    compiler.arg("-O2").current_dir(common::root());
    run(compiler.args(sources).arg(library).arg("-o").arg(&program));
    run(Command::new(program).env("LD_LIBRARY_PATH", library.parent().unwrap()));
}

#[test]
fn the_conformance_program_of_1_0_passes() {
    conform(RELEASES[0], "conformance-1.0");
}

#[test]
fn the_conformance_program_of_1_1_passes() {
    conform(RELEASES[1], "conformance-1.1");
}
