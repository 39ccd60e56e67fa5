//! A damaged text gives errors, or the boards that it really shows.

use crate::boards;
use crate::common::reading::results;
use crate::layouts::{self, Rows};
use crate::seeded;
use fastrand::Rng;

type Damage = fn(&mut Rng, &mut Rows);

fn any_row<'a>(rng: &mut Rng, rows: &'a mut Rows) -> &'a mut Vec<String> {
    &mut rows[rng.usize(..9)]
}

const DAMAGES: [(&str, Damage); 11] = [
    ("a cell lost", |rng, rows| _ = any_row(rng, rows).remove(rng.usize(..9))),
    ("a cell added", |rng, rows| any_row(rng, rows).insert(rng.usize(..=9), "7".into())),
    ("a column lost", |_, rows| rows.iter_mut().for_each(|row| _ = row.remove(4))),
    ("a column added", |_, rows| rows.iter_mut().for_each(|row| row.insert(4, "7".into()))),
    ("a row lost", |rng, rows| _ = rows.remove(rng.usize(..9))),
    ("a row repeated", |rng, rows| rows.insert(4, rows[rng.usize(..9)].clone())),
    ("rows cut off", |rng, rows| rows.truncate(rng.usize(5..9))),
    ("a letter", |rng, rows| any_row(rng, rows)[rng.usize(..9)] = "O".into()),
    ("a sign", |rng, rows| {
        any_row(rng, rows)[rng.usize(..9)] = rng.choice(["$", "/", "+"]).unwrap().into()
    }),
    ("pencil marks", |rng, rows| any_row(rng, rows)[rng.usize(..9)] = "257".into()),
    ("another blank", |rng, rows| {
        let other = if rows.concat().contains(&"?".into()) { "." } else { "?" };
        any_row(rng, rows)[rng.usize(..9)] = other.into();
    }),
];

#[test]
fn a_damaged_board_is_refused_and_its_neighbours_are_read() {
    let rng = &mut seeded(1);
    let boards: Vec<String> = (0..50).map(|_| boards::ordinary(rng)).collect();
    for layout in layouts::ALL {
        for (name, damage) in DAMAGES {
            for between in ["\n\n\n", "Next\n"].repeat(6) {
                let [first, second, third] = [(); 3].map(|()| rng.choice(&boards).unwrap());
                let blank = layout.clear_blank(rng);
                let mut rows = layouts::rows(second, blank);
                damage(rng, &mut rows);
                let texts = [
                    layout.write(first, blank),
                    layout.write_rows(&rows),
                    layout.write(third, blank),
                ];
                let found = results(texts.join(between));
                let boards: Vec<_> = found.iter().flatten().collect();
                let fine = boards == [first, third] && found[1].is_err();
                assert!(fine, "{name}: {found:#?}\n{}", texts[1]);
            }
        }
    }
}

/// With little or nothing between boards, good ones may be lost too, but none is made up.
#[test]
fn damage_among_close_boards_makes_up_nothing() {
    let rng = &mut seeded(2);
    let boards: Vec<String> = (0..4).map(|_| boards::ordinary(rng)).collect();
    for layout in layouts::ALL {
        for (name, damage) in DAMAGES {
            for between in layout.separators(&["", "\n"]).repeat(4) {
                let blank = layout.clear_blank(rng);
                let mut all: Vec<Rows> =
                    boards.iter().map(|board| layouts::rows(board, blank)).collect();
                let damaged = rng.choice(&mut all).unwrap();
                damage(rng, damaged);
                let texts: Vec<_> = all.iter().map(|rows| layout.write_rows(rows)).collect();
                let (text, found) = (texts.join(between), results(texts.join(between)));
                let real = found.iter().flatten().all(|board| boards.contains(board));
                assert!(real && found.iter().any(Result::is_err), "{name}: {found:#?}\n{text}");
            }
        }
    }
}

/// A `null` may be a field of the record, but not where it is the board's blank.
#[test]
fn a_blank_too_many_in_a_flat_list() {
    let list = |blank| layouts::rows(boards::PUZZLE, blank).concat().join(", ");
    let too_many = [Err("line 1: a board has 81 cells, but this has 82".to_owned())];
    for word in ["null", "None", "NA", "NaN", "nil"] {
        assert_eq!(results(format!("[{word}, {}]", list(word))), too_many);
        assert_eq!(results(format!("[{}, {word}]", list(word))), too_many);
        assert_eq!(results(format!("{word}, {}", list("0"))), [Ok(boards::PUZZLE.into())]);
    }
}

/// Whatever one slip does to the text, no board is lost in silence, and none has moved cells.
#[test]
fn a_slip_of_the_hand() {
    let rng = &mut seeded(3);
    let boards: Vec<String> = (0..3).map(|_| boards::ordinary(rng)).collect();
    // Near these signs, a slip can rightly make a comment of the board.
    let no_comment = |text: String| !text.contains('#') && !text.contains("//");
    for layout in layouts::ALL.iter().filter(|layout| no_comment(layout.write(&boards[0], "."))) {
        for _ in 0..200 {
            let blank = layout.clear_blank(rng);
            let mut middle: Vec<char> = layout.write(&boards[1], blank).chars().collect();
            let (at, typed) = (
                rng.usize(..middle.len()),
                rng.choice("5.0a ,|\n-\"]:".chars().collect::<Vec<_>>()).unwrap(),
            );
            match rng.u8(..3) {
                0 => _ = middle.remove(at),
                1 => middle.insert(at, typed),
                _ => middle[at] = typed,
            }
            let middle: String = middle.into_iter().collect();
            let [first, last] = [0, 2].map(|index| layout.write(&boards[index], blank));
            let found = results(format!("{first}Two\n{middle}\nThree\n{last}"));
            let near = |board: &String| {
                board.chars().zip(boards[1].chars()).filter(|(a, b)| a != b).count() <= 2
            };
            let fine = match &found[..] {
                [Ok(a), rest @ .., Ok(b)] if (a, b) == (&boards[0], &boards[2]) => {
                    !rest.is_empty() && rest.iter().flatten().all(near)
                }
                _ => false,
            };
            assert!(fine, "{found:#?}\n{middle}");
        }
    }
}

#[test]
fn the_rows_between_two_damaged_ones_are_no_board() {
    let styles = [("", ",", " 4 5 6 7"), ("0", "", " -x- see"), ("0", " & ", " \\foo{\\bar{0}} &")];
    for ((blank, between, damage), upper) in
        styles.into_iter().flat_map(|style| (0..8).map(move |upper| (style, upper)))
    {
        // Nine rows are left between them.
        let write = |(board, damaged): (&str, usize)| -> String {
            let rows = layouts::rows(board, blank).into_iter().enumerate();
            let line = |(index, mut row): (usize, Vec<String>)| {
                row[4] += if index == damaged { damage } else { "" };
                row.join(between) + "\n"
            };
            rows.map(line).collect()
        };
        let text = [(boards::PUZZLE, upper), (boards::SOLUTION, upper + 1)].map(write).join("\n");
        let found = results(&text);
        assert!(!found.is_empty() && found.iter().all(Result::is_err), "{found:?}\n{text}");
    }
}
