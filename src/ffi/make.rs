//! Making puzzles, cages and regions.

use super::arguments::{layout, not_null, output, outputs, within};
use super::explain::{hardest_step, no_step};
use super::report::{Failure, or_return};
use super::*;
use crate::board::{
    BLANK, Board, Format, Group, Groups, LARGE, MAX_CELLS, Rules, SMALL, Shape, impossible, message,
};
use crate::explain::rating::SEARCH;
use crate::make::{
    Caged, MAX_PATCH_SIDE, Puzzle, REGION_SIDES, Random, Recipe, Symmetry, Unfilled, givens, make,
};
use core::ffi::{c_int, c_uint, c_void};

/// Symmetries: which cells are given, whatever their digits.
pub const SUDOKU_SYMMETRY_NONE: c_int = 0;
/// The usual one in print.
pub const SUDOKU_SYMMETRY_HALF_TURN: c_int = 1;
pub const SUDOKU_SYMMETRY_QUARTER_TURN: c_int = 2;
/// Left to right.
pub const SUDOKU_SYMMETRY_MIRROR: c_int = 3;
pub const SUDOKU_SYMMETRY_BOTH_MIRRORS: c_int = 4;
/// A mirror on the diagonal through r1c1.
pub const SUDOKU_SYMMETRY_DIAGONAL: c_int = 5;
pub const SUDOKU_SYMMETRY_BOTH_DIAGONALS: c_int = 6;
pub const SUDOKU_SYMMETRY_ALL: c_int = 7;

/// What puzzle to make. Zero it, then set what you need: all zero, like NULL, asks
/// for a minimal puzzle of any difficulty. A negative field, a minimum above a
/// maximum that is not 0, min_clues above the number of cells or an unknown
/// symmetry is SUDOKU_ERROR_ARGUMENT.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct sudoku_recipe {
    /// Any values. Each pair gives an unrelated puzzle, and the same one every time:
    /// the library reads no clock. Other bounds or another symmetry also give an
    /// unrelated puzzle, so one seed can serve all levels.
    pub seed: c_uint,
    pub number: c_uint,
    /// One SUDOKU_SYMMETRY_ constant.
    pub symmetry: c_int,
    /// Bounds on the number of givens, where 0 is none. Equal bounds give exactly
    /// that many.
    pub min_clues: c_int,
    pub max_clues: c_int,
    /// Bounds on the rating, in tenths, where 0 is none. Easy is 10 to 14, medium 15
    /// to 24, hard 25 to 49, and diabolical 50 and up.
    pub min_rating: c_int,
    pub max_rating: c_int,
    /// How many full grids to start from. The work on each is bounded. 0 is a
    /// default that ends in a few seconds.
    pub max_tries: c_int,
    /// Must be 0.
    pub reserved: [c_int; 4],
}

/// Writes to cells a puzzle with exactly one solution under rules. Text has dots for
/// blanks, and no NUL. solution gets the full grid in the same form, and hardest
/// what sudoku_rate_puzzle would give. recipe, solution and hardest may be NULL.
///
///   SUDOKU_OK           The puzzle is within the recipe's bounds.
///   SUDOKU_GAVE_UP      No try met them. The outputs hold the nearest puzzle found,
///                       which is unique too, or blanks if no grid was even filled.
///   SUDOKU_NO_SOLUTION  No grid keeps the rules. The outputs hold blanks.
///
/// Clues are removed, each with its symmetric twins, until none can go without
/// breaking uniqueness or a bound. Above side 9, or with groups, a clue may also
/// stay because its test ran too long. Uniqueness is always proved.
///
/// The same rules and recipe give the same puzzle in every format, on every CPU and
/// platform, whether or not hardest is asked for. They also do so in every later 1.x
/// if the rules are classic, the status is SUDOKU_OK, max_rating is below 50 and
/// min_rating is at most 50.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_make_puzzle(
    rules: *const sudoku_rules,
    cells: *mut c_void,
    size: usize,
    format: c_int,
    recipe: *const sudoku_recipe,
    solution: *mut c_void,
    hardest: *mut sudoku_deduction,
) -> c_int {
    let _frame = AlignedFrame::default();
    or_return!(not_null(cells, "cells"));
    // SAFETY: the caller keeps the header's terms for each pointer.
    let (rules, format) = or_return!(unsafe { layout(rules, size, format) });
    // SAFETY: the same.
    let recipe = or_return!(read_recipe(unsafe { recipe.as_ref() }, rules.shape));

    let outputs = Outputs { format, size, cells, solution, hardest, killer: None };
    // SAFETY: the same.
    unsafe { outputs.make(rules, &recipe) }
}

