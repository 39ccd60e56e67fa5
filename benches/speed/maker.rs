//! The generator: its mean and its slowest seed.

use crate::boards::Classic;
use crate::common::abi::{GAVE_UP, Recipe, TEXT};
use crate::common::caller::Caller;
use crate::making::orders;
use crate::timing::race;
use std::time::Instant;

pub fn maker(_: &Classic) {
    println!("| Puzzle | Seeds | A second | Mean, ms | Slowest, ms |\n|---|--:|--:|--:|--:|");
    for order in orders() {
        let time = |seed, rounds| race(rounds, &mut [Box::new(|| (order.make)(seed))])[0] / 1e6;
        let mut times: Vec<_> = (0..order.seeds).map(|seed| (time(seed, 2), seed)).collect();
        let mean = times.iter().map(|(time, _)| time).sum::<f64>() / times.len() as f64;
        // The slowest are timed again, since some were only interrupted twice.
        times.sort_by(|a, b| b.0.total_cmp(&a.0));
        let suspects = times.iter().take(1 + times.len() / 100);
        let slowest = suspects.map(|&(first, seed)| time(seed, 2).min(first)).fold(0.0, f64::max);
        let (name, seeds) = (order.name, order.seeds);
        println!("| {name} | {seeds} | {:.0} | {mean:.3} | {slowest:.2} |", 1000.0 / mean);
    }

    let start = Instant::now();
    let nearest = Caller::classic(TEXT).make_puzzle(Recipe::default().clues(16, 16));
    assert_eq!(nearest.status, GAVE_UP);
    let (seconds, clues) = (start.elapsed().as_secs_f64(), nearest.clue_count());
    println!("\nAsked for 16 clues, it gives up after {seconds:.1} s with {clues}.");
}
