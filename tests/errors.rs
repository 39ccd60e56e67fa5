//! Wrong arguments: both sides of every limit, the order of errors, and what a failed call touches.

#![allow(unsafe_code)]

mod common;

use common::abi::*;
use common::caller::{self, Caller, UNWRITTEN};
use common::fence::{Edge, Fenced};
use common::naive::Verdict;
use common::raw::{Arguments, Function, Function::*};
use common::variant::Variant;
use std::ffi::c_int;
use std::ptr::{null, null_mut};

const ALL: &[Function] = &Function::ALL;
const BATCHES: &[Function] = &[Batch, SolutionBatch];
const MIN: c_int = c_int::MIN;
const MAX: c_int = c_int::MAX;

/// The call must fail with `status` and a message that holds `words`. It may read no cell, since
/// they lie in a guard page, and write nothing but the report.
#[track_caller]
fn refused(functions: &[Function], status: c_int, words: &str, spoil: impl Fn(&mut Arguments)) {
    let (unreadable, read_only) =
        (Fenced::input(Edge::End, &[]), Fenced::input(Edge::End, &[0; 4096]));
    for &function in functions {
        let mut report = Report::UNWRITTEN;
        let mut arguments = Arguments {
            puzzle: unreadable.first.cast(),
            output: read_only.first,
            found: read_only.first.cast(),
            ..Arguments::new(&Caller::classic(TEXT), unreadable.first)
        };
        spoil(&mut arguments);
        for report in [null_mut(), &raw mut report] {
            // SAFETY: the call is to fail before it uses the cells or the outputs.
            let returned = unsafe { Arguments { report, ..arguments }.call(function) };
            assert_eq!(returned, status, "{function:?} with {arguments:?}");
        }
        if function.has_report() {
            assert_eq!(caller::verdict(status, &report), Verdict::plain(status));
            assert!(report.text().contains(words), "{words}: {}", report.text());
            assert!(report.text().len() < 127, "cut short: {}", report.text());
        }
    }
}

/// The call must be no error on a board of zeros.
#[track_caller]
fn accepted(functions: &[Function], adjust: impl Fn(&mut Arguments)) {
    let (cells, mut output) = (vec![0; 31 * 31 * 8], vec![0_u64; 31 * 31]);
    for &function in functions {
        let mut arguments = Arguments::new(&Caller::classic(1), cells.as_ptr());
        arguments.output = output.as_mut_ptr().cast();
        adjust(&mut arguments);
        // SAFETY: the buffers are large enough for any rules.
        let status = unsafe { arguments.call(function) };
        assert!(status >= OK, "{status} from {function:?} with {arguments:?}");
    }
}

/// Sets the rules, and a size that suits them.
fn under(rules: &Rules) -> impl Fn(&mut Arguments) {
    move |arguments| {
        let size = rules.side.wrapping_mul(rules.side) as usize;
        (arguments.rules, arguments.size, arguments.stride) = (rules, size, size);
    }
}

fn classic() -> Rules {
    Rules { side: 9, ..Rules::default() }
}

fn latin(side: c_int) -> Rules {
    Rules { side, flags: NO_BOXES, ..Rules::default() }
}

fn with_groups(groups: &[Group]) -> Rules {
    Rules { groups: groups.as_ptr(), group_count: groups.len() as c_int, ..classic() }
}

fn group(cells: &[c_int]) -> Group {
    Group { cells: cells.as_ptr(), count: cells.len() as c_int, ..Group::default() }
}

#[test]
fn required_pointers() {
    refused(ALL, ERROR_NULL, "cells", |call| call.cells = null());
    refused(&[Marks, Masks], ERROR_NULL, "", |call| call.output = null_mut());
    for &function in ALL.iter().filter(|function| ![Marks, Masks].contains(function)) {
        accepted(&[function], |call| call.output = null_mut());
    }
}

#[test]
fn sides() {
    for side in [MIN, -9, -1, 0, 32, 36, 256 + 9, 65536 + 9, MAX] {
        refused(ALL, ERROR_RULES, "side", under(&latin(side)));
        refused(ALL, ERROR_RULES, "side", under(&Rules { side, ..classic() }));
    }
    for side in 1..=31 {
        accepted(ALL, under(&latin(side)));
        let square = Rules { side, ..classic() };
        match side {
            1 | 4 | 9 | 16 | 25 => accepted(ALL, under(&square)),
            _ => refused(ALL, ERROR_RULES, "box", under(&square)),
        }
    }
}

