//! The scale's singles, locks, sets, fish and wings, as plain loops over cells.

use super::abi::{DISTINCT, RISING, RUN};
use super::variant::{BLANK, Variant};
use std::ffi::c_int;

/// Cells, each with a digit to place or to strike.
type Changes = Vec<(usize, u8)>;

pub fn digits(set: u32) -> impl Iterator<Item = u8> + Clone {
    (0..32 - set.leading_zeros() as u8).filter(move |digit| set >> digit & 1 == 1)
}

/// Every choice of `size` items.
fn choices<T: Clone>(items: &[T], size: usize) -> Vec<Vec<T>> {
    if size == 0 {
        return vec![vec![]];
    }
    let ending_at = |last: usize| {
        let starts = choices(&items[..last], size - 1).into_iter();
        starts.map(move |start| [start, vec![items[last].clone()]].concat())
    };
    (0..items.len()).flat_map(ending_at).collect()
}

fn union(lists: impl Iterator<Item = Vec<usize>>) -> Vec<usize> {
    let mut all: Vec<usize> = lists.flatten().collect();
    all.sort();
    all.dedup();
    all
}

/// A board with its pencil marks.
pub struct Sheet<'a> {
    pub variant: &'a Variant,
    pub board: &'a [u8],
    pub candidates: Vec<u32>,
    /// Rows, columns, and then boxes and regions.
    pub units: Vec<Vec<usize>>,
    /// For each cell, the units and groups in which its digit cannot repeat.
    homes: Vec<Vec<usize>>,
}

impl<'a> Sheet<'a> {
    pub fn new(variant: &'a Variant, board: &'a [u8], candidates: Vec<u32>) -> Self {
        let side = variant.side;
        let mut units = vec![Vec::new(); side * if variant.boxes.is_some() { 3 } else { 2 }];
        for cell in 0..variant.area() {
            units[cell / side].push(cell);
            units[side + cell % side].push(cell);
            variant.box_of(cell).into_iter().for_each(|index| units[2 * side + index].push(cell));
        }
        let regions = variant.groups.iter().filter(|g| g.kind == DISTINCT && g.cells.len() == side);
        units.extend(regions.map(|group| group.cells.clone()));

        // Above side 11 the patterns go by units alone.
        let groups = variant
            .groups
            .iter()
            .filter(|g| side <= 11 && [DISTINCT, RISING, RUN].contains(&g.kind));
        let mut homes = vec![Vec::new(); variant.area()];
        for (number, cells) in units.iter().chain(groups.map(|group| &group.cells)).enumerate() {
            cells.iter().for_each(|&cell| homes[cell].push(number));
        }
        Self { variant, board, candidates, units, homes }
    }

    pub fn has(&self, cell: usize, digit: u8) -> bool {
        self.candidates[cell] >> digit & 1 == 1
    }

    pub fn sees(&self, a: usize, b: usize) -> bool {
        a != b && self.homes[a].iter().any(|home| self.homes[b].contains(home))
    }

    fn all_digits(&self) -> impl Iterator<Item = u8> + use<> {
        1..=self.variant.side as u8
    }

    fn blanks(&self, unit: usize) -> Vec<usize> {
        self.units[unit].iter().copied().filter(|&cell| self.board[cell] == BLANK).collect()
    }

    fn places(&self, unit: usize, digit: u8) -> Vec<usize> {
        self.units[unit].iter().copied().filter(|&cell| self.has(cell, digit)).collect()
    }

    /// The cells that have the digit and see all of `cells`.
    fn victims(&self, cells: &[usize], digit: u8) -> Changes {
        let is_hit =
            |&at: &usize| self.has(at, digit) && cells.iter().all(|&cell| self.sees(at, cell));
        (0..self.board.len()).filter(is_hit).map(|cell| (cell, digit)).collect()
    }

