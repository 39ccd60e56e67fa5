//! How time grows with boards, cells and groups.

use crate::boards::Classic;
use crate::common::abi::{self, Group, NO_BOXES, OK, Rules};
use crate::timing::{Contender, race};
use std::ffi::c_int;

pub fn growth(_: &Classic) {
    // One Latin square gives every pair in a row different digits.
    let pairs: Vec<[c_int; 2]> = (0..60_000).map(|n| [n % 8, n % 8 + 1]).collect();
    let pair = |cells: &[c_int; 2]| Group { cells: cells.as_ptr(), count: 2, ..Group::default() };
    let groups: Vec<Group> = pairs.iter().map(pair).collect();

    println!("| sudoku_check_batch on Latin squares | Work grows | Time grows |\n|---|--:|--:|");
    let row = |name, growth: f64, small, large| {
        let times = race(20, &mut [small, large]);
        println!("| {name} | {growth:.1} | {:.1} |", times[1] / times[0]);
    };
    row("2,000 to 20,000 boards", 10.0, batch(9, &[], 2000), batch(9, &[], 20_000));
    row("side 10 to side 31", 9.61, batch(10, &[], 2000), batch(31, &[], 2000));
    row("6,000 to 60,000 groups", 10.0, batch(9, &groups[..6000], 10), batch(9, &groups, 10));
}

fn batch(side: usize, groups: &[Group], count: usize) -> Contender<'_> {
    let size = side * side;
    let digit = |index: usize| ((index / size + index / side + index) % side + 1) as u8;
    let cells: Vec<u8> = (0..count * size).map(digit).collect();
    let rules = Rules {
        side: side as c_int,
        flags: NO_BOXES,
        groups: groups.as_ptr(),
        group_count: groups.len() as c_int,
        ..Rules::default()
    };
    Box::new(move || {
        let (cells, none) = (cells.as_ptr().cast(), std::ptr::null_mut());
        // SAFETY: `cells` holds `count` boards, and the groups outlive the contender.
        let status = unsafe { abi::sudoku_check_batch(&rules, cells, size, 1, size, count, none) };
        assert_eq!(status, OK);
    })
}
