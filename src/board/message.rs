//! Messages for people, built without allocation and without `core::fmt`, which is large and can
//! panic.

use super::{Position, Unit};

/// Printable ASCII. What does not fit is dropped.
#[derive(Clone, Copy)]
pub struct Message {
    bytes: [u8; Self::ROOM],
    length: usize,
}

/// Joins strings, numbers, positions and units into a `Message`.
macro_rules! message {
    ($($part:expr),*) => {
        $crate::board::Message::join(&[$(&$part),*])
    };
}
pub(crate) use message;

/// What can stand in a message.
pub trait Part {
    fn append_to(&self, message: &mut Message);
}

impl Message {
    /// The most characters that it holds.
    pub const ROOM: usize = 255;
    pub const EMPTY: Self = Self { bytes: [0; Self::ROOM], length: 0 };

    /// The many messages stay calls, out of the way of the paths that succeed and off their stack.
    #[cold]
    #[inline(never)]
    pub fn join(parts: &[&dyn Part]) -> Self {
        let mut message = Self::EMPTY;
        parts.iter().for_each(|part| part.append_to(&mut message));
        message
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes[..self.length.min(Self::ROOM)]
    }

    /// As much of the text as leaves room for a NUL, padded with NULs.
    pub fn padded<const N: usize>(&self) -> [u8; N] {
        let (mut padded, length) = ([0; N], Self::ROOM.min(N - 1));
        padded[..length].copy_from_slice(&self.bytes[..length]);
        padded
    }

    #[cold]
    fn push(&mut self, text: &[u8]) {
        let room = &mut self.bytes[self.length.min(Self::ROOM)..];
        let count = room.len().min(text.len());
        room[..count].copy_from_slice(&text[..count]);
        self.length += count;
    }

    #[cold]
    fn push_number(&mut self, number: usize) {
        if number >= 10 {
            self.push_number(number / 10);
        }
        self.push(&[b'0' + (number % 10) as u8]);
    }
}

/// Only the library's own words are `'static`, so a caller's bytes cannot get in this way.
impl Part for &'static str {
    fn append_to(&self, message: &mut Message) {
        message.push(self.as_bytes());
    }
}

impl Part for Message {
    fn append_to(&self, message: &mut Message) {
        message.push(self.bytes());
    }
}

impl Part for usize {
    fn append_to(&self, message: &mut Message) {
        message.push_number(*self);
    }
}

impl Part for u8 {
    fn append_to(&self, message: &mut Message) {
        message.push_number(usize::from(*self));
    }
}

impl Part for i32 {
    #[cold]
    fn append_to(&self, message: &mut Message) {
        if *self < 0 {
            message.push(b"-");
        }
        message.push_number(self.unsigned_abs() as usize);
    }
}

/// The players' notation, from 1: `r1c1`.
impl Part for Position {
    #[cold]
    fn append_to(&self, message: &mut Message) {
        for (letter, index) in [(b"r", self.row), (b"c", self.column)] {
            message.push(letter);
            message.push_number(usize::from(index) + 1);
        }
    }
}

/// From 1, as players count: `box 1`.
impl Part for Unit {
    #[cold]
    fn append_to(&self, message: &mut Message) {
        message.push(match self {
            Self::Row(_) => b"row ",
            Self::Column(_) => b"column ",
            Self::Box(_) => b"box ",
            Self::Group(_) => b"group ",
        });
        message.push_number(self.index() as usize + 1);
    }
}

#[cfg(test)]
mod tests {
    fn text(message: super::Message) -> String {
        let padded = message.padded::<128>();
        let text = core::ffi::CStr::from_bytes_until_nul(&padded).unwrap();
        text.to_str().unwrap().to_owned()
    }

    #[test]
    fn numbers_are_written_in_full() {
        let message = message!(0, " ", 10, " ", i32::MIN, " ", usize::MAX);
        assert_eq!(text(message), format!("0 10 {} {}", i32::MIN, usize::MAX));
    }

    #[test]
    fn a_long_message_keeps_its_nul() {
        let long: &'static str = "x".repeat(300).leak();
        assert_eq!(text(message!(long)), "x".repeat(127));
    }
}
