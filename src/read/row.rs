//! A run of slots that may be a row of a grid, with how it is written and where it stands.

use super::slot::{EMPTY, Tally, count_up, fits, kind, kind_of, repeats};
use super::text::{Place, gap, seen};
use crate::board::{List, MAX_SIDE};

/// What parts the cells.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Form {
    /// Nothing: `2.4.59.6.`
    #[default]
    Word,
    /// `2.4 .59 .6.`
    Groups,
    /// `2 . 4 . 5 9 . 6 .`
    Spaced,
    /// `2,,4,,5,9,,6,`
    Fields,
    /// `| 2   4 |   5 9 |   6   |`, with whether there is a bar at each end, and any space.
    Frame { edges: [bool; 2], padded: bool },
}

/// Where the digits stand in boxes whose blanks are spaces.
#[derive(Clone, Copy)]
pub struct Alignment {
    /// Where the first box ends, if no bar marks its start.
    pub first_bar: u8,
    /// Those of a box.
    pub width: u8,
    pub cells: u8,
    /// Whether the last box is shorter than the others, and whether it ends in a space.
    pub short: bool,
    pub padded: bool,
    /// A bit for each place in a box where a digit stands.
    pub places: u32,
}

/// The cell that has this place in a box of that `width`. The very middle may be between two.
pub fn cell_at(place: usize, width: usize, cells: usize) -> Option<usize> {
    let is_between = 2 * place + 1 == width && cells.is_multiple_of(2);
    ((2 * place + 1) * cells).checked_div(2 * width).filter(|&cell| cell < cells && !is_between)
}

/// What else a row may be.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Doubt {
    #[default]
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

#[derive(Clone, Copy, Default)]
pub struct Row {
    /// Any slots beyond these are empty.
    pub slots: List<u8, ROW_SLOTS>,
    pub width: usize,
    pub tally: Tally,
    /// How many slots are no cells, and one more for a second kind of blank.
    pub flaws: u16,
    pub form: Form,
    pub alignment: Option<Alignment>,
    /// Whether it is all of a list or a string, which a title or a rule line never is.
    pub enclosed: bool,
    /// Whether its cells are padded, and it starts with a bar that has text or nothing before it.
    pub is_flush: bool,
    /// Whether the spaces after its last bar are as wide as a padded cell.
    pub has_room: bool,
    /// Whether its last slot stands out in square brackets.
    pub ends_marked: bool,
    /// Whether anything stands before it on its line.
    pub is_preceded: bool,
    /// Whether text does, and whether text stands after it.
    pub labelled: bool,
    pub annotated: bool,
    /// Whether there is either, also outside its quotes or brackets.
    pub beside_text: bool,
    pub doubt: Doubt,
    /// Whether it can be nothing but a row of a puzzle, or a board.
    pub is_clear: bool,
    /// The gap before it.
    pub gap: u8,
    pub line: usize,
    pub start: u16,
    pub end: Place,
}

impl Row {
    pub fn slot(&self, column: usize) -> u8 {
        self.slots.get(column).copied().unwrap_or(EMPTY)
    }

    pub fn is_compact(&self) -> bool {
        matches!(self.form, Form::Word | Form::Groups)
    }

    pub fn is_version(&self) -> bool {
        matches!(*self.slots, [b'0'..=b'9', b'.', b'0'..=b'9', b'.', b'0'..=b'9'])
    }

    /// Whether it is of a board such as a 36x36, rather than several rows or a board on one line.
    pub fn is_too_wide(&self) -> bool {
        (MAX_SIDE + 1..=64).contains(&self.width) && self.tally.has(kind::NUMBER)
    }

    /// Whether the line above has words, numbers or another row.
    pub fn is_under_text(&self) -> bool {
        self.end.above & (seen::LABEL | seen::ROW) != 0
    }

    /// Whether it may as well be an id.
    pub fn is_number(&self) -> bool {
        self.form == Form::Word && self.tally.only(kind::NUMERIC)
    }

    /// An id before text, or a date or a decimal that is as long as a row.
    fn may_be_figure(&self) -> bool {
        let is_id = self.annotated && self.gap != gap::SAME_LINE && self.is_number();
        // One slip in a puzzle's row must not make it a title.
        let slips = u16::from(self.tally.blanks > 2 || self.tally.has(kind::LETTER | kind::STRAY));
        is_id || (self.form == Form::Word && self.flaws > slips)
    }

