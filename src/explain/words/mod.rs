//! Puts a step into words that a player can follow with nothing else to go by.

mod chains;
mod groups;
mod patterns;
mod ways;
mod writer;

use super::scene::Scene;
use super::step::Pattern;
use crate::board::{Digits, Message};
use writer::Word::{self, *};
use writer::Writer;

/// The other steps on the way to the digit that a player without pencil marks is waiting for.
pub struct Route<'a> {
    /// The candidates before them all.
    pub start: &'a [Digits],
    /// How many come before the one that is told.
    pub before: usize,
    /// How many more strike candidates after it, and the one that then places the digit.
    pub sequel: Option<(usize, &'a Scene<'a>)>,
}

/// How much is said. Each is tried in turn, until the message fits.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Detail {
    /// With what the route's other steps strike.
    Route,
    Full,
    /// In shorter sentences, and with lists of at most so many items.
    Brief(usize),
}

const LIST_LENGTHS: [usize; 13] = [Message::ROOM, 16, 14, 12, 10, 8, 7, 6, 5, 4, 3, 2, 1];

pub fn tell(scene: &Scene, route: &Route) -> Message {
    let mut teller = Teller { scene, detail: Detail::Route, out: Writer::new(scene) };
    for detail in [Detail::Route, Detail::Full].into_iter().chain(LIST_LENGTHS.map(Detail::Brief)) {
        let most = if let Detail::Brief(most) = detail { most } else { Message::ROOM };
        (teller.detail, teller.out.text, teller.out.most) = (detail, Message::EMPTY, most);
        teller.prequel(route);
        teller.pattern();
        teller.sequel(route);
        if teller.out.text.bytes().len() < Message::ROOM {
            return teller.out.text;
        }
    }
    teller.out.text = Message::EMPTY;
    teller.say("The reasoning is too long to tell {}: {}.", &[Name, Outcome]);
    teller.sequel(route);
    teller.out.text
}

struct Teller<'a> {
    scene: &'a Scene<'a>,
    detail: Detail,
    out: Writer<'a>,
}

impl Teller<'_> {
    fn say(&mut self, template: &'static str, words: &[Word]) {
        self.out.say(template, words);
    }

    fn is_brief(&self) -> bool {
        matches!(self.detail, Detail::Brief(_))
    }

    fn prequel(&mut self, route: &Route) {
        let (scene, before) = (self.scene, route.before);
        let lost = |cell| route.start.get(cell).map_or(0, |start| start & !scene.of(cell));
        match before {
            0 => {}
            1 if self.detail == Detail::Route => {
                self.say("An earlier step strikes {}. ", &[Losses(&lost)]);
            }
            _ if self.detail == Detail::Route => {
                self.say("Earlier steps strike {}. ", &[Losses(&lost)]);
            }
            1 => self.say("After one step: ", &[]),
            _ => self.say("After {} steps: ", &[Count(before)]),
        }
    }

    fn sequel(&mut self, route: &Route) {
        let Some((between, last)) = route.sequel else { return };
        let scene = self.scene;
        let lost = |cell| scene.kept(cell) & !last.of(cell);
        match between {
            0 => self.say(" Then ", &[]),
            1 if self.detail == Detail::Route => {
                self.say(" One more step strikes {}. Then ", &[Losses(&lost)]);
            }
            _ if self.detail == Detail::Route => {
                self.say(" More steps strike {}. Then ", &[Losses(&lost)]);
            }
            1 => self.say(" After one more step, ", &[]),
            _ => self.say(" After {} more steps, ", &[Count(between)]),
        }
        let placed = last.placed.unwrap_or_default();
        let (cell, digit) = (Cell(placed.cell()), placed.digit());
        match *last.pattern {
            _ if self.is_brief() => self.say("{} is {}.", &[cell, Digit(digit)]),
            Pattern::HiddenSingle { unit } => {
                self.say("only {} can hold {} in {}.", &[cell, A(digit), House(unit)]);
            }
            Pattern::NakedSingle => self.say("{} has only {} left.", &[cell, Digit(digit)]),
            _ => self.say("{} must be {} ({}).", &[cell, Digit(digit), Text(last.kind().name)]),
        }
    }
}
