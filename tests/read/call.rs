//! Wrong arguments, memory and stack.

use crate::boards::PUZZLE;
use crate::common::abi::*;
use crate::common::fence::{EDGES, Fenced};
use crate::common::reading::{call, call_sized, read, read_sized, utf16};
use crate::common::stack;
use crate::seeded;
use crate::streaming::medley;
use fastrand::Rng;
use std::ptr::{null, null_mut};

#[test]
fn errors_name_the_argument_and_write_nothing_else() {
    let (mut reader, mut cells) = (Reader { offset: 82, line: 7, ..Reader::NEW }, [0x55; 82]);
    let (at, text, out) = (&raw mut reader, PUZZLE.as_ptr().cast(), cells.as_mut_ptr());
    let calls = [
        (null_mut(), null(), null_mut(), ERROR_NULL, "reader is NULL"),
        (at, null(), null_mut(), ERROR_NULL, "text is NULL"),
        (at, text, null_mut(), ERROR_NULL, "cells82 is NULL"),
        (at, text, out, ERROR_ARGUMENT, "reader->offset is 82, but size is 81"),
    ];
    for (at, text, out, status, message) in calls {
        let mut report = Report::UNWRITTEN;
        // SAFETY: each pointer is NULL or valid.
        let statuses = [&raw mut report, null_mut()]
            .map(|report| unsafe { sudoku_read_next(at, text, 81, 0, out, report) });
        assert_eq!((statuses, report.text()), ([status; 2], message));
    }
    assert_eq!((reader.offset, reader.line, reader.state, cells), (82, 7, [0; 62], [0x55; 82]));
}

#[test]
fn errors_of_the_sized_call() {
    let (mut reader, mut cells) = (Reader::NEW, [0x55; 962]);
    let (text, out) = (PUZZLE.as_ptr().cast(), cells.as_mut_ptr());
    let mut call = |side: *mut i32, out| {
        let mut report = Report::UNWRITTEN;
        // SAFETY: each pointer is NULL or valid.
        let status = unsafe { sudoku_read_sized(&mut reader, text, 81, 0, side, out, &mut report) };
        (status, report.text().to_owned())
    };
    assert_eq!(call(null_mut(), out), (ERROR_NULL, "side is NULL".into()));
    assert_eq!(call(&mut 3, null_mut()), (ERROR_NULL, "cells962 is NULL".into()));
    for side in [i32::MIN, -9, 1, 3, 32, i32::MAX] {
        let message = format!("*side is {side}, but must be 0, or 4 to 31");
        assert_eq!(call(&mut { side }, out), (ERROR_ARGUMENT, message));
    }
    assert_eq!((reader.offset, reader.state, cells), (0, [0; 62], [0x55; 962]));
}

#[test]
fn an_empty_text_may_be_null() {
    let (mut reader, mut cells) = (Reader::NEW, [0; 82]);
    // SAFETY: NULL is allowed for both.
    let statuses = [1, -1, 0, 0, 0].map(|more| unsafe {
        sudoku_read_next(&mut reader, null(), 0, more, cells.as_mut_ptr(), null_mut())
    });
    assert_eq!(statuses, [NEED_MORE, NEED_MORE, BAD_TEXT, END, END]);
    assert_eq!(reader.line, 1);
}

#[test]
fn reading_starts_at_the_offset() {
    let text = format!("5{PUZZLE}");
    let found = call(&mut Reader { offset: 1, ..Reader::NEW }, text.as_bytes(), false).1;
    assert_eq!(found.unwrap().board.unwrap(), PUZZLE);
}

#[test]
fn no_byte_outside_the_text_is_read() {
    let text =
        format!("{PUZZLE}\r\n{PUZZLE}\r\n2.4.59.6.\n12 words 1..4.41..3.12..3\n│ ５ 😀 +5 //\r");
    for bytes in [utf16(&text, u16::to_le_bytes), text.into_bytes()] {
        for (size, edge) in (1..=bytes.len()).flat_map(|size| EDGES.map(|edge| (size, edge))) {
            let fenced = Fenced::input(edge, &bytes[..size]);
            // SAFETY: the copy has that size.
            let copy = unsafe { std::slice::from_raw_parts(fenced.first, size) };
            assert_eq!(read(copy), read(&bytes[..size]));
            assert_eq!(read_sized(copy, Some(0)), read_sized(&bytes[..size], Some(0)));
        }
    }
}

#[test]
fn garbage_in_the_private_state_does_no_harm() {
    let rng = &mut seeded(1);
    let text = medley(rng, 5);
    for _ in 0..2000 {
        let mut reader = Reader::NEW;
        let byte = |rng: &mut Rng| [0, 1, 2, 255, rng.u8(..)][rng.usize(..5)];
        reader.state.fill_with(|| usize::from_ne_bytes(std::array::from_fn(|_| byte(rng))));
        let more = rng.bool();
        let mut side = [None, Some(0), Some(rng.i32(4..=31))][rng.usize(..3)];
        let calls =
            std::iter::from_fn(|| call_sized(&mut reader, text.as_bytes(), more, &mut side).1);
        assert!(calls.take(text.len()).count() < text.len());
    }
}

#[test]
fn the_stack_stays_within_16_kib() {
    let text = medley(&mut seeded(2), 300);
    let (mut cells, mut report) = ([0; 962], Report::UNWRITTEN);
    let (start, size, out) = (text.as_ptr().cast(), text.len(), cells.as_mut_ptr());
    for side in [None, Some(0), Some(25)] {
        let mut reader = Reader::NEW;
        // SAFETY: the text has that size, and there is room for the cells.
        let used = stack::used_by(&mut || unsafe {
            reader = Reader::NEW;
            while END
                != match side {
                    None => sudoku_read_next(&mut reader, start, size, 0, out, &mut report),
                    Some(mut side) => {
                        sudoku_read_sized(&mut reader, start, size, 0, &mut side, out, &mut report)
                    }
                }
            {}
        });
        println!("{side:?}: {used} bytes");
        assert!(used <= 16 * 1024);
    }
}