    /// Whether it is a ruler, an id, a date or other text, rather than a row like the `usual` one.
    pub fn is_title(&self, usual: &Self, side: usize) -> bool {
        let stands_out = (self.form, self.labelled) != (usual.form, usual.labelled);
        let has_words =
            self.form == Form::Word && self.flaws > usual.flaws + 1 && self.tally.has(kind::STRAY);
        // Where blanks are no zeros, no row counts up from 0.
        let is_from_zero = side <= 9 && self.tally.has(kind::ZERO) && usual.has_no_zero_blanks();
        // As in `The candidates are {1, 4, 7, 9}.` above a 4x4.
        let is_aside =
            self.enclosed && self.beside_text && !usual.enclosed && !fits(&self.slots, side);
        has_words
            || is_aside
            || (self.doubt == Doubt::Ruler && (stands_out || is_from_zero))
            || (stands_out && !self.enclosed && self.looks_like_text(usual, side))
            || (self.width != usual.width && self.has_second_fault(usual, side))
            || self.is_banner(usual)
    }

    /// As `--- 680 ---` is, unless dashes are its only blank and that of the `usual` row.
    fn is_banner(&self, usual: &Self) -> bool {
        let [sign, b, c, _, _, _, x, y, z] = *self.slots else { return false };
        let has_other = |row: &Self| row.tally.has(kind::BLANK & !kind_of(sign));
        self.form == Form::Groups
            && [b, c, x, y, z] == [sign; 5]
            && kind_of(sign) & kind::RULING != 0
            && (has_other(self) || has_other(usual))
    }

    /// Whether no one slip could make it of a `usual` row: it is far too short, or has other blanks.
    pub fn is_far_from(&self, usual: &Self, side: usize) -> bool {
        let other_blanks = kind::BLANK & !usual.tally.kinds;
        let foreign = self.slots.iter().filter(|&&slot| kind_of(slot) & other_blanks != 0);
        (self.form != Form::Fields && self.width + 2 < side) || (side <= 9 && foreign.count() > 1)
    }

    fn has_no_zero_blanks(&self) -> bool {
        self.tally.has(kind::BLANK) && !self.tally.has(kind::ZERO)
    }

    /// Like a number, a date, or a title that a spreadsheet has padded.
    fn looks_like_text(&self, usual: &Self, side: usize) -> bool {
        let padded = self.labelled && self.slots.since(1).iter().all(|&slot| slot == EMPTY);
        let has_lost_cell =
            self.width + 1 == side && self.tally.has(kind::DOT) && !self.beside_text;
        let is_flawed = self.tally.mixes_blanks() || (self.width != side && !has_lost_cell);
        // Among rows of digits, one with no digit twice is hardly an id if it has several zeros, or
        // if they all have none.
        let is_full = self.width == side
            && !self.tally.has(kind::ZERO)
            && !usual.tally.has(kind::ZERO)
            && !count_up(self.slots.iter().copied());
        let is_row =
            || usual.is_number() && (self.tally.blanks > 2 || is_full) && !repeats(&self.slots);
        // No slip takes a row out of its frame.
        let is_bare = self.form == Form::Word && matches!(usual.form, Form::Frame { .. });
        (is_bare && !self.is_clear)
            || (self.is_number() && !is_row())
            || (self.is_compact() && is_flawed)
            || padded
    }

    /// One slip may give a row the wrong length, but not also a label, another blank or a repeat.
    fn has_second_fault(&self, usual: &Self, side: usize) -> bool {
        if !self.is_number() {
            return self.labelled && self.tally.mixes_blanks();
        }
        let is_far = self.width.abs_diff(side) > 2 || self.tally.has(kind::ZERO);
        (self.labelled && !usual.is_number())
            || (is_far && usual.has_no_zero_blanks())
            || (self.width < usual.width && repeats(&self.slots))
    }

    /// Whether they agree in their form, their label, their length and their blank.
    pub fn is_like(&self, other: &Self) -> bool {
        // One zero among rows with dots is a slip, unless there are only digits, as in an id.
        let has_few = |row: &Self| row.tally.blanks < 2 - u16::from(row.is_number());
        let share_blank = self.tally.has(other.tally.kinds & kind::BLANK);
        (self.width, self.form, self.labelled) == (other.width, other.form, other.labelled)
            && self.may_be_figure() == other.may_be_figure()
            && (share_blank || has_few(self) || has_few(other))
    }
}

pub fn column(rows: &[Row], index: usize) -> impl Iterator<Item = u8> + Clone {
    rows.iter().map(move |row| row.slot(index))
}

pub fn is_empty_column(rows: &[Row], index: usize) -> bool {
    column(rows, index).all(|slot| slot == EMPTY)
}
