//! Takes clues out of a full grid, an *orbit* at a time: a cell together with its twins.

use super::judge::{Judge, Removal, Test};
use super::random::Random;
use crate::board::{CellSet, PerCell};

/// How many orbits go back before the next dig.
const PUT_BACK: usize = 3;

/// Finds clues for the judge's grid, and says by how much they miss the recipe.
///
/// After a miss it puts a few clues back, digs again, and goes on from there unless that is worse.
/// Such a climb reaches 20 clues or a rare rating far sooner than fresh grids do. Those are better
/// for a common level, so each try climbs one round longer than the one before.
pub fn search<const W: usize>(
    judge: &Judge<W>,
    earlier_tries: u32,
    random: &mut Random,
) -> (CellSet<W>, u32) {
    let (shape, symmetry) = (judge.rules.shape, judge.recipe.symmetry);
    // An orbit is known by its first cell.
    let firsts: CellSet<W> = (0..shape.cells())
        .filter(|&cell| symmetry.orbit::<W>(shape, cell).lowest() == Some(cell))
        .collect();

    let mut best = CellSet::first(shape.cells());
    if judge.needs_no_clues() {
        return (CellSet::EMPTY, judge.miss(&CellSet::EMPTY));
    }
    let rounds = earlier_tries.min(if shape.is_small() { 128 } else { 4 });
    let mut least_miss = u32::MAX;
    for _ in 0..=rounds {
        let mut order = PerCell::<u16, W>::filled(0);
        let mut count = 0;
        for cell in (firsts & best).iter() {
            order[count] = cell as u16;
            count += 1;
        }
        random.shuffle(order.slice_mut(0, count));
        // What goes back comes last, or it would be the first to go again.
        let mut clues = best;
        for _ in 0..PUT_BACK {
            let Some(cell) = random.pick(firsts - clues) else { break };
            clues |= symmetry.orbit(shape, cell);
            order[count] = cell as u16;
            count += 1;
        }

        judge.with_test(&mut |test| dig(judge, &mut clues, order.slice(0, count), test));
        let miss = judge.miss(&clues);
        if miss <= least_miss {
            (best, least_miss) = (clues, miss);
        }
        if least_miss == 0 || judge.effort.is_spent() {
            break;
        }
    }
    (best, least_miss)
}

/// Goes through `order` again and again, removing each orbit that can go, until none can.
fn dig<const W: usize>(judge: &Judge<W>, clues: &mut CellSet<W>, order: &[u16], test: Test<W>) {
    let (shape, recipe) = (judge.rules.shape, judge.recipe);
    let (mut undecided, mut count) = (*clues, clues.len());
    let mut again = true;
    while core::mem::take(&mut again) {
        let mut any_too_hard = false;
        for cell in order.iter().map(|&cell| usize::from(cell)) {
            if !undecided.contains(cell) {
                continue;
            }
            let orbit = recipe.symmetry.orbit(shape, cell);
            let (rest, left) = (*clues - orbit, count - orbit.len());
            match if left < recipe.min_clues { Removal::Never } else { test(&rest, &orbit) } {
                Removal::Fine => {
                    (*clues, count) = (rest, left);
                    again |= any_too_hard;
                }
                Removal::Never => {}
                Removal::TooHard => {
                    any_too_hard = true;
                    continue;
                }
            }
            undecided.remove(cell);
        }
    }
}
