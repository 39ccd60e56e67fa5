//! Whether some clues of a known grid force one of its cells. A solution that has another digit
//! there is a *rival*.
//!
//! Making a minimal puzzle asks this 81 times. About 41 answers are a single and 9 a swap of two
//! digits, so only 31 need a search, which stops at the first solution.

use super::bitboards::{Bitboard, Bitboards, FIRSTS, ROW, place};
use super::descent::is_solvable;
use crate::board::{CellSet, Position, Shape, each_digit};
use core::array::from_fn;

/// A set of units: nine bits for the rows, then the columns, then the boxes.
type UnitBits = u32;

/// What never changes about a cell.
#[derive(Clone, Copy)]
struct Site {
    units: UnitBits,
    alone: Bitboard,
    /// The other cells of its row, of its column and of its box.
    others: [Bitboard; 3],
}

static SITES: [Site; 81] = {
    let (mut sites, mut pair) = ([Site { units: 0, alone: [0; 4], others: [[0; 4]; 3] }; 81], 0);
    while pair < 81 * 81 {
        let (a, b) = (Shape::CLASSIC.position(pair / 81), Shape::CLASSIC.position(pair % 81));
        let (site, band, bit) = (&mut sites[pair / 81], place(b) / 32, 1 << (place(b) % 32));
        site.units = units_of(a);
        let mut kind = 0;
        while kind < 3 {
            if pair / 81 == pair % 81 {
                site.alone[band] = bit;
            } else if site.units & units_of(b) & ROW << (9 * kind) != 0 {
                site.others[kind][band] |= bit;
            }
            kind += 1;
        }
        pair += 1;
    }
    sites
};

const fn units_of(at: Position) -> UnitBits {
    1 << at.row | 1 << (9 + at.column) | 1 << (18 + Shape::CLASSIC.box_of(at))
}

/// The cells of each choice among a band's three rows or boxes, which lie `step` bits apart.
const fn each_choice(first: u32, step: u32) -> [u32; 8] {
    let [a, b, c] = [first, first << step, first << (2 * step)];
    [0, a, b, a | b, c, a | c, b | c, a | b | c]
}

/// Each question differs from the last by a clue or two, so it keeps what follows from them.
pub struct Rivals {
    /// The grid's digits, less 1.
    indices: [u8; 81],
    /// For each digit, its cells; and the units of each of them, by row.
    homes: [Bitboard; 9],
    home_units: [[UnitBits; 9]; 9],
    /// The clues of the last question, in reading order.
    clues: u128,
    blanks: Bitboard,
    /// For each digit, the units in which it is a clue.
    taken: [UnitBits; 9],
}

impl Rivals {
    pub fn new(grid: &[u8]) -> Self {
        let mut rivals = Self {
            indices: [0; 81],
            homes: [[0; 4]; 9],
            home_units: [[0; 9]; 9],
            clues: (1 << 81) - 1,
            blanks: [0; 4],
            taken: [(1 << 27) - 1; 9],
        };
        for (cell, (site, digit)) in SITES.iter().zip(grid).enumerate() {
            let index = usize::from(digit - 1).min(8);
            rivals.indices[cell % 81] = index as u8;
            rivals.homes[index] = from_fn(|band| rivals.homes[index][band] | site.alone[band]);
            rivals.home_units[index][cell / 9 % 9] = site.units;
        }
        rivals
    }

    /// Whether a solution keeps the `clues`, and differs from the grid at the blank `cell`.
    pub fn exists<const W: usize>(&mut self, clues: &CellSet<W>, cell: usize) -> bool {
        let words = clues.0.iter().take(2).rev();
        self.set_clues(words.fold(0, |bits, &word| bits << 64 | u128::from(word)));
        self.exists_at(cell)
    }

    fn site(&self, cell: usize) -> (&'static Site, usize) {
        (&SITES[cell.min(80)], usize::from(self.indices[cell.min(80)]).min(8))
    }

    fn set_clues(&mut self, clues: u128) {
        let mut changed = clues ^ core::mem::replace(&mut self.clues, clues);
        while changed != 0 {
            let (site, index) = self.site(changed.trailing_zeros() as usize);
            self.taken[index] ^= site.units;
            self.blanks = from_fn(|band| self.blanks[band] ^ site.alone[band]);
            changed &= changed - 1;
        }
    }

    fn exists_at(&self, cell: usize) -> bool {
        let (site, own) = self.site(cell);
        let is_free = |taken: &UnitBits| u32::from(taken & site.units == 0);
        let others =
            self.taken.iter().rfold(0, |set, taken| set << 1 | is_free(taken)) & !(1 << own);
        let open = self.open_to(own);
        let is_hidden = |cells: &Bitboard| (0..3).fold(0, |any, b| any | cells[b] & open[b]) == 0;
        if site.others.iter().fold(others == 0, |is_single, cells| is_single | is_hidden(cells)) {
            return false;
        }
        if each_digit(others).any(|other| self.can_swap([own, other.min(8).into()], site.units)) {
            return true;
        }

        let mut boards = Bitboards([[0; 4]; 10]);
        for (index, (board, home)) in boards.0.iter_mut().zip(&self.homes).enumerate() {
            let open = self.open_to(index);
            *board = [0, 1, 2, 0]
                .map(|b| home[b] & !self.blanks[b] | open[b] & !(home[b] & site.alone[b]));
        }
        is_solvable(&boards)
    }

    /// The blanks where no clue forbids a digit.
    #[inline(always)]
    fn open_to(&self, index: usize) -> [u32; 3] {
        const ROWS: [u32; 8] = each_choice(ROW, 10);
        const BOXES: [u32; 8] = each_choice(0b111 * FIRSTS, 3);
        let taken = self.taken[index.min(8)];
        from_fn(|band| {
            let [rows, boxes] = [0, 18].map(|first| taken as usize >> (first + 3 * band) & 7);
            self.blanks[band] & !(ROWS[rows] | BOXES[boxes] | ((taken >> 9 & ROW) * FIRSTS))
        })
    }

    /// Exchanging two digits in the `start` units forces the same in the other units of those cells,
    /// and so on. If that reaches no clue, it gives a rival.
    fn can_swap(&self, pair: [usize; 2], start: UnitBits) -> bool {
        let (mut reached, fixed) = (start, self.taken[pair[0]] | self.taken[pair[1]]);
        loop {
            let cells = pair.iter().flat_map(|&index| self.home_units[index]);
            let next =
                cells.fold(0, |next, units| next | if units & reached == 0 { 0 } else { units });
            if (next & fixed != 0) | (next == reached) {
                return next & fixed == 0;
            }
            reached = next;
        }
    }
}
