//! Turns results into statuses and reports.

use super::{SUDOKU_OK, sudoku_report};
use crate::board::{Fault, Message, Position, Rule, Unit};
use libc::{c_char, c_int};

/// Why a call does not return `SUDOKU_OK`.
pub(super) enum Failure {
    Board(Fault),
    /// A status that has only a message to go with it.
    Other(c_int, Message),
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        Self::Board(fault)
    }
}

impl Failure {
    pub(super) fn status(&self) -> c_int {
        match self {
            Self::Board(fault) => fault.verdict() as c_int,
            Self::Other(status, _) => *status,
        }
    }
}

/// Writes the report, if there is one, and returns the status.
///
/// # Safety
///
/// `report` must be NULL or writable.
#[inline(never)]
pub(super) unsafe fn conclude(result: Result<(), Failure>, report: *mut sudoku_report) -> c_int {
    // SAFETY: the caller vouches for `report`.
    let Err(failure) = &result else { return unsafe { succeed(report) } };
    if !report.is_null() {
        let (message, fault) = match failure {
            Failure::Board(fault) => (&fault.message(), Some(fault)),
            Failure::Other(_, message) => (message, None),
        };
        // SAFETY: the caller vouches for `report`, and after the write it is initialised.
        let report = unsafe {
            report.write(plain(message));
            &mut *report
        };
        fault.inspect(|fault| locate(fault, report));
    }
    failure.status()
}

/// `conclude` for a call that went well.
///
/// # Safety
///
/// `report` must be NULL or writable.
#[inline(always)]
pub(super) unsafe fn succeed(report: *mut sudoku_report) -> c_int {
    if !report.is_null() {
        // SAFETY: the caller vouches for `report`.
        unsafe { report.write(plain(&Message::EMPTY)) };
    }
    SUDOKU_OK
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
        message: message.bytes().map(|byte| byte as c_char),
    }
}

fn locate(fault: &Fault, report: &mut sudoku_report) {
    let place = |at: Position| (at.row.into(), at.column.into());
    let broken = |unit: Unit| (unit.rule() as c_int, unit.index().into());
    let at = match *fault {
        Fault::BadCell { at, .. } => {
            report.rule = Rule::Symbol as c_int;
            at
        }
        Fault::Conflict { at, other, digit, unit } => {
            report.digit = digit.into();
            (report.other_row, report.other_column) = place(other);
            (report.rule, report.index) = broken(unit);
            at
        }
        Fault::WrongSum { at, digit, group, .. } => {
            report.digit = digit.map_or(-1, c_int::from);
            (report.rule, report.index) = (Rule::Sum as c_int, group.into());
            at
        }
        Fault::GivenChanged { at, given } => {
            report.digit = given.into();
            at
        }
        Fault::Incomplete { at } => at,
    };
    (report.row, report.column) = place(at);
}