#[test]
fn boxes() {
    // Some of these multiply to the side only in 8 or 32 bits.
    let lengths = [MIN, MIN + 3, -9, -3, -1, 0, 1, 2, 3, 4, 6, 9, 31, 32, 131, 259, 65539, MAX];
    for side in [1, 6, 9, 12, 31] {
        for (box_width, box_height) in lengths.iter().flat_map(|&w| lengths.map(|h| (w, h))) {
            if (box_width, box_height) == (0, 0) {
                continue;
            }
            let rules = Rules { side, box_width, box_height, ..classic() };
            if box_width > 0 && box_width.checked_mul(box_height) == Some(side) {
                accepted(ALL, under(&rules));
            } else {
                refused(ALL, ERROR_RULES, "box_", under(&rules));
            }
            refused(ALL, ERROR_RULES, "box_", under(&Rules { flags: NO_BOXES, ..rules }));
        }
    }
}

#[test]
fn unknown_flags_and_reserved_fields() {
    let cell = group(&[0]);
    for bit in (0..32).map(|bit| 1 << bit) {
        refused(ALL, ERROR_RULES, "reserved", under(&Rules { reserved: bit, ..classic() }));
        let flags = if bit as u32 <= TABLE as u32 { TABLE + bit } else { bit };
        refused(ALL, ERROR_RULES, "flags", under(&with_groups(&[Group { flags, ..cell }])));
        refused(
            ALL,
            ERROR_RULES,
            "reserved",
            under(&with_groups(&[Group { reserved: bit, ..cell }])),
        );
        for flags in [bit, bit | NO_BOXES].into_iter().filter(|_| bit != NO_BOXES) {
            refused(ALL, ERROR_RULES, "flags", under(&Rules { flags, ..classic() }));
        }
    }
}

#[test]
fn the_number_of_groups() {
    let mut groups = vec![group(&[3, 4]); 65_536];
    for count in [0, 1, 65_535] {
        accepted(ALL, under(&with_groups(&groups[..count])));
    }
    for group_count in [MIN, -1, 65_536, MAX] {
        refused(
            ALL,
            ERROR_RULES,
            "group_count",
            under(&Rules { group_count, ..with_groups(&groups) }),
        );
    }
    refused(ALL, ERROR_RULES, "groups", under(&Rules { group_count: 1, ..classic() }));
    groups[65_534] = group(&[5, 5]);
    refused(ALL, ERROR_RULES, "groups[65534]", under(&with_groups(&groups[..65_535])));
}

#[test]
fn a_group() {
    let ten = group(&[0, 10, 20, 30, 40, 50, 60, 70, 80, 1]);
    let pair = group(&[80, 0]);
    let good = [Group { count: 1, ..ten }, Group { count: 9, ..ten }, pair];
    accepted(ALL, under(&with_groups(&good)));
    for sum in [1, 3, 17, 18, MAX] {
        accepted(ALL, under(&with_groups(&[Group { sum, ..pair }])));
    }

    let refuse = |field: &str, bad| {
        refused(ALL, ERROR_RULES, &format!("groups[0].{field}"), under(&with_groups(&[bad])));
        refused(
            ALL,
            ERROR_RULES,
            &format!("groups[1].{field}"),
            under(&with_groups(&[pair, bad, pair])),
        );
    };
    for count in [MIN, -1, 0, 10, 257, MAX] {
        refuse("count", Group { count, ..ten });
    }
    for sum in [MIN, -1] {
        refuse("sum", Group { sum, ..pair });
    }
    for cell in [MIN, -1, 81, 256, 65_536, MAX, 7] {
        refuse("cells", group(&[7, 8, cell]));
        refuse("cells", group(&[cell, 7, 8]));
    }
    refuse("cells", Group { cells: null(), ..pair });
}

