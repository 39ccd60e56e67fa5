//! Safe calls of the library, with one set of rules and one format.

use super::abi::{self, *};
use super::cells;
use super::naive::Verdict;
use super::variant::Variant;
use std::ffi::{c_int, c_void};
use std::ptr::{null, null_mut};

/// Fills outputs before a call. It is no status, mark or cell.
pub const UNWRITTEN: u8 = 0xe5;

pub struct Caller {
    pub variant: Variant,
    pub format: c_int,
    /// `None` passes NULL.
    pub rules: Option<Rules>,
    /// What `rules` points to.
    _storage: (Vec<abi::Group>, Vec<Vec<c_int>>),
}

// SAFETY: the pointers lead to `_storage`, which nothing writes.
unsafe impl Sync for Caller {}

/// What `sudoku_find_solutions` gave. `solution` is `None` if it was left untouched.
#[derive(Clone, Debug, PartialEq)]
pub struct Found {
    pub status: c_int,
    pub count: c_int,
    pub solution: Option<Vec<u8>>,
}

impl Caller {
    /// Passes NULL for the rules.
    pub fn classic(format: c_int) -> Self {
        Self { rules: None, ..Self::new(&Variant::CLASSIC, format) }
    }

    /// Classic rules with a group that adds nothing, but takes them off the classic paths.
    pub fn general(format: c_int) -> Self {
        Self::new(&Variant::CLASSIC.with([vec![0, 1]]), format)
    }

    pub fn new(variant: &Variant, format: c_int) -> Self {
        let list = |group: &super::variant::Group| {
            group.cells.iter().map(|&cell| cell as c_int).chain(group.extras.clone()).collect()
        };
        let lists: Vec<Vec<c_int>> = variant.groups.iter().map(list).collect();
        let groups = variant.groups.iter().zip(&lists).map(|(group, list)| abi::Group {
            cells: list.as_ptr(),
            count: group.cells.len() as c_int,
            flags: group.kind,
            sum: group.sum,
            ..Default::default()
        });
        let groups: Vec<abi::Group> = groups.collect();
        let (width, height) = variant.boxes.unwrap_or((0, 0));
        let rules = Rules {
            side: variant.side as c_int,
            box_width: width as c_int,
            box_height: height as c_int,
            flags: if variant.boxes.is_none() { NO_BOXES } else { 0 },
            groups: if groups.is_empty() { null() } else { groups.as_ptr() },
            group_count: groups.len() as c_int,
            reserved: 0,
        };
        Self { variant: variant.clone(), format, rules: Some(rules), _storage: (groups, lists) }
    }

    /// The same rules in the fewest words: 0, 0 for square boxes, and NULL for classic.
    pub fn terse(mut self) -> Self {
        if let Some(rules) = self.rules.as_mut().filter(|r| r.box_width == r.box_height) {
            (rules.box_width, rules.box_height) = (0, 0);
        }
        self.rules.take_if(|rules| {
            (rules.side, rules.box_width, rules.flags, rules.group_count) == (9, 0, 0, 0)
        });
        self
    }

    pub fn rules(&self) -> *const Rules {
        self.rules.as_ref().map_or(null(), |rules| rules)
    }

    /// The bytes in one board.
    pub fn size(&self) -> usize {
        self.variant.area() * cells::width(self.format)
    }

    pub fn encode(&self, board: &[u8]) -> Vec<u8> {
        cells::encode(board, self.format)
    }

    pub fn decode(&self, bytes: &[u8]) -> Vec<u8> {
        cells::decode(bytes, self.format, self.variant.side)
    }

    /// Points to `bytes`, having checked that they hold the boards.
    fn span(&self, bytes: &[u8], stride: usize, boards: usize) -> *const c_void {
        assert!(boards == 0 || bytes.len() >= (boards - 1) * stride + self.size());
        bytes.as_ptr().cast()
    }

    /// The four arguments that start most calls.
    pub fn board(&self, bytes: &[u8]) -> (*const Rules, *const c_void, usize, c_int) {
        (self.rules(), self.span(bytes, 0, 1), self.size(), self.format)
    }

    pub fn check_cells(&self, bytes: &[u8]) -> (Verdict, Report) {
        let (rules, cells, size, format) = self.board(bytes);
        // SAFETY: `board` has checked the size.
        reported(|report| unsafe { sudoku_check_cells(rules, cells, size, format, report) })
    }

    pub fn check_move(&self, bytes: &[u8], cell: usize, digit: u8) -> (Verdict, Report) {
        let (rules, cells, size, format) = self.board(bytes);
        let side = self.variant.side;
        let (row, column) = ((cell / side) as c_int, (cell % side) as c_int);
        // SAFETY: `board` has checked the size.
        reported(|report| unsafe {
            sudoku_check_move(rules, cells, size, format, row, column, digit.into(), report)
        })
    }

    pub fn check_solution(&self, bytes: &[u8], puzzle: Option<&[u8]>) -> (Verdict, Report) {
        let (rules, cells, size, format) = self.board(bytes);
        let puzzle = puzzle.map_or(null(), |puzzle| self.span(puzzle, 0, 1));
        // SAFETY: `span` has checked the sizes.
        reported(|report| unsafe {
            sudoku_check_solution(rules, cells, size, format, puzzle, report)
        })
    }

