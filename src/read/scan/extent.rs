//! The columns that a closed frame takes, by its rule line. They tell it from a panel that looks like
//! cells, which no line shows by itself.

use super::note::is_panel;
use crate::board::List;
use crate::read::text::{Cursor, DRAWING, END};

/// In symbols. A `width` of 0 is no extent.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Extent {
    left: u8,
    width: u8,
}

type Line = List<u8, 120>;

impl Extent {
    /// Nothing, unless one of the next `side` lines has more.
    #[inline(never)]
    pub fn find(mut cursor: Cursor, side: usize) -> Option<Self> {
        let (mut rule, mut longest) = ((0, 0), 0);
        for _ in 0..side {
            while cursor.skip(b"\n") {}
            let mut line = Line::default();
            let end = cursor.copy_while(&mut line, |_| true);
            let length = line.trim_ascii_end().len();
            (matches!(end, b'\n' | END) && length >= side).then_some(())?;
            longest = longest.max(length);
            let mut drawn = 0;
            for (symbol, after) in line.iter().zip(1..) {
                let is_corner = matches!(*symbol, b'+' | DRAWING);
                drawn =
                    if is_corner || (drawn > 0 && b"-=".contains(symbol)) { drawn + 1 } else { 0 };
                rule = if is_corner && drawn > rule.0 { (drawn, after - drawn) } else { rule };
            }
        }
        let (width, left) = rule;
        (width > side + 3 && longest > width + 1)
            .then_some(Self { left: left as u8, width: width as u8 })
    }

    pub fn is_some(&self) -> bool {
        self.width != 0
    }

    /// Passes a panel to its left.
    #[inline(never)]
    pub fn skip_left(&self, cursor: &mut Cursor) {
        let (mut ahead, mut text, mut left) = (*cursor, Line::default(), 0..self.left);
        let edge = ahead.copy_while(&mut text, |_| left.next().is_some());
        if matches!(edge, b'|' | b'+' | DRAWING) && is_panel(&text, 0) {
            *cursor = ahead;
        }
    }

    /// How much of a run is within it, if it is in a frame and the rest is no more of the row.
    pub fn cut(&self, run: &[u8], indent: usize) -> Option<usize> {
        let (row, rest) = run.split_at_checked(usize::from(self.width).checked_sub(indent)?)?;
        // A row whose last bar is elsewhere is cut too, so that no part of the panel completes it.
        let [b'|', cells @ .., last] = row else { return None };
        let is_bar = |symbol: &u8| *symbol == b'|';
        let is_more =
            is_bar(last) && cells.iter().rev().position(is_bar) == rest.iter().position(is_bar);
        (!is_more && is_panel(rest, 0)).then_some(row.len())
    }
}