#[test]
fn each_kind_has_its_own_counts_and_numbers() {
    // The cells are followed by numbers that can be weights.
    let numbers: Vec<c_int> = (0..81).chain([1; 81]).collect();
    for (flags, counts, sums) in [
        (DISTINCT, 1..=9, 0..=MAX),
        (TOTAL, 1..=81, 1..=MAX),
        (ARROW, 2..=81, 0..=0),
        (WEIGHTED, 1..=81, MIN..=MAX),
        (ONLY, 1..=81, MIN..=MAX),
        (RISING, 1..=9, 0..=0),
        (RUN, 1..=9, 0..=0),
        (PALINDROME, 1..=81, 0..=0),
        (APART, 1..=81, 1..=MAX),
        (DIFFERENCE, 1..=81, 0..=MAX),
        (RATIO, 1..=81, 1..=MAX),
        (TABLE, 1..=81, 0..=0),
    ] {
        let good = Group { flags, count: 2, sum: *sums.start(), ..group(&numbers) };
        let counted = [-1, 0, 1, 2, 9, 10, 81, 82]
            .map(|count| ("count", counts.contains(&count), Group { count, ..good }));
        let summed =
            [MIN, -1, 0, 1, 32, MAX].map(|sum| ("sum", sums.contains(&sum), Group { sum, ..good }));
        for (field, allowed, group) in counted.into_iter().chain(summed) {
            let groups = [good, group];
            if allowed {
                let (rules, cells) = (with_groups(&groups), [b'.'; 81]);
                // SAFETY: the arrays are as long as the counts say.
                let status = unsafe {
                    sudoku_check_cells(&rules, cells.as_ptr().cast(), 81, TEXT, null_mut())
                };
                assert!([OK, WRONG_SUM].contains(&status), "{group:?}");
            } else {
                refused(
                    ALL,
                    ERROR_RULES,
                    &format!("groups[1].{field}"),
                    under(&with_groups(&groups)),
                );
            }
        }
    }
}

#[test]
fn weights() {
    for weight in [MIN, -10_001, -10_000, 0, 10_000, 10_001, 65_536, MAX] {
        let numbers = [4, 40, 0, weight];
        let groups = [Group { flags: WEIGHTED, count: 2, sum: weight, ..group(&numbers) }];
        if (-10_000..=10_000).contains(&weight) {
            accepted(ALL, under(&with_groups(&groups)));
        } else {
            refused(ALL, ERROR_RULES, "groups[0].cells[3]", under(&with_groups(&groups)));
        }
    }
}

#[test]
fn the_limits_of_a_group_follow_the_side() {
    for side in 1..=31 {
        let cells: Vec<c_int> = (side * side - side - 1..=side * side).collect();
        let on_board = |cells: &[c_int], check: &dyn Fn(&Rules)| {
            check(&Rules { side, flags: NO_BOXES, ..with_groups(&[group(cells)]) });
        };
        let count = side as usize;
        on_board(&cells[1..=count], &|rules| accepted(ALL, under(rules)));
        on_board(&cells[..=count], &|rules| refused(ALL, ERROR_RULES, "count", under(rules)));
        on_board(&cells[2..], &|rules| refused(ALL, ERROR_RULES, "cells", under(rules)));
    }
}

#[test]
fn formats_and_sizes() {
    for format in [MIN, -1, 3, 5, 6, 7, 9, 16, 256, 257, MAX] {
        refused(ALL, ERROR_FORMAT, "format", |call| call.format = format);
    }
    let callers = FORMATS.into_iter().flat_map(|format| {
        let sides = [1, 9, 31].map(|side| Caller::new(&Variant::latin(side), format));
        sides.into_iter().chain([Caller::classic(format), Caller::new(&Variant::CLASSIC, format)])
    });
    for caller in callers {
        let sized = |size| {
            let (rules, format, stride) = (caller.rules(), caller.format, caller.size());
            move |call: &mut Arguments| *call = Arguments { rules, format, size, stride, ..*call }
        };
        let right = caller.size();
        accepted(ALL, sized(right));
        for size in [0, right - 1, right + 1, right * 2, right + usize::MAX / 2 + 1, usize::MAX] {
            refused(ALL, ERROR_SIZE, &format!("size is {size},"), sized(size));
        }
    }
    let message = "size is 81, but a 9x9 board of 4-byte cells takes 324";
    refused(ALL, ERROR_SIZE, message, |call| call.format = 4);
}

