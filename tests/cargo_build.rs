//! Plain `cargo build`, on copies of the project: what it does to the header, and what it gives.

mod common;

use common::process::run;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const HEADER: &str = include_str!("../include/sudoku.h");
const STALE: &str = "/* stale */\n";
const SCRATCH: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/cargo-build");

/// Each copy shares one target folder, so they take turns.
struct Checkout {
    root: PathBuf,
    _turn: fs::File,
}

impl Checkout {
    fn with_header(header: &str) -> Self {
        fs::create_dir_all(SCRATCH).unwrap();
        let turn = fs::File::create(Path::new(SCRATCH).join("lock")).unwrap();
        turn.lock().unwrap();
        let root = Path::new(SCRATCH).join("libsudoku");
        if root.exists() {
            run(Command::new("chmod").args(["-R", "u+w"]).arg(&root));
            fs::remove_dir_all(&root).unwrap();
        }
        fs::create_dir_all(root.join("include")).unwrap();
        let sources = ["Cargo.toml", "Cargo.lock", "build.rs", "src", "benches"];
        run(Command::new("cp").arg("-R").args(sources).arg(&root).current_dir(common::root()));
        fs::write(root.join("include/sudoku.h"), header).unwrap();
        Self { root, _turn: turn }
    }

    fn header(&self) -> String {
        fs::read_to_string(self.root.join("include/sudoku.h")).unwrap()
    }

    /// Every entry's name, size and time of change.
    fn listing(&self) -> String {
        run(Command::new("find").arg(&self.root).args(["-printf", "%p %s %T@\n"]))
    }

    #[track_caller]
    fn is_untouched_by_a_build_in(&self, folder: &Path) {
        let before = self.listing();
        build(folder, &[]);
        assert_eq!(self.listing(), before);
    }
}

fn build(folder: &Path, options: &[&str]) {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--offline"]).args(options).current_dir(folder);
    run(cargo.env("CARGO_TARGET_DIR", Path::new(SCRATCH).join("target")));
}

#[test]
#[ignore = "compiles cbindgen again"]
fn a_stale_or_missing_header_is_written_and_a_fresh_one_left_alone() {
    let checkout = Checkout::with_header(HEADER);
    let root = &checkout.root;
    checkout.is_untouched_by_a_build_in(root);

    fs::write(root.join("include/sudoku.h"), STALE).unwrap();
    build(root, &[]);
    assert_eq!(checkout.header(), HEADER);

    fs::remove_dir_all(root.join("include")).unwrap();
    build(root, &[]);
    assert_eq!(checkout.header(), HEADER);
    checkout.is_untouched_by_a_build_in(root);

    let constants = root.join("src/ffi/constants.rs");
    let added = fs::read_to_string(&constants).unwrap() + "pub const SUDOKU_NEW: c_int = -7;\n";
    fs::write(constants, added).unwrap();
    build(root, &[]);
    assert!(checkout.header().contains("#define SUDOKU_NEW (-7)\n"));
}

#[test]
#[ignore = "compiles cbindgen again"]
fn a_read_only_tree_is_left_alone() {
    let checkout = Checkout::with_header(STALE);
    run(Command::new("chmod").args(["-R", "a-w"]).arg(&checkout.root));
    checkout.is_untouched_by_a_build_in(&checkout.root);
    // So that `cargo clean` can remove it.
    run(Command::new("chmod").args(["-R", "u+w"]).arg(&checkout.root));
}

#[test]
#[ignore = "compiles cbindgen again"]
fn a_packaged_crate_is_left_alone() {
    let checkout = Checkout::with_header(STALE);
    fs::write(checkout.root.join("Cargo.toml.orig"), "").unwrap();
    checkout.is_untouched_by_a_build_in(&checkout.root);
}

#[test]
#[ignore = "compiles cbindgen again"]
fn a_dependency_is_left_alone_and_can_be_called() {
    let checkout = Checkout::with_header(STALE);
    let host = Path::new(SCRATCH).join("host");
    let manifest = "package = { name = 'host', edition = '2024' }\n\
                    dependencies.libsudoku.path = '../libsudoku'\n\
                    [workspace]\n";
    fs::create_dir_all(host.join("src")).unwrap();
    fs::write(host.join("Cargo.toml"), manifest).unwrap();
    fs::copy(checkout.root.join("Cargo.lock"), host.join("Cargo.lock")).unwrap();
    let main = "fn main() { assert_eq!(unsafe { sudoku::sudoku_is_valid([46; 81].as_ptr()) }, 1) }";
    fs::write(host.join("src/main.rs"), main).unwrap();
    checkout.is_untouched_by_a_build_in(&host);
    run(&mut Command::new(Path::new(SCRATCH).join("target/debug/host")));
}

#[test]
#[ignore = "compiles cbindgen again, twice"]
fn c_can_link_and_load_a_debug_build_and_a_release_build() {
    let checkout = Checkout::with_header(HEADER);
    for (folder, options) in [("debug", &[][..]), ("release", &["--release"])] {
        build(&checkout.root, options);
        let folder = Path::new(SCRATCH).join("target").join(folder);
        let mut compiler = Command::new("cc");
        compiler
            .arg(common::root().join("examples/hello.c"))
            .arg("-I")
            .arg(checkout.root.join("include"));
        run(compiler.args(["-L.", "-lsudoku", "-o", "hello"]).current_dir(&folder));
        let output = run(Command::new(folder.join("hello")).env("LD_LIBRARY_PATH", &folder));
        assert!(output.contains("8 appears twice in box 1"), "{output}");
    }
}
