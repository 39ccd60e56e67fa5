//! Sums that follow from adding and subtracting whole sums: the caller's, and the units' totals.

use super::super::sum::Term;
use super::{Network, SLOTS};
use crate::board::{CellSet, PerCell, WEIGHTS};
use crate::candidates::MAX_UNITS;

/// A sum that is being worked out, with a weight for every cell.
struct Equation<const W: usize> {
    weights: PerCell<i32, W>,
    /// Those whose weight is not 0.
    cells: CellSet<W>,
    total: i32,
}

/// The sums to work with, by number: those in the first `given` slots, and then the units.
#[derive(Clone, Copy)]
struct Sources<'n, 'a, const W: usize> {
    network: &'n Network<'a, W>,
    given: usize,
}

impl<const W: usize> Sources<'_, '_, W> {
    fn count(self) -> usize {
        self.given + self.network.layout.unit_count()
    }

    /// Shows `visit` the terms, and returns the total. A slot that has no sum has neither.
    fn each_term(self, source: usize, visit: &mut dyn FnMut(Term)) -> i32 {
        let layout = &self.network.layout;
        let Some(unit) = source.checked_sub(self.given) else {
            let (terms, total) = self.network.sum(source).unwrap_or_default();
            terms.iter().copied().for_each(visit);
            return total;
        };
        layout.members(unit).for_each(|cell| visit(Term::new(cell, 1)));
        (layout.side() * (layout.side() + 1) / 2) as i32
    }

    fn add(self, equation: &mut Equation<W>, source: usize, sign: i32) {
        let Equation { weights, cells, total } = equation;
        *total += sign
            * self.each_term(source, &mut |term| {
                weights[term.cell()] += sign * term.weight();
                cells.remove(term.cell());
                cells.insert_if(term.cell(), weights[term.cell()] != 0);
            });
    }

    fn equation(self, source: usize, sign: i32) -> Equation<W> {
        let mut sum = Equation { weights: PerCell::filled(0), cells: CellSet::EMPTY, total: 0 };
        self.add(&mut sum, source, sign);
        sum
    }

    /// Cancels terms for as long as that makes a sum no longer. So a chain of equal pairs comes to
    /// each pair's being equal to its end, and a long sum loses the units in it.
    fn shortened(self, start: usize) -> Option<Equation<W>> {
        let mut equation = self.equation(start, 1);
        let length = equation.cells.len();
        let mut used = CellSet::<{ (SLOTS + MAX_UNITS) / 64 }>::only(start);
        while !equation.cells.is_empty() {
            let mut best = None;
            for source in (0..self.count()).filter(|&source| !used.contains(source)) {
                // How many terms fewer it would have, on adding and on subtracting.
                let (mut gains, mut is_difference) = ([0; 2], false);
                self.each_term(source, &mut |term| {
                    let weight = equation.weights[term.cell()];
                    gains[0] += i32::from(weight == -term.weight()) - i32::from(weight == 0);
                    gains[1] += i32::from(weight == term.weight()) - i32::from(weight == 0);
                    is_difference |= term.weight() < 0;
                });
                // A step that gains nothing only goes on down a chain.
                let least = if is_difference && source > start { 0 } else { 1 };
                for (gain, sign) in gains.into_iter().zip([1, -1]) {
                    best = best.max((gain >= least).then_some((gain, source, sign)));
                }
            }
            let Some((_, source, sign)) = best else { break };
            used.insert(source);
            self.add(&mut equation, source, sign);
        }
        (equation.cells.len() < length).then_some(equation)
    }

    /// Covers a unit with plain sums that share no cell, and takes away every unit in the cover.
    /// `None` unless that is several.
    fn overhang(self, unit: usize) -> Option<Equation<W>> {
        let mut equation = self.equation(self.given + unit, -1);
        let (area, mut cover) = (equation.cells, CellSet::EMPTY);
        while !area.is_within(&cover) {
            let ranks = (0..self.count()).filter_map(|source| {
                let (mut inside, mut fits) = (0, source != self.given + unit);
                self.each_term(source, &mut |term| {
                    inside += usize::from(area.contains(term.cell()));
                    fits &= term.weight() == 1 && !cover.contains(term.cell());
                });
                // Units only fill gaps, and not where they merely cross.
                let is_sum = source < self.given;
                (fits && inside > usize::from(!is_sum)).then_some((is_sum, inside, source))
            });
            let (.., source) = ranks.max()?;
            self.each_term(source, &mut |term| cover.insert(term.cell()));
            self.add(&mut equation, source, 1);
        }
        let length = equation.cells.len();
        for other in 0..self.network.layout.unit_count() {
            if self.network.layout.members(other).all(|cell| equation.cells.contains(cell)) {
                self.add(&mut equation, self.given + other, -1);
            }
        }
        (equation.cells.len() < length).then_some(equation)
    }
}

impl<const W: usize> Network<'_, W> {
    /// For sums that overlap, which the rule of 45 cannot use together. They are in the first
    /// `given` slots.
    #[inline(never)] // Its equations would add to the stack of every search.
    pub(super) fn combine(&mut self, given: usize) {
        for start in 0..given {
            self.adopt(Sources { network: self, given }.shortened(start).as_ref());
        }
        let longest = self.layout.side() * 4 / 3;
        for unit in 0..self.layout.unit_count() {
            let overhang = Sources { network: self, given }.overhang(unit);
            self.adopt(overhang.as_ref().filter(|sum| sum.cells.len() <= longest));
        }
    }

    fn adopt(&mut self, equation: Option<&Equation<W>>) {
        if let Some(Equation { weights, cells, total }) = equation
            && cells.iter().all(|cell| WEIGHTS.contains(&weights[cell]))
            && !cells.is_empty()
            && !self.has(*cells)
        {
            let mut terms = cells.iter().map(|cell| Term::new(cell, weights[cell]));
            self.add_sum(&mut terms, *total, false);
        }
    }
}
