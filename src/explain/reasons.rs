//! The candidates and filled cells that a step rests on, for a game to draw.

use super::marks::{Candidate, Cells, List};
use super::scene::Scene;
use super::step::{DeadEnd, Deadly, Escape, Pattern, Subset};
use crate::board::{Digits, MAX_SIDE, bit, each_digit};

/// Adds them to `out`, which has an entry for each cell.
pub fn draw(scene: &Scene, out: &mut [Digits]) {
    Reasons { scene, out }.add_pattern();
}

struct Reasons<'a> {
    scene: &'a Scene<'a>,
    out: &'a mut [Digits],
}

const ANY: Digits = Digits::MAX;

impl Reasons<'_> {
    fn add_pattern(&mut self) {
        let scene = self.scene;
        let placed = scene.placed.unwrap_or_default();
        match *scene.pattern {
            Pattern::LastCell { unit } => self.add_unit(unit, ANY),
            Pattern::HiddenSingle { unit } => self.add_confined(unit, bit(placed.digit())),
            Pattern::NakedSingle => self.add_lone(placed),
            Pattern::Locked { unit, digit, then: None } => self.add_unit(unit, bit(digit)),
            Pattern::Locked { unit, digit, then: Some(then) } => {
                self.add_confined(unit, bit(digit));
                self.add_confined(then, bit(digit));
            }
            Pattern::HiddenSet(Subset { unit, digits, .. }) if scene.placed.is_some() => {
                self.add_confined(unit, digits | bit(placed.digit()));
            }
            Pattern::NakedSet(ref set) | Pattern::HiddenSet(ref set) => {
                self.add_cells(&set.cells, set.digits);
            }
            Pattern::Fish { digit, base_is_columns, base, .. } => {
                let first = if base_is_columns { scene.rules.shape.side() } else { 0 };
                for line in each_digit(base) {
                    self.add_unit(first + usize::from(line), bit(digit));
                }
            }
            Pattern::Wing { pivot, pincers: [first, second], .. } => {
                [pivot, first, second].into_iter().for_each(|cell| self.add(cell, ANY));
            }
            Pattern::Deadly { ref shape, ref escape, .. } => self.add_deadly(shape, escape),
            Pattern::Chain { ref nodes, .. } => self.add_each(nodes),
            Pattern::Pair { index, places: [from, _] } => {
                if let Some(cell) = scene.group(index).and_then(|group| group.members().nth(from)) {
                    self.add(cell, ANY);
                }
            }
            Pattern::Group { index } | Pattern::CageNeeds { index, .. } => self.add_group(index),
            Pattern::Total { first, count, crossing } => {
                let left = scene.remainder(first, count, crossing);
                left.terms().for_each(|term| self.add(term.cell(), ANY));
            }
            Pattern::Contradiction(ref refutation) => {
                self.add_each(&refutation.path);
                refutation.groups.iter().for_each(|&index| self.add_group(index as usize));
                match refutation.end {
                    DeadEnd::NoDigit { cell } => self.add(cell, ANY),
                    DeadEnd::NoPlace { unit, digit } => self.add_unit(unit, bit(digit)),
                    DeadEnd::Group { index } => self.add_group(index),
                }
            }
            Pattern::Search => {}
        }
    }

    /// Those of `digits` that the cell holds or may hold.
    fn add(&mut self, cell: usize, digits: Digits) {
        if let Some(marked) = self.out.get_mut(cell) {
            *marked |= self.scene.of(cell) & digits;
        }
    }

    fn add_cells(&mut self, cells: &Cells, digits: Digits) {
        cells.each().for_each(|cell| self.add(cell, digits));
    }

    fn add_unit(&mut self, unit: usize, digits: Digits) {
        self.add_cells(&self.scene.map.members(unit), digits);
    }

    fn add_each(&mut self, candidates: &[Candidate]) {
        candidates.iter().for_each(|one| self.add(one.cell(), bit(one.digit())));
    }

    fn add_group(&mut self, index: usize) {
        if let Some(group) = self.scene.group(index) {
            group.members().for_each(|cell| self.add(cell, ANY));
        }
    }

    fn add_deadly(&mut self, shape: &Deadly, escape: &Escape) {
        let scene = self.scene;
        match shape {
            Deadly::Loop { cells, .. } => self.add_cells(cells, ANY),
            Deadly::Grave => (0..self.out.len())
                .filter(|&cell| scene.is_blank(cell))
                .for_each(|cell| self.add(cell, ANY)),
        }
        if let Escape::Naked(set) | Escape::Hidden(set) = escape {
            self.add_cells(&set.cells, set.digits);
        }
    }

    /// The places of the digits in a unit, and enough filled cells to bar them from its other blanks.
    fn add_confined(&mut self, unit: usize, digits: Digits) {
        let (scene, members) = (self.scene, self.scene.map.members(unit));
        self.add_cells(&members, digits);
        for digit in each_digit(digits) {
            let is_barred = |cell| scene.is_blank(cell) && scene.of(cell) & bit(digit) == 0;
            // Each cell that holds the digit, with a bit for each blank that it bars.
            let mut holders = List::<(usize, u32), MAX_SIDE>::new();
            for holder in (0..self.out.len()).filter(|&cell| scene.digit(cell) == digit) {
                let bars = |cell| u32::from(is_barred(cell) && scene.map.sees(holder, cell));
                holders.push((holder, members.each().fold(0, |all, cell| all << 1 | bars(cell))));
            }
            while let Some(&(holder, barred @ 1..)) =
                holders.iter().max_by_key(|(_, barred)| barred.count_ones())
            {
                self.add(holder, ANY);
                holders.iter_mut().for_each(|(_, others)| *others &= !barred);
            }
        }
    }

    /// A filled peer for each other digit. If some have none, the filled cells of its groups too.
    fn add_lone(&mut self, placed: Candidate) {
        let (scene, cell) = (self.scene, placed.cell());
        self.add(cell, ANY);
        let mut unexplained = scene.rules.shape.digits() & !bit(placed.digit());
        for peer in scene.filled_peers(cell) {
            self.add(peer, unexplained);
            unexplained &= !scene.of(peer);
        }
        for (_, group) in scene.rules.groups().filter(|_| unexplained != 0) {
            if !group.only_forbids_repeats() && group.members().any(|member| member == cell) {
                let filled = group.members().filter(|&member| !scene.is_blank(member));
                filled.for_each(|member| self.add(member, ANY));
            }
        }
    }
}
