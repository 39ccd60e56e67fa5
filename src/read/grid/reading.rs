//! Tries every way to read a block as whole boards: each doubtful row in a board, and skipped.

use super::plan::{PLANNED, Plan};
use super::rows::Supply;
use super::span::Span;
use crate::board::List;
use crate::read::row::{Doubt, Row};
use crate::read::text::gap;
use core::cmp::Reverse;

/// One way to read the rows before `end`.
#[derive(Clone, Copy, Default)]
pub struct Reading {
    pub end: usize,
    pub boards: u16,
    pub plan: Plan,
    /// How many rows it has skipped since its last board, and the widest gap in that.
    since: u16,
    widest: u8,
    /// Whether boards of the block have been read already.
    is_long: bool,
    /// The best other way to read the same rows.
    rival: Option<Rival>,
    /// How many rows it skips after a board, or a rival does if that is more.
    skipped: u16,
    /// Whether two boards touch at an empty row, which may be making up for a lost one.
    has_seam: bool,
    /// How many of its boards have a conflict, and the fewest that it or a rival has.
    broken: u16,
    least_broken: u16,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rival {
    /// It makes one more board of the lines between the boards.
    Longer,
    Irregular,
    AsRegular,
}

impl Reading {
    /// Among five boards a habit is no accident: nine lines between ten boards are no eleventh.
    pub fn is_clear(&self) -> bool {
        let has_habit = |least| (self.is_long || self.boards >= least) && self.plan.habit > 0;
        let wins = match self.rival {
            None => true,
            Some(Rival::Longer) => has_habit(3),
            Some(Rival::Irregular) => has_habit(5),
            Some(Rival::AsRegular) => false,
        };
        let is_parted = self.plan.habit == 0 || self.since > 0;
        // Rows that are cut in the wrong places bring conflicts, however even the gaps look.
        wins && !(self.has_seam && is_parted) && 2 * self.least_broken >= self.broken
    }

    fn last_end(&self) -> usize {
        self.end - usize::from(self.since)
    }

    /// Any rows can be cut into boards that touch. That is no habit if more of the `doubtful` rows can
    /// be `skipped` than chance would put between two boards.
    fn habit(&self, skipped: u16, doubtful: u16) -> u16 {
        let are_many = skipped > 1.max(self.boards / 3) || skipped > 4.max(doubtful / 2);
        if self.plan.habit == 1 && are_many { 0 } else { self.plan.habit }
    }

    fn with_board(mut self, span @ Span { start, end, widest, .. }: Span, supply: &Supply) -> Self {
        let (side, Self { boards, plan, .. }) = (supply.scanner.run.side, self);
        let (mut kept, place) = (plan.kept, |index| plan.index(supply.at(index)));
        let places = (start..end).filter(|&index| span.holds(index)).map(place);
        places.filter(|&place| place < PLANNED).for_each(|place| kept.insert(place));
        let touches = boards > 0 && self.since == 0;
        let follows = touches && place(end - 1) == place(start - 1) + side;
        let fits = plan.boards == boards && (place(end - 1) < PLANNED || follows);
        let habit = match (boards, (1 + end - self.last_end() - side) as u16) {
            (0, _) if !self.is_long => 1,
            (1, habit) if !self.is_long => habit,
            (_, habit) => habit * u16::from(habit == plan.habit),
        };
        self.plan = Plan { kept, boards: plan.boards + u16::from(fits), habit, ..plan };
        let is_void = |index| supply.at(index).doubt == Doubt::Void;
        let is_tight = touches && supply.at(start).gap.max(widest) == gap::LINE;
        self.has_seam |= is_tight && (is_void(start - 1) || is_void(start));
        let is_broken = u16::from(supply.doubtful > 0 && span.has_conflict(supply));
        (self.broken, self.least_broken) = (self.broken + is_broken, self.least_broken + is_broken);
        Self { end, boards: boards + 1, since: 0, widest, ..self }
    }

    /// Whether it can keep its habit; then fewer boards; then whether the next board is due.
    fn regularity(&self) -> impl Ord + use<> {
        let (habit, since) = (self.plan.habit, self.since);
        (since < habit, Reverse(self.boards), since + 1 == habit)
    }

