//! A margin that looks like a cell, or like nothing that the scanner knows: `[0] `, `+ `, `100200,`.
//! Only its place shows what it is, at the start of every line and nowhere else in them.

use crate::read::slot::{Tally, in_word, kind};
use crate::read::text::{Cursor, END};

/// A word and the separator after it, and then zeros. All zeros are no margin.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Margin([u8; 12]);

impl Margin {
    /// That of the first line with anything on it, if so many `lines` bear it out.
    pub fn find(mut cursor: Cursor, lines: usize) -> Option<Self> {
        while cursor.skip(b"\n") {}
        let (mut margin, mut ahead) = (Self::default(), cursor);
        let ends = |free: &mut u8| {
            let is_after_word = ahead.place.at > cursor.place.at && ahead.place.previous != b' ';
            *free = ahead.step();
            is_after_word && b" \t,;\n".contains(free)
        };
        margin.0.iter_mut().any(ends).then_some(())?;
        // A row is too long for one, and words are labels, which may number the rows: `Row 1,`.
        let (text, tally) = (margin.text(), Tally::of(margin.text()));
        let is_word = tally.has(kind::LETTER) && tally.digits == 0;
        (tally.cells() < 9 && !is_word && !text.contains(&b'\n')).then_some(())?;
        // Nor is the start of a list one: `[0,`.
        let text = text.trim_ascii_start();
        (!matches!(*text, [first, .., last, _] if !in_word(first) && in_word(last)))
            .then_some(())?;
        for _ in 0..lines {
            while cursor.skip(b"\n") {}
            cursor.skip(margin.text()).then_some(())?;
            while !matches!(cursor.peek(), b'\n' | END) {
                (!cursor.skip(text)).then(|| cursor.step())?;
            }
        }
        Some(margin)
    }

    fn text(&self) -> &[u8] {
        self.0.split(|&symbol| symbol == 0).next().unwrap_or_default()
    }

    pub fn is_some(&self) -> bool {
        self.0[0] != 0
    }

    /// Says whether the line has it, or is empty. A line of only the margin may lack the separator.
    pub fn skip(&self, cursor: &mut Cursor) -> bool {
        let (&separator, word) = self.text().split_last().unwrap_or((&0, &[]));
        let mut ahead = *cursor;
        let has_it = ahead.skip(word) && ahead.skip(&[separator]);
        let is_found = has_it || matches!(ahead.peek(), b'\n' | END);
        is_found.then(|| *cursor = ahead).is_some()
    }
}
