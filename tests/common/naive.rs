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
    let groups = groups.filter(|(_, group)| group.kind == DISTINCT);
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

fn breaks_sum(side: usize, group: &Group, value_of: impl Fn(usize) -> u8) -> bool {
    let (mut least, mut most, mut blanks) = (0, 0, 0);
    for (place, &cell) in group.cells.iter().enumerate() {
        let weight = match group.kind {
            WEIGHTED => group.extras[place],
            ARROW if place > 0 => -1,
            _ => 1,
        };
        let ends = match value_of(cell) {
            BLANK | BAD if group.kind == DISTINCT => [0, 0],
            BLANK | BAD => [weight, weight * side as c_int],
            digit => [weight * c_int::from(digit); 2],
        };
        (least, most) = (least + ends[0].min(ends[1]), most + ends[0].max(ends[1]));
        blanks += usize::from(!is_digit(value_of(cell)));
    }
    match group.kind {
        DISTINCT => group.sum != 0 && (least > group.sum || blanks == 0 && least != group.sum),
        TOTAL | ARROW | WEIGHTED => group.sum < least || group.sum > most,
        _ => false,
    }
}

/// For the kinds that relate neighbours in their list.
pub fn may_follow(group: &Group, first: c_int, second: c_int) -> bool {
    let (a, b, n) = (i64::from(first), i64::from(second), i64::from(group.sum));
    match group.kind {
        APART => (a - b).abs() >= n,
        DIFFERENCE => (a - b).abs() == n,
        RATIO => a == b * n || b == a * n,
        TABLE => group.extras[first as usize - 1] >> second & 1 == 1,
        _ => true,
    }
}

/// Each way in which the cell listed at `place` breaks the relation: alone, which is `None`, and
/// then with the cells at other places.
fn breaches(
    side: usize,
    group: &Group,
    place: usize,
    value_of: impl Fn(usize) -> u8,
) -> Vec<Option<usize>> {
    let count = group.cells.len();
    let filled = |place: usize| is_digit(value_of(group.cells[place]));
    let digit = |place: usize| c_int::from(value_of(group.cells[place]));
    if group.kind < ONLY || !filled(place) {
        return Vec::new();
    }
    let alone = match group.kind {
        ONLY => group.sum >> digit(place) & 1 == 0,
        RISING => {
            digit(place) as usize - 1 < place || side - (digit(place) as usize) < count - 1 - place
        }
        _ => false,
    };
    let clash = |i: usize, j: usize| match group.kind {
        RISING => digit(j) - digit(i) < (j - i) as c_int,
        RUN => digit(i) == digit(j) || digit(i).abs_diff(digit(j)) as usize >= count,
        PALINDROME => i + j == count - 1 && digit(i) != digit(j),
        _ => j == i + 1 && !may_follow(group, digit(i), digit(j)),
    };
    let others = (0..count).filter(|&other| other != place && filled(other));
    let others = others.filter(|&other| clash(place.min(other), place.max(other)));
    alone.then_some(None).into_iter().chain(others.map(Some)).collect()
}

/// `other` is a place in the group's list.
fn breach(
    variant: &Variant,
    cell: usize,
    digit: u8,
    index: usize,
    other: Option<usize>,
) -> Verdict {
    let other =
        other.map_or((-1, -1), |place| position(variant, variant.groups[index].cells[place]));
    let (digit, rule, index) = (digit.into(), RULE_RELATION, index as c_int);
    Verdict { digit, other, rule, index, ..Verdict::at(BROKEN_RULE, variant, cell) }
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
    let repeat = filled.find_map(|cell| conflict(variant, &board[..cell], cell, board[cell]));
    let sum = || {
        let wrong = |group| breaks_sum(variant.side, group, |at| board[at]);
        let index = variant.groups.iter().position(wrong)?;
        Some(wrong_sum(variant, variant.groups[index].cells[0], index))
    };
    let relation = |(index, group): (usize, &Group)| {
        group.cells.iter().enumerate().find_map(|(place, &cell)| {
            let first = *breaches(variant.side, group, place, |at| board[at]).first()?;
            let counts = first.is_none_or(|other| other < place);
            counts.then(|| breach(variant, cell, board[cell], index, first))
        })
    };
    repeat.or_else(sum).or_else(|| variant.groups.iter().enumerate().find_map(relation))
}

fn broken_by_move(variant: &Variant, board: &[u8], cell: usize, digit: u8) -> Option<Verdict> {
    let after = |at| if at == cell { digit } else { board[at] };
    let sum = || {
        let wrong = |g: &Group| g.cells.contains(&cell) && breaks_sum(variant.side, g, after);
        let index = variant.groups.iter().position(wrong)?;
        Some(Verdict { digit: digit.into(), ..wrong_sum(variant, cell, index) })
    };
    let relation = |(index, group): (usize, &Group)| {
        let place = group.cells.iter().position(|&member| member == cell)?;
        let first = *breaches(variant.side, group, place, after).first()?;
        Some(breach(variant, cell, digit, index, first))
    };
    let repeat = conflict(variant, board, cell, digit);
    repeat.or_else(sum).or_else(|| variant.groups.iter().enumerate().find_map(relation))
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
            let mut mark =
                repeats(variant, board, cell, digit).fold(0, |mark, (rule, ..)| mark | rule);
            for group in &variant.groups {
                let Some(place) = group.cells.iter().position(|&at| at == cell) else { continue };
                if breaks_sum(variant.side, group, |at| board[at]) {
                    mark |= RULE_SUM;
                }
                if !breaches(variant.side, group, place, |at| board[at]).is_empty() {
                    mark |= RULE_RELATION;
                }
            }
            mark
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
