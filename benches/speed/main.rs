//! Times the shipped library, and prints the tables of `docs/performance.md`.
//!
//! `cargo bench --bench speed -- NAME...` runs only the named sections.

#![allow(unsafe_code)]

#[path = "../../tests/common/mod.rs"]
mod common;

mod batch;
mod boards;
mod chart;
mod cliffs;
mod growth;
mod hints;
mod maker;
mod making;
mod reader;
mod single;
mod solver;
mod solving;
mod textbook;
mod timing;

use boards::Classic;

type Section = (&'static str, fn(&Classic));

const SECTIONS: &[Section] = &[
    ("kernels", single::is_valid),
    ("calls", single::other_calls),
    ("large", single::large_boards),
    ("batches", batch::batches),
    ("growth", growth::growth),
    ("reader", reader::files),
    ("patterns", reader::patterns),
    ("lines", reader::long_lines),
    ("solver", solver::classic),
    ("general", solver::general),
    ("cliffs", cliffs::cliffs),
    ("ratings", hints::ratings),
    ("hints", hints::hints),
    ("maker", maker::maker),
];

fn main() {
    let (flags, names): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|word| word.starts_with('-'));
    // `cargo test --all-targets` runs this too, without the flag.
    if !flags.iter().any(|flag| flag == "--bench") {
        return;
    }
    let known: Vec<_> = SECTIONS.iter().map(|section| section.0).collect();
    assert!(names.iter().all(|name| known.contains(&name.as_str())), "sections are {known:?}");

    let boards = Classic::load();
    let kernels = timing::kernels();
    let missing: Vec<_> = common::KERNELS.into_iter().filter(|k| !kernels.contains(k)).collect();
    println!("Boards: {}. Kernels that this CPU lacks: {missing:?}.", boards.source);
    for (name, section) in SECTIONS {
        if names.is_empty() || names.iter().any(|wanted| wanted == name) {
            println!("\n## {name}\n");
            timing::use_kernel(None);
            section(&boards);
        }
    }
}
