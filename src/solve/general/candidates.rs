//! The digits that each cell can still take, and where to guess next.

use super::units::Units;
use super::{Choice, each_digit, is_single, singles, sums};
use crate::board::{BLANK, Board, Digits, Grid, Group, MAX_CELLS, MAX_SIDE, Rules, bit};

/// What a contradiction adds to the weights of its group's open cells, shared among them.
const BLAME: u32 = 64;
const FIRST_WEIGHT: u32 = 16;

#[derive(Clone, Copy)]
struct Cell {
    digits: Digits,
    weight: u32,
    /// The last pass that changed it.
    changed_in: u32,
    /// How many choices stood when it came down to one digit, or `OPEN`.
    filled_at: u16,
    /// The last digit that it held, even if that was undone.
    last: u8,
}

const OPEN: u16 = u16::MAX;

pub struct Candidates {
    cells: [Cell; MAX_CELLS],
    count: usize,
    every_digit: Digits,
    /// How many choices stand.
    depth: u16,
    /// Counts passes over the groups. If it wraps, a group is only revised once too often.
    pass: u32,
    changed: bool,
    random: u32,
}

impl Candidates {
    pub const EMPTY: Self = Self {
        cells: [Cell { digits: 0, weight: 0, changed_in: 0, filled_at: 0, last: 0 }; MAX_CELLS],
        count: 0,
        every_digit: 0,
        depth: 0,
        pass: 0,
        changed: false,
        random: 0,
    };

    /// Fills the empty table where it lies: a second copy would overrun the stack's limit.
    #[inline(never)]
    pub fn load(&mut self, board: Board) {
        (self.count, self.every_digit) = (board.rules.shape.cells(), board.rules.shape.digits());
        for (cell, &digit) in self.cells.iter_mut().zip(Grid::new(board).cells()) {
            cell.weight = FIRST_WEIGHT;
            (cell.digits, cell.filled_at) =
                if digit == BLANK { (self.every_digit, OPEN) } else { (bit(digit), 0) };
        }
    }

    /// Deduces until nothing changes. False on a contradiction.
    pub fn deduce(&mut self, units: &Units, rules: Rules) -> bool {
        loop {
            (self.pass, self.changed) = (self.pass.wrapping_add(1), false);
            let possible = units.all(|group| self.revise(group))
                && rules.groups().all(|(_, group)| self.revise(group));
            if !possible || !self.changed {
                return possible;
            }
        }
    }

    #[inline(never)]
    fn revise(&mut self, group: Group) -> bool {
        let cells = || group.members().filter_map(|cell| self.cells.get(cell));
        if !cells().any(|cell| self.pass.wrapping_sub(cell.changed_in) <= 1) {
            return true;
        }
        let mut sets = [0; MAX_SIDE];
        let sets = &mut sets[..group.cells.len().min(MAX_SIDE)];
        sets.iter_mut().zip(cells()).for_each(|(set, cell)| *set = cell.digits);
        let possible =
            (group.number == 0 || sums::prune(sets, group.number as u32)) && singles::prune(sets);
        if possible {
            group.members().zip(sets).for_each(|(cell, digits)| self.narrow(cell, *digits));
        } else {
            self.blame(group);
        }
        possible
    }

    fn narrow(&mut self, cell: usize, digits: Digits) {
        let Some(cell) = self.cells.get_mut(cell).filter(|cell| cell.digits != digits) else {
            return;
        };
        (cell.digits, cell.changed_in, self.changed) = (digits, self.pass, true);
        if is_single(digits) {
            (cell.filled_at, cell.last) = (self.depth, digits.trailing_zeros() as u8);
        }
    }

    /// Adds weight to the cells that were open at the last guess.
    fn blame(&mut self, group: Group) {
        let cells = group.members().filter_map(|cell| self.cells.get(cell));
        let open = cells.filter(|cell| cell.filled_at == OPEN).count() as u32;
        for cell in group.members() {
            if let Some(cell) = self.cells.get_mut(cell).filter(|c| c.filled_at >= self.depth) {
                cell.weight = cell.weight.saturating_add(BLAME / open.max(1));
            }
        }
    }

    /// The open cell with the most weight per candidate.
    pub fn choose(&self) -> Option<Choice> {
        let (mut best, mut best_weight, mut best_count) = (None, 0, 1);
        for (index, cell) in (0..).zip(&self.cells).take(self.count) {
            if is_single(cell.digits) {
                continue;
            }
            let (weight, count) = (u64::from(cell.weight), u64::from(cell.digits.count_ones()));
            if weight * best_count > best_weight * count {
                best = Some(Choice { cell: index, untried: cell.digits });
                (best_weight, best_count) = (weight, count);
            }
        }
        best
    }

    /// Fills the cell with an untried digit, and returns it. The digit that it last held keeps
    /// the good parts of an undone attempt; any other is picked by a fixed sequence, since always
    /// taking the lowest leads large boards into dead ends.
    pub fn guess(&mut self, Choice { cell, untried }: Choice) -> u8 {
        let mut digit = self.cells.get(cell as usize).map_or(BLANK, |cell| cell.last);
        if untried & bit(digit) == 0 {
            self.random = self.random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            let skipped = ((self.random >> 16) * untried.count_ones()) >> 16;
            digit = each_digit(untried).nth(skipped as usize).unwrap_or_default() as u8;
        }
        self.depth += 1;
        self.narrow(cell as usize, bit(digit));
        digit
    }

    /// Takes back all but the first `depth` choices. A record of each struck candidate would not
    /// fit the stack, so the open cells get every digit back and `deduce` starts from there.
    #[inline(never)]
    pub fn undo(&mut self, depth: usize) {
        if usize::from(self.depth) == depth {
            return;
        }
        self.depth = depth as u16;
        for cell in self.cells.iter_mut().take(self.count).filter(|c| c.filled_at > self.depth) {
            (cell.digits, cell.filled_at, cell.changed_in) = (self.every_digit, OPEN, self.pass);
        }
    }

    /// Writes the digits of a solved board.
    pub fn write(&self, digits: &mut [u8; MAX_CELLS]) {
        for (digit, cell) in digits.iter_mut().zip(&self.cells).take(self.count) {
            *digit = cell.digits.trailing_zeros() as u8;
        }
    }
}
