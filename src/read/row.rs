//! A run of slots that may be a row of a grid, with how it is written and where it stands.

use super::slot::{EMPTY, Tally, count_up, kind};
use crate::board::List;

/// How much stands between a row and the one before it. The parts add up, and only the order of
/// the sums matters: a board ends at a gap that is wider than those inside it.
pub mod gap {
    pub const SAME_LINE: u8 = 0;
    pub const LINE: u8 = 1;
    pub const RULE: u8 = 2;
    pub const EMPTY_LINE: u8 = 8;
    pub const BRACKET: u8 = 16;
    /// No board spans this: a title, a board on one line, or very much of the above.
    pub const FAR: u8 = u8::MAX;
}

/// All that is known of the text behind a place in it.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Place {
    /// In bytes, from the start of the window.
    pub at: usize,
    pub line: usize,
    pub previous: u8,
    /// The gap since the last row.
    pub gap: u8,
    /// The quote that is open, or 0.
    pub quote: u8,
    /// What the line has held so far, as bits that the scanner defines.
    pub seen: u8,
}

/// What parts the cells.
#[derive(Clone, Copy, PartialEq)]
#[repr(u8)]
pub enum Form {
    /// Nothing: `2.4.59.6.`
    Word,
    /// `2.4 .59 .6.`
    Groups,
    /// `2 . 4 . 5 9 . 6 .`
    Spaced,
    /// `2,,4,,5,9,,6,`
    Fields,
    /// `<td>2</td><td></td>`
    Elements,
    /// `| 2   4 |   5 9 |   6   |`, with whether there is a bar at each end, and any space.
    Frame { edges: [bool; 2], padded: bool },
}

/// Where the digits stand in boxes whose blanks are spaces.
#[derive(Clone, Copy)]
pub struct Alignment {
    pub box_width: u8,
    /// Where the first box ends, if no bar marks its start.
    pub first_bar: u8,
    pub cells_a_box: u8,
    /// Whether the last box is shorter than the others, and whether it ends in a space.
    pub short: bool,
    pub padded: bool,
    /// A bit for each place in a box where a digit stands.
    pub places: u32,
}

/// What else a row may be.
#[derive(Clone, Copy, PartialEq)]
pub enum Doubt {
    None,
    /// A rule line or a spare row: `---------` or `,,,,,,,,`.
    Void,
    /// The numbers of the columns.
    Ruler,
    /// A title, since it is written unlike the rows around it.
    Odd,
}

/// The most slots that a row keeps: those of the largest board, and some labels.
pub const ROW_SLOTS: usize = 35;

#[derive(Clone, Copy)]
pub struct Row {
    /// Any slots beyond these are empty.
    pub slots: List<u8, ROW_SLOTS>,
    pub width: usize,
    pub tally: Tally,
    pub form: Form,
    pub alignment: Option<Alignment>,
    /// Whether the first slot stands outside a frame, and so is no cell.
    pub margin: bool,
    /// Whether it is all of a list or a string, which a title or a rule line never is.
    pub enclosed: bool,
    /// Whether text stands before it on its line.
    pub labelled: bool,
    pub doubt: Doubt,
    pub weight: usize,
    /// The gap before it.
    pub gap: u8,
    pub line: usize,
    pub end: Place,
}

impl Row {
    pub const NONE: Self = Self {
        slots: List::new(0),
        width: 0,
        tally: Tally { kinds: 0, digits: 0, blanks: 0 },
        form: Form::Word,
        alignment: None,
        margin: false,
        enclosed: false,
        labelled: false,
        doubt: Doubt::None,
        weight: 0,
        gap: 0,
        line: 0,
        end: Place { at: 0, line: 0, previous: 0, gap: 0, quote: 0, seen: 0 },
    };

    pub fn slot(&self, column: usize) -> u8 {
        self.slots.get(column).copied().unwrap_or(EMPTY)
    }

    /// The doubt that it raises by itself.
    pub fn own_doubt(&self) -> Doubt {
        let numbers = self.slots.iter().copied().filter(|&slot| slot != EMPTY);
        let apart = self.form != Form::Word;
        if self.tally.only(kind::RULING | kind::EMPTY) && !self.enclosed {
            Doubt::Void
        } else if apart && count_up(numbers.clone()) && numbers.count() + 2 >= self.slots.len() {
            Doubt::Ruler
        } else {
            Doubt::None
        }
    }

    pub fn is_compact(&self) -> bool {
        matches!(self.form, Form::Word | Form::Groups)
    }

    /// Whether it may as well be an id.
    pub fn is_number(&self) -> bool {
        self.form == Form::Word && self.tally.only(kind::NUMERIC)
    }

    pub fn is_written_like(&self, other: &Self) -> bool {
        self.form == other.form && self.labelled == other.labelled
    }

    /// Whether they also agree in their length and their blank.
    pub fn is_like(&self, other: &Self) -> bool {
        let [ours, theirs] = [self, other].map(|row| row.tally.kinds & kind::BLANK);
        let blanks_agree = ours & theirs != 0 || ours == 0 || theirs == 0;
        self.is_written_like(other) && self.width == other.width && blanks_agree
    }
}
