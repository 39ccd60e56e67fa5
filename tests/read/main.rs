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
mod round_trip;
mod sized;
mod streaming;
