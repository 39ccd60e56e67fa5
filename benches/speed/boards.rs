//! The boards to time: public lists where `SUDOKU_DATA` names them, and seeded ones otherwise.

use fastrand::Rng;
use std::path::PathBuf;

pub type Text = [u8; 81];

/// The lines of a public list.
pub fn public_list(name: &str) -> Option<Vec<String>> {
    let folder = PathBuf::from(std::env::var_os("SUDOKU_DATA").filter(|path| !path.is_empty())?);
    let text = std::fs::read_to_string(folder.join("puzzles").join(name)).unwrap();
    Some(text.lines().map(str::to_owned).collect())
}

/// 10,000 classic puzzles, and their solutions.
pub struct Classic {
    pub source: &'static str,
    pub puzzles: Vec<Text>,
    pub solutions: Vec<Text>,
}

impl Classic {
    pub fn load() -> Self {
        let text = |cells: &[u8]| Text::try_from(cells).unwrap();
        let name = "easy-with-solutions.csv";
        if let Some(lines) = public_list(name) {
            let columns = lines.iter().map(|line| line.as_bytes().split_at(82));
            let (puzzles, solutions) = columns.map(|(a, b)| (text(&a[..81]), text(b))).unzip();
            return Self { source: name, puzzles, solutions };
        }
        let pairs = seeded(3, 10_000).into_iter();
        let (puzzles, solutions) = pairs.map(|(a, b)| (as_text(&a), as_text(&b))).unzip();
        Self { source: "seeded boards", puzzles, solutions }
    }
}

pub fn as_text(digits: &[u8]) -> Text {
    std::array::from_fn(|cell| b'0' + digits[cell])
}

/// Puzzles, 42% filled, each with a solution. Their boxes are `size` by `size`, and their cells
/// numbers.
pub fn seeded(size: usize, count: usize) -> Vec<(Vec<u8>, Vec<u8>)> {
    let mut rng = Rng::with_seed(1);
    let pair = |_| {
        let solution = full_board(size, &mut rng);
        let puzzle = solution.iter().map(|&cell| if rng.u8(..100) < 42 { cell } else { 0 });
        (puzzle.collect(), solution)
    };
    (0..count).map(pair).collect()
}

/// A patterned grid with its digits, bands, stacks, rows and columns shuffled.
fn full_board(size: usize, rng: &mut Rng) -> Vec<u8> {
    let side = size * size;
    let mut shuffled = |count| {
        let mut order: Vec<usize> = (0..count).collect();
        rng.shuffle(&mut order);
        order
    };
    let digits = shuffled(side);
    let mut lines = || -> Vec<usize> {
        let bands = shuffled(size).into_iter();
        bands
            .flat_map(|band| shuffled(size).into_iter().map(move |line| band * size + line))
            .collect()
    };
    let (rows, columns) = (lines(), lines());
    let cell = |row: usize, column| 1 + digits[(row * size + row / size + column) % side] as u8;
    rows.iter().flat_map(|&row| columns.iter().map(move |&column| cell(row, column))).collect()
}
