//! One digit in four integers, for any CPU.

use super::super::bitboards::Bitboard;
use super::super::step::{Step, step_in};
use super::Bands;
use core::array::from_fn;

pub fn step() -> Step {
    step_in::<PlainDigit, 9>
}

#[inline(always)]
fn each(operation: impl Fn(u32, u32) -> u32) -> impl Fn(Bitboard, Bitboard) -> Bitboard {
    move |a, b| from_fn(|lane| operation(a[lane], b[lane]))
}

lanes! {
    PlainDigit(Bitboard), digits: 1;
    and, or, xor, add, sub: each(|a, b| a & b), each(|a, b| a | b), each(|a, b| a ^ b),
        each(u32::wrapping_add), each(u32::wrapping_sub);
    shift(a, count) => a.map(|lane| if count < 0 { lane >> -count } else { lane << count });
    is_empty(a) => a == [0; 4];
    next_band(a) -> Self => Self([a[1], a[2], a[0], a[1]]);
}

#[cfg(test)]
mod tests {
    use super::super::super::bitboards::Bitboards;
    use super::super::super::step::Outcome;

    /// The shipped library holds this step only where there is no other, so it is tested here.
    #[test]
    fn the_plain_step_agrees_with_this_cpus() {
        let mut rng = fastrand::Rng::with_seed(1);
        let (mut dead, mut solved) = (0, 0);
        for _ in 0..500 {
            let mut boards = Bitboards::new(&[0; 81]);
            loop {
                let mut twin = boards;
                let outcome = super::step()(&mut boards);
                assert_eq!(outcome, super::super::step()(&mut twin));
                assert_eq!(boards.0, twin.0);
                dead += usize::from(outcome == Outcome::Dead);
                solved += usize::from(outcome == Outcome::Solved);
                let Outcome::Open(place) = outcome else { break };
                boards.strike(place, boards.candidates(place) & rng.u32(..) & rng.u32(..));
            }
        }
        assert!(dead > 0 && solved > 0, "{dead} dead, {solved} solved");
    }
}
