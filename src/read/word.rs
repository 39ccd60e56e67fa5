//! A word is a stretch of letters, digits and blanks. Taking each whole is what keeps the digits of
//! `Grid01` or `v1.2` out of a board.

use super::cursor::Cursor;
use super::finding::side_of;
use super::rolled;
use super::slots::{MANY, MINUS_ONE, NULL, Slots, TEXT, Tally, ZERO, is_cell};

pub struct Word {
    pub symbols: Slots,
    pub tally: Tally,
    /// The word as one slot.
    pub slot: u8,
    pub role: Role,
    /// Whether it has letters side by side, which a rule line has not.
    pub spelled: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Text,
    /// A few cells, or one: a part of a row.
    Part,
    /// About as long as a row, so complete in itself.
    Row,
    /// A board, or mostly one.
    Board,
}

impl Word {
    #[inline(never)]
    pub fn read(cursor: &mut Cursor) -> Self {
        let mut symbols = Slots::new();
        let (mut stray, mut varied, mut spelled) = (0, false, false);
        while cursor.in_word() {
            let symbol = cursor.peek();
            if symbol != b'+' {
                symbols.push(symbol);
                if !is_cell(symbol) {
                    varied |= stray != 0 && stray != symbol;
                    spelled |=
                        symbol.is_ascii_alphabetic() && cursor.place.previous.is_ascii_alphabetic();
                    stray = symbol;
                }
            }
            cursor.step();
        }
        let tally = symbols.tally();
        let slot = slot(symbols.kept(), &tally);
        let mut word = Self { symbols, tally, slot, role: Role::Part, spelled };
        if matches!(slot, MANY | TEXT) {
            word.role = word.role(varied);
        }
        word
    }

    pub fn len(&self) -> usize {
        self.symbols.len()
    }

    /// Unless they are `varied`, the strays may be some blank that is not read.
    fn role(&self, varied: bool) -> Role {
        let (len, kept) = (self.len(), self.symbols.kept().len());
        let mostly_cells = 2 * self.tally.cells() > kept;
        match len {
            ..8 if mostly_cells => Role::Part,
            16.. if self.resembles_board(varied) => Role::Board,
            8..=40 if mostly_cells || (!varied && self.tally.digits > 0) => Role::Row,
            _ => Role::Text,
        }
    }

    /// Tells boards, damaged or of other sizes, from hashes, ids, dates and rule lines.
    fn resembles_board(&self, varied: bool) -> bool {
        let (len, kept, tally) = (self.len(), self.symbols.kept().len(), &self.tally);
        let (strays, sparse) = (tally.faults(), 4 * usize::from(tally.blanks) >= kept);
        if tally.digits < 4 {
            return (79..=83).contains(&len) && strays <= 2 && !tally.is_ruling();
        }
        if len >= 60 {
            return 8 * strays <= kept
                || (sparse && 2 * strays <= kept)
                || (!varied && len <= 90)
                || (side_of(len).is_some() && 3 * tally.cells() >= kept);
        }
        !tally.mixes_blanks()
            && match len {
                16 => strays == 0 && tally.highest <= 4 && tally.kinds & !ZERO != 0,
                36 if strays == 0 && tally.highest <= 6 => true,
                41.. if strays == 0 => true,
                27.. => sparse && strays <= 1 && tally.digits >= 8,
                _ => false,
            }
    }
}

fn slot(symbols: &[u8], tally: &Tally) -> u8 {
    match *symbols {
        [only] => only,
        // Bold, in Markdown.
        [b'*', b'*', digit @ b'1'..=b'9', b'*', b'*'] => digit,
        [b'-', b'1', ref rest @ ..] if is_zero_fraction(rest) => MINUS_ONE,
        [digit @ b'0'..=b'9', ref rest @ ..] if is_zero_fraction(rest) => digit,
        _ if matches!(symbols, b"None" | b"null" | b"nan" | b"NaN") => NULL,
        _ if tally.faults() == 0 && tally.kinds & !ZERO == 0 => MANY,
        _ => TEXT,
    }
}

/// What programs print after a whole number: nothing, `.`, `.0`, `.000000e+00` or `E+00`.
#[inline(never)]
fn is_zero_fraction(rest: &[u8]) -> bool {
    let ([rest @ .., b'e' | b'E', b'0', b'0'] | rest) = rest;
    match rest {
        [b'.', zeros @ ..] => zeros.len() < 20 && rolled(zeros).all(|&symbol| symbol == b'0'),
        _ => rest.is_empty(),
    }
}
