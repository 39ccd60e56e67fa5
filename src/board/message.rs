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
    pub const EMPTY: Self = Self { bytes: [0; 128], length: 0 };

    #[cold]
    #[inline(never)]
    pub fn join(parts: &[&dyn Part]) -> Self {
        let mut message = Self::EMPTY;
        message.append(parts);
        message
    }

    /// The text, padded with NULs.
    pub fn bytes(&self) -> &[u8; 128] {
        &self.bytes
    }

    fn append(&mut self, parts: &[&dyn Part]) {
        for part in parts {
            part.append_to(self);
        }
    }

    #[inline(never)]
    fn push(&mut self, byte: u8) {
        if let Some([slot, _nul, ..]) = self.bytes.get_mut(self.length..) {
            *slot = byte;
            self.length += 1;
        }
    }

    #[inline(never)]
    fn push_number(&mut self, number: u64) {
        if number >= 10 {
            self.push_number(number / 10);
        }
        self.push(b'0' + (number % 10) as u8);
    }
}

/// Only the library's own words are `'static`, so a caller's bytes cannot get in this way.
impl Part for &'static str {
    fn append_to(&self, message: &mut Message) {
        self.bytes().for_each(|byte| message.push(byte));
    }
}

impl Part for Message {
    fn append_to(&self, message: &mut Message) {
        self.bytes.iter().take(self.length).for_each(|&byte| message.push(byte));
    }
}

impl Part for usize {
    fn append_to(&self, message: &mut Message) {
        message.push_number(*self as u64);
    }
}

impl Part for i32 {
    fn append_to(&self, message: &mut Message) {
        if *self < 0 {
            message.push(b'-');
        }
        message.push_number(self.unsigned_abs().into());
    }
}

/// The players' notation, from 1: `r1c1`.
impl Part for Position {
    fn append_to(&self, message: &mut Message) {
        let (row, column) = (usize::from(self.row) + 1, usize::from(self.column) + 1);
        message.append(&[&"r", &row, &"c", &column]);
    }
}

/// From 1, as players count: `box 1`.
impl Part for Unit {
    fn append_to(&self, message: &mut Message) {
        let kind = match self {
            Self::Row(_) => "row ",
            Self::Column(_) => "column ",
            Self::Box(_) => "box ",
            Self::Group(_) => "group ",
        };
        message.append(&[&kind, &(usize::from(self.index()) + 1)]);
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
