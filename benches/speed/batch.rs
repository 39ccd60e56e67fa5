//! Batches too large for any cache, against only reading the same bytes.

use crate::boards::{Classic, Text};
use crate::common::abi::{self, CONFLICT, TEXT};
use crate::single::with_repeat;
use crate::timing::{Contender, kernels, on_kernel, race};
use std::ffi::c_int;
use std::ptr::null;

/// Ten million lines of 82 bytes. Every other batch takes as much memory.
const BYTES: usize = 820_000_000;

pub fn batches(boards: &Classic) {
    let kernels = kernels();
    let names: Vec<_> = kernels.iter().map(|kernel| kernel.to_str().unwrap()).collect();
    println!("| Time over a plain read | Boards | Read, ns a board | {} |", names.join(" | "));
    println!("|---|--:|--:|{}", "--:|".repeat(names.len()));
    let mut memory = Vec::with_capacity(BYTES);
    for (name, format, solutions) in [
        ("lines of text", TEXT, false),
        ("int8", 1, false),
        ("int16", 2, false),
        ("int32", 4, false),
        ("int64", 8, false),
        ("solutions, lines of text", TEXT, true),
        ("solutions, int8", 1, true),
        ("solutions, int32", 4, true),
    ] {
        let records = records(boards, format, solutions);
        let stride = records[0].len();
        let (count, mut rng) = (BYTES / stride, fastrand::Rng::with_seed(1));
        let picks: Vec<usize> = (0..count).map(|_| rng.usize(..records.len())).collect();
        memory.clear();
        picks.iter().for_each(|&pick| memory.extend_from_slice(&records[pick]));

        let mut statuses = vec![vec![9; count]; kernels.len()];
        let mut contenders = vec![read(&memory)];
        for (kernel, statuses) in kernels.iter().zip(&mut statuses) {
            contenders.push(on_kernel(kernel, check(&memory, format, solutions, statuses)));
        }
        let times = race(5, &mut contenders);
        drop(contenders);
        // The odd records are the broken ones.
        let expected: Vec<u8> = picks.iter().map(|pick| (pick % 2) as u8).collect();
        assert!(statuses.iter().all(|statuses| *statuses == expected));

        print!("| {name} | {count} | {:.1} |", times[0] / count as f64);
        times[1..].iter().for_each(|time| print!(" {:.2} |", time / times[0]));
        println!();
    }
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

fn check<'a>(memory: &'a [u8], format: c_int, solutions: bool, out: &'a mut [u8]) -> Contender<'a> {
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
