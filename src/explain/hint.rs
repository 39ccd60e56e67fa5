//! The steps that a player is told of: the next, and a puzzle's hardest.

use super::kinds::StepKind;
use super::ladder::Walk;
use super::marks::Candidate;
use super::notes::Notes;
use super::scene::Scene;
use super::step::{Effect, Pattern, Step};
use super::techniques::search;
use super::words::{Route, tell};
use super::{Atlas, Goal, rating, reasons};
use crate::board::{Board, Digits, Entry, LARGE, Message, PerCell, Rule, SMALL};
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

/// Does some work on a `Walk` that starts from the board, with the stack that its size needs.
macro_rules! walking {
    ($board:expr, |$walk:ident| $work:expr) => {{
        let mut result = Default::default();
        match $board.rules.shape.is_small() {
            true => with_walk::<SMALL>($board, &mut |$walk| result = $work),
            false => with_walk::<LARGE>($board, &mut |$walk| result = $work),
        }
        result
    }};
}

#[inline(never)] // So that a small board does not pay for the stack of a large one.
fn with_walk<const W: usize>(board: Board, work: &mut dyn FnMut(&mut Walk<W>)) {
    let mut layout = Layout::EMPTY;
    layout.load(board.rules);
    let mut atlas = Atlas::empty(&layout);
    atlas.load();
    let mut walk = Walk::empty(&atlas);
    walk.notes.load(board.bytes, board.format);
    work(&mut walk);
}

/// `None` for a full board.
pub fn next_hint(progress: &Progress, mut drawing: Drawing) -> Option<Explanation> {
    walking!(progress.board, |walk| next(walk, progress, &mut drawing))
}

/// The first step of the highest rating on the way to the puzzle's one solution. `None` for a full
/// board.
pub fn hardest(puzzle: Board, solution: &[u8]) -> Option<Explanation> {
    walking!(puzzle, |walk| first_hardest(walk, solution))
}

/// Whether the techniques up to `ceiling` that assume nothing fill the puzzle, which shows that it
/// has just the one solution. That is then written.
pub fn deduce(puzzle: Board, ceiling: u8, solution: &mut [u8]) -> bool {
    walking!(puzzle, |walk| {
        walk.is_unique = false;
        let cells = walk.notes.blanks();
        walk.next_above(ceiling, ceiling, cells);
        solution.iter_mut().zip(walk.notes.grid().cells()).for_each(|(out, &digit)| *out = digit);
        walk.notes.blanks().is_empty()
    })
}

fn next<const W: usize>(
    walk: &mut Walk<W>,
    progress: &Progress,
    drawing: &mut Drawing,
) -> Option<Explanation> {
    for (cell, &mask) in progress.masks.unwrap_or_default().iter().enumerate() {
        walk.notes.strike(cell, if mask == 0 { 0 } else { !mask });
    }
    // Strikes are of no use to a player who keeps no marks, so for one of those go on to a digit.
    let (mut hardest, mut before, mut taken) = (Moment::none(), 0, 0);
    let start = *walk.notes.store().sets();
    loop {
        let mut step = walk.next_step();
        if step.is_none() {
            step = search::reveal(&walk.notes, progress.solution);
        }
        let step = step.as_ref()?;
        // Of several like it, the last has most to do with the digit.
        let is_alike =
            || scene(&walk.notes, step).kind().name == hardest.scene(walk.notes.atlas).kind().name;
        if step.rating > hardest.step.rating || step.rating == hardest.step.rating && is_alike() {
            hardest.record(step, &walk.notes);
            before = taken;
        }
        if let Effect::Strike(struck) = &step.effect {
            for (cell, digits) in struck.iter() {
                drawing.strikes.get_mut(cell).into_iter().for_each(|all| *all |= digits);
            }
            if progress.masks.is_none() {
                walk.notes.apply(&step.effect);
                taken += 1;
                continue;
            }
        }
        let (told, last) = (hardest.scene(walk.notes.atlas), scene(&walk.notes, step));
        if !drawing.reasons.is_empty() {
            reasons::draw(&told, drawing.reasons);
        }
        let sequel = (taken > before).then(|| (taken - before - 1, &last));
        return Some(explain(
            &told,
            &Route { start: start.slice(0, PerCell::<Digits, W>::LEN), before, sequel },
        ));
    }
}

fn first_hardest<const W: usize>(walk: &mut Walk<W>, solution: &[u8]) -> Option<Explanation> {
    let Goal { cells, ceiling, .. } = Goal::up_to(rating::SEARCH);
    let mut hardest = Moment::none();
    while let Some(ref step) = walk.next_above(hardest.step.rating, ceiling, cells) {
        hardest.record(step, &walk.notes);
        walk.notes.apply(&step.effect);
    }
    if let Some(ref step) = search::reveal(&walk.notes, solution) {
        hardest.record(step, &walk.notes);
    }
    let route = Route { start: &[], before: 0, sequel: None };
    (hardest.step.rating > 0).then(|| explain(&hardest.scene(walk.notes.atlas), &route))
}

fn scene<'a, const W: usize>(notes: &'a Notes<W>, step: &'a Step<W>) -> Scene<'a> {
    let digits = notes.grid().cells();
    Scene::new(notes.atlas, digits, notes.store().sets().slice(0, digits.len()), step)
}

#[inline(never)] // Its messages need not be on the stack while techniques run.
fn explain(told: &Scene, route: &Route) -> Explanation {
    let last = route.sequel.map_or(told, |(_, last)| last);
    let position = |cell| told.rules.shape.position(cell);
    Explanation {
        kind: told.kind(),
        rating: told.rating,
        placed: last.placed.map(|one| Entry { at: position(one.cell()), digit: one.digit() }),
        focus: last.focus(),
        message: tell(told, route),
    }
}

/// A step with the board before it. Wording is slow, so it waits until no harder step has come.
struct Moment<const W: usize> {
    step: Step<W>,
    digits: PerCell<u8, W>,
    candidates: PerCell<Digits, W>,
}

impl<const W: usize> Moment<W> {
    /// Any step is harder.
    #[inline(always)]
    fn none() -> Self {
        let effect = Effect::Place(Candidate::NONE);
        Self {
            step: Step { rating: 0, pattern: Pattern::Search, effect },
            digits: const { PerCell::filled(0) },
            candidates: const { PerCell::filled(0) },
        }
    }

    #[inline(never)] // Its copies need not be on the stack while techniques run.
    fn record(&mut self, step: &Step<W>, notes: &Notes<W>) {
        let cells = notes.grid().cells();
        self.digits
            .slice_mut(0, cells.len())
            .iter_mut()
            .zip(cells)
            .for_each(|(to, from)| *to = *from);
        (self.step, self.candidates) = (step.clone(), *notes.store().sets());
    }

    fn scene<'a>(&'a self, atlas: &'a Atlas<W>) -> Scene<'a> {
        let count = atlas.shape().cells();
        Scene::new(atlas, self.digits.slice(0, count), self.candidates.slice(0, count), &self.step)
    }
}
