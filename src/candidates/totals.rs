//! Sums that follow from the rules: whole units always have the same total, so taking away the
//! cages in them leaves a sum of a few cells. Players call it the rule of 45.

use super::sum::Term;
use crate::board::{CellSet, Kind, PerCell, Rules};

/// Which cells stand for a cage that lies across the edge of some units.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Crossing {
    /// Those inside: the *innies*.
    Inside,
    /// Those outside: the *outies*.
    Outside,
    /// Whichever are fewer.
    Fewer,
}

/// The digits of `plus`, less those of `minus`, come to `total`.
#[derive(Clone, Copy)]
pub struct Remainder<const W: usize> {
    pub plus: CellSet<W>,
    pub minus: CellSet<W>,
    pub total: i32,
}

impl<const W: usize> Remainder<W> {
    pub fn terms(&self) -> impl Iterator<Item = Term> + Clone + use<W> {
        let term = |weight| move |cell| Term::new(cell, weight);
        self.plus.iter().map(term(1)).chain(self.minus.iter().map(term(-1)))
    }
}

/// Groups with a plain total that share no cell.
pub struct Cages<'a, const W: usize> {
    rules: Rules<'a>,
    pub caged: CellSet<W>,
    /// The group of each caged cell.
    group_of: PerCell<u16, W>,
}

impl<'a, const W: usize> Cages<'a, W> {
    pub fn new(rules: Rules<'a>) -> Self {
        let mut cages = Self { rules, caged: CellSet::EMPTY, group_of: PerCell::filled(0) };
        let side = rules.shape.side();
        for (index, group) in rules.groups().take(1 << u16::BITS) {
            let is_unit = group.kind == Kind::Distinct && group.cells.len() == side;
            // A greater total is out of reach, which the group itself shows.
            let in_reach = (1..=(side * group.cells.len()) as i32).contains(&group.number);
            if matches!(group.kind, Kind::Distinct | Kind::Total)
                && in_reach
                && !is_unit
                && !group.members().any(|cell| cages.caged.contains(cell))
            {
                for cell in group.members() {
                    cages.caged.insert(cell);
                    cages.group_of[cell] = index as u16;
                }
            }
        }
        cages
    }

    /// What the cages leave of `area`, which is `units` whole units that share no cell.
    pub fn remainder(&self, area: CellSet<W>, units: usize, crossing: Crossing) -> Remainder<W> {
        let side = self.rules.shape.side();
        let total = (units * side * (side + 1) / 2) as i32;
        let mut left = Remainder { plus: area, minus: CellSet::EMPTY, total };
        let mut unseen = area & self.caged;
        while let Some(cell) = unseen.lowest()
            && let Some(group) = self.rules.group(self.group_of[cell].into())
        {
            let cage: CellSet<W> = group.members().collect();
            let outside = group.members().filter(|&cell| !area.contains(cell)).count();
            let taken = match crossing {
                Crossing::Inside => outside == 0,
                Crossing::Outside => true,
                Crossing::Fewer => 2 * outside < group.cells.len(),
            };
            if taken {
                left.plus -= cage;
                left.minus |= cage - area;
                left.total -= group.number;
            }
            unseen -= cage;
        }
        left
    }
}
