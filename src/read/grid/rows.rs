//! Collects the next rows of a block: enough for one board, and for what is in doubt around it.

use crate::board::List;
use crate::read::row::{Doubt, Row, gap};
use crate::read::scan::{Piece, Scanner};
use crate::read::slot::{EMPTY, kind};

pub struct Rows {
    pub list: List<Row, 40>,
    /// The gap after the last row, if no more rows belong with these.
    end: Option<u8>,
    /// Whether the window ended first.
    pub cut_off: bool,
}

impl Rows {
    pub const NONE: Self = Self { list: List::new(Row::NONE), end: None, cut_off: false };

    /// The gap before a row, or after the last.
    pub fn gap(&self, index: usize) -> Option<u8> {
        self.list.get(index).map(|row| row.gap).or(self.end.filter(|_| index == self.list.len()))
    }

    pub fn doubt(&self, index: usize) -> Doubt {
        self.list.get(index).map_or(Doubt::None, |row| row.doubt)
    }

    /// `first` is a row that `scanner` has just found.
    pub fn collect(&mut self, scanner: &mut Scanner, first: Option<Row>) {
        self.list.clear();
        self.list.extend(first.as_slice());
        self.cut_off = false;
        while self.scan(scanner) > 0 {
            // A row that has made the block go on cannot then be passed over.
            let doubted = !u64::from(first.is_none() && self.doubt(0) == Doubt::None);
            if !self.drop_decoration(scanner, doubted) {
                let odd = doubted
                    & self.those(|row| {
                        row.doubt == Doubt::None
                            && self.is_rare(scanner.side, |other| other.is_like(row))
                    });
                for (_, row) in
                    (0..).zip(self.list.iter_mut()).filter(|(bit, _)| odd >> bit & 1 != 0)
                {
                    row.doubt = Doubt::Odd;
                }
                break;
            }
        }
    }

    /// Adds rows up to a gap that is wider than those between them, or until it has one more than
    /// a board and as many again as are in doubt. Gives the number of those.
    fn scan(&mut self, scanner: &mut Scanner) -> usize {
        let (side, mut widest, mut doubts, mut count) = (scanner.side, 0, 0, 0usize);
        loop {
            while let Some(row) = self.list.get(count) {
                let before = self.list.get(count.wrapping_sub(1));
                doubts += usize::from(
                    row.doubt != Doubt::None || before.is_some_and(|it| !it.is_like(row)),
                );
                (widest, count) = (widest.max(before.map_or(0, |_| row.gap)), count + 1);
            }
            let ended =
                (scanner.gap == gap::FAR && count > 0) || (scanner.gap > widest && count >= side);
            self.end =
                if self.cut_off { Some(gap::FAR) } else { Some(scanner.gap).filter(|_| ended) };
            if self.end.is_some() || count > side + doubts.min(side + 3) || self.list.is_full() {
                return doubts;
            }
            let piece = scanner.next();
            self.cut_off = scanner.overrun();
            match piece {
                Piece::Row if !self.cut_off => self.list.push(scanner.row),
                Piece::End if count == 0 => return 0,
                Piece::End => scanner.gap = gap::FAR,
                _ => {}
            }
        }
    }

    /// A bit for each row that passes.
    fn those(&self, test: impl Fn(&Row) -> bool) -> u64 {
        self.list.iter().rev().fold(0, |bits, row| bits << 1 | u64::from(test(row)))
    }

    /// Whether fewer rows than half a board's pass.
    fn is_rare(&self, side: usize, test: impl Fn(&Row) -> bool) -> bool {
        self.list.iter().filter(|row| test(row)).take(side / 2).count() < side / 2
    }

    /// Makes part of the gaps what cannot be a row among the others, and says if there was any.
    fn drop_decoration(&mut self, scanner: &mut Scanner, doubted: u64) -> bool {
        let stands_out = |row: &Row| self.is_rare(scanner.side, |other| other.is_written_like(row));
        let titles = doubted
            & self.those(|row| {
                // A title that a spreadsheet has padded: `Sudoku 7,,,,`.
                let padded = row.labelled && row.slots.since(1).iter().all(|&slot| slot == EMPTY);
                let is_flawed = row.tally.mixes_blanks() || row.width != scanner.side;
                let is_id = row.is_number() || (row.is_compact() && is_flawed);
                let like_title = row.doubt == Doubt::Ruler || (!row.enclosed && (is_id || padded));
                like_title && stands_out(row) && !self.list.iter().all(stands_out)
            });
        let solid = || self.list.iter().filter(|row| row.doubt != Doubt::Void);
        // A void is a row only if it is written like one, and with the blank that they have.
        let rules = self.those(|row| {
            titles == 0 && row.doubt == Doubt::Void && solid().next().is_some() && {
                let peers =
                    solid().filter(|other| other.form == row.form && other.width == row.width);
                let kinds = peers.fold(0, |kinds, other| kinds | other.tally.kinds);
                let full = kinds != 0 && kinds & kind::BLANK == 0;
                !row.tally.has(if full { kind::EMPTY } else { kinds })
            }
        });
        let mut dropped = 0u8;
        self.list.retain(|index, row| {
            row.gap = row.gap.saturating_add(dropped);
            dropped = match [titles, rules].map(|bits| bits >> (index % 64) & 1) {
                [1, _] => gap::FAR,
                [_, 1] => row.gap.saturating_add(gap::RULE - gap::LINE),
                _ => 0,
            };
            dropped == 0
        });
        scanner.widen_gap(dropped);
        titles | rules != 0
    }
}
