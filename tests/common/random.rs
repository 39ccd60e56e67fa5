//! Seeded rules, boards and faults.

use super::abi::{FORMATS, OK, TEXT};
use super::caller::Caller;
use super::variant::{BLANK, Board, Variant};
use super::{cells, groups, naive};
use fastrand::Rng;

pub fn permutation(rng: &mut Rng, length: usize) -> Vec<usize> {
    let mut order: Vec<usize> = (0..length).collect();
    rng.shuffle(&mut order);
    order
}

/// Relabels the digits, reorders bands, stacks and the lines in them, and may transpose. That
/// keeps rows, columns and boxes, but not groups.
pub fn symmetry(rng: &mut Rng, variant: &Variant, board: &[u8]) -> Board {
    let side = variant.side;
    let (width, height) = variant.boxes.unwrap_or((side, side));
    let [rows, columns] = [height, width].map(|run| {
        let mut lines = Vec::new();
        for block in permutation(rng, side / run) {
            lines.extend(permutation(rng, run).iter().map(|line| block * run + line));
        }
        lines
    });
    let (labels, transpose) = (permutation(rng, side), width == height && rng.bool());
    let moved = (0..variant.area()).map(|cell| {
        let (row, column) = (rows[cell / side], columns[cell % side]);
        board[if transpose { column * side + row } else { row * side + column }]
    });
    moved.map(|d| if d == BLANK { BLANK } else { labels[usize::from(d) - 1] as u8 + 1 }).collect()
}

/// A full board in which each row is the first, shifted. It ignores groups.
pub fn pattern(variant: &Variant) -> Board {
    let side = variant.side;
    let (width, height) = variant.boxes.unwrap_or((side, 1));
    let digit =
        |row: usize, column: usize| (row % height * width + row / height + column) % side + 1;
    (0..variant.area()).map(|cell| digit(cell / side, cell % side) as u8).collect()
}

/// A full board that ignores groups.
pub fn grid(rng: &mut Rng, variant: &Variant) -> Board {
    let side = variant.side;
    let mut grid = pattern(variant);
    // Symmetries alone would keep the pattern's structure. Two digits can also trade places along
    // any chain of cells that see each other.
    for _ in 0..4 * side {
        let start = rng.usize(..grid.len());
        let pair = [grid[start], rng.u8(1..=side as u8)];
        let mut rest: Vec<usize> = (0..grid.len()).filter(|&at| pair.contains(&grid[at])).collect();
        let mut chain: Vec<usize> = rest.extract_if(.., |cell| *cell == start).collect();
        while let Some(a) = chain.pop() {
            grid[a] = pair[0] + pair[1] - grid[a];
            chain.extend(rest.extract_if(.., |&mut b| {
                let boxed = variant.boxes.is_some() && variant.box_of(a) == variant.box_of(b);
                a / side == b / side || a % side == b % side || boxed
            }));
        }
        grid = symmetry(rng, variant, &grid);
    }
    grid
}

/// Blanks all but `count` cells.
pub fn keep(rng: &mut Rng, board: &[u8], count: usize) -> Board {
    let mut kept = board.to_vec();
    permutation(rng, board.len())[count..].iter().for_each(|&cell| kept[cell] = BLANK);
    kept
}

/// Any side up to `largest`, with any boxes or none.
pub fn shape(rng: &mut Rng, largest: usize) -> Variant {
    let side = rng.usize(1..=largest);
    let shapes: Vec<Variant> = Variant::all_shapes().filter(|shape| shape.side == side).collect();
    rng.choice(shapes).unwrap()
}

/// Half the time adds a few groups to `shape`. Returns any format and spelling of those rules, and
/// a full board that keeps most of them.
pub fn game(rng: &mut Rng, mut shape: Variant) -> (Caller, Board) {
    let grid = grid(rng, &shape);
    if rng.bool() {
        shape.groups = (0..rng.usize(1..8)).map(|_| groups::any(rng, &grid)).collect();
    }
    (caller(rng, &shape), grid)
}

pub fn caller(rng: &mut Rng, variant: &Variant) -> Caller {
    let caller = Caller::new(variant, rng.choice(FORMATS).unwrap());
    if rng.bool() { caller.terse() } else { caller }
}

/// Encodes a board with either blank and either case.
pub fn spell(rng: &mut Rng, caller: &Caller, board: &[u8]) -> Vec<u8> {
    let mut bytes = caller.encode(board);
    for byte in bytes.iter_mut().filter(|_| caller.format == TEXT && rng.bool()) {
        *byte = if *byte == b'.' { b'0' } else { byte.to_ascii_lowercase() };
    }
    bytes
}

/// A value that is likely to be a bad cell and to be mistaken for a good one.
fn near_miss(rng: &mut Rng, caller: &Caller) -> i64 {
    let side = caller.variant.side as u8;
    if caller.format == TEXT {
        let next = char::from_digit(u32::from(side) + 1, 36).unwrap() as u8;
        let odd = [0, b' ', b'/', b':', b'@', b'`', next, next.to_ascii_uppercase(), rng.u8(..)];
        return rng.choice(odd).unwrap().into();
    }
    let high_bit = 1 << rng.usize(5..8 * cells::width(caller.format));
    let odd = [-1, i64::from(side) + 1, b'1'.into(), high_bit | i64::from(rng.u8(..=side))];
    rng.choice(odd).unwrap()
}

/// `grid` as a player might leave it: some cells blank, and perhaps a few wrong or bad.
pub fn attempt(rng: &mut Rng, caller: &Caller, grid: &[u8]) -> Vec<u8> {
    let area = grid.len();
    let count = [area, area, area - 1, rng.usize(..=area), rng.usize(..=area)][rng.usize(..5)];
    let mut board = keep(rng, grid, count);
    for _ in 0..[0, 0, 0, 1, 1, 3, area / 4][rng.usize(..7)] {
        board[rng.usize(..area)] = rng.u8(1..=caller.variant.side as u8);
    }
    let mut bytes = spell(rng, caller, &board);
    while rng.u8(..8) == 0 {
        cells::store(&mut bytes, caller.format, rng.usize(..area), near_miss(rng, caller));
    }
    bytes
}

/// Some of `grid`, and a third of the time one more digit that is legal but may be wrong.
pub fn puzzle(rng: &mut Rng, variant: &Variant, grid: &[u8], givens: usize) -> Board {
    let mut board = keep(rng, grid, givens);
    if rng.u8(..3) == 0 {
        let (cell, digit) = (rng.usize(..grid.len()), rng.u8(1..=variant.side as u8));
        if naive::check_move(variant, &board, cell, digit).status == OK {
            board[cell] = digit;
        }
    }
    board
}

/// A `puzzle` as text.
pub fn classic_puzzle(rng: &mut Rng, givens: std::ops::Range<usize>) -> Vec<u8> {
    let (grid, givens) = (grid(rng, &Variant::CLASSIC), rng.usize(givens));
    cells::encode(&puzzle(rng, &Variant::CLASSIC, &grid, givens), TEXT)
}
