//! Counts the cells in all text that is in no board, and says when they are an error. It knows no
//! layout, so one that the scanner gets wrong cannot hide a board from it. It knows only that a
//! layout repeats a few words, where titles, prose and programs keep bringing new ones.

use super::comment::{self, Comment};
use super::finding::{Cause, Finding};
use super::row::seen;
use super::slot::{in_word, is_blank_word, kind, kind_of, of_word, resembles_board};
use super::text::{Cursor, END};
use crate::board::List;
use core::mem::replace;

/// What a clue adds to the balance. Any other cell adds 1.
const CLUE: usize = 4;
/// The sparsest puzzle has 17 clues, and may lose a few to the words among them.
const ENOUGH: usize = 14 * CLUE;

#[repr(C)]
pub struct Ledger {
    balance: usize,
    /// Where the balance last rose from 0.
    line: usize,
    /// Hashes of the last different words, the latest first.
    words: [u32; 16],
    /// The last digit, and how many in a row have counted up to it.
    digit: u8,
    counted_up: u8,
    /// These are 1 while an error covers the balance, once the caller has been told anything at
    /// all, and from binary data to the next board, so that a picture is one error.
    covered: u8,
    told: u8,
    binary: u8,
}

impl Ledger {
    pub fn note_board(&mut self) {
        (self.balance, self.covered, self.told, self.binary) = (0, 0, 1, 0);
    }

    /// What to tell the caller, if anything, of a `finding` and the `loose` text of its step. An
    /// error that is due comes in place of a board.
    pub fn enter(&mut self, loose: Cursor, finding: Finding) -> Option<Finding> {
        let before = self.balance;
        self.count(loose);
        let is_due = self.balance >= ENOUGH && self.covered | self.binary == 0;
        let is_clear = finding.is_clear || self.balance.saturating_sub(before) >= ENOUGH;
        let (news, goes_on) = match finding.refusal.map(|(cause, _)| cause) {
            None if !is_due => {
                self.note_board();
                return Some(finding);
            }
            Some(Cause::NoBoard) if self.told != 0 => return None,
            Some(Cause::Binary) if replace(&mut self.binary, 1) != 0 => return None,
            Some(cause) if is_clear && cause != Cause::Scattered => {
                (finding, cause == Cause::TooLong)
            }
            _ if is_due => (Finding { line: self.line, ..finding }.refused(Cause::Scattered), true),
            _ => return None,
        };
        (self.balance, self.covered, self.told) = (0, goes_on.into(), 1);
        Some(news)
    }

    fn count(&mut self, mut cursor: Cursor) {
        let mut word = List::<u8, 128>::default();
        loop {
            let (symbol, before, held) = (cursor.peek(), cursor.place.previous, cursor.place.seen);
            self.line = if self.balance == 0 { cursor.place.line } else { self.line };
            if symbol == END {
                return;
            } else if symbol == b'\n' {
                self.pause(held == 0);
                (_, cursor.place.seen, cursor.place.quote) = (cursor.step(), 0, 0);
            } else if held & seen::COMMENT != 0 || comment::at(cursor, false) == Comment::Sure {
                (_, cursor.place.seen) = (cursor.skip_while(|_| true), seen::COMMENT);
            } else if in_word(symbol) {
                word.clear();
                cursor.skip_while(|it| {
                    (in_word(it) && !word.is_full()).then(|| word.push(it)).is_some()
                });
                self.word(&word, before, &mut cursor);
            } else {
                cursor.place.quote ^= if cursor.step() == b'"' { symbol } else { 0 };
                cursor.place.seen |= if symbol <= b' ' { 0 } else { seen::MARKS };
            }
        }
    }

