//! `sudoku_make_puzzle`, `sudoku_make_cages` and `sudoku_make_regions`.

#![allow(unsafe_code)]

#[path = "../common/mod.rs"]
mod common;

mod calls;
mod classic;
mod example;
mod facts;
mod patches;
mod twin;
mod variants;
