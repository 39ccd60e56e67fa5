//! The names of cells, digits and units, and lists of them.

use super::Teller;
use crate::board::{CellSet, Digits, Message, Part, Position, Unit, each_digit, message};
use crate::explain::marks::Marks;

/// More items than any message has room for.
pub const ALL: usize = Message::ROOM;

/// "a, b and c", or with `most` 2, "a, b and 7 more".
pub fn list(
    items: impl Iterator<Item = impl Part> + Clone,
    joint: &'static str,
    most: usize,
) -> Message {
    let count = items.clone().count();
    join(&mut items.map(|item| message!(item)), count, [", ", " ", joint], most)
}

/// One copy serves every kind of item.
fn join(
    items: &mut dyn Iterator<Item = Message>,
    count: usize,
    [between, before_last, joint]: [&'static str; 3],
    most: usize,
) -> Message {
    // To name one more takes no more room than to count it.
    let named = if count > most + 1 { most } else { count };
    let mut text = Message::EMPTY;
    for (index, item) in items.take(named).enumerate() {
        text = match index {
            0 => item,
            _ if index + 1 == count => message!(text, before_last, joint, " ", item),
            _ => message!(text, between, item),
        };
    }
    if named < count {
        message!(text, before_last, joint, " ", count - named, " more")
    } else {
        text
    }
}

/// "a 7" or "an 8".
pub fn a(digit: u8) -> Message {
    message!(if matches!(digit, 8 | 11 | 18) { "an " } else { "a " }, digit)
}

impl<const W: usize> Teller<'_, W> {
    pub fn cell(&self, cell: usize) -> Position {
        self.notes.atlas.position(cell)
    }

    pub fn cells(&self, cells: CellSet<W>, joint: &'static str) -> Message {
        list(cells.iter().map(|cell| self.cell(cell)), joint, self.most)
    }

    /// Digits are short, and are the last to be left out.
    pub fn digits(&self, digits: Digits, joint: &'static str) -> Message {
        list(each_digit(digits), joint, self.most + 8)
    }

    pub fn unit(&self, unit: usize) -> Message {
        match self.notes.atlas.layout.unit(unit) {
            Unit::Group(index) if !self.notes.atlas.shape().has_boxes() => {
                message!("region ", index as usize + 1)
            }
            unit => message!(unit),
        }
    }

    /// "columns 2 and 7", where bit 0 is the first.
    pub fn lines(&self, are_columns: bool, lines: u32) -> Message {
        message!(if are_columns { "columns " } else { "rows " }, self.digits(lines << 1, "and"))
    }

    /// "5 from r1c1 and r1c2, and 3 and 7 from r2c2": cells with the same digits go together.
    pub fn marks(&self, marks: &Marks<W>, link: &'static str, joint: &'static str) -> Message {
        let alike = |digits| marks.cells.iter().filter(move |&cell| marks.of(cell) == digits);
        let firsts = marks.iter().filter(|&(cell, digits)| alike(digits).next() == Some(cell));
        let count = firsts.clone().count();
        let mut clauses = firsts.map(|(_, digits)| {
            message!(self.digits(digits, joint), link, self.cells(alike(digits).collect(), joint))
        });
        let named = if count > self.most + 1 { self.most } else { count };
        let text = join(&mut clauses.by_ref().take(named), named, ["; ", "; ", joint], ALL);
        if named < count { message!(text, "; ", joint, " more", link, "other cells") } else { text }
    }
}