/// Makes a killer, as sudoku_make_puzzle makes a puzzle. A side above 12 is
/// SUDOKU_ERROR_RULES.
///
/// It also writes count connected cages with sums, which cover the board. cages and
/// members, which they point into, must each have room for side * side. count is 0
/// where cells is left blank for want of a grid.
///
/// The puzzle is unique under rules together with the cages, so pass both to the
/// other calls: hardest->index counts the groups of rules, then the cages. It has
/// givens only where the bounds call for them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_make_cages(
    rules: *const sudoku_rules,
    cells: *mut c_void,
    size: usize,
    format: c_int,
    recipe: *const sudoku_recipe,
    solution: *mut c_void,
    hardest: *mut sudoku_deduction,
    cages: *mut sudoku_group,
    members: *mut c_int,
    count: *mut c_int,
) -> c_int {
    let _frame = AlignedFrame::default();
    if cells.is_null() || cages.is_null() || members.is_null() || count.is_null() {
        return SUDOKU_ERROR_NULL;
    }
    // SAFETY: the caller keeps the header's terms for each pointer.
    if unsafe { rules.as_ref() }.is_some_and(|rules| rules.side > MAX_PATCH_SIDE as c_int) {
        return SUDOKU_ERROR_RULES;
    }
    // SAFETY: the same.
    let (rules, format) = or_return!(unsafe { layout(rules, size, format) });
    // SAFETY: the same.
    let recipe = or_return!(read_recipe(unsafe { recipe.as_ref() }, rules.shape));

    let killer = Some((cages, members, count));
    let outputs = Outputs { format, size, cells, solution, hardest, killer };
    // SAFETY: the same.
    unsafe { outputs.make(rules, &Recipe { wants_cages: true, ..recipe }) }
}

/// Writes side connected jigsaw regions that some full grid satisfies, and of which
/// at most one is a rectangle. Pass them as the groups of rules with SUDOKU_NO_BOXES.
///
/// A side outside 4 to 12 is SUDOKU_ERROR_ARGUMENT. regions must have room for side,
/// and members, which they point into, for side * side. seed and number are as in a
/// recipe.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_make_regions(
    side: c_int,
    seed: c_uint,
    number: c_uint,
    regions: *mut sudoku_group,
    members: *mut c_int,
) -> c_int {
    let _frame = AlignedFrame::default();
    or_return!(not_null(regions, "regions"));
    or_return!(not_null(members, "members"));
    let side = or_return!(within(side, REGION_SIDES, "side"));
    let Some(shape) = Shape::without_boxes(side as u8) else {
        return impossible(SUDOKU_ERROR_ARGUMENT);
    };

    let made = crate::make::regions(shape, &mut Random::new(seed, number));

    // SAFETY: the caller keeps the header's terms, and the regions hold each cell once.
    unsafe { write_groups(&mut (0..).map_while(|index| made.group(index)), regions, members) };
    SUDOKU_OK
}

fn read_recipe(recipe: Option<&sudoku_recipe>, shape: Shape) -> Result<Recipe, Failure> {
    let recipe = recipe.copied().unwrap_or_default();
    let maximum = |value, minimum: c_int, name| match value {
        0 => Ok(c_int::MAX),
        _ => within(value, minimum..=c_int::MAX, name),
    };
    let symmetry = within(recipe.symmetry, 0..=SUDOKU_SYMMETRY_ALL, "symmetry")?;
    let min_clues = within(recipe.min_clues, 0..=shape.cells() as c_int, "min_clues")?;
    let min_rating = within(recipe.min_rating, 0..=c_int::MAX, "min_rating")?;
    let max_tries = within(recipe.max_tries, 0..=c_int::MAX, "max_tries")?;
    for reserved in recipe.reserved {
        within(reserved, 0..=0, "reserved")?;
    }
    Ok(Recipe {
        seed: recipe.seed,
        number: recipe.number,
        symmetry: Symmetry::ALL[symmetry as usize % Symmetry::ALL.len()],
        min_clues: min_clues as usize,
        max_clues: shape.cells().min(maximum(recipe.max_clues, min_clues, "max_clues")? as usize),
        min_rating: min_rating as u32,
        max_rating: maximum(recipe.max_rating, min_rating, "max_rating")?.min(SEARCH.into()) as u8,
        max_tries: (max_tries > 0).then_some(max_tries as u32),
        wants_cages: false,
    })
}

