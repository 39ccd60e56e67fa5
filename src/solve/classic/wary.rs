//! How the classic search gets out of traps.
//!
//! Guessing where there are fewest candidates is quickest on real puzzles. On a few sparse boards
//! it would take millions of guesses, because their contradiction lies elsewhere, and is found
//! anew under every choice that has nothing to do with it. So a search that goes long without a
//! solution turns *wary*. It guesses where it has just failed, and tests that each unit still has
//! room for all nine digits. It never starts again, so it meets every solution once.

use super::bitboards::{Bitboard, Bitboards, FIRSTS, Guess, ROW, places, units_at};

/// Dead ends without a solution before the search turns wary. Few proper puzzles have so many.
const PATIENCE: u32 = 200;

/// What a search remembers of how it has fared.
#[derive(Default)]
pub struct Wariness {
    /// Since the last solution.
    dead_ends: u32,
    /// Since the last first branch.
    in_a_row: u32,
    /// The guess, one of whose branches is being tried.
    latest: Guess,
    failures: Failures,
}

impl Wariness {
    /// What to guess in place of the `usual`; or `None` for a dead end.
    #[inline(always)]
    pub fn advise(&mut self, boards: &Bitboards, usual: Guess) -> Option<Guess> {
        let mut guess = usual;
        if self.dead_ends >= PATIENCE {
            // The test costs as much as six guesses, so it waits until both branches of one fail.
            if self.in_a_row >= 2 && !units_have_room(boards) {
                self.failed();
                return None;
            }
            guess = self.failures.suspect(boards).unwrap_or(usual);
        }
        (self.latest, self.in_a_row) = (guess, 0);
        Some(guess)
    }

    /// The second branch of this guess comes next.
    pub fn turn_to(&mut self, guess: Guess) {
        self.latest = guess;
    }

    #[inline(always)]
    pub fn failed(&mut self) {
        if self.dead_ends >= PATIENCE {
            self.failures.note(self.latest);
        }
        (self.dead_ends, self.in_a_row) = (self.dead_ends.saturating_add(1), self.in_a_row + 1);
    }

    pub fn solved(&mut self) {
        (self.dead_ends, self.in_a_row) = (0, 0);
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
        }
        best
    }
}

/// Whether each row, column and box, taken alone, can give all nine digits a cell of their own.
/// Guessing is slow to find that it cannot, as when four digits have three cells between them.
#[cold]
fn units_have_room(boards: &Bitboards) -> bool {
    let fits = |cells: &dyn Fn(&Bitboard) -> u32| {
        Seating::is_possible(core::array::from_fn(|index| cells(&boards.0[index])))
    };
    (0..9).all(|unit| {
        let (band, third) = (unit / 3 % 3, unit % 3);
        let column = |board: &Bitboard, band: usize| (board[band] >> unit & FIRSTS) << band;
        fits(&|board| board[band] & (FIRSTS * 0b111) << (3 * third))
            && fits(&|board| board[band] & ROW << (10 * third))
            && fits(&|board| column(board, 0) | column(board, 1) | column(board, 2))
    })
}

/// A matching of digits to cells, grown by augmenting paths. A cell is any bit of a word.
struct Seating {
    taken: u32,
    /// For each cell that is taken, the cells that its digit could have.
    holders: [u32; 32],
}

impl Seating {
    fn is_possible(wanted: [u32; 9]) -> bool {
        let mut seating = Self { taken: 0, holders: [0; 32] };
        wanted.into_iter().all(|cells| seating.seat(cells, &mut 0))
    }

    /// Seats a digit in one of `cells`, moving others if it must. No cell is tried twice, so the
    /// recursion is at most nine deep.
    fn seat(&mut self, cells: u32, tried: &mut u32) -> bool {
        let free = cells & !self.taken;
        if free != 0 {
            self.taken |= 1 << free.trailing_zeros();
            self.holders[free.trailing_zeros() as usize] = cells;
            return true;
        }
        let mut untried = cells & !*tried;
        *tried |= cells;
        while untried != 0 {
            let cell = untried.trailing_zeros() as usize;
            if self.seat(self.holders[cell], tried) {
                self.holders[cell] = cells;
                return true;
            }
            untried &= untried - 1;
        }
        false
    }
}
