//! Statuses, formats, rule bits and flags. cbindgen needs them as literals.

use crate::board::{Rule, Verdict};
use libc::c_int;

/// Statuses. 0: what was asked holds.
pub const SUDOKU_OK: c_int = 0;
/// A digit repeats in a row, column, box or group.
pub const SUDOKU_CONFLICT: c_int = 1;
/// A cell is neither a digit of this board nor a blank.
pub const SUDOKU_BAD_CELL: c_int = 2;
/// A group's digits exceed its sum, or fill the group and miss it.
pub const SUDOKU_WRONG_SUM: c_int = 3;
/// A digit of the puzzle was changed or erased.
pub const SUDOKU_GIVEN_CHANGED: c_int = 4;
/// A cell is still blank.
pub const SUDOKU_INCOMPLETE: c_int = 5;
/// The board breaks no rule yet, but cannot be finished.
pub const SUDOKU_NO_SOLUTION: c_int = 6;
/// The board has several solutions.
pub const SUDOKU_NOT_UNIQUE: c_int = 7;
/// The search ran out of guesses: the answer is unknown.
pub const SUDOKU_GAVE_UP: c_int = 8;
/// Text that looks like a board cannot be read safely.
pub const SUDOKU_BAD_TEXT: c_int = 9;
/// The reader needs more text.
pub const SUDOKU_NEED_MORE: c_int = 10;
/// The reader has reached the end of the text.
pub const SUDOKU_END: c_int = 11;
/// A required pointer is NULL.
pub const SUDOKU_ERROR_NULL: c_int = -1;
/// The rules or one of their groups hold a value that their comments exclude.
pub const SUDOKU_ERROR_RULES: c_int = -2;
/// The format is none of those below.
pub const SUDOKU_ERROR_FORMAT: c_int = -3;
/// The size is not that of one board with these rules and this format.
pub const SUDOKU_ERROR_SIZE: c_int = -4;
/// Another argument is out of range.
pub const SUDOKU_ERROR_ARGUMENT: c_int = -5;

/// Cell formats. Text has one char a cell: '1' to '9', then 'A' to 'V' in either
/// case for 10 to 31. '.' and '0' are blank, whatever the side.
pub const SUDOKU_TEXT: c_int = 0;
/// Integers in native byte order: 1 to the side, or 0 for a blank. The whole
/// value counts, so 258 and -1 are bad cells. The format's number is the size of
/// a cell: pass sizeof(int) for an array of int.
pub const SUDOKU_INT8: c_int = 1;
pub const SUDOKU_INT16: c_int = 2;
pub const SUDOKU_INT32: c_int = 4;
pub const SUDOKU_INT64: c_int = 8;

/// Rules, as bits: one in a report, any number in a mark. The first four are
/// repeats; SUM is a wrong sum and SYMBOL a bad cell.
pub const SUDOKU_RULE_ROW: c_int = 1;
pub const SUDOKU_RULE_COLUMN: c_int = 2;
pub const SUDOKU_RULE_BOX: c_int = 4;
pub const SUDOKU_RULE_GROUP: c_int = 8;
pub const SUDOKU_RULE_SUM: c_int = 16;
pub const SUDOKU_RULE_SYMBOL: c_int = 32;

/// A flag of sudoku_rules: the board has no boxes, as in jigsaws and Latin squares.
pub const SUDOKU_NO_BOXES: c_int = 1;

// Batches and marks write these enums straight into the caller's arrays.
const _: () = {
    assert!(Verdict::Ok as c_int == SUDOKU_OK);
    assert!(Verdict::Conflict as c_int == SUDOKU_CONFLICT);
    assert!(Verdict::BadCell as c_int == SUDOKU_BAD_CELL);
    assert!(Verdict::WrongSum as c_int == SUDOKU_WRONG_SUM);
    assert!(Verdict::GivenChanged as c_int == SUDOKU_GIVEN_CHANGED);
    assert!(Verdict::Incomplete as c_int == SUDOKU_INCOMPLETE);
    assert!(Rule::Row as c_int == SUDOKU_RULE_ROW);
    assert!(Rule::Column as c_int == SUDOKU_RULE_COLUMN);
    assert!(Rule::Box as c_int == SUDOKU_RULE_BOX);
    assert!(Rule::Group as c_int == SUDOKU_RULE_GROUP);
    assert!(Rule::Sum as c_int == SUDOKU_RULE_SUM);
    assert!(Rule::Symbol as c_int == SUDOKU_RULE_SYMBOL);
};
