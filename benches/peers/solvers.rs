//! Races the classic solver against the `sudoku` crate, and against tdoku if `TDOKU` names a shared
//! library of it.

use crate::solving::{List, classic_lists};
use crate::timing::{Contender, kernels, on_each, on_kernel, race};
use std::ffi::c_int;
use std::hint::black_box;

/// Takes a puzzle, a limit, a configuration, and room for a solution and a count of guesses.
type Tdoku = unsafe extern "C" fn(*const u8, usize, u32, *mut u8, *mut usize) -> usize;

pub fn solvers() {
    let tdoku = tdoku();
    let peers = &["the crate", "tdoku"][..1 + usize::from(tdoku.is_some())];
    let kernels: Vec<_> = kernels().into_iter().take(2).collect();
    print!("| Times faster | Limit |");
    for peer in peers {
        kernels.iter().for_each(|kernel| print!(" {} than {peer} |", kernel.to_str().unwrap()));
    }
    println!("\n|---|--:|{}", "--:|".repeat(peers.len() * kernels.len()));

    let mut rows = Vec::new();
    for list in classic_lists() {
        for limit in [1, 2] {
            let mut contenders: Vec<_> =
                kernels.iter().map(|kernel| on_kernel(kernel, list.solve(limit))).collect();
            contenders.push(with_crate(&list, limit));
            contenders.extend(tdoku.map(|solve| with_tdoku(solve, &list, limit)));
            let times = race(9, &mut contenders);
            let (ours, theirs) = times.split_at(kernels.len());
            let ratios: Vec<f64> =
                theirs.iter().flat_map(|peer| ours.iter().map(move |time| peer / time)).collect();
            row(&format!("{} | {limit}", list.name), ratios.iter().copied());
            rows.push(ratios);
        }
    }
    let product = |column: usize| rows.iter().map(|ratios| ratios[column]).product::<f64>();
    let means = (0..rows[0].len()).map(|column| product(column).powf(1.0 / rows.len() as f64));
    row("Geometric mean |", means);
    if tdoku.is_none() {
        println!("\nSkipped tdoku, since TDOKU is not set.");
    }
}

fn row(start: &str, ratios: impl Iterator<Item = f64>) {
    println!("| {start} |{}", ratios.map(|ratio| format!(" {ratio:.2} |")).collect::<String>());
}

fn tdoku() -> Option<Tdoku> {
    // SAFETY: whoever sets the variable vouches for the library, which is never unloaded.
    unsafe {
        let library = libloading::Library::new(std::env::var_os("TDOKU")?).unwrap();
        Some(*Box::leak(Box::new(library)).get("TdokuSolverDpllTriadSimd").unwrap())
    }
}

/// The crate, like libsudoku, writes out the first solution and only counts the second.
fn with_crate(list: &List, limit: c_int) -> Contender<'static> {
    let parsed: Vec<_> = list.puzzles.iter().map(crate::for_sudoku).collect();
    on_each(parsed.leak(), limit.min(list.solutions), move |puzzle| {
        puzzle.solutions_up_to_buffer(black_box(&mut [[0; 81]]), limit as usize) as c_int
    })
}

/// tdoku wants dots for blanks, and a byte after the board. At limit 2 it writes no solution.
fn with_tdoku(solve: Tdoku, list: &List, limit: c_int) -> Contender<'static> {
    let mut lines = vec![[0; 82]; list.puzzles.len()];
    for (line, puzzle) in lines.iter_mut().zip(&list.puzzles) {
        line[..81].copy_from_slice(&puzzle.map(|cell| if cell == b'0' { b'.' } else { cell }));
    }
    on_each(lines.leak(), limit.min(list.solutions), move |line| {
        // SAFETY: the line is a C string of 81 cells, and there is room for as many.
        unsafe { solve(line.as_ptr(), limit as usize, 0, [0; 82].as_mut_ptr(), &mut 0) as c_int }
    })
}
