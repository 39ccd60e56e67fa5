//! Accounts for the cells that end up in no board, and decides when they are an error.

use super::finding::{Cause, Finding};
use super::weight::ENOUGH;
use core::mem::replace;

/// Loose cells add up while no more lines than this lie between them.
const NEAR: usize = 6;

#[repr(C)]
pub struct Ledger {
    /// The weight of the loose cells since the last board, and the first and last of their lines.
    loose: usize,
    first_line: usize,
    last_line: usize,
    /// 1 once the caller has been told anything at all.
    told: u8,
    /// 1 from binary data to the next board, so that a picture is one error.
    binary: u8,
}

impl Ledger {
    pub fn note_board(&mut self) {
        (self.loose, self.told, self.binary) = (0, 1, 0);
    }

    /// What to tell the caller of a step that ended on `last_line`, if anything.
    pub fn enter(&mut self, finding: Finding, last_line: usize) -> Option<Finding> {
        match finding.refusal {
            None => self.note_board(),
            Some((Cause::NoBoard, _)) if self.told != 0 => return None,
            Some((Cause::Binary, _)) if replace(&mut self.binary, 1) != 0 => return None,
            Some(_) if finding.weight == 0 => return None,
            Some(_) => {
                if self.loose == 0 || finding.line.wrapping_sub(self.last_line) > NEAR {
                    (self.loose, self.first_line) = (0, finding.line);
                }
                let (before, line) = (self.loose, self.first_line);
                (self.loose, self.last_line) = (before.saturating_add(finding.weight), last_line);
                if finding.weight < ENOUGH {
                    let is_news = before < ENOUGH && self.loose >= ENOUGH && self.binary == 0;
                    self.told |= u8::from(is_news);
                    return is_news.then(|| Finding { line, ..finding }.refused(Cause::Scattered));
                }
                self.loose = 0;
            }
        }
        self.told = 1;
        Some(finding)
    }
}
