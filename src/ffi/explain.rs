//! Hints and ratings.

use super::arguments::{board, guess_bound, inputs, output, outputs};
use super::report::{Failure, c_text, describe, or_return};
use super::solve::search_status;
use super::*;
use crate::board::{Board, Entry, Fault, Grid, MAX_CELLS, Message, Source, initialise, message};
use crate::check::{check_cells, keeps_givens, no_bad_cell};
use crate::explain::rating::{SEARCH, XYZ_WING};
use crate::explain::{self, Drawing, Explanation, Mistake, Progress, Technique};
use crate::solve::Search;
use core::ffi::{c_char, c_int, c_uint, c_void};
use core::mem::MaybeUninit;

/// Techniques. docs/hints.md has their ratings, and an example of each.
///
/// The only blank of a row, column, box or region.
pub const SUDOKU_BY_LAST_CELL: c_int = 1;
/// A digit's only place in such a unit.
pub const SUDOKU_BY_HIDDEN_SINGLE: c_int = 2;
/// A cell's only candidate.
pub const SUDOKU_BY_NAKED_SINGLE: c_int = 3;
/// Some cells see all of a digit's places in a box or region.
pub const SUDOKU_BY_POINTING: c_int = 4;
/// The same for a row or column.
pub const SUDOKU_BY_CLAIMING: c_int = 5;
/// Some cells of a unit have only as many candidates between them.
pub const SUDOKU_BY_NAKED_SET: c_int = 6;
/// Some digits have only as many places in a unit.
pub const SUDOKU_BY_HIDDEN_SET: c_int = 7;
/// X-wing, swordfish and jellyfish.
pub const SUDOKU_BY_FISH: c_int = 8;
/// XY-wing and XYZ-wing.
pub const SUDOKU_BY_WING: c_int = 9;
/// Unique rectangles and loops, and the bivalue grave. They are used only where no
/// group could tell the two fillings apart.
pub const SUDOKU_BY_UNIQUENESS: c_int = 10;
/// Chains and cycles.
pub const SUDOKU_BY_CHAIN: c_int = 11;
/// What a sum allows, or a unit's total less the cages in it.
pub const SUDOKU_BY_SUM: c_int = 12;
/// What a relation allows.
pub const SUDOKU_BY_RELATION: c_int = 13;
/// Assume a digit, and follow it until a rule breaks.
pub const SUDOKU_BY_CONTRADICTION: c_int = 14;
/// Nothing above applies: the digit comes from the solution.
pub const SUDOKU_BY_SEARCH: c_int = 15;

const _: () = {
    assert!(Technique::LastCell as c_int == SUDOKU_BY_LAST_CELL);
    assert!(Technique::HiddenSingle as c_int == SUDOKU_BY_HIDDEN_SINGLE);
    assert!(Technique::NakedSingle as c_int == SUDOKU_BY_NAKED_SINGLE);
    assert!(Technique::Pointing as c_int == SUDOKU_BY_POINTING);
    assert!(Technique::Claiming as c_int == SUDOKU_BY_CLAIMING);
    assert!(Technique::NakedSet as c_int == SUDOKU_BY_NAKED_SET);
    assert!(Technique::HiddenSet as c_int == SUDOKU_BY_HIDDEN_SET);
    assert!(Technique::Fish as c_int == SUDOKU_BY_FISH);
    assert!(Technique::Wing as c_int == SUDOKU_BY_WING);
    assert!(Technique::Uniqueness as c_int == SUDOKU_BY_UNIQUENESS);
    assert!(Technique::Chain as c_int == SUDOKU_BY_CHAIN);
    assert!(Technique::Sum as c_int == SUDOKU_BY_SUM);
    assert!(Technique::Relation as c_int == SUDOKU_BY_RELATION);
    assert!(Technique::Contradiction as c_int == SUDOKU_BY_CONTRADICTION);
    assert!(Technique::Search as c_int == SUDOKU_BY_SEARCH);
};

/// One step of solving, or why there is none. Positions count from 0, and a field
/// that does not apply is -1.
#[repr(C)]
pub struct sudoku_deduction {
    /// A SUDOKU_BY_ constant, or 0 for none.
    pub technique: c_int,
    /// 2 for a pair, X-wing or XY-wing; 3 for a triple, swordfish or XYZ-wing; 4
    /// for a quad or jellyfish.
    pub order: c_int,
    /// Sudoku Explainer's rating in tenths, or 0 for none: 10 to 14 is easy, 15 to
    /// 24 medium, 25 to 49 hard, and 50 to 100 diabolical. Classic ratings below 50
    /// are the same in every 1.x.
    pub rating: c_int,
    /// The digit to place, or the mistake.
    pub row: c_int,
    pub column: c_int,
    pub digit: c_int,
    /// The unit or group to look at, as in a report.
    pub rule: c_int,
    pub index: c_int,
    /// Written as 0.
    pub reserved: [c_int; 4],
    /// Such as "hidden pair"; empty for none.
    pub name: [c_char; 32],
    /// Printable ASCII and a NUL: "In box 4, only r5c2 can hold a 7."
    pub message: [c_char; 256],
}

