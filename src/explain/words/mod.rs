//! Puts a step into words that a player can follow with nothing else to go by.

mod groups;
mod lists;
mod patterns;

use super::marks::Candidate;
use super::notes::Notes;
use super::step::{Effect, Pattern, Step};
use crate::board::{Message, message};

/// What stands between a step and the digit that a player without pencil marks is waiting for.
pub struct Sequel<'a, const W: usize> {
    /// The step that places it, unless that is the one being told.
    pub last: Option<&'a Step<W>>,
    /// How many other steps there are.
    pub others: usize,
}

/// Lists are shortened until the whole fits.
pub fn tell<const W: usize>(notes: &Notes<W>, step: &Step<W>, sequel: &Sequel<W>) -> Message {
    let mut text = Message::EMPTY;
    for most in [lists::ALL, 16, 12, 10, 8, 7, 6, 5, 4, 3, 2, 1, 0] {
        let teller = Teller { notes, step, most: most.max(1) };
        let body = if most > 0 { teller.sentences() } else { teller.gist() };
        text = message!(body, teller.sequel(sequel));
        if text.bytes().len() < Message::ROOM {
            break;
        }
    }
    text
}

struct Teller<'a, const W: usize> {
    /// The board before the step.
    notes: &'a Notes<'a, W>,
    step: &'a Step<W>,
    /// The most items that a list may name.
    most: usize,
}

impl<const W: usize> Teller<'_, W> {
    /// For a step whose reasoning cannot be made to fit.
    fn gist(&self) -> Message {
        message!("The marked candidates form a pattern", self.tag(), ", so ", self.effect(), ".")
    }

    fn tag(&self) -> Message {
        message!(" (", self.step.kind(self.notes).name, ")")
    }

    fn effect(&self) -> Message {
        match &self.step.effect {
            Effect::Place(placed) => self.must_be(*placed),
            Effect::Strike(marks) => message!("strike ", self.marks(marks, " from ", "and")),
        }
    }

    fn must_be(&self, placed: Candidate) -> Message {
        message!(self.cell(placed.cell()), " must be ", placed.digit)
    }

    fn only_place(&self, placed: Candidate) -> Message {
        message!("only ", self.cell(placed.cell()), " can hold ", lists::a(placed.digit))
    }

    fn sequel(&self, &Sequel { last, others }: &Sequel<W>) -> Message {
        let steps = if others == 1 { " other step" } else { " other steps" };
        let Some(Step { pattern, effect: Effect::Place(placed), .. }) = last else {
            return match others {
                0 => Message::EMPTY,
                _ => message!(" This comes after the strikes of ", others, steps, "."),
            };
        };
        let start = match others {
            0 => message!(" Then "),
            _ => message!(" After this and ", others, steps, ", "),
        };
        match *pattern {
            Pattern::HiddenSingle { unit } => {
                message!(start, self.only_place(*placed), " in ", self.unit(unit), ".")
            }
            _ => message!(start, self.must_be(*placed), "."),
        }
    }
}
