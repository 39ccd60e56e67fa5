//! Walks bytes as symbols. A symbol is the ASCII character that plays the same part in a board.

use crate::board::List;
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
pub const DRAWING: u8 = 0x1f;

/// Integers rather than an enum, since one lives in the caller's memory.
pub mod encoding {
    pub const UNKNOWN: u8 = 0;
    pub const UTF8: u8 = 1;
    pub const UTF16_LITTLE: u8 = 2;
    pub const UTF16_BIG: u8 = 3;

    /// The encoding of a text, and the size of its byte-order mark.
    pub fn of(text: &[u8]) -> (u8, usize) {
        match text {
            [0xff, 0xfe, ..] => (UTF16_LITTLE, 2),
            [0xfe, 0xff, ..] => (UTF16_BIG, 2),
            [0xef, 0xbb, 0xbf, ..] => (UTF8, 3),
            _ => (UTF8, 0),
        }
    }
}

/// The bytes that one step sees.
pub struct Window<'a> {
    bytes: &'a [u8],
    /// The same bytes if ASCII stands for itself in them, and else none.
    pub ascii: &'a [u8],
    encoding: u8,
    /// Whether the text ends where the window does.
    last: bool,
    /// Whether the step has met an `END` although the text may go on.
    pub overrun: Cell<bool>,
}

impl<'a> Window<'a> {
    pub fn new(text: &'a [u8], encoding: u8, more: bool) -> Self {
        let bytes = text.get(..WINDOW).unwrap_or(text);
        let ascii = if encoding == encoding::UTF8 { bytes } else { &[] };
        Self { bytes, ascii, encoding, last: !more && bytes.len() < WINDOW, overrun: false.into() }
    }

    /// The bytes in a code unit.
    pub fn unit(&self) -> usize {
        if self.encoding == encoding::UTF8 { 1 } else { 2 }
    }

    /// Whether the step would have seen more of a longer text.
    pub fn ran_short(&self) -> bool {
        self.overrun.get() && self.bytes.len() < WINDOW
    }

    /// The symbol at `at`, and its size in bytes.
    #[inline(always)]
    fn symbol(&self, at: usize) -> (u8, usize) {
        match self.ascii.get(at) {
            Some(&byte @ (b' '..=b'~' | b'\t' | b'\n')) => (byte, 1),
            _ => self.decode(at),
        }
    }

    #[inline(never)]
    fn decode(&self, at: usize) -> (u8, usize) {
        match self.ascii.get(at..) {
            Some([b'\r', b'\n', ..]) => return (b'\n', 2),
            Some([..b'\t', ..]) => return (BINARY, 1),
            _ => {}
        }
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
            encoding::UTF8 => utf8(rest, self.last),
            encoding::UTF16_BIG => utf16(rest, self.last, u16::from_be_bytes),
            _ => utf16(rest, self.last, u16::from_le_bytes),
        };
        self.overrun.update(|overrun| overrun || (found.is_none() && !self.last));
        found
    }
}

/// A byte that is not UTF-8 is Windows-1252, which differs from Latin-1 in few that matter.
fn utf8(bytes: &[u8], last: bool) -> Option<(char, usize)> {
    let &first = bytes.first()?;
    let size = (first.leading_ones() as usize).clamp(1, 4);
    match (bytes.get(..size).filter(|_| size > 1).map(str::from_utf8), first) {
        (Some(Ok(text)), _) => Some((text.chars().next()?, size)),
        (None, _) if !last && size > 1 => None,
        (_, 0x91..=0x96) => Some((*['‘', '’', '“', '”', '•', '–'].get(first as usize - 0x91)?, 1)),
        _ => Some((first.into(), 1)),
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
        '│' | '┃' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '║' => b'|',
        '¦' | '⎛'..='⎭' | '▀'..='▟' | '￨' => b'|',
        '─'..='╿' => DRAWING,
        '←'..='⇿' | '。'..='〟' => b'=',
        _ => FOREIGN,
    }
}

/// How much stands between a row and the one before it. The parts add up, and only the order of
/// the sums matters: a board ends at a gap that is wider than those inside it.
pub mod gap {
    pub const SAME_LINE: u8 = 0;
    pub const LINE: u8 = 1;
    pub const RULE: u8 = 2;
    pub const EMPTY_LINE: u8 = 8;
    pub const BRACKET: u8 = 16;
    /// No board spans this: a title, a board on one line, or very much of the above.
    pub const FAR: u8 = u8::MAX;
}

