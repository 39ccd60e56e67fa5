//! Fills in the templates of sentences. One copy serves boards of every size.

use crate::board::{Digits, Message, Part, Shape, Unit, each_digit};
use crate::explain::marks::Candidate;

/// What stands for a `{}`. Sets of cells are their words, and marks have an entry for each cell.
#[derive(Clone, Copy)]
pub enum Word<'a> {
    Text(&'static str),
    Number(i32),
    Digit(u8),
    /// "a 7" or "an 8".
    A(u8),
    Cell(usize),
    House(Unit),
    /// "r1c1 and r1c2".
    Cells(&'a [u64]),
    /// "r1c1 or r1c2".
    AnyCell(&'a [u64]),
    /// Cells in a group's own order.
    Members(&'a [u32]),
    AllOf(Digits),
    AnyOf(Digits),
    /// "5 in r1c1, and 3 and 7 in r2c2".
    Marked(&'a [Digits]),
    /// "5 in r1c1, or 3 or 7 in r2c2".
    AnyMarked(&'a [Digits]),
    /// "r1c1=5 and r2c2=3".
    Moves(&'a [Candidate]),
    /// The name of the step's technique, in brackets.
    Name,
    /// "strike 5 from r1c1" or "r1c1 must be 5".
    Outcome,
}

pub struct Writer<'a> {
    pub text: Message,
    pub shape: Shape,
    /// The most items that a list may name.
    pub most: usize,
    pub name: &'static str,
    pub placed: Option<Candidate>,
    pub struck: &'a [Digits],
}

impl Writer<'_> {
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
        match word {
            Text(text) => text.append_to(&mut self.text),
            Number(number) => number.append_to(&mut self.text),
            Digit(digit) => digit.append_to(&mut self.text),
            A(digit @ (8 | 11 | 18)) => self.say("an {}", &[Digit(digit)]),
            A(digit) => self.say("a {}", &[Digit(digit)]),
            Cell(cell) => self.shape.position(cell).append_to(&mut self.text),
            House(Unit::Group(index)) if !self.shape.has_boxes() => {
                self.say("region {}", &[Number(index as i32 + 1)]);
            }
            House(unit) => unit.append_to(&mut self.text),
            Cells(set) => self.cells(&|cell| has(set, cell), "and"),
            AnyCell(set) => self.cells(&|cell| has(set, cell), "or"),
            Members(cells) => self.list(cells.len(), "and", self.most, &mut |writer, index| {
                cells.get(index).into_iter().for_each(|&cell| writer.word(Cell(cell as usize)));
            }),
            AllOf(digits) => self.digits(digits, "and"),
            AnyOf(digits) => self.digits(digits, "or"),
            Marked(marks) => self.marks(marks, "in", "and"),
            AnyMarked(marks) => self.marks(marks, "in", "or"),
            Moves(moves) => self.list(moves.len(), "and", self.most, &mut |writer, index| {
                let one = moves.get(index).copied().unwrap_or_default();
                writer.say("{}={}", &[Cell(one.cell()), Digit(one.digit())]);
            }),
            Name => self.say("({})", &[Text(self.name)]),
            Outcome => match self.placed {
                Some(one) => self.say("{} must be {}", &[Cell(one.cell()), Digit(one.digit())]),
                None => {
                    self.say("strike ", &[]);
                    self.marks(self.struck, "from", "and");
                }
            },
        }
    }

    /// "a, b and c", or with `most` 2, "a, b and 7 more". `item` writes each, given its index.
    #[inline(never)]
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
            self.say(" {} {} more", &[Word::Text(joint), Word::Number((count - named) as i32)]);
        }
    }

    fn cells(&mut self, is_listed: &dyn Fn(usize) -> bool, joint: &'static str) {
        let mut cells = (0..self.shape.cells()).filter(|&cell| is_listed(cell));
        self.list(cells.clone().count(), joint, self.most, &mut |writer, _| {
            writer.word(Word::Cell(cells.next().unwrap_or_default()));
        });
    }

    /// Digits are short, and are the last to be left out.
    fn digits(&mut self, digits: Digits, joint: &'static str) {
        let mut each = each_digit(digits);
        self.list(digits.count_ones() as usize, joint, self.most + 8, &mut |writer, _| {
            writer.word(Word::Digit(each.next().unwrap_or_default()));
        });
    }

    /// Cells with the same digits share a clause.
    fn marks(&mut self, marks: &[Digits], link: &'static str, joint: &'static str) {
        let is_first = |&(cell, digits): &(usize, &Digits)| {
            *digits != 0 && !marks.iter().take(cell).any(|earlier| earlier == digits)
        };
        let clauses = marks.iter().enumerate().filter(is_first);
        let count = clauses.clone().count();
        for (index, (_, digits)) in clauses.enumerate() {
            let is_last = index + 1 == count;
            if index == self.most && !is_last {
                return self
                    .say(", {} more {} other cells", &[Word::Text(joint), Word::Text(link)]);
            }
            match index {
                0 => {}
                _ if is_last => self.say(", {} ", &[Word::Text(joint)]),
                _ => self.say(", ", &[]),
            }
            self.digits(*digits, joint);
            self.say(" {} ", &[Word::Text(link)]);
            self.cells(&|cell| marks.get(cell) == Some(digits), joint);
        }
    }
}

fn has(set: &[u64], cell: usize) -> bool {
    set.get(cell / 64).is_some_and(|word| word >> (cell % 64) & 1 == 1)
}
