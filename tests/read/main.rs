//! `sudoku_read_next` and `sudoku_read_sized`, through the shipped library.

#![allow(unsafe_code)]

#[path = "../common/mod.rs"]
mod common;

mod accounting;
mod boards;
mod call;
mod cases;
mod damage;
mod files;
mod layouts;
mod loose;
mod panels;
mod round_trip;
mod sheets;
mod sized;
mod sized_frames;
mod small;
mod streaming;
mod tables;

/// `SUDOKU_SEED` gives every property test other texts.
fn seeded(seed: u64) -> fastrand::Rng {
    let round = std::env::var("SUDOKU_SEED").map_or(0, |it| it.parse().expect("a number"));
    fastrand::Rng::with_seed(seed + 100 * round)
}
