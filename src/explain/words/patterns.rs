//! The sentences for each pattern of candidates.

use super::Word::*;
use super::{Teller, WHOLE_LISTS};
use crate::board::{CellSet, bit, lowest};
use crate::explain::marks::{Candidate, Marks};
use crate::explain::step::{DeadEnd, Deadly, Escape, Extras, Pattern, Refutation};

impl<const W: usize> Teller<'_, W> {
    pub fn pattern(&mut self, pattern: &Pattern<W>) {
        let placed = self.out.placed.unwrap_or_default();
        let (cell, digit) = (Cell(placed.cell()), placed.digit());
        match *pattern {
            Pattern::LastCell { unit } => self.say(
                "{} is the last blank in {}, so it must be {}.",
                &[cell, self.unit(unit), Digit(digit)],
            ),
            Pattern::HiddenSingle { unit } => {
                self.say("In {}, only {} can hold {}.", &[self.unit(unit), cell, A(digit)]);
            }
            Pattern::NakedSingle => self.naked_single(placed),
            Pattern::Locked { unit, digit, then } => self.locked(unit, digit, then),
            Pattern::NakedSet(ref set) => self.say(
                "In {}, {} hold only {} between them {}, so {}.",
                &[self.unit(set.unit), Cells(&set.cells.0), AllOf(set.digits), Name, Outcome],
            ),
            Pattern::HiddenSet(ref set) => {
                self.say(
                    "In {}, the digits {} fit only in {} {}",
                    &[self.unit(set.unit), AllOf(set.digits), Cells(&set.cells.0), Name],
                );
                match self.out.placed {
                    Some(_) => {
                        self.say(". They fill those, so only {} can hold {}.", &[cell, A(digit)])
                    }
                    None => self.say(", so {}.", &[Outcome]),
                }
            }
            Pattern::Fish { digit, base_is_columns, base, cover } => {
                let template = match base_is_columns {
                    true => "{} fits only in rows {} of columns {} {}, so strike it from {}.",
                    false => "{} fits only in columns {} of rows {} {}, so strike it from {}.",
                };
                let struck = Cells(&self.struck_cells.0);
                self.say(
                    template,
                    &[Digit(digit), AllOf(cover << 1), AllOf(base << 1), Name, struck],
                );
            }
            Pattern::Wing { pivot, pincers, digit } => self.wing(pivot, pincers, digit),
            Pattern::Deadly { shape, ref cells, ref extras, ref escape } => {
                self.deadly(shape, cells, extras, escape);
            }
            Pattern::Chain { ref nodes, is_cycle } => self.chain(nodes.as_chunks().0, is_cycle),
            Pattern::Pair { index, places } => self.pair(index, places),
            Pattern::Group { index } => self.whole_group(index),
            Pattern::CageNeeds { index, digit } => self.cage_needs(index, digit),
            Pattern::Total { first, count, ref left } => self.total(first, count, left),
            Pattern::Contradiction(ref refutation) => self.contradiction(refutation),
            Pattern::Search => self.say(
                "No technique applies, so this digit is not deduced but taken from the solution: \
                 {} is {}.",
                &[cell, Digit(digit)],
            ),
        }
    }

    fn naked_single(&mut self, placed: Candidate) {
        let (notes, cell, digit) = (self.notes, Cell(placed.cell()), Digit(placed.digit()));
        let filled = notes.atlas.peers(placed.cell()) - notes.blanks();
        let seen = filled.iter().fold(bit(placed.digit()), |seen, peer| seen | notes.of(peer));
        if seen == notes.atlas.shape().digits() {
            self.say("{} sees every digit but {}, so it must be {}.", &[cell, digit, digit]);
        } else if !self.last_of_sum(placed) {
            self.say("The only candidate left in {} is {}.", &[cell, digit]);
        }
    }

    fn locked(&mut self, unit: usize, digit: u8, then: Option<usize>) {
        let (notes, places) = (self.notes, self.notes.places_in(unit, digit));
        self.say(
            "In {}, the {} fits only in {}",
            &[self.unit(unit), Digit(digit), AnyCell(&places.0)],
        );
        let placed = self.out.placed.unwrap_or_default().cell();
        let mut victims = then.map_or(*self.struck_cells, |then| notes.places_in(then, digit));
        if then.is_some() {
            victims.remove(placed);
        }
        match notes.atlas.shared_units(places | victims).lowest() {
            Some(shared) => {
                self.say(
                    ", and so uses up the {} of {} {}",
                    &[Digit(digit), self.unit(shared), Name],
                );
            }
            None => self.say(", so no cell that sees each of them is {} {}", &[Digit(digit), Name]),
        }
        match then {
            Some(then) => self.say(
                ". That leaves {} as the only place for {} in {}.",
                &[Cell(placed), A(digit), self.unit(then)],
            ),
            None => self.say(". Strike it from {}.", &[Cells(&victims.0)]),
        }
    }

    fn wing(&mut self, pivot: usize, pincers: [usize; 2], digit: u8) {
        let (notes, [first, second]) = (self.notes, pincers);
        let other = |pincer| Digit(lowest(notes.of(pincer) & !bit(digit)));
        let seen = if notes.of(pivot) & bit(digit) == 0 { "both" } else { "all three" };
        self.say("{} is {}. ", &[Cell(pivot), AnyOf(notes.of(pivot))]);
        self.say("If it is {}, {} is {}; ", &[other(first), Cell(first), Digit(digit)]);
        self.say("if it is {}, {} is {} {}. ", &[other(second), Cell(second), Digit(digit), Name]);
        self.say("So no cell that sees {} is {}: {}.", &[Text(seen), Digit(digit), Outcome]);
    }

    fn deadly(&mut self, shape: Deadly, cells: &CellSet<W>, extras: &Extras, escape: &Escape<W>) {
        let mut marks = Marks::<W>::NONE;
        extras.iter().for_each(|&(cell, digits)| marks.add(cell as usize, digits));
        let (guard, extra) = (AnyCell(&marks.cells.0), AnyOf(marks.digits()));
        match shape {
            Deadly::Loop(pair) => self.say(
                "If {} held only {}, a swap would give a second solution {}. ",
                &[Cells(&cells.0), AllOf(pair), Name],
            ),
            Deadly::Grave => self.say(
                "Without {}, all candidates would come in twos, and so would solutions {}. ",
                &[Marked(marks.per_cell(self.out.shape)), Name],
            ),
        }
        match *escape {
            Escape::OneCell | Escape::OneDigit => self.say("So {} is {}", &[guard, extra]),
            Escape::Naked(ref set) => self.say(
                "So {} is {}, and with {} uses up {} in {}",
                &[guard, extra, Cells(&set.cells.0), AllOf(set.digits), self.unit(set.unit)],
            ),
            Escape::Hidden(ref set) => self.say(
                "So {} take just one of them, and {} needs {} for {}",
                &[
                    Cells(&marks.cells.0),
                    self.unit(set.unit),
                    Cells(&set.cells.0),
                    AnyOf(set.digits),
                ],
            ),
            Escape::Locked { unit, digit } => self.say(
                "The {} of {} is in {}, so the other is {}",
                &[Digit(digit), self.unit(unit), guard, extra],
            ),
        }
        self.say(": {}.", &[Outcome]);
    }

    fn chain(&mut self, links: &[[Candidate; 2]], is_cycle: bool) {
        let (Some(&[first, _]), Some(&[_, last])) = (links.first(), links.last()) else { return };
        let [start, a] = [Cell(first.cell()), Digit(first.digit())];
        let [end, b] = [Cell(last.cell()), Digit(last.digit())];
        self.say("If {} is not {}, then ", &[start, a]);
        let named = if links.len() > self.out.most + 2 { self.out.most } else { links.len() };
        for (index, link) in links.iter().enumerate().take(named) {
            self.link(link);
            match links.len() - index {
                1 => {}
                2 => self.say(" and ", &[]),
                _ => self.say(", ", &[]),
            }
        }
        if named < links.len() {
            self.say(
                "and {} links later {} is {}",
                &[Number((links.len() - named) as i32), end, b],
            );
        }
        if is_cycle {
            self.say(". If it is, the same runs backwards {}. Either way, {}.", &[Name, Outcome]);
        } else if first.digit() == last.digit() {
            self.say(" {}. So {} or {} is {}: {}.", &[Name, start, end, b, Outcome]);
        } else {
            self.say(" {}. So {} is {} or {} is {}: {}.", &[Name, start, a, end, b, Outcome]);
        }
    }

    /// While there is room, it says which unit to look at.
    fn link(&mut self, [no, yes]: &[Candidate; 2]) {
        let (notes, cell, digit) = (self.notes, Cell(yes.cell()), Digit(yes.digit()));
        let shared = notes.atlas.homes(no.cell()) & notes.atlas.homes(yes.cell());
        match shared.iter().find(|&unit| notes.places_in(unit, yes.digit()).len() == 2) {
            Some(unit) if no.digit() == yes.digit() && self.out.most == WHOLE_LISTS => {
                self.say("{} has its {} in {}", &[self.unit(unit), digit, cell]);
            }
            _ => self.say("{} is {}", &[cell, digit]),
        }
    }

    fn contradiction(&mut self, refutation: &Refutation) {
        let Some((assumed, forced)) = refutation.path.split_first() else { return };
        self.say("If {} were {}, ", &[Cell(assumed.cell()), Digit(assumed.digit())]);
        match (forced, refutation.uses_groups) {
            ([], false) => self.say("that would leave ", &[]),
            ([], true) => self.say("the groups would leave ", &[]),
            (_, false) => self.say("singles would force {}, leaving ", &[Moves(forced)]),
            (_, true) => {
                self.say("the groups and singles would force {}, leaving ", &[Moves(forced)])
            }
        }
        match refutation.end {
            DeadEnd::NoDigit { cell } => self.say("no digit for {}", &[Cell(cell)]),
            DeadEnd::NoPlace { unit, digit } => {
                self.say("no place for {} in {}", &[A(digit), self.unit(unit)]);
            }
            DeadEnd::Group { index } => self.name_group("no way to fill ", index),
        }
        self.say(" {}. So {}.", &[Name, Outcome]);
    }
}
