//! What must be true of every hint, for the tests and the fuzzer.

use super::abi::*;
use super::caller::Caller;
use super::hinting::{Hint, Player};
use super::naive_steps::{Sheet, digits};
use super::variant::{BLANK, Board, Group, Variant};
use super::{cells, naive};

/// Follows the hints from a unique puzzle, with pencil marks. Checks each, that they end in the
/// solution, and that the puzzle's rating is the first of the hardest. Returns their steps.
pub fn whole_game(caller: &Caller, puzzle: &[u8], solution: &[u8]) -> Vec<Deduction> {
    let (mut player, mut steps) = (Player::new(caller, puzzle, true), Vec::new());
    player.follow(|player, hint| {
        one_hint(player, hint, solution);
        steps.push(hint.step);
    });
    assert_eq!(player.board, solution);

    let (status, rated) = caller.rate_puzzle(&caller.encode(puzzle), 0);
    assert_eq!(status, OK);
    match steps.iter().rev().max_by_key(|step| step.rating) {
        Some(met) => assert!(rated == *met, "{}\n{}\n{}", rated.told(), met.told(), place(&player)),
        None => no_step(&rated),
    }
    steps
}

/// The hint of a player with no pencil marks must sum up those of a player with them.
pub fn without_marks(caller: &Caller, puzzle: &[u8], board: &[u8]) -> Hint {
    let mut player = Player { board: board.to_vec(), ..Player::new(caller, puzzle, false) };
    let (summary, mut hints) = (player.ask(), Vec::<Hint>::new());
    player.masks = Some(vec![0; board.len()]);
    while player.board == board {
        hints.push(player.ask());
        player.take(hints.last().unwrap());
    }
    let (last, first) = (hints.last().unwrap(), hints.iter().rev().max_by_key(|h| h.step.rating));
    let label = |hint: &Hint| (hint.step.rating, hint.step.name);
    let hardest = hints.iter().rfind(|hint| label(hint) == label(first.unwrap())).unwrap();
    let Deduction { technique, order, rating, name, .. } = hardest.step;
    let message = summary.step.message;
    let struck = |cell: usize| hints.iter().fold(0, |all, hint| all | hint.strikes[cell]);
    let expected = Hint {
        status: OK,
        step: Deduction { technique, order, rating, name, message, ..last.step },
        reasons: hardest.reasons.clone(),
        strikes: (0..board.len()).map(struck).collect(),
    };
    assert_eq!(summary, expected, "{}", place(&player));

    let (told, side) = (summary.step.told(), caller.variant.side);
    assert!(
        told.ends_with('.')
            && named_cells(told, side).contains(&summary.step.entry(side).unwrap().0),
        "{told}"
    );
    assert_eq!(told.contains("not deduced"), technique == BY_SEARCH, "{told}");
    summary
}

/// The fields of a deduction that only says why there is no step.
pub fn no_step(step: &Deduction) {
    let Deduction { technique, order, rating, rule, index, reserved, .. } = *step;
    assert_eq!((technique, order, rating, rule, index, reserved), (0, -1, 0, -1, -1, [0; 4]));
    assert!(step.called().is_empty() && !step.told().is_empty());
}

/// Checks a hint to a player who keeps pencil marks.
pub fn one_hint(player: &Player, hint: &Hint, solution: &[u8]) {
    let sheet = Sheet::new(&player.caller.variant, &player.board, player.candidates());
    let faults = [
        (is_sound(&sheet, hint, solution), "is wrong"),
        (has_its_fields(&sheet, hint), "has wrong fields"),
        (is_told(&sheet, hint), "is badly told"),
        (is_easiest(&sheet, hint), "is not the easiest"),
        (follows(&sheet, hint), "does not follow"),
    ];
    for (holds, fault) in faults {
        let Deduction { rating, .. } = hint.step;
        assert!(holds, "a hint of {rating} {fault}: {}\n{}", hint.step.told(), place(player));
    }
}