#[test]
fn moves() {
    for rules in [classic(), latin(1), latin(6), latin(31)] {
        let at = |row, column, digit| {
            let under = under(&rules);
            move |call: &mut Arguments| {
                under(call);
                (call.row, call.column, call.digit) = (row, column, digit);
            }
        };
        let side = rules.side;
        accepted(&[Move], at(0, 0, 1));
        accepted(&[Move], at(side - 1, side - 1, side));
        for line in [MIN, -1, side, 256, MAX] {
            refused(&[Move], ERROR_ARGUMENT, "row", at(line, 0, 1));
            refused(&[Move], ERROR_ARGUMENT, "column", at(0, line, 1));
        }
        for digit in [MIN, -1, 0, side + 1, b'1'.into(), 257, MAX] {
            refused(&[Move], ERROR_ARGUMENT, "digit", at(0, 0, digit));
        }
    }
}

#[test]
fn strides_and_spans() {
    let spaced =
        |stride, boards| move |call: &mut Arguments| (call.stride, call.boards) = (stride, boards);
    for boards in [0, 1, 2] {
        accepted(BATCHES, spaced(81, boards));
        refused(BATCHES, ERROR_ARGUMENT, "", spaced(80, boards));
        refused(BATCHES, ERROR_ARGUMENT, "", spaced(0, boards));
    }
    accepted(BATCHES, spaced(usize::MAX, 1));
    let half = usize::MAX / 2 + 1;
    for (stride, boards) in
        [(81, usize::MAX), (usize::MAX, 2), (half, 3), (128, half / 64 + 1), (half, 2)]
    {
        refused(BATCHES, ERROR_ARGUMENT, "", spaced(stride, boards));
    }
    let top = std::ptr::without_provenance(usize::MAX - 100);
    refused(BATCHES, ERROR_ARGUMENT, "", |call| (call.cells, call.boards) = (top, 2));
    refused(&[SolutionBatch], ERROR_ARGUMENT, "", |call| (call.puzzle, call.boards) = (top, 2));
}

#[test]
fn an_empty_batch_needs_no_cells_but_is_still_checked() {
    for &function in BATCHES {
        let mut status = UNWRITTEN;
        let empty = Arguments::new(&Caller::classic(TEXT), null());
        // SAFETY: with no boards, no pointer is used.
        let returned =
            unsafe { Arguments { boards: 0, output: &mut status, ..empty }.call(function) };
        assert_eq!((returned, status), (OK, UNWRITTEN));
    }
    refused(BATCHES, ERROR_SIZE, "", |call| (call.cells, call.boards, call.size) = (null(), 0, 80));
}

#[test]
fn the_error_nearest_zero_comes_first() {
    let bad_rules = latin(0);
    let spoil = |call: &mut Arguments, status| match status {
        ERROR_NULL => call.cells = null(),
        ERROR_RULES => call.rules = &bad_rules,
        ERROR_FORMAT => call.format = 3,
        ERROR_SIZE => call.size = 80,
        _ => (call.digit, call.stride, call.limit) = (0, 0, 0),
    };
    for first in ERROR_SIZE..=ERROR_NULL {
        for second in ERROR_ARGUMENT..first {
            refused(ALL, first, "", |call| {
                [first, second].into_iter().for_each(|s| spoil(call, s))
            });
        }
        refused(&[Marks, Masks], ERROR_NULL, "", |call| {
            spoil(call, first);
            call.output = null_mut();
        });
    }
}

#[test]
fn limits_and_budgets() {
    for limit in [MIN, -1, 0] {
        refused(&[Solve], ERROR_ARGUMENT, "", |call| call.limit = limit);
    }
    for max_guesses in [MIN, -1] {
        refused(&[Solve], ERROR_ARGUMENT, "", |call| call.max_guesses = max_guesses);
    }
    for (limit, max_guesses) in [(1, 0), (1, 1), (1, MAX), (MAX, 1)] {
        accepted(&[Solve], |call| (call.limit, call.max_guesses) = (limit, max_guesses));
    }
}

#[test]
fn a_message_says_what_would_be_right() {
    refused(&[Move], ERROR_ARGUMENT, "digit is 0, but must be 1 to 9", |call| call.digit = 0);
    let negative = [Group { sum: -4, ..group(&[0]) }];
    refused(ALL, ERROR_RULES, "sum is -4, but must be 0 or more", under(&with_groups(&negative)));
    let outside = [group(&[81])];
    refused(ALL, ERROR_RULES, "81, but cells run from 0 to 80", under(&with_groups(&outside)));
}
