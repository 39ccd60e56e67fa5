//! Counts the cells in all text that is in no board, and says when they are an error. It knows no
//! layout, so one that the scanner gets wrong cannot hide a board from it. It knows only that a
//! layout repeats a few words, where titles, prose and programs keep bringing new ones.

use super::comment;
use super::finding::{Cause, Finding};
use super::loose::{self, CLUE, Loose};
use super::slot::{fits, in_word};
use super::text::{Cursor, END, Place, seen};
use core::mem::{replace, take};

/// The sparsest puzzle has 17 clues, and may lose a few to the words among them.
const ENOUGH: usize = 14 * CLUE;

/// A small board has fewer. They are taken for one only next to a board of that size.
fn enough_for_small(side: usize) -> usize {
    if matches!(side, 4..=6) { (2 * side - 2) * CLUE } else { usize::MAX }
}

#[derive(Default)]
#[repr(C)]
pub struct Ledger {
    balance: usize,
    /// Where the balance last rose from 0.
    line: usize,
    /// The highest balance of only low digits since the last board, and its line.
    low_peak: [usize; 2],
    /// Hashes of the last new words, in a ring; and of the last two different words.
    words: [u32; 16],
    latest: [u32; 2],
    /// How the last long number began.
    prefix: [u8; 3],
    /// The last word's length, and how many before it were as long, like the groups of a row.
    length: u8,
    groups: u8,
    newest: u8,
    /// The last digit, and how many in a row have counted up to it.
    digit: u8,
    counted_up: u8,
    /// 1 while the balance is all of cells that a 6x6 could have.
    is_low: u8,
    /// These are 1 while an error covers the balance, once the caller has been told anything at
    /// all, and from binary data to the next board, so that a picture is one error.
    covered: u8,
    told: u8,
    binary: u8,
}

impl Ledger {
    /// It forgets even the words before a board, since a short cut may have passed some of them.
    pub fn note_board(&mut self) {
        *self = Self { told: 1, ..Self::default() };
    }

    /// Whether prose would leave it as it is.
    pub fn is_idle(&self) -> bool {
        self.balance == 0 && self.covered == 0 && self.groups < 3
    }

    /// What to tell the caller, if anything, of a `finding` and the `loose` text of its step. An
    /// error that is due comes in place of a board, which is then the one with the `last_side`.
    #[inline(never)]
    pub fn enter(&mut self, loose: Cursor, finding: Finding, last_side: usize) -> Option<Finding> {
        let before = self.balance;
        if !finding.is_clear || finding.refusal.is_none() {
            self.count(loose, finding.side);
        }
        let [peak, line] = self.low_peak;
        if matches!(finding.cause(), None | Some(Cause::NoBoard))
            && peak >= enough_for_small(last_side)
        {
            (self.balance, self.line) = (ENOUGH, line);
        }
        let is_due = self.balance >= ENOUGH && self.covered | self.binary == 0;
        let is_clear = finding.is_clear || self.balance.saturating_sub(before) >= ENOUGH;
        let scattered = Finding { line: self.line, ..finding }.refused(Cause::Scattered);
        let news = match finding.cause() {
            None if !is_due => finding,
            Some(Cause::NoBoard) if self.told != 0 => is_due.then_some(scattered)?,
            Some(Cause::Binary) if replace(&mut self.binary, 1) != 0 => return None,
            Some(cause) if is_clear && cause != Cause::Scattered => finding,
            _ if is_due => scattered,
            _ => return None,
        };
        if let Some(cause) = news.cause() {
            let goes_on = matches!(cause, Cause::Scattered | Cause::TooLong);
            (self.balance, self.low_peak[0], self.covered, self.told) = (0, 0, goes_on.into(), 1);
        } else {
            self.note_board();
        }
        Some(news)
    }

    fn count(&mut self, mut cursor: Cursor, side: usize) {
        let mut in_sentence = false;
        loop {
            let (symbol, held) = (cursor.skip_spaces(), cursor.place.seen);
            let mut is_comment = matches!(symbol, b'#' | b'/') && comment::starts(cursor, false);
            if is_comment && comment::is_doubtful(cursor) {
                // No later `#` on the line starts one either.
                (is_comment, cursor.place.quote) = (false, symbol);
            }
            let after_word = take(&mut in_sentence);
            if symbol == END {
                return;
            } else if symbol == b'\n' {
                self.pause(held == 0);
                self.counted_up *= u8::from(self.counted_up < 8);
                (_, cursor.place.seen, cursor.place.quote) = (cursor.step(), 0, 0);
            } else if held & seen::COMMENT != 0 || is_comment {
                (_, cursor.place.seen) = (cursor.skip_while(|_| true), seen::COMMENT);
            } else if in_word(symbol) {
                in_sentence = self.word(&mut cursor, side, after_word);
            } else {
                let previous = cursor.place.previous;
                cursor.place.quote ^= if cursor.step() == b'"' { symbol } else { 0 };
                cursor.place.seen |= seen::MARKS;
                // A label does not reach past a line in a string, or into a list or a padded string.
                let pads = symbol == b'"' && (previous == b' ' || cursor.peek() == b' ');
                let opens = symbol == b'[' && b"\" ".contains(&cursor.peek());
                if pads || opens || (symbol == b'\\' && cursor.skip(b"n")) {
                    cursor.place.seen &= !seen::LABEL;
                }
                self.cancel(after_word && symbol == b'(');
            }
        }
    }

