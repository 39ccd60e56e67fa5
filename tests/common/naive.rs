//! The header's words as plain loops over cells: no masks, no tables, nothing from the library.

use super::abi::*;
use super::variant::{BAD, BLANK, Board, Group, Variant};
use std::ffi::c_int;

/// A status and the fields of its report. Positions are rows and columns.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    pub status: c_int,
    pub cell: (c_int, c_int),
    pub digit: c_int,
    pub other: (c_int, c_int),
    pub rule: c_int,
    pub index: c_int,
}

impl Verdict {
    pub const fn plain(status: c_int) -> Self {
        Self { status, cell: (-1, -1), digit: -1, other: (-1, -1), rule: -1, index: -1 }
    }

    fn at(status: c_int, variant: &Variant, cell: usize) -> Self {
        Self { cell: position(variant, cell), ..Self::plain(status) }
    }
}

fn position(variant: &Variant, cell: usize) -> (c_int, c_int) {
    ((cell / variant.side) as c_int, (cell % variant.side) as c_int)
}

fn is_digit(value: u8) -> bool {
    value != BLANK && value != BAD
}

/// The rule and index of every unit that holds both cells, in the order that reports prefer.
fn shared_units(variant: &Variant, a: usize, b: usize) -> impl Iterator<Item = (c_int, usize)> {
    let side = variant.side;
    let row = (a / side == b / side).then_some((RULE_ROW, a / side));
    let column = (a % side == b % side).then_some((RULE_COLUMN, a % side));
    let the_box = variant.box_of(a).filter(|&index| variant.box_of(b) == Some(index));
    let groups = variant.groups.iter().enumerate();
    let groups = groups.filter(move |(_, g)| g.cells.contains(&a) && g.cells.contains(&b));
    let fixed = [row, column, the_box.map(|index| (RULE_BOX, index))];
    fixed.into_iter().flatten().chain(groups.map(|(index, _)| (RULE_GROUP, index)))
}

/// The rule, index and other cell of each clash between `digit` at `cell` and the rest of `board`.
fn repeats(
    variant: &Variant,
    board: &[u8],
    cell: usize,
    digit: u8,
) -> impl Iterator<Item = (c_int, usize, usize)> {
    let twins = (0..board.len()).filter(move |&other| board[other] == digit && other != cell);
    twins.flat_map(move |other| {
        shared_units(variant, cell, other).map(move |(rule, index)| (rule, index, other))
    })
}

fn conflict(variant: &Variant, board: &[u8], cell: usize, digit: u8) -> Option<Verdict> {
    let (rule, index, other) = repeats(variant, board, cell, digit).min()?;
    let (digit, other, index) = (digit.into(), position(variant, other), index as c_int);
    Some(Verdict { digit, other, rule, index, ..Verdict::at(CONFLICT, variant, cell) })
}

fn breaks_sum(group: &Group, value_of: impl Fn(usize) -> u8) -> bool {
    let digits = group.cells.iter().map(|&cell| value_of(cell)).filter(|&value| is_digit(value));
    let (count, total) = digits.fold((0, 0), |(n, total), d| (n + 1, total + c_int::from(d)));
    group.sum != 0 && (total > group.sum || (count == group.cells.len() && total != group.sum))
}

fn wrong_sum(variant: &Variant, cell: usize, group: usize) -> Verdict {
    Verdict { rule: RULE_SUM, index: group as c_int, ..Verdict::at(WRONG_SUM, variant, cell) }
}

fn bad_cell(variant: &Variant, board: &[u8]) -> Option<Verdict> {
    let cell = board.iter().position(|&value| value == BAD)?;
    Some(Verdict { rule: RULE_SYMBOL, ..Verdict::at(BAD_CELL, variant, cell) })
}

fn broken_rule(variant: &Variant, board: &[u8]) -> Option<Verdict> {
    let mut filled = (0..board.len()).filter(|&cell| is_digit(board[cell]));
    filled.find_map(|cell| conflict(variant, &board[..cell], cell, board[cell])).or_else(|| {
        let index = variant.groups.iter().position(|group| breaks_sum(group, |at| board[at]))?;
        Some(wrong_sum(variant, variant.groups[index].cells[0], index))
    })
}

