//! Safe calls that make puzzles, cages and regions.

use super::abi::{self, *};
use super::caller::{Caller, UNWRITTEN};
use super::variant::{Board, Group, Variant};
use std::ffi::c_int;
use std::ptr::null_mut;

/// Each level's name, and its least and greatest rating.
pub const LEVELS: [(&str, c_int, c_int); 4] =
    [("easy", 10, 14), ("medium", 15, 24), ("hard", 25, 49), ("diabolical", 50, 0)];

impl Recipe {
    pub fn seeded(seed: u32) -> Self {
        Self { seed, ..Self::default() }
    }

    pub fn rated(self, min_rating: c_int, max_rating: c_int) -> Self {
        Self { min_rating, max_rating, ..self }
    }

    pub fn clues(self, min_clues: c_int, max_clues: c_int) -> Self {
        Self { min_clues, max_clues, ..self }
    }

    pub fn symmetric(self, symmetry: c_int) -> Self {
        Self { symmetry, ..self }
    }

    pub fn tries(self, max_tries: c_int) -> Self {
        Self { max_tries, ..self }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Made {
    pub status: c_int,
    pub puzzle: Board,
    pub solution: Board,
    /// Empty unless it is a killer.
    pub cages: Vec<Group>,
}

impl Made {
    pub fn clue_count(&self) -> c_int {
        self.puzzle.iter().filter(|&&digit| digit != 0).count() as c_int
    }

    /// The rules that it is played by.
    pub fn rules(&self, base: &Variant) -> Variant {
        Variant { groups: [&base.groups[..], &self.cages].concat(), ..base.clone() }
    }
}

impl Caller {
    pub fn make_puzzle(&self, recipe: Recipe) -> Made {
        self.make(recipe, false, None)
    }

    pub fn make_cages(&self, recipe: Recipe) -> Made {
        self.make(recipe, true, None)
    }

    pub fn make(&self, recipe: Recipe, killer: bool, hardest: Option<&mut Deduction>) -> Made {
        let (rules, size, format) = (self.rules(), self.size(), self.format);
        let [mut puzzle, mut solution] = [(); 2].map(|()| vec![UNWRITTEN; size]);
        let [cells, full] = [&mut puzzle, &mut solution].map(|board| board.as_mut_ptr().cast());
        let hardest = hardest.map_or(null_mut(), |hardest| hardest);
        let (status, cages) = if killer {
            let mut count = 0;
            // SAFETY: the boards have the right size, and there is room for a cage a cell.
            let (status, mut cages) = with_groups(self.variant.area(), |cages, members| unsafe {
                let count = &raw mut count;
                sudoku_make_cages(
                    rules, cells, size, format, &recipe, full, hardest, cages, members, count,
                )
            });
            assert_eq!(cages.drain(count as usize..).len(), 0, "groups past the count");
            (status, cages)
        } else {
            // SAFETY: the boards have the right size.
            (
                unsafe { sudoku_make_puzzle(rules, cells, size, format, &recipe, full, hardest) },
                vec![],
            )
        };
        Made { status, puzzle: self.decode(&puzzle), solution: self.decode(&solution), cages }
    }
}

pub fn jigsaw(side: usize, seed: u32, number: u32) -> Variant {
    // SAFETY: there is room for a group a cell.
    let (status, groups) = with_groups(side * side, |regions, members| unsafe {
        sudoku_make_regions(side as c_int, seed, number, regions, members)
    });
    assert_eq!(status, OK);
    Variant { groups, ..Variant::latin(side) }
}

/// Gives `call` room for groups and members, and returns its status and the groups that it wrote.
fn with_groups(
    room: usize,
    call: impl FnOnce(*mut abi::Group, *mut c_int) -> c_int,
) -> (c_int, Vec<Group>) {
    let (mut groups, mut members) = (vec![abi::Group::default(); room], vec![-1; room]);
    let status = call(groups.as_mut_ptr(), members.as_mut_ptr());
    let read = |group: &abi::Group| {
        assert_eq!((group.flags, group.reserved), (0, 0));
        let start = (group.cells.addr() - members.as_ptr().addr()) / size_of::<c_int>();
        let cells = members[start..][..group.count as usize].iter().map(|&cell| cell as usize);
        Group::cage(cells.collect(), group.sum)
    };
    (status, groups.iter().take_while(|group| group.count > 0).map(read).collect())
}
