//! Gathers a run: words that could be cells, with the separators between them. It leaves out what
//! only wraps a cell, so that `"2"`, `[2]` and `np.int64(2)` all come to `2`.

use super::word::{self, Word};
use crate::read::comment;
use crate::read::slot::{EMPTY, NULL, Symbols, TEXT, Tally, in_word, words};
use crate::read::text::{Cursor, END, Place, is_among};
use core::mem::take;
use core::ops::Range;

/// A run on one line is cut after so many bytes, well within the window, or so many symbols.
const LONGEST: (usize, usize) = (12 * 1024, 3000);

#[derive(Default)]
pub struct Run {
    /// Words, spaces, tabs, and `,` and `|` for all signs that play their parts.
    pub symbols: Symbols,
    /// The side that it is read for.
    pub side: usize,
    /// How many spaces stand before it.
    pub indent: usize,
    pub words: usize,
    pub commas: bool,
    pub bars: bool,
    /// Whether it held a word of letters.
    has_text: bool,
    /// Whether nothing but its length ended it.
    pub cut: bool,
    /// Whether a word stood in no quotes or brackets of its own.
    pub bare: bool,
    /// Which word, from 1, is a number in square brackets, if no other is wrapped.
    pub marked: usize,
    in_math: bool,
}

/// Stands for a sign that parts cells as a space does, but is no blank where a space would be one.
pub const PARTING: u8 = b'/';

pub fn is_quote(symbol: u8) -> bool {
    matches!(symbol, b'"' | b'\'' | b'`')
}

pub fn is_closing(symbol: u8) -> bool {
    matches!(symbol, b']' | b'}' | b')')
}

pub fn skip_space_entity(cursor: &mut Cursor) -> bool {
    cursor.skip(b"&nbsp;") || cursor.skip(b"&#160;")
}

/// Whether a separator follows this sign.
pub fn ends_field(mut cursor: Cursor) -> bool {
    cursor.step();
    b",;&|\t".contains(&cursor.skip_while(|symbol| symbol == b' '))
}

/// Those of Scheme, spreadsheets, pandas and SQL dumps.
fn skip_blank(cursor: &mut Cursor) -> bool {
    let mut ahead = *cursor;
    let is_blank = ahead.skip(b"#f")
        || ahead.skip(b"#N/A")
        || ahead.skip(b"<NA>")
        || (ahead.skip(b"\\N") && !in_word(ahead.peek()));
    is_blank.then(|| *cursor = ahead).is_some()
}

/// Passes the start of a tag. 0 if there is none.
fn tag_name(cursor: &mut Cursor) -> u64 {
    let is_tag = cursor.skip(b"</") || cursor.skip(b"<");
    cursor.skip_name(|symbol| is_tag && symbol.is_ascii_alphabetic())
}

/// In a frame, passes a wiki's mark for bold, or a tag that only styles a cell and is too short to
/// hold a board.
fn skip_styling(cursor: &mut Cursor, after_bar: bool) -> bool {
    const TAGS: [&str; 10] =
        ["b", "i", "u", "em", "kbd", "code", "font", "span", "style", "strong"];
    let mut ahead = *cursor;
    let is_styling = ahead.skip(b"'''")
        || (is_among(tag_name(&mut ahead), &TAGS) && ahead.skip_to(b">", 64) && ahead.skip(b">"));
    let skips = is_styling && (after_bar || { ahead }.skip_to(b"|", 64));
    *cursor = if skips { ahead } else { *cursor };
    skips
}

/// Passes LaTeX's `\textcolor{blue}`, `\cellcolor{gray!20}` or `\multicolumn{1}{c|}`.
fn skip_cell_style(cursor: &mut Cursor) -> bool {
    let mut ahead = *cursor;
    let (_, name) = (ahead.step(), ahead.skip_name(|symbol| symbol.is_ascii_lowercase()));
    // A name keeps its last eight letters.
    let is_style = is_among(name & 0xff_ffff_ffff, &["color"])
        || (is_among(name, &["ticolumn"]) && ahead.skip(b"{1}"));
    (is_style && ahead.skip_to(b"}", 24) && ahead.skip(b"}")).then(|| *cursor = ahead).is_some()
}

