//! The sentences for sums and relations.

use super::Teller;
use super::lists::{a, list};
use crate::board::{CellSet, Digits, Group, Kind, Message, each_digit, message};
use crate::candidates::totals::Remainder;
use crate::explain::marks::Candidate;
use crate::explain::step::Effect;

/// More ways to make a sum are not worth listing.
const MOST_COMBINATIONS: usize = 4;

impl<const W: usize> Teller<'_, W> {
    /// "cage 3 at r1c1", since a player does not see the number.
    pub fn group_at(&self, index: usize) -> Message {
        self.with_group(index, &|group| {
            let first = group.members().next().unwrap_or_default();
            message!(group.noun(), " ", index + 1, " at ", self.cell(first))
        })
    }

    /// "cage 3 (r1c1 and r1c2)".
    fn group_in_full(&self, index: usize, group: Group) -> Message {
        let cells = list(group.members().map(|cell| self.cell(cell)), "and", self.most);
        message!(group.noun(), " ", index + 1, " (", cells, ")")
    }

    fn with_group(&self, index: usize, words: &dyn Fn(Group) -> Message) -> Message {
        self.notes.atlas.rules().group(index).map_or_else(|| self.gist(), words)
    }

    /// For a naked single that completes a sum.
    pub fn last_of_sum(&self, placed: Candidate) -> Option<Message> {
        let (notes, cell) = (self.notes, placed.cell());
        let (index, group) = notes.atlas.groups_at(CellSet::only(cell)).find(|(_, group)| {
            let blanks = group.members().filter(|&member| notes.blanks().contains(member));
            group.sum().is_some() && blanks.count() == 1
        })?;
        let start = message!(self.cell(cell), " is the last blank of ", self.group_at(index));
        Some(message!(start, ", where ", rule_of(group), ", so it must be ", placed.digit, "."))
    }

    pub fn pair(&self, index: usize, places: [usize; 2]) -> Message {
        self.with_group(index, &|group| {
            let [from, to] = places.map(|place| group.members().nth(place).unwrap_or_default());
            let (number, is_later) = (group.number, places[1] > places[0]);
            let relation = match group.kind {
                Kind::Rising if is_later => message!(" must be greater than "),
                Kind::Rising => message!(" must be less than "),
                Kind::Palindrome => message!(" must equal "),
                Kind::Apart => message!(" must differ by ", number, " or more from "),
                Kind::Difference => message!(" must differ by ", number, " from "),
                Kind::Ratio if number == 2 => message!(" must be double or half of "),
                Kind::Ratio => message!(" must be in the ratio 1:", number, " with "),
                _ if is_later => message!(" must be a digit that may follow "),
                _ => message!(" must be a digit that may come before "),
            };
            let start =
                message!("On ", group.noun(), " ", index + 1, ", ", self.cell(to), relation);
            let known = self.digits(self.notes.of(from), "or");
            message!(start, self.cell(from), ", which is ", known, ". So ", self.effect(), ".")
        })
    }

    pub fn group(&self, index: usize) -> Message {
        self.with_group(index, &|group| {
            let start = message!("In ", self.group_in_full(index, group), ", ", rule_of(group));
            match (self.combinations(group), &self.step.effect) {
                (Some(ways), _) => message!(start, ". ", ways, ", so ", self.effect(), "."),
                (None, Effect::Strike(marks)) => {
                    let unused = self.marks(marks, " in ", "or");
                    let them = if marks.is_one() { "it" } else { "them" };
                    message!(start, ". No way to do that has ", unused, ", so strike ", them, ".")
                }
                (None, Effect::Place(_)) => self.gist(),
            }
        })
    }

    /// The ways for a cage's blanks to make its sum, if they are few, and leave out all the digits
    /// that the step strikes.
    fn combinations(&self, group: Group) -> Option<Message> {
        let (notes, Effect::Strike(struck)) = (self.notes, &self.step.effect) else { return None };
        let blanks = group.members().filter(|&cell| notes.blanks().contains(cell));
        let kept = blanks.clone().map(|cell| notes.of(cell) & !struck.of(cell));
        let usable = kept.clone().fold(0, |all, digits| all | digits);
        if group.kind != Kind::Distinct || usable & struck.digits() != 0 || usable.count_ones() > 9
        {
            return None;
        }
        let rest = group.number - self.total_of(group.members().collect());
        let fits = |&digits: &Digits| {
            digits.count_ones() as usize == blanks.clone().count()
                && each_digit(digits).map(i32::from).sum::<i32>() == rest
                && kept.clone().all(|own| own & digits != 0)
        };
        let next = |&digits: &Digits| (digits != 0).then(|| (digits - 1) & usable);
        let ways = core::iter::successors(Some(usable), next).filter(fits);
        let sum = |digits| {
            each_digit(digits).fold(Message::EMPTY, |text, digit| match text.bytes() {
                [] => message!(digit),
                _ => message!(text, "+", digit),
            })
        };
        (1..=MOST_COMBINATIONS).contains(&ways.clone().count()).then(|| {
            let ways = list(ways.map(sum), "or", MOST_COMBINATIONS);
            match rest == group.number {
                true => message!("Its candidates make that only as ", ways),
                false => message!("Its blanks make the other ", rest, " only as ", ways),
            }
        })
    }

    /// What the filled ones of `cells` add up to.
    fn total_of(&self, cells: CellSet<W>) -> i32 {
        cells.iter().map(|cell| i32::from(self.notes.grid().digit(cell))).sum()
    }

    pub fn cage_needs(&self, index: usize, digit: u8) -> Message {
        self.with_group(index, &|group| {
            let places = self.notes.places(digit) & group.members().collect();
            let start = message!("In ", self.group_at(index), ", ", rule_of(group));
            let start = message!(start, ". Every way to do that has ", a(digit), " in ");
            message!(start, self.cells(places, "or"), ", so ", self.effect(), ".")
        })
    }

    pub fn total(&self, first: usize, count: usize, left: &Remainder<W>) -> Message {
        let (blanks, side) = (self.notes.blanks(), self.notes.atlas.side());
        let area = if count == 1 {
            self.unit(first)
        } else {
            let (lines, first) =
                if first < side { ("rows ", first) } else { ("columns ", first - side) };
            message!(lines, first + 1, if count == 2 { " and " } else { " to " }, first + count)
        };
        let (mut plus, mut minus) = (left.plus & blanks, left.minus & blanks);
        let mut rest = left.total - self.total_of(left.plus) + self.total_of(left.minus);
        if rest < 0 || plus.is_empty() {
            (plus, minus, rest) = (minus, plus, -rest);
        }
        let terms =
            plus.iter().map(|cell| (" + ", cell)).chain(minus.iter().map(|cell| (" - ", cell)));
        let equation = terms.fold(Message::EMPTY, |text, (sign, cell)| match text.bytes() {
            [] => message!(self.cell(cell)),
            _ => message!(text, sign, self.cell(cell)),
        });
        let start = message!("The digits of ", area, " add up to ", count * side * (side + 1) / 2);
        self.so(message!(
            start,
            ". Taking away the cages and digits there leaves ",
            equation,
            " = ",
            rest
        ))
    }
}

fn rule_of(group: Group) -> Message {
    match group.kind {
        Kind::Distinct | Kind::Total => message!("the digits add up to ", group.number),
        Kind::Arrow => message!("the first digit is the sum of the rest"),
        Kind::Weighted => message!("the digits times their weights add up to ", group.number),
        Kind::Run => message!("the digits are consecutive in some order"),
        _ => message!("the digits must keep its relation"),
    }
}
