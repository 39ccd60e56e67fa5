//! The depth-first search: guess that a cell holds a digit, and then that it does not.
//!
//! Guessing where there are fewest candidates is quickest on real puzzles. On a few sparse boards
//! it would take millions of guesses, because their contradiction lies elsewhere, and is found
//! anew under every choice that has nothing to do with it. So a search that goes long without a
//! solution turns *wary*. It guesses where it has just failed, and tests that each unit still has
//! room for all nine digits. It never starts again, so it meets every solution once.

use super::super::Stop;
use super::bitboards::{Bitboards, Guess};
use super::lanes;
use super::step::Outcome;
use super::wary::{Failures, units_have_room};
use crate::board::impossible;
use core::mem::MaybeUninit;
use core::ops::ControlFlow::{self, Break, Continue};

/// Dead ends without a solution before the search turns wary. Few proper puzzles have so many.
const PATIENCE: u32 = 200;

/// A guess never completes its row, since a row's last cell is a single. So at most eight a row
/// are open at once, on top of the board itself.
const MAX_LEVELS: usize = 8 * 9 + 1;

pub enum Event<'a> {
    /// Either branch of a guess is about to be tried.
    Branch,
    Solution(&'a Bitboards),
}

/// Searches until everything is tried, or `report` breaks off.
// Apart, so that its levels are on the stack only while it runs.
#[inline(never)]
pub fn explore(
    start: &Bitboards,
    mut report: impl FnMut(Event) -> ControlFlow<Stop>,
) -> ControlFlow<Stop> {
    let (step, mut room) = (lanes::step(), [const { MaybeUninit::uninit() }; MAX_LEVELS]);
    let mut levels = Levels::new(&mut room, start);
    // The latest guess of each level, whose second branch that level now holds.
    let mut guesses = [Guess::default(); MAX_LEVELS];
    let mut latest = Guess::default();
    let (mut failures, mut dead_ends, mut in_a_row) = (Failures::default(), 0u32, 0u32);

    while let Some((depth, boards)) = levels.top() {
        let wary = dead_ends >= PATIENCE;
        match step(boards) {
            // The test costs as much as six steps, so it waits until both branches of a guess fail.
            Outcome::Open(place) if !wary || in_a_row < 2 || units_have_room(boards) => {
                let suspect = if wary { failures.suspect(boards) } else { None };
                latest = suspect.unwrap_or_else(|| boards.lowest_guess(place));
                let Some((kept, ())) = guesses.get_mut(depth).zip(levels.split(latest)) else {
                    return impossible(Break(Stop::OutOfGuesses));
                };
                (*kept, in_a_row) = (latest, 0);
                report(Event::Branch)?;
                continue;
            }
            Outcome::Solved => {
                report(Event::Solution(boards))?;
                (dead_ends, in_a_row) = (0, 0);
            }
            Outcome::Open(_) | Outcome::Dead => {
                (dead_ends, in_a_row) = (dead_ends.saturating_add(1), in_a_row + 1);
                if wary {
                    failures.note(latest);
                }
            }
        }
        levels.pop();
        if let Some(&guess) = guesses.get(depth.wrapping_sub(1)) {
            latest = guess;
            report(Event::Branch)?;
        }
    }
    Continue(())
}

pub fn is_solvable(start: &Bitboards) -> bool {
    let until_one = |event: Event| match event {
        Event::Branch => Continue(()),
        Event::Solution(_) => Break(Stop::Enough),
    };
    explore(start, until_one).is_break()
}

/// The boards still to search. Clearing room for them all would take longer than an easy puzzle.
struct Levels<'a> {
    room: &'a mut [MaybeUninit<Bitboards>; MAX_LEVELS],
    /// How many at the front of `room` are written.
    count: usize,
}

impl<'a> Levels<'a> {
    fn new(room: &'a mut [MaybeUninit<Bitboards>; MAX_LEVELS], start: &Bitboards) -> Self {
        room[0].write(*start);
        Self { room, count: 1 }
    }

    /// The last level, and its index.
    #[allow(unsafe_code)]
    fn top(&mut self) -> Option<(usize, &mut Bitboards)> {
        let depth = self.count.wrapping_sub(1);
        // SAFETY: it is below `count`.
        Some((depth, unsafe { self.room.get_mut(depth)?.assume_init_mut() }))
    }

    /// Leaves the last level where the guess is wrong, and adds one where it is right.
    #[allow(unsafe_code)]
    #[inline(always)]
    fn split(&mut self, guess: Guess) -> Option<()> {
        let [wrong, right] = self.room.get_mut(self.count.wrapping_sub(1)..)?.first_chunk_mut()?;
        // SAFETY: it is below `count`.
        let wrong = unsafe { wrong.assume_init_mut() };
        right.write(*wrong).fill(guess);
        wrong.deny(guess);
        self.count += 1;
        Some(())
    }

    fn pop(&mut self) {
        self.count = self.count.saturating_sub(1);
    }
}
