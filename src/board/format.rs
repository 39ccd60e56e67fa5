//! Which bytes stand for which digit.

use super::{MAX_SIDE, initialise};
use core::mem::MaybeUninit;

/// A decoded cell is `BLANK`, a digit from 1 to the board's side, or `BAD`.
pub const BLANK: u8 = 0;
pub const BAD: u8 = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Text,
    Int8,
    Int16,
    Int32,
    Int64,
}

/// The digit that a byte of text stands for on a board of this side.
#[inline(always)]
pub const fn text_digit(byte: u8, side: u8) -> u8 {
    // Selects rather than a `match`, so that loops over it vectorise.
    let (number, letter) = (byte.wrapping_sub(b'0'), (byte | 0x20).wrapping_sub(b'a'));
    let mut digit = BAD;
    if letter < 26 {
        digit = letter + 10;
    }
    if number < 10 {
        digit = number;
    }
    if byte == b'.' {
        digit = BLANK;
    }
    if digit > side { BAD } else { digit }
}

impl Format {
    /// The bytes in one cell.
    pub const fn width(self) -> usize {
        match self {
            Self::Text | Self::Int8 => 1,
            Self::Int16 => 2,
            Self::Int32 => 4,
            Self::Int64 => 8,
        }
    }

    /// Turns the cells in `bytes` into one byte each.
    pub fn decode(self, bytes: &[u8], side: u8, out: &mut [u8]) {
        // Saturation keeps a cell that is out of range so, and has vector instructions.
        let narrow = |cell: i32| cell.clamp(i8::MIN.into(), i8::MAX.into()) as u8;
        // The same in the form that the compiler packs best. A negative cell keeps its sign.
        let whole = |cell: i32| cell.clamp(0, 255) as u8 | (cell >> 24) as u8 & 0x80;
        // Taken in halves, since SSE2 cannot compare 64 bits. The high half must be 0.
        let halves = |cell: i64| narrow(cell as i32) | (narrow((cell >> 32) as i32).min(1) * BAD);
        let checked = |cell: u8| if cell > side { BAD } else { cell };
        match self {
            Self::Text => convert(bytes, out, |[byte]| text_digit(byte, MAX_SIDE as u8), checked),
            Self::Int8 => convert(bytes, out, |[byte]| byte, checked),
            Self::Int16 => convert(bytes, out, |c| narrow(i16::from_ne_bytes(c).into()), checked),
            Self::Int32 => convert(bytes, out, |cell| whole(i32::from_ne_bytes(cell)), checked),
            Self::Int64 => convert(bytes, out, |cell| halves(i64::from_ne_bytes(cell)), checked),
        }
    }

    /// Fills `bytes` with `digits`. In text, a blank is a dot.
    pub fn encode(self, digits: &[u8], bytes: &mut [MaybeUninit<u8>]) {
        let bytes = initialise(bytes, 0);
        if self == Self::Text {
            for (byte, &digit) in bytes.iter_mut().zip(digits) {
                *byte = match digit {
                    BLANK => b'.',
                    1..10 => b'0' + digit,
                    _ => b'A' - 10 + digit,
                };
            }
            return;
        }
        let lowest = if cfg!(target_endian = "big") { self.width() - 1 } else { 0 };
        for (cell, &digit) in digits.iter().enumerate() {
            let Some(byte) = bytes.get_mut(cell * self.width() + lowest) else { return };
            *byte = digit;
        }
    }
}

/// Works in whole blocks, which the compiler turns into a few vector instructions. The last block
/// overlaps the one before.
#[inline(always)]
fn convert<const WIDTH: usize>(
    bytes: &[u8],
    out: &mut [u8],
    narrow: impl Fn([u8; WIDTH]) -> u8,
    checked: impl Fn(u8) -> u8,
) {
    const BLOCK: usize = 16;
    let cells = bytes.as_chunks::<WIDTH>().0;
    let count = cells.len().min(out.len());
    let Some(last) = count.checked_sub(BLOCK) else {
        for (out, &cell) in out.iter_mut().zip(cells) {
            *out = checked(narrow(cell));
        }
        return;
    };
    let mut start = 0;
    while let Some(cells) = cells.get(start..).and_then(<[_]>::first_chunk::<BLOCK>)
        && let Some(out) = out.get_mut(start..).and_then(<[_]>::first_chunk_mut::<BLOCK>)
    {
        for (out, &cell) in out.iter_mut().zip(cells) {
            *out = checked(narrow(cell));
        }
        if start == last {
            break;
        }
        start = last.min(start + BLOCK);
    }
}
