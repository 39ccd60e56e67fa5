//! Races the generator against the `sudoku` crate's, and against programs if they are installed.

use crate::making::{Order, orders};
use crate::timing::{Contender, race};
use std::hint::black_box;
use std::process::{Command, Stdio};

/// For an order, a command whose last word is a number of puzzles to make. Their levels are their
/// own, so these are the nearest. Solo is in Debian's sgt-puzzles; "a" asks it for no symmetry.
const PROGRAMS: &[(&str, &str)] = &[
    ("easy", "sgt-solo 3x3adt --generate 200"),
    ("easy", "qqwing --difficulty easy --generate 10"),
    ("medium", "sgt-solo 3x3adb --generate 200"),
    ("hard", "sgt-solo 3x3adi --generate 40"),
    ("hard", "sgt-solo 3x3ada --generate 5"),
    ("hard", "qqwing --difficulty intermediate --generate 10"),
    ("diabolical", "sgt-solo 3x3ade --generate 10"),
    ("diabolical", "qqwing --difficulty expert --generate 10"),
    ("16x16, up to 23", "sgt-solo 4x4adb --generate 10"),
    ("16x16, up to 23", "sgt-solo 4x4db --generate 10"),
    ("16x16, up to 40", "sgt-solo 4x4ada --generate 1"),
    ("jigsaw, with its regions", "sgt-solo 9jadb --generate 20"),
    ("killer", "sgt-solo 3x3k --generate 200"),
];

pub fn makers() {
    println!("| Puzzle | Ours a second | Peer | Its rate | Ours over its |\n|---|--:|---|--:|--:|");
    let (orders, mut missing) = (orders(), Vec::new());
    for order in &orders[..5] {
        let minimal = || {
            (0..500).for_each(|_| {
                _ = black_box(sudoku::Sudoku::generate_with_symmetry(sudoku::Symmetry::None))
            })
        };
        row(order, "sudoku crate, minimal", 500, Box::new(minimal));
    }
    for (name, line) in PROGRAMS {
        let words: Vec<_> = line.split(' ').collect();
        let run = || program(words[0]).args(&words[1..]).stdout(Stdio::null()).status();
        if program(words[0]).arg("--version").output().is_err() {
            missing.push(words[0]);
            continue;
        }
        let order = orders.iter().find(|order| order.name == *name).unwrap();
        let count = words.last().unwrap().parse().unwrap();
        row(order, &format!("`{line}`"), count, Box::new(|| assert!(run().unwrap().success())));
    }
    missing.sort();
    missing.dedup();
    if !missing.is_empty() {
        println!("\nSkipped, since they are not on the PATH: {}.", missing.join(", "));
    }
}

/// Debian keeps games in a folder of their own.
fn program(name: &str) -> Command {
    let mut command = Command::new(name);
    command.env("PATH", std::env::var("PATH").unwrap_or_default() + ":/usr/games");
    command
}

fn row<'a>(order: &'a Order, peer: &str, count: u32, theirs: Contender<'a>) {
    let seeds = order.seeds.div_ceil(10).min(500);
    let times = race(4, &mut [Box::new(move || (0..seeds).for_each(&order.make)), theirs]);
    let [ours, its] =
        [(seeds, times[0]), (count, times[1])].map(|(n, time)| f64::from(n) * 1e9 / time);
    println!("| {} | {ours:.0} | {peer} | {its:.1} | {:.1} |", order.name, ours / its);
}
