//! The loops around a kernel. Each kernel gets its own copy, which the compiler vectorises for
//! that instruction set. No branch depends on a board, so broken boards cost no more.

use super::{Text, prefetch};
use crate::board::{BAD, Format, Strided, Verdict, text_digit};
use core::hint::select_unpredictable as select;

/// How many boards ahead to prefetch. Left to itself, the CPU runs too few boards ahead to hide
/// the latency of memory.
const AHEAD: usize = 24;

/// The next board's first `N` cells, after asking for those of a later board.
#[inline(always)]
fn next<'a, const WIDTH: usize>(boards: &mut Strided<'a>) -> Option<&'a [[u8; WIDTH]; 81]> {
    let board = boards.next()?;
    let later = board.as_ptr().wrapping_add(boards.stride().wrapping_mul(AHEAD.div_ceil(WIDTH)));
    for line in (0..81 * WIDTH).step_by(64) {
        prefetch(later.wrapping_add(line));
    }
    board.as_chunks().0.first_chunk()
}

#[inline(always)]
fn next_text<'a>(boards: &mut Strided<'a>) -> Option<&'a Text> {
    next::<1>(boards)?.as_flattened().first_chunk()
}

/// `faults` says whether a board has a bad cell, and whether it has a repeat.
#[inline(always)]
pub fn verdicts(mut boards: Strided, out: &mut [Verdict], faults: impl Fn(&Text) -> (bool, bool)) {
    for verdict in out {
        let Some(cells) = next_text(&mut boards) else { return };
        let (bad_cell, repeat) = faults(cells);
        *verdict = Verdict::of(bad_cell, repeat);
    }
}

#[inline(always)]
pub fn solutions(
    mut boards: Strided,
    mut puzzles: Strided,
    out: &mut [Verdict],
    faults: impl Fn(&Text) -> (bool, bool),
) {
    for verdict in out {
        let Some(cells) = next_text(&mut boards) else { return };
        let Some(puzzle) = next_text(&mut puzzles) else { return };
        let (bad_cell, repeat) = faults(cells);
        let (mut bad_given, mut changed, mut blank) = (false, false, false);
        // Three overlapping blocks leave the compiler no scalar tail.
        for start in [0, 32, 49] {
            for cell in start..start + 32 {
                let (cell, given) = (cells[cell], puzzle[cell]);
                bad_given |= text_digit(given, 9) == BAD;
                changed |= (given > b'0') & (given != cell);
                blank |= cell <= b'0';
            }
        }
        let unfinished = select(blank, Verdict::Incomplete, Verdict::Ok);
        let unfinished = select(changed, Verdict::GivenChanged, unfinished);
        let broken = Verdict::of(bad_cell | bad_given, repeat);
        *verdict = select(broken == Verdict::Ok, unfinished, broken);
    }
}

#[inline(always)]
pub fn to_text(format: Format, boards: Strided, out: &mut [Text]) {
    // Read as unsigned, a negative cell is too large; and 10 becomes ':', which is no cell.
    match format {
        Format::Text => {}
        Format::Int8 => narrow(boards, out, |[cell]| cell.min(10)),
        Format::Int16 => narrow(boards, out, |cell| u16::from_ne_bytes(cell).min(10) as u8),
        Format::Int32 => narrow(boards, out, |cell| u32::from_ne_bytes(cell).min(10) as u8),
        Format::Int64 => narrow(boards, out, |cell| u64::from_ne_bytes(cell).min(10) as u8),
    }
}

#[inline(always)]
fn narrow<const WIDTH: usize>(
    mut boards: Strided,
    out: &mut [Text],
    digit: impl Fn([u8; WIDTH]) -> u8,
) {
    for text in out {
        let Some(cells) = next::<WIDTH>(&mut boards) else { return };
        for (byte, &cell) in text.iter_mut().zip(cells) {
            *byte = b'0' + digit(cell);
        }
    }
}
