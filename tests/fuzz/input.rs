//! Turns the fuzzer's bytes into rules and boards. Any bytes will do: past their end, all are 0.

use crate::abi::*;
use crate::caller::Caller;
use crate::variant::{BLANK, Board, Group, Variant};
use crate::{cells, groups, random};
use std::ffi::c_int;

pub struct Input<'a>(pub &'a [u8]);

impl Input<'_> {
    pub fn byte(&mut self) -> u8 {
        self.0.split_off_first().copied().unwrap_or(0)
    }

    pub fn below(&mut self, end: usize) -> usize {
        let high = if end > 256 { self.byte() } else { 0 };
        usize::from(u16::from_be_bytes([high, self.byte()])) % end
    }

    pub fn flag(&mut self) -> bool {
        self.byte() % 2 == 1
    }

    /// Switches to a kernel. The portable one stands in for those that this CPU lacks.
    pub fn kernel(&mut self) {
        let choices = [KERNELS[self.below(KERNELS.len())], c"portable"];
        // SAFETY: the names are C strings.
        assert!(choices.iter().any(|name| unsafe { sudoku_use_kernel(name.as_ptr()) } == OK));
    }

    /// Chooses a kernel. Returns rules, classic half the time, and a full board of their shape.
    pub fn game(&mut self) -> (Caller, Board) {
        self.kernel();
        // The naive checker is slow on large boards, so they are rare.
        let largest = if self.byte() == b'L' { 31 } else { 10 };
        let shapes: Vec<Variant> = Variant::all_shapes().filter(|s| s.side <= largest).collect();
        let mut variant =
            if self.flag() { shapes[self.below(shapes.len())].clone() } else { Variant::CLASSIC };
        let rng = &mut fastrand::Rng::with_seed(self.byte().into());
        let grid = random::symmetry(rng, &variant, &random::pattern(&variant));
        if self.flag() {
            variant.groups = (0..self.below(8)).map(|_| self.group(&grid)).collect();
        }
        let caller = Caller::new(&variant, FORMATS[self.below(FORMATS.len())]);
        (if self.flag() { caller.terse() } else { caller }, grid)
    }

    /// One that the grid keeps, whose cells and numbers may then be changed.
    fn group(&mut self, grid: &[u8]) -> Group {
        let (kind, seed) = (self.below(12) as c_int, self.below(1 << 16) as u64);
        let mut group = groups::kept(&mut fastrand::Rng::with_seed(seed), grid, kind);
        if self.flag() {
            let mut rest: Vec<usize> = (0..grid.len()).collect();
            group.cells.fill_with(|| rest.remove(self.below(rest.len())));
        }
        let number = match self.below(4) {
            0 => self.byte().into(),
            1 => c_int::from_le_bytes([(); 4].map(|()| self.byte())),
            _ => group.sum,
        };
        group.sum = match group.kind {
            WEIGHTED | ONLY => number,
            DISTINCT | DIFFERENCE => number & c_int::MAX,
            TOTAL | APART | RATIO => (number & c_int::MAX).max(1),
            _ => 0,
        };
        group
    }

    /// `grid`, perhaps with blanks, then with digits and single bytes overwritten.
    pub fn board(&mut self, caller: &Caller, grid: &[u8]) -> Box<[u8]> {
        let mut board = grid.to_vec();
        if self.flag() {
            for eight in board.chunks_mut(8) {
                let kept = self.byte();
                (0..eight.len())
                    .filter(|bit| kept >> bit & 1 == 0)
                    .for_each(|bit| eight[bit] = BLANK);
            }
        }
        for _ in 0..self.below(32) {
            board[self.below(grid.len())] = self.below(caller.variant.side + 1) as u8;
        }
        let mut bytes = cells::encode(&board, caller.format);
        for _ in 0..self.below(4) {
            bytes[self.below(caller.size())] = self.byte();
        }
        bytes.into()
    }
}
