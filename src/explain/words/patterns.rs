//! The sentences for each pattern of candidates.

use super::Teller;
use super::lists::{self, a, list};
use crate::board::{CellSet, Message, bit, lowest, message};
use crate::explain::marks::{Candidate, Marks};
use crate::explain::step::{DeadEnd, Deadly, Effect, Escape, Extras, Pattern, Refutation, Subset};

impl<const W: usize> Teller<'_, W> {
    pub fn sentences(&self) -> Message {
        let placed = self.step.effect.placed().unwrap_or_default();
        match self.step.pattern {
            Pattern::LastCell { unit } => {
                let start = message!(self.cell(placed.cell()), " is the last blank in ");
                message!(start, self.unit(unit), ", so it must be ", placed.digit, ".")
            }
            Pattern::HiddenSingle { unit } => {
                message!("In ", self.unit(unit), ", ", self.only_place(placed), ".")
            }
            Pattern::NakedSingle => self.naked_single(placed),
            Pattern::Locked { unit, digit, then } => self.locked(unit, digit, then),
            Pattern::NakedSet(Subset { unit, cells, digits }) => {
                let start = message!("In ", self.unit(unit), ", ", self.cells(cells, "and"));
                self.so(message!(start, " hold only ", self.digits(digits, "and"), " between them"))
            }
            Pattern::HiddenSet(set) => self.hidden_set(set),
            Pattern::Fish { digit, base_is_columns, base, cover } => {
                let start = message!(digit, " fits only in ", self.lines(!base_is_columns, cover));
                self.so_strike_it(message!(start, " of ", self.lines(base_is_columns, base)))
            }
            Pattern::Wing { pivot, pincers, digit } => self.wing(pivot, pincers, digit),
            Pattern::Deadly { shape, cells, ref extras, escape } => {
                self.deadly(shape, cells, extras, escape)
            }
            Pattern::Chain { ref nodes, is_cycle } => self.chain(nodes, is_cycle),
            Pattern::Pair { index, places } => self.pair(index, places),
            Pattern::Group { index } => self.group(index),
            Pattern::CageNeeds { index, digit } => self.cage_needs(index, digit),
            Pattern::Total { first, count, ref left } => self.total(first, count, left),
            Pattern::Contradiction(ref refutation) => self.contradiction(refutation),
            Pattern::Search => message!(
                "No technique applies, so this digit is not deduced but taken from the solution: ",
                self.cell(placed.cell()),
                " is ",
                placed.digit,
                "."
            ),
        }
    }

    pub fn so(&self, reason: Message) -> Message {
        message!(reason, self.tag(), ", so ", self.effect(), ".")
    }

    /// For a step that strikes the one digit that `reason` is about.
    pub fn so_strike_it(&self, reason: Message) -> Message {
        message!(reason, self.tag(), ", so strike it from ", self.struck_cells(), ".")
    }

    fn struck_cells(&self) -> Message {
        match &self.step.effect {
            Effect::Strike(marks) => self.cells(marks.cells, "and"),
            Effect::Place(_) => Message::EMPTY,
        }
    }

    fn naked_single(&self, placed: Candidate) -> Message {
        let (notes, cell, digit) = (self.notes, self.cell(placed.cell()), placed.digit);
        let filled = notes.atlas.peers(placed.cell()) - notes.blanks();
        let seen = filled.iter().fold(bit(digit), |seen, peer| seen | notes.of(peer));
        if seen == notes.atlas.shape().digits() {
            return message!(cell, " sees every digit but ", digit, ", so it must be ", digit, ".");
        }
        self.last_of_sum(placed)
            .unwrap_or_else(|| message!("The only candidate left in ", cell, " is ", digit, "."))
    }

    fn locked(&self, unit: usize, digit: u8, then: Option<usize>) -> Message {
        let (notes, places) = (self.notes, self.notes.places_in(unit, digit));
        let start = message!("In ", self.unit(unit), ", the ", digit, " fits only in ");
        let start = message!(start, self.cells(places, "or"));
        let victims = match (&self.step.effect, then) {
            (Effect::Strike(marks), _) => marks.cells,
            (Effect::Place(placed), then) => {
                notes.places_in(then.unwrap_or(unit), digit) - CellSet::only(placed.cell())
            }
        };
        let start = match notes.atlas.shared_units(places | victims).lowest() {
            Some(shared) => {
                message!(start, ", and so uses up the ", digit, " of ", self.unit(shared))
            }
            None => message!(start, ", and no cell that sees them all can be ", digit),
        };
        match then.zip(self.step.effect.placed()) {
            Some((then, placed)) => {
                let start = message!(start, self.tag(), ". That leaves ", self.cell(placed.cell()));
                message!(start, " as the only place for ", a(digit), " in ", self.unit(then), ".")
            }
            None => message!(start, self.tag(), ". Strike it from ", self.struck_cells(), "."),
        }
    }

    fn hidden_set(&self, Subset { unit, cells, digits }: Subset<W>) -> Message {
        let start = message!("In ", self.unit(unit), ", the digits ", self.digits(digits, "and"));
        let start = message!(start, " fit only in ", self.cells(cells, "and"));
        match self.step.effect.placed() {
            Some(placed) => {
                let start = message!(start, self.tag(), ". They fill those cells, so ");
                message!(start, self.only_place(placed), ".")
            }
            None => self.so(start),
        }
    }

    fn wing(&self, pivot: usize, pincers: [usize; 2], digit: u8) -> Message {
        let [first, second] = pincers.map(|pincer| {
            let other = lowest(self.notes.of(pincer) & !bit(digit));
            message!("it is ", other, ", ", self.cell(pincer), " is ", digit)
        });
        let start = message!(self.cell(pivot), " is ", self.digits(self.notes.of(pivot), "or"));
        let start = message!(start, ". If ", first, "; if ", second, self.tag());
        let seen = if self.notes.of(pivot) & bit(digit) == 0 { "both" } else { "all three" };
        message!(start, ". So no cell that sees ", seen, " is ", digit, ": ", self.effect(), ".")
    }

    fn deadly(
        &self,
        shape: Deadly,
        cells: CellSet<W>,
        extras: &Extras,
        escape: Escape<W>,
    ) -> Message {
        let mut marks = Marks::NONE;
        extras.iter().for_each(|&(cell, digits)| marks.add(cell.into(), digits));
        let (guards, digits) = (self.cells(marks.cells, "or"), self.digits(marks.digits(), "or"));
        let danger = match shape {
            Deadly::Loop(pair) => {
                let start = message!("If ", self.cells(cells, "and"), " held only ");
                message!(start, self.digits(pair, "and"), ", a swap would give a second solution")
            }
            Deadly::Grave => message!(
                "Without ",
                self.marks(&marks, " in ", "and"),
                ", all candidates would come in twos, and solutions too"
            ),
        };
        let way_out = match escape {
            Escape::OneCell | Escape::OneDigit => message!("So ", guards, " is ", digits),
            Escape::Naked(set) => {
                let start = message!("So ", guards, " is ", digits, ", and with ");
                let start = message!(start, self.cells(set.cells, "and"), " uses up ");
                message!(start, self.digits(set.digits, "and"), " in ", self.unit(set.unit))
            }
            Escape::Hidden(set) => {
                let start =
                    message!("So ", self.cells(marks.cells, "and"), " take one at most, and ");
                let start =
                    message!(start, self.unit(set.unit), " needs ", self.cells(set.cells, "and"));
                message!(start, " for ", self.digits(set.digits, "or"))
            }
            Escape::Locked { unit, digit } => {
                let start = message!("The ", digit, " of ", self.unit(unit), " is in ", guards);
                message!(start, ", so the other is ", digits)
            }
        };
        message!(danger, self.tag(), ". ", way_out, ": ", self.effect(), ".")
    }

    fn chain(&self, nodes: &[Candidate], is_cycle: bool) -> Message {
        let (links, _) = nodes.as_chunks::<2>();
        let (Some(&[first, _]), Some(&[_, last])) = (links.first(), links.last()) else {
            return self.gist();
        };
        let is = |node: Candidate| message!(self.cell(node.cell()), " is ", node.digit);
        // While there is room, say which unit to look at.
        let link = |&[no, yes]: &[Candidate; 2]| {
            let ends = CellSet::only(no.cell()) | CellSet::only(yes.cell());
            let mut units = self.notes.atlas.shared_units(ends).iter();
            match units.find(|&unit| self.notes.places_in(unit, yes.digit) == ends) {
                Some(unit) if self.most == lists::ALL => {
                    message!(self.unit(unit), " has its ", yes.digit, " in ", self.cell(yes.cell()))
                }
                _ => is(yes),
            }
        };
        let steps = if links.len() <= self.most + 1 {
            list(links.iter().map(link), "and", lists::ALL)
        } else {
            let start = links.iter().take(self.most);
            let start = start.fold(Message::EMPTY, |text, one| message!(text, link(one), ", "));
            message!(start, "and ", links.len() - self.most, " links later ", is(last))
        };
        let start =
            message!("If ", self.cell(first.cell()), " is not ", first.digit, ", then ", steps);
        let end = if is_cycle {
            message!(". If it is, the loop runs backwards", self.tag(), ". Either way, ")
        } else if first.digit == last.digit {
            let ends = message!(self.cell(first.cell()), " or ", is(last));
            message!(self.tag(), ". So ", ends, ": ")
        } else {
            message!(self.tag(), ". So ", is(first), " or ", is(last), ": ")
        };
        message!(start, end, self.effect(), ".")
    }

    fn contradiction(&self, refutation: &Refutation) -> Message {
        let Some((assumed, forced)) = refutation.path.split_first() else { return self.gist() };
        let start = message!("If ", self.cell(assumed.cell()), " were ", assumed.digit, ", ");
        let cause = if refutation.uses_groups { "the groups and singles" } else { "singles" };
        let moves = forced.iter().map(|one| message!(self.cell(one.cell()), "=", one.digit));
        let start = match forced {
            [] => message!(start, "the groups would leave "),
            _ => {
                message!(start, cause, " would force ", list(moves, "and", self.most), ", leaving ")
            }
        };
        let end = match refutation.end {
            DeadEnd::NoDigit { cell } => message!("no digit for ", self.cell(cell)),
            DeadEnd::NoPlace { unit, digit } => {
                message!("no place for ", a(digit), " in ", self.unit(unit))
            }
            DeadEnd::Group { index } => message!("no way to fill ", self.group_at(index)),
        };
        message!(start, end, self.tag(), ". So ", self.effect(), ".")
    }
}
