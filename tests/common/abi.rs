//! The C ABI, declared again so that the tests do not move when the library does.

use std::ffi::{CStr, c_char, c_int, c_void};
use std::sync::OnceLock;

pub const OK: c_int = 0;
pub const CONFLICT: c_int = 1;
pub const BAD_CELL: c_int = 2;
pub const WRONG_SUM: c_int = 3;
pub const GIVEN_CHANGED: c_int = 4;
pub const INCOMPLETE: c_int = 5;
pub const NO_SOLUTION: c_int = 6;
pub const NOT_UNIQUE: c_int = 7;
pub const GAVE_UP: c_int = 8;
pub const BAD_TEXT: c_int = 9;
pub const NEED_MORE: c_int = 10;
pub const END: c_int = 11;
pub const BROKEN_RULE: c_int = 12;
pub const MISTAKE: c_int = 13;
pub const ERROR_NULL: c_int = -1;
pub const ERROR_RULES: c_int = -2;
pub const ERROR_FORMAT: c_int = -3;
pub const ERROR_SIZE: c_int = -4;
pub const ERROR_ARGUMENT: c_int = -5;

pub const TEXT: c_int = 0;
pub const FORMATS: [c_int; 5] = [TEXT, 1, 2, 4, 8];

pub const RULE_ROW: c_int = 1;
pub const RULE_COLUMN: c_int = 2;
pub const RULE_BOX: c_int = 4;
pub const RULE_GROUP: c_int = 8;
pub const RULE_SUM: c_int = 16;
pub const RULE_SYMBOL: c_int = 32;
pub const RULE_RELATION: c_int = 64;

pub const DISTINCT: c_int = 0;
pub const TOTAL: c_int = 1;
pub const ARROW: c_int = 2;
pub const WEIGHTED: c_int = 3;
pub const ONLY: c_int = 4;
pub const RISING: c_int = 5;
pub const RUN: c_int = 6;
pub const PALINDROME: c_int = 7;
pub const APART: c_int = 8;
pub const DIFFERENCE: c_int = 9;
pub const RATIO: c_int = 10;
pub const TABLE: c_int = 11;

pub const BY_LAST_CELL: c_int = 1;
pub const BY_HIDDEN_SINGLE: c_int = 2;
pub const BY_NAKED_SINGLE: c_int = 3;
pub const BY_POINTING: c_int = 4;
pub const BY_CLAIMING: c_int = 5;
pub const BY_NAKED_SET: c_int = 6;
pub const BY_HIDDEN_SET: c_int = 7;
pub const BY_FISH: c_int = 8;
pub const BY_WING: c_int = 9;
pub const BY_UNIQUENESS: c_int = 10;
pub const BY_CHAIN: c_int = 11;
pub const BY_SUM: c_int = 12;
pub const BY_RELATION: c_int = 13;
pub const BY_CONTRADICTION: c_int = 14;
pub const BY_SEARCH: c_int = 15;

pub const NO_BOXES: c_int = 1;

pub const KERNELS: [&CStr; 5] = [c"portable", c"ssse3", c"avx2", c"avx512", c"neon"];

#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct Group {
    pub cells: *const c_int,
    pub count: c_int,
    pub sum: c_int,
    pub flags: c_int,
    pub reserved: c_int,
}

#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct Rules {
    pub side: c_int,
    pub box_width: c_int,
    pub box_height: c_int,
    pub flags: c_int,
    pub groups: *const Group,
    pub group_count: c_int,
    pub reserved: c_int,
}

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Report {
    pub row: c_int,
    pub column: c_int,
    pub digit: c_int,
    pub other_row: c_int,
    pub other_column: c_int,
    pub rule: c_int,
    pub index: c_int,
    pub reserved: c_int,
    pub message: [u8; 128],
}

impl Report {
    /// Holds nothing that the library writes, so a field left alone shows.
    pub const UNWRITTEN: Self = Self {
        row: 99,
        column: 99,
        digit: 99,
        other_row: 99,
        other_column: 99,
        rule: 99,
        index: -99,
        reserved: 99,
        message: [0xaa; 128],
    };

