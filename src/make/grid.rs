//! Random full grids.

use super::effort::{Effort, Work};
use super::random::Random;
use crate::board::{BLANK, MAX_SIDE, PerCell, Rules, Shape, Unit, impossible};
use crate::solve::{Search, Solver, first_solution};
use core::hint::select_unpredictable;

pub enum Unfilled {
    Impossible,
    OutOfGuesses,
}

#[inline(never)] // Its stack is free again before the puzzle is rated.
pub fn fill<const W: usize>(
    rules: Rules,
    earlier_tries: u32,
    random: &mut Random,
    effort: &Effort,
) -> Result<PerCell<u8, W>, Unfilled> {
    effort.spend(Work::Pass);
    let mut grid = PerCell::filled(BLANK);
    let digits = grid.slice_mut(0, rules.shape.cells());
    if rules.is_classic() {
        let filled = classic(random).ok_or_else(|| impossible(Unfilled::OutOfGuesses))?;
        digits.iter_mut().zip(filled).for_each(|(digit, filled)| *digit = filled);
    } else {
        // Later tries get longer, since a proof that there is no grid must fit in one.
        let max_guesses = effort.affordable(20_000 << earlier_tries.min(5));
        search::<W>(rules, max_guesses, random, effort, digits)?;
        if rules.groups().all(|(_, group)| group.only_forbids_repeats()) {
            let names = shuffled_digits(rules.shape, random);
            digits.iter_mut().for_each(|digit| *digit = names[usize::from(*digit) % names.len()]);
        }
    }
    if rules.groups.is_none() {
        stir(rules.shape, &mut grid, random);
    }
    Ok(grid)
}

/// The three boxes of the diagonal share no line, so any digits will do for them.
fn classic(random: &mut Random) -> Option<[u8; 81]> {
    let mut digits = [BLANK; 81];
    for unit in [0, 4, 8].map(Unit::Box) {
        let names = shuffled_digits(Shape::CLASSIC, random);
        for (cell, &digit) in Shape::CLASSIC.members(unit).zip(&names[1..]) {
            *digits.get_mut(cell)? = digit;
        }
    }
    let rank = random.ranks();
    first_solution(&digits, &|cell, digit| rank(10 * cell + usize::from(digit)))
}

/// Apart, so that the solver's stack is free again for the rating.
#[inline(never)]
fn search<const W: usize>(
    rules: Rules,
    max_guesses: u32,
    random: &mut Random,
    effort: &Effort,
    digits: &mut [u8],
) -> Result<(), Unfilled> {
    let (mut solver, mut search) = (Solver::<W>::empty(), Search::new(1, Some(max_guesses)));
    solver.load(rules);
    let finished = solver.run(&|_| rules.shape.digits(), random.bits() as u32, &mut search);
    effort.spend(Work::Search(u64::from(max_guesses) - search.guesses_left()));
    let failure = if finished { Unfilled::Impossible } else { Unfilled::OutOfGuesses };
    let solution = search.first_solution().ok_or(failure)?;
    digits.iter_mut().zip(solution).for_each(|(digit, found)| *digit = *found);
    Ok(())
}

/// A blank, then the digits in a random order.
fn shuffled_digits(shape: Shape, random: &mut Random) -> [u8; MAX_SIDE + 1] {
    let mut digits = core::array::from_fn(|digit| digit as u8);
    random.shuffle(&mut digits[1..shape.side().max(1) + 1]);
    digits
}

/// Evens out the bias of filling cell by cell, which favours grids that leave few choices.
///
/// Two lines that cross the same boxes can trade some of their digits, in closed cycles. A trade is
/// exactly as likely as the one that undoes it, so tossing a coin for each draws the grids towards
/// equal chances. After two rounds no bias shows in a classic grid's statistics.
fn stir<const W: usize>(shape: Shape, grid: &mut PerCell<u8, W>, random: &mut Random) {
    let side = shape.side();
    let [height, width] =
        [shape.box_height(), shape.box_width()].map(|size| if size == 1 { side } else { size });
    for (band, across, along) in [(height, side, 1), (width, 1, side)].into_iter().cycle().take(4) {
        let mut band_end = 0;
        for first in 0..side {
            band_end += if first == band_end { band } else { 0 };
            for second in first + 1..band_end {
                trade(grid, [first * across, second * across], along, side, random.bits());
            }
        }
    }
}

/// Two lines begin at `starts`, and have cells `step` apart. Each of their cycles is traded if
/// `coins` has the bit of its first place.
fn trade<const W: usize>(
    grid: &mut PerCell<u8, W>,
    starts: [usize; 2],
    step: usize,
    side: usize,
    coins: u64,
) {
    let mut place_of = [0; 32];
    for place in 0..side {
        place_of[usize::from(grid[starts[0] + place * step]) % 32] = place as u8;
    }
    let (mut unseen, mut place, mut is_traded) = (u32::MAX, 0, coins & 1 == 1);
    for _ in 0..side {
        unseen ^= 1 << place;
        let [one, other] = starts.map(|start| start + place as usize * step);
        let (own, others) = (grid[one], grid[other]);
        (grid[one], grid[other]) = select_unpredictable(is_traded, (others, own), (own, others));
        // Round the cycle, or else on to the next.
        let (next, fresh) = (place_of[usize::from(others) % 32], unseen.trailing_zeros() as u8);
        let goes_on = unseen >> next & 1 == 1;
        place = select_unpredictable(goes_on, next, fresh);
        is_traded = select_unpredictable(goes_on, is_traded, coins >> fresh & 1 == 1);
    }
}
