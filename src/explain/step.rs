//! A deduction as a value: the pattern that a technique saw, and what follows from it.
//!
//! Units are given by their numbers in the layout, and groups by theirs in the rules.

use super::marks::{Candidate, List, Marks};
use super::notes::Notes;
use crate::board::{CellSet, Digits};
use crate::candidates::totals::Remainder;

#[derive(Clone)]
pub struct Step<const W: usize> {
    /// In tenths.
    pub rating: u8,
    pub pattern: Pattern<W>,
    pub effect: Effect<W>,
}

#[derive(Clone)]
pub enum Effect<const W: usize> {
    Place(Candidate),
    /// At least one candidate.
    Strike(Marks<W>),
}

impl<const W: usize> Effect<W> {
    pub fn placed(&self) -> Option<Candidate> {
        if let Self::Place(candidate) = *self { Some(candidate) } else { None }
    }

    /// `None` if there is nothing to strike.
    pub fn striking(marks: Marks<W>) -> Option<Self> {
        (!marks.cells.is_empty()).then_some(Self::Strike(marks))
    }

    /// Strikes those of `digits` that `cells` have, if any.
    #[inline(never)] // For size: it has many callers.
    pub fn striking_from(notes: &Notes<W>, cells: CellSet<W>, digits: Digits) -> Option<Self> {
        let cells = cells & notes.places_of_any(digits);
        (!cells.is_empty()).then(|| Self::Strike(notes.marks(cells, digits)))
    }
}

#[derive(Clone)]
pub enum Pattern<const W: usize> {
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
    NakedSet(Subset<W>),
    HiddenSet(Subset<W>),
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
    /// But for the `extras`, the `cells` could be filled in two ways.
    Deadly {
        shape: Deadly,
        cells: CellSet<W>,
        extras: Extras,
        escape: Escape<W>,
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
        left: Remainder<W>,
    },
    Contradiction(Refutation),
    Search,
}

/// As many cells of a unit as digits.
#[derive(Clone, Copy)]
pub struct Subset<const W: usize> {
    pub unit: usize,
    pub cells: CellSet<W>,
    pub digits: Digits,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Deadly {
    /// Its cells could swap these two digits.
    Loop(Digits),
    Grave,
}

/// Cells of a deadly pattern, each with its digits that are not part of it. One must be true.
pub type Extras = List<(u32, Digits), 18>;

/// How the need for an extra strikes something.
#[derive(Clone, Copy)]
pub enum Escape<const W: usize> {
    /// Type 1: one cell has them all.
    OneCell,
    /// Type 2: they are all the same digit.
    OneDigit,
    /// Type 3: they act as one more cell of this naked set.
    Naked(Subset<W>),
    /// Type 3: their cells can take only one digit of this hidden set.
    Hidden(Subset<W>),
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
    /// Whether a sum or a relation forced any of them.
    pub uses_groups: bool,
}

impl Refutation {
    pub const LONGEST: usize = 64;
}

#[derive(Clone, Copy)]
pub enum DeadEnd {
    NoDigit { cell: usize },
    NoPlace { unit: usize, digit: u8 },
    Group { index: usize },
}
