//! The digits that each cell may hold, with undo.

use super::{Layout, Narrowed, require};
use crate::board::{CellSet, Digits, PerCell, SMALL, Table, is_single, lowest};

/// A moment that `undo` can return to.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Mark(u16);

/// Some digits that a cell lost: its number, whether they are the high half of a set, and that half.
#[derive(Clone, Copy)]
struct Loss {
    place: u16,
    digits: u16,
}

#[derive(Clone)]
pub struct Candidates<const W: usize> {
    sets: PerCell<Digits, W>,
    /// The cells that `settle` has not been told of since they last had several digits.
    open: CellSet<W>,
    changed: CellSet<W>,
    /// A ring of the latest losses. All of a 31x31 board's would not fit the stack.
    trail: Table<Loss, 128, W>,
    /// How many losses stand. Each has a candidate, so there are fewer than a `Mark` can count.
    top: usize,
    /// The losses before this have been written over.
    oldest: usize,
}

impl<const W: usize> Candidates<W> {
    /// To be `reset` where it lies: a second copy would overrun the stack's limit.
    pub const EMPTY: Self = Self {
        sets: PerCell::filled(0),
        open: CellSet::EMPTY,
        changed: CellSet::EMPTY,
        trail: Table::filled(Loss { place: 0, digits: 0 }),
        top: 0,
        oldest: 0,
    };

    /// Starts again from the sets of `count` cells, all of which count as changed.
    pub fn reset(&mut self, count: usize, set_of: impl Fn(usize) -> Digits) {
        for (cell, set) in self.sets.slice_mut(0, count).iter_mut().enumerate() {
            *set = set_of(cell);
        }
        (self.open, self.changed) = (CellSet::first(count), CellSet::first(count));
        (self.top, self.oldest) = (0, 0);
    }

    pub fn of(&self, cell: usize) -> Digits {
        self.sets[cell]
    }

    pub fn sets(&self) -> &PerCell<Digits, W> {
        &self.sets
    }

    /// Gives a cell its digits with no record, for a caller that never goes back.
    pub fn set(&mut self, cell: usize, digits: Digits) {
        self.sets[cell] = digits;
    }

    /// Leaves the cell only those of its digits that are in `digits`. Whether that changes anything
    /// cannot be predicted, so there is no branch on it.
    #[inline(always)]
    pub fn keep(&mut self, cell: usize, digits: Digits) -> Narrowed {
        let (kept, lost) = (self.sets[cell] & digits, self.sets[cell] & !digits);
        self.sets[cell] = kept;
        self.changed.insert_if(cell, lost != 0);
        self.record(2 * cell, lost as u16);
        if W != SMALL {
            self.record(2 * cell + 1, (lost >> 16) as u16);
        }
        require(kept != 0)
    }

    #[inline(always)]
    fn record(&mut self, place: usize, digits: u16) {
        self.trail[self.top % Table::<Loss, 128, W>::LEN] = Loss { place: place as u16, digits };
        self.top += usize::from(digits != 0);
    }

    /// Strikes `digits` from those of `cells` that are open.
    #[inline(always)]
    pub fn strike(&mut self, cells: CellSet<W>, digits: Digits) -> Narrowed {
        (cells & self.open).iter().try_for_each(|cell| self.keep(cell, !digits))
    }

    /// After a `reset` of a small board, settles every cell that has one digit, and strikes that
    /// from its peers. It goes digit by digit, in vectors, and leaves nothing to undo.
    pub fn settle_givens(&mut self, layout: &Layout<W>) -> Narrowed {
        let (count, mut ruled_out) = (layout.rules.shape.cells(), [CellSet::<W>::EMPTY; 16]);
        let given = |cell| CellSet::only(cell) & CellSet::EMPTY.or_all_if(is_single(self.of(cell)));
        let givens = (0..count).fold(CellSet::EMPTY, |all, cell| all | given(cell));
        for cell in givens.iter() {
            ruled_out[usize::from(lowest(self.sets[cell])) % 16] |= layout.peers(cell);
        }
        let blocks = self.sets.slice_mut(0, count.next_multiple_of(32)).as_chunks_mut::<32>().0;
        for (index, sets) in blocks.iter_mut().enumerate() {
            for (digit, cells) in ruled_out.iter().enumerate().take(layout.side() + 1).skip(1) {
                let cells = (cells.0[index / 2 % W] >> (index % 2 * 32)) as u32;
                for (lane, set) in sets.iter_mut().enumerate() {
                    *set &= !if cells & 1 << lane != 0 { 1 << digit } else { 0 };
                }
            }
        }
        self.open -= givens;
        self.changed = self.open;
        require(self.sets.slice(0, count).iter().fold(true, |all, &set| all & (set != 0)))
    }

    /// Takes a cell that has changed since it was last taken.
    pub fn next_changed(&mut self) -> Option<usize> {
        self.changed.pop()
    }

    /// Takes all of them.
    pub fn take_changed(&mut self) -> CellSet<W> {
        core::mem::replace(&mut self.changed, CellSet::EMPTY)
    }

    /// Notes that the cell has one digit, and that its peers are about to lose it.
    pub fn settle(&mut self, cell: usize) {
        self.open.remove(cell);
    }

    pub fn open(&self) -> CellSet<W> {
        self.open
    }

    pub fn mark(&self) -> Mark {
        Mark(self.top as u16)
    }

    /// Returns to `mark`, with no cell counted as changed. Fails, and does nothing, if that is more
    /// than `128 * W` losses ago.
    #[must_use]
    pub fn undo(&mut self, Mark(mark): Mark) -> bool {
        let room = Table::<Loss, 128, W>::LEN;
        self.oldest = self.oldest.max((self.top + 1).saturating_sub(room));
        if usize::from(mark) < self.oldest {
            return false;
        }
        for index in usize::from(mark)..self.top {
            let Loss { place, digits } = self.trail[index % room];
            let (cell, half) = (usize::from(place / 2), if W == SMALL { 0 } else { place % 2 });
            self.sets[cell] |= Digits::from(digits) << (16 * half);
            self.open.insert_if(cell, !is_single(self.sets[cell]));
        }
        (self.top, self.changed) = (mark.into(), CellSet::EMPTY);
        true
    }
}
