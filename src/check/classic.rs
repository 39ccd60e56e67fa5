//! Short cuts for one classic board, which a game takes on every key press. Each returns `None`
//! for other rules.

use crate::board::{BAD, Board, Digits, Format, Rule, Shape, Strided, Verdict};
use crate::kernel::{Kernel, Text};
use core::mem::MaybeUninit;
use core::ops::BitOr;

/// The board as text, in `buffer` unless it is text already.
fn text<'a>(board: Board<'a>, buffer: &'a mut Text) -> Option<&'a Text> {
    if !board.rules.is_classic() {
        return None;
    }
    if board.format == Format::Text {
        return board.bytes.first_chunk();
    }
    board.format.decode(board.bytes, 9, b'0', buffer);
    Some(buffer)
}

pub fn verdict(board: Board) -> Option<Verdict> {
    let mut verdict = [Verdict::Ok];
    Kernel::current().verdicts(Strided::one(text(board, &mut [0; 81])?), &mut verdict);
    Some(verdict[0])
}

pub fn solution_verdict(board: Board, puzzle: &[u8]) -> Option<Verdict> {
    let (mut verdict, [first, second]) = ([Verdict::Ok], &mut [[0; 81]; 2]);
    let (cells, puzzle) = (text(board, first)?, text(Board { bytes: puzzle, ..board }, second)?);
    Kernel::current().solutions(Strided::one(cells), Strided::one(puzzle), &mut verdict);
    Some(verdict[0])
}

pub fn marks(board: Board, out: &mut [MaybeUninit<u8>]) -> Option<Verdict> {
    let (out, verdict) = (out.first_chunk_mut::<81>()?, verdict(board)?);
    if verdict == Verdict::Ok {
        out.fill(MaybeUninit::new(0));
        return Some(verdict);
    }
    // Four bits count each digit; a bad cell wraps round to the blank's counter. Adding 6 sets
    // the top bit of a count from 2 to 9, and shifting that bit down makes it a rule's.
    const ONES: u64 = 0x11_1111_1110;
    let counter = |cell: u8| 4 * u32::from(cell % 16);
    let repeats = |counts: u64, rule: Rule| ((counts + 6 * ONES) >> 3 & ONES) * rule as u64;
    let cells = digits(board);
    let units = Units::of(&cells, |cell| 1 << counter(cell), |a, b| a + b);
    let rules = Units {
        rows: units.rows.map(|counts| repeats(counts, Rule::Row)),
        columns: units.columns.map(|counts| repeats(counts, Rule::Column)),
        boxes: units.boxes.map(|band| band.map(|counts| repeats(counts, Rule::Box))),
    };
    const { assert!(BAD == Rule::Symbol as u8) };
    rules.spread(&cells, out, |cell, rules| (rules >> counter(cell)) as u8 & 15 | cell & BAD);
    Some(verdict)
}

pub fn candidates(board: Board, out: &mut [MaybeUninit<Digits>]) -> Option<Verdict> {
    let (out, verdict) = (out.first_chunk_mut::<81>()?, verdict(board)?);
    let cells = digits(board);
    let seen = Units::of(&cells, |cell| Digits::wrapping_shl(1, cell.into()), |a, b| a | b);
    let open = |cell: u8| if cell.is_multiple_of(BAD) { Shape::CLASSIC.digits() } else { 0 };
    seen.spread(&cells, out, |cell, taken| open(cell) & !taken);
    Some(verdict)
}

fn digits(board: Board) -> [u8; 81] {
    let mut cells = [0; 81];
    board.format.decode(board.bytes, 9, 0, &mut cells);
    cells
}

/// A value for each row, column and box. Unlike `Masks`, it is gathered in registers.
#[derive(Default)]
struct Units<T> {
    rows: [T; 9],
    columns: [T; 9],
    /// By band, then by stack.
    boxes: [[T; 3]; 3],
}

impl<T: Copy + Default + BitOr<Output = T>> Units<T> {
    /// Joins the `value` of each unit's cells.
    #[inline(always)]
    fn of(cells: &[u8; 81], value: impl Fn(u8) -> T, join: impl Fn(T, T) -> T) -> Self {
        let mut units = Self::default();
        for (row, (cells, in_row)) in
            cells.as_chunks::<9>().0.iter().zip(&mut units.rows).enumerate()
        {
            let in_boxes = &mut units.boxes[row / 3 % 3];
            for (column, (&cell, in_column)) in cells.iter().zip(&mut units.columns).enumerate() {
                for unit in [&mut *in_row, in_column, &mut in_boxes[column / 3 % 3]] {
                    *unit = join(*unit, value(cell));
                }
            }
        }
        units
    }

    /// Writes each cell's `note`, given the union of its three units.
    #[inline(always)]
    fn spread<N>(
        &self,
        cells: &[u8; 81],
        out: &mut [MaybeUninit<N>; 81],
        note: impl Fn(u8, T) -> N,
    ) {
        let rows = cells.as_chunks::<9>().0.iter().zip(out.as_chunks_mut::<9>().0);
        for (row, ((cells, out), &in_row)) in rows.zip(&self.rows).enumerate() {
            let in_boxes = self.boxes[row / 3 % 3];
            for (column, ((&cell, out), &in_column)) in
                cells.iter().zip(out).zip(&self.columns).enumerate()
            {
                out.write(note(cell, in_row | in_boxes[column / 3 % 3] | in_column));
            }
        }
    }
}