    /// Panics unless the message is printable ASCII with a NUL.
    pub fn text(&self) -> &str {
        let text = CStr::from_bytes_until_nul(&self.message).expect("a NUL");
        assert!(text.to_bytes().iter().all(|byte| (b' '..=b'~').contains(byte)), "{text:?}");
        text.to_str().unwrap()
    }
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct Reader {
    pub offset: usize,
    pub line: usize,
    pub state: [usize; 62],
}

impl Reader {
    pub const NEW: Self = Self { offset: 0, line: 0, state: [0; 62] };
}

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Deduction {
    pub technique: c_int,
    pub order: c_int,
    pub rating: c_int,
    pub row: c_int,
    pub column: c_int,
    pub digit: c_int,
    pub rule: c_int,
    pub index: c_int,
    pub reserved: [c_int; 4],
    pub name: [u8; 32],
    pub message: [u8; 256],
}

impl Deduction {
    /// Holds nothing that the library writes, so a field left alone shows.
    // SAFETY: it is all integers.
    pub const UNWRITTEN: Self = unsafe { std::mem::transmute([0xaa_u8; size_of::<Self>()]) };
}

#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct Recipe {
    pub seed: u32,
    pub number: u32,
    pub symmetry: c_int,
    pub min_clues: c_int,
    pub max_clues: c_int,
    pub min_rating: c_int,
    pub max_rating: c_int,
    pub max_tries: c_int,
    pub reserved: [c_int; 4],
}

/// Declares functions that call the exports of the same names.
macro_rules! exports {
    ($(fn $name:ident($($argument:ident: $type:ty),*) -> $result:ty;)*) => {$(
        #[allow(clippy::too_many_arguments)]
        pub unsafe fn $name($($argument: $type),*) -> $result {
            static FUNCTION: OnceLock<unsafe extern "C" fn($($type),*) -> $result> = OnceLock::new();
            // SAFETY: the type is the contract's, and the caller keeps its terms.
            unsafe { FUNCTION.get_or_init(|| super::symbol(stringify!($name)))($($argument),*) }
        }
    )*};
}

exports! {
    fn sudoku_is_valid(cells81: *const c_char) -> c_int;
    fn sudoku_is_valid_rows(rows9: *const *const c_char) -> c_int;
    fn sudoku_check_cells(rules: *const Rules, cells: *const c_void, size: usize, format: c_int,
        report: *mut Report) -> c_int;
    fn sudoku_check_move(rules: *const Rules, cells: *const c_void, size: usize, format: c_int,
        row: c_int, column: c_int, digit: c_int, report: *mut Report) -> c_int;
    fn sudoku_check_solution(rules: *const Rules, cells: *const c_void, size: usize, format: c_int,
        puzzle: *const c_void, report: *mut Report) -> c_int;
    fn sudoku_conflict_marks(rules: *const Rules, cells: *const c_void, size: usize, format: c_int,
        marks: *mut u8) -> c_int;
    fn sudoku_candidate_masks(rules: *const Rules, cells: *const c_void, size: usize, format: c_int,
        masks: *mut u32) -> c_int;
    fn sudoku_find_solutions(rules: *const Rules, cells: *const c_void, size: usize, format: c_int,
        limit: c_int, max_guesses: c_int, solution: *mut c_void, found: *mut c_int) -> c_int;
    fn sudoku_check_batch(rules: *const Rules, cells: *const c_void, size: usize, format: c_int,
        stride: usize, boards: usize, statuses: *mut u8) -> c_int;
    fn sudoku_check_solution_batch(rules: *const Rules, cells: *const c_void, size: usize,
        format: c_int, puzzles: *const c_void, stride: usize, boards: usize,
        statuses: *mut u8) -> c_int;
    fn sudoku_read_next(reader: *mut Reader, text: *const c_char, size: usize, more: c_int,
        cells82: *mut c_char, report: *mut Report) -> c_int;
    fn sudoku_next_hint(rules: *const Rules, cells: *const c_void, size: usize, format: c_int,
        puzzle: *const c_void, masks: *const u32, max_guesses: c_int, hint: *mut Deduction,
        reasons: *mut u32, strikes: *mut u32) -> c_int;
    fn sudoku_rate_puzzle(rules: *const Rules, cells: *const c_void, size: usize, format: c_int,
        max_guesses: c_int, hardest: *mut Deduction) -> c_int;
    fn sudoku_make_puzzle(rules: *const Rules, cells: *mut c_void, size: usize, format: c_int,
        recipe: *const Recipe, solution: *mut c_void, hardest: *mut Deduction) -> c_int;
    fn sudoku_make_cages(rules: *const Rules, cells: *mut c_void, size: usize, format: c_int,
        recipe: *const Recipe, solution: *mut c_void, hardest: *mut Deduction, cages: *mut Group,
        members: *mut c_int, count: *mut c_int) -> c_int;
    fn sudoku_make_regions(side: c_int, seed: u32, number: u32, regions: *mut Group,
        members: *mut c_int) -> c_int;
    fn sudoku_read_sized(reader: *mut Reader, text: *const c_char, size: usize, more: c_int,
        side: *mut c_int, cells962: *mut c_char, report: *mut Report) -> c_int;
    fn sudoku_status_text(status: c_int) -> *const c_char;
    fn sudoku_version() -> c_int;
    fn sudoku_kernel() -> *const c_char;
    fn sudoku_use_kernel(name: *const c_char) -> c_int;
}
