//! Hidden singles and locked candidates, in the lines that run through one row or column of boxes.
//!
//! A *segment* is where a line crosses a box. A band of `n` lines has `n` boxes, so its segments
//! form a square, and one look at each cell serves all its lines and boxes.

use super::{Candidates, Narrowed, require};
use crate::board::{Digits, Shape, Table, is_single};

/// Boxes one cell thick make no bands, so none has more lines than this.
const MOST_LINES: usize = 16;

pub fn count(shape: Shape) -> usize {
    let (width, height) = (shape.box_width(), shape.box_height());
    if width.min(height) > 1 { width + height } else { 0 }
}

/// Bands of rows are numbered first, and then those of columns.
pub fn narrow<const W: usize>(
    candidates: &mut Candidates<W>,
    shape: Shape,
    band: usize,
) -> Narrowed {
    // With constants the loops unroll, which makes a classic band several times as fast.
    if shape == Shape::CLASSIC {
        Band::new(Shape::CLASSIC, band).narrow(candidates)
    } else {
        Band::new(shape, band).narrow(candidates)
    }
}

pub fn each_cell(shape: Shape, band: usize, mut visit: impl FnMut(usize)) {
    let band = Band::new(shape, band);
    for line in 0..band.lines {
        (0..shape.side())
            .for_each(|step| visit(band.corner + line * band.across + step * band.along));
    }
}

#[derive(Clone, Copy)]
struct Band {
    digits: Digits,
    lines: usize,
    /// The cells in a segment.
    length: usize,
    corner: usize,
    /// From a cell to the next in its line, and to its neighbour in the next line.
    along: usize,
    across: usize,
}

/// The digits with a place in some cells, and those that are placed there or have several places.
#[derive(Clone, Copy, Default)]
struct Places {
    any: Digits,
    plain: Digits,
}

impl Places {
    #[inline(always)]
    fn add(&mut self, other: Self) {
        self.plain |= other.plain | self.any & other.any;
        self.any |= other.any;
    }
}

impl Band {
    #[inline(always)]
    fn new(shape: Shape, band: usize) -> Self {
        let (side, width, height) = (shape.side(), shape.box_width(), shape.box_height());
        let (lines, length, along, across, index) = match band.checked_sub(width) {
            None => (height, width, 1, side, band),
            Some(stack) => (width, height, side, 1, stack),
        };
        let lines = lines.min(MOST_LINES);
        Self {
            digits: shape.digits(),
            lines,
            length,
            corner: index * lines * across,
            along,
            across,
        }
    }

    #[inline(always)]
    fn segment(self, line: usize, part: usize) -> impl Iterator<Item = usize> {
        let first = self.corner + line * self.across + part * self.length * self.along;
        (0..self.length).map(move |step| first + step * self.along)
    }

    #[inline(always)]
    fn narrow<const W: usize>(self, candidates: &mut Candidates<W>) -> Narrowed {
        let mut segments = Table::<Digits, 16, W>::filled(0);
        // For each line and each box: its places, and the digits in several of its segments.
        let [mut lines, mut boxes] = [[(Places::default(), 0); MOST_LINES]; 2];
        for line in 0..self.lines {
            for part in 0..self.lines {
                let mut segment = Places::default();
                for set in self.segment(line, part).map(|cell| candidates.of(cell)) {
                    segment.add(Places { any: set, plain: if is_single(set) { set } else { 0 } });
                }
                segments[line * self.lines + part] = segment.any;
                for (places, scattered) in [&mut lines[line], &mut boxes[part]] {
                    *scattered |= places.any & segment.any;
                    places.add(segment);
                }
            }
        }
        let units = lines[..self.lines].iter().chain(&boxes[..self.lines]);
        let everywhere = units.fold(self.digits, |all, (places, _)| all & places.any);
        require(everywhere == self.digits)?;

        for (line, (in_line, along_line)) in lines[..self.lines].iter().enumerate() {
            for (part, (in_box, across_box)) in boxes[..self.lines].iter().enumerate() {
                let here = segments[line * self.lines + part];
                let hidden = here & !(in_line.plain & in_box.plain);
                let locked = here & (along_line ^ across_box);
                if hidden | locked != 0 {
                    self.act(candidates, line, part, hidden, locked)?;
                }
            }
        }
        Ok(())
    }

    /// The digits `hidden` have one place in the segment's line or box. The digits `locked` must be
    /// in the segment, and so in no other part of either.
    fn act<const W: usize>(
        self,
        candidates: &mut Candidates<W>,
        line: usize,
        part: usize,
        hidden: Digits,
        locked: Digits,
    ) -> Narrowed {
        if hidden != 0 {
            for cell in self.segment(line, part) {
                let forced = candidates.of(cell) & hidden;
                require(is_single(forced))?;
                candidates.keep(cell, if forced != 0 { forced } else { Digits::MAX })?;
            }
        }
        if locked & !hidden != 0 {
            let others = (0..self.lines).flat_map(|other| [(line, other), (other, part)]);
            for (line, part) in others.filter(|&other| other != (line, part)) {
                self.segment(line, part).try_for_each(|cell| candidates.keep(cell, !locked))?;
            }
        }
        Ok(())
    }
}
