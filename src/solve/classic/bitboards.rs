//! Where each digit can still go, one bit a cell.
//!
//! A digit has four 32-bit lanes: one for each band of three rows, then the first band again, so
//! that no lane needs masking. A row takes ten bits. The tenth stays clear, to catch the carry of
//! arithmetic on all three rows at once.
//!
//! ```text
//!   bit   29  28 ...... 20  19  18 ...... 10   9  8 ....... 0
//!        | 0 | third row   | 0 | second row  | 0 | first row |
//! ```

use crate::board::{MAX_CELLS, Position, Shape};
use core::array::from_fn;

pub type Bitboard = [u32; 4];

/// The first cell of each row of a band.
pub const FIRSTS: u32 = 1 | 1 << 10 | 1 << 20;
pub const ROW: u32 = 0x1ff;
pub const BAND: u32 = FIRSTS * ROW;

/// Digits 1 to 9, then an empty board to fill the last vector of two.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Bitboards(pub [Bitboard; 10]);

/// A digit in a cell.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Guess {
    pub place: u8,
    /// The digit less 1.
    pub index: u8,
}

/// A bitboard's three bands as one number.
#[inline(always)]
pub fn places(board: Bitboard) -> u128 {
    board[..3].iter().rev().fold(0, |bits, &lane| bits << 32 | u128::from(lane))
}

/// The places of the row, the column and the box that hold `place`.
pub fn units_at(place: u32) -> [u128; 3] {
    let (band, row, column) = (place / 32 % 4 * 32, place % 32 / 10 * 10, place % 32 % 10);
    [
        u128::from(ROW << row) << band,
        places([FIRSTS << column; 4]),
        u128::from((FIRSTS * 0b111) << (column / 3 * 3)) << band,
    ]
}

/// A cell's bit among the 128 of a bitboard.
pub const fn place(at: Position) -> usize {
    (at.row / 3 * 32 + at.row % 3 * 10 + at.column) as usize
}

/// For each place, the cells of its row, column and box.
pub static PEERS: [u128; 96] = {
    let (mut peers, mut pair) = ([0; 96], 0);
    while pair < 81 * 81 {
        let (a, b) = (Shape::CLASSIC.position(pair / 81), Shape::CLASSIC.position(pair % 81));
        let same_box = Shape::CLASSIC.box_of(a) == Shape::CLASSIC.box_of(b);
        if a.row == b.row || a.column == b.column || same_box {
            peers[place(a)] |= 1 << place(b);
        }
        pair += 1;
    }
    peers
};

/// For each place, the bitboard of every other cell.
static ELSEWHERE: [Bitboard; 96] = {
    let (mut boards, mut place) = ([[BAND; 4]; 96], 0);
    while place < 96 {
        boards[place][place / 32] &= !(1 << (place % 32));
        boards[place][3] = boards[place][0];
        place += 1;
    }
    boards
};

const LOW_BITS: u64 = u64::from_le_bytes([1; 8]);

