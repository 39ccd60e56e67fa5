//! A deduction as a value: the pattern that a technique saw, and what follows from it.
//!
//! Units are given by their numbers in the layout, and groups by theirs in the rules.

use super::marks::{Candidate, Cells, List, Marks};
use super::notes::Notes;
use crate::board::{CellSet, Digits};
use crate::candidates::totals::Crossing;

#[derive(Clone)]
pub struct Step<const W: usize> {
    /// In tenths.
    pub rating: u8,
    pub pattern: Pattern,
    pub effect: Effect<W>,
}

#[derive(Clone)]
pub enum Effect<const W: usize> {
    Place(Candidate),
    /// At least one candidate.
    Strike(Marks<W>),
}

impl<const W: usize> Effect<W> {
    /// `None` if there is nothing to strike.
    pub fn striking(marks: Marks<W>) -> Option<Self> {
        (!marks.cells.is_empty()).then_some(Self::Strike(marks))
    }

    /// Strikes those of `digits` that `cells` have, if any.
    pub fn striking_from(notes: &Notes<W>, cells: CellSet<W>, digits: Digits) -> Option<Self> {
        let cells = cells & notes.places_of_any(digits);
        (!cells.is_empty()).then(|| Self::Strike(notes.marks(cells, digits)))
    }
}

#[derive(Clone)]
pub enum Pattern {
    LastCell {
        unit: usize,
    },
    HiddenSingle {
        unit: usize,
    },
    NakedSingle,
    /// Some cells see all of the digit's places in `unit`. That may leave it one place in `then`.
    Locked {
        unit: usize,
        digit: u8,
        then: Option<usize>,
    },
    NakedSet(Subset),
    HiddenSet(Subset),
    /// In the `base` lines, the digit fits only in the `cover` lines. Bit 0 is the first line.
    Fish {
        digit: u8,
        base_is_columns: bool,
        base: u32,
        cover: u32,
    },
    Wing {
        pivot: usize,
        pincers: [usize; 2],
        digit: u8,
    },
    /// But for the `extras`, some cells could be filled in two ways.
    Deadly {
        shape: Deadly,
        extras: Extras,
        escape: Escape,
    },
    /// Candidates that are in turn false and true. In a cycle, the last excludes the first.
    Chain {
        nodes: List<Candidate, CHAIN_NODES>,
        is_cycle: bool,
    },
    /// What the first of these places of a group allows the second.
    Pair {
        index: usize,
        places: [usize; 2],
    },
    /// What a group allows as a whole.
    Group {
        index: usize,
    },
    /// A cage cannot do without the digit.
    CageNeeds {
        index: usize,
        digit: u8,
    },
    /// What the cages leave of `count` units, numbered from `first`.
    Total {
        first: usize,
        count: usize,
        crossing: Crossing,
    },
    Contradiction(Refutation),
    Search,
}

impl Pattern {
    /// The one group that the step applies.
    pub fn group(&self) -> Option<usize> {
        match *self {
            Self::Pair { index, .. } | Self::Group { index } | Self::CageNeeds { index, .. } => {
                Some(index)
            }
            _ => None,
        }
    }
}

/// As many cells of a unit as digits.
#[derive(Clone, Copy)]
pub struct Subset {
    pub unit: usize,
    pub cells: Cells,
    pub digits: Digits,
}

impl Subset {
    pub fn new<const W: usize>(unit: usize, cells: CellSet<W>, digits: Digits) -> Self {
        Self { unit, cells: cells.iter().collect(), digits }
    }
}

#[derive(Clone, Copy)]
pub enum Deadly {
    /// The cells could swap these two digits.
    Loop { cells: Cells, pair: Digits },
    /// All the blanks could.
    Grave,
}

/// Cells of a deadly pattern, each with its digits that are not part of it. One must be true.
pub type Extras = List<(u32, Digits), 18>;

/// How the need for an extra strikes something.
#[derive(Clone, Copy)]
pub enum Escape {
    /// Type 1: one cell has them all.
    OneCell,
    /// Type 2: they are all the same digit.
    OneDigit,
    /// Type 3: they act as one more cell of this naked set.
    Naked(Subset),
    /// Type 3: their cells can take only one digit of this hidden set.
    Hidden(Subset),
    /// Type 4: their two cells are the digit's only places in the unit.
    Locked { unit: usize, digit: u8 },
}

/// A cycle of nine strong links is the longest that rates below a contradiction.
pub const CHAIN_NODES: usize = 18;

/// Why a candidate cannot be true.
#[derive(Clone, Copy)]
pub struct Refutation {
    /// The candidate, and then the digits that it forces on the way to the dead end.
    pub path: List<Candidate, { Self::LONGEST }>,
    pub end: DeadEnd,
    /// How many times over it places the singles and applies the groups.
    pub rounds: usize,
    /// The groups that strike candidates on the way, but for one that is the dead end.
    pub groups: List<u32, { Self::MOST_GROUPS }>,
    /// Whether there are more than those.
    pub has_more_groups: bool,
}

impl Refutation {
    pub const LONGEST: usize = 64;
    pub const MOST_GROUPS: usize = 32;
}

#[derive(Clone, Copy)]
pub enum DeadEnd {
    NoDigit { cell: usize },
    NoPlace { unit: usize, digit: u8 },
    Group { index: usize },
}
