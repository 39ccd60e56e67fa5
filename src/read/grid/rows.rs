//! The rows of a block, fetched as they are needed, without its titles and rule lines.

use crate::board::List;
use crate::read::row::{Doubt, Form, Row};
use crate::read::scan::Scanner;
use crate::read::slot::{count_up, fits, in_word, is_cell, kind};
use crate::read::text::{Cursor, gap, seen};
use core::mem::{replace, take};

/// Enough for the largest board with its rule lines.
pub const RING: usize = 38;
pub type Rows = List<Row, RING>;

pub struct Supply<'a, 'b> {
    pub scanner: &'a mut Scanner<'b>,
    /// The last rows, in a ring; and how many there have been.
    pub rows: &'a mut Rows,
    pub count: usize,
    /// How many of those may be no rows.
    pub doubtful: u16,
    pub style: Style,
}

/// Adds to the first row enough to tell the style. Says whether they start with a plain board: rows
/// that are like a first that is in no doubt, and then a wider gap.
pub fn collect(scanner: &mut Scanner, rows: &mut Rows) -> bool {
    let (side, mut widest, mut is_plain) = (scanner.run.side, 0, scanner.row.doubt == Doubt::None);
    while scanner.gap() < gap::FAR && !rows.is_full() {
        let least = if rows.len() > side + 2 { 2 } else { 6 };
        let is_enough = if is_plain {
            rows.len() > side
        } else {
            rows.len() - count(rows, Doubt::Void) >= least
        };
        if is_enough || (rows.len() >= side && scanner.gap() > widest) {
            break;
        } else if let Some(row) = scanner.next_row() {
            let is_like = row.is_like(rows.first().unwrap_or(row));
            is_plain &= if rows.len() == side { row.gap > widest } else { is_like };
            widest = widest.max(row.gap);
            rows.push(*row);
        }
    }
    is_plain
        && (side..side + 2).contains(&rows.len())
        && !scanner.is_cut_off()
        && !may_be_patched(rows, side)
}

/// Whether an empty line in it may part the end of a damaged board from the start of the next.
fn may_be_patched(rows: &[Row], side: usize) -> bool {
    let gaps = || rows.iter().take(side).skip(1).map(|row| row.gap);
    rows.first().is_some_and(Row::is_under_text)
        && gaps().max() >= Some(gap::EMPTY_LINE)
        && gaps().min() < gaps().max()
}

impl<'a, 'b> Supply<'a, 'b> {
    pub fn new(scanner: &'a mut Scanner<'b>, rows: &'a mut Rows) -> Self {
        let mut style = Style::of(rows, scanner.run.side);
        rows.retain(|_, row| style.admits(row));
        style.has_head = matches!(&**rows, [head, first, second, ..]
            if head.doubt == Doubt::None && [first.gap, second.gap] == [gap::LINE + gap::RULE, gap::LINE]);
        let doubtful = (rows.len() - count(rows, Doubt::None)) as u16;
        Self { scanner, count: rows.len(), doubtful, rows, style }
    }

    /// The gap before a row. Once that is wider than `enough`, it looks no further.
    pub fn fetch(&mut self, index: usize, enough: u8) -> u8 {
        while self.count <= index {
            let gap = self.style.gap.saturating_add(self.scanner.gap());
            if gap > enough {
                return gap;
            } else if let Some(&(mut row)) = self.scanner.next_row()
                && self.style.admits(&mut row)
            {
                match self.rows.get_mut(self.count % RING) {
                    Some(oldest) => *oldest = row,
                    None => self.rows.push(row),
                }
                self.count += 1;
                self.doubtful += u16::from(row.doubt != Doubt::None);
            }
        }
        self.at(index).gap
    }

    /// Nothing after text. Rows must be asked for in turn.
    pub fn get(&mut self, index: usize) -> Option<&Row> {
        (self.fetch(index, gap::FAR - 1) < gap::FAR || index == 0).then(|| self.at(index))
    }

    /// Whether the line under a row starts with a cell, or has fields.
    pub fn may_have_row_under(&self, index: usize) -> bool {
        let mut cursor = Cursor { place: self.at(index).end, ..self.scanner.cursor };
        cursor.skip_line();
        let mut ahead = cursor;
        let has_fields = (0..4).all(|_| ahead.skip_to(b",;&|\t", 64) && ahead.step() != 0);
        has_fields || is_cell(cursor.skip_while(|symbol| !in_word(symbol)), self.scanner.run.side)
    }

    /// One that has been fetched.
    pub fn at(&self, index: usize) -> &Row {
        self.rows.get(index % RING).unwrap_or(&self.style.usual)
    }
}

fn count(rows: &[Row], doubt: Doubt) -> usize {
    rows.iter().filter(|row| row.doubt == doubt).count()
}

/// How the rows of a block are written.
pub struct Style {
    /// The row that most are like, with the blanks of all those.
    pub usual: Row,
    side: usize,
    /// Whether a rule line sets off its first row, as in a Markdown table.
    pub has_head: bool,
    /// So many rulers are the rows of a board, if a wrong one.
    all_count_up: bool,
    /// What its rule lines are drawn with. A row with that blank is of another board.
    rules: u32,
    /// What titles and rule lines add to the next gap.
    gap: u8,
    /// Where the last row ended.
    line: usize,
    /// How many notes have been as long as a row.
    long_notes: usize,
    /// How many rows have come since a `123456789`; and how many of those followed whole boards,
    /// unless one did not.
    since_header: usize,
    headers: Option<usize>,
}

