//! Puts a step into words that a player can follow with nothing else to go by.

mod chains;
mod groups;
mod patterns;
mod ways;
mod writer;

use super::scene::Scene;
use super::step::Pattern;
use crate::board::Message;
use writer::Word::{self, *};
use writer::Writer;

/// The other steps on the way to the digit that a player without pencil marks is waiting for.
pub struct Route<'a> {
    /// How many come before the one that is told.
    pub before: usize,
    /// How many more strike candidates after it, and the one that then places the digit.
    pub sequel: Option<(usize, &'a Scene<'a>)>,
}

/// The most items that a list may name, at each try to fit the message.
const LIST_LENGTHS: [usize; 14] =
    [Message::ROOM, Message::ROOM, 16, 14, 12, 10, 8, 7, 6, 5, 4, 3, 2, 1];

/// If the whole is too long, first the sentences are shortened, and then the lists.
pub fn tell(scene: &Scene, route: &Route) -> Message {
    let mut teller = Teller { scene, is_brief: false, out: Writer::new(scene) };
    for most in LIST_LENGTHS {
        (teller.out.text, teller.out.most) = (Message::EMPTY, most);
        teller.prequel(route.before);
        teller.pattern();
        teller.sequel(route);
        if teller.out.text.bytes().len() < Message::ROOM {
            return teller.out.text;
        }
        teller.is_brief = true;
    }
    teller.out.text = Message::EMPTY;
    teller.say("The reasoning is too long to tell {}: {}.", &[Name, Outcome]);
    teller.sequel(route);
    teller.out.text
}

struct Teller<'a> {
    scene: &'a Scene<'a>,
    is_brief: bool,
    out: Writer<'a>,
}

impl Teller<'_> {
    fn say(&mut self, template: &'static str, words: &[Word]) {
        self.out.say(template, words);
    }

    fn prequel(&mut self, before: usize) {
        match before {
            0 => {}
            1 => self.say("After an easier step: ", &[]),
            _ => self.say("After {} easier steps: ", &[Count(before)]),
        }
    }

    fn sequel(&mut self, route: &Route) {
        let Some((between, last)) = route.sequel else { return };
        match between {
            0 => self.say(" Then ", &[]),
            1 => self.say(" After one more step, ", &[]),
            _ => self.say(" After {} more steps, ", &[Count(between)]),
        }
        let placed = last.placed.unwrap_or_default();
        let (cell, digit) = (Cell(placed.cell()), placed.digit());
        match *last.pattern {
            _ if self.is_brief => self.say("{} is {}.", &[cell, Digit(digit)]),
            Pattern::HiddenSingle { unit } => {
                self.say("only {} can hold {} in {}.", &[cell, A(digit), House(unit)]);
            }
            Pattern::NakedSingle => self.say("{} has only {} left.", &[cell, Digit(digit)]),
            _ => self.say("{} must be {} ({}).", &[cell, Digit(digit), Text(last.kind().name)]),
        }
    }
}
