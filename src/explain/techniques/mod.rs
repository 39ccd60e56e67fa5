//! One family of techniques a file. Each returns the first step that it finds, or the easiest
//! where its steps differ in rating, and changes nothing.

pub mod chains;
pub mod contradiction;
pub mod fish;
pub mod grave;
pub mod groups;
pub mod locked;
pub mod loops;
pub mod search;
pub mod sets;
pub mod singles;
pub mod totals;
pub mod wings;

mod escapes;
mod links;
mod screen;
mod subsets;
mod what_if;

// What every technique needs.
use super::marks::{Candidate, List, Marks};
use super::notes::{Changes, Notes};
use super::rating;
use super::step::{Effect, Pattern, Step};
