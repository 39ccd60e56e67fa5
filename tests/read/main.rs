//! `sudoku_read_next`, through the shipped library.

#![allow(unsafe_code)]

#[path = "../common/mod.rs"]
mod common;

mod boards;
mod call;
mod cases;
mod damage;
mod files;
mod layouts;
mod round_trip;
mod streaming;
