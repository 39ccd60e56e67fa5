//! Puts a step into words that a player can follow with nothing else to go by.

mod groups;
mod patterns;
mod writer;

use super::notes::Notes;
use super::step::{Effect, Pattern, Step};
use crate::board::{CellSet, Message};
use writer::Word::{self, *};
use writer::Writer;

/// What stands between a step and the digit that a player without pencil marks is waiting for.
pub struct Sequel<'a, const W: usize> {
    /// The step that places it, unless that is the one being told.
    pub last: Option<&'a Step<W>>,
    /// How many other steps there are.
    pub others: usize,
}

/// More items than any message has room for.
const WHOLE_LISTS: usize = Message::ROOM;

/// Lists are shortened until the whole fits.
pub fn tell<const W: usize>(
    notes: &Notes<W>,
    step: &Step<W>,
    name: &'static str,
    sequel: &Sequel<W>,
) -> Message {
    let (shape, placed) = (notes.atlas.shape(), step.effect.placed());
    let (struck, struck_cells) = match &step.effect {
        Effect::Strike(marks) => (marks.per_cell(shape), &marks.cells),
        Effect::Place(_) => (&[][..], &CellSet::EMPTY),
    };
    let out = Writer { text: Message::EMPTY, shape, most: 0, name, placed, struck };
    let mut teller = Teller { notes, struck_cells, out };
    for &most in &[WHOLE_LISTS, 16, 14, 12, 10, 8, 7, 6, 5, 4, 3, 2, 1, 0] {
        (teller.out.text, teller.out.most) = (Message::EMPTY, most.max(1));
        if most > 0 {
            teller.pattern(&step.pattern);
        } else {
            teller.out.say("The reasoning is too long to tell {}: {}.", &[Name, Outcome]);
        }
        teller.sequel(sequel);
        if teller.out.text.bytes().len() < Message::ROOM {
            break;
        }
    }
    teller.out.text
}

struct Teller<'a, const W: usize> {
    /// The board before the step.
    notes: &'a Notes<'a, W>,
    struck_cells: &'a CellSet<W>,
    out: Writer<'a>,
}

impl<const W: usize> Teller<'_, W> {
    fn say(&mut self, template: &'static str, words: &[Word]) {
        self.out.say(template, words);
    }

    fn unit(&self, unit: usize) -> Word<'static> {
        House(self.notes.atlas.layout.unit(unit))
    }

    fn sequel(&mut self, &Sequel { last, others }: &Sequel<W>) {
        let others = [Number(others as i32), Text(if others == 1 { "step" } else { "steps" })];
        let is_next = matches!(others[0], Number(0));
        let Some(Step { pattern, effect: Effect::Place(placed), .. }) = last else {
            if !is_next {
                self.say(" This comes after the strikes of {} easier {}.", &others);
            }
            return;
        };
        if is_next {
            self.say(" Then ", &[]);
        } else {
            self.say(" After this and {} other {}, ", &others);
        }
        let (cell, digit) = (Cell(placed.cell()), placed.digit());
        match *pattern {
            Pattern::HiddenSingle { unit } => {
                self.say("only {} can hold {} in {}.", &[cell, A(digit), self.unit(unit)]);
            }
            _ => self.say("{} must be {}.", &[cell, Digit(digit)]),
        }
    }
}
