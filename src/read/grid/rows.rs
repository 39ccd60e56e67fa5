//! Collects the next rows of a block: enough for one board, and for what is in doubt around it.

use crate::board::List;
use crate::read::row::{Doubt, Row};
use crate::read::scan::{Piece, Scanner};
use crate::read::slot::kind;
use crate::read::text::gap;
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
                let is_new = ![Doubt::None, self.doubt(count.wrapping_sub(1))].contains(&row.doubt);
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

    /// Holds each row against the usual one, and makes titles and rule lines part of the gaps. Says
    /// whether there were any.
    fn sift(&mut self, scanner: &mut Scanner, may_skip_first: bool) -> bool {
        let (side, length, mut dropped) = (scanner.run.side, self.list.len(), 0u8);
        // So many rulers are the rows of a board, if a wrong one.
        let is_ruler = |row: &&mut Row| row.doubt == Doubt::Ruler;
        if self.list.iter_mut().filter(is_ruler).count() > side / 2 + 1 {
            self.list.iter_mut().filter(is_ruler).for_each(|row| row.doubt = Doubt::None);
        }
        let is_solid = |row: &Row| matches!(row.doubt, Doubt::None | Doubt::Odd);
        let like = |row: Row| self.list.iter().filter(move |other| other.is_like(&row));
        // Rule lines may outnumber the rows.
        let support = |it: &&Row| like(**it).take(side).count() + side / 2 * is_solid(it) as usize;
        let Some(&usual) = self.list.iter().rev().max_by_key(support) else { return false };
        let peers = like(usual).filter(|row| is_solid(row));
        let kinds = peers.fold(usual.tally.kinds, |all, row| all | row.tally.kinds) & kind::BLANK;
        let blank = if kinds == 0 { kind::EMPTY } else { kinds };
        let is_empty_row = |row: &Row| {
            row.tally.has(blank)
                && Row { labelled: row.labelled && usual.labelled, ..*row }.is_like(&usual)
        };
        self.list.retain(|index, row| {
            row.gap = row.gap.saturating_add(take(&mut dropped));
            match row.doubt {
                // An empty row is written like the others, and with the blank that they have.
                Doubt::Void if is_empty_row(row) => {}
                Doubt::Void => dropped = row.gap.saturating_add(gap::RULE - gap::LINE),
                // A row that has made the block go on cannot then be passed over.
                Doubt::None if index == 0 && !may_skip_first => {}
                _ if row.is_title(&usual, side) => dropped = gap::FAR,
                Doubt::None if !row.is_like(&usual) => row.doubt = Doubt::Odd,
                _ => {}
            }
            dropped == 0
        });
        scanner.widen_gap(dropped);
        self.list.len() < length
    }
}
