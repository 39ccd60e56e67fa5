//! The rules as a list of constraints, with an index from each cell to those that it is in.

mod combine;
mod compile;
mod derive;
mod settle;

use super::Layout;
use super::sum::Term;
use crate::board::{CellSet, PerCell, SMALL, Table};

/// How many constraints there is room for. Each is known by its *slot* in the list.
pub const SLOTS: usize = 192;
const TERMS: usize = 512;
/// A set of slots.
type Agenda = CellSet<{ SLOTS / 64 }>;

/// Some entries of `Network::terms`.
#[derive(Clone, Copy)]
struct Stretch {
    start: u16,
    count: u16,
}

#[derive(Clone, Copy)]
enum Constraint {
    Band(u8),
    /// A unit that no band covers, by its number in the layout.
    Unit(u8),
    /// A plain sum of digits that all differ.
    Cage(Stretch, i16),
    Sum(Stretch, i16),
    /// The two halves of the terms hold the same digits.
    Leftovers(Stretch),
    /// Some of the caller's groups, where they lie. If there are too many, they share slots.
    Groups {
        first: u32,
        count: u32,
    },
}

/// How often a constraint was applied of late, and how often that was of use.
#[derive(Clone, Copy)]
struct Record {
    calls: u16,
    finds: u16,
}

pub struct Network<'a, const W: usize> {
    pub layout: Layout<'a, W>,
    constraints: [Constraint; SLOTS],
    count: usize,
    terms: Table<Term, TERMS, 1>,
    terms_used: usize,
    /// The constraints of each cell. On a large board several cells share an entry, which costs
    /// only time.
    watchers: PerCell<Agenda, SMALL>,
    /// The bands and units, which wait until the others have nothing to add.
    patient: Agenda,
    /// Those that only follow from the others, and so may be left out.
    derived: Agenda,
    /// Derived ones that are seldom of use wake only when a cell is filled, or never.
    drowsy: Agenda,
    asleep: Agenda,
    records: [Record; SLOTS],
}

impl<const W: usize> Network<'_, W> {
    /// To be `load`ed where it lies: a second copy would overrun the stack's limit.
    pub const EMPTY: Self = Self {
        layout: Layout::EMPTY,
        constraints: [Constraint::Band(0); SLOTS],
        count: 0,
        terms: Table::filled(Term::new(0, 0)),
        terms_used: 0,
        watchers: PerCell::filled(Agenda::EMPTY),
        patient: Agenda::EMPTY,
        derived: Agenda::EMPTY,
        drowsy: Agenda::EMPTY,
        asleep: Agenda::EMPTY,
        records: [Record { calls: 0, finds: 0 }; SLOTS],
    };

    fn terms(&self, Stretch { start, count }: Stretch) -> &[Term] {
        self.terms.slice(start.into(), count.into())
    }

    fn cells(&self, stretch: Stretch) -> impl Iterator<Item = usize> + Clone {
        self.terms(stretch).iter().map(|term| term.cell())
    }

    /// The slot and the terms of each sum that is in use.
    pub fn sums(&self) -> impl Iterator<Item = (usize, &[Term])> {
        let in_use = Agenda::first(self.count) - self.patient - self.asleep;
        in_use.iter().filter_map(|slot| Some((slot, self.sum(slot)?.0)))
    }

    /// The terms and the total of a slot that holds a sum.
    fn sum(&self, slot: usize) -> Option<(&[Term], i32)> {
        match self.constraints[slot % SLOTS] {
            Constraint::Cage(terms, total) | Constraint::Sum(terms, total) => {
                Some((self.terms(terms), total.into()))
            }
            _ => None,
        }
    }
}
