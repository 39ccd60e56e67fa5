//! Wrong arguments, memory and stack.

use crate::boards::PUZZLE;
use crate::common::abi::*;
use crate::common::fence::{EDGES, Fenced};
use crate::common::reading::{call, read, utf16};
use crate::common::stack;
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
    let text = format!("{PUZZLE}\r\n{PUZZLE}\r\n│ ５ 😀 +5 //\r");
    for bytes in [utf16(&text, u16::to_le_bytes), text.into_bytes()] {
        for (size, edge) in (1..=bytes.len()).flat_map(|size| EDGES.map(|edge| (size, edge))) {
            let fenced = Fenced::input(edge, &bytes[..size]);
            // SAFETY: the copy has that size.
            let copy = unsafe { std::slice::from_raw_parts(fenced.first, size) };
            assert_eq!(read(copy), read(&bytes[..size]));
        }
    }
}

#[test]
fn garbage_in_the_private_state_does_no_harm() {
    let rng = &mut Rng::with_seed(1);
    let text = medley(rng, 5);
    for _ in 0..2000 {
        let mut reader = Reader::NEW;
        let byte = |rng: &mut Rng| [0, 1, 2, 255, rng.u8(..)][rng.usize(..5)];
        reader.state.fill_with(|| usize::from_ne_bytes(std::array::from_fn(|_| byte(rng))));
        let more = rng.bool();
        let calls = std::iter::from_fn(|| call(&mut reader, text.as_bytes(), more).1);
        assert!(calls.take(text.len()).count() < text.len());
    }
}

#[test]
fn the_stack_stays_within_16_kib() {
    let text = medley(&mut Rng::with_seed(2), 300);
    let (mut cells, mut report) = ([0; 82], Report::UNWRITTEN);
    let used = stack::used_by(&mut || {
        let (mut reader, start) = (Reader::NEW, text.as_ptr().cast());
        // SAFETY: the text has that size, and there is room for the cells.
        while unsafe {
            sudoku_read_next(&mut reader, start, text.len(), 0, cells.as_mut_ptr(), &mut report)
        } != END
        {}
    });
    println!("{used} bytes");
    assert!(used <= 16 * 1024);
}
