//! What can be wrong with a board, and how to say it.

use super::{Message, Position, Unit, message};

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
}

impl Verdict {
    /// The verdict on a board without sums. A bad cell outranks a repeat.
    #[inline(always)]
    pub fn of(bad_cell: bool, repeat: bool) -> Self {
        use core::hint::select_unpredictable as select;
        select(bad_cell, Self::BadCell, select(repeat, Self::Conflict, Self::Ok))
    }
}

impl From<Result<(), Fault>> for Verdict {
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
}

/// Which of a call's two boards holds a bad cell.
#[derive(Clone, Copy, Debug)]
pub enum Source {
    Cells,
    Puzzle,
}

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    BadCell {
        at: Position,
        source: Source,
        side: u8,
    },
    Conflict {
        at: Position,
        other: Position,
        digit: u8,
        unit: Unit,
    },
    /// `digit` is that of a move; without one, `at` is the group's first cell.
    WrongSum {
        at: Position,
        digit: Option<u8>,
        group: u16,
        total: u32,
        sum: u32,
    },
    GivenChanged {
        at: Position,
        given: u8,
    },
    Incomplete {
        at: Position,
    },
}

impl Fault {
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::BadCell { .. } => Verdict::BadCell,
            Self::Conflict { .. } => Verdict::Conflict,
            Self::WrongSum { .. } => Verdict::WrongSum,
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
                message!(at, place, " is neither a blank nor a digit from 1 to ", i32::from(side))
            }
            Self::Conflict { at, other, digit, unit } => {
                let (digit, first, second) = (i32::from(digit), at.min(other), at.max(other));
                message!(digit, " appears twice in ", unit, ": ", first, " and ", second)
            }
            Self::WrongSum { at, digit, group, total, sum } => {
                let (group, total, sum) = (Unit::Group(group), total as usize, sum as usize);
                match digit.map(i32::from) {
                    None => message!(group, " at ", at, " adds up to ", total, ", not ", sum),
                    Some(digit) => {
                        message!(digit, " at ", at, " brings ", group, " to ", total, ", not ", sum)
                    }
                }
            }
            Self::GivenChanged { at, given } => {
                message!(at, " must keep its given ", i32::from(given))
            }
            Self::Incomplete { at } => message!(at, " is still blank"),
        }
    }
}
