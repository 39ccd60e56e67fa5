//! Safe calls for hints, and a player who follows them as the header says.

use super::abi::*;
use super::caller::Caller;
use super::variant::Board;
use std::ffi::{CStr, c_int};
use std::ptr::null;

/// Fills `reasons` and `strikes` before a call.
pub const UNDRAWN: u32 = 0xe5e5_e5e5;

/// All that `sudoku_next_hint` gave.
#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub status: c_int,
    pub step: Deduction,
    pub reasons: Vec<u32>,
    pub strikes: Vec<u32>,
}

impl Deduction {
    /// Panics unless it is printable ASCII with a NUL.
    pub fn told(&self) -> &str {
        printable(&self.message)
    }

    pub fn called(&self) -> &str {
        printable(&self.name)
    }

    /// The cell and the digit to place, or those of the mistake.
    pub fn entry(&self, side: usize) -> Option<(usize, u8)> {
        (self.row >= 0).then(|| (self.row as usize * side + self.column as usize, self.digit as u8))
    }
}

fn printable(bytes: &[u8]) -> &str {
    let text = CStr::from_bytes_until_nul(bytes).expect("a NUL");
    assert!(text.to_bytes().iter().all(|byte| (b' '..=b'~').contains(byte)), "{text:?}");
    text.to_str().unwrap()
}

impl Caller {
    pub fn next_hint(
        &self,
        bytes: &[u8],
        puzzle: Option<&[u8]>,
        masks: Option<&[u32]>,
        max_guesses: c_int,
    ) -> Hint {
        let (rules, cells, size, format) = self.board(bytes);
        let puzzle = puzzle.map_or(null(), |puzzle| self.board(puzzle).1);
        let area = self.variant.area();
        let masks = masks.map_or(null(), |masks| masks[..area].as_ptr());
        let [mut reasons, mut strikes] = [(); 2].map(|()| vec![UNDRAWN; area]);
        let (mut step, drawing) =
            (Deduction::UNWRITTEN, [reasons.as_mut_ptr(), strikes.as_mut_ptr()]);
        // SAFETY: each buffer has a board's worth.
        let status = unsafe {
            let [reasons, strikes] = drawing;
            sudoku_next_hint(
                rules,
                cells,
                size,
                format,
                puzzle,
                masks,
                max_guesses,
                &mut step,
                reasons,
                strikes,
            )
        };
        Hint { status, step, reasons, strikes }
    }
}

#[derive(Clone)]
pub struct Player<'a> {
    pub caller: &'a Caller,
    pub puzzle: Board,
    pub board: Board,
    /// `None` keeps no pencil marks.
    pub masks: Option<Vec<u32>>,
}

impl<'a> Player<'a> {
    pub fn new(caller: &'a Caller, puzzle: &[u8], keeps_marks: bool) -> Self {
        let masks = keeps_marks.then(|| vec![0; puzzle.len()]);
        Self { caller, puzzle: puzzle.to_vec(), board: puzzle.to_vec(), masks }
    }

    pub fn ask(&self) -> Hint {
        let [board, puzzle] = [&self.board, &self.puzzle].map(|cells| self.caller.encode(cells));
        self.caller.next_hint(&board, Some(&puzzle), self.masks.as_deref(), 0)
    }

    /// None for a filled cell.
    pub fn candidates(&self) -> Vec<u32> {
        let mut legal = self.caller.candidate_masks(&self.caller.encode(&self.board)).1;
        let marked = legal.iter_mut().zip(self.masks.iter().flatten());
        marked.filter(|(_, mask)| **mask != 0).for_each(|(legal, mask)| *legal &= mask);
        legal
    }

    pub fn take(&mut self, hint: &Hint) {
        if let Some((cell, digit)) = hint.step.entry(self.caller.variant.side) {
            self.board[cell] = digit;
        } else {
            let candidates = self.candidates().into_iter().zip(&hint.strikes);
            self.masks = Some(candidates.map(|(digits, struck)| digits & !struck).collect());
        }
    }

    /// Takes hints until the board is finished, and shows each to `watch` first.
    pub fn follow(&mut self, mut watch: impl FnMut(&Self, &Hint)) {
        loop {
            let hint = self.ask();
            if hint.status != OK {
                return assert_eq!(hint.status, END, "{}", hint.step.told());
            }
            watch(self, &hint);
            self.take(&hint);
        }
    }
}
