//! Wrong calls, the edges of buffers, and the stack.

use crate::common::abi::*;
use crate::common::caller::Caller;
use crate::common::fence::{EDGES, Fenced};
use crate::common::hinting::{Player, UNDRAWN};
use crate::common::variant::Variant;
use crate::common::{audit, for_each_kernel, stack};
use crate::games::{self, Game};
use fastrand::Rng;
use std::collections::BTreeSet;
use std::ffi::{c_int, c_void};
use std::ptr::{null, null_mut};

#[derive(Clone, Copy)]
struct Request {
    rules: *const Rules,
    cells: *const c_void,
    size: usize,
    format: c_int,
    puzzle: *const c_void,
    masks: *const u32,
    max_guesses: c_int,
    step: *mut Deduction,
    reasons: *mut u32,
    strikes: *mut u32,
}

impl Request {
    /// With only what is required.
    fn new(caller: &Caller, bytes: &[u8], step: *mut Deduction) -> Self {
        let (rules, cells, size, format) = caller.board(bytes);
        let (puzzle, masks, reasons, strikes) = (null(), null(), null_mut(), null_mut());
        Self { rules, cells, size, format, puzzle, masks, max_guesses: 0, step, reasons, strikes }
    }

    unsafe fn hint(self) -> c_int {
        let Self { rules, cells, size, format, puzzle, masks, max_guesses, step, .. } = self;
        // SAFETY: the caller vouches for the pointers.
        unsafe {
            sudoku_next_hint(
                rules,
                cells,
                size,
                format,
                puzzle,
                masks,
                max_guesses,
                step,
                self.reasons,
                self.strikes,
            )
        }
    }

    unsafe fn rate(self) -> c_int {
        let Self { rules, cells, size, format, max_guesses, step, .. } = self;
        // SAFETY: the same.
        unsafe { sudoku_rate_puzzle(rules, cells, size, format, max_guesses, step) }
    }
}

#[test]
fn errors_come_from_minus_one_down_and_write_only_a_message() {
    let (caller, wrong_rules) = (Caller::classic(TEXT), Rules { side: 32, ..Rules::default() });
    let (mut step, mut drawing) = (Deduction::UNWRITTEN, [[UNDRAWN; 81]; 2]);
    let [reasons, strikes] = drawing.each_mut().map(|digits| digits.as_mut_ptr());
    // It points to a guard page, so no cell may be read.
    let fence = Fenced::input(EDGES[1], &[0]);
    let cells = fence.first.wrapping_add(1).cast();
    let start = Request::new(&caller, &[0; 81], &raw mut step);
    let mut request =
        Request { cells, puzzle: cells, masks: cells.cast(), reasons, strikes, ..start };
    type Spoil<'a> = &'a dyn Fn(&mut Request);
    let faults: [(c_int, &str, Spoil); 5] = [
        (ERROR_ARGUMENT, "max_guesses", &|request| request.max_guesses = -1),
        (ERROR_SIZE, "size", &|request| request.size = 80),
        (ERROR_FORMAT, "format", &|request| request.format = 3),
        (ERROR_RULES, "side", &|request| request.rules = &wrong_rules),
        (ERROR_NULL, "cells", &|request| request.cells = null()),
    ];
    for (status, argument, spoil) in faults {
        spoil(&mut request);
        for call in [Request::hint, Request::rate] {
            // SAFETY: a wrong call uses only the rules and `step`.
            let step = unsafe {
                assert_eq!(call(Request { step: null_mut(), ..request }), ERROR_NULL);
                assert_eq!(call(request), status);
                request.step.replace(Deduction::UNWRITTEN)
            };
            audit::no_step(&step);
            assert!(step.row == -1 && step.told().contains(argument), "{}", step.told());
        }
    }
    assert_eq!(drawing, [[UNDRAWN; 81]; 2]);
}

