//! The steps that a player is told of: the next, and a puzzle's hardest.

use super::kinds::StepKind;
use super::ladder::Walk;
use super::notes::Notes;
use super::step::{Effect, Step};
use super::techniques::search;
use super::words::{Sequel, tell};
use super::{Atlas, Goal, rating, reasons};
use crate::board::{Board, Digits, Entry, Format, LARGE, Message, PerCell, Rule, SMALL};
use crate::candidates::Layout;

/// A step as a player is told it.
pub struct Explanation {
    pub kind: StepKind,
    pub rating: u8,
    pub placed: Option<Entry>,
    /// The unit or group to look at.
    pub focus: Option<(Rule, usize)>,
    pub message: Message,
}

/// A board on which every entry and every pencil mark agrees with the one solution.
pub struct Progress<'a> {
    pub board: Board<'a>,
    /// 0 for a cell with no marks. `None` for a player who keeps none.
    pub masks: Option<&'a [Digits]>,
    pub solution: &'a [u8],
}

/// Some digits for each cell, all none to begin with. Either may be empty if it is not wanted.
pub struct Drawing<'a> {
    pub reasons: &'a mut [Digits],
    pub strikes: &'a mut [Digits],
}

/// Calls a function of a `Walk` that starts from the board, with the stack that its size needs.
macro_rules! walking {
    ($board:expr, $work:expr) => {
        match $board.rules.shape.is_small() {
            true => with_walk::<SMALL, _>($board, $work),
            false => with_walk::<LARGE, _>($board, $work),
        }
    };
}

#[inline(never)] // So that a small board does not pay for the stack of a large one.
fn with_walk<const W: usize, T>(board: Board, work: impl FnOnce(&mut Walk<W>) -> T) -> T {
    let mut layout = Layout::EMPTY;
    layout.load(board.rules);
    let mut atlas = Atlas::empty(&layout);
    atlas.load();
    let mut walk = Walk::empty(&atlas);
    walk.notes.load(board.bytes, board.format);
    work(&mut walk)
}

/// `None` for a full board.
pub fn next_hint(progress: &Progress, drawing: Drawing) -> Option<Explanation> {
    walking!(progress.board, |walk| next(walk, progress, drawing))
}

/// The first step of the highest rating on the way to the puzzle's one solution. `None` for a full
/// board.
pub fn hardest(puzzle: Board, solution: &[u8]) -> Option<Explanation> {
    walking!(puzzle, |walk| first_hardest(walk, solution))
}

/// Whether the techniques that assume nothing fill the puzzle, which shows that it has just the
/// one solution. That is then written.
pub fn deduce(puzzle: Board, solution: &mut [u8]) -> bool {
    walking!(puzzle, |walk| {
        walk.is_unique = false;
        let Goal { cells, ceiling, .. } = Goal::up_to(rating::SEARCH);
        walk.next_above(ceiling, ceiling, cells);
        solution.iter_mut().zip(walk.notes.grid().cells()).for_each(|(out, &digit)| *out = digit);
        walk.notes.blanks().is_empty()
    })
}

fn next<const W: usize>(
    walk: &mut Walk<W>,
    progress: &Progress,
    drawing: Drawing,
) -> Option<Explanation> {
    for (cell, &mask) in progress.masks.unwrap_or_default().iter().enumerate() {
        walk.notes.strike(cell, if mask == 0 { 0 } else { !mask });
    }
    // Strikes are of no use to a player who keeps no marks, so for one of those go on to a digit.
    let (mut hardest, mut earlier) = (None::<Moment<W>>, 0);
    let last = loop {
        let step = walk.next_step().or_else(|| search::reveal(&walk.notes, progress.solution))?;
        let Effect::Strike(struck) = &step.effect else { break step };
        for (cell, digits) in struck.iter() {
            drawing.strikes.get_mut(cell).into_iter().for_each(|all| *all |= digits);
        }
        if progress.masks.is_some() {
            break step;
        }
        if hardest.as_ref().is_none_or(|moment| step.rating > moment.step.rating) {
            hardest = Some(Moment::before(&step, &walk.notes));
        }
        walk.notes.apply(&step.effect);
        earlier += 1;
    };
    let (step, sequel) = match hardest.as_ref().filter(|moment| moment.step.rating >= last.rating) {
        Some(moment) => {
            moment.restore(&mut walk.notes);
            (&moment.step, Sequel { last: Some(&last), others: earlier - 1 })
        }
        None => (&last, Sequel { last: None, others: earlier }),
    };
    if !drawing.reasons.is_empty() {
        reasons::draw(&walk.notes, step, drawing.reasons);
    }
    Some(explain(&walk.notes, step, &sequel))
}

fn first_hardest<const W: usize>(walk: &mut Walk<W>, solution: &[u8]) -> Option<Explanation> {
    let (goal, alone) = (Goal::up_to(rating::SEARCH), Sequel { last: None, others: 0 });
    let (mut hardest, mut level) = (None, 0);
    while let Some(ref step) = walk.next_above(level, goal.ceiling, goal.cells) {
        (hardest, level) = (Some(Moment::before(step, &walk.notes)), step.rating);
        walk.notes.apply(&step.effect);
    }
    if let Some(ref step) = search::reveal(&walk.notes, solution) {
        return Some(explain(&walk.notes, step, &alone));
    }
    let moment = hardest.as_ref()?;
    moment.restore(&mut walk.notes);
    Some(explain(&walk.notes, &moment.step, &alone))
}

#[inline(never)] // Its messages need not be on the stack while techniques run.
fn explain<const W: usize>(notes: &Notes<W>, step: &Step<W>, sequel: &Sequel<W>) -> Explanation {
    let last = sequel.last.unwrap_or(step);
    let (kind, placed) = (step.kind(notes), last.effect.placed());
    Explanation {
        kind,
        rating: step.rating,
        placed: placed
            .map(|one| Entry { at: notes.atlas.position(one.cell()), digit: one.digit() }),
        focus: last.focus(notes),
        message: tell(notes, step, kind.name, sequel),
    }
}

/// A step with the board before it. Wording is slow, so it waits until no harder step has come.
struct Moment<const W: usize> {
    step: Step<W>,
    digits: PerCell<u8, W>,
    candidates: PerCell<Digits, W>,
}

impl<const W: usize> Moment<W> {
    fn before(step: &Step<W>, notes: &Notes<W>) -> Self {
        let (mut digits, cells) = (PerCell::filled(0), notes.grid().cells());
        digits.slice_mut(0, cells.len()).iter_mut().zip(cells).for_each(|(to, from)| *to = *from);
        Self { step: step.clone(), digits, candidates: *notes.store().sets() }
    }

    fn restore(&self, notes: &mut Notes<W>) {
        notes.load(self.digits.slice(0, notes.atlas.shape().cells()), Format::Int8);
        notes.blanks().iter().for_each(|cell| notes.strike(cell, !self.candidates[cell]));
    }
}
