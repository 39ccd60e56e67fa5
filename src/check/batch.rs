//! Many boards in one call. Classic ones go to a kernel, a block at a time.

use super::{check_cells, check_solution};
use crate::board::{Board, Format, Rules, Strided, Verdict, impossible};
use crate::kernel::{Kernel, Symbols, to_numbers};
use core::mem::MaybeUninit;

/// Boards of bytes for each call of a kernel.
const BLOCK: usize = 512;

/// Boards of wide integers to narrow at a time. A kernel's loads would stall on stores still
/// in flight if it read each board at once.
const INTEGER_BLOCK: usize = 8;

/// What to ask of each board.
#[derive(Clone, Copy)]
pub enum Question<'a> {
    Valid,
    /// Whether it solves the puzzle in the same place.
    Solves(Strided<'a>),
}

#[derive(Clone, Copy)]
pub struct Batch<'a> {
    pub rules: Rules<'a>,
    pub format: Format,
    pub boards: Strided<'a>,
    pub question: Question<'a>,
}

impl<'a> Batch<'a> {
    /// Returns the first verdict that is not `Ok`. Without `out`, it stops there.
    pub fn run(mut self, mut out: Option<&mut [MaybeUninit<u8>]>) -> Verdict {
        let (mut first, mut room) = (Verdict::Ok, [Verdict::BadCell; BLOCK]);
        while self.boards.len() != 0 && (first == Verdict::Ok || out.is_some()) {
            let verdicts = &mut room[..self.boards.len().min(BLOCK)];
            self.judge_front(verdicts);
            if let Some(out) = &mut out {
                let Some(statuses) = out.split_off_mut(..verdicts.len()) else {
                    return impossible(Verdict::BadCell);
                };
                for (status, &verdict) in statuses.iter_mut().zip(&*verdicts) {
                    status.write(verdict as u8);
                }
            }
            // There usually is no fault, and the union of all shows that a vector at a time.
            if first == Verdict::Ok && verdicts.iter().fold(0, |any, &one| any | one as u8) != 0 {
                let fault = verdicts.iter().copied().find(|&one| one != Verdict::Ok);
                first = fault.unwrap_or_else(|| impossible(Verdict::BadCell));
            }
        }
        first
    }

    /// Takes and judges as many boards as `out` has room for.
    fn judge_front(&mut self, out: &mut [Verdict]) {
        if !self.rules.is_classic() {
            out.fill_with(|| self.judge_next());
        } else if let Some(symbols) = Symbols::of(self.format) {
            let (boards, question) = self.take_front(out.len());
            judge_bytes(boards, question, symbols, out);
        } else {
            self.judge_integers(out);
        }
    }

    fn take_front(&mut self, count: usize) -> (Strided<'a>, Question<'a>) {
        let question = match &mut self.question {
            Question::Valid => Question::Valid,
            Question::Solves(puzzles) => Question::Solves(puzzles.take_front(count)),
        };
        (self.boards.take_front(count), question)
    }

    fn judge_next(&mut self) -> Verdict {
        let Some(bytes) = self.boards.next() else { return impossible(Verdict::BadCell) };
        let board = Board { rules: self.rules, format: self.format, bytes };
        match &mut self.question {
            Question::Valid => check_cells(board).into(),
            Question::Solves(puzzles) => match puzzles.next() {
                Some(puzzle) => check_solution(board, puzzle).into(),
                None => impossible(Verdict::BadCell),
            },
        }
    }

    fn judge_integers(&mut self, out: &mut [Verdict]) {
        let [cells, givens] = &mut [[[0; 81]; INTEGER_BLOCK]; 2];
        for out in out.chunks_mut(INTEGER_BLOCK) {
            let (boards, mut question) = self.take_front(out.len());
            if let Question::Solves(puzzles) = &mut question {
                *puzzles = to_numbers(self.format, *puzzles, givens);
            }
            judge_bytes(to_numbers(self.format, boards, cells), question, Symbols::Numbers, out);
        }
    }
}

fn judge_bytes(boards: Strided, question: Question, symbols: Symbols, out: &mut [Verdict]) {
    match question {
        Question::Valid => Kernel::current().verdicts(boards, symbols, out),
        Question::Solves(puzzles) => Kernel::current().solutions(boards, puzzles, symbols, out),
    }
}
