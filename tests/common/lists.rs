//! Boards with known answers.

use super::cells;
use super::variant::{Board, Group, Variant};

#[derive(Clone, Copy)]
pub struct Case {
    pub board: &'static str,
    pub valid: bool,
    /// Counted up to 2.
    pub solutions: i32,
    pub shows: &'static str,
}

pub fn cases() -> impl Iterator<Item = Case> {
    table(include_str!("../cases.tsv"))
}

/// Classic boards on which some search takes very many guesses.
pub fn traps() -> impl Iterator<Item = Case> {
    let famous = cases().filter(|case| case.shows.starts_with("trap"));
    famous.chain(table(include_str!("../fixtures/traps.tsv")))
}

fn table(text: &'static str) -> impl Iterator<Item = Case> {
    text.lines().skip(1).map(|line| {
        let [board, valid, solutions, shows] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("not four fields: {line}");
        };
        Case { board, valid: valid == "1", solutions: solutions.parse().unwrap(), shows }
    })
}

/// A line of a public list. `rest` is the fields after the board.
pub struct Entry {
    pub variant: Variant,
    pub board: Board,
    pub rest: Vec<String>,
}

impl Entry {
    pub fn solution(&self) -> Option<Board> {
        let field = self.rest.last().filter(|field| field.len() == self.board.len())?;
        Some(cells::parse(field))
    }
}

/// A file in the `puzzles` folder of the public data. Empty, and skipped aloud, without the data.
pub fn public(name: &str) -> Vec<Entry> {
    let Some(folder) = super::public_data() else { return Vec::new() };
    let text = std::fs::read_to_string(folder.join("puzzles").join(name)).unwrap();
    let entry = |line: &str| {
        let mut fields = line.split([',', ':', '\t', ' ']).peekable();
        let named = fields.next_if(|_| name == "variants.tsv").map(named_variant);
        let board = cells::parse(fields.next().unwrap());
        let side = board.len().isqrt();
        let variant = named.unwrap_or(Variant::boxed(side / side.isqrt(), side.isqrt()));
        Entry { variant, board, rest: fields.map(str::to_owned).collect() }
    };
    assert!(!text.is_empty(), "{name}");
    text.lines().map(entry).collect()
}

/// A file in `puzzles/with-groups`, where each line has its own rules. `rest` is its label and its
/// solution.
pub fn with_groups(name: &str) -> Vec<Entry> {
    let Some(folder) = super::public_data() else { return Vec::new() };
    let text = std::fs::read_to_string(folder.join("puzzles/with-groups").join(name)).unwrap();
    let numbers =
        |text: &str| -> Vec<i32> { text.split(' ').map(|n| n.parse().unwrap()).collect() };
    let group = |text: &str| {
        let numbers = numbers(text);
        let (cells, extras) = numbers[3..].split_at(numbers[2] as usize);
        let cells = cells.iter().map(|&cell| cell as usize).collect();
        Group { extras: extras.to_vec(), ..Group::new(numbers[0], cells, numbers[1]) }
    };
    let entry = |line: &str| {
        let [label, shape, givens, solution, groups] = line.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("not five fields: {line}");
        };
        let shape = match numbers(shape)[..] {
            [side, 0, 0] => Variant::latin(side as usize),
            [_, width, height] => Variant::boxed(width as usize, height as usize),
            _ => panic!("not a shape: {shape}"),
        };
        let variant = Variant { groups: groups.split(';').map(group).collect(), ..shape };
        Entry { variant, board: cells::parse(givens), rest: vec![label.into(), solution.into()] }
    };
    assert!(!text.is_empty(), "{name}");
    text.lines().map(entry).collect()
}

pub fn named_variant(name: &str) -> Variant {
    let pairs = |squared_distance| {
        let pairs = (0..81_usize).flat_map(|a| (0..a).map(move |b| vec![a, b]));
        pairs.filter(move |p| {
            (p[0] / 9 - p[1] / 9).pow(2) + (p[0] % 9).abs_diff(p[1] % 9).pow(2) == squared_distance
        })
    };
    match name {
        "diagonal" => {
            Variant::CLASSIC.with([(0..81).step_by(10).collect(), (8..73).step_by(8).collect()])
        }
        "anti-king" => Variant::CLASSIC.with(pairs(2)),
        "anti-knight" => Variant::CLASSIC.with(pairs(5)),
        _ => panic!("unknown variant {name}"),
    }
}