    /// The rating of the easiest technique that applies, and all that its steps would change.
    pub fn easiest(&self) -> Option<(c_int, Changes)> {
        let (side, count) = (self.variant.side, self.units.len());
        let (rows, columns, boxes) = (0..side, side..2 * side, 2 * side..count);
        let direct_claiming =
            || [self.direct_locks(rows.clone()), self.direct_locks(columns.clone())].concat();
        let ladder: [(c_int, &dyn Fn() -> Changes); 21] = [
            (10, &|| self.hidden_singles((0..count).filter(|&unit| self.blanks(unit).len() == 1))),
            (12, &|| self.hidden_singles(boxes.clone())),
            (15, &|| self.hidden_singles(0..2 * side)),
            (17, &|| self.direct_locks(boxes.clone())),
            (19, &direct_claiming),
            (20, &|| self.hidden_sets(2, true)),
            (23, &|| self.naked_singles()),
            (25, &|| self.hidden_sets(3, true)),
            (26, &|| self.locks(boxes.clone()).concat()),
            (28, &|| self.locks(0..2 * side).concat()),
            (30, &|| self.naked_sets(2)),
            (32, &|| self.fish(2)),
            (34, &|| self.hidden_sets(2, false)),
            (36, &|| self.naked_sets(3)),
            (38, &|| self.fish(3)),
            (40, &|| self.hidden_sets(3, false)),
            (42, &|| self.wings(2)),
            (44, &|| self.wings(3)),
            (50, &|| self.naked_sets(4)),
            (52, &|| self.fish(4)),
            (54, &|| self.hidden_sets(4, false)),
        ];
        ladder.iter().map(|(rating, find)| (*rating, find())).find(|(_, all)| !all.is_empty())
    }

    fn hidden_singles(&self, units: impl Iterator<Item = usize>) -> Changes {
        let pairs = units.flat_map(|unit| self.all_digits().map(move |digit| (unit, digit)));
        let single = |(unit, digit): (usize, u8)| {
            let mut places = self.units[unit].iter().filter(|&&cell| self.has(cell, digit));
            places.next().filter(|_| places.next().is_none()).map(|&cell| (cell, digit))
        };
        pairs.filter_map(single).collect()
    }

    fn naked_singles(&self) -> Changes {
        let lone = self.candidates.iter().enumerate().filter(|(_, set)| set.count_ones() == 1);
        lone.map(|(cell, set)| (cell, set.ilog2() as u8)).collect()
    }

    /// What each digit of each unit strikes.
    fn locks(&self, units: std::ops::Range<usize>) -> Vec<Changes> {
        let pairs = units
            .flat_map(|unit| self.all_digits().map(move |digit| (self.places(unit, digit), digit)));
        let open = pairs.filter(|(places, _)| !places.is_empty());
        open.map(|(places, digit)| self.victims(&places, digit)).collect()
    }

    /// The singles that a lock in one of the units leaves in another.
    fn direct_locks(&self, units: std::ops::Range<usize>) -> Changes {
        let mut found = Changes::new();
        for victims in self.locks(units.clone()).into_iter().filter(|all| !all.is_empty()) {
            for unit in units.clone() {
                let (digit, mut left) = (victims[0].1, self.places(unit, victims[0].1));
                left.retain(|&cell| !victims.contains(&(cell, digit)));
                found.extend(left.iter().filter(|_| left.len() == 1).map(|&cell| (cell, digit)));
            }
        }
        found
    }

    fn naked_sets(&self, size: usize) -> Changes {
        let mut found = Changes::new();
        for blanks in (0..self.units.len()).map(|unit| self.blanks(unit)) {
            let mut small = blanks.clone();
            small.retain(|&cell| self.candidates[cell].count_ones() as usize <= size);
            for cells in choices(&small, size) {
                let set = cells.iter().fold(0, |set, &cell| set | self.candidates[cell]);
                if set.count_ones() as usize == size && blanks.len() >= 2 * size {
                    for &cell in blanks.iter().filter(|cell| !cells.contains(cell)) {
                        found
                            .extend(digits(set & self.candidates[cell]).map(|digit| (cell, digit)));
                    }
                }
            }
        }
        found
    }