    /// Two readings that end at the same row go on as one, with a rival. One that finds no room is
    /// a rival to all.
    fn join(mut self, open: &mut List<Self, 12>) {
        if open.is_full() {
            open.iter_mut().chain([&mut self]).for_each(|it| it.rival = Some(Rival::AsRegular));
        }
        match open.iter_mut().find(|it| it.end == self.end) {
            None => open.push(self),
            // Nine empty rows that stand apart are a board.
            Some(_) if self.boards == 0 => {}
            Some(other) => {
                let (mine, its) = (self.regularity(), other.regularity());
                let (best, worse) = if mine > its { (self, *other) } else { (*other, self) };
                let rival = match worse.rival {
                    _ if mine == its => Rival::AsRegular,
                    None if worse.boards > best.boards => Rival::Longer,
                    _ => Rival::Irregular,
                };
                let skipped = best.skipped.max(worse.skipped);
                let least_broken = best.least_broken.min(worse.least_broken);
                *other = Self { rival: best.rival.max(Some(rival)), skipped, least_broken, ..best };
            }
        }
    }
}

/// Gives the reading that reaches the end of the block, or as an error the one that gets furthest.
/// `plan` is empty, and has a `habit` if the block `is_long`.
pub fn search(
    supply: &mut Supply,
    plan: Plan,
    is_long: bool,
    is_probe: bool,
) -> Result<Reading, Reading> {
    let mut here = Reading { plan, is_long, ..Reading::default() };
    let (mut open, mut is_cut_off, top) = (List::default(), false, *supply.at(0));
    loop {
        let Reading { end, boards, widest, .. } = here;
        // It takes a wide gap, and no other reading that goes on, to end a block before text does.
        let is_over = |supply: &mut Supply| {
            if boards > 0 { supply.fetch(end, widest) > widest } else { end > PLANNED / 4 }
        };
        let next = if open.is_empty() && is_over(supply) { None } else { supply.get(end) };
        let row_follows = next.is_some();
        // A row in another style ends it too, but one or two may be its title.
        let next = next.filter(|it| it.doubt != Doubt::Odd || boards == 0);
        let Some(&Row { doubt, is_clear, .. }) = next else {
            let has_rival = has_unclear_end(&here, &open, supply, &top, row_follows);
            here.rival = here.rival.max(has_rival.then_some(Rival::AsRegular));
            break;
        };
        is_cut_off = is_probe && boards > 1;
        if is_cut_off {
            break;
        }
        for span in [false, true].map(|ruled| Span::new(supply, end, ruled)).into_iter().flatten() {
            here.with_board(span, supply).join(&mut open);
        }
        if doubt != Doubt::None && (doubt != Doubt::Odd || (end < 2 && !is_clear)) {
            let skipped = here.skipped + u16::from(boards > 0);
            Reading { end: end + 1, since: here.since + 1, skipped, ..here }.join(&mut open);
        }
        // A habit that the first window bore out needs no more rows than a plan holds.
        is_cut_off = is_long && here.plan.habit > 0 && here.plan.boards < boards;
        if is_cut_off || supply.scanner.is_cut_off() {
            break;
        }
        here = *open.iter().min_by_key(|it| it.end).ok_or(here)?;
        open.retain(|_, it| it.end > here.end);
    }
    if is_cut_off || supply.scanner.is_cut_off() {
        // What the window shows cannot decide. A solution may well start with 1 to 9.
        let has_header =
            top.doubt == Doubt::Ruler && top.gap > gap::LINE && supply.style.has_blanks();
        let most = open.iter().map(|it| it.skipped).fold(here.skipped, u16::max);
        let likelihood = |it: &&Reading| {
            let fits_top = it.plan.keeps(&top) != has_header;
            (
                it.habit(most, supply.doubtful),
                it.boards > 0,
                fits_top,
                it.skipped == most,
                it.is_clear(),
            )
        };
        here = *open.iter().chain([&here]).max_by_key(likelihood).unwrap_or(&here);
    }
    here.plan.habit = here.habit(here.skipped, supply.doubtful);
    if here.boards > 0 { Ok(here) } else { Err(here) }
}

/// Whether the block that starts at `top` may as well end elsewhere than `here` has it end.
fn has_unclear_end(
    here: &Reading,
    open: &[Reading],
    supply: &Supply,
    top: &Row,
    row_follows: bool,
) -> bool {
    let (&Reading { end, boards, plan, .. }, side) = (here, supply.scanner.run.side);
    let has_title = matches!(top.doubt, Doubt::Ruler | Doubt::Odd);
    let next = Some(supply.at(end)).filter(|_| row_follows);
    let is_damaged = next.is_some_and(|it| it.width != top.width || it.flaws > 0);
    // Spare rows that are not of its habit may as well stand between two boards.
    let period = side + usize::from(plan.habit).saturating_sub(1);
    let has_spare = end > usize::from(boards) * period + usize::from(has_title);
    if has_spare && here.rival == Some(Rival::Irregular) && !here.is_long {
        return true;
    } else if has_title {
        // A header must not make up for a last row that is damaged.
        let may_be_last = |next: &Row| match top.doubt {
            Doubt::Odd => top.flaws > 0,
            _ => is_damaged || (next.form != top.form && supply.style.has_blanks()),
        };
        let is_near = |next: &&Row| next.gap < gap::EMPTY_LINE || next.gap <= here.widest;
        return plan.keeps(top) && next.filter(is_near).is_some_and(may_be_last);
    }
    // Its last rows may begin a board in another style, or the next row be its own and damaged.
    let has_changed =
        row_follows && (end.saturating_sub(side)..end).any(|it| supply.at(it).doubt == Doubt::Odd);
    open.iter().any(|it| {
        (it.boards > boards && it.last_end() < here.last_end() + side)
            || ((is_damaged || has_changed) && it.boards == boards && it.last_end() > end)
    })
}
