//! Ratings against Sudoku Explainer's. `--nocapture` shows the figures of `docs/hints.md`.

use crate::common::abi::*;
use crate::common::caller::Caller;
use crate::common::lists::{self, Entry};
use crate::common::{audit, cells};
use crate::games;
use std::ffi::c_int;

fn rate(entry: &Entry) -> Deduction {
    let caller = Caller::new(&entry.variant, 1);
    let (status, hardest) = caller.rate_puzzle(&entry.board, 0);
    assert_eq!(status, OK);
    hardest
}

/// Players' seeds rest on these. None below 50 may ever change.
#[test]
fn classic_ratings_are_pinned() {
    for (game, expected) in games::rated() {
        let rating = game.caller.rate_puzzle(&game.caller.encode(&game.puzzle), 0).1.rating;
        assert_eq!(rating.min(75), expected.min(75), "{}", cells::show(&game.puzzle));
    }
}

#[test]
fn public_ratings_agree() {
    let pair = |entry: &Entry| (entry.rest[0].parse().unwrap(), rate(entry).rating);
    let pairs: Vec<(c_int, c_int)> = lists::public("rated.txt").iter().map(pair).collect();
    let share = |label, band: std::ops::Range<c_int>, least, agree: fn(c_int, c_int) -> bool| {
        let within = pairs.iter().filter(|(theirs, _)| band.contains(theirs));
        let all = within.clone().count();
        let agreed = within.filter(|&&(theirs, ours)| agree(theirs, ours)).count();
        println!("{band:?}: {agreed} of {all} {label}");
        assert!(100 * agreed >= least * all);
    };
    share("exact", 0..50, 100, |theirs, ours| theirs == ours);
    share("exact", 45..75, 96, |theirs, ours| theirs == ours);
    share("within 3", 45..75, 99, |theirs, ours| (theirs - ours).abs() <= 3);
    share("at 75 or more", 75..200, 100, |_, ours| ours >= 75);
}

#[test]
fn everyday_killers_and_jigsaws_need_no_search() {
    for name in ["killers.tsv", "jigsaws.tsv"] {
        let entries = lists::with_groups(name);
        let hardest: Vec<c_int> = entries.iter().map(|entry| rate(entry).technique).collect();
        let [assumed, searched] = [BY_CONTRADICTION, BY_SEARCH]
            .map(|technique| hardest.iter().filter(|&&one| one == technique).count());
        println!("{name}: of {}, {assumed} by contradiction, {searched} by search", entries.len());
        assert!(searched == 0 && 25 * assumed <= entries.len());
        for entry in entries.iter().step_by(50) {
            let caller = Caller::new(&entry.variant, TEXT);
            audit::whole_game(&caller, &entry.board, &entry.solution().unwrap());
        }
    }
}
