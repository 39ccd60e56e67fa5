//! What can be wrong with a board, and how to say it.

use super::{Group, Kind, Message, Position, Unit, message};

/// A fault's kind without its place. The numbers are the C statuses, so that a batch can write
/// them as they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Verdict {
    Ok = 0,
    Conflict = 1,
    BadCell = 2,
    WrongSum = 3,
    GivenChanged = 4,
    Incomplete = 5,
    BrokenRule = 12,
}

impl Verdict {
    /// The verdict on a board without groups. A bad cell outranks a repeat.
    #[inline(always)]
    pub fn of(bad_cell: bool, repeat: bool) -> Self {
        use core::hint::select_unpredictable as select;
        select(bad_cell, Self::BadCell, select(repeat, Self::Conflict, Self::Ok))
    }
}

impl From<Result<(), Fault<'_>>> for Verdict {
    fn from(result: Result<(), Fault>) -> Self {
        result.map_or_else(|fault| fault.verdict(), |()| Self::Ok)
    }
}

/// A rule that a cell can break. The numbers are the bits of a mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Rule {
    Row = 1,
    Column = 2,
    Box = 4,
    Group = 8,
    Sum = 16,
    Symbol = 32,
    Relation = 64,
}

/// Which of a call's two boards holds a bad cell.
#[derive(Clone, Copy, Debug)]
pub enum Source {
    Cells,
    Puzzle,
}

/// A digit in its cell.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub at: Position,
    pub digit: u8,
}

#[derive(Clone, Copy)]
pub enum Fault<'a> {
    BadCell { at: Position, source: Source, side: u8 },
    Conflict { at: Position, other: Position, digit: u8, unit: Unit },
    WrongSum(Shortfall<'a>),
    BrokenRule(Breach<'a>),
    GivenChanged { at: Position, given: u8 },
    Incomplete { at: Position },
}

impl Fault<'_> {
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::BadCell { .. } => Verdict::BadCell,
            Self::Conflict { .. } => Verdict::Conflict,
            Self::WrongSum(_) => Verdict::WrongSum,
            Self::BrokenRule(_) => Verdict::BrokenRule,
            Self::GivenChanged { .. } => Verdict::GivenChanged,
            Self::Incomplete { .. } => Verdict::Incomplete,
        }
    }

    pub fn message(&self) -> Message {
        match *self {
            Self::BadCell { at, source, side } => {
                let place = match source {
                    Source::Cells => " in cells",
                    Source::Puzzle => " in puzzle",
                };
                message!(at, place, " is neither a blank nor a digit from 1 to ", side)
            }
            Self::Conflict { at, other, digit, unit } => {
                let (first, second) = (at.min(other), at.max(other));
                message!(digit, " appears twice in ", unit, ": ", first, " and ", second)
            }
            Self::WrongSum(miss) => miss.message(),
            Self::BrokenRule(breach) => breach.message(),
            Self::GivenChanged { at, given } => message!(at, " must keep its given ", given),
            Self::Incomplete { at } => message!(at, " is still blank"),
        }
    }
}

/// The nearest that a group can come to its sum.
#[derive(Clone, Copy)]
pub enum Bound {
    Exactly(i32),
    AtLeast(i32),
    AtMost(i32),
}

/// A sum that is out of reach.
#[derive(Clone, Copy)]
pub struct Shortfall<'a> {
    pub group: Group<'a>,
    pub index: usize,
    /// The first cell that the group lists, which is an arrow's circle.
    pub first: Entry,
    /// The move to blame, if one was asked about.
    pub by: Option<Entry>,
    /// For an arrow, that of the cells after its circle.
    pub total: Bound,
}

impl Shortfall<'_> {
    fn message(&self) -> Message {
        let noun = if self.group.kind == Kind::Distinct { "group" } else { self.group.noun() };
        let name = message!(noun, " ", self.index + 1);
        let start = match self.by {
            None => message!(name, " at ", self.first.at, " adds up to "),
            Some(Entry { at, digit }) => message!(digit, " at ", at, " brings ", name, " to "),
        };
        let start = match self.total {
            Bound::Exactly(total) => message!(start, total),
            Bound::AtLeast(total) => message!(start, "at least ", total),
            Bound::AtMost(total) => message!(start, "at most ", total),
        };
        match (self.group.kind, self.first.digit) {
            (Kind::Arrow, 0) => message!(start, ", more than its circle can hold"),
            (Kind::Arrow, circle) => message!(start, ", but its circle holds ", circle),
            _ => message!(start, ", not ", self.group.number),
        }
    }
}

/// A digit that breaks a relation, alone or with another.
#[derive(Clone, Copy)]
pub struct Breach<'a> {
    pub group: Group<'a>,
    pub index: usize,
    pub entry: Entry,
    /// Where the group lists the entry.
    pub place: usize,
    /// The other, and where the group lists it.
    pub partner: Option<(Entry, usize)>,
}

impl Breach<'_> {
    fn message(&self) -> Message {
        let Self { group, entry, place, .. } = *self;
        let name = message!(group.noun(), " ", self.index + 1);
        let holds = |Entry { at, digit }| message!(at, " is ", digit);
        let Some((other, other_place)) = self.partner else {
            let rule = match group.kind {
                Kind::Rising if usize::from(entry.digit) <= place => " needs more room below",
                Kind::Rising => " needs more room above",
                _ => " does not allow",
            };
            return message!(name, rule, " the ", entry.digit, " in ", entry.at);
        };
        let (first, second) = if other_place < place { (other, entry) } else { (entry, other) };
        let (count, number) = (group.cells.len(), group.number);
        let rule = match group.kind {
            Kind::Rising if first.digit >= second.digit => message!(" must rise"),
            Kind::Rising => message!(" must rise by ", place.abs_diff(other_place), " or more"),
            Kind::Run => message!(" must hold ", count, " consecutive digits"),
            Kind::Palindrome => message!(" must read the same from both ends"),
            Kind::Apart => message!(" needs neighbours that differ by ", number, " or more"),
            Kind::Difference => message!(" needs neighbours that differ by ", number),
            Kind::Ratio => message!(" needs one neighbour to be ", number, " times the other"),
            _ => message!(" does not allow this pair"),
        };
        message!(name, rule, ": ", holds(first), " and ", holds(second))
    }
}