impl Run {
    pub fn restart(&mut self) -> &mut Self {
        (_, self.words, self.indent, self.marked) = (self.symbols.clear(), 0, 0, 0);
        [self.commas, self.bars, self.has_text, self.cut, self.bare, self.in_math] = [false; 6];
        self
    }

    pub fn keep(&mut self, part: Range<usize>) {
        self.symbols.retain(|index, _| part.contains(&index));
        self.words = words(&self.symbols).count();
        [self.commas, self.bars] = [b',', b'|'].map(|sign| self.symbols.contains(&sign));
    }

    /// Whether it has a word or a digit, which a rule line has not.
    pub fn is_label(&self) -> bool {
        self.has_text || self.symbols.iter().any(u8::is_ascii_digit)
    }

    /// The fewest cells that make a row. A 4x4 that has lost a column must still have rows.
    pub fn shortest_row(&self) -> usize {
        4.min(self.side - 1)
    }

    /// Appends what stands at `cursor`. Only a `list` may go on over several lines.
    pub fn gather(&mut self, cursor: &mut Cursor, list: bool) {
        let (start, mut goes_on) = (cursor.place.at, true);
        while goes_on && !self.cut {
            self.single_cells(cursor);
            goes_on = match cursor.peek() {
                symbol if in_word(symbol) => self.word(cursor, cursor.place.at == start, list),
                symbol => self.sign(cursor, symbol, list),
            };
            let is_long = cursor.place.at - start > LONGEST.0 || self.symbols.len() > LONGEST.1;
            self.cut = is_long && !list;
        }
        // Among digits, a `+` that stands alone parts two boxes.
        let symbols = &mut self.symbols;
        if symbols.contains(&b'+') && symbols.iter().any(u8::is_ascii_digit) {
            let parts = symbols.split_mut(|&symbol| symbol == b' ');
            parts.filter(|word| word == b"+").for_each(|word| word.fill(PARTING));
        }
        // In a list, a comma may follow the last item as it does the others.
        if let (true, [items @ .., b',']) = (list, symbols.trim_ascii_end()) {
            let is_full = items.split(|&symbol| symbol == b',').count() == self.words;
            symbols.truncate(if is_full { items.len() } else { usize::MAX });
        }
    }

    /// Takes single digits and dots with their separators, as `word` and `sign` would more slowly.
    /// It leaves them the end of a long run, to be cut at the same place in any encoding.
    #[inline(always)]
    fn single_cells(&mut self, cursor: &mut Cursor) {
        let Place { at, mut previous, .. } = cursor.place;
        let text = cursor.window.ascii.get(at..).filter(|_| self.symbols.len() < 1024);
        let (mut length, mut words, mut commas, mut bars) = (0, 0, false, false);
        let text = text.unwrap_or_default();
        for (&symbol, &next) in text.iter().zip(text.iter().skip(1)).take(1024) {
            match (symbol, next) {
                (b'0'..=b'9' | b'.', b' ' | b',' | b']' | b'|' | b'\n') => words += 1,
                (b',', _) => commas = true,
                (b'|', _) => bars = true,
                (b' ', _) => {}
                _ => break,
            }
            if [previous, symbol] != *b", " {
                self.symbols.push(symbol);
            }
            (length, previous) = (length + 1, symbol);
        }
        (cursor.place.at, cursor.place.previous) = (at + length, previous);
        (self.words, self.bare) = (self.words + words, self.bare || words > 0);
        (self.commas, self.bars) = (self.commas || commas, self.bars || bars);
    }

    /// Says that the run goes on.
    fn append(&mut self, symbol: u8, words: usize) -> bool {
        self.symbols.push(symbol);
        self.words += words;
        true
    }

    fn at_field_start(&self) -> bool {
        let last = self.symbols.iter().rfind(|&&symbol| symbol != b' ' && symbol != PARTING);
        matches!(last, Some(b',' | b'\t' | b'|'))
    }

