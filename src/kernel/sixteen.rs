//! The check of a 16x16 board with boxes of 4x4. A row fills a half exactly, and its digits two
//! planes.

use super::Sixteen;
use super::lanes::{Lanes, Seen, table};

#[inline(always)]
pub fn is_valid<V: Lanes>(any: V, cells: &Sixteen) -> bool {
    let planes = any.pair(table!(|index| 1 << index), table!(|index| 1 << index >> 8));
    let zero = any.splat(0);
    let (mut columns, mut highest) = (Seen::one(zero), zero);
    let (mut rows, mut boxes, mut repeats) = ([zero; 4], [zero; 4], zero);
    for (band, lines) in cells.as_chunks::<16>().0.as_chunks::<4>().0.iter().enumerate() {
        let (mut bits, mut pieces) = ([zero; 4], Seen::one(zero));
        for (bits, line) in bits.iter_mut().zip(lines) {
            let line = any.both(line);
            highest = highest.max(line);
            // A blank wraps round to an index that gives zero.
            *bits = planes.shuffle(line.add(any.splat(u8::MAX)));
            pieces = pieces.join(Seen::one(*bits));
        }
        columns = columns.join(pieces);
        rows[band] = quarter(bits, &mut repeats);
        // This puts the columns of a box four lanes apart.
        boxes[band] = pieces.digits.shuffle(any.both(table!(|lane| lane % 4 * 4 + lane / 4)));
    }
    quarter(rows, &mut repeats);
    quarter(boxes, &mut repeats);
    let in_range = highest.max(any.splat(16)).equals(any.splat(16));
    in_range.and(repeats.or(columns.repeats).equals(zero)).all()
}

/// Unites the lanes that are four apart in each vector, which leaves room for all four in one.
/// Lanes that came from the same vector are again four apart.
#[inline(always)]
fn quarter<V: Lanes>([a, b, c, d]: [V; 4], repeats: &mut V) -> V {
    halve(halve(a, b, repeats), halve(c, d, repeats), repeats)
}

/// The same for the lanes that are eight apart in two vectors.
#[inline(always)]
fn halve<V: Lanes>(a: V, b: V, repeats: &mut V) -> V {
    let (front, back) = (a.zip_front(b), a.zip_back(b));
    *repeats = repeats.or(front.and(back));
    front.or(back)
}
