//! The loops around a kernel. Those that judge are compiled into every kernel, and have no branch
//! on a repeat, so broken boards cost no more.

use super::Cells;
use crate::board::{Format, Strided, Verdict, impossible};

/// How many boards of bytes ahead to prefetch. Left to itself, the CPU runs too few boards ahead to
/// hide the latency of memory.
const AHEAD: usize = 96;

#[inline(always)]
fn prefetch(_address: *const u8) {
    #[cfg(all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2"))]
    super::x86::prefetch(_address);
}

/// Takes exactly `count` groups of boards, each fetched well before its turn.
#[inline(always)]
fn fetched<'a, const N: usize>(
    boards: &mut Strided<'a>,
    count: usize,
) -> Option<impl Iterator<Item = [&'a Cells; N]> + use<'a, N>> {
    let ahead = boards.address(AHEAD).addr().wrapping_sub(boards.address(0).addr());
    let fetch = move |group: [&'a Cells; N]| {
        group.iter().for_each(|cells| prefetch(cells.as_ptr().wrapping_add(ahead)));
        prefetch(group[N - 1].as_ptr().wrapping_add(ahead).wrapping_add(64));
        group
    };
    Some(boards.take_groups(count)?.map(fetch))
}

/// Takes from `boards` one group for each of `out`.
#[inline(always)]
pub(super) fn groups<const N: usize>(
    boards: &mut Strided,
    out: &mut [[Verdict; N]],
    judge: impl Fn([&Cells; N]) -> [Verdict; N],
) {
    let Some(boards) = fetched(boards, out.len()) else {
        return out.fill([impossible(Verdict::BadCell); N]);
    };
    for (verdicts, group) in out.iter_mut().zip(boards) {
        *verdicts = judge(group);
    }
}

#[inline(always)]
pub(super) fn each(mut boards: Strided, out: &mut [Verdict], judge: impl Fn(&Cells) -> Verdict) {
    groups(&mut boards, out.as_chunks_mut().0, |[cells]| [judge(cells)]);
}

#[inline(always)]
pub(super) fn pairs(
    mut boards: Strided,
    mut puzzles: Strided,
    out: &mut [Verdict],
    judge: impl Fn(&Cells, &Cells) -> Verdict,
) {
    let both = fetched(&mut boards, out.len()).zip(fetched(&mut puzzles, out.len()));
    let Some((boards, puzzles)) = both else {
        return out.fill(impossible(Verdict::BadCell));
    };
    for (verdict, ([cells], [puzzle])) in out.iter_mut().zip(boards.zip(puzzles)) {
        *verdict = judge(cells, puzzle);
    }
}

/// Narrows classic boards of wide integers to bytes, for a kernel. A bad cell stays bad.
pub fn to_numbers<'a>(format: Format, mut boards: Strided, room: &'a mut [Cells]) -> Strided<'a> {
    let mut rest = &mut *room;
    // Boards with no gaps between them go in one piece. Prefetching here would slow them down.
    while let Some((count, bytes)) = boards.next_run()
        && let Some(narrowed) = rest.split_off_mut(..count)
    {
        format.decode(bytes, 9, narrowed.as_flattened_mut());
    }
    let unused = rest.len();
    Strided::over(room).take_front(room.len() - unused)
}
