//! Cuts a full grid into killer cages that no other grid satisfies.
//!
//! About one random cut in three will do. For the rest, the solver's second solution shows where
//! the cages say too little, and only those are cut again.

use super::cages::{Caged, Cut};
use super::effort::{Effort, Work};
use super::patch::{Patch, grow, neighbours};
use super::random::Random;
use crate::board::{LARGE, Rules, SMALL, Shape, Table};
use crate::solve::{Search, Solver};

/// A cage's size is drawn from these, which are close to the shares in published puzzles.
const SIZES: [u8; 16] = [2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 4, 4, 5];
/// A cell that is left over may join a cage of fewer than this.
const ROOMY: usize = 5;
/// A board may have one cage of a single cell for about this many cells.
const CELLS_A_SINGLE: usize = 21;
/// After this many repairs, the rules are taken to need more single cells than that.
const PATIENCE: u32 = 200;
/// Cages that take more guesses than this to prove are made smaller.
const MAX_GUESSES: u32 = 1000;

/// With each step of `ease`, one more of the largest `SIZES` is left out.
#[inline(never)] // Its stack is free again before the puzzle is rated.
pub fn cut(rules: Rules, digits: &[u8], ease: usize, random: &mut Random, effort: &Effort) -> Cut {
    let (shape, board) = (rules.shape, Patch::first(rules.shape.cells()));
    let doubts = if shape.is_small() { doubts::<SMALL> } else { doubts::<LARGE> };
    let mut cutter = Cutter::new(shape, digits, random);
    let doubts_about =
        |cut: &Cut| doubts(Caged::new(rules, Some(cut), digits).rules(), digits, effort);

    cutter.sizes = &SIZES[..SIZES.len() - ease.min(SIZES.len() - 1)];
    cutter.cover(board);
    for _ in 0..PATIENCE {
        let singles = cutter.cut.singles(shape);
        let too_many = singles.len() > shape.cells().div_ceil(CELLS_A_SINGLE);
        let area = match if too_many { Some(singles) } else { doubts_about(&cutter.cut) } {
            Some(Patch::EMPTY) => return cutter.cut,
            Some(doubts) => cutter.cages_near_one_of(doubts),
            None if cutter.sizes.len() > 1 => {
                cutter.sizes = &cutter.sizes[..cutter.sizes.len() - 1];
                board
            }
            None => break,
        };
        cutter.cover(area);
    }
    // A board of single cells leaves no doubt, so this ends.
    loop {
        let doubts = doubts_about(&cutter.cut).unwrap_or(board) - cutter.cut.singles(shape);
        let Some(cell) = cutter.random.pick(doubts) else { return cutter.cut };
        for cell in cutter.cut.around(shape, cell).iter() {
            cutter.cut.add(Patch::only(cell));
        }
    }
}

struct Cutter<'a> {
    shape: Shape,
    digits: &'a [u8],
    /// The cells of each digit.
    homes: Table<Patch, 16, 1>,
    sizes: &'static [u8],
    random: &'a mut Random,
    cut: Cut,
}

impl<'a> Cutter<'a> {
    fn new(shape: Shape, digits: &'a [u8], random: &'a mut Random) -> Self {
        let mut homes = Table::filled(Patch::EMPTY);
        for (cell, &digit) in digits.iter().enumerate() {
            homes[digit.into()].insert(cell);
        }
        Self { shape, digits, homes, sizes: &SIZES, random, cut: Cut::NONE }
    }

    /// Cuts `room`, which is made of whole cages, into new ones.
    fn cover(&mut self, mut room: Patch) {
        let (shape, digits, homes) = (self.shape, self.digits, &self.homes);
        let same_digit = |cell| digits.get(cell).map_or(Patch::EMPTY, |&d: &u8| homes[d.into()]);
        let rank = self.random.ranks();
        // The most cramped cell goes first, so that few are left over.
        while let Some(start) =
            room.iter().min_by_key(|&cell| ((neighbours(shape, cell) & room).len(), rank(cell)))
        {
            let size = self.sizes.get(self.random.below(self.sizes.len())).map_or(2, |&size| size);
            let mut cage = grow(shape, start, size.into(), room, self.random, same_digit);
            if cage.len() == 1 {
                let cage_at = |next| self.cut.around(shape, next) - room;
                let can_join = |host: Patch| host.len() < ROOMY && !host.meets(&same_digit(start));
                let hosts = (neighbours(shape, start) - room).iter();
                let hosts: Patch = hosts.filter(|&next| can_join(cage_at(next))).collect();
                cage |= self.random.pick(hosts).map_or(Patch::EMPTY, cage_at);
            }
            self.cut.add(cage);
            room -= cage;
        }
    }

    /// The cage of one of `cells`, and the cages that touch that cell.
    fn cages_near_one_of(&mut self, cells: Patch) -> Patch {
        let near = |cell| neighbours(self.shape, cell) | Patch::only(cell);
        let cells = self.random.pick(cells).map_or(Patch::EMPTY, near);
        cells.iter().fold(Patch::EMPTY, |area, cell| area | self.cut.around(self.shape, cell))
    }
}

/// The cells in which other solutions differ from `digits`, which are none if it is unique. `None`
/// if the search ran too long.
#[inline(never)] // So that a small board does not pay for the stack of a large one.
fn doubts<const W: usize>(rules: Rules, digits: &[u8], effort: &Effort) -> Option<Patch> {
    let max_guesses = if effort.is_try_spent() { 1 } else { effort.affordable(MAX_GUESSES) };
    let (mut solver, mut search) = (Solver::<W>::empty(), Search::new(2, Some(max_guesses)));
    solver.load(rules);
    let finished = solver.run(&|_| rules.shape.digits(), 0, &mut search);
    effort.spend(Work::Search(u64::from(max_guesses) - search.guesses_left()));
    if finished && search.found() == 1 {
        return Some(Patch::EMPTY);
    }
    let mut doubts = Patch::EMPTY;
    for (cell, (&first, &digit)) in search.first_solution()?.iter().zip(digits).enumerate() {
        doubts.insert_if(cell, first != digit || (finished && solver.digit(cell) != digit));
    }
    (!doubts.is_empty()).then_some(doubts)
}
