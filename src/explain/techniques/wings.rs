//! Wings: a pivot with x and y sees two pincers, one with x and z, and one with y and z. Then a
//! pincer is z, unless the pivot itself can be.

use super::{Changes, Effect, Notes, Pattern, Step, rating};
use crate::board::{CellSet, bit, is_single, lowest};

pub fn xy<const W: usize>(notes: &Notes<W>, _: &Changes<W>) -> Option<Step<W>> {
    let bivalue = notes.bivalue();
    for pivot in bivalue.iter() {
        let (set, near) = (notes.of(pivot), notes.atlas.peers(pivot) & bivalue);
        let (with_x, with_y) = (notes.places(lowest(set)), notes.places(lowest(set & (set - 1))));
        for first in ((near & with_x) - with_y).iter() {
            let digit = lowest(notes.of(first) & !set);
            for second in (near & with_y & notes.places(digit)).iter() {
                if let Some(step) = wing(notes, pivot, [first, second], notes.blanks()) {
                    return Some(step);
                }
            }
        }
    }
    None
}

pub fn xyz<const W: usize>(notes: &Notes<W>, _: &Changes<W>) -> Option<Step<W>> {
    let [_, two, three, four] = notes.with_more_than();
    for pivot in (three - four).iter() {
        let peers = notes.atlas.peers(pivot);
        let mut near = CellSet::<W>::EMPTY;
        for cell in (peers & (two - three)).iter() {
            near.insert_if(cell, notes.of(cell) & !notes.of(pivot) == 0);
        }
        while let Some(first) = near.pop() {
            for second in near.iter().filter(|&cell| is_single(notes.of(cell) & notes.of(first))) {
                if let Some(step) = wing(notes, pivot, [first, second], peers) {
                    return Some(step);
                }
            }
        }
    }
    None
}

/// Strikes the digit that the pincers share from those of `among` that see both.
fn wing<const W: usize>(
    notes: &Notes<W>,
    pivot: usize,
    pincers: [usize; 2],
    among: CellSet<W>,
) -> Option<Step<W>> {
    let [first, second] = pincers;
    let digit = lowest(notes.of(first) & notes.of(second));
    let victims = among & notes.atlas.peers(first) & notes.atlas.peers(second);
    let effect = Effect::striking_from(notes, victims, bit(digit))?;
    let rating = if notes.of(pivot) & bit(digit) == 0 { rating::XY_WING } else { rating::XYZ_WING };
    Some(Step { rating, pattern: Pattern::Wing { pivot, pincers, digit }, effect })
}