impl Bitboards {
    /// Goes by way of *planes*: for each of a digit's four bits, the cells that have it set.
    pub fn new(digits: &[u8; 81]) -> Self {
        let mut planes = [[0u32; 4]; 4];
        for (band, rows) in digits.as_chunks::<27>().0.iter().enumerate() {
            for (row, [first @ .., ninth]) in rows.as_chunks::<9>().0.iter().enumerate() {
                for (bit, plane) in planes.iter_mut().enumerate() {
                    // The product gathers the low bits of eight bytes in its top byte.
                    let bits = u64::from_le_bytes(*first) >> bit & LOW_BITS;
                    let eight = (bits.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u32;
                    plane[band % 4] |= (eight | u32::from(ninth >> bit & 1) << 8) << (10 * row);
                }
            }
        }
        planes.iter_mut().for_each(|plane| plane[3] = plane[0]);
        let mut boards = Self([[0; 4]; 10]);
        for (digit, board) in (1..=9u32).zip(&mut boards.0) {
            for (lane, cells) in board.iter_mut().enumerate() {
                let (mut given, mut blank) = (BAND, BAND);
                for (bit, plane) in planes.iter().enumerate() {
                    given &= plane[lane] ^ (digit >> bit & 1).wrapping_sub(1);
                    blank &= !plane[lane];
                }
                *cells = given | blank;
            }
        }
        boards
    }

    /// The digits that the cell at `place` can take. Bit 0 is digit 1.
    pub fn candidates(&self, place: u32) -> u32 {
        let (band, bit) = (place as usize / 32 % 4, place % 32);
        self.0[..9].iter().rev().fold(0, |digits, board| digits << 1 | board[band] >> bit & 1)
    }

    pub fn strike(&mut self, place: u32, mut digits: u32) {
        let (band, keep) = (place as usize / 32 % 4, !(1 << (place % 32)));
        while let Some(board) = self.0.get_mut(digits.trailing_zeros() as usize) {
            board[band] &= keep;
            board[3] = board[0];
            digits &= digits - 1;
        }
    }

    /// Where the guess's digit can go.
    pub fn of(&self, guess: Guess) -> Bitboard {
        self.0[usize::from(guess.index).min(9)]
    }

    /// The lowest candidate of the cell at `place`.
    #[inline(always)]
    pub fn lowest_guess(&self, place: u32) -> Guess {
        Guess { place: place as u8, index: self.candidates(place).trailing_zeros() as u8 }
    }

    /// Takes the guess as right. Striking the digit from its peers here saves a step one round.
    #[inline(always)]
    pub fn fill(&mut self, guess: Guess) {
        let place = usize::from(guess.place).min(95);
        let (elsewhere, own) = (ELSEWHERE[place], self.of(guess));
        let peers = [0, 32, 64, 0].map(|band| (PEERS[place] >> band) as u32);
        for board in &mut self.0[..9] {
            *board = from_fn(|lane| board[lane] & elsewhere[lane]);
        }
        self.0[usize::from(guess.index).min(9)] =
            from_fn(|lane| own[lane] & !(peers[lane] & elsewhere[lane]));
    }

    /// Takes the guess as wrong.
    #[inline(always)]
    pub fn deny(&mut self, guess: Guess) {
        let (place, digit) = (guess.place.into(), 1 << (guess.index % 32));
        let others = self.candidates(place) & !digit;
        if others.is_power_of_two() {
            self.fill(Guess { index: others.trailing_zeros() as u8, ..guess });
        } else {
            self.strike(place, digit);
        }
    }

    /// Writes the digits of a solved board.
    pub fn write(&self, digits: &mut [u8; MAX_CELLS]) {
        let mut planes = [[0u32; 4]; 4];
        for (digit, board) in (1..=9u32).zip(&self.0) {
            for (_, plane) in planes.iter_mut().enumerate().filter(|(bit, _)| digit >> bit & 1 == 1)
            {
                plane.iter_mut().zip(board).for_each(|(cells, more)| *cells |= more);
            }
        }
        for (band, rows) in digits.as_chunks_mut::<27>().0.iter_mut().take(3).enumerate() {
            for (row, [first @ .., ninth]) in rows.as_chunks_mut::<9>().0.iter_mut().enumerate() {
                let (mut eight, mut last) = (0, 0);
                for (bit, plane) in planes.iter().enumerate() {
                    // The reverse: eight bits go to the low bits of eight bytes, last first.
                    let cells = plane[band % 4] >> (10 * row);
                    let bits = u64::from(cells as u8).wrapping_mul(0x8040_2010_0804_0201) >> 7;
                    eight |= (bits & LOW_BITS) << bit;
                    last |= (cells >> 8 & 1) << bit;
                }
                (*first, *ninth) = (eight.to_be_bytes(), last as u8);
            }
        }
    }
}