    fn opens_math(&mut self, mut cursor: Cursor) -> bool {
        self.in_math = cursor.skip(b"$") && cursor.skip_to(b"$", 24);
        self.in_math
    }

    /// A field with text in it is not empty.
    fn end_at_text(&mut self) -> bool {
        self.symbols.extend(if self.at_field_start() { &[TEXT] } else { &[] });
        false
    }

    /// Says, like `word`, whether the run goes on.
    #[inline(always)]
    fn sign(&mut self, cursor: &mut Cursor, symbol: u8, list: bool) -> bool {
        let (previous, quote, next) = (cursor.place.previous, cursor.place.quote, *cursor);
        let separator = match symbol {
            b' ' if previous == b',' => return cursor.skip(b" "),
            b' ' | b'\t' => symbol,
            // LaTeX's come in pairs.
            b'$' if take(&mut self.in_math) || self.opens_math(next) => b' ',
            b'$' => PARTING,
            b';' if previous == b' '
                && !self.commas
                && self.words > 2
                && comment::starts_remark(next, b"; ") =>
            {
                return false;
            }
            b'&' if skip_space_entity(cursor) => return self.append(b' ', 0),
            b',' | b';' | b'&' => b',',
            b':' if (in_word(previous) || previous == b')') && next.peek_second() == b' ' => {
                return self.end_at_text();
            }
            // Ruby's `:empty`.
            b':' if list && b" ,[{(".contains(&previous) && in_word(next.peek_second()) => b' ',
            b'|' | b'!' | b':' => b'|',
            b'#' | b'/' if comment::starts(*cursor, true) => {
                // Outside this list it may be no comment, and each bracket in it would start another.
                let is_sure = previous == b'\n' || comment::starts(*cursor, false);
                let end = cursor.skip_while(|it| list && (is_sure || !b"([{".contains(&it)));
                return list && end == b'\n';
            }
            b'#' | b'<' | b'\\' if !in_word(previous) && skip_blank(cursor) => {
                return self.append(NULL, 1);
            }
            b'/' if self.words == 0 && ends_field(next) => PARTING,
            b'/' if self.words > 0 && previous < b'a' && next.peek_second() != b'*' => PARTING,
            b'\\' if quote != 0 && matches!(next.peek_second(), b't' | b'"') && self.words > 0 => {
                cursor.step();
                if cursor.peek() == b't' { b'\t' } else { b' ' }
            }
            b'\\' if { next }.skip(b"\\tabularnewline") => return false,
            b'\\' if quote == 0 && skip_cell_style(cursor) => return true,
            // A LaTeX command that wraps a cell, or stands for one.
            b'\\' if quote == 0 && self.at_field_start() && next.peek_second() >= b'a' => b' ',
            b'\n' if list && !self.bars => {
                cursor.skip_spaces_and_lines();
                return self.append(b' ', 0);
            }
            b'<' | b'\'' if quote == 0 && skip_styling(cursor, self.bars) => return true,
            // Any other element may hold the last cell.
            b'<' if next.peek_second() == b'/' || is_among(tag_name(&mut { next }), &["br"]) => {
                return false;
            }
            b'\n' | END | b'\\' | b']' | b'}' | b')' => return false,
            _ if symbol == quote || { next }.skip(b"\"\"\"") => return false,
            _ => return (!in_word(previous) && self.wrapped(cursor, false)) || self.end_at_text(),
        };
        cursor.step();
        self.commas |= separator == b',';
        self.bars |= separator == b'|';
        self.append(separator, 0)
    }

