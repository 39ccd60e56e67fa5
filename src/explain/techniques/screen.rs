//! Finds the candidates whose contradictions come soonest, by assuming 64 of them at once.
//!
//! Each assumption has a bit in every candidate's words. A *house* is a set of candidates of which
//! exactly one is true: those of a cell, or a digit's places in a unit. Groups are left out.

use super::{Marks, Notes};
use crate::board::{PerCell, Table, bit, each_digit};
use core::ops::Range;

/// Adds the candidates from which the fewest rounds of singles lead to a dead end. Fails if the
/// board has too many candidates to tell.
#[inline(never)] // Its tables are off the stack again before any of them is followed.
pub fn add_suspects<const W: usize>(notes: &Notes<W>, suspects: &mut Marks<W>) -> Option<()> {
    let mut houses = Houses::EMPTY;
    houses.load(notes)?;
    let mut fewest = usize::MAX;
    for from in (0..houses.candidates).step_by(64) {
        let Some((rounds, failed)) = houses.first_failures(from, fewest) else { continue };
        if rounds < fewest {
            (*suspects, fewest) = (Marks::NONE, rounds);
        }
        let cells = notes.blanks().iter();
        let all = cells.flat_map(|cell| each_digit(notes.of(cell)).map(move |digit| (cell, digit)));
        for (lane, (cell, digit)) in all.skip(from).take(64).enumerate() {
            suspects.add(cell, bit(digit) * (failed >> lane & 1) as u32);
        }
    }
    Some(())
}

/// For each word of a set of cells. It is what the stack's limit allows, and what `members` has
/// room for with three units to a cell.
const CANDIDATES: usize = 170;

/// Candidates are numbered cell by cell.
struct Houses<const W: usize> {
    candidates: usize,
    /// Where each blank cell's candidates end.
    cell_ends: PerCell<u16, W>,
    cells: usize,
    /// The members of the other houses, and where each one's end.
    members: Table<u16, 512, W>,
    ends: Table<u16, 128, W>,
    count: usize,
}

impl<const W: usize> Houses<W> {
    const EMPTY: Self = Self {
        candidates: 0,
        cell_ends: PerCell::filled(0),
        cells: 0,
        members: Table::filled(0),
        ends: Table::filled(0),
        count: 0,
    };

    fn load(&mut self, notes: &Notes<W>) -> Option<()> {
        // The number of each cell's candidate for the digit in hand.
        let mut numbers = PerCell::<u16, W>::filled(0);
        for cell in notes.blanks().iter() {
            numbers[cell] = self.candidates as u16;
            self.candidates += notes.of(cell).count_ones() as usize;
            self.cell_ends[self.cells] = self.candidates as u16;
            self.cells += 1;
        }
        let mut end = 0;
        for digit in each_digit(notes.atlas.shape().digits()) {
            for unit in notes.atlas.units().filter(|&unit| notes.missing(unit) & bit(digit) != 0) {
                if end + notes.atlas.side() > 512 * W || self.count == 128 * W {
                    return None;
                }
                for cell in notes.places_in(unit, digit).iter() {
                    self.members[end] = numbers[cell];
                    end += 1;
                }
                self.ends[self.count] = end as u16;
                self.count += 1;
            }
            notes.places(digit).iter().for_each(|cell| numbers[cell] += 1);
        }
        (self.candidates <= CANDIDATES * W).then_some(())
    }

    fn of_cells(&self) -> impl Iterator<Item = Range<usize>> {
        spans(self.cell_ends.slice(0, self.cells))
    }

    fn of_units(&self) -> impl Iterator<Item = impl Iterator<Item = usize> + Clone> {
        let members = |span: Range<usize>| self.members.slice(span.start, span.len());
        spans(self.ends.slice(0, self.count))
            .map(move |span| members(span).iter().map(|&n| n.into()))
    }

    /// Assumes the 64 candidates numbered `from` on. Returns the first round, up to `most_rounds`,
    /// in which any fail, and those.
    fn first_failures(&self, from: usize, most_rounds: usize) -> Option<(usize, u64)> {
        let mut fates = const { [[Fate { excluded: 0, forced: 0 }; CANDIDATES]; W] };
        let fates = fates.as_flattened_mut().get_mut(..self.candidates)?;
        let lanes = self.candidates.saturating_sub(from).min(64);
        for (lane, fate) in fates.iter_mut().skip(from).take(64).enumerate() {
            fate.forced = 1 << lane;
        }
        let (mut trials, mut reached) = (Trials { fates, failed: 0 }, 0);
        for round in 1..=most_rounds {
            self.of_cells().for_each(|house| trials.exclude(house));
            self.of_units().for_each(|house| trials.exclude(house));
            self.of_cells().for_each(|house| trials.force(house));
            self.of_units().for_each(|house| trials.force(house));
            let failed = trials.failed & !u64::MAX.unbounded_shl(lanes as u32);
            if failed != 0 {
                return Some((round, failed));
            }
            // Bits are only ever added, so the sum grows until nothing more is forced.
            let sum = trials.fates.iter().map(|fate| u128::from(fate.forced)).sum();
            if core::mem::replace(&mut reached, sum) == sum {
                break;
            }
        }
        None
    }
}

fn spans(ends: &[u16]) -> impl Iterator<Item = Range<usize>> {
    ends.iter().scan(0, |start, &end| Some(core::mem::replace(start, end.into())..end.into()))
}

/// The assumptions under which a candidate is excluded, and those that force it.
#[derive(Clone, Copy)]
struct Fate {
    excluded: u64,
    forced: u64,
}

struct Trials<'a> {
    fates: &'a mut [Fate],
    failed: u64,
}

impl Trials<'_> {
    /// A true candidate excludes the rest of its house.
    #[inline(always)]
    fn exclude(&mut self, house: impl Iterator<Item = usize> + Clone) {
        let (once, twice) = tally(house.clone().map_while(|at| Some(self.fates.get(at)?.forced)));
        self.failed |= twice;
        for member in house {
            let Some(fate) = self.fates.get_mut(member) else { return };
            fate.excluded |= once & !fate.forced;
        }
    }

    /// The last candidate of a house is true.
    #[inline(always)]
    fn force(&mut self, house: impl Iterator<Item = usize> + Clone) {
        let (once, twice) =
            tally(house.clone().map_while(|at| Some(!self.fates.get(at)?.excluded)));
        self.failed |= !once;
        for member in house {
            let Some(fate) = self.fates.get_mut(member) else { return };
            fate.forced |= !(fate.excluded | twice);
        }
    }
}

/// The bits that are in one word or more, and those in two or more.
#[inline(always)]
fn tally(words: impl Iterator<Item = u64>) -> (u64, u64) {
    words.fold((0, 0), |(once, twice), word| (once | word, twice | once & word))
}
