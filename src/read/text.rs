//! Bytes into symbols. A symbol is the ASCII character that plays the same part in a board.

use core::cell::Cell;

/// The most that one step sees, and so the bound on what is left unconsumed.
pub const WINDOW: usize = 16 * 1024 - 256;

/// There is no symbol here: the text or the window has ended.
pub const END: u8 = 0xff;
/// A control character that text does not hold.
pub const BINARY: u8 = 0x7f;
/// A letter of another script, or a sign that could be meant for a cell, such as a bullet.
pub const FOREIGN: u8 = b'@';
/// A corner or a level line of a frame.
pub const DRAWING: u8 = b'~';

/// An integer rather than an enum, since it lives in the caller's memory.
#[derive(Clone, Copy, PartialEq)]
#[repr(transparent)]
pub struct Encoding(u8);

impl Encoding {
    pub const UNKNOWN: Self = Self(0);
    /// With Windows-1252 for each byte that is not UTF-8.
    pub const UTF8: Self = Self(1);
    const UTF16_LITTLE: Self = Self(2);
    const UTF16_BIG: Self = Self(3);

    /// The encoding of a text, and the size of its byte-order mark.
    pub fn of(text: &[u8]) -> (Self, usize) {
        match text {
            [0xff, 0xfe, ..] => (Self::UTF16_LITTLE, 2),
            [0xfe, 0xff, ..] => (Self::UTF16_BIG, 2),
            [0xef, 0xbb, 0xbf, ..] => (Self::UTF8, 3),
            _ => (Self::UTF8, 0),
        }
    }
}

/// The bytes that one step sees.
pub struct Window<'a> {
    bytes: &'a [u8],
    /// The same bytes if ASCII stands for itself in them, and else none.
    ascii: &'a [u8],
    encoding: Encoding,
    /// Whether the text ends where the window does.
    last: bool,
    end_seen: Cell<bool>,
}

impl<'a> Window<'a> {
    pub fn new(text: &'a [u8], encoding: Encoding, more: bool) -> Self {
        let bytes = text.get(..WINDOW).unwrap_or(text);
        let ascii = if encoding == Encoding::UTF8 { bytes } else { &[] };
        let last = !more && bytes.len() < WINDOW;
        Self { bytes, ascii, encoding, last, end_seen: Cell::new(false) }
    }

    /// Whether the step has met an `END` although the text may go on.
    pub fn overrun(&self) -> bool {
        self.end_seen.get() && !self.last
    }

    /// Whether the step would have seen more of a longer text.
    pub fn ran_short(&self) -> bool {
        self.overrun() && self.bytes.len() < WINDOW
    }

    /// Unless more text would mend it.
    pub fn forget_overrun(&self) {
        self.end_seen.set(self.ran_short());
    }

    /// The symbol at `at`, and its size in bytes.
    #[inline(always)]
    fn symbol(&self, at: usize) -> (u8, usize) {
        match self.ascii.get(at) {
            Some(&byte @ (b' '..=b'~' | b'\n')) => (byte, 1),
            _ => self.decode(at),
        }
    }

    #[cold]
    fn decode(&self, at: usize) -> (u8, usize) {
        match self.character(at) {
            Some(('\r', size)) => match self.character(at + size) {
                Some(('\n', _)) => (b'\n', 2 * size),
                None if !self.last => (END, 0),
                _ => (b'\n', size),
            },
            Some((character, size)) => (fold(character), size),
            None => (END, 0),
        }
    }

    /// Nothing, also where the window ends inside a character.
    fn character(&self, at: usize) -> Option<(char, usize)> {
        let rest = self.bytes.get(at..).unwrap_or_default();
        let found = match self.encoding {
            Encoding::UTF8 => utf8(rest, self.last),
            Encoding::UTF16_BIG => utf16(rest, self.last, u16::from_be_bytes),
            _ => utf16(rest, self.last, u16::from_le_bytes),
        };
        self.end_seen.set(self.end_seen.get() | found.is_none());
        found
    }
}

