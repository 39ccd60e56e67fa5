//! Which bytes stand for which digit.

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
    pub fn decode(self, bytes: &[u8], side: u8, digits: &mut [u8]) {
        // Read as unsigned, a negative cell is too large like any other bad one.
        let checked = |value: u32| if value > side.into() { BAD } else { value as u8 };
        match self {
            Self::Text => convert(bytes, digits, |[byte]| text_digit(byte, side)),
            Self::Int8 => convert(bytes, digits, |[byte]| checked(byte.into())),
            Self::Int16 => convert(bytes, digits, |cell| checked(u16::from_ne_bytes(cell).into())),
            Self::Int32 => convert(bytes, digits, |cell| checked(u32::from_ne_bytes(cell))),
            Self::Int64 => convert(bytes, digits, |cell| {
                u64::from_ne_bytes(cell).try_into().map_or(BAD, checked)
            }),
        }
    }
}

fn convert<const WIDTH: usize>(bytes: &[u8], digits: &mut [u8], digit: impl Fn([u8; WIDTH]) -> u8) {
    for (out, cell) in digits.iter_mut().zip(bytes.as_chunks().0) {
        *out = digit(*cell);
    }
}
