//! The solver's budget: what counts as a guess, how many it needs, and what happens without them.

mod common;

use common::abi::*;
use common::caller::{Caller, Found};
use common::variant::Variant;
use common::{cells, compare, for_each_kernel, lists, random};
use fastrand::Rng;
use std::collections::BTreeSet;
use std::ffi::c_int;

/// The least budget that settles a board. A search without a guess also gives 1.
fn guesses(caller: &Caller, bytes: &[u8], limit: c_int) -> c_int {
    let enough = |budget| caller.find_solutions(bytes, limit, budget).status != GAVE_UP;
    let mut high = (0..24).map(|bit| 1 << bit).find(|&budget| enough(budget)).unwrap();
    let mut low = high / 2;
    while high - low > 1 {
        let middle = low.midpoint(high);
        *if enough(middle) { &mut high } else { &mut low } = middle;
    }
    high
}

#[test]
fn every_kernel_gives_the_same_answer_first_solution_and_number_of_guesses() {
    let rng = &mut Rng::with_seed(6);
    let mut boards: Vec<Vec<u8>> = (0..500).map(|_| random::classic_puzzle(rng, 0..40)).collect();
    boards.extend(lists::cases().chain(lists::traps()).map(|case| case.board.into()));
    let hard = lists::public("hardest.txt").into_iter().take(30);
    boards.extend(hard.map(|entry| cells::encode(&entry.board, TEXT)));

    let caller = Caller::classic(TEXT);
    let mut portable = Vec::new();
    for_each_kernel(|kernel| {
        let calls = boards.iter().flat_map(|bytes| [1, 2, 10].map(|limit| (bytes, limit)));
        for (index, (bytes, limit)) in calls.enumerate() {
            let outcome = (caller.find_solutions(bytes, limit, 0), guesses(&caller, bytes, limit));
            match kernel {
                "portable" => portable.push(outcome),
                _ => assert_eq!(outcome, portable[index], "{kernel}: {}", bytes.escape_ascii()),
            }
        }
    });
    assert!(portable.iter().any(|(_, guesses)| *guesses > 20));
}

#[test]
fn a_spent_budget_is_always_gave_up() {
    let rng = &mut Rng::with_seed(7);
    let mut hidden = BTreeSet::new();
    let mut boards: Vec<Vec<u8>> = (0..600).map(|_| random::classic_puzzle(rng, 20..32)).collect();
    boards.extend(lists::cases().flat_map(|case| vec![case.board.into(); 2]));
    for (round, bytes) in boards.into_iter().enumerate() {
        let caller = if round % 2 == 0 { Caller::classic(TEXT) } else { Caller::general(TEXT) };
        let limit = rng.choice([1, 2, 5]).unwrap();
        let unbounded = caller.find_solutions(&bytes, limit, 0);
        let needed = guesses(&caller, &bytes, limit);
        for budget in [needed, needed + 1, c_int::MAX] {
            assert_eq!(caller.find_solutions(&bytes, limit, budget), unbounded);
        }
        for budget in (1..needed).rev().take(40) {
            let Found { status, count, solution } = compare::search(&caller, &bytes, limit, budget);
            assert_eq!(status, GAVE_UP);
            assert!(count <= unbounded.count && (count == 0 || solution == unbounded.solution));
            hidden.insert(unbounded.status);
        }
    }
    assert_eq!(Vec::from_iter(hidden), [OK, NO_SOLUTION, NOT_UNIQUE]);
}

/// Two solutions lie on different branches, so a budget bounds the count, and thus the time.
#[test]
fn every_branch_tried_is_a_guess() {
    for caller in
        [Caller::classic(TEXT), Caller::general(TEXT), Caller::new(&Variant::latin(5), TEXT)]
    {
        for budget in [1, 100, 5000] {
            let found = compare::search(
                &caller,
                &caller.encode(&caller.variant.empty()),
                c_int::MAX,
                budget,
            );
            assert!(found.status == GAVE_UP && found.count <= budget, "{found:?}");
        }
    }
    // Four cells that two digits can fill in two ways.
    let caller = Caller::new(&Variant::latin(2), TEXT);
    assert_eq!([1, 2].map(|limit| guesses(&caller, b"....", limit)), [1, 2]);
}

/// The bounds lie a tenth above the most guesses measured, which `--nocapture` shows.
#[test]
fn traps_stay_easy_under_every_symmetry() {
    let (rng, caller) = (&mut Rng::with_seed(8), Caller::classic(1));
    for (kind, bound, rearrangements) in [("trap", 1200, 1000), ("hard", 4500, 200)] {
        let mut most = 0;
        for trap in lists::traps().filter(|trap| trap.shows.starts_with(kind)) {
            let mut board = cells::parse(trap.board);
            for _ in 0..=rearrangements {
                let found = compare::search(&caller, &board, 2, bound);
                let is_right = found.status != GAVE_UP && found.count == trap.solutions;
                assert!(is_right, "{}: {found:?}", cells::show(&board));
                if most == 0 || caller.find_solutions(&board, 2, most).status == GAVE_UP {
                    most = guesses(&caller, &board, 2);
                }
                board = random::symmetry(rng, &Variant::CLASSIC, &board);
            }
        }
        println!("{kind}: {most} guesses");
        assert!(most > bound / 2, "the bound for {kind} is far above the {most} measured");
    }
}

/// These go long between solutions, so the classic search takes back guesses on the way.
#[test]
fn taking_back_guesses_neither_loses_nor_repeats_a_solution() {
    let rng = &mut Rng::with_seed(9);
    for text in [
        "9..8.5.2........8....6....9.....1..2...56.9....8....5.219.....6.45....9.....2.5..",
        "......2.44..9..6.1.....7........5.8..2....9.6.....8.5.....3...956...2.........52.",
        "...4..8.6.....2..994..3.2..1.....76..5..7.1.2.9.2...4..........4...2.5....7.1....",
    ] {
        let mut board = cells::parse(text);
        let expected = compare::search(&Caller::general(1), &board, 1000, 0).count;
        assert!((2..1000).contains(&expected));
        for _ in 0..300 {
            let found = compare::search(&Caller::classic(1), &board, 1000, 0);
            assert_eq!(found.count, expected, "{}", cells::show(&board));
            board = random::symmetry(rng, &Variant::CLASSIC, &board);
        }
    }
}
