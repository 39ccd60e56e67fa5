//! Which rows make the next boards of a block, so that it is searched once and not for each board.

use super::rows::Rows;
use crate::board::CellSet;
use crate::read::row::Row;
use crate::read::scan::Scanner;
use crate::read::text::gap;

/// How many rows a plan tells apart. It keeps all beyond.
pub const PLANNED: usize = 512;

#[derive(Clone, Copy, Default)]
#[repr(C, packed(4))]
pub struct Plan {
    pub kept: CellSet<{ PLANNED / 64 }>,
    /// The number of the block's first row.
    pub first: u16,
    pub boards: u16,
    /// While the boards are all parted alike, 1 more than the rows skipped for each. Else 0.
    pub habit: u16,
}

impl Plan {
    pub fn index(&self, row: &Row) -> usize {
        row.end.rows.wrapping_sub(self.first).into()
    }

    pub fn keeps(&self, row: &Row) -> bool {
        self.index(row) >= PLANNED || { self.kept }.contains(self.index(row))
    }

    /// Leaves the next board in `rows`, which hold all of it or only the `first` row.
    pub fn take(&mut self, scanner: &mut Scanner, rows: &mut Rows, first: &Row) {
        let side = scanner.run.side;
        rows.retain(|_, row| self.keeps(row));
        rows.truncate(side);
        scanner.restart(first.end, side);
        while rows.len() < side && scanner.gap() < gap::FAR {
            rows.extend(scanner.next_row().copied().filter(|row| self.keeps(row)).as_slice());
        }
        self.boards -= 1;
    }
}