    pub fn conflict_marks(&self, bytes: &[u8]) -> (c_int, Vec<u8>) {
        let (rules, cells, size, format) = self.board(bytes);
        let mut marks = vec![UNWRITTEN; self.variant.area()];
        // SAFETY: there is a mark for each cell.
        (unsafe { sudoku_conflict_marks(rules, cells, size, format, marks.as_mut_ptr()) }, marks)
    }

    pub fn candidate_masks(&self, bytes: &[u8]) -> (c_int, Vec<u32>) {
        let (rules, cells, size, format) = self.board(bytes);
        let mut masks = vec![u32::MAX; self.variant.area()];
        // SAFETY: there is a mask for each cell.
        (unsafe { sudoku_candidate_masks(rules, cells, size, format, masks.as_mut_ptr()) }, masks)
    }

    pub fn check_batch(&self, bytes: &[u8], stride: usize, boards: usize) -> Vec<c_int> {
        let (rules, cells) = (self.rules(), self.span(bytes, stride, boards));
        // SAFETY: `span` has checked the size, and there is a status for each board.
        batched(boards, |statuses| unsafe {
            sudoku_check_batch(rules, cells, self.size(), self.format, stride, boards, statuses)
        })
    }

    pub fn check_solution_batch(
        &self,
        bytes: &[u8],
        puzzles: Option<&[u8]>,
        stride: usize,
        boards: usize,
    ) -> Vec<c_int> {
        let (rules, cells) = (self.rules(), self.span(bytes, stride, boards));
        let puzzles = puzzles.map_or(null(), |puzzles| self.span(puzzles, stride, boards));
        let (size, format) = (self.size(), self.format);
        // SAFETY: `span` has checked the sizes, and there is a status for each board.
        batched(boards, |statuses| unsafe {
            sudoku_check_solution_batch(
                rules, cells, size, format, puzzles, stride, boards, statuses,
            )
        })
    }

    pub fn rate_puzzle(&self, bytes: &[u8], max_guesses: c_int) -> (c_int, Deduction) {
        let (rules, cells, size, format) = self.board(bytes);
        let mut hardest = Deduction::UNWRITTEN;
        // SAFETY: `board` has checked the size.
        (
            unsafe { sudoku_rate_puzzle(rules, cells, size, format, max_guesses, &mut hardest) },
            hardest,
        )
    }

    pub fn find_solutions(&self, bytes: &[u8], limit: c_int, max_guesses: c_int) -> Found {
        let (rules, cells, size, format) = self.board(bytes);
        let (mut solution, mut count) = (vec![UNWRITTEN; size], -1);
        let output = solution.as_mut_ptr().cast();
        // SAFETY: the solution has the size of the board.
        let status = unsafe {
            sudoku_find_solutions(
                rules,
                cells,
                size,
                format,
                limit,
                max_guesses,
                output,
                &mut count,
            )
        };
        let written = solution.iter().any(|&byte| byte != UNWRITTEN);
        Found { status, count, solution: written.then_some(solution) }
    }
}

/// Makes a call with a report and without, which must give the same status.
fn reported(call: impl Fn(*mut Report) -> c_int) -> (Verdict, Report) {
    let mut report = Report::UNWRITTEN;
    let status = call(&mut report);
    assert_eq!(call(null_mut()), status, "without a report");
    (verdict(status, &report), report)
}

/// Also checks what is true of every report.
pub fn verdict(status: c_int, report: &Report) -> Verdict {
    assert_eq!(report.reserved, 0);
    assert_eq!(report.text().is_empty(), status == OK, "{status}: {}", report.text());
    let &Report { row, column, digit, other_row, other_column, rule, index, .. } = report;
    Verdict { status, cell: (row, column), digit, other: (other_row, other_column), rule, index }
}

/// Makes a call with statuses and without. Both must return the first that is not OK.
fn batched(boards: usize, call: impl Fn(*mut u8) -> c_int) -> Vec<c_int> {
    let mut statuses = vec![UNWRITTEN; boards];
    let returned = call(statuses.as_mut_ptr());
    let statuses: Vec<c_int> = statuses.into_iter().map(c_int::from).collect();
    let first = statuses.iter().copied().find(|&status| status != OK).unwrap_or(OK);
    assert_eq!(returned, first, "with statuses {statuses:?}");
    assert_eq!(call(null_mut()), first, "without statuses {statuses:?}");
    statuses
}

pub fn is_valid(cells: &[u8]) -> c_int {
    assert!(cells.len() >= 81 || cells.contains(&0));
    // SAFETY: there are 81 bytes, or a NUL.
    unsafe { sudoku_is_valid(cells.as_ptr().cast()) }
}

pub fn is_valid_rows(rows: [&[u8]; 9]) -> c_int {
    assert!(rows.iter().all(|row| row.len() >= 9 || row.contains(&0)));
    // SAFETY: each row has nine bytes, or a NUL.
    unsafe { sudoku_is_valid_rows(rows.map(|row| row.as_ptr().cast()).as_ptr()) }
}

/// The nine rows of a classic board of text.
pub fn rows(cells: &[u8]) -> [&[u8]; 9] {
    std::array::from_fn(|row| &cells[row * 9..][..9])
}
