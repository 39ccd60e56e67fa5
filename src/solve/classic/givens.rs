//! Turns a board's cells into bitboards, by way of *planes*: for each of a digit's four bits, the
//! cells that have it set.

use super::bitboards::{BAND, Bitboards, ROW};
use super::deduction::{rows_without, tally};
use super::lanes::{Bands, load};

/// For each plane, full bitboards for the digits that lack its bit.
static LACKING: [Bitboards; 4] = {
    let (mut planes, mut index) = ([Bitboards([[0; 4]; 10]); 4], 0);
    while index < 4 * 9 {
        if (index / 4 + 1) >> (index % 4) & 1 == 0 {
            planes[index % 4].0[index / 4] = [BAND; 4];
        }
        index += 1;
    }
    planes
};

/// A cell's low four bits are its digit, or else it is blank; so text will do as well as numbers.
#[inline(always)]
pub fn open_up<V: Bands, const N: usize>(cells: &[u8; 81]) -> [V; N] {
    let bands = cells.as_chunks().0;
    let mut digits: [V; N] = load(&Bitboards::FULL.0);
    for (bit, lacking) in (0..).zip(&LACKING) {
        let first = with_bit(&bands[0], bit);
        let packed = V::repeat([first, with_bit(&bands[1], bit), with_bit(&bands[2], bit), first]);
        let plane = packed & V::splat(ROW)
            | packed.shift(1) & V::splat(ROW << 10)
            | packed.shift(2) & V::splat(ROW << 20);
        for (givens, lacking) in digits.iter_mut().zip(load::<V, N>(&lacking.0)) {
            *givens = *givens & (plane ^ lacking);
        }
    }
    let [filled] = tally(&digits);
    for (cells, real) in digits.iter_mut().zip(load::<V, N>(&Bitboards::FULL.0)) {
        *cells = *cells | unseen(*cells) & !filled & real;
    }
    digits
}

/// The cells that share no unit with any of `givens`. Striking the others now saves a round.
#[inline(always)]
fn unseen<V: Bands>(givens: V) -> V {
    let in_band = (givens | givens.shift(-10) | givens.shift(-20)) & V::splat(ROW);
    let boxes = (in_band | in_band.shift(-1) | in_band.shift(-2)) & V::splat(0b001_001_001);
    let columns = in_band.next_band() | in_band.next_band().next_band();
    rows_without(givens) & !(columns | boxes.shift(3).sub(boxes)).fill_rows()
}

/// The cells of a band that have a bit set, with no spare bits between the rows.
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
#[inline(always)]
fn with_bit(band: &[u8; 27], bit: i32) -> u32 {
    use core::arch::x86_64::*;
    // SAFETY: x86-64 has SSE2, and both loads lie within the band.
    let from = |start: usize| unsafe {
        let bytes = _mm_loadu_si128(band[start..][..16].as_ptr().cast());
        (_mm_movemask_epi8(_mm_sll_epi16(bytes, _mm_cvtsi32_si128(7 - bit))) as u32) << start
    };
    from(0) | from(27 - 16)
}

#[cfg(not(target_arch = "x86_64"))]
#[inline(always)]
fn with_bit(band: &[u8; 27], bit: i32) -> u32 {
    use super::bitboards::LOW_BITS;
    let from = |start: usize| {
        let bytes = u64::from_le_bytes(core::array::from_fn(|byte| band[start + byte]));
        // The product gathers the low bits of eight bytes in its top byte.
        (((bytes >> bit & LOW_BITS).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u32) << start
    };
    from(0) | from(8) | from(16) | from(27 - 8)
}
