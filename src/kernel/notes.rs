//! Pencil marks and conflict marks for a classic board with no bad cell.
//!
//! Two overlapping *windows* of 16 lanes cover a band's 27 cells. Shuffles gather from them what
//! each unit holds, and then spread that back to the cells.
//!
//! ```text
//!   cell     0 ........ 11 ... 15 ......... 26
//!           |------ front -------|
//!                       |-------- back -------|
//! ```

use super::lanes::{Lanes, Seen, table, window};
use super::sums::digit_of;
use super::{Cells, Notes};
use crate::board::{BLANK, Digits, Rule, Shape, bit};
use core::mem::MaybeUninit;

/// Where the back window starts.
const BACK: usize = 27 - 16;

/// A band's front and back windows.
type Band<T> = [T; 2];

#[inline(always)]
pub fn candidates<V: Lanes>(any: V, cells: &Cells, out: &mut Notes<Digits>) {
    const fn open(lane: usize) -> Digits {
        if digit_of(lane) == BLANK { Shape::CLASSIC.digits() } else { 0 }
    }
    let open = any.pair(table!(|lane| open(lane)), table!(|lane| open(lane) >> 8));
    let columns = to_cells_by_column(columns(any, cells).digits);
    for (start, out) in (0..).step_by(27).zip(out.as_chunks_mut::<27>().0) {
        let (rows, boxes) = rows_and_boxes(bits(any, cells, start));
        let (across, bytes) =
            (to_cells_by_triad(rows.digits.or(boxes.digits)), bytes(any, cells, start));
        let front = open.look_up(bytes[0]).and_not(across[0].or(columns[0]));
        let back = open.look_up(bytes[1]).and_not(across[1].or(columns[1]));

        // Each mask is its two planes, and then two bytes of zero.
        let [low, high] = front.transpose(back);
        let (first, second) = (low.zip_front(high), low.zip_back(high));
        let fours = [
            first.shuffle(any.both(WIDEN_FRONT)),
            first.shuffle(any.both(WIDEN_BACK)),
            second.shuffle(any.both(WIDEN_FRONT)),
            second.shuffle(any.both(WIDEN_BACK)),
        ];
        for (index, masks) in fours.into_iter().enumerate() {
            let [front, back] = masks.halves();
            store(&mut out[4 * index..], front);
            if index > 0 {
                store(&mut out[BACK + 4 * index..], back);
            }
        }
    }
}

const WIDEN_FRONT: &[u8; 16] =
    table!(|lane| if lane % 4 < 2 { lane / 4 * 2 + lane % 4 } else { 128 });
const WIDEN_BACK: &[u8; 16] = table!(|lane| WIDEN_FRONT[lane] + 8);

#[inline(always)]
pub fn marks<V: Lanes>(any: V, cells: &Cells, out: &mut Notes<u8>) {
    let columns = to_cells_by_column(columns(any, cells).repeats);
    for (start, out) in (0..).step_by(27).zip(out.as_chunks_mut::<27>().0) {
        let own = bits(any, cells, start);
        let (rows, boxes) = rows_and_boxes(own);
        let [a, b, c] = [
            mark(own, to_cells_by_triad(rows.repeats), Rule::Row),
            mark(own, columns, Rule::Column),
            mark(own, to_cells_by_triad(boxes.repeats), Rule::Box),
        ];
        let [low, high] = a[0].or(b[0]).or(c[0]).transpose(a[1].or(b[1]).or(c[1]));
        let [front, back] = low.or(high).halves();
        store(out, front);
        store(&mut out[BACK..], back);
    }
}

/// `rule` in each cell whose digit is among its unit's `repeats`.
#[inline(always)]
fn mark<V: Lanes>(own: Band<V>, repeats: Band<V>, rule: Rule) -> Band<V> {
    let (rule, zero) = (own[0].splat(rule as u8), own[0].splat(0));
    [
        rule.and_not(own[0].and(repeats[0]).equals(zero)),
        rule.and_not(own[1].and(repeats[1]).equals(zero)),
    ]
}

