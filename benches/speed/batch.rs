//! Batches too large for any cache, against only reading the same bytes.

use crate::boards::{Classic, Text};
use crate::common::abi::{self, CONFLICT, TEXT};
use crate::single::with_repeat;
use crate::timing::{Contender, header, kernels, on_kernel, race};
use std::ffi::c_int;
use std::ptr::null;

/// Five million lines of 82 bytes. Every other batch takes as much memory.
const BYTES: usize = 410_000_000;

pub fn batches(boards: &Classic) {
    let mut int8_over_text = Vec::new();
    header(&["Time over a plain read", "Read, ns a board"]);
    for (question, solutions, wide) in [("", false, &[2, 4, 8][..]), ("solutions, ", true, &[4])] {
        let row = |format, times: &[f64]| {
            let name = if format == TEXT { "text".into() } else { format!("int{}", 8 * format) };
            print!("| {question}{name} | {:.1} |", times[0]);
            times[1..].iter().for_each(|time| print!(" {:.2} |", time / times[0]));
            println!();
        };
        let [text, int8] = times([TEXT, 1].map(|format| Batch::new(boards, format, solutions)));
        row(TEXT, &text);
        row(1, &int8);
        for &format in wide {
            let [times] = times([Batch::new(boards, format, solutions)]);
            row(format, &times);
        }
        let ratios = int8.iter().zip(text).skip(1).map(|(a, b)| format!(" {:.2} |", a / b));
        let name = if solutions { "solutions" } else { "boards" };
        int8_over_text.push(format!("| {name} |{}", ratios.collect::<String>()));
    }
    println!();
    header(&["int8 over the same as text"]);
    println!("{}", int8_over_text.join("\n"));
}

struct Batch {
    format: c_int,
    solutions: bool,
    memory: Vec<u8>,
    expected: Vec<u8>,
}

impl Batch {
    fn new(boards: &Classic, format: c_int, solutions: bool) -> Self {
        let (records, mut rng) = (records(boards, format, solutions), fastrand::Rng::with_seed(1));
        let (mut memory, mut expected) = (Vec::with_capacity(BYTES), Vec::new());
        for _ in 0..BYTES / records[0].len() {
            let pick = rng.usize(..records.len());
            memory.extend_from_slice(&records[pick]);
            // The odd records are the broken ones.
            expected.push((pick % 2) as u8);
        }
        Self { format, solutions, memory, expected }
    }
}

/// For each batch, the nanoseconds a board of a plain read and then of each kernel.
fn times<const N: usize>(batches: [Batch; N]) -> [Vec<f64>; N] {
    let kernels = kernels();
    let room = |batch: &Batch| vec![vec![9; batch.expected.len()]; kernels.len()];
    let (mut statuses, mut contenders) = (batches.each_ref().map(room), Vec::new());
    for (batch, statuses) in batches.iter().zip(&mut statuses) {
        contenders.push(read(&batch.memory));
        for (kernel, statuses) in kernels.iter().zip(statuses) {
            contenders.push(on_kernel(kernel, check(batch, statuses)));
        }
    }
    let mut times = race(5, &mut contenders).into_iter();
    drop(contenders);
    std::array::from_fn(|index| {
        let expected = &batches[index].expected;
        assert!(statuses[index].iter().all(|statuses| statuses == expected));
        times.by_ref().take(1 + kernels.len()).map(|time| time / expected.len() as f64).collect()
    })
}

/// Each board, then a broken twin. For `solutions`, a record is the answer and then its puzzle.
fn records(boards: &Classic, format: c_int, solutions: bool) -> Vec<Vec<u8>> {
    let encode = |board: &Text| -> Vec<u8> {
        let digits = board.iter().map(|cell| cell.saturating_sub(b'0'));
        match format {
            TEXT => [&board[..], b"\n"].concat(),
            1 => digits.collect(),
            2 => digits.flat_map(|digit| u16::from(digit).to_ne_bytes()).collect(),
            4 => digits.flat_map(|digit| u32::from(digit).to_ne_bytes()).collect(),
            _ => digits.flat_map(|digit| u64::from(digit).to_ne_bytes()).collect(),
        }
    };
    let twins = |(puzzle, solution): (&Text, &Text)| match solutions {
        true => {
            [*solution, with_repeat(solution)].map(|one| [encode(&one), encode(puzzle)].concat())
        }
        false => [*puzzle, with_repeat(puzzle)].map(|one| encode(&one)),
    };
    boards.puzzles.iter().zip(&boards.solutions).flat_map(twins).collect()
}

fn read(memory: &[u8]) -> Contender<'_> {
    Box::new(|| {
        let start = std::hint::black_box(memory.as_ptr());
        // SAFETY: it reads the slice.
        assert!(unsafe { libc::memchr(start.cast(), 0xfe, memory.len()) }.is_null());
    })
}

fn check<'a>(batch: &'a Batch, out: &'a mut [u8]) -> Contender<'a> {
    let Batch { format, solutions, ref memory, .. } = *batch;
    let (size, count) = (81 * format.max(1) as usize, out.len());
    let (stride, cells) = (memory.len() / count, memory.as_ptr().cast());
    let puzzles = memory[stride / 2..].as_ptr().cast();
    Box::new(move || {
        let out = out.as_mut_ptr();
        // SAFETY: `memory` holds `count` records, and `out` a status for each.
        let status = unsafe {
            match solutions {
                true => abi::sudoku_check_solution_batch(
                    null(),
                    cells,
                    size,
                    format,
                    puzzles,
                    stride,
                    count,
                    out,
                ),
                false => abi::sudoku_check_batch(null(), cells, size, format, stride, count, out),
            }
        };
        assert_eq!(status, CONFLICT);
    })
}