fn place(player: &Player) -> String {
    let [puzzle, board] = [&player.puzzle, &player.board].map(|board| cells::show(board));
    format!("{:?}\n{puzzle}\n{board}", player.caller.variant)
}

fn struck(hint: &Hint) -> impl Iterator<Item = (usize, u8)> {
    let cells = hint.strikes.iter().enumerate();
    cells.flat_map(|(cell, &lost)| digits(lost).map(move |digit| (cell, digit)))
}

/// It places the solution's digit in a blank, or strikes candidates that are not the solution's.
fn is_sound(sheet: &Sheet, hint: &Hint, solution: &[u8]) -> bool {
    let is_wrong = |(cell, digit)| sheet.has(cell, digit) && solution[cell] != digit;
    match hint.step.entry(sheet.variant.side) {
        Some((cell, digit)) => {
            sheet.has(cell, digit) && solution[cell] == digit && struck(hint).count() == 0
        }
        None => struck(hint).count() > 0 && struck(hint).all(is_wrong),
    }
}

fn has_its_fields(sheet: &Sheet, hint: &Hint) -> bool {
    let Deduction { technique, order, rating, row, column, digit, rule, index, .. } = hint.step;
    let (variant, side) = (sheet.variant, sheet.variant.side);
    let expected = match rating {
        10 => (BY_LAST_CELL, -1),
        12 | 15 => (BY_HIDDEN_SINGLE, -1),
        17 | 26 => (BY_POINTING, -1),
        19 | 28 => (BY_CLAIMING, -1),
        23 => (BY_NAKED_SINGLE, -1),
        24 | 29 => (if rule == RULE_SUM { BY_SUM } else { BY_RELATION }, -1),
        27 | 35 => (BY_SUM, -1),
        45..=61 if technique == BY_UNIQUENESS => (technique, -1),
        30 | 36 | 50 => (BY_NAKED_SET, 2 + i32::from(rating > 30) + i32::from(rating > 36)),
        20 | 34 => (BY_HIDDEN_SET, 2),
        25 | 40 | 54 => (BY_HIDDEN_SET, 3 + i32::from(rating == 54)),
        32 | 38 | 52 => (BY_FISH, 2 + i32::from(rating > 32) + i32::from(rating > 38)),
        42 | 44 => (BY_WING, rating / 2 - 19),
        65..=74 => (BY_CHAIN, -1),
        75..=99 => (BY_CONTRADICTION, -1),
        100 => (BY_SEARCH, -1),
        _ => return false,
    };
    let is_in_focus = |cell: usize| match rule {
        RULE_ROW => cell / side == index as usize,
        RULE_COLUMN => cell % side == index as usize,
        RULE_BOX => variant.box_of(cell) == Some(index as usize),
        RULE_GROUP | RULE_SUM | RULE_RELATION => {
            variant.groups[index as usize].cells.contains(&cell)
        }
        _ => (rule, index) == (-1, -1) && !matches!(rating, 10..=20 | 24..=30),
    };
    // A reason is a blank's candidate, or a filled cell's own digit.
    let is_real = |(cell, &reasons): (usize, &u32)| {
        digits(reasons)
            .all(|digit| sheet.has(cell, digit) || digit != BLANK && sheet.board[cell] == digit)
    };
    let mut drawn = (0..variant.area()).filter(|&cell| hint.reasons[cell] != 0);
    (technique, order) == expected
        && (row >= 0 || (row, column, digit) == (-1, -1, -1))
        && hint.step.reserved == [0; 4]
        && !hint.step.called().is_empty()
        && hint.reasons.iter().enumerate().all(is_real)
        && match rating {
            100 => drawn.count() == 0,
            27 | 35 | 75.. => drawn.count() > 0,
            _ => drawn.any(is_in_focus),
        }
}

/// The cells that a message names, in order.
pub fn named_cells(text: &str, side: usize) -> Vec<usize> {
    let cell = |word: &str| {
        let (row, column) = word.strip_prefix('r')?.split_once('c')?;
        Some((row.parse::<usize>().ok()? - 1) * side + column.parse::<usize>().ok()? - 1)
    };
    text.split(|c: char| !c.is_ascii_alphanumeric()).filter_map(cell).collect()
}

