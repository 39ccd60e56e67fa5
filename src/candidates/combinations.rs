//! The sets of distinct digits with a given size and total.

use crate::board::{Digits, each_digit, lowest};

/// Combinations are tried this many at a time.
pub const LANES: usize = 16;

/// The digits that the table knows.
pub const TABLED: Digits = 0b11_1111_1110;

/// What fills up a row: the set of bit 0, which no cell can hold.
pub const PADDING: u16 = 1;

/// For each size and total, its row of `ROWS`.
static ROW_OF: [[u8; 46]; 10] = TABLE.0;
/// The first is all padding.
static ROWS: [[u16; LANES]; 131] = TABLE.1;

const TABLE: ([[u8; 46]; 10], [[u16; LANES]; 131]) = {
    let (mut row_of, mut rows, mut lengths) = ([[0; 46]; 10], [[PADDING; LANES]; 131], [0; 131]);
    let (mut set, mut used) = (0u16, 0);
    while set as Digits <= TABLED {
        let (mut total, mut digit) = (0, 1);
        while digit <= 9 {
            total += digit * (set as usize >> digit & 1);
            digit += 1;
        }
        let row = &mut row_of[set.count_ones() as usize][total];
        if *row == 0 {
            used += 1;
            *row = used;
        }
        rows[*row as usize][lengths[*row as usize]] = set;
        lengths[*row as usize] += 1;
        set += 2;
    }
    (row_of, rows)
};

/// Those among the digits 1 to 9.
pub fn tabled(size: usize, total: i32) -> &'static [u16; LANES] {
    let row = ROW_OF.get(size).and_then(|rows| rows.get(total as usize));
    row.and_then(|&row| ROWS.get(usize::from(row))).unwrap_or(&ROWS[0])
}

/// The least total of `size` digits of a set, and the greatest.
pub fn extremes(set: Digits, size: usize) -> (i32, i32) {
    let total = |set| each_digit(set).take(size).map(i32::from).sum::<i32>();
    (total(set), 31 * size as i32 - total(set.reverse_bits()))
}

/// A walk through the combinations of any digits, which ends if there are too many.
pub struct Walk {
    found: [Digits; 4 * LANES],
    count: usize,
    steps_left: u32,
}

impl Walk {
    pub fn new(digits: Digits, size: usize, total: i32) -> Self {
        let mut walk = Self { found: [1; 4 * LANES], count: 0, steps_left: 400 };
        walk.extend(0, digits, size, total);
        walk
    }

    /// `None` unless it found them all.
    pub fn rows(&self) -> Option<impl Iterator<Item = &[Digits; LANES]>> {
        let rows = self.found.as_chunks().0.iter().take(self.count.div_ceil(LANES));
        (self.steps_left > 0).then_some(rows)
    }

    /// Each level takes a digit, so it is at most 31 deep.
    fn extend(&mut self, chosen: Digits, mut free: Digits, size: usize, total: i32) {
        if size <= 1 {
            let last = if size == 0 { 1 } else { free } & 1u32.unbounded_shl(total as u32);
            match self.found.get_mut(self.count) {
                _ if last == 0 => {}
                Some(slot) => (*slot, self.count) = (chosen | last & !1, self.count + 1),
                None => self.steps_left = 0,
            }
            return;
        }
        while self.steps_left > 0 && free != 0 {
            let (least, most) = extremes(free, size);
            if !(least..=most).contains(&total) {
                return;
            }
            self.steps_left -= 1;
            let digit = lowest(free);
            free &= free - 1;
            self.extend(chosen | 1 << digit, free, size - 1, total - i32::from(digit));
        }
    }
}
