//! Turns results into statuses and reports.

use super::arguments::Optional;
use super::{SUDOKU_OK, sudoku_report};
use crate::board::{Breach, Fault, Message, Position, Rule, Shortfall};
use core::ffi::{c_char, c_int};

/// A status that has only a message to go with it.
///
/// cbindgen:ignore
pub(super) struct Failure(pub c_int, pub Message);

/// The value of a `Result<_, Failure>`. A failure ends the export: with its status, or with what
/// `fail(failure, output)` returns.
macro_rules! or_return {
    ($result:expr) => {
        match $result {
            Ok(value) => value,
            Err(failure) => return failure.0,
        }
    };
    ($result:expr, $fail:path, $output:expr) => {
        match $result {
            Ok(value) => value,
            Err(failure) => return $fail(failure, $output),
        }
    };
}
pub(super) use or_return;

pub(super) fn succeed(report: Optional<sudoku_report>) -> c_int {
    if let Some(report) = report {
        report.write(plain(&Message::EMPTY));
    }
    SUDOKU_OK
}

pub(super) fn fail(Failure(status, message): Failure, report: Optional<sudoku_report>) -> c_int {
    if let Some(report) = report {
        report.write(plain(&message));
    }
    status
}

/// Ends a check of a board.
pub(super) fn conclude(result: Result<(), Fault>, report: Optional<sudoku_report>) -> c_int {
    let Err(fault) = result else { return succeed(report) };
    if let Some(report) = report {
        report.write(describe(&fault));
    }
    fault.verdict() as c_int
}

/// The text as a C string in an array.
pub(super) fn c_text<const N: usize>(message: &Message) -> [c_char; N] {
    message.padded().map(|byte| byte as c_char)
}

#[inline(always)]
fn plain(message: &Message) -> sudoku_report {
    sudoku_report {
        row: -1,
        column: -1,
        digit: -1,
        other_row: -1,
        other_column: -1,
        rule: -1,
        index: -1,
        reserved: 0,
        message: c_text(message),
    }
}

pub(super) fn describe(fault: &Fault) -> sudoku_report {
    let mut report = plain(&fault.message());
    let (at, digit, other) = match *fault {
        Fault::BadCell { at, .. } | Fault::Incomplete { at } => (at, None, None),
        Fault::Conflict { at, other, digit, .. } => (at, Some(digit), Some(other)),
        Fault::WrongSum(Shortfall { first, by: None, .. }) => (first.at, None, None),
        Fault::WrongSum(Shortfall { by: Some(entry), .. }) => (entry.at, Some(entry.digit), None),
        Fault::BrokenRule(Breach { entry, partner, .. }) => {
            (entry.at, Some(entry.digit), partner.map(|(other, _)| other.at))
        }
        Fault::GivenChanged { at, given } => (at, Some(given), None),
    };
    (report.row, report.column) = coordinates(at);
    (report.other_row, report.other_column) = other.map_or((-1, -1), coordinates);
    report.digit = digit.map_or(-1, c_int::from);
    (report.rule, report.index) = match *fault {
        Fault::BadCell { .. } => (Rule::Symbol as c_int, -1),
        Fault::Conflict { unit, .. } => (unit.rule() as c_int, unit.index() as c_int),
        Fault::WrongSum(Shortfall { index, .. }) => (Rule::Sum as c_int, index as c_int),
        Fault::BrokenRule(Breach { index, .. }) => (Rule::Relation as c_int, index as c_int),
        Fault::GivenChanged { .. } | Fault::Incomplete { .. } => (-1, -1),
    };
    report
}

fn coordinates(at: Position) -> (c_int, c_int) {
    (at.row.into(), at.column.into())
}
