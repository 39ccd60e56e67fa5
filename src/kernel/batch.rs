//! The loops around a kernel. Those that judge are compiled into every kernel, and have no branch
//! on a board, so broken boards cost no more.

use super::{Comparison, Text, prefetch};
use crate::board::{Format, Strided, Verdict, impossible};
use core::hint::select_unpredictable as select;

/// How many boards of text ahead to prefetch. Left to itself, the CPU runs too few boards ahead to
/// hide the latency of memory.
const AHEAD: usize = 48;

#[inline(always)]
fn next<'a>(boards: &mut Strided<'a>) -> Option<&'a Text> {
    prefetch(boards.address(AHEAD));
    prefetch(boards.address(AHEAD).wrapping_add(64));
    boards.next()?.first_chunk()
}

/// `faults` says whether a board has a bad cell, and whether it has a repeat.
#[inline(always)]
pub(super) fn verdicts(
    mut boards: Strided,
    out: &mut [Verdict],
    faults: impl Fn(&Text) -> (bool, bool),
) {
    for verdict in out {
        let Some(cells) = next(&mut boards) else {
            *verdict = impossible(Verdict::BadCell);
            continue;
        };
        let (bad_cell, repeat) = faults(cells);
        *verdict = Verdict::of(bad_cell, repeat);
    }
}

/// Turns the verdicts on boards into verdicts on them as solutions.
#[inline(always)]
pub(super) fn solutions(
    mut boards: Strided,
    mut puzzles: Strided,
    verdicts: &mut [Verdict],
    compare: impl Fn(&Text, &Text) -> Comparison,
) {
    for verdict in verdicts {
        let Some((cells, puzzle)) = next(&mut boards).zip(next(&mut puzzles)) else {
            *verdict = impossible(Verdict::BadCell);
            continue;
        };
        let Comparison { bad_given, changed, blank } = compare(cells, puzzle);
        let unfinished = select(blank, Verdict::Incomplete, Verdict::Ok);
        let unfinished = select(changed, Verdict::GivenChanged, unfinished);
        let otherwise = select(*verdict == Verdict::Ok, unfinished, *verdict);
        *verdict = select(bad_given, Verdict::BadCell, otherwise);
    }
}

/// Rewrites classic boards of integers as text, for a kernel. A bad cell stays bad.
pub fn to_text<'a>(format: Format, mut boards: Strided, texts: &'a mut [Text]) -> Strided<'a> {
    let mut rest = &mut *texts;
    // Boards with no gaps between them go in one piece.
    while let later = boards.address(AHEAD / 3)
        && let Some((count, bytes)) = boards.next_run()
        && let Some(texts) = rest.split_off_mut(..count)
    {
        for line in 0..bytes.len().div_ceil(64) {
            prefetch(later.wrapping_add(64 * line));
        }
        format.decode(bytes, 9, b'0', texts.as_flattened_mut());
    }
    Strided::over(texts)
}
