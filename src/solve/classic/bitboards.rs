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

use crate::board::{MAX_CELLS, Position, Shape, is_single};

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

/// For each place, the bitboard of every other cell; and that of the cell and all that it cannot see.
static KEPT: [[Bitboard; 2]; 96] = {
    let (mut boards, mut index) = ([[[0; 4]; 2]; 96], 0);
    while index < 96 * 4 {
        let (place, lane) = (index / 4, index % 4);
        let (own, shift) = (1u128 << place, lane % 3 * 32);
        boards[place][0][lane] = (!own >> shift) as u32;
        boards[place][1][lane] = ((own | !PEERS[place]) >> shift) as u32;
        index += 1;
    }
    boards
};

/// A branch of a guess, as the cells that one digit keeps and those that the others keep.
#[derive(Clone, Copy)]
pub struct Change {
    index: u8,
    pub own: &'static Bitboard,
    pub others: &'static Bitboard,
}

impl Change {
    pub const NONE: Self = Self { index: 0, own: &[BAND; 4], others: &[BAND; 4] };

    /// Every cell for the one digit, and none for the others.
    #[inline(always)]
    pub fn selector(self) -> &'static [Bitboard; 10] {
        static ONE_FULL: [Bitboard; 25] = {
            let mut boards = [[0; 4]; 25];
            boards[15] = [BAND; 4];
            boards
        };
        ONE_FULL[15 - usize::from(self.index % 16)..].first_chunk().unwrap()
    }
}

impl Guess {
    /// Takes the guess as right. Striking the digit from its peers here saves a round.
    #[inline(always)]
    pub fn taken(self) -> Change {
        let [others, own] = &KEPT[usize::from(self.place).min(95)];
        Change { index: self.index, own, others }
    }
}

pub const LOW_BITS: u64 = u64::from_le_bytes([1; 8]);

impl Bitboards {
    /// Every digit can go anywhere.
    pub const FULL: Self = {
        let mut boards = [[BAND; 4]; 10];
        boards[9] = [0; 4];
        Self(boards)
    };

    /// The digits that the cell at `place` can take. Bit 0 is digit 1.
    #[inline(always)]
    pub fn candidates(&self, place: u32) -> u32 {
        let (band, bit) = (place as usize / 32 % 4, place % 32);
        self.0[..9].iter().rev().fold(0, |digits, board| digits << 1 | board[band] >> bit & 1)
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

    /// Takes the guess as wrong.
    #[inline(always)]
    pub fn denial(&self, guess: Guess) -> Change {
        let rest = self.candidates(guess.place.into()) & !(1 << (guess.index % 32));
        if is_single(rest) {
            Guess { index: rest.trailing_zeros() as u8, ..guess }.taken()
        } else {
            Change { index: guess.index, own: guess.taken().others, ..Change::NONE }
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
