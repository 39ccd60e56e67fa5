//! `sudoku_next_hint` and `sudoku_rate_puzzle`, through the shipped library.

#![allow(unsafe_code)]

#[path = "../common/mod.rs"]
mod common;

mod calls;
mod games;
mod properties;
mod ratings;
mod statuses;
mod wording;
