//! Gathers a run: words that could be cells, with the separators between them. It leaves out what
//! only wraps a cell, so that `"2"`, `[2]` and `np.int64(2)` all come to `2`.

use super::comment::{self, Before};
use super::word::{self, Symbols, Word};
use crate::read::slot::{EMPTY, TEXT, in_word};
use crate::read::text::{Cursor, END};

/// A run on one line is cut after so many bytes, well within the window, or so many symbols.
const LONGEST: (usize, usize) = (12 * 1024, 3000);

#[derive(Default)]
pub struct Run {
    /// Words, spaces, tabs, and `,` and `|` for all signs that play their parts.
    pub symbols: Symbols,
    /// How many spaces stand before it.
    pub indent: usize,
    pub words: usize,
    pub commas: bool,
    pub tabs: bool,
    pub bars: bool,
    pub elements: bool,
    /// Whether it held letters side by side, which a rule line has not.
    pub spelled: bool,
    /// Whether a word stood in no quotes or brackets of its own.
    bare: bool,
    pub side: usize,
    /// The quote that it stands in, or 0.
    quote: u8,
}

/// What ended a run.
#[derive(Clone, Copy, PartialEq)]
pub enum Stop {
    /// The end of the line, a comment, a closing bracket or the like.
    End,
    Text,
    /// Nothing but its length.
    Cut,
}

pub fn is_quote(symbol: u8) -> bool {
    matches!(symbol, b'"' | b'\'' | b'`')
}

pub fn is_closing(symbol: u8) -> bool {
    matches!(symbol, b']' | b'}' | b')')
}

impl Run {
    pub fn restart(&mut self, side: usize, quote: u8) -> &mut Self {
        self.symbols.clear();
        (self.words, self.side, self.quote) = (0, side, quote);
        [self.commas, self.tabs, self.bars, self.elements, self.spelled, self.bare] = [false; 6];
        self
    }

    /// Appends what stands at `cursor`. Only a `list` may go on over several lines.
    pub fn gather(&mut self, cursor: &mut Cursor, list: bool) -> Stop {
        let start = cursor.at;
        let stop = loop {
            if !list && (cursor.at - start > LONGEST.0 || self.symbols.len() > LONGEST.1) {
                return Stop::Cut;
            }
            let stop = match cursor.peek() {
                symbol if in_word(symbol) => self.word(cursor, cursor.at == start, list),
                symbol => self.sign(cursor, symbol, list),
            };
            if let Some(stop) = stop {
                break stop;
            }
        };
        if stop == Stop::Text && self.at_field_start() {
            self.symbols.push(TEXT);
        }
        // In a list, a comma may follow the last item as it does the others.
        if list
            && let [items @ .., b','] = self.symbols.trim_ascii_end()
            && items.split(|&symbol| symbol == b',').count() == self.words
        {
            self.symbols.truncate(items.len());
        }
        if cursor.at - start > LONGEST.0 && !list { Stop::Cut } else { stop }
    }

    fn at_field_start(&self) -> bool {
        matches!(self.symbols.iter().rfind(|&&symbol| symbol != b' '), Some(b',' | b'\t' | b'|'))
    }

    #[inline(always)]
    fn sign(&mut self, cursor: &mut Cursor, symbol: u8, list: bool) -> Option<Stop> {
        let separator = match symbol {
            b' ' if cursor.previous == b',' && cursor.skip(b" ") => return None,
            b' ' | b'\t' => symbol,
            b'&' if cursor.skip(b"&nbsp;") => return None,
            b',' | b';' | b'&' => b',',
            // After a label, or in a time of day.
            b':' if in_word(cursor.previous) && cursor.peek_second() == b' ' => {
                return Some(Stop::Text);
            }
            // Two bars with space around them are one thick bar, not an empty cell.
            b'|' if matches!(&*self.symbols, [b'|'] | [.., b' ', b'|'])
                && cursor.peek_second() <= b' ' =>
            {
                cursor.step();
                return None;
            }
            b'|' | b'!' | b':' => b'|',
            b'#' | b'/' if comment::starts(*cursor, Before::Cells) => {
                cursor.skip_while(|_| list);
                return (!list).then_some(Stop::End);
            }
            b'/' if self.words > 0 && cursor.previous < b'a' && cursor.peek_second() != b'*' => {
                b' '
            }
            b'\n' if list && !self.bars => {
                cursor.skip_space_and_lines();
                self.symbols.push(b' ');
                return None;
            }
            b'\n' | END | b'\\' | b'<' | b']' | b'}' | b')' => return Some(Stop::End),
            _ if symbol == self.quote => return Some(Stop::End),
            _ => {
                return (in_word(cursor.previous) || !self.wrapped(cursor, false))
                    .then_some(Stop::Text);
            }
        };
        cursor.step();
        self.symbols.push(separator);
        self.commas |= separator == b',';
        self.tabs |= separator == b'\t';
        self.bars |= separator == b'|';
        None
    }

    /// A word that is text or long is passed only if it is the `first`, and is then all of the run.
    #[inline(always)]
    fn word(&mut self, cursor: &mut Cursor, first: bool, list: bool) -> Option<Stop> {
        let (before, start) = (*cursor, self.symbols.len());
        let word = word::read(cursor, &mut self.symbols, self.side);
        let end = self.symbols.len();
        let is_name = self.symbols.get(start).is_some_and(u8::is_ascii_alphabetic);
        self.spelled |= is_name && end > start + 1 && (first || word != Word::Long);
        let wraps = is_name
            && match cursor.peek() {
                // As in Haskell's `Just 8`.
                b' ' => list && word == Word::Text && cursor.peek_second().is_ascii_digit(),
                symbol => {
                    b"({'\"".contains(&symbol) && symbol != self.quote && self.wrapped(cursor, true)
                }
            };
        if wraps {
            self.symbols.get_mut(start..end).unwrap_or_default().fill(b' ');
            return None;
        }
        if word == Word::Part || (first && word == Word::Long) {
            (self.words, self.bare) = (self.words + 1, true);
            return (word == Word::Long).then_some(Stop::End);
        }
        self.symbols.truncate(start);
        // One word of text may fill a field, as a label or a stray.
        if word == Word::Text && self.at_field_start() && b",;&|".contains(&cursor.skip_spaces()) {
            self.symbols.push(TEXT);
            self.words += 1;
            return None;
        }
        *cursor = if first { *cursor } else { before };
        Some(Stop::Text)
    }

    /// Takes a cell in quotes or brackets. They become spaces, so that columns stay in line.
    pub fn wrapped(&mut self, cursor: &mut Cursor, named: bool) -> bool {
        let (mut ahead, start) = (*cursor, self.symbols.len());
        let closing = match ahead.step() {
            b'[' => b']',
            // After bare cells it is more likely a note.
            b'(' if named || !self.bare => b')',
            b'{' if named => b'}',
            quote if is_quote(quote) => quote,
            _ => return false,
        };
        let padded = ahead.skip(b" ");
        self.symbols.push(b' ');
        let found = if in_word(ahead.peek()) {
            word::read(&mut ahead, &mut self.symbols, self.side) == Word::Part
        } else {
            self.symbols.push(EMPTY);
            // Python's `"""` is no empty string.
            if is_quote(closing) { ahead.peek_second() != closing } else { padded }
        };
        ahead.skip(b" ");
        if !found || ahead.step() != closing {
            self.symbols.truncate(start);
            return false;
        }
        self.symbols.push(b' ');
        (*cursor, self.words) = (ahead, self.words + 1);
        true
    }
}
