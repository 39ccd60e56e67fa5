//! The depth-first search: guess that a cell holds a digit, and then that it does not.

use super::super::Stop;
use super::bitboards::{Bitboards, Change, Guess};
use super::choice::choose;
use super::deduction::deduce;
use super::givens::open_up;
use super::lanes::{self, Bands, load, store};
use super::wary::{Wariness, without_hidden_sets};
use crate::board::impossible;
use core::mem::MaybeUninit;
use core::ops::ControlFlow::{self, Break, Continue};

/// A guess never completes its row, since a row's last cell is a single. So at most eight a row
/// are open at once.
const MAX_DEPTH: usize = 8 * 9;

pub enum Start<'a> {
    /// A board that breaks no rule, as numbers or as text.
    Cells(&'a [u8; 81]),
    Candidates(&'a Bitboards),
}

/// What a search is for.
pub struct Errand<'a> {
    pub start: Start<'a>,
    /// Either branch of a guess takes one, and so does starting again.
    pub guesses_left: u64,
    /// Picks each guess, where the order of the solutions matters.
    pub order: Option<&'a dyn Fn(&Bitboards) -> Guess>,
    pub on_solution: &'a mut dyn FnMut(&Bitboards) -> ControlFlow<Stop>,
}

/// `descend` in some type of vector.
pub type Descent = fn(&mut Errand) -> ControlFlow<Stop>;

impl Errand<'_> {
    /// Searches until everything is tried, the guesses run out or `on_solution` breaks off.
    pub fn run(&mut self) -> ControlFlow<Stop> {
        lanes::descent()(self)
    }
}

pub fn is_solvable(boards: &Bitboards) -> bool {
    let (start, on_solution) = (Start::Candidates(boards), &mut |_: &_| Break(Stop::Enough));
    Errand { start, guesses_left: u64::MAX, order: None, on_solution }.run() == Break(Stop::Enough)
}

#[inline(always)]
pub fn descend<V: Bands, const N: usize>(errand: &mut Errand) -> ControlFlow<Stop> {
    let (mut room, mut wariness) = (Forks::ROOM, Wariness::new());
    let mut forks = Forks::new(&mut room);
    let mut digits: [V; N] = match errand.start {
        Start::Cells(cells) => open_up(cells),
        Start::Candidates(boards) => load(&boards.0),
    };
    loop {
        let mut next = None;
        match deduce(&mut digits) {
            Some(open) if open.is_empty() => {
                (errand.on_solution)(&store(&digits))?;
                wariness.solved(forks.count);
            }
            Some(open) => {
                let Some((boards, guess)) = forks.push(store(&digits)) else {
                    return impossible(Break(Stop::OutOfGuesses));
                };
                let usual = boards.lowest_guess(choose(&digits, open));
                *guess = match errand.order {
                    Some(order) => order(boards),
                    None => wariness.advise(boards, usual),
                };
                next = Some(changed(digits, guess.taken()));
            }
            None => {
                if let Some(kept) = wariness.failed(forks.count)
                    && errand.order.is_none()
                    && let Some(boards) = forks.back_to(kept)
                {
                    next = Some(load(&without_hidden_sets(boards).0));
                }
            }
        }
        digits = match next {
            Some(digits) => digits,
            None => {
                let open = forks.count.saturating_sub(1);
                let Some((boards, guess)) = forks.pop() else { return Continue(()) };
                wariness.turn_to(guess, open);
                changed(load(&boards.0), boards.denial(guess))
            }
        };
        let Some(left) = errand.guesses_left.checked_sub(1) else {
            return Break(Stop::OutOfGuesses);
        };
        errand.guesses_left = left;
    }
}

#[inline(always)]
fn changed<V: Bands, const N: usize>(mut digits: [V; N], change: Change) -> [V; N] {
    let (own, others) = (V::repeat(*change.own), V::repeat(*change.others));
    for (cells, is_own) in digits.iter_mut().zip(load::<V, N>(change.selector())) {
        *cells = *cells & (own & is_own | others & !is_own);
    }
    digits
}

/// The guesses whose second branch is still to be tried, each with the boards before it. Clearing
/// room for them all would take longer than an easy puzzle.
struct Forks<'a> {
    boards: &'a mut [MaybeUninit<Bitboards>; MAX_DEPTH],
    guesses: [Guess; MAX_DEPTH],
    /// How many `boards`, from the front, are written.
    count: usize,
}

impl<'a> Forks<'a> {
    const ROOM: [MaybeUninit<Bitboards>; MAX_DEPTH] = [const { MaybeUninit::uninit() }; MAX_DEPTH];

    #[inline(always)]
    fn new(boards: &'a mut [MaybeUninit<Bitboards>; MAX_DEPTH]) -> Self {
        Self { boards, guesses: [Guess::default(); MAX_DEPTH], count: 0 }
    }

    #[inline(always)]
    fn push(&mut self, boards: Bitboards) -> Option<(&Bitboards, &mut Guess)> {
        let fork =
            (&*self.boards.get_mut(self.count)?.write(boards), &mut self.guesses[self.count]);
        self.count += 1;
        Some(fork)
    }

    /// Keeps the first `kept` guesses, and gives the boards before the next.
    #[inline(always)]
    fn back_to(&mut self, kept: usize) -> Option<&Bitboards> {
        self.count = self.count.min(kept + 1);
        Some(self.pop()?.0)
    }

    #[allow(unsafe_code)]
    #[inline(always)]
    fn pop(&mut self) -> Option<(&Bitboards, Guess)> {
        self.count = self.count.checked_sub(1)?;
        // SAFETY: it was below `count`.
        Some((unsafe { self.boards.get(self.count)?.assume_init_ref() }, self.guesses[self.count]))
    }
}
