//! The structs of the checks.

use core::ffi::{c_char, c_int};

/// Some cells and a rule about them: a diagonal, a killer cage, a thermometer.
#[repr(C)]
pub struct sudoku_group {
    /// Distinct cells, each given as row * side + column. WEIGHTED and TABLE groups
    /// have more numbers after them.
    pub cells: *const c_int,
    /// How many cells: 1 to the side for DISTINCT, RISING and RUN, and 1 to
    /// side * side for the rest.
    pub count: c_int,
    /// The kind's n: a sum, a difference, a ratio or a set of digits. One that no
    /// digits can meet is no error.
    pub sum: c_int,
    /// The kind: one SUDOKU_GROUP_ constant.
    pub flags: c_int,
    /// Must be 0.
    pub reserved: c_int,
}

/// A board's size and variant. Zero it, then set what you need: {9} is classic,
/// and {6, 3, 2} the usual 6x6. Rows and columns always count. The library keeps
/// no pointer after a call.
#[repr(C)]
pub struct sudoku_rules {
    /// 1 to 31.
    pub side: c_int,
    /// A box's width times its height must be the side. Leave both 0 for square
    /// boxes, and with SUDOKU_NO_BOXES.
    pub box_width: c_int,
    pub box_height: c_int,
    /// 0 or SUDOKU_NO_BOXES.
    pub flags: c_int,
    /// May be NULL if group_count is 0.
    pub groups: *const sudoku_group,
    /// 0 to 65535.
    pub group_count: c_int,
    /// Must be 0.
    pub reserved: c_int,
}

/// What is wrong, and where. Fields count from 0, and are -1 where they do not
/// apply.
#[repr(C)]
pub struct sudoku_report {
    /// The cell at fault, and its digit.
    pub row: c_int,
    pub column: c_int,
    pub digit: c_int,
    /// The cell that it conflicts with.
    pub other_row: c_int,
    pub other_column: c_int,
    /// One SUDOKU_RULE_ bit.
    pub rule: c_int,
    /// Which row, column, box or group. Boxes are numbered in reading order.
    pub index: c_int,
    /// Written as 0.
    pub reserved: c_int,
    /// Printable ASCII and a NUL; empty on SUDOKU_OK. It counts from 1, as players
    /// do: "8 appears twice in box 1: r1c1 and r3c3".
    pub message: [c_char; 128],
}