    /// A word with two different letters is text, and so is a decimal, a date or a version.
    fn word(&mut self, word: &[u8], before: u8, cursor: &mut Cursor) {
        let those = |test: fn(&u8) -> bool| word.iter().copied().filter(test);
        let letters = those(u8::is_ascii_alphabetic).fold(0u32, |set, it| set | 1 << (it % 32));
        let held = cursor.place.seen;
        cursor.place.seen |= seen::MARKS | if letters.count_ones() < 2 { 0 } else { seen::LABEL };
        let signs = word.len() - those(u8::is_ascii_digit).count();
        let is_figure = (1..=3).contains(&signs)
            && matches!(
                word,
                [b'0'..=b'9', b'.', b'1'..=b'9'] | [b'0'..=b'9', _, _, .., b'0'..=b'9' | b'Z']
            );
        if resembles_board(word) {
            self.add(ENOUGH);
        } else if is_figure {
            self.text(word.iter().fold(0, |hash, &it| hash.rotate_left(5) ^ u32::from(it)));
        } else if letters.count_ones() < 2 {
            // Where blanks are spaces, clues run together.
            let is_bare = held & (seen::LABEL | seen::BOARD) == 0
                && ![before, cursor.peek()].iter().any(|it| b",/:".contains(it));
            let may_be_row = is_bare
                || if letters == 0 {
                    signs > 0 || (word.len() > 4 && word.contains(&b'0'))
                } else {
                    word.len() > 7
                };
            self.add(
                word.iter().filter(|&&it| it == b'.' || it.is_ascii_uppercase()).count().min(9),
            );
            word.split(|symbol| !symbol.is_ascii_digit())
                .for_each(|it| self.number(it, may_be_row));
        } else if is_blank_word(word) {
            self.add(1);
        } else {
            let age = self.text(letters);
            self.pause(age.is_none());
            // In a sentence, the digit in `row 3` goes with its word, and other words count against.
            let mut ahead = *cursor;
            if age.is_none_or(|age| age > 1) && before <= b' ' && ahead.skip(b" ") {
                let (first, start) = (ahead.step(), ahead.place.at);
                let after = ahead.skip_while(in_word);
                if first.is_ascii_digit() && ahead.place.at == start {
                    (*cursor, self.digit, self.counted_up) = (ahead, first, 0);
                } else if age.is_some() && (after != b'(' || !in_word(first)) {
                    self.cancel();
                }
            }
        }
    }

    /// Several digits are clues if they `may_be_row` and none is there twice.
    fn number(&mut self, digits: &[u8], may_be_row: bool) {
        let clues =
            (digits.iter().fold(0u16, |set, it| set | 1 << (it % 16)) >> 1).count_ones() as usize;
        let zeros = digits.iter().filter(|&&digit| digit == b'0').count();
        match *digits {
            [] => {}
            [digit] => self.digit(digit),
            _ if may_be_row && clues + zeros == digits.len() && digits.len() < 10 => {
                self.add((CLUE * clues + zeros).min(4 * CLUE))
            }
            _ => self.add((kind_of(of_word(digits)) == kind::NUMBER).into()),
        }
    }

    /// The same digit again is no clue, and the numbers of nine columns are none.
    fn digit(&mut self, digit: u8) {
        let last = replace(&mut self.digit, digit);
        self.counted_up =
            if digit.wrapping_sub(1) == last { self.counted_up.wrapping_add(1) } else { 0 };
        match self.counted_up {
            8 => self.balance = self.balance.saturating_sub(8 * CLUE),
            _ => self.add(if digit == b'0' || digit == last { 1 } else { CLUE }),
        }
    }

    /// Blanks count only after a clue.
    fn add(&mut self, weight: usize) {
        if self.balance > 0 || weight >= CLUE {
            self.balance = self.balance.saturating_add(weight);
        }
    }

    /// Gives how many other words there have been since this one. A new one counts against.
    fn text(&mut self, hash: u32) -> Option<usize> {
        let mut moved = hash;
        let age = self.words.iter_mut().position(|word| {
            moved = replace(word, moved);
            moved == hash
        });
        if age.is_none() {
            self.cancel();
        }
        age
    }

    fn cancel(&mut self) {
        if self.balance < ENOUGH {
            self.balance = self.balance.saturating_sub(2 * CLUE);
        }
    }

    /// An error covers what follows it up to an empty line or a new word.
    fn pause(&mut self, is_pause: bool) {
        if is_pause && replace(&mut self.covered, 0) != 0 {
            self.balance = 0;
        }
    }
}
