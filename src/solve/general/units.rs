//! The rows, columns and boxes as groups, so that one piece of code deduces in all of them.

use crate::board::{Group, Kind, MAX_SIDE, Rules, Unit};

pub struct Units([Members; Unit::SLOTS]);

/// A unit's cells. Its digits always have the same total, so taking away the cages that lie
/// within it leaves a cage of its own: the "rule of 45", which cuts a killer's guesses a
/// hundredfold.
#[derive(Clone, Copy)]
struct Members {
    /// Those in no such cage come first.
    cells: [u32; MAX_SIDE],
    count: u8,
    uncaged: u8,
    uncaged_sum: u16,
}

impl Units {
    pub const EMPTY: Self =
        Self([Members { cells: [0; MAX_SIDE], count: 0, uncaged: 0, uncaged_sum: 0 }; Unit::SLOTS]);

    /// Fills the empty table where it lies: a second copy would overrun the stack's limit.
    #[inline(never)]
    pub fn load(&mut self, rules: Rules) {
        let shape = rules.shape;
        let kinds = if shape.has_boxes() { 3 } else { 2 };
        for (cell, at) in (0..).zip(shape.positions()) {
            for unit in shape.units(at).iter().take(kinds) {
                self.0[unit.slot()].add(cell);
            }
        }
        for (_, cage) in rules.groups().filter(|(_, group)| group.number != 0) {
            for unit in shape.units(shape.position(cage.members().next().unwrap_or_default())) {
                self.0[unit.slot()].take_away(cage);
            }
        }
    }

    /// Shows `visit` each unit, and what its cages leave of it, for as long as it returns true.
    pub fn all(&self, mut visit: impl FnMut(Group) -> bool) -> bool {
        self.0.iter().filter(|unit| unit.count != 0).all(|unit| {
            let first = |count: u8| &unit.cells[..usize::from(count).min(MAX_SIDE)];
            let rest = cage(first(unit.uncaged), unit.uncaged_sum.into());
            visit(cage(first(unit.count), 0)) && (unit.uncaged == unit.count || visit(rest))
        })
    }
}

fn cage(cells: &[u32], number: i32) -> Group<'_> {
    Group { kind: Kind::Distinct, cells, number, extras: &[] }
}

impl Members {
    fn add(&mut self, cell: u32) {
        self.cells[usize::from(self.count) % MAX_SIDE] = cell;
        self.count += 1;
        self.uncaged = self.count;
        self.uncaged_sum += u16::from(self.count);
    }

    /// Does nothing unless the cage lies wholly among the uncaged cells, and leaves them a sum.
    #[inline(never)]
    fn take_away(&mut self, cage: Group) {
        let mut rest = *self;
        for cell in cage.cells {
            let uncaged = &mut rest.cells[..usize::from(rest.uncaged).min(MAX_SIDE)];
            let Some((last, others)) = uncaged.split_last_mut() else { return };
            match others.iter_mut().find(|other| *other == cell) {
                Some(other) => core::mem::swap(other, last),
                None if last == cell => {}
                None => return,
            }
            rest.uncaged -= 1;
        }
        if cage.number < rest.uncaged_sum.into() {
            *self = Self { uncaged_sum: rest.uncaged_sum - cage.number as u16, ..rest };
        }
    }
}
