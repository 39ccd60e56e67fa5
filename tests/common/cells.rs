//! The five cell formats.

use super::abi::TEXT;
use super::variant::{BAD, BLANK, Board};
use std::ffi::c_int;

const SYMBOLS: &[u8] = b".123456789ABCDEFGHIJKLMNOPQRSTUV";

/// The bytes in one cell.
pub fn width(format: c_int) -> usize {
    format.max(1) as usize
}

/// Writes a board plainly: dots and upper case for text, and `BAD` as `?` or -1.
pub fn encode(board: &[u8], format: c_int) -> Vec<u8> {
    let mut bytes = vec![0; board.len() * width(format)];
    for (cell, &digit) in board.iter().enumerate() {
        let value = match (format, digit) {
            (TEXT, BAD) => b'?'.into(),
            (TEXT, _) => SYMBOLS[usize::from(digit)].into(),
            (_, BAD) => -1,
            _ => digit.into(),
        };
        store(&mut bytes, format, cell, value);
    }
    bytes
}

/// Puts the low bytes of `value` in a cell.
pub fn store(bytes: &mut [u8], format: c_int, cell: usize, value: i64) {
    let bytes = &mut bytes[cell * width(format)..][..width(format)];
    bytes.copy_from_slice(&value.to_le_bytes()[..width(format)]);
    if cfg!(target_endian = "big") {
        bytes.reverse();
    }
}

pub fn decode(bytes: &[u8], format: c_int, side: usize) -> Board {
    let digit = |cell: &[u8]| match (format, cell[0]) {
        (TEXT, b'.') => Some(BLANK.into()),
        (TEXT, symbol) => char::from(symbol).to_digit(36).map(u64::from),
        (1, byte) => Some(byte.into()),
        (2, _) => Some(u16::from_ne_bytes(cell.try_into().unwrap()).into()),
        (4, _) => Some(u32::from_ne_bytes(cell.try_into().unwrap()).into()),
        _ => Some(u64::from_ne_bytes(cell.try_into().unwrap())),
    };
    let in_range = |cell| digit(cell).filter(|&digit| digit <= side as u64);
    bytes.chunks(width(format)).map(|cell| in_range(cell).map_or(BAD, |d| d as u8)).collect()
}

/// The board that a line of text shows, whatever its side.
pub fn parse(text: &str) -> Board {
    decode(text.as_bytes(), TEXT, text.len().isqrt())
}

pub fn show(board: &[u8]) -> String {
    String::from_utf8(encode(board, TEXT)).unwrap()
}
