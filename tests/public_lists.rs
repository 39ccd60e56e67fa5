//! Other people's puzzles and solutions, when `SUDOKU_DATA` names their folder.

mod common;

use common::abi::*;
use common::caller::{self, Caller};
use common::variant::BLANK;
use common::{for_each_kernel, lists, naive};

#[test]
fn every_board_is_valid_and_every_solution_solves_its_puzzle() {
    let Some(folder) = common::public_data() else { return };
    let mut counts = (0, 0);
    for file in folder.join("puzzles").read_dir().unwrap() {
        let name = file.unwrap().file_name().into_string().unwrap();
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
