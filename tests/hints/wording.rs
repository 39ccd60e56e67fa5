//! The messages themselves.

use crate::common::abi::*;
use crate::common::audit;
use crate::common::hinting::Player;
use crate::common::naive_steps::digits;
use crate::common::variant::{Group, Variant};
use crate::games::{self, Game};
use fastrand::Rng;
use std::collections::BTreeSet;

/// Each step of a game: its name, rating and message.
fn transcript(game: &Game, keeps_marks: bool) -> Vec<(String, i32, String)> {
    let mut steps = Vec::new();
    Player::new(&game.caller, &game.puzzle, keeps_marks).follow(|_, hint| {
        steps.push((hint.step.called().to_owned(), hint.step.rating, hint.step.told().to_owned()));
    });
    steps
}

/// Rules that the solution of `games::impenetrable` keeps.
fn variants() -> impl Iterator<Item = Game> {
    let cage = |cells: &[usize], sum| Group::cage(cells.to_vec(), sum);
    let weighted = Group { extras: vec![2, -1, 1], ..Group::new(WEIGHTED, vec![3, 4, 5], 12) };
    let sets = [
        vec![cage(&[3, 4], 12), cage(&[5, 13, 14], 13), cage(&[21, 22], 13), cage(&[23, 24], 3)],
        vec![cage(&[6, 7], 10), cage(&[15, 16, 17], 13), cage(&[25, 26], 11)],
        vec![Group::new(ARROW, vec![8, 7, 17], 0), weighted],
        vec![Group::new(RISING, vec![1, 2, 10, 18], 0), Group::new(RUN, vec![15, 24, 26], 0)],
        vec![Group::new(DIFFERENCE, vec![1, 2], 1), Group::new(APART, vec![8, 7, 6], 2)],
        vec![Group::new(RATIO, vec![7, 25], 2), Group::new(PALINDROME, vec![4, 17], 0)],
    ];
    let puzzle = games::impenetrable().puzzle;
    sets.into_iter()
        .map(move |groups| Game::given(&Variant { groups, ..Variant::CLASSIC }, puzzle.clone()))
}

#[test]
fn the_manual_shows_real_messages() {
    let games =
        games::rated().map(|(game, _)| game).chain([games::impenetrable()]).chain(variants());
    let mut steps = BTreeSet::new();
    games.for_each(|game| {
        steps.extend([true, false].into_iter().flat_map(|marks| transcript(&game, marks)))
    });
    let manual = include_str!("../../docs/hints.md");
    let examples: Vec<&str> = manual.split(['“', '”']).skip(1).step_by(2).collect();
    assert!(examples.len() > 20);
    for example in examples {
        let example = example.replace("\n> ", " ");
        assert!(steps.iter().any(|(.., told)| *told == example), "no hint says: {example}");
    }
    for (name, _, told) in &steps {
        assert!(manual.contains(name), "the manual lacks the {name}");
        assert!(!told.contains("too long"), "{told}");
    }
}

/// Checks the claim that a struck candidate puts a sum out of reach, from the message alone.
#[test]
fn a_sum_said_to_be_too_high_or_low_is() {
    let (rng, mut checked) = (&mut Rng::with_seed(1), BTreeSet::new());
    for _ in 0..6 {
        let game = Game::with_kinds(
            rng,
            Variant::boxed(3, 2),
            &[DISTINCT, TOTAL, ARROW, WEIGHTED].repeat(3),
        );
        Player::new(&game.caller, &game.puzzle, true).follow(|player, hint| {
            let told = hint.step.told();
            let Some((start, verdict)) = told.split_once(" would be too ") else { return };
            let sign = if verdict.starts_with("high") { 1 } else { -1 };
            let (terms, constant) = equation(start.rsplit_once(". With ").unwrap().0, 6);
            let candidates = player.candidates();
            for (cell, &lost) in hint.strikes.iter().enumerate() {
                let options = |at: usize| digits(if at == cell { lost } else { candidates[at] });
                let mut fillings = vec![(constant, Vec::new())];
                for &(at, weight) in &terms {
                    let extend = |(sum, used): (i32, Vec<u8>)| {
                        let next =
                            move |d| (sum + weight * i32::from(d), [&used[..], &[d]].concat());
                        options(at).map(next)
                    };
                    fillings = fillings.into_iter().flat_map(extend).collect();
                }
                // Only a plain sum may rest on its digits all differing.
                let is_plain = terms.iter().all(|&(_, weight)| weight == 1);
                let repeats = |used: &[u8]| BTreeSet::from_iter(used).len() < used.len();
                let misses =
                    |(sum, used): &(i32, Vec<u8>)| sign * sum > 0 || is_plain && repeats(used);
                assert!(lost == 0 || fillings.iter().all(misses), "{told}");
                checked.insert((sign, is_plain));
            }
        });
    }
    assert_eq!(checked.len(), 4);
}

/// The equation that ends the text, as cells with weights and a constant that add up to 0.
fn equation(text: &str, side: usize) -> (Vec<(usize, i32)>, i32) {
    let (left, right) = text.rsplit_once(" = ").unwrap();
    let left = left.split(" + ").map(|term| (term.rsplit(' ').next().unwrap(), 1));
    let (mut terms, mut constant) = (Vec::new(), 0);
    for (term, sign) in left.chain(right.split(" + ").map(|term| (term, -1))) {
        let times: i32 = term.split('*').next().unwrap().parse().unwrap_or(1);
        match audit::named_cells(term, side)[..] {
            [cell] => terms.push((cell, sign * times)),
            _ => constant += sign * times,
        }
    }
    (terms, constant)
}

#[test]
fn a_long_list_is_shortened_and_counted() {
    let (mut shortened, game) = (0, games::impenetrable());
    Player::new(&game.caller, &game.puzzle, true).follow(|_, hint| {
        let told = hint.step.told();
        let Some((start, _)) = told.split_once(" more, leaving ") else { return };
        let left_out: usize = start.rsplit(' ').next().unwrap().parse().unwrap();
        // The assumed digit is not listed, and the first four add nothing to the rating.
        let length = 1 + told.matches('=').count() + left_out;
        assert_eq!(hint.step.rating as usize, 75 + (length - 4).min(24), "{told}");
        assert!(told.contains("(contradiction). So strike ") && told.len() > 200, "{told}");
        shortened += 1;
    });
    assert!(shortened > 0);
}
