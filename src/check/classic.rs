//! Short cuts through a kernel for one board, which a game takes on every key press. Each returns
//! `None`, or false, where the general code must answer.

use crate::board::{BAD, Board, Digits, Format, Shape, Verdict};
use crate::kernel::{Cells, Isa, Kernel, Symbols};
use core::mem::MaybeUninit;

/// A classic board in bytes, which are put in `room` unless the caller has them so.
fn cells<'a>(board: Board<'a>, room: &'a mut Option<Cells>) -> Option<(&'a Cells, Symbols)> {
    if !board.rules.is_classic() {
        return None;
    }
    if let Some(symbols) = Symbols::of(board.format) {
        return Some((board.bytes.first_chunk()?, symbols));
    }
    let cells = room.insert([BAD; 81]);
    board.format.decode(board.bytes, 9, cells);
    Some((cells, Symbols::Numbers))
}

/// Whether a kernel finds the board valid.
pub fn passes(board: Board) -> bool {
    const SIXTEEN: Shape = Shape::with_boxes(4, 4).unwrap();
    if let Some((cells, symbols)) = cells(board, &mut None) {
        return Kernel::current().verdict(cells, symbols) == Verdict::Ok;
    }
    let is_plain = board.rules.shape == SIXTEEN && board.rules.group_count() == 0;
    is_plain && passes_sixteen(board.bytes, board.format)
}

/// The same for a board with boxes of 4x4, and no groups.
pub fn passes_sixteen(bytes: &[u8], format: Format) -> bool {
    // It would only decline, after the cost of decoding.
    if Kernel::current().isa() == Isa::Portable {
        return false;
    }
    if format == Format::Int8 {
        return bytes.first_chunk().is_some_and(|cells| Kernel::current().passes_sixteen(cells));
    }
    let mut cells = [BAD; 256];
    format.decode(bytes, 16, &mut cells);
    Kernel::current().passes_sixteen(&cells)
}

/// Whether a kernel finds that the board solves the puzzle.
pub fn solves(board: Board, puzzle: &[u8]) -> bool {
    let (first, second) = (&mut None, &mut None);
    let both = cells(board, first).zip(cells(Board { bytes: puzzle, ..board }, second));
    both.is_some_and(|((cells, symbols), (puzzle, _))| {
        let kernel = Kernel::current();
        kernel.verdict(cells, symbols) == Verdict::Ok && kernel.completes(cells, puzzle, symbols)
    })
}

pub fn marks(board: Board, out: &mut [MaybeUninit<u8>]) -> Option<Verdict> {
    let (kernel, out, room) = (Kernel::current(), out.first_chunk_mut()?, &mut None);
    let (cells, symbols) = cells(board, room)?;
    Some(kernel.marks(cells, symbols, out)).filter(|&verdict| verdict != Verdict::BadCell)
}

pub fn candidates(board: Board, out: &mut [MaybeUninit<Digits>]) -> Option<Verdict> {
    let (kernel, out, room) = (Kernel::current(), out.first_chunk_mut()?, &mut None);
    let (cells, symbols) = cells(board, room)?;
    Some(kernel.candidates(cells, symbols, out)).filter(|&verdict| verdict != Verdict::BadCell)
}
