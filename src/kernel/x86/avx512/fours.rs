//! Batches, four boards at a time. Digits 1 to 8 fill a plane for each board, and the nines of all
//! four share a fifth, with a bit each. That takes a third fewer instructions than two planes each.

use super::routes::{Route, route};
use super::*;

#[target_feature(enable = "avx512vbmi,avx512vl")]
pub fn verdicts(mut boards: Strided, symbols: Symbols, out: &mut [Verdict]) {
    let tables = match symbols {
        Symbols::Text => &const { nines(Symbols::Text) },
        Symbols::Numbers => &const { nines(Symbols::Numbers) },
    };
    let one = |cells: &Cells| verdict(cells, symbols);
    let (fours, rest) = out.as_chunks_mut();
    batch::groups(&mut boards, fours, |four| judge(four, tables).unwrap_or_else(|| four.map(one)));
    batch::each(boards, rest, one);
}

/// For each of the four, a table that reveals its nines as its own bit.
const fn nines(symbols: Symbols) -> [[u8; 16]; 4] {
    const fn nine(symbols: Symbols, bit: u8) -> [u8; 16] {
        let mut flags = [0; 16];
        flags[9] = bit;
        revealing(symbols, &flags)
    }
    [nine(symbols, 1), nine(symbols, 2), nine(symbols, 4), nine(symbols, 8)]
}

/// The lanes that a vector of units has from its first board, and those from its second.
static OWN_LANES: [Route; 2] =
    [route!(|lane| 255 * (lane / 27 == 0) as u8), route!(|lane| 255 * (lane / 27 == 1) as u8)];

/// `None` if any of them has a bad cell.
#[inline]
#[target_feature(enable = "avx512vbmi,avx512vl")]
fn judge(four: [&Cells; 4], tables: &[[u8; 16]; 4]) -> Option<[Verdict; 4]> {
    let zero = _mm512_setzero_si512();
    let (mut nines, mut digits, mut repeats) = (Bytes::zero(), [zero; 4], [zero; 4]);
    for index in 0..4 {
        let bytes = Bytes::of(four[index]);
        nines = nines.or_differences(bytes, bytes.look_up(&tables[index]));
        let triads = bytes.look_up(table!(|low_bits| bit(digit_of(low_bits)) >> 1)).triads();
        (digits[index], repeats[index]) = (triads.digits(), triads.repeats());
    }
    let nines = nines.triads();
    if has_strays(nines.digits()) {
        return None;
    }
    let units = Thirds::units(nines.digits(), nines.digits());
    let repeated_nines = _mm512_or_si512(nines.repeats(), units.repeats());
    let pairs = [
        Thirds::units(digits[0], digits[1]).repeats(),
        Thirds::units(digits[2], digits[3]).repeats(),
    ];

    let mut verdicts = [Verdict::BadCell; 4];
    for index in 0..4 {
        let with = |a, b, mask| _mm512_ternarylogic_epi32(a, b, mask, FIRST_OR_BOTH_OTHERS);
        let low = with(repeats[index], pairs[index / 2], load(&OWN_LANES[index % 2].0));
        let all = with(low, repeated_nines, _mm512_set1_epi8(1 << index));
        verdicts[index] = Verdict::of(false, any(all));
    }
    Some(verdicts)
}
