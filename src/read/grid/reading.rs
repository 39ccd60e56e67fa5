//! Tries every way to read a block as whole boards: each doubtful row in a board, and skipped.

use super::rows::Supply;
use super::span::Span;
use crate::board::{CellSet, List};
use crate::read::row::{Doubt, Row};
use crate::read::slot::kind;
use crate::read::text::gap;

/// How many rows a plan tells apart. It keeps all beyond.
const PLANNED: usize = 512;

/// Which rows make the next boards of a block.
#[derive(Clone, Copy, Default)]
#[repr(C, packed(4))]
pub struct Plan {
    kept: CellSet<{ PLANNED / 64 }>,
    /// The number of the block's first row.
    first: u16,
    pub boards: u16,
}

impl Plan {
    fn index(&self, row: &Row) -> usize {
        row.end.rows.wrapping_sub(self.first).into()
    }

    pub fn keeps(&self, row: &Row) -> bool {
        self.index(row) >= PLANNED || { self.kept }.contains(self.index(row))
    }
}

/// One way to read the rows before `end`.
#[derive(Clone, Copy, Default)]
pub struct Reading {
    pub end: usize,
    pub boards: u16,
    pub plan: Plan,
    last: Span,
    /// While its boards are all parted alike, 1 more than the rows skipped for each. Else 0.
    habit: usize,
    /// The highest `habit` of another way to read the same rows.
    rival: Option<usize>,
    /// Whether two boards touch at an empty row, which may be making up for a lost one.
    has_seam: bool,
}

impl Reading {
    /// Among five boards a habit is no accident: nine lines between ten boards are no eleventh.
    pub fn is_clear(&self) -> bool {
        let is_parted = self.habit == 0 || self.end > self.last.end;
        self.rival.is_none_or(|rival| self.boards >= 5 && self.habit > rival)
            && !(self.has_seam && is_parted)
    }

    fn with_board(mut self, span: Span, supply: &Supply) -> Self {
        let (side, Span { start, end, .. }) = (supply.scanner.run.side, span);
        let (mut kept, place) = (self.plan.kept, |index| self.plan.index(supply.at(index)));
        let places = (start..end).filter(|&index| span.holds(index)).map(place);
        places.filter(|&place| place < PLANNED).for_each(|place| kept.insert(place));
        let touches = self.boards > 0 && start == self.last.end;
        let fits =
            place(end - 1) < PLANNED || (touches && place(end - 1) == place(start - 1) + side);
        let boards = self.plan.boards + u16::from(fits && self.plan.boards == self.boards);
        self.has_seam |=
            touches && (start - 1..=start).any(|it| supply.at(it).doubt == Doubt::Void);
        let habit = match (self.boards, 1 + end - self.last.end - side) {
            (0, _) => 1,
            (boards, habit) => {
                if boards == 1 || habit == self.habit {
                    habit
                } else {
                    0
                }
            }
        };
        Self {
            end,
            boards: self.boards + 1,
            plan: Plan { kept, boards, ..self.plan },
            last: span,
            habit,
            ..self
        }
    }

    /// Two readings that end at the same row go on as one, with a rival.
    fn join(mut self, open: &mut List<Self, 16>) {
        self.rival = if open.is_full() { Some(usize::MAX) } else { self.rival };
        match open.iter_mut().find(|it| it.end == self.end) {
            None => open.push(self),
            // Nine empty rows that stand apart are a board.
            Some(_) if self.boards == 0 => {}
            Some(other) => {
                let rival = other.rival.max(self.rival).max(Some(other.habit.min(self.habit)));
                *other = Self { rival, ..if self.habit > other.habit { self } else { *other } };
            }
        }
    }
}

/// Gives the reading that reaches the end of the block, or as an error the one that gets furthest.
/// `first` is the number of its first row.
pub fn search(supply: &mut Supply, first: u16) -> Result<Reading, Reading> {
    let mut here = Reading { plan: Plan { first, ..Plan::default() }, ..Reading::default() };
    let (mut open, top) = (List::default(), *supply.at(0));
    // A solution may well start with 1 to 9.
    let has_header = top.doubt == Doubt::Ruler
        && top.gap > gap::LINE
        && supply.style.usual.tally.has(kind::BLANK);
    loop {
        let Reading { end, boards, last: Span { widest, .. }, .. } = here;
        let is_closed = open.is_empty()
            && if boards > 0 { supply.fetch(end, widest) > widest } else { end > PLANNED / 4 };
        // A row in another style ends a block, and one or two may be its title.
        let next = if is_closed {
            None
        } else {
            supply.get(end).filter(|it| it.doubt != Doubt::Odd || boards == 0)
        };
        let Some(&Row { doubt, is_clear, .. }) = next else { break };
        for span in [false, true].map(|ruled| Span::new(supply, end, ruled)).into_iter().flatten() {
            here.with_board(span, supply).join(&mut open);
        }
        if doubt != Doubt::None && (doubt != Doubt::Odd || (end < 2 && !is_clear)) {
            Reading { end: end + 1, ..here }.join(&mut open);
        }
        if supply.scanner.is_cut_off() {
            break;
        }
        here = *open.iter().min_by_key(|it| it.end).ok_or(here)?;
        open.retain(|_, it| it.end > here.end);
    }
    if supply.scanner.is_cut_off() {
        let likelihood =
            |it: &&Reading| (it.habit, it.boards > 0, it.plan.keeps(&top) != has_header);
        here = *open.iter().chain([&here]).max_by_key(likelihood).unwrap_or(&here);
    }
    if here.boards > 0 { Ok(here) } else { Err(here) }
}