    /// Says whether a sentence goes on. In one, the digit in `row 3` goes with its word, and every
    /// other word counts against, but for the name in `new Cell(`.
    #[inline(always)]
    fn word(&mut self, cursor: &mut Cursor, side: usize, in_sentence: bool) -> bool {
        if self.balance == 0 {
            (self.line, self.is_low) = (cursor.place.line, 1);
        }
        let mut start = *cursor;
        let (Place { previous: before, at, .. }, word, next) =
            (cursor.place, loose::read(cursor, side), cursor.peek());
        let length = (cursor.place.at - at) / cursor.window.unit();
        let is_group = matches!((before, length), (b'\n' | b' ', 4 | 5));
        let is_alike = replace(&mut self.length, length as u8) == length as u8;
        self.groups = if is_group && is_alike { self.groups.saturating_add(1) } else { 0 };
        match word {
            // As in `i.jg ..eh .d.. kalo`.
            Loose::Text(_) if self.groups >= 11 => self.add(CLUE),
            // The `9` in `7, 8 and 9` ends a ruler.
            Loose::Digit(digit) if in_sentence && self.counted_up != 7 => {
                (self.digit, self.counted_up) = (digit, 0)
            }
            Loose::Digit(digit) => self.digit(digit),
            // A ruler may go on past 9.
            Loose::Cells(weight) if self.counted_up >= 8 && weight <= 2 * CLUE => {}
            Loose::Cells(weight) => self.add(weight),
            // Ids in a list are alike, as rows are not.
            Loose::Number(prefix, _) if replace(&mut self.prefix, prefix) == prefix => {}
            Loose::Number(_, weight) => self.add(weight),
            Loose::Text(hash) if self.text(hash) => {
                self.cancel(in_sentence && next != b'(');
                return before <= b' ' && next == b' ';
            }
            Loose::Text(_) => return false,
        }
        if self.is_low != 0 {
            start.skip_while(|symbol| in_word(symbol) && fits(&[symbol], 6));
            self.is_low = u8::from(start.place.at >= cursor.place.at && self.covered == 0);
        }
        if self.is_low != 0 && self.balance > self.low_peak[0] {
            self.low_peak = [self.balance, self.line];
        }
        false
    }

    /// The numbers of nine columns are no clues.
    fn digit(&mut self, digit: u8) {
        let step = digit.wrapping_sub(replace(&mut self.digit, digit));
        self.counted_up = if step == 1 { self.counted_up.wrapping_add(1) } else { 0 };
        match self.counted_up {
            8 => self.balance = self.balance.saturating_sub(8 * CLUE),
            _ => self.add(if digit == b'0' { 1 } else { CLUE }),
        }
    }

    /// Blanks count only after a clue.
    fn add(&mut self, weight: usize) {
        let counts = self.balance > 0 || weight >= CLUE;
        self.balance = self.balance.saturating_add(weight * usize::from(counts));
    }

    /// A new word counts against. Says whether it differs from the last two, as in a sentence.
    fn text(&mut self, hash: u32) -> bool {
        if self.words.iter().fold(true, |is_new, &word| is_new & (word != hash)) {
            self.newest = self.newest.wrapping_add(1);
            self.words[usize::from(self.newest) % 16] = hash;
            self.pause(true);
            self.cancel(true);
        }
        let other = self.latest[usize::from(hash == self.latest[0])];
        !replace(&mut self.latest, [hash, other]).contains(&hash)
    }

    fn cancel(&mut self, counts_against: bool) {
        if counts_against && self.balance < ENOUGH {
            self.balance = self.balance.saturating_sub(2 * CLUE);
        }
    }

    /// An error covers what follows it up to an empty line or a new word.
    fn pause(&mut self, is_pause: bool) {
        self.balance *= usize::from(!is_pause || take(&mut self.covered) == 0);
    }
}