    fn hidden_sets(&self, size: usize, is_direct: bool) -> Changes {
        let mut found = Changes::new();
        let fewest = if is_direct { size } else { 2 * size };
        for unit in (0..self.units.len()).filter(|&unit| self.blanks(unit).len() > fewest) {
            let is_rare = |&digit: &u8| (2..=size).contains(&self.places(unit, digit).len());
            for set in choices(&Vec::from_iter(self.all_digits().filter(is_rare)), size) {
                let cells = union(set.iter().map(|&digit| self.places(unit, digit)));
                for digit in
                    self.all_digits().filter(|digit| cells.len() == size && !set.contains(digit))
                {
                    let (inside, outside): (Vec<_>, Vec<_>) =
                        self.places(unit, digit).into_iter().partition(|cell| cells.contains(cell));
                    match outside[..] {
                        [cell] if is_direct => found.push((cell, digit)),
                        _ if is_direct => {}
                        _ => found.extend(inside.iter().map(|&cell| (cell, digit))),
                    }
                }
            }
        }
        found
    }

    fn fish(&self, size: usize) -> Changes {
        let (side, mut found) = (self.variant.side, Changes::new());
        for (digit, way) in self.all_digits().flat_map(|digit| [(digit, 0), (digit, 1)]) {
            // A cell's first two homes are its row and its column.
            let crossings = |line| {
                self.places(line, digit)
                    .iter()
                    .map(|&cell| self.homes[cell][1 - way])
                    .collect::<Vec<_>>()
            };
            let lines = (way * side..(way + 1) * side)
                .filter(|&line| (1..=size).contains(&crossings(line).len()));
            for base in choices(&Vec::from_iter(lines), size) {
                let cover = union(base.iter().map(|&line| crossings(line)));
                let covered = cover
                    .iter()
                    .filter(|_| cover.len() == size)
                    .flat_map(|&line| self.places(line, digit));
                found.extend(
                    covered
                        .filter(|&cell| !base.contains(&self.homes[cell][way]))
                        .map(|cell| (cell, digit)),
                );
            }
        }
        found
    }

    /// `size` is how many candidates the pivot has.
    fn wings(&self, size: u32) -> Changes {
        let with = |count| {
            (0..self.board.len()).filter(move |&cell| self.candidates[cell].count_ones() == count)
        };
        let mut found = Changes::new();
        for pivot in with(size) {
            for mut cells in
                choices(&Vec::from_iter(with(2).filter(|&cell| self.sees(pivot, cell))), 2)
            {
                let [a, b, own] = [cells[0], cells[1], pivot].map(|cell| self.candidates[cell]);
                if (a & b).count_ones() == 1 && own == if size == 2 { a ^ b } else { a | b } {
                    cells.extend((size == 3).then_some(pivot));
                    found.extend(self.victims(&cells, (a & b).ilog2() as u8));
                }
            }
        }
        found
    }

    /// Whether placing the digit, and then singles alone, leaves a cell or a digit with nothing.
    pub fn singles_refute(&self, cell: usize, digit: u8) -> bool {
        let mut sets: Vec<u32> = (0..self.board.len())
            .map(|at| (self.candidates[at] | 1 << self.board[at]) & !1)
            .collect();
        let mut is_placed: Vec<bool> = self.board.iter().map(|&digit| digit != BLANK).collect();
        let mut singles = vec![(cell, digit)];
        while !singles.is_empty() {
            for (cell, digit) in std::mem::take(&mut singles) {
                sets[cell] &= 1 << digit;
                is_placed[cell] = true;
                (0..sets.len())
                    .filter(|&at| self.sees(cell, at))
                    .for_each(|at| sets[at] &= !(1 << digit));
            }
            if sets.contains(&0) {
                return true;
            }
            let lone = (0..sets.len()).filter(|&at| sets[at].count_ones() == 1);
            singles.extend(lone.map(|at| (at, sets[at].ilog2() as u8)));
            for (unit, digit) in
                self.units.iter().flat_map(|unit| self.all_digits().map(move |digit| (unit, digit)))
            {
                let mut places = unit.iter().filter(|&&at| sets[at] >> digit & 1 == 1);
                let Some(&first) = places.next() else { return true };
                singles.extend(places.next().is_none().then_some((first, digit)));
            }
            singles.retain(|&(at, _)| !is_placed[at]);
        }
        false
    }
}
