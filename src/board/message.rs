//! Messages for people, built without allocation and without `core::fmt`, which is large and can
//! panic.

use super::{Position, Unit};

/// Printable ASCII with a NUL after it. What does not fit is dropped.
#[derive(Clone, Copy)]
pub struct Message {
    bytes: [u8; 128],
    length: usize,
}

/// Joins strings, numbers, positions and units into a `Message`.
macro_rules! message {
    ($($part:expr),*) => {{
        let mut message = $crate::board::Message::new();
        $($crate::board::Part::append_to(&$part, &mut message);)*
        message
    }};
}
pub(crate) use message;

/// What can stand in a message.
pub trait Part {
    fn append_to(&self, message: &mut Message);
}

impl Message {
    pub const EMPTY: Self = Self { bytes: [0; 128], length: 0 };

    /// Like the methods that add to it, this is one call, since there are many messages and none
    /// is in a hurry.
    #[cold]
    #[inline(never)]
    pub fn new() -> Self {
        Self::EMPTY
    }

    /// The text, padded with NULs.
    pub fn bytes(&self) -> &[u8; 128] {
        &self.bytes
    }

    #[inline(never)]
    fn push(&mut self, text: &[u8]) {
        for &byte in text {
            let Some([slot, _nul, ..]) = self.bytes.get_mut(self.length..) else { return };
            *slot = byte;
            self.length += 1;
        }
    }

    #[inline(never)]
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
        message.push(self.bytes.get(..self.length).unwrap_or_default());
    }
}

impl Part for usize {
    fn append_to(&self, message: &mut Message) {
        message.push_number(*self);
    }
}

impl Part for i32 {
    #[inline(never)]
    fn append_to(&self, message: &mut Message) {
        if *self < 0 {
            message.push(b"-");
        }
        message.push_number(self.unsigned_abs() as usize);
    }
}

/// The players' notation, from 1: `r1c1`.
impl Part for Position {
    #[inline(never)]
    fn append_to(&self, message: &mut Message) {
        for (letter, index) in [(b"r", self.row), (b"c", self.column)] {
            message.push(letter);
            message.push_number(usize::from(index) + 1);
        }
    }
}

/// From 1, as players count: `box 1`.
impl Part for Unit {
    #[inline(never)]
    fn append_to(&self, message: &mut Message) {
        message.push(match self {
            Self::Row(_) => b"row ",
            Self::Column(_) => b"column ",
            Self::Box(_) => b"box ",
            Self::Group(_) => b"group ",
        });
        message.push_number(usize::from(self.index()) + 1);
    }
}

#[cfg(test)]
mod tests {
    fn text(message: super::Message) -> String {
        let text = core::ffi::CStr::from_bytes_until_nul(message.bytes()).unwrap();
        text.to_str().unwrap().to_owned()
    }

    #[test]
    fn numbers_are_written_in_full() {
        let message = message!(0, " ", 10, " ", i32::MIN, " ", usize::MAX);
        assert_eq!(text(message), format!("0 10 {} {}", i32::MIN, usize::MAX));
    }

    #[test]
    fn a_long_message_keeps_its_nul() {
        let long: &'static str = "x".repeat(200).leak();
        assert_eq!(text(message!(long)), "x".repeat(127));
    }
}