/// Explains the easiest next step from the player's board, cells. puzzle has the
/// givens, in the same size and format; if it is NULL, all of cells is given.
/// Returns the first of these, with what hint then holds:
///
///   SUDOKU_BAD_CELL       In cells, then in puzzle: the cell.
///   (as sudoku_find_solutions at a limit of 2)
///                         The givens are not shown to have one solution. It is
///                         shown by a search within max_guesses, where 0 is no
///                         bound, or by techniques that assume no uniqueness.
///   SUDOKU_GIVEN_CHANGED  The first such cell, and its given.
///   SUDOKU_MISTAKE        The first entry that is not the solution's; else the
///                         first blank whose mask lacks the solution's digit, and
///                         that digit.
///   SUDOKU_END            The board is finished.
///   SUDOKU_OK             The step.
///
/// hint is required, and always gets a message, even from a wrong call. masks,
/// reasons and strikes may be NULL. Each has one entry a cell, in the form of
/// sudoku_candidate_masks. The last two are all 0 unless the status is SUDOKU_OK,
/// and untouched if it is negative.
///
/// masks are the player's pencil marks. A blank's candidates are its legal moves,
/// narrowed by its mask unless that is 0. The masks of filled cells are ignored.
///
/// A step either places a digit, or has a row of -1 and strikes at least one
/// candidate. reasons gets the candidates, and the digits of filled cells, that it
/// rests on. To take a step:
///
///   if (hint.row >= 0) {
///       board[hint.row * side + hint.column] = hint.digit;
///   } else {
///       sudoku_candidate_masks(rules, board, size, format, legal);
///       for (i = 0; i < side * side; i++)
///           masks[i] = legal[i] & (masks[i] ? masks[i] : ~0u) & ~strikes[i];
///   }
///
/// If masks is NULL the player keeps no marks, so the hint always places a digit.
/// Where strikes must come first, strikes has them all, and technique, order,
/// rating, name and reasons are those of the hardest step on the way.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_next_hint(
    rules: *const sudoku_rules,
    cells: *const c_void,
    size: usize,
    format: c_int,
    puzzle: *const c_void,
    masks: *const c_uint,
    max_guesses: c_int,
    hint: *mut sudoku_deduction,
    reasons: *mut c_uint,
    strikes: *mut c_uint,
) -> c_int {
    let _frame = AlignedFrame::default();
    // SAFETY: the caller keeps the header's terms for each pointer.
    let Some(hint) = (unsafe { output(hint) }) else { return SUDOKU_ERROR_NULL };
    // SAFETY: the same.
    let board = or_return!(unsafe { board(rules, cells, size, format) }, refuse, hint);
    let max_guesses = or_return!(guess_bound(max_guesses), refuse, hint);
    let count = board.rules.shape.cells();
    // SAFETY: the same.
    let (givens, masks) = unsafe { (inputs(puzzle.cast(), size), inputs(masks, count)) };
    let [reasons, strikes] = [reasons, strikes].map(|pointer| {
        // SAFETY: the same.
        unsafe { outputs(pointer, count) }.map_or(&mut [][..], |digits| initialise(digits, 0))
    });
    let puzzle = Board { bytes: givens.unwrap_or(board.bytes), ..board };

    or_return!(no_bad_cells(board, puzzle), point_out, hint);
    let mut solution = [0; MAX_CELLS];
    match solve(puzzle, max_guesses, true, &mut solution) {
        Err(Failure(SUDOKU_GAVE_UP, _)) if explain::deduce(puzzle, SEARCH, &mut solution) => {}
        result => or_return!(result, refuse, hint),
    }
    let progress = Progress { board, masks, solution: &solution };
    if let Some(status) = find_mistake(&progress, puzzle, hint) {
        return status;
    }
    match explain::next_hint(&progress, Drawing { reasons, strikes }) {
        Some(ref step) => write_step(step, hint),
        None => refuse(Failure(SUDOKU_END, message!(FINISHED)), hint),
    }
}

/// Rates a puzzle. Returns what sudoku_find_solutions would at a limit of 2.
///
/// hardest is required, and always gets a message. On SUDOKU_OK it is the first step
/// of the highest rating that a player would meet who followed the hints and kept
/// pencil marks. Its rating is the puzzle's. A full board has no step, and rates 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_rate_puzzle(
    rules: *const sudoku_rules,
    cells: *const c_void,
    size: usize,
    format: c_int,
    max_guesses: c_int,
    hardest: *mut sudoku_deduction,
) -> c_int {
    let _frame = AlignedFrame::default();
    // SAFETY: the caller keeps the header's terms for each pointer.
    let Some(hardest) = (unsafe { output(hardest) }) else { return SUDOKU_ERROR_NULL };
    // SAFETY: the same.
    let puzzle = or_return!(unsafe { board(rules, cells, size, format) }, refuse, hardest);
    let max_guesses = or_return!(guess_bound(max_guesses), refuse, hardest);

    or_return!(no_bad_cells(puzzle, puzzle), point_out, hardest);
    let mut solution = [0; MAX_CELLS];
    or_return!(solve(puzzle, max_guesses, max_guesses.is_none(), &mut solution), refuse, hardest);
    hardest.write(hardest_step(puzzle, &solution));
    SUDOKU_OK
}

