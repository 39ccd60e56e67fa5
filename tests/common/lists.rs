//! Boards with known answers.

pub struct Case {
    pub board: &'static str,
    pub valid: bool,
    /// Counted up to 2.
    pub solutions: i32,
    pub shows: &'static str,
}

pub fn cases() -> impl Iterator<Item = Case> {
    include_str!("../cases.tsv").lines().skip(1).map(|line| {
        let [board, valid, solutions, shows] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("not four fields: {line}");
        };
        Case { board, valid: valid == "1", solutions: solutions.parse().unwrap(), shows }
    })
}