/// The band from cell `start`, with the same bytes in both halves.
#[inline(always)]
fn bytes<V: Lanes>(any: V, cells: &Cells, start: usize) -> Band<V> {
    [any.both(window(cells, start)), any.both(window(cells, start + BACK))]
}

/// The same band, with each cell as the two low bytes of its `Digits`.
#[inline(always)]
fn bits<V: Lanes>(any: V, cells: &Cells, start: usize) -> Band<V> {
    let planes =
        any.pair(table!(|lane| bit(digit_of(lane))), table!(|lane| bit(digit_of(lane)) >> 8));
    let [front, back] = bytes(any, cells, start);
    [planes.look_up(front), planes.look_up(back)]
}

/// The indices that bring nine of a band's cells, from `FIRST` and `STEP` apart, to the first lanes.
#[inline(always)]
fn nine<const FIRST: usize, const STEP: usize>() -> Band<&'static [u8; 16]> {
    [
        table!(|lane| if FIRST + STEP * lane < 16 && lane < 9 { FIRST + STEP * lane } else { 128 }),
        table!(|lane| if FIRST + STEP * lane >= 16 && lane < 9 {
            FIRST + STEP * lane - BACK
        } else {
            128
        }),
    ]
}

#[inline(always)]
fn gather<V: Lanes>([front, back]: Band<Seen<V>>, indices: Band<&[u8; 16]>) -> Seen<V> {
    let (front, back) = (front.shuffle(indices[0]), back.shuffle(indices[1]));
    Seen { digits: front.digits.or(back.digits), repeats: front.repeats.or(back.repeats) }
}

/// What the nine columns hold.
#[inline(always)]
fn columns<V: Lanes>(any: V, cells: &Cells) -> Seen<V> {
    let [a, b, c] = [bits(any, cells, 0), bits(any, cells, 27), bits(any, cells, 54)];
    let band = [
        Seen::one(a[0]).join(Seen::one(b[0])).join(Seen::one(c[0])),
        Seen::one(a[1]).join(Seen::one(b[1])).join(Seen::one(c[1])),
    ];
    gather(band, nine::<0, 1>())
        .join(gather(band, nine::<9, 1>()))
        .join(gather(band, nine::<18, 1>()))
}

/// For each of a band's nine triads, three cells that share a row and a box, what that row and that
/// box hold.
#[inline(always)]
fn rows_and_boxes<V: Lanes>([front, back]: Band<V>) -> (Seen<V>, Seen<V>) {
    let band = [Seen::one(front), Seen::one(back)];
    let triads = gather(band, nine::<0, 3>())
        .join(gather(band, nine::<1, 3>()))
        .join(gather(band, nine::<2, 3>()));
    let along = triads.shuffle(table!(|lane| lane % 9 / 3 * 3 + (lane + 1) % 3));
    let further = triads.shuffle(table!(|lane| lane % 9 / 3 * 3 + (lane + 2) % 3));
    let below = triads.shuffle(table!(|lane| (lane + 3) % 9));
    let lowest = triads.shuffle(table!(|lane| (lane + 6) % 9));
    (triads.join(along).join(further), triads.join(below).join(lowest))
}

#[inline(always)]
fn to_cells_by_triad<V: Lanes>(triads: V) -> Band<V> {
    [
        triads.shuffle(triads.both(table!(|lane| lane / 3))),
        triads.shuffle(triads.both(table!(|lane| (BACK + lane) / 3))),
    ]
}

#[inline(always)]
fn to_cells_by_column<V: Lanes>(columns: V) -> Band<V> {
    [
        columns.shuffle(columns.both(table!(|lane| lane % 9))),
        columns.shuffle(columns.both(table!(|lane| (BACK + lane) % 9))),
    ]
}

/// Writes a vector to the front of `out`, whose length is a constant once inlined.
#[inline(always)]
pub fn store<T, V: Copy>(out: &mut [MaybeUninit<T>], vector: V) {
    let out = &mut out[..size_of::<V>().div_ceil(size_of::<T>())];
    // SAFETY: `out` has room for the vector, and may hold any bytes.
    unsafe { out.as_mut_ptr().cast::<V>().write_unaligned(vector) }
}
