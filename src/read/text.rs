//! Bytes into symbols. A symbol is the ASCII character that plays the same part in a board.

use super::rolled;
use core::cell::Cell;

/// The most that one step sees, and so the bound on what is left unconsumed.
pub const WINDOW: usize = 16 * 1024 - 256;

/// There is no symbol here: the text or the window has ended.
pub const END: u8 = 0xff;
/// A control character that text does not hold.
pub const BINARY: u8 = 0x7f;
const LETTER: u8 = b'a';
/// A sign that could be meant for a cell, such as a bullet.
const SIGN: u8 = b'@';
/// Punctuation that is no part of a row, such as an arrow or the corner of a frame.
const ORNAMENT: u8 = b'=';

#[derive(Clone, Copy, PartialEq)]
#[repr(transparent)]
pub struct Encoding(u8);

impl Encoding {
    pub const UNKNOWN: Self = Self(0);
    /// With Windows-1252 for each byte that is not UTF-8.
    pub const UTF8: Self = Self(1);
    const UTF16_LITTLE: Self = Self(2);
    const UTF16_BIG: Self = Self(3);

    pub fn of(text: &[u8]) -> Self {
        match text {
            [0xff, 0xfe, ..] => Self::UTF16_LITTLE,
            [0xfe, 0xff, ..] => Self::UTF16_BIG,
            _ => Self::UTF8,
        }
    }
}

/// The bytes that one step sees.
pub struct Window<'a> {
    bytes: &'a [u8],
    encoding: Encoding,
    /// Whether the text ends where the window does.
    last: bool,
    end_seen: Cell<bool>,
}

impl<'a> Window<'a> {
    pub fn new(text: &'a [u8], encoding: Encoding, more: bool) -> Self {
        let bytes = text.get(..WINDOW).unwrap_or(text);
        Self { bytes, encoding, last: !more && bytes.len() < WINDOW, end_seen: Cell::new(false) }
    }

    pub fn note_end(&self) {
        self.end_seen.set(true);
    }

    /// Whether the step took an `END` for real although the text may go on.
    pub fn overrun(&self) -> bool {
        self.end_seen.get() && !self.last
    }

    /// Whether the step would have seen more of a longer text.
    pub fn ran_short(&self) -> bool {
        self.overrun() && self.bytes.len() < WINDOW
    }

    /// The bytes from `at` on, if ASCII stands for itself in them.
    pub fn ascii(&self, at: usize) -> Option<&'a [u8]> {
        self.bytes.get(at..).filter(|_| self.encoding == Encoding::UTF8)
    }

    /// The symbol at `at`, and its size in bytes.
    #[inline(always)]
    pub fn symbol(&self, at: usize) -> (u8, u8) {
        match self.ascii(at) {
            Some(&[byte @ b' '..=b'~', ..]) => (byte, 1),
            _ => self.decode(at).unwrap_or((END, 0)),
        }
    }

    #[inline(never)]
    fn decode(&self, at: usize) -> Option<(u8, u8)> {
        let (code, size) = self.character(at)?;
        if code != u32::from(b'\r') {
            return Some((symbol(code), size));
        }
        match self.character(at + usize::from(size)) {
            Some((0x0a, _)) => Some((b'\n', 2 * size)),
            next => (next.is_some() || self.last).then_some((b'\n', size)),
        }
    }

    /// Nothing, also where the window ends inside a character.
    #[inline(never)]
    fn character(&self, at: usize) -> Option<(u32, u8)> {
        let (&first, rest) = self.bytes.get(at..)?.split_first()?;
        let lone_byte = Some((windows_1252(first), 1));
        if self.encoding != Encoding::UTF8 {
            let Some(&second) = rest.first() else { return self.last.then_some((0, 1)) };
            let unit = u16::from_le_bytes([first, second]);
            let unit = if self.encoding == Encoding::UTF16_BIG { unit.swap_bytes() } else { unit };
            return Some((unit.into(), 2));
        }
        let (size, least) = match first {
            0xc2..=0xdf => (2, 0x80),
            0xe0..=0xef => (3, 0x800),
            0xf0..=0xf4 => (4, 0x1_0000),
            _ => return lone_byte,
        };
        let mut code = u32::from(first & (0x7f >> size));
        for index in 0..size - 1 {
            match rest.get(usize::from(index)) {
                Some(byte @ 0x80..=0xbf) => code = code << 6 | u32::from(byte & 0x3f),
                None if !self.last => return None,
                _ => return lone_byte,
            }
        }
        if code < least { lone_byte } else { Some((code, size)) }
    }
}

/// Right for every byte whose symbol matters.
fn windows_1252(byte: u8) -> u32 {
    match byte {
        0x91 | 0x92 => b'\'',
        0x93 | 0x94 => b'"',
        0x96 => b'-',
        _ => byte,
    }
    .into()
}

/// Ranges of characters and their symbols. The first match counts.
const SYMBOLS: [(u16, u16, u8); 30] = [
    (0x09, 0x09, b'\t'),
    (0x0a, 0x0a, b'\n'),
    (0x0b, 0x0c, b' '),
    (0x1a, 0x1a, b' '), // the end of a DOS file
    (0x00, 0x7f, BINARY),
    (0xa0, 0xa0, b' '),
    (0xa6, 0xa6, b'|'),
    (0xb7, 0xb7, b'.'),
    (0x80, 0xbf, SIGN),
    (0x2000, 0x200f, b' '),
    (0x2010, 0x2013, b'-'),
    (0x2018, 0x201b, b'\''),
    (0x201c, 0x201f, b'"'),
    (0x2028, 0x2029, b'\n'),
    (0x202a, 0x202f, b' '),
    (0x2190, 0x21ff, ORNAMENT),
    (0x2212, 0x2212, b'-'),
    (0x2502, 0x2503, b'|'), // box drawing: five kinds of upright, then the rest
    (0x2506, 0x2507, b'|'),
    (0x250a, 0x250b, b'|'),
    (0x254e, 0x254f, b'|'),
    (0x2551, 0x2551, b'|'),
    (0x2500, 0x257f, ORNAMENT),
    (0x2580, 0x259f, b'|'), // solid blocks
    (0x2000, 0x2bff, SIGN),
    (0x3000, 0x3000, b' '),
    (0x3001, 0x3001, b','),
    (0x3002, 0x301f, ORNAMENT),
    (0xfeff, 0xfeff, b' '), // a byte-order mark, also where files were joined
    (0xffe8, 0xffe8, b'|'),
];

fn symbol(code: u32) -> u8 {
    const FULL_WIDTH: u32 = 0xff01 - 0x21;
    match code {
        0x20..=0x7e => code as u8,
        0xff01..=0xff5e => (code - FULL_WIDTH) as u8,
        _ => {
            let found =
                rolled(&SYMBOLS).find(|range| (range.0.into()..=range.1.into()).contains(&code));
            found.map_or(LETTER, |range| range.2)
        }
    }
}
