//! Where a player has gone wrong. No hint is given until that is put right.

use crate::board::{BLANK, Digits, Entry, Grid, Message, bit, message};

pub enum Mistake {
    Wrong(Entry),
    /// The solution's digit, which the cell's pencil marks lack.
    Unmarked(Entry),
}

impl Mistake {
    /// The first wrong entry; failing that, the first blank with wrong marks.
    pub fn first(grid: &Grid, masks: &[Digits], solution: &[u8]) -> Option<Self> {
        let cells = || grid.iter().zip(solution.iter().copied());
        let wrong = cells().find(|&((_, digit), right)| digit != BLANK && digit != right);
        if let Some(((at, digit), _)) = wrong {
            return Some(Self::Wrong(Entry { at, digit }));
        }
        cells().zip(masks).find_map(|(((at, digit), right), &mask)| {
            let lacks = digit == BLANK && mask != 0 && mask & bit(right) == 0;
            lacks.then_some(Self::Unmarked(Entry { at, digit: right }))
        })
    }

    pub fn entry(&self) -> Entry {
        let (Self::Wrong(entry) | Self::Unmarked(entry)) = *self;
        entry
    }

    pub fn message(&self) -> Message {
        let Entry { at, digit } = self.entry();
        match self {
            Self::Wrong(_) => message!("The ", digit, " in ", at, " is wrong."),
            Self::Unmarked(_) => {
                message!(
                    "The pencil marks of ",
                    at,
                    " lack ",
                    digit,
                    ", its digit in the solution."
                )
            }
        }
    }
}
