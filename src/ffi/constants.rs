//! Statuses, formats, rule bits, flags and kinds. cbindgen needs them as literals.

use crate::board::{Rule, Verdict};
use core::ffi::c_int;

/// Statuses. 0: what was asked holds.
pub const SUDOKU_OK: c_int = 0;
/// A digit repeats in a row, column, box or group.
pub const SUDOKU_CONFLICT: c_int = 1;
/// A cell is neither a digit of this board nor a blank.
pub const SUDOKU_BAD_CELL: c_int = 2;
/// A group's sum is wrong, as the kinds of group below define it.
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
/// A relation between digits does not hold.
pub const SUDOKU_BROKEN_RULE: c_int = 12;
/// An entry or a pencil mark disagrees with the solution.
pub const SUDOKU_MISTAKE: c_int = 13;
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
/// repeats; SUM is a wrong sum, SYMBOL a bad cell and RELATION a broken relation.
pub const SUDOKU_RULE_ROW: c_int = 1;
pub const SUDOKU_RULE_COLUMN: c_int = 2;
pub const SUDOKU_RULE_BOX: c_int = 4;
pub const SUDOKU_RULE_GROUP: c_int = 8;
pub const SUDOKU_RULE_SUM: c_int = 16;
pub const SUDOKU_RULE_SYMBOL: c_int = 32;
pub const SUDOKU_RULE_RELATION: c_int = 64;

/// A flag of sudoku_rules: the board has no boxes, as in jigsaws and Latin squares.
pub const SUDOKU_NO_BOXES: c_int = 1;

/// Kinds of group: one of these goes in sudoku_group.flags. Below, n is the group's
/// sum field, and must be 0 where it is not mentioned. docs/variants.md has a line
/// of C for each popular variant.
///
/// No digit repeats: a diagonal, a jigsaw region, two cells a knight's move apart.
/// An n above 0 makes it a killer cage, whose sum is wrong once its digits exceed
/// n, or fill it and miss n. No other kind reports a repeat as SUDOKU_CONFLICT.
pub const SUDOKU_GROUP_DISTINCT: c_int = 0;
/// The next three are sums. One is wrong when it lies outside the least and the
/// greatest that the group could reach with each blank anywhere from 1 to the side.
///
/// The digits add up to n, which is 1 or more, and may repeat: little killer.
pub const SUDOKU_GROUP_TOTAL: c_int = 1;
/// The first digit is the sum of the rest. It has 2 cells or more.
pub const SUDOKU_GROUP_ARROW: c_int = 2;
/// Digit i times cells[count + i] adds up to n, which may be anything: region sums,
/// zippers. Each of these count weights is from -10000 to 10000.
pub const SUDOKU_GROUP_WEIGHTED: c_int = 3;
/// The rest are relations, which only filled cells can break, alone or in pairs.
///
/// Each digit d has bit d in n, read as unsigned: odd and even cells. Bits that are
/// no digit are ignored.
pub const SUDOKU_GROUP_ONLY: c_int = 4;
/// Each digit is greater than the one before: thermometers, inequalities. A digit
/// is wrong alone if it leaves too few below or above it for the other cells, and
/// two that are k places apart are wrong if they rise by less than k.
pub const SUDOKU_GROUP_RISING: c_int = 5;
/// Consecutive digits in any order: renban. Two are wrong if they are equal, or
/// differ by count or more.
pub const SUDOKU_GROUP_RUN: c_int = 6;
/// The digits read the same from either end. With two cells, it is a clone.
pub const SUDOKU_GROUP_PALINDROME: c_int = 7;
/// Neighbours in the list differ by n or more, and n is 1 or more: whispers,
/// non-consecutive.
pub const SUDOKU_GROUP_APART: c_int = 8;
/// Neighbours in the list differ by exactly n, which is 0 or more: white dots.
pub const SUDOKU_GROUP_DIFFERENCE: c_int = 9;
/// Of two neighbours in the list, one is n times the other, and n is 1 or more:
/// black dots.
pub const SUDOKU_GROUP_RATIO: c_int = 10;
/// The cells are followed by one int for each digit of the board. Digit e may come
/// next after digit d if cells[count + d - 1], read as unsigned, has bit e. Bits
/// that are no digit are ignored.
pub const SUDOKU_GROUP_TABLE: c_int = 11;

// Batches and marks write these enums straight into the caller's arrays.
const _: () = {
    assert!(Verdict::Ok as c_int == SUDOKU_OK);
    assert!(Verdict::Conflict as c_int == SUDOKU_CONFLICT);
    assert!(Verdict::BadCell as c_int == SUDOKU_BAD_CELL);
    assert!(Verdict::WrongSum as c_int == SUDOKU_WRONG_SUM);
    assert!(Verdict::GivenChanged as c_int == SUDOKU_GIVEN_CHANGED);
    assert!(Verdict::Incomplete as c_int == SUDOKU_INCOMPLETE);
    assert!(Verdict::BrokenRule as c_int == SUDOKU_BROKEN_RULE);
    assert!(Rule::Row as c_int == SUDOKU_RULE_ROW);
    assert!(Rule::Column as c_int == SUDOKU_RULE_COLUMN);
    assert!(Rule::Box as c_int == SUDOKU_RULE_BOX);
    assert!(Rule::Group as c_int == SUDOKU_RULE_GROUP);
    assert!(Rule::Sum as c_int == SUDOKU_RULE_SUM);
    assert!(Rule::Symbol as c_int == SUDOKU_RULE_SYMBOL);
    assert!(Rule::Relation as c_int == SUDOKU_RULE_RELATION);
};