/// cbindgen:ignore
const FINISHED: &str = "The board is finished.";

/// `solution` is the puzzle's only one.
pub(super) fn hardest_step(puzzle: Board, solution: &[u8]) -> sudoku_deduction {
    match explain::hardest(puzzle, solution) {
        Some(ref step) => deduction(step),
        None => no_step(&message!(FINISHED)),
    }
}

#[inline(never)] // So that its boards are off the stack when the techniques run.
fn no_bad_cells(board: Board, puzzle: Board) -> Result<(), Fault<'static>> {
    no_bad_cell(&Grid::new(board), Source::Cells)?;
    no_bad_cell(&Grid::new(puzzle), Source::Puzzle)
}

/// Fails unless the puzzle has one solution.
fn solve(
    puzzle: Board,
    max_guesses: Option<u32>,
    may_deduce: bool,
    solution: &mut [u8],
) -> Result<(), Failure> {
    keeps_rules(puzzle)?;
    // On a large board one fish or wing can save the search a hundred times its cost.
    if may_deduce && !puzzle.rules.shape.is_small() && explain::deduce(puzzle, XYZ_WING, solution) {
        return Ok(());
    }
    search(puzzle, max_guesses, solution)
}

#[inline(never)] // The same.
fn keeps_rules(puzzle: Board) -> Result<(), Failure> {
    check_cells(puzzle).map_err(|fault| Failure(fault.verdict() as c_int, fault.message()))
}

#[inline(never)] // The same.
fn search(puzzle: Board, max_guesses: Option<u32>, solution: &mut [u8]) -> Result<(), Failure> {
    let mut search = Search::new(2, max_guesses);
    let finished = search.run(puzzle);
    let status = search_status(finished, search.found());
    let why = match status {
        SUDOKU_OK => {
            let digits = search.first_solution().unwrap_or_default();
            solution.iter_mut().zip(digits).for_each(|(out, &digit)| *out = digit);
            return Ok(());
        }
        SUDOKU_NO_SOLUTION => "The puzzle has no solution.",
        SUDOKU_NOT_UNIQUE => "The puzzle has more than one solution.",
        _ => "The search ran out of guesses before showing that the puzzle has one solution.",
    };
    Err(Failure(status, message!(why)))
}

/// Writes what the player must put right first, if anything, and returns its status.
#[inline(never)] // Its boards are off the stack when the techniques run.
fn find_mistake(
    progress: &Progress,
    puzzle: Board,
    hint: &mut MaybeUninit<sudoku_deduction>,
) -> Option<c_int> {
    let grid = Grid::new(progress.board);
    if let Err(fault) = keeps_givens(&grid, &Grid::new(puzzle)) {
        return Some(point_out(fault, hint));
    }
    let mistake = Mistake::first(&grid, progress.masks.unwrap_or_default(), progress.solution)?;
    set_entry(hint.write(no_step(&mistake.message())), mistake.entry());
    Some(SUDOKU_MISTAKE)
}

fn refuse(Failure(status, message): Failure, out: &mut MaybeUninit<sudoku_deduction>) -> c_int {
    out.write(no_step(&message));
    status
}

fn point_out(fault: Fault, out: &mut MaybeUninit<sudoku_deduction>) -> c_int {
    let sudoku_report { row, column, digit, .. } = describe(&fault);
    out.write(sudoku_deduction { row, column, digit, ..no_step(&fault.message()) });
    fault.verdict() as c_int
}

fn write_step(step: &Explanation, out: &mut MaybeUninit<sudoku_deduction>) -> c_int {
    out.write(deduction(step));
    SUDOKU_OK
}

pub(super) fn no_step(message: &Message) -> sudoku_deduction {
    sudoku_deduction {
        technique: 0,
        order: -1,
        rating: 0,
        row: -1,
        column: -1,
        digit: -1,
        rule: -1,
        index: -1,
        reserved: [0; 4],
        name: [0; 32],
        message: c_text(message),
    }
}

fn deduction(step: &Explanation) -> sudoku_deduction {
    let mut out = no_step(&step.message);
    (out.technique, out.name) = (step.kind.technique as c_int, c_text(&message!(step.kind.name)));
    (out.order, out.rating) = (step.kind.order.map_or(-1, c_int::from), step.rating.into());
    if let Some(entry) = step.placed {
        set_entry(&mut out, entry);
    }
    if let Some((rule, index)) = step.focus {
        (out.rule, out.index) = (rule as c_int, index as c_int);
    }
    out
}

fn set_entry(out: &mut sudoku_deduction, Entry { at, digit }: Entry) {
    (out.row, out.column, out.digit) = (at.row.into(), at.column.into(), digit.into());
}
