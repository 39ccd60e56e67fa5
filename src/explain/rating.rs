//! The scale of Nicolas Juillerat's Sudoku Explainer 1.2.1, in tenths. The ratings of sums,
//! relations, contradictions and search are our own. Classic ratings below 50 must never change.

pub const LAST_CELL: u8 = 10;
pub const SINGLE_IN_BOX: u8 = 12;
pub const SINGLE_IN_LINE: u8 = 15;
pub const DIRECT_POINTING: u8 = 17;
pub const DIRECT_CLAIMING: u8 = 19;
pub const NAKED_SINGLE: u8 = 23;
pub const GROUP: u8 = 24;
pub const POINTING: u8 = 26;
pub const TOTAL_OF_ONE: u8 = 27;
pub const CLAIMING: u8 = 28;
pub const CAGE_NEEDS: u8 = 29;
pub const TOTAL_OF_FEW: u8 = 35;
pub const XY_WING: u8 = 42;
pub const XYZ_WING: u8 = 44;
pub const GRAVE: u8 = 56;
/// The rest grow with their length.
pub const PLAIN_CYCLE: u8 = 65;
pub const X_CHAIN: u8 = 66;
pub const MIXED_CHAIN: u8 = 70;
pub const CONTRADICTION: u8 = 75;
pub const SEARCH: u8 = 100;

const fn by_size(size: usize, [two, three, four]: [u8; 3]) -> u8 {
    match size {
        2 => two,
        3 => three,
        _ => four,
    }
}

pub const fn direct_set(size: usize) -> u8 {
    if size == 2 { 20 } else { 25 }
}

pub const fn naked_set(size: usize) -> u8 {
    by_size(size, [30, 36, 50])
}

pub const fn fish(size: usize) -> u8 {
    by_size(size, [32, 38, 52])
}

pub const fn hidden_set(size: usize) -> u8 {
    by_size(size, [34, 40, 54])
}

pub const fn unique_loop(cells: usize) -> u8 {
    match cells {
        4 => 45,
        6 => 46,
        8 => 47,
        _ => 50,
    }
}

/// What a chain's length adds.
pub fn for_nodes(nodes: usize) -> u8 {
    [6, 8, 10, 14, 18].iter().filter(|&&bound| nodes > bound).count() as u8
}

/// A contradiction's length is its digits, the assumed one among them, or its rounds if more.
pub fn contradiction(length: usize) -> u8 {
    CONTRADICTION + length.saturating_sub(4).min(24) as u8
}
