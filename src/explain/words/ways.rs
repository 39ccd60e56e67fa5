//! The few ways in which a sum or a run can still be filled. They show a player why the other
//! candidates must go.

use crate::board::{
    Digits, Group, bit, digits_between, digits_weighing, each_digit, highest, lowest,
};
use crate::candidates::sum::Term;
use crate::explain::marks::List;
use crate::explain::scene::Scene;

/// More ways than this are not worth listing.
const MOST_WAYS: usize = 8;
/// The most blanks whose fillings are listed cell by cell.
const MOST_BLANKS: usize = 4;

/// A full list stands for too many.
pub type Ways<T> = List<T, { MOST_WAYS + 1 }>;
pub type Filling = [u8; MOST_BLANKS];

/// What is left of a sum: its blanks, times their weights, add up to `rest`.
pub struct Equation {
    /// Each with its weight: first one or more that are positive. A full list stands for too many.
    pub blanks: List<(usize, i32), 10>,
    pub rest: i32,
}

impl Equation {
    pub fn new(scene: &Scene, terms: &mut dyn Iterator<Item = Term>, total: i32) -> Self {
        let mut equation = Self { blanks: List::new(), rest: total };
        let mut negative = equation.blanks;
        for (cell, weight) in terms.map(|term| (term.cell(), term.weight())) {
            equation.blanks.push_if((cell, weight), weight > 0 && scene.is_blank(cell));
            negative.push_if((cell, weight), weight < 0 && scene.is_blank(cell));
            equation.rest -= weight * i32::from(scene.digit(cell));
        }
        let sign = if equation.blanks.is_empty() { -1 } else { 1 };
        negative.iter().for_each(|&(cell, weight)| equation.blanks.push((cell, sign * weight)));
        Self { rest: sign * equation.rest, ..equation }
    }

    /// Whether it has no blank on the right.
    pub fn is_plain(&self) -> bool {
        self.blanks.iter().all(|&(_, weight)| weight > 0)
    }

    /// Whether it simply adds up blanks that all differ.
    fn is_cage(&self, scene: &Scene, all_differ: bool) -> bool {
        let differs = |a| self.blanks.iter().all(|&(b, _)| a == b || scene.map.sees(a, b));
        !self.blanks.is_full()
            && self
                .blanks
                .iter()
                .all(|&(cell, weight)| weight == 1 && (all_differ || differs(cell)))
    }

    /// `Some(true)` if each struck candidate makes the left side too high, even with the other
    /// blanks at their extremes, and `Some(false)` if too low.
    pub fn misses(&self, scene: &Scene, all_differ: bool) -> Option<bool> {
        let is_cage = self.is_cage(scene, all_differ);
        // The least that the left side less the right can be, times `sign`.
        let least = |sign: i32, struck: usize, digit: u8| {
            let (mut sum, mut taken) = (-sign * self.rest, bit(digit));
            let pool = self.blanks.iter().filter(|&&(cell, _)| cell != struck);
            let pool = pool.fold(0, |all, &(cell, _)| all | scene.of(cell));
            let mut distinct_sum = sum;
            for &(cell, weight) in self.blanks.iter() {
                let extreme = |set| match cell == struck {
                    true => digit,
                    false if sign * weight > 0 => lowest(set),
                    false => highest(set),
                };
                let unused = extreme(pool & !taken);
                taken |= bit(unused);
                sum += sign * weight * i32::from(extreme(scene.of(cell)));
                distinct_sum += sign * weight * i32::from(unused);
            }
            let has_enough = (pool | bit(digit)).count_ones() as usize >= self.blanks.len();
            if is_cage && has_enough { sum.max(distinct_sum) } else { sum }
        };
        let misses = |sign| {
            let mut cells = self.blanks.iter().map(|&(cell, _)| cell);
            cells.all(|cell| each_digit(scene.lost(cell)).all(|digit| least(sign, cell, digit) > 0))
        };
        [1, -1]
            .into_iter()
            .find(|&sign| !self.blanks.is_full() && misses(sign))
            .map(|sign| sign > 0)
    }

    /// The sets of digits that make it and have something for each blank. There are none unless
    /// it is a cage, with few enough digits to try.
    pub fn combinations(&self, scene: &Scene, all_differ: bool) -> Ways<Digits> {
        let (cells, is_cage) =
            (self.blanks.iter().map(|&(cell, _)| cell), self.is_cage(scene, all_differ));
        let usable = cells.clone().fold(0, |all, cell| all | scene.kept(cell));
        let mut digits = if is_cage && usable.count_ones() <= 9 { usable } else { 0 };
        let mut ways = Ways::new();
        while digits != 0 {
            if digits.count_ones() as usize == self.blanks.len()
                && each_digit(digits).map(i32::from).sum::<i32>() == self.rest
                && cells.clone().all(|cell| scene.kept(cell) & digits != 0)
            {
                ways.push(digits);
            }
            digits = (digits - 1) & usable;
        }
        ways
    }

    /// Each way to fill the blanks, in their order. There are none if the blanks are too many.
    pub fn fillings(&self, scene: &Scene) -> Ways<Filling> {
        let mut ways = Ways::new();
        if self.blanks.len() <= MOST_BLANKS {
            self.fill(scene, Filling::default(), 0, self.rest, &mut ways);
        }
        ways
    }

    fn fill(
        &self,
        scene: &Scene,
        so_far: Filling,
        done: usize,
        rest: i32,
        ways: &mut Ways<Filling>,
    ) {
        let Some(&(cell, weight)) = self.blanks.get(done) else { return ways.push(so_far) };
        let mut digits = scene.kept(cell);
        for (&(other, _), &digit) in self.blanks.iter().zip(&so_far).take(done) {
            digits &= if scene.map.sees(cell, other) { !bit(digit) } else { Digits::MAX };
        }
        if done + 1 == self.blanks.len() {
            digits &= digits_weighing(weight, rest, rest);
        }
        for digit in each_digit(digits) {
            let mut next = so_far;
            next[done % MOST_BLANKS] = digit;
            if !ways.is_full() {
                self.fill(scene, next, done + 1, rest - weight * i32::from(digit), ways);
            }
        }
    }
}

/// The sets of consecutive digits that have something for each cell of a run.
pub fn runs(scene: &Scene, run: Group) -> Ways<Digits> {
    let (count, mut ways) = (run.cells.len() as i32, Ways::new());
    let usable = run.members().fold(0, |all, cell| all | scene.kept(cell));
    for first in each_digit(usable).map(i32::from) {
        let digits = digits_between(first, first + count - 1);
        let is_whole = (digits & usable).count_ones() as i32 == count;
        ways.push_if(digits, is_whole && run.members().all(|cell| scene.kept(cell) & digits != 0));
    }
    ways
}
