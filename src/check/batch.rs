//! Many boards in one call. Classic ones go to a kernel, a block at a time.

use super::{check_cells, check_solution};
use crate::board::{Board, Format, Rules, Strided, Verdict};
use crate::kernel::{Kernel, Text};

/// Boards of text for each call of a kernel.
const BLOCK: usize = 128;

/// Boards of integers to rewrite as text at a time. A kernel's loads would stall on stores still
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

impl Batch<'_> {
    /// Returns the first verdict that is not `Ok`. Without `out`, it stops there.
    pub fn run(mut self, out: Option<&mut [u8]>) -> Verdict {
        let mut blocks = out.map(|out| out.chunks_mut(BLOCK));
        let mut first = Verdict::Ok;
        let mut verdicts = [Verdict::Ok; BLOCK];
        while self.boards.len() != 0 && (first == Verdict::Ok || blocks.is_some()) {
            let verdicts = &mut verdicts[..self.boards.len().min(BLOCK)];
            self.judge_front::<INTEGER_BLOCK>(verdicts);
            if let Some(block) = blocks.as_mut().and_then(Iterator::next) {
                block.iter_mut().zip(&*verdicts).for_each(|(out, &verdict)| *out = verdict as u8);
            }
            if first == Verdict::Ok && verdicts.iter().fold(0, |any, &one| any | one as u8) != 0 {
                first = verdicts.iter().copied().find(|&one| one != Verdict::Ok).unwrap_or(first);
            }
        }
        first
    }

    /// Splits off the first `count` boards.
    fn take_front(&mut self, count: usize) -> Self {
        let question = match &mut self.question {
            Question::Valid => Question::Valid,
            Question::Solves(puzzles) => Question::Solves(puzzles.take_front(count)),
        };
        Self { boards: self.boards.take_front(count), question, ..*self }
    }

    /// Takes and judges as many boards as `out` has room for.
    fn judge_front<const N: usize>(&mut self, out: &mut [Verdict]) {
        if !self.rules.is_classic() {
            out.fill_with(|| self.take_front(1).judge_first());
        } else if self.format == Format::Text {
            self.take_front(out.len()).judge_text(out);
        } else {
            let mut texts = [[[0; 81]; N]; 2];
            for out in out.chunks_mut(N) {
                self.take_front(out.len()).judge_integers(&mut texts, out);
            }
        }
    }

    fn judge_first(mut self) -> Verdict {
        let bytes = self.boards.next().unwrap_or_default();
        let board = Board { rules: self.rules, format: self.format, bytes };
        Verdict::from(match self.question {
            Question::Valid => check_cells(board),
            Question::Solves(mut puzzles) => check_solution(board, puzzles.next().unwrap_or(bytes)),
        })
    }

    fn judge_text(self, out: &mut [Verdict]) {
        match self.question {
            Question::Valid => Kernel::current().verdicts(self.boards, out),
            Question::Solves(puzzles) => Kernel::current().solutions(self.boards, puzzles, out),
        }
    }

    fn judge_integers<const N: usize>(self, texts: &mut [[Text; N]; 2], out: &mut [Verdict]) {
        let as_text = |boards, texts| {
            let texts: &mut [Text; N] = texts;
            Kernel::current().to_text(self.format, boards, texts);
            Strided::over(texts)
        };
        let [boards, puzzles] = texts;
        let question = match self.question {
            Question::Valid => Question::Valid,
            Question::Solves(givens) => Question::Solves(as_text(givens, puzzles)),
        };
        Batch { boards: as_text(self.boards, boards), question, ..self }.judge_text(out);
    }
}

/// True if the board is classic and a kernel finds nothing wrong with it.
pub fn kernel_accepts(board: Board, question: Question) -> bool {
    let Board { rules, format, bytes } = board;
    rules.is_classic() && {
        let mut verdict = [Verdict::Ok];
        Batch { rules, format, boards: Strided::one(bytes), question }
            .judge_front::<1>(&mut verdict);
        verdict == [Verdict::Ok]
    }
}