fn utf8(bytes: &[u8], last: bool) -> Option<(char, usize)> {
    let &first = bytes.first()?;
    let size = (first.leading_ones() as usize).clamp(1, 4);
    match bytes.get(..size).map(str::from_utf8) {
        Some(Ok(text)) => Some((text.chars().next()?, size)),
        None if !last => None,
        _ => Some((windows_1252(first), 1)),
    }
}

fn utf16(bytes: &[u8], last: bool, unit: fn([u8; 2]) -> u16) -> Option<(char, usize)> {
    let (units, odd_byte) = bytes.as_chunks();
    match char::decode_utf16(units.iter().copied().map(unit)).next() {
        Some(Ok(character)) => Some((character, 2 * character.len_utf16())),
        Some(Err(_)) if last || units.len() > 1 => Some((char::REPLACEMENT_CHARACTER, 2)),
        None if last && !odd_byte.is_empty() => Some(('\0', 1)),
        _ => None,
    }
}

/// Right for every byte whose symbol matters.
fn windows_1252(byte: u8) -> char {
    match byte {
        0x91 | 0x92 => '\'',
        0x93 | 0x94 => '"',
        0x96 => '-',
        _ => byte.into(),
    }
}

fn fold(character: char) -> u8 {
    match character {
        '\t' | '\n' | ' '..='~' => character as u8,
        '！'..='～' => (character as u32 - '！' as u32) as u8 + b'!',
        // Among these, the end of a DOS file, and the byte-order mark of a file that was appended.
        '\x0b' | '\x0c' | '\x1a' | '\u{a0}' | '\u{3000}' | '\u{feff}' => b' ',
        '\u{2000}'..='\u{200f}' | '\u{202a}'..='\u{202f}' => b' ',
        '\0'..='\x7f' => BINARY,
        '\u{2028}' | '\u{2029}' => b'\n',
        '·' => b'.',
        '、' => b',',
        '‐'..='–' | '−' => b'-',
        '‘'..='‛' => b'\'',
        '“'..='‟' => b'"',
        '¦' | '│' | '┃' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '║' | '▀'..='▟' | '￨' => {
            b'|'
        }
        '─'..='╿' => DRAWING,
        '←'..='⇿' | '。'..='〟' => b'=',
        _ => FOREIGN,
    }
}

/// A place among the symbols. It is cheap to copy, so looking ahead needs no undoing.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub window: &'a Window<'a>,
    /// In bytes, from the start of the window.
    pub at: usize,
    pub line: usize,
    pub previous: u8,
}

impl Cursor<'_> {
    #[inline(always)]
    pub fn peek(&self) -> u8 {
        self.window.symbol(self.at).0
    }

    /// Passes one symbol, and gives it.
    #[inline(always)]
    pub fn step(&mut self) -> u8 {
        let (symbol, size) = self.window.symbol(self.at);
        if size > 0 {
            (self.at, self.previous) = (self.at + size, symbol);
            self.line = self.line.wrapping_add(usize::from(symbol == b'\n'));
        }
        symbol
    }

    pub fn peek_second(mut self) -> u8 {
        self.step();
        self.peek()
    }

    /// Passes `symbols` if they come next.
    pub fn skip(&mut self, symbols: &[u8]) -> bool {
        let mut ahead = *self;
        let found = symbols.iter().all(|&symbol| ahead.step() == symbol);
        if found {
            *self = ahead;
        }
        found
    }

    /// Passes the symbols that `take` accepts, within one line.
    #[inline(always)]
    pub fn skip_while(&mut self, mut take: impl FnMut(u8) -> bool) {
        while let (symbol, size @ 1..) = self.window.symbol(self.at)
            && symbol != b'\n'
            && take(symbol)
        {
            (self.at, self.previous) = (self.at + size, symbol);
        }
    }

    /// Passes spaces and tabs, and gives the symbol after them.
    pub fn skip_spaces(&mut self) -> u8 {
        self.skip_while(|symbol| matches!(symbol, b' ' | b'\t'));
        self.peek()
    }

    /// The same, and line ends too.
    pub fn skip_space_and_lines(&mut self) -> u8 {
        while self.skip_spaces() == b'\n' {
            self.step();
        }
        self.peek()
    }
}
