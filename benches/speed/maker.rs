//! The generator: its mean and its slowest seed.

use crate::boards::Classic;
use crate::common::abi::{GAVE_UP, Recipe, TEXT};
use crate::common::caller::Caller;
use crate::making::orders;
use crate::timing::race;
use std::collections::BinaryHeap;
use std::time::Instant;

pub fn maker(_: &Classic) {
    println!("| Puzzle | Seeds | A second | Mean, ms | Slowest, ms |\n|---|--:|--:|--:|--:|");
    for order in orders() {
        let time = |seed| race(2, &mut [Box::new(|| (order.make)(seed))])[0] as u64;
        let mut times: BinaryHeap<_> =
            (0..order.seeds).map(|seed| (time(seed), Some(seed))).collect();
        // The slowest may only have been interrupted, so it counts once it has been timed again.
        while let Some(&(first, Some(seed))) = times.peek() {
            times.pop();
            times.push((time(seed).min(first), None));
        }
        let slowest = times.peek().unwrap().0 as f64 / 1e6;
        let mean =
            times.iter().map(|(time, _)| *time as f64 / 1e6).sum::<f64>() / times.len() as f64;
        let (name, seeds) = (order.name, order.seeds);
        println!("| {name} | {seeds} | {:.0} | {mean:.3} | {slowest:.2} |", 1000.0 / mean);
    }

    let start = Instant::now();
    let nearest = Caller::classic(TEXT).make_puzzle(Recipe::default().clues(16, 16));
    assert_eq!(nearest.status, GAVE_UP);
    let (seconds, clues) = (start.elapsed().as_secs_f64(), nearest.clue_count());
    println!("\nAsked for 16 clues, it gives up after {seconds:.1} s with {clues}.");
}
