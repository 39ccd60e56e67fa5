//! When there is no step, and why.

use crate::common::abi::*;
use crate::common::caller::Caller;
use crate::common::hinting::Hint;
use crate::common::variant::{BAD, BLANK, Group, Variant};
use crate::common::{audit, naive, random};
use crate::games::{self, Game};
use fastrand::Rng;
use std::collections::BTreeSet;
use std::ffi::c_int;

/// A status, and the cell and digit that go with it.
type Outcome = (c_int, Option<(usize, c_int)>);

/// The header's table.
fn expected(caller: &Caller, board: &[u8], puzzle: &[u8], masks: &[u32]) -> Outcome {
    let first = |is_it: &dyn Fn(usize) -> bool| (0..board.len()).find(|&cell| is_it(cell));
    if let Some(cell) = first(&|at| board[at] == BAD).or(first(&|at| puzzle[at] == BAD)) {
        return (BAD_CELL, Some((cell, -1)));
    }
    let found = caller.find_solutions(&caller.encode(puzzle), 2, 0);
    if found.status != OK {
        return (found.status, None);
    }
    let solution = caller.decode(&found.solution.unwrap());
    let lacks =
        |at: usize| board[at] == BLANK && masks[at] != 0 && masks[at] >> solution[at] & 1 == 0;
    if let Some(cell) = first(&|at| puzzle[at] != BLANK && puzzle[at] != board[at]) {
        (GIVEN_CHANGED, Some((cell, puzzle[cell].into())))
    } else if let Some(cell) = first(&|at| board[at] != BLANK && board[at] != solution[at]) {
        (MISTAKE, Some((cell, board[cell].into())))
    } else if let Some(cell) = first(&lacks) {
        (MISTAKE, Some((cell, solution[cell].into())))
    } else {
        (if board == solution { END } else { OK }, None)
    }
}

fn outcome(hint: &Hint, side: usize) -> Outcome {
    if hint.status == OK {
        return (OK, None);
    }
    audit::no_step(&hint.step);
    assert!(hint.reasons.iter().chain(&hint.strikes).all(|&digits| digits == 0));
    let Deduction { row, column, digit, .. } = hint.step;
    let cell = hint.step.entry(side).map(|(cell, _)| cell);
    match cell {
        Some(_) => assert!(hint.step.told().contains(&format!("r{}c{}", row + 1, column + 1))),
        None => assert_eq!((column, digit), (-1, -1)),
    }
    (hint.status, cell.map(|cell| (cell, digit)))
}

#[test]
fn the_first_thing_wrong_is_told() {
    let (rng, mut seen) = (&mut Rng::with_seed(1), BTreeSet::new());
    for round in 0..40 {
        // On a large board the techniques come before the search.
        let game = match round {
            0 => Game::plain(rng, &Variant::boxed(4, 3)),
            1 => Game::with_any_kinds(rng, Variant::boxed(4, 3), 20),
            _ => Game::any(rng),
        };
        let (caller, side, area) = (&game.caller, game.caller.variant.side, game.puzzle.len());
        for _ in 0..40 {
            let mut board =
                if rng.u8(..8) == 0 { game.solution.clone() } else { game.half_done(rng) };
            let (mut puzzle, mut masks) = (game.puzzle.clone(), vec![0; area]);
            for _ in 0..rng.usize(..4) {
                let cell = rng.usize(..area);
                let value = if rng.u8(..12) == 0 { BAD } else { rng.u8(..=side as u8) };
                match rng.u8(..4) {
                    0 => puzzle[cell] = value,
                    1 => masks[cell] = rng.u32(..),
                    _ => board[cell] = value,
                }
            }
            let [cells, givens] = [&board, &puzzle].map(|cells| caller.encode(cells));
            let hint = caller.next_hint(&cells, Some(&givens), Some(&masks), 0);
            assert_eq!(outcome(&hint, side), expected(caller, &board, &puzzle, &masks));
            seen.insert(hint.status);

            let alone = caller.next_hint(&cells, None, None, 0);
            assert_eq!(outcome(&alone, side), expected(caller, &board, &board, &vec![0; area]));
            let (status, hardest) = caller.rate_puzzle(&givens, 0);
            assert_eq!(status, caller.find_solutions(&givens, 2, 0).status);
            if status != OK {
                audit::no_step(&hardest);
            }
        }
    }
    let statuses = [OK, CONFLICT, BAD_CELL, WRONG_SUM, GIVEN_CHANGED, NO_SOLUTION, NOT_UNIQUE, END];
    assert_eq!(seen, statuses.into_iter().chain([BROKEN_RULE, MISTAKE]).collect());
}

