//! The loops around a kernel. Those that judge are compiled into every kernel, and have no branch
//! on a board, so broken boards cost no more.

use super::Cells;
use crate::board::{Format, Strided, Verdict, impossible};

/// How many boards of bytes ahead to prefetch. Left to itself, the CPU runs too few boards ahead to
/// hide the latency of memory.
const AHEAD: usize = 48;

#[inline(always)]
fn prefetch(_address: *const u8) {
    #[cfg(all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2"))]
    super::x86::prefetch(_address);
}

#[inline(always)]
fn next<'a>(boards: &mut Strided<'a>) -> Option<&'a Cells> {
    prefetch(boards.address(AHEAD));
    prefetch(boards.address(AHEAD).wrapping_add(64));
    boards.next()?.first_chunk()
}

#[inline(always)]
pub(super) fn each(mut boards: Strided, out: &mut [Verdict], judge: impl Fn(&Cells) -> Verdict) {
    for verdict in out {
        *verdict = match next(&mut boards) {
            Some(cells) => judge(cells),
            None => impossible(Verdict::BadCell),
        };
    }
}

#[inline(always)]
pub(super) fn pairs(
    mut boards: Strided,
    mut puzzles: Strided,
    out: &mut [Verdict],
    judge: impl Fn(&Cells, &Cells) -> Verdict,
) {
    for verdict in out {
        *verdict = match next(&mut boards).zip(next(&mut puzzles)) {
            Some((cells, puzzle)) => judge(cells, puzzle),
            None => impossible(Verdict::BadCell),
        };
    }
}

/// Narrows classic boards of wide integers to bytes, for a kernel. A bad cell stays bad.
pub fn to_numbers<'a>(format: Format, mut boards: Strided, room: &'a mut [Cells]) -> Strided<'a> {
    let mut rest = &mut *room;
    // Boards with no gaps between them go in one piece.
    while let later = boards.address(AHEAD / 3)
        && let Some((count, bytes)) = boards.next_run()
        && let Some(narrowed) = rest.split_off_mut(..count)
    {
        for line in 0..bytes.len().div_ceil(64) {
            prefetch(later.wrapping_add(64 * line));
        }
        format.decode(bytes, 9, narrowed.as_flattened_mut());
    }
    Strided::over(room)
}
