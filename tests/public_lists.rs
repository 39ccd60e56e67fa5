//! Other people's puzzles and solutions, when `SUDOKU_DATA` names their folder.

mod common;

use common::abi::*;
use common::caller::{self, Caller, Found};
use common::lists::Entry;
use common::variant::BLANK;
use common::{compare, for_each_kernel, lists, naive};
use std::ffi::c_int;

#[test]
fn every_board_is_valid_and_every_solution_solves_its_puzzle() {
    let Some(folder) = common::public_data() else { return };
    let mut counts = (0, 0);
    let files = folder.join("puzzles").read_dir().unwrap().map(Result::unwrap);
    for file in files.filter(|file| file.path().is_file()) {
        let name = file.file_name().into_string().unwrap();
        for (line, entry) in lists::public(&name).iter().enumerate() {
            let (case, solution) = (format!("{name}:{}", line + 1), entry.solution());
            // Some boards with no solution have clashing givens.
            let status = naive::check_cells(&entry.variant, &entry.board).status;
            assert!(status == OK || entry.rest == ["0"], "{case}");
            let caller = Caller::new(&entry.variant, FORMATS[line % 5]).terse();
            let puzzle = caller.encode(&entry.board);
            for_each_kernel(|_| {
                assert_eq!(caller.check_cells(&puzzle).0.status, status, "{case}");
                let finished = caller.check_solution(&puzzle, None).0.status == OK;
                assert_eq!(finished, status == OK && !entry.board.contains(&BLANK), "{case}");
                if let Some(solution) = &solution {
                    let (verdict, _) =
                        caller.check_solution(&caller.encode(solution), Some(&puzzle));
                    assert_eq!(verdict.status, OK, "{case}");
                }
            });
            counts = (counts.0 + 1, counts.1 + usize::from(solution.is_some()));
        }
    }
    assert!(counts.0 > 26_000 && counts.1 > 10_000, "{counts:?}");
}

#[test]
fn files_are_checked_where_they_lie() {
    let Some(folder) = common::public_data() else { return };
    let read = |name| std::fs::read(folder.join("puzzles").join(name)).unwrap();
    let classic = Caller::classic(TEXT);
    for_each_kernel(|_| {
        for name in ["17-clue.txt", "top1465.txt", "hardest.txt", "many-solutions.txt"] {
            let text = read(name);
            let lines = text.len() / 82;
            assert_eq!(classic.check_batch(&text, 82, lines), vec![OK; lines], "{name}");
            assert!(text.chunks(82).all(|line| caller::is_valid(line) == 1), "{name}");
        }
        let text = read("easy-with-solutions.csv");
        let statuses = classic.check_solution_batch(&text[82..], Some(&text), 164, 10_000);
        assert_eq!(statuses, [OK; 10_000]);
        let statuses = classic.check_solution_batch(&text[82..], Some(&text[164..]), 164, 9_999);
        assert_eq!(statuses, [GIVEN_CHANGED; 9_999], "each answer against the next puzzle");
    });
}

/// Searches a whole list, and compares each solution with the list's, if it has one.
fn search(name: &str, limit: c_int, max_guesses: c_int) -> impl Iterator<Item = (Entry, Found)> {
    lists::public(name).into_iter().map(move |entry| {
        let caller = Caller::new(&entry.variant, 1).terse();
        let found = compare::search(&caller, &entry.board, limit, max_guesses);
        assert!(entry.solution().is_none() || entry.solution() == found.solution, "{found:?}");
        (entry, found)
    })
}

#[test]
fn classic_puzzles_have_one_solution_or_several_as_listed() {
    for_each_kernel(|kernel| {
        for (name, status) in [
            ("easy-with-solutions.csv", OK),
            ("17-clue.txt", OK),
            ("top1465.txt", OK),
            ("hardest.txt", OK),
            ("many-solutions.txt", NOT_UNIQUE),
        ] {
            for (line, (_, found)) in search(name, 2, 100_000).enumerate() {
                assert_eq!(found.status, status, "{kernel}: {name}:{}", line + 1);
            }
        }
    });
}

#[test]
fn both_searches_count_solutions_exactly() {
    for_each_kernel(|_| {
        for (entry, found) in search("solution-counts.txt", c_int::MAX, 0) {
            let other = compare::search(&Caller::general(1), &entry.board, c_int::MAX, 0);
            assert_eq!([found.count, other.count], [entry.rest[0].parse::<c_int>().unwrap(); 2]);
        }
    });
}

/// Solutions that lie far apart, with many dead ends between them.
#[test]
fn both_searches_agree_on_hard_puzzles_less_a_clue() {
    for Entry { mut board, .. } in lists::public("hardest.txt").into_iter().step_by(100) {
        *board.iter_mut().find(|value| **value != BLANK).unwrap() = BLANK;
        let count = |caller| compare::search(&caller, &board, c_int::MAX, 0).count;
        assert_eq!(count(Caller::classic(1)), count(Caller::general(1)), "{board:?}");
    }
}

#[test]
fn small_puzzles_and_variants_are_unique() {
    for name in ["4x4.tsv", "6x6.txt", "variants.tsv"] {
        for (line, (_, found)) in search(name, 2, 10_000).enumerate() {
            assert_eq!(found.status, OK, "{name}:{}", line + 1);
        }
    }
}

#[test]
fn large_puzzles_are_solved_within_10000_guesses() {
    for name in ["16x16.txt", "25x25.txt"] {
        for (entry, found) in search(name, 1, 10_000) {
            assert_eq!(found.status, OK, "{name}: {:?}", entry.rest);
        }
    }
}

/// The bounds on guesses are about twice what the worst puzzle of each list takes.
#[test]
fn puzzles_with_groups_have_their_one_solution() {
    for (name, step, max_guesses) in [
        ("killers.tsv", 1, 150),
        ("jigsaws.tsv", 1, 150),
        ("variants.tsv", 1, 100_000),
        ("hardest-killers.tsv", 6, 700_000),
    ] {
        for (line, entry) in lists::with_groups(name).into_iter().enumerate().step_by(step) {
            let caller = Caller::new(&entry.variant, 1);
            let found = compare::search(&caller, &entry.board, 2, max_guesses);
            assert_eq!(
                (found.status, found.solution),
                (OK, entry.solution()),
                "{name}:{}",
                line + 1
            );
        }
    }
}

#[test]
fn jigsaw_layouts_are_possible_or_not_as_listed() {
    for (line, entry) in lists::with_groups("jigsaw-layouts.tsv").into_iter().enumerate() {
        let found = compare::search(&Caller::new(&entry.variant, 1), &entry.board, 1, 1_500);
        let status = if entry.rest[0] == "possible" { OK } else { NO_SOLUTION };
        assert_eq!(found.status, status, "line {}", line + 1);
    }
}