#[test]
fn no_byte_outside_a_buffer_is_touched_and_any_drawing_may_be_left_out() {
    let rng = &mut Rng::with_seed(1);
    let large = Game::plain(rng, &Variant::boxed(4, 3));
    for (Game { caller, puzzle, .. }, edge) in
        (0..20).map(|_| Game::any(rng)).chain([large]).zip(EDGES.into_iter().cycle())
    {
        let (bytes, area) = (caller.encode(&puzzle), puzzle.len());
        let [cells, masks] = [&bytes, &vec![0; 4 * area]].map(|bytes| Fenced::input(edge, bytes));
        let [step, reasons, strikes] = [size_of::<Deduction>(), 4 * area, 4 * area]
            .map(|size| Fenced::output(edge, &vec![1; size]));
        let bare = Request {
            cells: cells.first.cast(),
            ..Request::new(&caller, &bytes, step.first.cast())
        };
        let bare = Request { puzzle: bare.cells, masks: masks.first.cast(), ..bare };
        let [reasons, strikes] = [&reasons, &strikes].map(|buffer| buffer.first.cast());
        let expected = Player::new(&caller, &puzzle, true).ask();
        // SAFETY: each buffer has its size.
        unsafe {
            for request in [bare, Request { reasons, ..bare }, Request { strikes, ..bare }] {
                assert_eq!((request.hint(), *request.step), (OK, expected.step));
            }
            assert_eq!(std::slice::from_raw_parts(reasons, area), expected.reasons);
            assert_eq!(std::slice::from_raw_parts(strikes, area), expected.strikes);
            assert_eq!((bare.rate(), *bare.step), caller.rate_puzzle(&bytes, 0));
        }
    }
}

/// The most stack that a rating takes, or a hint to a player with no marks.
fn deepest(games: &[Game], max_guesses: c_int) -> usize {
    let (mut step, mut drawing) = (Deduction::UNWRITTEN, vec![0; 2 * 31 * 31]);
    let (reasons, strikes) = (drawing.as_mut_ptr(), drawing.as_mut_ptr().wrapping_add(31 * 31));
    let mut boards = Vec::new();
    for Game { caller, puzzle, .. } in games {
        boards.push((caller, caller.encode(puzzle)));
        let mut met = BTreeSet::new();
        Player::new(caller, puzzle, false).follow(|player, hint| {
            let is_new = met.insert(hint.step.name);
            boards.extend(is_new.then(|| (caller, caller.encode(&player.board))));
        });
    }
    let request = |(caller, bytes): &(&Caller, Vec<u8>)| Request {
        reasons,
        strikes,
        max_guesses,
        ..Request::new(caller, bytes, &raw mut step)
    };
    let requests: Vec<Request> = boards.iter().map(request).collect();
    // SAFETY: the buffers are large enough for any rules.
    stack::used_by(&mut || requests.iter().for_each(|one| _ = unsafe { [one.hint(), one.rate()] }))
}

#[test]
fn the_stack_stays_within_its_limits() {
    let rng = &mut Rng::with_seed(1);
    let mut small: Vec<Game> = games::rated().map(|(game, _)| game).step_by(4).collect();
    small.extend([Game::killer(rng), Game::jigsaw(rng)]);
    small.extend((0..4).map(|_| Game::with_any_kinds(rng, Variant::CLASSIC, 20)));
    let large = [
        Game::plain(rng, &Variant::boxed(4, 4)),
        Game::with_any_kinds(rng, Variant::boxed(4, 3), 30),
    ];
    for (games, limit) in [(&small[..], 32), (&large, 256)] {
        let used = deepest(games, 0).max(deepest(games, 1));
        println!("{used} bytes of {limit} KiB");
        assert!(used <= limit * 1024, "{used}");
    }
}

#[test]
fn every_kernel_gives_the_same_steps() {
    let rate = |(game, _): (Game, _)| game.caller.rate_puzzle(&game.caller.encode(&game.puzzle), 0);
    let mut all = Vec::new();
    for_each_kernel(|_| all.push(games::rated().step_by(5).map(rate).collect::<Vec<_>>()));
    assert!(all.iter().all(|steps| *steps == all[0]));
}