/// Even when the player's entries have since settled which solution it is to be.
#[test]
fn several_solutions_get_no_hint_whatever_the_budget() {
    let (rng, mut seen) = (&mut Rng::with_seed(2), BTreeSet::new());
    for _ in 0..100 {
        let game = Game::any(rng);
        let (caller, kept) = (&game.caller, rng.usize(..game.puzzle.len()));
        let puzzle = caller.encode(&random::keep(rng, &game.puzzle, kept));
        if caller.find_solutions(&puzzle, 2, 0).status == NOT_UNIQUE {
            for max_guesses in [0, 1, 5] {
                let status = caller.find_solutions(&puzzle, 2, max_guesses).status;
                let hint = caller.next_hint(
                    &caller.encode(&game.puzzle),
                    Some(&puzzle),
                    None,
                    max_guesses,
                );
                assert_eq!(outcome(&hint, caller.variant.side), (status, None));
                assert_eq!(caller.rate_puzzle(&puzzle, max_guesses).0, status);
                seen.insert(status);
            }
        }
    }
    assert_eq!(seen, BTreeSet::from([NOT_UNIQUE, GAVE_UP]));
}

#[test]
fn an_empty_board_of_any_shape_is_refused() {
    for variant in Variant::all_shapes().filter(|shape| matches!(shape.side, 3..=12 | 31)) {
        let hint = Caller::new(&variant, 1).next_hint(&variant.empty(), None, None, 1);
        assert_eq!(outcome(&hint, variant.side), (GAVE_UP, None), "{variant:?}");
    }
}

/// The search gives up at once, and then every technique is tried on thousands of candidates.
#[test]
fn a_sparse_board_with_a_rule_between_all_neighbours_is_refused() {
    for shape in [Variant::boxed(4, 4), Variant::latin(31)] {
        let (grid, side) = (random::grid(&mut Rng::with_seed(3), &shape), shape.side);
        let apart =
            (0..grid.len() - side).map(|cell| Group::new(APART, vec![cell, cell + side], 1));
        let unequal = (0..grid.len()).step_by(2).filter(|cell| cell % side > 0).map(|cell| {
            let mut cells = vec![cell - 1, cell];
            cells.sort_by_key(|&cell| grid[cell]);
            Group::new(RISING, cells, 0)
        });
        let variant = Variant { groups: apart.chain(unequal).collect(), ..shape };
        let hint = Caller::new(&variant, 1).next_hint(&variant.empty(), None, None, 1);
        assert_eq!(outcome(&hint, side), (GAVE_UP, None));
    }
}

#[test]
fn deduction_shows_a_solution_that_the_search_may_not_reach() {
    let (mut shown, mut unshown) = (0, 0);
    for (Game { caller, puzzle, .. }, rating) in
        games::rated().chain([(games::impenetrable(), 100)])
    {
        let puzzle = caller.encode(&puzzle);
        if caller.find_solutions(&puzzle, 2, 1).status != GAVE_UP {
            continue;
        }
        assert_eq!(caller.rate_puzzle(&puzzle, 1).0, GAVE_UP);
        let hint = caller.next_hint(&puzzle, None, None, 1);
        if hint.status == OK {
            assert_eq!(hint, caller.next_hint(&puzzle, None, None, 0));
            shown += 1;
        } else {
            assert!(hint.status == GAVE_UP && rating >= 45, "{rating}");
            unshown += 1;
        }
    }
    assert!(shown > 100 && unshown > 0, "{shown}, {unshown}");
}

#[test]
fn a_full_board_has_no_rating() {
    let (caller, grid) = (Caller::classic(1), random::pattern(&Variant::CLASSIC));
    assert_eq!(naive::check_solution(&caller.variant, &grid, None).status, OK);
    let (status, hardest) = caller.rate_puzzle(&grid, 0);
    audit::no_step(&hardest);
    assert_eq!((status, hardest.row, hardest.told()), (OK, -1, "The board is finished."));
}
