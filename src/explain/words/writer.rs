//! Fills in the templates of sentences.

use crate::board::{Digits, Message, Part, Unit, each_digit};
use crate::explain::marks::Candidate;
use crate::explain::scene::Scene;

/// What stands for a `{}`.
#[derive(Clone, Copy)]
pub enum Word<'a> {
    Text(&'static str),
    Number(i32),
    Count(usize),
    Digit(u8),
    /// "a 7" or "an 8".
    A(u8),
    Cell(usize),
    /// A unit, by its number in the layout: "box 4".
    House(usize),
    /// A group, by its index: "cage at r1c1". A player does not see the index.
    NamedGroup(usize),
    /// "r1c1 and r1c2".
    AllCells(&'a [u16]),
    /// "r1c1 or r1c2".
    AnyCell(&'a [u16]),
    AllOf(Digits),
    AnyOf(Digits),
    /// "r1c1=5 and r2c2=3".
    Moves(&'a [Candidate]),
    /// The name of the step's technique, in brackets.
    Name,
    /// "strike 5 from r1c1" or "r1c1 must be 5".
    Outcome,
    /// The cells that lose a candidate.
    Victims,
    /// What they lose: "5 in r1c1, or 3 or 7 in r2c2".
    AnyStruck,
    /// "5 from r1c1, and 3 and 7 from r2c2".
    Losses(Lost<'a>),
}

/// The digits that each cell loses.
pub type Lost<'a> = &'a dyn Fn(usize) -> Digits;

pub struct Writer<'a> {
    scene: &'a Scene<'a>,
    pub text: Message,
    /// The most items that a list may name.
    pub most: usize,
}

impl<'a> Writer<'a> {
    pub fn new(scene: &'a Scene) -> Self {
        Self { scene, text: Message::EMPTY, most: 1 }
    }

    #[inline(never)] // There are many sentences, and none is in a hurry.
    pub fn say(&mut self, template: &'static str, words: &[Word]) {
        let (mut rest, mut words) = (template, words.iter());
        while let Some(end) = rest.bytes().position(|byte| byte == b'{') {
            rest.get(..end).unwrap_or_default().append_to(&mut self.text);
            debug_assert!(words.len() > 0, "{template}");
            words.next().into_iter().for_each(|&word| self.word(word));
            rest = rest.get(end + 2..).unwrap_or_default();
        }
        debug_assert!(words.len() == 0, "{template}");
        rest.append_to(&mut self.text);
    }

    /// Calls `say` for the parts of a word, to a depth of four at most.
    fn word(&mut self, word: Word) {
        use Word::*;
        let scene = self.scene;
        let struck = |cell| scene.lost(cell);
        match word {
            Text(text) => text.append_to(&mut self.text),
            Number(number) => number.append_to(&mut self.text),
            Count(count) => count.append_to(&mut self.text),
            Digit(digit) => digit.append_to(&mut self.text),
            A(digit @ (8 | 11 | 18)) => self.say("an {}", &[Digit(digit)]),
            A(digit) => self.say("a {}", &[Digit(digit)]),
            Cell(cell) => scene.rules.shape.position(cell).append_to(&mut self.text),
            House(unit) => match scene.map.unit(unit) {
                Unit::Group(_) => self.region(unit),
                unit => unit.append_to(&mut self.text),
            },
            NamedGroup(index) => self.group(index),
            AllCells(cells) => self.cells(cells, "and"),
            AnyCell(cells) => self.cells(cells, "or"),
            AllOf(digits) => self.digits(digits, "and"),
            AnyOf(digits) => self.digits(digits, "or"),
            Moves(moves) => self.list(moves.len(), "and", self.most, &mut |writer, index| {
                let one = moves.get(index).copied().unwrap_or_default();
                writer.say("{}={}", &[Cell(one.cell()), Digit(one.digit())]);
            }),
            Name => self.say("({})", &[Text(scene.kind().name)]),
            Outcome => match scene.placed {
                Some(one) => self.say("{} must be {}", &[Cell(one.cell()), Digit(one.digit())]),
                None => self.say("strike {}", &[Losses(&struck)]),
            },
            Victims => self.victims(&|cell| struck(cell) != 0, "and"),
            AnyStruck => self.losses(&struck, "in", "or"),
            Losses(lost) => self.losses(lost, "from", "and"),
        }
    }

    fn group(&mut self, index: usize) {
        use Word::*;
        let Some(group) = self.scene.group(index) else { return };
        let cell = |&cell: &u32| Cell(cell as usize);
        match (group.cells, group.noun()) {
            // A cell may have such a rule with each of its neighbours.
            ([a, b], noun) if group.kind.is_relation() => {
                let noun = if matches!(noun, "group" | "line") { "pair" } else { noun };
                self.say("{} at {}-{}", &[Text(noun), cell(a), cell(b)]);
            }
            ([first, ..], noun) => self.say("{} at {}", &[Text(noun), cell(first)]),
            ([], _) => {}
        }
    }

    fn region(&mut self, unit: usize) {
        let (members, last) = (self.scene.map.members(unit), self.scene.rules.shape.side() - 1);
        let mut places = members.each().map(|cell| self.scene.rules.shape.position(cell));
        let is_diagonal = places.clone().all(|at| at.row == at.column)
            || places.all(|at| usize::from(at.row + at.column) == last);
        let template = if is_diagonal { "the diagonal from {}" } else { "the region at {}" };
        self.say(template, &[Word::Cell(members.each().min().unwrap_or_default())]);
    }

    /// "a, b and c", or with `most` 2, "a, b and 7 more". `item` writes each, given its index.
    pub fn list(
        &mut self,
        count: usize,
        joint: &'static str,
        most: usize,
        item: &mut dyn FnMut(&mut Self, usize),
    ) {
        // To name one more takes no more room than to count it.
        let named = if count > most + 1 { most } else { count };
        for index in 0..named {
            match index {
                0 => {}
                _ if index + 1 == count => self.say(" {} ", &[Word::Text(joint)]),
                _ => self.say(", ", &[]),
            }
            item(self, index);
        }
        if named < count {
            self.say(" {} {} more", &[Word::Text(joint), Word::Count(count - named)]);
        }
    }

    fn cells(&mut self, cells: &[u16], joint: &'static str) {
        self.list(cells.len(), joint, self.most, &mut |writer, index| {
            writer.word(Word::Cell(cells.get(index).map_or(0, |&cell| cell.into())));
        });
    }

    /// Digits are short, and are the last to be left out.
    fn digits(&mut self, digits: Digits, joint: &'static str) {
        let mut each = each_digit(digits);
        self.list(digits.count_ones() as usize, joint, self.most + 8, &mut |writer, _| {
            writer.word(Word::Digit(each.next().unwrap_or_default()));
        });
    }

    /// The cells that pass the test.
    fn victims(&mut self, is_listed: &dyn Fn(usize) -> bool, joint: &'static str) {
        let mut cells = (0..self.scene.rules.shape.cells()).filter(|&cell| is_listed(cell));
        self.list(cells.clone().count(), joint, self.most, &mut |writer, _| {
            writer.word(Word::Cell(cells.next().unwrap_or_default()));
        });
    }

    /// Cells that lose the same digits share a clause.
    fn losses(&mut self, lost: Lost, link: &'static str, joint: &'static str) {
        let is_first =
            |&cell: &usize| lost(cell) != 0 && (0..cell).all(|at| lost(at) != lost(cell));
        let clauses = (0..self.scene.rules.shape.cells()).filter(is_first).map(lost);
        let count = clauses.clone().count();
        let pause = Word::Text(if count > 2 { ";" } else { "," });
        let words = [pause, Word::Text(joint), Word::Text(link)];
        for (index, digits) in clauses.enumerate() {
            match index {
                0 => {}
                _ if index + 1 == count => self.say("{} {} ", &words[..2]),
                _ if index == self.most => return self.say("{} {} more {} other cells", &words),
                _ => self.say("{} ", &[pause]),
            }
            self.digits(digits, joint);
            self.say(" {} ", &[Word::Text(link)]);
            self.victims(&|cell| lost(cell) == digits, joint);
        }
    }
}
