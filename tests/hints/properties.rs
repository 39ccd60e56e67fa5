//! Follows the hints through seeded puzzles. `audit` says what is checked at each step.

use crate::common::abi::*;
use crate::common::caller::Caller;
use crate::common::hinting::Player;
use crate::common::variant::{BLANK, Variant};
use crate::common::{audit, groups, random};
use crate::games::{self, Game};
use fastrand::Rng;
use std::collections::BTreeSet;
use std::ffi::c_int;

/// Makes that many games and plays them, and insists on having met the named techniques.
/// `SUDOKU_ROUNDS` multiplies the count, for a longer search.
fn play(count: u64, expected: &[&str], make: impl Fn(&mut Rng) -> Game) {
    let rounds = std::env::var("SUDOKU_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap());
    play_all((0..count * rounds).map(|seed| make(&mut Rng::with_seed(seed))), expected);
}

fn play_all(games: impl Iterator<Item = Game>, expected: &[&str]) {
    let mut met = BTreeSet::new();
    for Game { caller, puzzle, solution } in games {
        let steps = audit::whole_game(&caller, &puzzle, &solution);
        met.extend(steps.iter().map(|step| step.called().to_owned()));
    }
    assert!(expected.iter().all(|name| met.contains(*name)), "met only {met:?}");
}

#[test]
fn classic_puzzles_of_every_rating() {
    let mut ratings = BTreeSet::new();
    let games = games::rated().filter(|(_, rating)| ratings.insert(*rating));
    let rare = ["jellyfish", "hidden quad", "unique loop", "bivalue grave", "Y-cycle"];
    play_all(games.map(|(game, _)| game), &rare);
    play_all([games::impenetrable()].into_iter(), &["contradiction", "search"]);
    play(30, &["XY-wing", "forcing chain"], |rng| Game::plain(rng, &Variant::CLASSIC));
}

#[test]
fn every_small_shape() {
    play(120, &["direct pointing", "X-wing", "unique rectangle"], |rng| {
        let shape = random::shape(rng, 10);
        Game::plain(rng, &shape)
    });
}

#[test]
fn large_boards() {
    play(2, &["pointing", "claiming", "naked pair"], |rng| Game::plain(rng, &Variant::boxed(4, 3)));
    play(1, &["direct hidden pair"], |rng| Game::plain(rng, &Variant::boxed(4, 4)));
    play(2, &["needed digit"], |rng| Game::with_any_kinds(rng, Variant::boxed(4, 3), 30));
}

/// The twin is slow here, so it checks only the steps past the singles.
#[test]
fn the_largest_board() {
    let (rng, shape) = (&mut Rng::with_seed(1), Variant::latin(31));
    let (caller, solution) = (Caller::new(&shape, 1), random::grid(rng, &shape));
    let mut puzzle = solution.clone();
    for cells in random::permutation(rng, shape.area()).chunks(6).take(80) {
        let mut fewer = puzzle.clone();
        cells.iter().for_each(|&cell| fewer[cell] = BLANK);
        if caller.find_solutions(&fewer, 2, 20).status == OK {
            puzzle = fewer;
        }
    }
    let (mut player, mut highest) = (Player::new(&caller, &puzzle, true), 0);
    player.follow(|player, hint| {
        if hint.step.rating > 15 {
            audit::one_hint(player, hint, &solution);
        }
        highest = highest.max(hint.step.rating);
    });
    assert_eq!((player.board, highest), (solution, caller.rate_puzzle(&puzzle, 0).1.rating));
    assert!(highest > 23, "{highest}");
}

#[test]
fn each_kind_of_group_alone() {
    let names = [
        "cage",
        "sum",
        "arrow",
        "weighted sum",
        "hidden single",
        "thermometer",
        "renban line",
        "palindrome",
        "relation",
        "relation",
        "black dot",
        "relation",
    ];
    for (kind, name) in (DISTINCT..=TABLE).zip(names) {
        play(6, &[name], |rng| Game::with_kinds(rng, Variant::boxed(3, 2), &[kind; 10]));
        play(1, &[], |rng| Game::with_kinds(rng, Variant::CLASSIC, &[kind; 4]));
    }
}

#[test]
fn all_kinds_together() {
    play(70, &["unit total", "contradiction"], |rng| {
        let shape = random::shape(rng, 9);
        Game::with_any_kinds(rng, shape, 12)
    });
}

#[test]
fn published_sorts_of_variant() {
    play(4, &["cage", "needed digit", "unit total"], Game::killer);
    play(6, &["direct claiming", "pointing"], Game::jigsaw);
    for name in ["diagonal", "anti-king", "anti-knight"] {
        play(2, &["pointing"], |rng| Game::named(rng, name));
    }
}

#[test]
fn a_player_without_marks_gets_a_digit() {
    let rng = &mut Rng::with_seed(1);
    let hard = games::rated().map(|(game, _)| game).step_by(9);
    let (mut with_strikes, mut techniques) = (0, BTreeSet::new());
    for Game { caller, puzzle, solution } in hard.chain((0..30).map(|_| Game::any(rng))) {
        let mut player = Player::new(&caller, &puzzle, false);
        player.follow(|player, hint| {
            assert_eq!(*hint, audit::without_marks(&caller, &puzzle, &player.board));
            with_strikes += usize::from(hint.strikes.iter().any(|&lost| lost != 0));
            techniques.insert(hint.step.technique);
        });
        assert_eq!(player.board, solution);
    }
    assert!(with_strikes > 100 && techniques.len() >= 14, "{with_strikes}, {techniques:?}");
}

/// Marks may be missing, stale, or ahead of what the techniques can show.
#[test]
fn any_right_marks_and_entries_will_do() {
    let rng = &mut Rng::with_seed(2);
    for _ in 0..60 {
        let game = Game::any(rng);
        let board = game.half_done(rng);
        let mask = |cell: usize| match board[cell] {
            BLANK if rng.bool() => rng.u32(..) | rng.u32(..) | 1 << game.solution[cell],
            BLANK => 0,
            _ => rng.u32(..),
        };
        let masks = Some((0..board.len()).map(mask).collect());
        let mut player = Player { board, masks, ..Player::new(&game.caller, &game.puzzle, true) };
        player.follow(|player, hint| audit::one_hint(player, hint, &game.solution));
    }
}

/// Stops each puzzle at its first deadly pattern, and lays a group of each kind over the board.
#[test]
fn uniqueness_yields_to_any_group_that_could_tell() {
    let (rng, mut outcomes) = (&mut Rng::with_seed(3), BTreeSet::<(c_int, bool)>::new());
    for (game, _) in games::rated().filter(|(_, rating)| matches!(rating, 45..50 | 56..62)) {
        let mut player = Player::new(&game.caller, &game.puzzle, true);
        while let hint = player.ask()
            && hint.step.technique != BY_UNIQUENESS
        {
            player.take(&hint);
        }
        for kind in DISTINCT..=TABLE {
            let groups = vec![groups::kept(rng, &game.solution, kind)];
            let caller = random::caller(rng, &Variant { groups, ..Variant::CLASSIC });
            let player = Player { caller: &caller, ..player.clone() };
            let hint = player.ask();
            audit::one_hint(&player, &hint, &game.solution);
            outcomes.insert((kind, hint.step.technique == BY_UNIQUENESS));
        }
    }
    assert_eq!(outcomes.len(), 24, "each kind both allows and bars it: {outcomes:?}");
}

/// More than 32 groups are looked up in batches.
#[test]
fn repeating_the_groups_changes_no_step() {
    let (rng, mut compared) = (&mut Rng::with_seed(5), 0);
    for copies in [3, 7, 50, 301] {
        let Game { caller, puzzle, .. } = match copies {
            ..10 => Game::killer(rng),
            _ => Game::with_kinds(rng, Variant::boxed(3, 2), &[ARROW, RISING, RUN, APART, TABLE]),
        };
        let repeated = caller.variant.groups.iter().flat_map(|group| vec![group.clone(); copies]);
        let crowded = Caller::new(&Variant { groups: repeated.collect(), ..caller.variant }, 1);
        let mut player = Player::new(&caller, &puzzle, true);
        // A contradiction applies each copy, and so gets further in a round.
        while let hint = player.ask()
            && (1..BY_CONTRADICTION).contains(&hint.step.technique)
        {
            let same = Player { caller: &crowded, ..player.clone() }.ask();
            assert_eq!((same.step.told(), &same.strikes), (hint.step.told(), &hint.strikes));
            compared += usize::from(hint.step.technique >= BY_SUM);
            player.take(&hint);
        }
    }
    assert!(compared > 50, "{compared}");
}

/// The generator relies on this.
#[test]
fn up_to_44_a_clue_more_never_raises_the_rating() {
    let (rng, mut compared) = (&mut Rng::with_seed(4), 0);
    for _ in 0..150 {
        let Game { caller, mut puzzle, solution } = Game::any(rng);
        let mut before = c_int::MAX;
        for cell in random::permutation(rng, puzzle.len()).into_iter().take(20) {
            let rating = caller.rate_puzzle(&caller.encode(&puzzle), 0).1.rating;
            assert!(
                before > 44 || rating <= before,
                "{before} to {rating}: {:?} {puzzle:?}",
                caller.variant
            );
            compared += usize::from((24..=44).contains(&before));
            (before, puzzle[cell]) = (rating, solution[cell]);
        }
    }
    assert!(compared > 200, "{compared}");
}
