//! The sentences for sums and relations.

use super::Teller;
use super::Word::*;
use super::writer::Writer;
use crate::board::{CellSet, Digits, Group, Kind, each_digit, impossible};
use crate::candidates::totals::Remainder;
use crate::explain::marks::{Candidate, List};

/// More ways to make a sum are not worth listing.
const MOST_WAYS: usize = 4;

impl<'a, const W: usize> Teller<'a, W> {
    fn group(&self, index: usize) -> Option<Group<'a>> {
        self.notes.atlas.rules().group(index).or_else(|| impossible(None))
    }

    /// "cage 3 at r1c1", since a player does not see the number.
    pub fn name_group(&mut self, before: &'static str, index: usize) {
        let Some(group) = self.group(index) else { return };
        let (noun, first) = (Text(group.noun()), group.members().next().unwrap_or_default());
        self.say("{}{} {} at {}", &[Text(before), noun, Number(index as i32 + 1), Cell(first)]);
    }

    /// Tells a naked single that completes a sum, if it is one.
    pub fn last_of_sum(&mut self, placed: Candidate) -> bool {
        let (notes, cell) = (self.notes, placed.cell());
        let is_completed = |(_, group): &(usize, Group)| {
            let blanks = group.members().filter(|&member| notes.is_blank(member));
            group.sum().is_some() && blanks.eq([cell])
        };
        let Some((index, group)) = notes.atlas.rules().groups().find(is_completed) else {
            return false;
        };
        self.say("{}", &[Cell(cell)]);
        self.name_group(" is the last blank of ", index);
        self.say(", where ", &[]);
        state_rule(&mut self.out, group);
        self.say(", so it must be {}.", &[Digit(placed.digit())]);
        true
    }

    pub fn pair(&mut self, index: usize, places: [usize; 2]) {
        let Some(group) = self.group(index) else { return };
        let [from, to] = places.map(|place| group.members().nth(place).unwrap_or_default());
        let (number, is_later) = ([Number(group.number)], places[1] > places[0]);
        self.say("In {} {}, {} must ", &[Text(group.noun()), Number(index as i32 + 1), Cell(to)]);
        match group.kind {
            Kind::Rising if is_later => self.say("be greater than", &[]),
            Kind::Rising => self.say("be less than", &[]),
            Kind::Palindrome => self.say("equal", &[]),
            Kind::Apart => self.say("differ by {} or more from", &number),
            Kind::Difference => self.say("differ by {} from", &number),
            Kind::Ratio if group.number == 2 => self.say("be double or half of", &[]),
            Kind::Ratio => self.say("be in the ratio 1:{} with", &number),
            Kind::Distinct => self.say("differ from", &[]),
            _ if is_later => self.say("be a digit that may follow", &[]),
            _ => self.say("be a digit that may come before", &[]),
        }
        self.say(" {}, which is {}. So {}.", &[Cell(from), AnyOf(self.notes.of(from)), Outcome]);
    }

    pub fn whole_group(&mut self, index: usize) {
        let Some(group) = self.group(index) else { return };
        self.say(
            "In {} {} ({}), ",
            &[Text(group.noun()), Number(index as i32 + 1), Members(group.cells)],
        );
        state_rule(&mut self.out, group);
        if group.kind != Kind::Distinct || !self.ways_to_fill(group) {
            let struck = self.out.struck;
            let count: u32 = struck.iter().map(|digits| digits.count_ones()).sum();
            self.say(
                ". No way to do that with its candidates has {}, so strike {}.",
                &[AnyMarked(struck), Text(if count == 1 { "it" } else { "them" })],
            );
        }
    }

    /// Lists the ways for a cage's blanks to make its sum, if they are few, and if they leave out
    /// all the digits that the step strikes.
    fn ways_to_fill(&mut self, cage: Group) -> bool {
        let (mut kept, mut rest, mut struck) = (List::<Digits, 32>::new(), cage.number, 0);
        for cell in cage.members() {
            let lost = self.out.struck.get(cell).copied().unwrap_or_default();
            kept.push_if(self.notes.of(cell) & !lost, self.notes.is_blank(cell));
            rest -= i32::from(self.notes.grid().digit(cell));
            struck |= lost;
        }
        let ways = ways_to_add_up(&kept, rest);
        if ways.is_empty() || ways.len() > MOST_WAYS || kept.iter().any(|set| set & struck != 0) {
            return false;
        }
        if rest == cage.number {
            self.say(". Its candidates make that only as ", &[]);
        } else {
            self.say(". Its blanks make the other {} only as ", &[Number(rest)]);
        }
        self.out.list(ways.len(), "or", MOST_WAYS, &mut |out, way| {
            for (place, digit) in each_digit(ways.get(way).map_or(0, |&set| set)).enumerate() {
                out.say(if place == 0 { "{}" } else { "+{}" }, &[Digit(digit)]);
            }
        });
        self.say(", so {}.", &[Outcome]);
        true
    }

    pub fn cage_needs(&mut self, index: usize, digit: u8) {
        let Some(group) = self.group(index) else { return };
        let places = self.notes.places(digit) & group.members().collect();
        self.name_group("In ", index);
        self.say(", ", &[]);
        state_rule(&mut self.out, group);
        self.say(
            ". Every way to do that has {} in {}, so strike it from {}.",
            &[A(digit), AnyCell(&places.0), Cells(&self.struck_cells.0)],
        );
    }

    pub fn total(&mut self, first: usize, count: usize, left: &Remainder<W>) {
        let (notes, side) = (self.notes, self.notes.atlas.side());
        let (lines, line) = if first < side { ("rows", first) } else { ("columns", first - side) };
        let (lines, [from, to]) = (Text(lines), [line + 1, line + count].map(|n| Number(n as i32)));
        match count {
            1 => self.say("The digits of {}", &[self.unit(first)]),
            2 => self.say("The digits of {} {} and {}", &[lines, from, to]),
            _ => self.say("The digits of {} {} to {}", &[lines, from, to]),
        }
        let whole = (count * side * (side + 1) / 2) as i32;
        self.say(" add up to {}. Taking away the cages and filled cells leaves ", &[Number(whole)]);

        let filled = |cells: &CellSet<W>| {
            cells.iter().map(|cell| i32::from(notes.grid().digit(cell))).sum::<i32>()
        };
        let mut rest = left.total - filled(&left.plus) + filled(&left.minus);
        let mut sides = [(" + {}", &left.plus), (" - {}", &left.minus)];
        if rest < 0 || !left.plus.meets(&notes.blanks()) {
            (sides[0].1, sides[1].1, rest) = (&left.minus, &left.plus, -rest);
        }
        let mut is_first = true;
        for (template, cells) in sides {
            for cell in cells.iter().filter(|&cell| notes.is_blank(cell)) {
                self.say(
                    if core::mem::take(&mut is_first) { "{}" } else { template },
                    &[Cell(cell)],
                );
            }
        }
        self.say(" = {} {}, so {}.", &[Number(rest), Name, Outcome]);
    }
}

/// The sets of distinct digits that make `total` and have something for each of `cells`. It stops
/// at one too many, and gives none if there are too many to try.
fn ways_to_add_up(cells: &[Digits], total: i32) -> List<Digits, { MOST_WAYS + 1 }> {
    let (usable, mut ways) = (cells.iter().fold(0, |all, digits| all | digits), List::new());
    let mut digits = if usable.count_ones() <= 9 { usable } else { 0 };
    while digits != 0 {
        if digits.count_ones() as usize == cells.len()
            && each_digit(digits).map(i32::from).sum::<i32>() == total
            && cells.iter().all(|own| own & digits != 0)
        {
            ways.push(digits);
        }
        digits = (digits - 1) & usable;
    }
    ways
}

fn state_rule(out: &mut Writer, group: Group) {
    match group.kind {
        Kind::Arrow => out.say("the first digit is the sum of the rest", &[]),
        Kind::Run => out.say("the digits are consecutive in some order", &[]),
        Kind::Weighted => out.say("the weighted digits add up to {}", &[Number(group.number)]),
        _ => out.say("the digits add up to {}", &[Number(group.number)]),
    }
}