/// Whole sentences, which name each cell that changes or else say that there are more.
fn is_told(sheet: &Sheet, hint: &Hint) -> bool {
    let (told, side) = (hint.step.told(), sheet.variant.side);
    let named = named_cells(told, side);
    let mut changed = struck(hint).chain(hint.step.entry(side));
    told.ends_with('.')
        && !["{", "  ", " ,", " .", "()"].iter().any(|slip| told.contains(slip))
        && named.iter().all(|&cell| cell < sheet.variant.area())
        && (changed.all(|(cell, _)| named.contains(&cell)) || told.contains(" more"))
        && told.contains("not deduced") == (hint.step.technique == BY_SEARCH)
        && (side > 9 || !told.contains("too long"))
}

/// Of the techniques that the twin knows, none easier applies; and if it is one, it is there.
fn is_easiest(sheet: &Sheet, hint: &Hint) -> bool {
    let Deduction { technique, rating, .. } = hint.step;
    let is_known = technique <= BY_WING;
    let mut changes = struck(hint).chain(hint.step.entry(sheet.variant.side));
    match sheet.easiest() {
        Some((least, all)) if is_known => rating == least && changes.all(|one| all.contains(&one)),
        // The scale tries every loop before the quads.
        Some((least, _)) => {
            rating < least || least >= 50 && hint.step.called().starts_with("unique")
        }
        None => !is_known,
    }
}

/// Confirms the techniques that the twin does not know by other means than the solution.
fn follows(sheet: &Sheet, hint: &Hint) -> bool {
    let (step, groups) = (hint.step, &sheet.variant.groups);
    let is_unit = |group: &Group| sheet.units.contains(&group.cells);
    let fails = |(cell, digit)| sheet.singles_refute(cell, digit);
    match step.technique {
        BY_CHAIN => struck(hint).all(fails),
        BY_CONTRADICTION if step.told().contains(", that would") && groups.iter().all(is_unit) => {
            struck(hint).all(fails)
        }
        BY_SUM | BY_RELATION if step.rating == 24 => {
            struck(hint).all(|one| !may_support(sheet, &groups[step.index as usize], one))
        }
        BY_UNIQUENESS => {
            let pattern = match step.called() {
                "bivalue grave" => {
                    (0..sheet.board.len()).filter(|&at| sheet.board[at] == BLANK).collect()
                }
                _ => named_cells(step.told().split(" only ").next().unwrap(), sheet.variant.side),
            };
            step.told().contains(" more")
                || groups.iter().all(|group| {
                    let count = group.cells.iter().filter(|cell| pattern.contains(cell)).count();
                    count == 0
                        || is_unit(group)
                        || count % 2 == 0 && [DISTINCT, TOTAL, RUN].contains(&group.kind)
                })
        }
        _ => true,
    }
}

/// Whether the group's blanks can be filled around a candidate. With many blanks it does not try.
fn may_support(sheet: &Sheet, group: &Group, (cell, digit): (usize, u8)) -> bool {
    fn fill(sheet: &Sheet, rules: &Variant, board: &mut Board, blanks: &[usize]) -> bool {
        let Some((&cell, rest)) = blanks.split_first() else { return true };
        let works = digits(sheet.candidates[cell]).any(|digit| {
            board[cell] = digit;
            rules.groups[0].cells.iter().all(|&at| board[at] != digit || !sheet.sees(cell, at))
                && naive::check_move(rules, board, cell, digit).status == OK
                && fill(sheet, rules, board, rest)
        });
        board[cell] = BLANK;
        works
    }
    let rules = Variant { groups: vec![group.clone()], ..Variant::latin(sheet.variant.side) };
    let mut board = sheet.board.to_vec();
    board[cell] = digit;
    let blanks: Vec<usize> = group.cells.iter().copied().filter(|&at| board[at] == BLANK).collect();
    blanks.len() <= 2 && fill(sheet, &rules, &mut board, &blanks)
}