impl Style {
    fn of(rows: &[Row], side: usize) -> Self {
        let like = |row: Row| rows.iter().filter(move |other| other.is_like(&row));
        let is_solid = |row: &&Row| row.doubt == Doubt::None;
        // The first four that are alike are no titles. Rule lines may outnumber the rows.
        let support = |it: &&Row| like(**it).take(4).count() + 2 * usize::from(is_solid(it));
        let mut usual = rows.iter().rev().max_by_key(support).copied().unwrap_or_default();
        like(usual).filter(is_solid).for_each(|row| usual.tally.kinds |= row.tally.kinds);
        Self {
            usual,
            side,
            has_head: false,
            all_count_up: count(rows, Doubt::Ruler) > 5.min(side / 2 + 1),
            rules: 0,
            gap: 0,
            line: 0,
            long_notes: 0,
            since_header: 0,
            headers: Some(0),
        }
    }

    pub fn has_blanks(&self) -> bool {
        self.usual.tally.has(kind::BLANK)
    }

    /// `123456789` is a row like any other, but may as well be a header if it only ever parts boards.
    pub fn may_have_headers(&self) -> bool {
        self.headers > Some(1)
    }

    fn count_headers(&mut self, row: &Row) {
        if row.form != Form::Word || row.width != self.side || !count_up(row.slots.iter().copied())
        {
            self.since_header += 1;
        } else if let rows @ 1.. = take(&mut self.since_header) {
            self.headers = self.headers.filter(|_| rows.is_multiple_of(self.side)).map(|it| it + 1);
        }
    }

    /// Whether it stands beside a row or a rule line, and is no part of a second board there.
    fn is_note(&mut self, row: &Row) -> bool {
        let Self { usual, side, .. } = self;
        let is_second = replace(&mut self.line, row.end.line) == row.line;
        if !is_second && row.end.seen & seen::MARKUP == 0 {
            return false;
        }
        let stands_out = (row.form, row.labelled) != (usual.form, usual.labelled)
            || (is_second && !row.is_like(usual));
        let is_sound = (row.form, row.width, row.flaws) == (usual.form, *side, 0);
        let has_fields = [row.form, usual.form] == [Form::Fields; 2] && row.tally.digits > 0;
        let is_row = row.enclosed
            || row.doubt == Doubt::Void
            || (usual.enclosed && !row.labelled)
            || (has_fields && (!is_second || row.width + 2 > *side))
            || (is_sound && row.doubt == Doubt::None && !row.is_compact());
        if !stands_out || is_row {
            return false;
        }
        let least = if is_second && usual.width == *side { *side } else { *side - 2 };
        let is_short = row.width < least || !fits(&row.slots, *side);
        let is_figure = row.is_number() || row.tally.blanks < 2 || row.doubt == Doubt::Ruler;
        self.long_notes += usize::from(!is_short);
        is_short || ((row.flaws > 0 || (row.labelled && is_figure)) && 2 * self.long_notes < *side)
    }

    /// Whether it is no title, no note and no rule line. Settles its doubt and its gap.
    fn admits(&mut self, row: &mut Row) -> bool {
        let is_note = self.is_note(row);
        row.gap = row.gap.saturating_add(take(&mut self.gap));
        if is_note {
            self.gap = row.gap;
            return false;
        }
        self.count_headers(row);
        let (usual, blanks) = (&self.usual, self.usual.tally.kinds & kind::BLANK);
        // A side panel may have text beside any row.
        let labelled = match (row.doubt, row.form) {
            (Doubt::Void, Form::Frame { .. } | Form::Spaced) => usual.labelled,
            (Doubt::Void, _) => usual.labelled && row.labelled,
            _ => row.labelled,
        };
        // Nor need an empty row have a note like the others.
        let is_bare =
            row.doubt == Doubt::Void && row.width == self.side && row.form == Form::Spaced;
        let width = if is_bare { usual.width.max(row.width) } else { row.width };
        let is_like = Row { labelled, width, ..*row }.is_like(usual);
        match row.doubt {
            // An empty row is written like the others, and with the blank that they have.
            Doubt::Void
                if is_like && row.tally.has(if blanks == 0 { kind::EMPTY } else { blanks }) =>
            {
                self.usual.tally.kinds |= row.tally.kinds
            }
            Doubt::Void => {
                self.rules |= if is_like { row.tally.kinds } else { 0 };
                self.gap = row.gap.saturating_add(gap::RULE - gap::LINE);
            }
            _ if row.is_title(usual, self.side) => self.gap = gap::FAR,
            Doubt::Ruler if !self.all_count_up => {}
            _ if !is_like || row.tally.has(self.rules) => row.doubt = Doubt::Odd,
            _ => {
                (row.doubt, self.usual.tally.kinds) =
                    (Doubt::None, usual.tally.kinds | row.tally.kinds)
            }
        }
        self.gap == 0
    }
}