/// What a line has held so far, as bits.
pub mod seen {
    /// Anything but spaces.
    pub const MARKS: u8 = 1;
    /// Words or numbers that are no row, since the last board.
    pub const LABEL: u8 = 1 << 1;
    pub const ROW: u8 = 1 << 2;
    pub const BOARD: u8 = 1 << 3;
    /// A part of a frame, or a tag or a LaTeX command at its start. Its words are then no title.
    pub const MARKUP: u8 = 1 << 4;
    pub const COMMENT: u8 = 1 << 5;
    /// The start of a run that was too long for one step.
    pub const CUT: u8 = 1 << 6;
    /// A board in a field.
    pub const RECORD: u8 = 1 << 7;
}

/// A place in the text, with all that is known of what lies before it.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Place {
    /// In bytes, from the start of the window.
    pub at: usize,
    pub line: usize,
    /// How many rows have been found, modulo 65,536.
    pub rows: u16,
    pub previous: u8,
    /// The scanner's notes: the gap since the last row, the open quote, and what the line has held.
    pub gap: u8,
    pub quote: u8,
    pub seen: u8,
    /// What the line above held.
    pub above: u8,
}

/// It is cheap to copy, so looking ahead needs no undoing.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub window: &'a Window<'a>,
    pub place: Place,
}

impl Cursor<'_> {
    #[inline(always)]
    pub fn peek(&self) -> u8 {
        self.window.symbol(self.place.at).0
    }

    /// Passes one symbol, and gives it.
    #[inline(always)]
    pub fn step(&mut self) -> u8 {
        let ((symbol, size), place) = (self.window.symbol(self.place.at), &mut self.place);
        if size > 0 {
            (place.at, place.previous) = (place.at + size, symbol);
            place.line = place.line.wrapping_add(usize::from(symbol == b'\n'));
        }
        symbol
    }

    pub fn is_at_line_start(&self) -> bool {
        matches!(self.place.previous, 0 | b'\n')
    }

    pub fn peek_second(mut self) -> u8 {
        self.step();
        self.peek()
    }

    /// Passes `symbols` if they come next.
    pub fn skip(&mut self, symbols: &[u8]) -> bool {
        let mut ahead = *self;
        symbols.iter().all(|&symbol| ahead.step() == symbol).then(|| *self = ahead).is_some()
    }

    /// Passes the symbols that `take` accepts, within one line, and gives the next.
    #[inline(always)]
    pub fn skip_while(&mut self, mut take: impl FnMut(u8) -> bool) -> u8 {
        loop {
            let (symbol, size) = self.window.symbol(self.place.at);
            if size == 0 || symbol == b'\n' || !take(symbol) {
                return symbol;
            }
            (self.place.at, self.place.previous) = (self.place.at + size, symbol);
        }
    }

    /// The same, and appends them to `copy`. It also stops when that is full.
    #[inline(always)]
    pub fn copy_while<const N: usize>(
        &mut self,
        copy: &mut List<u8, N>,
        mut take: impl FnMut(u8) -> bool,
    ) -> u8 {
        self.skip_while(|it| (!copy.is_full() && take(it)).then(|| copy.push(it)).is_some())
    }

    /// Passes a name, and gives its last eight letters in lower case.
    #[inline(always)]
    pub fn skip_name(&mut self, mut is_letter: impl FnMut(u8) -> bool) -> u64 {
        let mut name = 0;
        self.skip_while(|it| {
            is_letter(it).then(|| name = name << 8 | u64::from(it | 32)).is_some()
        });
        name
    }

    /// Says whether one of the `signs` is among the next so many symbols of the line.
    pub fn skip_to(&mut self, signs: &[u8], within: usize) -> bool {
        let mut near = 1..within;
        signs.contains(&self.skip_while(|symbol| !signs.contains(&symbol) && near.next().is_some()))
    }

    /// Passes the `:30:45` of a time of day.
    pub fn skip_minutes(&mut self) -> bool {
        let (start, mut ahead) = (self.place.at, *self);
        while let [b':', b'0'..=b'5', b'0'..=b'9'] = [(); 3].map(|()| ahead.step()) {
            if ahead.peek().is_ascii_digit() || (self.place.at == start && ahead.peek() == b'.') {
                break;
            }
            *self = ahead;
        }
        self.place.at > start
    }

    /// Passes the rest of the line, and its end.
    pub fn skip_line(&mut self) {
        self.skip_while(|_| true);
        self.step();
    }

    pub fn skip_spaces(&mut self) -> u8 {
        self.skip_while(|symbol| matches!(symbol, b' ' | b'\t'))
    }

    pub fn skip_spaces_and_lines(&mut self) -> u8 {
        while self.skip_spaces() == b'\n' {
            self.step();
        }
        self.peek()
    }
}

#[inline(always)]
pub fn is_among(name: u64, names: &[&str]) -> bool {
    names.iter().any(|it| it.bytes().fold(0, |name, letter| name << 8 | u64::from(letter)) == name)
}