fn broken_by_move(variant: &Variant, board: &[u8], cell: usize, digit: u8) -> Option<Verdict> {
    conflict(variant, board, cell, digit).or_else(|| {
        let after = |at| if at == cell { digit } else { board[at] };
        let broken = |group: &Group| group.cells.contains(&cell) && breaks_sum(group, after);
        let index = variant.groups.iter().position(broken)?;
        Some(Verdict { digit: digit.into(), ..wrong_sum(variant, cell, index) })
    })
}

pub fn check_cells(variant: &Variant, board: &[u8]) -> Verdict {
    bad_cell(variant, board).or_else(|| broken_rule(variant, board)).unwrap_or(Verdict::plain(OK))
}

pub fn check_move(variant: &Variant, board: &[u8], cell: usize, digit: u8) -> Verdict {
    let mut board = board.to_vec();
    board[cell] = BLANK;
    bad_cell(variant, &board)
        .or_else(|| broken_by_move(variant, &board, cell, digit))
        .unwrap_or(Verdict::plain(OK))
}

pub fn check_solution(variant: &Variant, board: &[u8], puzzle: Option<&[u8]>) -> Verdict {
    let puzzle = puzzle.unwrap_or(&[]);
    let changed = |&cell: &usize| puzzle[cell] != BLANK && puzzle[cell] != board[cell];
    let given_changed = (0..puzzle.len()).find(changed).map(|cell| Verdict {
        digit: puzzle[cell].into(),
        ..Verdict::at(GIVEN_CHANGED, variant, cell)
    });
    let blank = board.iter().position(|&value| value == BLANK);
    bad_cell(variant, board)
        .or(bad_cell(variant, puzzle))
        .or_else(|| broken_rule(variant, board))
        .or(given_changed)
        .or(blank.map(|cell| Verdict::at(INCOMPLETE, variant, cell)))
        .unwrap_or(Verdict::plain(OK))
}

pub fn conflict_marks(variant: &Variant, board: &[u8]) -> Vec<u8> {
    let mark = |cell: usize| match board[cell] {
        BLANK => 0,
        BAD => RULE_SYMBOL,
        digit => {
            let wrong = |g: &Group| g.cells.contains(&cell) && breaks_sum(g, |at| board[at]);
            let sum = if variant.groups.iter().any(wrong) { RULE_SUM } else { 0 };
            repeats(variant, board, cell, digit).fold(sum, |mark, (rule, ..)| mark | rule)
        }
    };
    (0..board.len()).map(|cell| mark(cell) as u8).collect()
}

fn legal_digits(variant: &Variant, board: &[u8], cell: usize) -> Vec<u8> {
    let legal = |&digit: &u8| broken_by_move(variant, board, cell, digit).is_none();
    (1..=variant.side as u8).filter(legal).collect()
}

pub fn candidate_masks(variant: &Variant, board: &[u8]) -> Vec<u32> {
    let mask = |cell: usize| match board[cell] {
        BLANK | BAD => legal_digits(variant, board, cell).iter().map(|digit| 1 << digit).sum(),
        _ => 0,
    };
    (0..board.len()).map(mask).collect()
}

/// Up to `limit` solutions, by trying each legal digit in the blank cell that has fewest.
pub fn solutions(variant: &Variant, board: &[u8], limit: usize) -> Vec<Board> {
    fn extend(variant: &Variant, board: &mut Board, limit: usize, found: &mut Vec<Board>) {
        let mut best: Option<(usize, Vec<u8>)> = None;
        for cell in (0..board.len()).filter(|&cell| board[cell] == BLANK) {
            let digits = legal_digits(variant, board, cell);
            if best.as_ref().is_none_or(|(_, fewest)| digits.len() < fewest.len()) {
                let forced = digits.len() <= 1;
                best = Some((cell, digits));
                if forced {
                    break;
                }
            }
        }
        let Some((cell, digits)) = best else { return found.push(board.clone()) };
        for digit in digits {
            if found.len() < limit {
                board[cell] = digit;
                extend(variant, board, limit, found);
            }
        }
        board[cell] = BLANK;
    }

    let mut found = Vec::new();
    if check_cells(variant, board).status == OK {
        extend(variant, &mut board.to_vec(), limit, &mut found);
    }
    found
}
