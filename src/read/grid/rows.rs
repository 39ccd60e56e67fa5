//! Collects the next rows of a block: enough for one board, and for what is in doubt around it.

use crate::board::List;
use crate::read::cursor::gap;
use crate::read::row::{Doubt, Row};
use crate::read::scan::{Piece, Scanner};
use crate::read::slot::kind;
use core::mem::take;

#[derive(Default)]
pub struct Rows {
    pub list: List<Row, 40>,
    /// The gap after the last row, if no more rows belong with these.
    end: Option<u8>,
    /// Whether the window ended first.
    pub cut_off: bool,
}

impl Rows {
    /// The gap before a row, or after the last.
    pub fn gap(&self, index: usize) -> Option<u8> {
        self.list.get(index).map(|row| row.gap).or(self.end.filter(|_| index == self.list.len()))
    }

    pub fn doubt(&self, index: usize) -> Doubt {
        self.list.get(index).map_or(Doubt::None, |row| row.doubt)
    }

    /// With `has_first`, `scanner` has just found the first row. Without, the block goes on.
    pub fn collect(&mut self, scanner: &mut Scanner, has_first: bool) {
        self.list.clear();
        self.list.extend(Some(*scanner.row).filter(|_| has_first).as_slice());
        self.cut_off = false;
        while self.scan(scanner) > 0 && self.sift(scanner, has_first) {}
    }

    /// Adds rows up to a gap that is wider than those between them, or until it has one more than
    /// a board and as many again as are in doubt. Gives the number of those.
    fn scan(&mut self, scanner: &mut Scanner) -> usize {
        let (side, mut widest, mut doubts, mut count) = (scanner.run.side, 0, 0, 0usize);
        loop {
            while let Some(row) = self.list.get(count) {
                let before = self.list.get(count.wrapping_sub(1));
                let differs = before.is_some_and(|before| !before.is_like(row));
                let is_new = ![Doubt::None, self.doubt(count.wrapping_sub(2))].contains(&row.doubt);
                doubts += usize::from(row.doubt == Doubt::Void || is_new || differs);
                (widest, count) = (widest.max(before.map_or(0, |_| row.gap)), count + 1);
            }
            let after = if self.cut_off { gap::FAR } else { scanner.cursor.place.gap };
            let is_break = (after == gap::FAR && count > 0) || (after > widest && count >= side);
            self.end = (is_break || self.cut_off).then_some(after);
            if self.end.is_some() || count > side + doubts.min(side + 3) || self.list.is_full() {
                return doubts;
            }
            let piece = scanner.next();
            self.cut_off = scanner.cursor.window.overrun.get();
            match piece {
                Piece::Row if !self.cut_off => self.list.push(*scanner.row),
                Piece::End if count == 0 => return 0,
                Piece::End => scanner.cursor.place.gap = gap::FAR,
                _ => {}
            }
        }
    }

    /// Holds each row against the others, and makes titles and rule lines part of the gaps. Says
    /// whether there were any.
    fn sift(&mut self, scanner: &mut Scanner, may_skip_first: bool) -> bool {
        let (side, is_ruler) = (scanner.run.side, |row: &&mut Row| row.doubt == Doubt::Ruler);
        // So many rulers are the rows of a board, if a wrong one.
        if self.list.iter_mut().filter(is_ruler).count() > side / 2 + 1 {
            let rulers = self.list.iter_mut().filter(is_ruler);
            rulers.for_each(|row| row.doubt = Doubt::None);
        }
        let (list, mut dropped) = (&*self.list, 0u8);
        let is_rare = |row: &Row, alike: fn(&Row, &Row) -> bool| {
            list.iter().filter(|other| alike(other, row)).nth(side.max(6) / 2 - 1).is_none()
        };
        let those = |test: &dyn Fn(&Row) -> bool| {
            list.iter().rev().fold(0, |bits, row| bits << 1 | u64::from(test(row)))
        };
        // A row that has made the block go on cannot then be passed over.
        let doubted = !u64::from(!may_skip_first && self.doubt(0) == Doubt::None);
        let stands_out = |row: &Row| is_rare(row, Row::is_written_like);
        let is_title = |row: &Row| row.may_be_title(side) && stands_out(row);
        let titles = if list.iter().all(stands_out) { 0 } else { doubted & those(&is_title) };
        let rules = those(&|row| titles == 0 && row.doubt == Doubt::Void && is_rule(row, list));
        let is_odd = |row: &Row| row.doubt == Doubt::None && is_rare(row, Row::is_like);
        let odd = if titles | rules == 0 { doubted & those(&is_odd) } else { 0 };
        self.list.retain(|index, row| {
            row.gap = row.gap.saturating_add(take(&mut dropped));
            match [titles, rules, odd].map(|bits| bits >> (index % 64) & 1) {
                [1, _, _] => dropped = gap::FAR,
                [_, 1, _] => dropped = row.gap.saturating_add(gap::RULE - gap::LINE),
                [_, _, 1] => row.doubt = Doubt::Odd,
                _ => {}
            }
            dropped == 0
        });
        scanner.widen_gap(dropped);
        titles | rules != 0
    }
}

/// A void is an empty row only if it is written like the others, and with the blank that they have.
fn is_rule(void: &Row, rows: &[Row]) -> bool {
    let solid = || rows.iter().filter(|row| row.doubt != Doubt::Void);
    let peers = || solid().filter(|row| (row.form, row.width) == (void.form, void.width));
    let lacks_label = !void.labelled && peers().all(|row| row.labelled) && peers().count() > 2;
    let kinds = peers().fold(0, |kinds, row| kinds | row.tally.kinds);
    let blank = if kinds != 0 && kinds & kind::BLANK == 0 { kind::EMPTY } else { kinds };
    lacks_label || (solid().next().is_some() && !void.tally.has(blank))
}
