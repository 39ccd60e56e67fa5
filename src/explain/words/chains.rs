//! The sentences that follow an assumption: chains, cycles and contradictions.

use super::Teller;
use super::Word::*;
use crate::explain::marks::{Candidate, List};
use crate::explain::step::{CHAIN_NODES, DeadEnd, Refutation};

/// If the first is false, the second is true.
type Link = [Candidate; 2];
type Consequences = List<Candidate, { CHAIN_NODES / 2 }>;

impl Teller<'_> {
    pub fn chain(&mut self, links: &[Link]) {
        let (Some(&[first, _]), Some(&[_, last])) = (links.first(), links.last()) else { return };
        if self.is_brief() {
            self.forwards(links);
        } else {
            for (index, link) in links.iter().enumerate() {
                self.link(link, index == 0);
            }
        }
        let [start, a] = [Cell(first.cell()), Digit(first.digit())];
        let [end, b] = [Cell(last.cell()), Digit(last.digit())];
        if first.digit() == last.digit() {
            self.say("So {} or {} is {} {}: {}.", &[start, end, b, Name, Outcome]);
        } else {
            self.say("So {} is {} or {} is {} {}: {}.", &[start, a, end, b, Name, Outcome]);
        }
    }

    pub fn cycle(&mut self, links: &[Link]) {
        self.forwards(links);
        let mut backwards = Consequences::new();
        links.iter().skip(1).rev().for_each(|&[no, _]| backwards.push(no));
        self.say(
            "If it is, then in turn {}. Either way {}, {}.",
            &[Moves(&backwards), Name, Outcome],
        );
    }

    /// Names only the candidates that come true.
    fn forwards(&mut self, links: &[Link]) {
        let Some([first, _]) = links.first() else { return };
        let mut forced = Consequences::new();
        links.iter().for_each(|&[_, yes]| forced.push(yes));
        self.say(
            "If {} is not {}, then in turn {}. ",
            &[Cell(first.cell()), Digit(first.digit()), Moves(&forced)],
        );
    }

    fn link(&mut self, &[no, yes]: &Link, is_first: bool) {
        let template = if is_first { "If {} is not {}, " } else { "Then {} is not {}, so " };
        self.say(template, &[Cell(no.cell()), Digit(no.digit())]);
        if no.cell() == yes.cell() {
            self.say("it is {}. ", &[Digit(yes.digit())]);
        } else {
            self.say("{} is. ", &[Cell(yes.cell())]);
        }
    }

    pub fn contradiction(&mut self, refutation: &Refutation) {
        let Some((assumed, forced)) = refutation.path.split_first() else { return };
        self.say("If {} were {}, ", &[Cell(assumed.cell()), Digit(assumed.digit())]);
        self.causes(refutation);
        self.say(" would ", &[]);
        match forced {
            [] => self.say("leave ", &[]),
            _ => self.say("force {}, leaving ", &[Moves(forced)]),
        }
        match refutation.end {
            DeadEnd::NoDigit { cell } => self.say("no digit for {}", &[Cell(cell)]),
            DeadEnd::NoPlace { unit, digit } => {
                self.say("no place for {} in {}", &[A(digit), House(unit)]);
            }
            DeadEnd::Group { index } => self.say("no way to fill the {}", &[NamedGroup(index)]),
        }
        self.say(" {}. So {}.", &[Name, Outcome]);
    }

    /// The groups that a contradiction goes through.
    fn causes(&mut self, Refutation { groups, has_more_groups, .. }: &Refutation) {
        if *has_more_groups {
            self.say("the rules around it", &[]);
        } else if groups.is_empty() {
            self.say("that", &[]);
        } else {
            // A group's name is twice as long as a digit's.
            self.out.list(groups.len(), "and", self.out.most.div_ceil(2), &mut |out, place| {
                out.say(
                    "the {}",
                    &[NamedGroup(groups.get(place).map_or(0, |&index| index as usize))],
                );
            });
        }
    }
}
