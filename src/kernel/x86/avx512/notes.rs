//! Pencil marks and conflict marks, for a board with no bad cell. Permutes spread what each unit
//! holds back to its cells. The compiler shares the steps before that with the verdict.

use super::routes::{Route, lanes_of, route};
use super::*;
use crate::board::{Rule, Shape};
use crate::kernel::notes::store;

/// Where each vector of 16 masks starts. The last overlaps the one before.
const STARTS: [usize; 6] = [0, 16, 32, 48, 64, 81 - 16];

/// From a vector of units, the row, column and box of each mask.
static UNITS_OF_MASKS: [[Route; 3]; 6] = {
    const fn routes(index: usize) -> [Route; 3] {
        [masks(STARTS[index], 0), masks(STARTS[index], 1), masks(STARTS[index], 2)]
    }
    const fn masks(start: usize, kind: usize) -> Route {
        route!(|lane| lanes_of(start + lane / 4)[kind] + 27 * (lane % 2))
    }
    [routes(0), routes(1), routes(2), routes(3), routes(4), routes(5)]
};

/// By a cell's low four bits, all that its mask could hold.
static OPEN: [Digits; 16] = {
    let (mut open, mut low_bits) = ([0; 16], 0);
    while low_bits < 16 {
        open[low_bits] = if digit_of(low_bits) == BLANK { Shape::CLASSIC.digits() } else { 0 };
        low_bits += 1;
    }
    open
};

#[inline]
#[target_feature(enable = "avx512vbmi,avx512vl")]
pub fn write_candidates(cells: &Cells, symbols: Symbols, out: &mut Notes<Digits>) {
    let units = Planes::of(cells, symbols).units().digits();
    // SAFETY: it reads the table's 64 bytes.
    let open = unsafe { _mm512_loadu_si512(OPEN.as_ptr().cast()) };
    for index in 0..STARTS.len() {
        let (start, [row, column, in_box]) = (STARTS[index], &UNITS_OF_MASKS[index]);
        let spread = |route: &Route| _mm512_permutexvar_epi8(load(&route.0), units);
        let taken = Thirds(spread(row), spread(column), spread(in_box)).digits();
        // SAFETY: it reads the window's 16 bytes, at any alignment.
        let own = unsafe { _mm_loadu_si128(window::<16>(cells, start).as_ptr().cast()) };
        let open = _mm512_permutexvar_epi32(_mm512_cvtepu8_epi32(own), open);
        store(&mut out[start..], _mm512_andnot_si512(taken, open));
    }
}

/// From a vector of units, the row, column and box of each cell of the head, and of the tail.
static UNITS_OF_CELLS: [[Route; 3]; 2] = {
    const fn cells(start: usize, kind: usize) -> Route {
        route!(|lane| lanes_of((start + lane) % 81)[kind])
    }
    [[cells(0, 0), cells(0, 1), cells(0, 2)], [cells(TAIL, 0), cells(TAIL, 1), cells(TAIL, 2)]]
};

#[inline]
#[target_feature(enable = "avx512vbmi,avx512vl")]
pub fn write_marks(cells: &Cells, symbols: Symbols, out: &mut Notes<u8>) {
    let planes = Planes::of(cells, symbols);
    let within_triads = Thirds::units(planes.low.repeats(), planes.high.repeats()).digits();
    let repeats = _mm512_or_si512(within_triads, planes.units().repeats());
    let marks = |low, high, routes: &[Route; 3]| {
        // Each cell looks in the plane that has its digit.
        let (own, is_high) = (_mm512_or_si512(low, high), _mm512_test_epi8_mask(high, high));
        let plane = _mm512_maskz_set1_epi8(is_high, 27);
        let mark = |route: &Route, rule: Rule| {
            let unit = _mm512_permutexvar_epi8(_mm512_add_epi8(load(&route.0), plane), repeats);
            _mm512_maskz_set1_epi8(_mm512_test_epi8_mask(unit, own), rule as i8)
        };
        let [row, column, in_box] = routes;
        Thirds(mark(row, Rule::Row), mark(column, Rule::Column), mark(in_box, Rule::Box)).digits()
    };
    let [low, high] = Planes::cells(cells, symbols);
    store(out, marks(low.head, high.head, &UNITS_OF_CELLS[0]));
    let (low, high) = (_mm512_zextsi256_si512(low.tail), _mm512_zextsi256_si512(high.tail));
    store(&mut out[TAIL..], _mm512_castsi512_si256(marks(low, high, &UNITS_OF_CELLS[1])));
}
