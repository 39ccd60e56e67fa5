//! How the classic search gets out of traps.
//!
//! Guessing where there are fewest candidates is quickest on real puzzles. On a few sparse boards
//! it would take millions of guesses, because their contradiction lies elsewhere, and is found
//! anew under every choice that has nothing to do with it. So a search that goes long without a
//! solution turns *wary*. It takes back its guesses, strikes what hidden sets rule out, and then
//! guesses where it has just failed. Should that not help, it does so again, ever more rarely.

use super::bitboards::{Bitboards, Guess, place, places, units_at};
use crate::board::{Position, each_digit};

/// Dead ends without a solution before the search turns wary. Few proper puzzles have so many.
const PATIENCE: u64 = 200;

/// With fewer guesses open, the search seems well on its way, and taking them back would waste that.
/// Each further `PATIENCE` dead ends count as one more open guess.
const LOST: u64 = 10;

/// What a search remembers of how it has fared.
pub struct Wariness {
    /// Since the last solution.
    dead_ends: u64,
    /// The number of dead ends at which to take back the guesses.
    retreat_at: u64,
    /// How many of the open guesses have led to a solution. They stay, so that none counts twice.
    fruitful: usize,
    /// The guess, one of whose branches is being tried.
    latest: Guess,
    failures: Failures,
}

impl Wariness {
    #[inline(always)]
    pub fn new() -> Self {
        let (latest, failures) = Default::default();
        Self { dead_ends: 0, retreat_at: PATIENCE, fruitful: 0, latest, failures }
    }

    /// What to guess in place of the `usual`.
    #[inline(always)]
    pub fn advise(&mut self, boards: &Bitboards, usual: Guess) -> Guess {
        self.latest = usual;
        if self.dead_ends >= PATIENCE {
            self.latest = self.failures.suspect(boards).unwrap_or_else(|| self.vary(boards, usual));
        }
        self.latest
    }

    /// Any digit for the same cell. Always taking the lowest would lead into the same trap again.
    #[cold]
    fn vary(&self, boards: &Bitboards, usual: Guess) -> Guess {
        let digits = boards.candidates(usual.place.into());
        let from = (self.dead_ends + u64::from(usual.place)) % 9;
        Guess { index: each_digit(digits >> from << from).next().unwrap_or(usual.index), ..usual }
    }

    /// The second branch of this guess comes next, and `open` others wait.
    #[inline(always)]
    pub fn turn_to(&mut self, guess: Guess, open: usize) {
        (self.latest, self.fruitful) = (guess, self.fruitful.min(open));
    }

    /// Notes a dead end. If it is time to take back guesses, returns how many of the `open` stay.
    #[inline(always)]
    pub fn failed(&mut self, open: usize) -> Option<usize> {
        self.dead_ends += 1;
        if self.dead_ends < PATIENCE {
            return None;
        }
        self.failures.note(self.latest);
        let fruitless = open.saturating_sub(self.fruitful) as u64;
        let is_lost = fruitless > 0 && fruitless + self.dead_ends / PATIENCE >= LOST;
        if self.dead_ends < self.retreat_at || !is_lost {
            return None;
        }
        self.retreat_at = self.dead_ends + self.dead_ends / 2;
        Some(self.fruitful)
    }

    #[inline(always)]
    pub fn solved(&mut self, open: usize) {
        (self.dead_ends, self.retreat_at, self.fruitful) = (0, PATIENCE, open);
    }
}

/// The last few guesses that led straight to a dead end, latest first. The idea is that of
/// last-conflict reasoning, by Lecoutre, Saïs, Tabary and Vidal.
#[derive(Default)]
struct Failures([Guess; 4]);

impl Failures {
    #[cold]
    fn note(&mut self, guess: Guess) {
        let mut moved = guess;
        for kept in &mut self.0 {
            moved = core::mem::replace(kept, moved);
            if moved == guess {
                break;
            }
        }
    }

    /// A guess in the tightest choice that is still open around them: of a digit for the cell, or
    /// of a place for the digit in one of the cell's units.
    #[cold]
    fn suspect(&self, boards: &Bitboards) -> Option<Guess> {
        let (mut fewest, mut best) = (u32::MAX, None);
        for failed in self.0 {
            let place = u32::from(failed.place);
            let (digits, homes) = (boards.candidates(place), places(boards.of(failed)));
            let mut consider = |options: u32, first: Guess| {
                if (2..fewest).contains(&options) {
                    let still_open = digits >> failed.index & 1 == 1;
                    (fewest, best) = (options, Some(if still_open { failed } else { first }));
                }
            };
            consider(digits.count_ones(), Guess { index: digits.trailing_zeros() as u8, ..failed });
            for homes in units_at(place).map(|unit| unit & homes) {
                let first = Guess { place: homes.trailing_zeros() as u8, ..failed };
                consider(homes.count_ones(), first);
            }
            if fewest == 2 {
                break;
            }
        }
        best
    }
}

/// Where some digits have only as many cells of a unit between them, strikes all others from those
/// cells. Guessing is slow to find that, since each cell seems to have many candidates.
#[cold]
pub fn without_hidden_sets(boards: &Bitboards) -> Bitboards {
    let mut homes = core::array::from_fn(|index| places(boards.0[index]));
    for row in 0..9 {
        // These nine cells share no unit.
        for unit in units_at(place(Position { row, column: row % 3 * 3 + row / 3 }) as u32) {
            grow_set(&mut homes, unit, 0, 0);
        }
    }
    let mut boards = *boards;
    for (board, cells) in boards.0.iter_mut().zip(homes) {
        *board = [0, 32, 64, 0].map(|band| (cells >> band) as u32);
    }
    boards
}

/// Tries each way to add higher digits to a `set` that has these `cells` of the unit.
fn grow_set(homes: &mut [u128; 9], unit: u128, set: u32, cells: u128) {
    const LARGEST: u32 = 4;
    for index in (u32::BITS - set.leading_zeros()) as usize..9 {
        let (set, cells) = (set | 1 << index, cells | homes[index] & unit);
        if cells.count_ones() <= set.count_ones() {
            let others = homes.iter_mut().enumerate().filter(|(other, _)| set >> other & 1 == 0);
            others.for_each(|(_, homes)| *homes &= !cells);
        } else if cells.count_ones() <= LARGEST {
            grow_set(homes, unit, set, cells);
        }
    }
}
