//! Unique rectangles and loops: cells that all have the same two candidates, two to each unit that
//! they touch. If those were their digits, they could swap them, so one holds something else.

use super::escapes::{Guards, Way};
use super::sets::{cells_at, spots_of};
use super::subsets::Subsets;
use super::{Changes, Effect, Notes, Pattern, Step, rating};
use crate::board::{CellSet, Digits, Kind, each_digit, highest, is_single, lowest};
use crate::explain::atlas::Units;
use crate::explain::step::{Deadly, Escape, Extras, Subset};

/// As many as a 9x9 can have. It also bounds the recursion.
const MOST_CELLS: usize = 18;
/// The most digits in the set of a type 3.
const LARGEST_SET: usize = 4;

pub fn find<const W: usize>(notes: &Notes<W>, _: &Changes<W>) -> Option<Step<W>> {
    let mut search =
        LoopSearch { notes, pair: 0, pool: CellSet::EMPTY, best: None, rank: (u8::MAX, 0) };
    let bivalue = notes.bivalue();
    let mut done = CellSet::EMPTY;
    for start in bivalue.iter() {
        let pair = notes.of(start);
        let both = notes.places(lowest(pair)) & notes.places(highest(pair));
        (search.pair, search.pool) = (pair, both - done);
        search.add(&Partial::EMPTY, start, 0);
        done.insert(start);
    }
    search.best
}

/// Part of a loop. Its cells have two colours, one for each digit of a filling.
#[derive(Clone, Copy)]
struct Partial<const W: usize> {
    cells: [CellSet<W>; 2],
    units: [Units; 2],
    length: usize,
    /// How many cells have more candidates than the pair, and which.
    guards: usize,
    extras: Digits,
}

impl<const W: usize> Partial<W> {
    const EMPTY: Self = Self {
        cells: [CellSet::EMPTY; 2],
        units: [Units::EMPTY; 2],
        length: 0,
        guards: 0,
        extras: 0,
    };
}

struct LoopSearch<'a, const W: usize> {
    notes: &'a Notes<'a, W>,
    pair: Digits,
    /// The cells that have both digits.
    pool: CellSet<W>,
    best: Option<Step<W>>,
    /// Its rating, and the number of its type, which decides between equal ratings.
    rank: (u8, u8),
}

impl<const W: usize> LoopSearch<'_, W> {
    /// Tries every loop that has `cell` in this colour, besides `so_far`.
    fn add(&mut self, so_far: &Partial<W>, cell: usize, colour: usize) {
        let (atlas, colour) = (self.notes.atlas, colour % 2);
        let (homes, extras) = (atlas.homes(cell), self.notes.of(cell) & !self.pair);
        let guards = so_far.guards + usize::from(extras != 0);
        let extras = so_far.extras | extras;
        // No type has a use for more.
        if guards > 2 && !is_single(extras) || homes.meets(&so_far.units[colour]) {
            return;
        }
        let mut next = Partial { length: so_far.length + 1, guards, extras, ..*so_far };
        next.cells[colour] |= CellSet::only(cell);
        next.units[colour] |= homes;

        let [even, odd] = next.units;
        let free = self.pool - next.cells[0] - next.cells[1];
        let unmatched = (even - odd) | (odd - even);
        let Some(unit) = unmatched.lowest() else { return self.conclude(&next) };
        if next.length < MOST_CELLS && unmatched.iter().all(|unit| free.meets(&atlas.cells(unit))) {
            for partner in (free & atlas.cells(unit)).iter() {
                self.add(&next, partner, usize::from(even.contains(unit)));
            }
        }
    }

    /// Apart, so that the recursion does not hold its steps on the stack.
    #[inline(never)]
    fn conclude(&mut self, found: &Partial<W>) {
        let (notes, pair, cells) = (self.notes, self.pair, found.cells[0] | found.cells[1]);
        if !can_swap(notes, found.cells) {
            return;
        }
        let mut extras = Extras::new();
        for cell in cells.iter() {
            extras.push_if((cell as u32, notes.of(cell) & !pair), notes.of(cell) != pair);
        }
        let guards = Guards::new(notes, &extras);
        let shape = Deadly::Loop { cells: cells.iter().collect(), pair };
        let mut offer = |kind: u8, more: usize, way: Way<W>| {
            let rank = (rating::unique_loop(found.length) + more as u8, kind);
            self.keep_if_easier(rank, &shape, &extras, &way);
        };
        offer(found.guards.min(2) as u8, 0, guards.plain());
        if found.guards != 2 {
            return;
        }
        for unit in notes.atlas.shared_units(guards.cells).iter() {
            each_digit(pair).for_each(|digit| offer(4, 0, guards.locked(unit, digit)));
            let blanks = notes.missing(unit).count_ones() as usize;
            let smallest = guards.digits.count_ones() as usize;
            for size in (smallest..=LARGEST_SET.min(blanks / 2)).filter(|_| smallest > 1) {
                offer(3, size - 1, guards.naked(unit, size));
                if 2 * size < blanks {
                    offer(3, size - 2, hidden(notes, &guards, pair, unit, size));
                }
            }
        }
    }

    fn keep_if_easier(&mut self, rank: (u8, u8), shape: &Deadly, extras: &Extras, way: &Way<W>) {
        if let Some((escape, effect)) = way
            && rank < self.rank
        {
            let pattern = Pattern::Deadly { shape: *shape, extras: *extras, escape: *escape };
            (self.rank, self.best) =
                (rank, Some(Step { rating: rank.0, pattern, effect: effect.clone() }));
        }
    }
}

/// Whether no group could tell the two fillings apart.
fn can_swap<const W: usize>(notes: &Notes<W>, [even, odd]: [CellSet<W>; 2]) -> bool {
    !notes.atlas.grouped.meets(&(even | odd))
        || notes.atlas.rules().groups().all(|(_, group)| {
            let [even, odd] =
                [even, odd].map(|half| group.members().filter(|&cell| half.contains(cell)).count());
            // These care only for which digits they hold.
            let is_unordered = matches!(group.kind, Kind::Distinct | Kind::Total | Kind::Run);
            even == odd && (even == 0 || is_unordered)
        })
}

/// Type 3 with a hidden set. The guards take at most one of the pair, so they count as one place.
fn hidden<const W: usize>(
    notes: &Notes<W>,
    guards: &Guards<W>,
    pair: Digits,
    unit: usize,
    size: usize,
) -> Way<W> {
    let spots = each_digit(pair).fold(0, |spots, digit| spots | spots_of(notes, unit, digit));
    let conclude = |(more, spots): (Digits, u32)| {
        let (cells, digits) = (cells_at(notes, unit, spots) - guards.cells, pair | more);
        let effect = Effect::striking_from(notes, cells, notes.missing(unit) & !digits)?;
        Some((Escape::Hidden(Subset::new(unit, cells, digits)), effect))
    };
    if size == 2 {
        return (spots.count_ones() == 3).then_some((0, spots)).and_then(conclude);
    }
    let mut subsets = Subsets::around(spots, size - 2, size + 1);
    for digit in each_digit(notes.missing(unit) & !pair & !guards.digits) {
        subsets.offer(digit.into(), spots_of(notes, unit, digit));
    }
    subsets.find_map(conclude)
}
