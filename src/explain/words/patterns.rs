//! The sentences for each pattern of candidates.

use super::Teller;
use super::Word::*;
use crate::board::{bit, lowest};
use crate::explain::marks::{Candidate, Cells};
use crate::explain::step::{Deadly, Escape, Extras, Pattern};

impl Teller<'_> {
    pub fn pattern(&mut self) {
        let placed = self.scene.placed.unwrap_or_default();
        let (cell, digit) = (Cell(placed.cell()), placed.digit());
        match *self.scene.pattern {
            Pattern::LastCell { unit } => self.say(
                "{} is the last blank in {}, so it must be {}.",
                &[cell, House(unit), Digit(digit)],
            ),
            Pattern::HiddenSingle { unit } => {
                self.say("In {}, only {} can hold {}.", &[House(unit), cell, A(digit)]);
            }
            Pattern::NakedSingle => self.naked_single(placed),
            Pattern::Locked { unit, digit, then } => self.locked(unit, digit, then),
            Pattern::NakedSet(ref set) => self.say(
                "In {}, {} can hold only {} between them {}, so {}.",
                &[House(set.unit), AllCells(&set.cells), AllOf(set.digits), Name, Outcome],
            ),
            Pattern::HiddenSet(ref set) => {
                self.say(
                    "In {}, the digits {} fit only in {} {}",
                    &[House(set.unit), AllOf(set.digits), AllCells(&set.cells), Name],
                );
                match self.scene.placed {
                    Some(_) => self
                        .say(". They fill those cells, so only {} can hold {}.", &[cell, A(digit)]),
                    None => self.say(", so {}.", &[Outcome]),
                }
            }
            Pattern::Fish { digit, base_is_columns, base, cover } => {
                let template = match base_is_columns {
                    true => "{} fits only in rows {} of columns {} {}, so strike it from {}.",
                    false => "{} fits only in columns {} of rows {} {}, so strike it from {}.",
                };
                let [cover, base] = [AllOf(cover << 1), AllOf(base << 1)];
                self.say(template, &[Digit(digit), cover, base, Name, Victims]);
            }
            Pattern::Wing { pivot, pincers, digit } => self.wing(pivot, pincers, digit),
            Pattern::Deadly { ref shape, ref extras, ref escape } => {
                self.deadly(shape, extras);
                self.escape(extras, escape);
            }
            Pattern::Chain { ref nodes, is_cycle: false } => self.chain(nodes.as_chunks().0),
            Pattern::Chain { ref nodes, is_cycle: true } => self.cycle(nodes.as_chunks().0),
            Pattern::Pair { index, places } => self.pair(index, places),
            Pattern::Group { index } => self.whole_group(index),
            Pattern::CageNeeds { index, digit } => self.cage_needs(index, digit),
            Pattern::Total { first, count, crossing } => self.total(first, count, crossing),
            Pattern::Contradiction(ref refutation) => self.contradiction(refutation),
            Pattern::Search => self.say(
                "No technique applies, so this digit is not deduced but taken from the solution: \
                 {} is {}.",
                &[cell, Digit(digit)],
            ),
        }
    }

    fn naked_single(&mut self, placed: Candidate) {
        let (scene, cell, digit) = (self.scene, Cell(placed.cell()), Digit(placed.digit()));
        let seen = scene.filled_peers(placed.cell()).fold(0, |seen, peer| seen | scene.of(peer));
        if seen | bit(placed.digit()) == scene.rules.shape.digits() {
            self.say("{} sees every digit but {}, so it must be {}.", &[cell, digit, digit]);
        } else if !self.last_of_sum(placed) {
            self.say("The only candidate left in {} is {}.", &[cell, digit]);
        }
    }

    fn locked(&mut self, unit: usize, digit: u8, then: Option<usize>) {
        let scene = self.scene;
        let mut cells = scene.places_in(unit, digit);
        self.say("In {}, the {} fits only in {}", &[House(unit), Digit(digit), AnyCell(&cells)]);

        // A second unit may hold both those and the cells that they bar.
        let placed = scene.placed.unwrap_or_default().cell();
        let barred: Cells = match then {
            Some(then) => scene.places_in(then, digit).each().filter(|&at| at != placed).collect(),
            None => (0..scene.struck.len()).filter(|&at| scene.lost(at) != 0).collect(),
        };
        barred.iter().for_each(|&cell| cells.push(cell));
        match scene.map.shared_unit(&cells).filter(|_| !cells.is_full()) {
            Some(shared) => {
                self.say(", and so uses up the {} of {} {}", &[Digit(digit), House(shared), Name]);
            }
            None => self.say(", so no cell that sees each of them is {} {}", &[Digit(digit), Name]),
        }
        match then {
            Some(then) => self.say(
                ". That leaves {} as the only place for {} in {}.",
                &[Cell(placed), A(digit), House(then)],
            ),
            None => self.say(". Strike it from {}.", &[Victims]),
        }
    }

    fn wing(&mut self, pivot: usize, [first, second]: [usize; 2], digit: u8) {
        let scene = self.scene;
        let other = |pincer| Digit(lowest(scene.of(pincer) & !bit(digit)));
        self.say("{} is {}. ", &[Cell(pivot), AnyOf(scene.of(pivot))]);
        self.say("If it is {}, {} is {}; ", &[other(first), Cell(first), Digit(digit)]);
        self.say("if it is {}, {} is {}. ", &[other(second), Cell(second), Digit(digit)]);
        let holders = [pivot, first, second].into_iter();
        let holders: Cells = holders.filter(|&cell| scene.of(cell) & bit(digit) != 0).collect();
        self.say(
            "So {} is {} {}: strike it from {}.",
            &[AnyCell(&holders), Digit(digit), Name, Victims],
        );
    }

    fn deadly(&mut self, shape: &Deadly, extras: &Extras) {
        if let Deadly::Loop { cells, pair } = shape {
            let template = match self.is_brief() {
                false => "If {} held only {}, those could swap, giving two solutions {}. ",
                true => "{} cannot hold only {} {}. ",
            };
            return self.say(template, &[AllCells(cells), AllOf(*pair), Name]);
        }
        self.say("Without ", &[]);
        self.out.list(extras.len(), "and", self.out.most, &mut |out, index| {
            let (cell, digits) = extras.get(index).copied().unwrap_or_default();
            out.say("{} in {}", &[AllOf(digits), Cell(cell as usize)]);
        });
        let template = match self.is_brief() {
            false => {
                ", each blank would have two candidates, and each digit two places in a unit, \
                 giving two solutions {}. "
            }
            true => " there would be two solutions {}. ",
        };
        self.say(template, &[Name]);
    }

    fn escape(&mut self, extras: &Extras, escape: &Escape) {
        let guards: Cells = extras.iter().map(|&(cell, _)| cell as usize).collect();
        let extra = AnyOf(extras.iter().fold(0, |all, (_, digits)| all | digits));
        let guard = AnyCell(&guards);
        match *escape {
            Escape::OneCell | Escape::OneDigit => self.say("So {} is {}", &[guard, extra]),
            Escape::Naked(ref set) => self.say(
                "So {} is {}, and with {} uses up {} in {}",
                &[guard, extra, AllCells(&set.cells), AllOf(set.digits), House(set.unit)],
            ),
            Escape::Hidden(ref set) if set.cells.len() == 1 => self.say(
                "So {} take at most one of them, and {} needs {} for the other",
                &[AllCells(&guards), House(set.unit), AllCells(&set.cells)],
            ),
            Escape::Hidden(ref set) => self.say(
                "So {} take at most one of them, and {} needs {} for the rest of {}",
                &[AllCells(&guards), House(set.unit), AllCells(&set.cells), AllOf(set.digits)],
            ),
            Escape::Locked { unit, digit } => self.say(
                "The {} of {} is in {}, so the other of the two is {}",
                &[Digit(digit), House(unit), guard, extra],
            ),
        }
        self.say(": {}.", &[Outcome]);
    }
}