    /// A word that is text or long is passed only if it is the `first`, and is then all of the run.
    #[inline(always)]
    fn word(&mut self, cursor: &mut Cursor, first: bool, list: bool) -> bool {
        let (before, start) = (cursor.place, self.symbols.len());
        if cursor.peek() == b'-' && b" \t".contains(&before.previous) && self.starts_remark(*cursor)
        {
            return false;
        }
        let word = word::read(cursor, &mut self.symbols, self.side);
        let end = self.symbols.len();
        let is_name = self.symbols.get(start).is_some_and(u8::is_ascii_alphabetic);
        self.has_text |= is_name && end > start + 1 && (first || word != Word::Long);
        let wraps = match cursor.peek() {
            _ if !is_name => false,
            // As in Haskell's `Just 8`.
            b' ' => list && word == Word::Text && cursor.peek_second().is_ascii_digit(),
            sign => sign != b'[' && sign != before.quote && self.wrapped(cursor, true),
        };
        if wraps {
            self.symbols.get_mut(start..end).unwrap_or_default().fill(b' ');
            return true;
        } else if word == Word::Part || (first && word == Word::Long) {
            (self.words, self.bare) = (self.words + 1, true);
            return word == Word::Part;
        }
        self.symbols.truncate(start);
        // One word of text may fill a field, as a label or a stray.
        let is_field =
            word == Word::Text && self.at_field_start() && b",;&|".contains(&cursor.skip_spaces());
        cursor.place = if first || is_field { cursor.place } else { before };
        self.words += usize::from(is_field);
        self.end_at_text() || is_field
    }

    /// Whether two dashes are no blank. Before a number they are one, unless the row is complete.
    fn starts_remark(&self, cursor: Cursor) -> bool {
        if self.symbols.windows(2).any(|pair| pair == b"--") {
            return false;
        }
        let is_complete = || {
            let separators = self.symbols.iter().filter(|it| b",|\t".contains(it)).count();
            Tally::of(&self.symbols).cells() == self.side
                || (self.side - 1..self.side + 3).contains(&separators)
        };
        let mut ahead = cursor;
        let is_number = ahead.skip(b"-- ")
            && ahead.skip_while(|it| it.is_ascii_digit()) == b'\n'
            && ahead.place.previous != b' ';
        (is_number && is_complete())
            || (self.words > 2
                && !self.symbols.contains(&b'-')
                && (comment::starts_remark(cursor, b"-- ") || { cursor }.skip(b"-->")))
    }

    /// Takes a cell in quotes or brackets. They become spaces, so that columns stay in line.
    fn wrapped(&mut self, cursor: &mut Cursor, named: bool) -> bool {
        let closing = match cursor.peek() {
            b'[' => b']',
            // After bare cells it is more likely a note.
            b'(' if named || !self.bare => b')',
            b'{' => b'}',
            quote if is_quote(quote) => quote,
            _ => return false,
        };
        let (mut ahead, start) = (*cursor, self.symbols.len());
        let (_, padded) = (ahead.step(), ahead.skip(b" "));
        // As in `{\bf 2}`, `{\color{blue}2}` and `float("nan")`.
        if closing == b'}'
            && ahead.peek() == b'\\'
            && (ahead.skip(b"\\bf") || skip_cell_style(&mut ahead))
        {
            ahead.skip(b" ");
        }
        let inner = [b"'", b"\""]
            .into_iter()
            .find(|quote| named && !is_quote(closing) && ahead.skip(*quote));
        self.symbols.push(b' ');
        let found = if in_word(ahead.peek()) {
            word::read(&mut ahead, &mut self.symbols, self.side) == Word::Part
        } else {
            self.symbols.push(EMPTY);
            let is_item = closing != b')' && !named && (self.commas || ends_field(ahead));
            // Python's `"""` is no empty string.
            if is_quote(closing) { ahead.peek_second() != closing } else { padded || is_item }
        };
        let found = found && inner.is_none_or(|quote| ahead.skip(quote));
        // `" 7294185 "` is a row with spaces for blanks.
        let spaces = usize::from(padded) + usize::from(ahead.skip(b" "));
        let is_row =
            is_quote(closing) && spaces > 0 && self.symbols.len() + spaces == start + 1 + self.side;
        if !found || is_row || ahead.step() != closing {
            self.symbols.truncate(start);
            return false;
        }
        *cursor = ahead;
        let is_mark = closing == b']'
            && self.marked == 0
            && self.symbols.last().is_some_and(u8::is_ascii_digit);
        self.marked = if is_mark { self.words + 1 } else { usize::MAX };
        self.append(b' ', 1)
    }
}
