//! The sentences for sums and relations.

use super::Teller;
use super::Word::{self, *};
use super::ways::{self, Equation, Filling, Ways};
use crate::board::{Digits, Group, Kind, bit, each_digit, highest, lowest};
use crate::candidates::sum::terms_of;
use crate::candidates::totals::Crossing;
use crate::explain::kinds::ANY_RELATION;
use crate::explain::marks::{Candidate, Cells};

impl Teller<'_> {
    /// Tells a naked single that completes a sum, if it is one.
    pub fn last_of_sum(&mut self, placed: Candidate) -> bool {
        let (scene, cell) = (self.scene, placed.cell());
        let is_completed = |(_, group): &(usize, Group)| {
            let blanks = terms_of(*group).filter(|term| scene.is_blank(term.cell()));
            group.sum().is_some()
                && blanks.map(|term| (term.cell(), term.weight() != 0)).eq([(cell, true)])
        };
        let Some((index, group)) = scene.rules.groups().find(is_completed) else { return false };
        let (last, digit) = ([Cell(cell), NamedGroup(index)], A(placed.digit()));
        self.say("{} is the last blank of the {}, and ", &last);
        match group.kind {
            Kind::Arrow => self.say("only {} makes the circle the sum of the rest.", &[digit]),
            Kind::Weighted => self.say("only {} completes it.", &[digit]),
            _ => self.say("only {} makes it add up to {}.", &[digit, Number(group.number)]),
        }
        true
    }

    pub fn pair(&mut self, index: usize, places: [usize; 2]) {
        let Some(group) = self.scene.group(index) else { return };
        let [from, to] = places.map(|place| group.members().nth(place).unwrap_or_default());
        let (number, is_later) = ([Number(group.number)], places[1] > places[0]);
        self.say("{} must ", &[Cell(to)]);
        match group.kind {
            Kind::Rising if is_later => self.say("be greater than", &[]),
            Kind::Rising => self.say("be less than", &[]),
            Kind::Palindrome => self.say("equal", &[]),
            Kind::Apart => self.say("differ by {} or more from", &number),
            Kind::Difference => self.say("differ by {} from", &number),
            Kind::Ratio if group.number == 2 => self.say("be double or half of", &[]),
            Kind::Ratio => self.say("be in the ratio 1:{} with", &number),
            _ if is_later => self.say("be a digit that may follow", &[]),
            _ => self.say("be a digit that may come before", &[]),
        }
        match self.scene.kind().name {
            ANY_RELATION => self.say(" {}", &[Cell(from)]),
            _ => self.say(" {} {}", &[Cell(from), Name]),
        }
        match self.scene.of(from) {
            all if all == self.scene.rules.shape.digits() => self.say(", whatever that is", &[]),
            known => self.say(", which is {}", &[AnyOf(known)]),
        }
        self.say(". So {}.", &[Outcome]);
    }

    pub fn whole_group(&mut self, index: usize) {
        let Some(group) = self.scene.group(index) else { return };
        if let Some(total) = group.sum() {
            let equation = Equation::new(self.scene, &mut terms_of(group), total);
            self.sum(index, group, &equation);
            return self.conclude_sum(&equation, group.kind.all_differ());
        }
        self.rule(index, group);
        if self.sets(&ways::runs(self.scene, group), group.kind, &self.is_spared()) {
            self.say(", so {}.", &[Outcome]);
        } else {
            self.conclude_plainly();
        }
    }

    pub fn cage_needs(&mut self, index: usize, digit: u8) {
        let scene = self.scene;
        let Some(group) = scene.group(index) else { return };
        let sets = match group.sum() {
            Some(sum) => Equation::new(scene, &mut terms_of(group), sum).combinations(scene, true),
            None => ways::runs(scene, group),
        };
        let places: Cells = group.members().filter(|&at| scene.of(at) & bit(digit) != 0).collect();
        self.rule(index, group);
        match self.sets(&sets, group.kind, &|set| set & bit(digit) != 0) {
            true => self.say(", so ", &[]),
            false => self.say(". However its candidates fill it, ", &[]),
        }
        self.say(
            "{} is {} {}: strike it from {}.",
            &[AnyCell(&places), Digit(digit), Name, Victims],
        );
    }

    pub fn total(&mut self, first: usize, count: usize, crossing: Crossing) {
        let (scene, side) = (self.scene, self.scene.rules.shape.side());
        let (lines, line) = if first < side { ("rows", first) } else { ("columns", first - side) };
        let (lines, from, to) = (Text(lines), Count(line + 1), Count(line + count));
        match count {
            1 => self.say("The digits of {}", &[House(first)]),
            2 => self.say("The digits of {} {} and {}", &[lines, from, to]),
            _ => self.say("The digits of {} {} to {}", &[lines, from, to]),
        }
        let left = scene.remainder(first, count, crossing);
        let whole = (count * side * (side + 1) / 2) as i32;
        let cages = match crossing {
            Crossing::Inside => "wholly inside",
            Crossing::Outside => "wholly or partly inside",
            Crossing::Fewer => "mostly inside",
        };
        self.say(
            " add up to {}, and the cages {} to {} {}. ",
            &[Number(whole), Text(cages), Number(whole - left.total), Name],
        );
        let equation = Equation::new(scene, &mut left.terms(), left.total);
        match left.terms().all(|term| scene.is_blank(term.cell())) {
            true => self.say("So ", &[]),
            false => self.say("With the filled cells, that leaves ", &[]),
        }
        self.equation(&equation);
        match scene.placed {
            Some(_) => self.say(".", &[]),
            None => self.conclude_sum(&equation, false),
        }
    }

    /// What a sum demands of its blanks.
    fn sum(&mut self, index: usize, group: Group, equation: &Equation) {
        if equation.blanks.is_full() {
            return self.rule(index, group);
        }
        let is_blank = group.members().all(|cell| self.scene.is_blank(cell));
        match group.kind {
            _ if is_blank => self.say("The {} needs ", &[NamedGroup(index)]),
            Kind::Arrow | Kind::Weighted => {
                self.say("With its filled cells, the {} needs ", &[NamedGroup(index)]);
            }
            _ => {
                self.rule(index, group);
                self.say(", which leaves ", &[]);
            }
        }
        self.equation(equation);
    }

    /// What a sum or a run demands.
    fn rule(&mut self, index: usize, group: Group) {
        let (name, number) = (NamedGroup(index), Number(group.number));
        match group.kind {
            Kind::Arrow => self.say("On the {}, the circle is the sum of the rest", &[name]),
            Kind::Run => self.say("On the {}, the digits are consecutive in some order", &[name]),
            _ => self.say("The {} adds up to {}", &[name, number]),
        }
    }

    /// "r1c1 + 2*r1c2 = r2c1 + 5", with nothing negative.
    fn equation(&mut self, equation: &Equation) {
        for sign in [1, -1] {
            let mut joint = Text(if sign == 1 { "" } else { " = " });
            for &(cell, weight) in equation.blanks.iter() {
                match weight * sign {
                    ..=0 => continue,
                    1 => self.say("{}{}", &[joint, Cell(cell)]),
                    times => self.say("{}{}*{}", &[joint, Number(times), Cell(cell)]),
                }
                joint = Text(" + ");
            }
            let constant = -sign * equation.rest;
            if constant > 0 {
                self.say("{}{}", &[joint, Number(constant)]);
            }
        }
    }

    /// Gives the shortest account of why a sum strikes what it does.
    fn conclude_sum(&mut self, equation: &Equation, all_differ: bool) {
        let scene = self.scene;
        if self.sets(&equation.combinations(scene, all_differ), Kind::Distinct, &self.is_spared()) {
            self.say(", so {}.", &[Outcome]);
        } else if let Some(is_high) =
            equation.misses(scene, all_differ).filter(|_| !self.is_brief())
        {
            let side = if equation.is_plain() { "sum" } else { "left side" };
            let way = if is_high { "high" } else { "low" };
            self.say(
                ". With {}, the {} would be too {} whatever the rest hold, so strike {}.",
                &[AnyStruck, Text(side), Text(way), self.them()],
            );
        } else if self.fillings(&equation.fillings(scene), equation.blanks.len()) {
            self.say(", so {}.", &[Outcome]);
        } else {
            self.conclude_plainly();
        }
    }

    fn conclude_plainly(&mut self) {
        if self.is_brief() {
            return self.say(". For that, {}.", &[Outcome]);
        }
        self.say(
            ". No choice of candidates does that with {}, so strike {}.",
            &[AnyStruck, self.them()],
        );
    }

    /// The pronoun for the struck candidates.
    fn them(&self) -> Word<'static> {
        let count: u32 = self.scene.struck.iter().map(|lost| lost.count_ones()).sum();
        Text(if count == 1 { "it" } else { "them" })
    }

    /// A test that a set has none of the digits that the step strikes.
    fn is_spared(&self) -> impl Fn(Digits) -> bool + use<> {
        let struck = self.scene.struck.iter().fold(0, |all, lost| all | lost);
        move |set| set & struck == 0
    }

    /// Lists the sets of digits that a cage or a run allows, if they are few and all make the point.
    fn sets(&mut self, sets: &Ways<Digits>, kind: Kind, shows: &dyn Fn(Digits) -> bool) -> bool {
        if !self.has_room_for(sets) || !sets.iter().all(|&set| shows(set)) {
            return false;
        }
        let is_run = kind == Kind::Run;
        self.say(". The candidates allow only ", &[]);
        self.out.list(sets.len(), "or", sets.len(), &mut |out, index| {
            let set = sets.get(index).copied().unwrap_or_default();
            if is_run {
                return out.say("{} to {}", &[Digit(lowest(set)), Digit(highest(set))]);
            }
            for digit in each_digit(set) {
                out.say(if digit == lowest(set) { "{}" } else { "+{}" }, &[Digit(digit)]);
            }
        });
        true
    }

    fn fillings(&mut self, fillings: &Ways<Filling>, blanks: usize) -> bool {
        if !self.has_room_for(fillings) {
            return false;
        }
        self.say(". In that order they can only be ", &[]);
        self.out.list(fillings.len(), "or", fillings.len(), &mut |out, index| {
            let digits = fillings.get(index).copied().unwrap_or_default();
            for (place, &digit) in digits.iter().take(blanks).enumerate() {
                out.say(if place == 0 { "({}" } else { ",{}" }, &[Digit(digit)]);
            }
            out.say(")", &[]);
        });
        true
    }

    fn has_room_for<T: Copy + Default>(&self, ways: &Ways<T>) -> bool {
        !self.is_brief() && !ways.is_empty() && !ways.is_full()
    }
}
