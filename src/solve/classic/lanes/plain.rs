//! One digit in four integers, for any CPU.

use super::super::bitboards::Bitboard;
use super::super::descent::{Descent, descend};
use super::Bands;
use core::array::from_fn;

pub fn descent() -> Descent {
    descend::<PlainDigit, 9>
}

#[inline(always)]
fn each(operation: impl Fn(u32, u32) -> u32) -> impl Fn(Bitboard, Bitboard) -> Bitboard {
    move |a, b| from_fn(|lane| operation(a[lane], b[lane]))
}

lanes! {
    PlainDigit(Bitboard), digits: 1;
    and, or, xor, sub: each(|a, b| a & b), each(|a, b| a | b), each(|a, b| a ^ b),
        each(u32::wrapping_sub);
    shift(a, count) => a.map(|lane| if count < 0 { lane >> -count } else { lane << count });
    is_empty(a) => a == [0; 4];
    next_band(a) => [a[1], a[2], a[0], a[1]];
}

#[cfg(test)]
mod tests {
    use crate::solve::classic::bitboards::Bitboards;
    use crate::solve::classic::descent::{Descent, Errand, Start};
    use core::ops::ControlFlow::Continue;

    /// The solutions that 300 guesses reach, in order, and the guesses left.
    fn outcome(descent: Descent, digits: &[u8; 81]) -> (Vec<[[u32; 4]; 10]>, u64) {
        let mut solutions = Vec::new();
        let on_solution = &mut |boards: &Bitboards| {
            solutions.push(boards.0);
            Continue(())
        };
        let mut errand =
            Errand { start: Start::Cells(digits), guesses_left: 300, order: None, on_solution };
        let _ = descent(&mut errand);
        let left = errand.guesses_left;
        (solutions, left)
    }

    /// The shipped library holds this search only where there is no other, so it is tested here.
    #[test]
    fn the_plain_search_agrees_with_this_cpus() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut solvable = 0;
        for _ in 0..200 {
            let digits = [(); 81].map(|()| if rng.u8(..9) == 0 { rng.u8(1..=9) } else { 0 });
            let plain = outcome(super::descent(), &digits);
            assert_eq!(plain, outcome(super::super::descent(), &digits));
            solvable += usize::from(!plain.0.is_empty());
        }
        assert!((20..180).contains(&solvable), "{solvable}");
    }
}