/// Where a puzzle goes.
///
/// cbindgen:ignore
struct Outputs {
    format: Format,
    size: usize,
    cells: *mut c_void,
    solution: *mut c_void,
    hardest: *mut sudoku_deduction,
    /// The cages, their members and their count.
    killer: Option<(*mut sudoku_group, *mut c_int, *mut c_int)>,
}

impl Outputs {
    /// # Safety
    ///
    /// The pointers must keep the header's terms for these rules.
    unsafe fn make(&self, rules: Rules, recipe: &Recipe) -> c_int {
        let sized =
            if rules.shape.is_small() { Self::sized::<SMALL> } else { Self::sized::<LARGE> };
        // SAFETY: the caller vouches for the pointers.
        unsafe { sized(self, rules, recipe) }
    }

    /// Apart, so that a small board does not pay for the stack of a large one.
    #[inline(never)]
    unsafe fn sized<const W: usize>(&self, rules: Rules, recipe: &Recipe) -> c_int {
        // SAFETY: the caller vouches for the pointers.
        unsafe {
            match &make::<W>(rules, recipe) {
                Ok(puzzle) => self.succeed(rules, puzzle),
                Err(Unfilled::Impossible) => {
                    self.fail(SUDOKU_NO_SOLUTION, "No grid keeps these rules.")
                }
                Err(Unfilled::OutOfGuesses) => self.fail(SUDOKU_GAVE_UP, "No grid was found."),
            }
        }
    }

    #[inline(never)] // Its boards are off the stack until the puzzle is made.
    unsafe fn succeed<const W: usize>(&self, rules: Rules, puzzle: &Puzzle<W>) -> c_int {
        let givens = givens(&puzzle.grid, &puzzle.clues);
        let [givens, grid] =
            [&givens, &puzzle.grid].map(|board| board.slice(0, rules.shape.cells()));
        let caged = Caged::new(rules, puzzle.cut.as_ref(), grid);
        // SAFETY: the caller vouches for the pointers.
        if let Some(hardest) = unsafe { output(self.hardest) } {
            let rules = caged.rules();
            hardest.write(hardest_step(Board { rules, format: Format::Int8, bytes: givens }, grid));
        }
        // SAFETY: the same.
        unsafe { self.write(givens, grid, &mut caged.cages()) };
        if puzzle.miss == 0 { SUDOKU_OK } else { SUDOKU_GAVE_UP }
    }

    #[inline(never)] // The same.
    unsafe fn fail(&self, status: c_int, why: &'static str) -> c_int {
        // SAFETY: the caller vouches for the pointers.
        if let Some(hardest) = unsafe { output(self.hardest) } {
            hardest.write(no_step(&message!(why)));
        }
        // SAFETY: the same.
        unsafe { self.write(&[BLANK; MAX_CELLS], &[BLANK; MAX_CELLS], &mut core::iter::empty()) };
        status
    }

    unsafe fn write(&self, givens: &[u8], grid: &[u8], made: &mut dyn Iterator<Item = Group>) {
        for (digits, board) in [(grid, self.solution), (givens, self.cells)] {
            // SAFETY: the caller vouches for the boards, and only one is borrowed at a time.
            if let Some(board) = unsafe { outputs(board.cast(), self.size) } {
                self.format.encode(digits, board);
            }
        }
        if let Some((cages, members, count)) = self.killer {
            // SAFETY: the same; and the cages hold each cell once.
            unsafe { count.write(write_groups(made, cages, members)) };
        }
    }
}

/// Returns how many groups there were.
///
/// # Safety
///
/// `groups` and `members` must have room for the groups and for all their cells.
unsafe fn write_groups(
    made: &mut dyn Iterator<Item = Group>,
    groups: *mut sudoku_group,
    mut members: *mut c_int,
) -> c_int {
    let mut written = 0;
    for Group { kind, cells, number, .. } in made {
        let (count, flags) = (cells.len() as c_int, kind as c_int);
        let group = sudoku_group { cells: members, count, sum: number, flags, reserved: 0 };
        // SAFETY: the caller vouches for the room.
        unsafe {
            groups.add(written).write(group);
            members.copy_from_nonoverlapping(cells.as_ptr().cast(), cells.len());
            members = members.add(cells.len());
        }
        written += 1;
    }
    written as c_int
}
