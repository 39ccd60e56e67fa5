//! Splits a run with bars. Between two bars stands one cell, as in Markdown, or a box.

use super::run::Run;
use super::split;
use crate::board::{List, MAX_SIDE, usual_box};
use crate::read::row::{Alignment, Form, cell_at};
use crate::read::slot::{self, EMPTY, Slots, Tally, is_cell, kind};

type Sections<'a> = List<&'a [u8], 40>;
type Split = (Form, Option<Alignment>);

/// Whether the first bar and the last are edges, with less than a box beyond them.
type Edges = [bool; 2];
const CLOSED: Edges = [true; 2];
const OPEN: Edges = [false; 2];

struct Frame<'a> {
    run: &'a Run,
    /// What stands before, between and after the bars.
    sections: &'a [&'a [u8]],
    /// The first and the last of those, and whether they are empty.
    outside: [&'a [u8]; 2],
    bare: Edges,
    beside: [bool; 2],
    padded: bool,
}

/// `beside` says whether there is text on each side, to which what is beyond the frame may belong.
pub fn split(run: &Run, beside: [bool; 2], slots: &mut Slots) -> Option<Split> {
    let (text, mut sections) = (&*run.symbols, Sections::default());
    text.split(|&symbol| symbol == b'|').for_each(|section| sections.push(section));
    let has_thick_bars = drop_thick_bars(run, &mut sections);
    // MediaWiki's `| 2 || 4` has no right edge, even where its last cell is empty.
    let is_wiki = sections.len() > 4
        && text.starts_with(b"| ")
        && slot::count(text, b'|') + 3 == 2 * sections.len();
    sections.extend(if is_wiki { &[b""] } else { &[] });
    let [left, _, ..] = *sections else { return None };
    let last = text.rsplit(|&symbol| symbol == b'|').next().filter(|_| !is_wiki);
    let outside @ [_, right] = [left, last.unwrap_or_default()];
    let is_quoted = |text: &[u8]| !run.bare && matches!(text, [b' ', b'0'..=b'9', b' ']);
    let padded = sections.iter().any(|it| it.len() > 1 && it.contains(&b' ') && !is_quoted(it));
    let is_board = !padded && slot::count(text, b'|') + 1 == run.side * run.side;
    let bare = outside.map(|outside| outside.trim_ascii().is_empty() && !is_board);
    let frame = Frame { run, sections: &sections, outside, bare, beside, padded };
    // `3 | 1 | 2 | 4` is four cells, rather than two sparse boxes between labels.
    let is_open = bare == OPEN && run.side.is_multiple_of(sections.len());
    let mut ways = [CLOSED, OPEN, [true, false], [false, true]].into_iter();
    let found = ways.find_map(|edges| frame.fit(run.side, edges, !is_open || edges == OPEN, slots));
    found.or_else(|| frame.other_size(slots)).filter(|_| !sections.is_full()).or_else(|| {
        (!has_thick_bars).then_some(())?;
        let start = usize::from(bare[0]) * (left.len() + 1);
        let inside = text.get(start..text.len() - usize::from(bare[1]) * (right.len() + 1))?;
        let form = Form::Frame { edges: bare, padded };
        split::by_fields(inside, b'|', run, slots).then_some((form, None))
    })
}

/// Two bars are one thick bar, not an empty cell, with space around them or if all are doubled but
/// perhaps an edge. Says whether there are any.
fn drop_thick_bars(run: &Run, sections: &mut Sections) -> bool {
    let (count, side) = (sections.len(), run.side);
    let are_doubled = [1, 2].into_iter().any(|first| {
        let mut between = sections.get(first..count - 1).unwrap_or_default().iter().step_by(2);
        (side.max(6) - 1..side + 3).contains(&between.len()) && between.all(|it| it.is_empty())
    });
    // The spaces in `"2"||"4"` were its quotes.
    let are_fields = !run.bare
        && run.words > 0
        && [side, side + 2].contains(&count)
        && sections.iter().all(|text| split::field(text).is_some());
    let is_section = |index: usize| match *sections.since(index.wrapping_sub(1)) {
        // The colons in Markdown's `|:--|:--|` have become bars.
        [_, [], _, ..] if are_doubled => run.symbols.windows(3).any(|signs| signs == b"|--"),
        [[.., b' '], [], [b' ', ..], ..] | [[.., b' '], [], []] => are_fields,
        [[], [], [b' ', ..], ..] => index != 1 || are_fields,
        _ => true,
    };
    let kept = (0..count).rfold(0, |kept, index| kept << 1 | u64::from(is_section(index)));
    sections.retain(|index, _| kept >> index & 1 == 1);
    sections.len() < count
}

impl Frame<'_> {
    /// Takes it for a row of this side. Its blanks may be spaces in a box only if it `may_align`.
    fn fit(&self, side: usize, edges: Edges, may_align: bool, slots: &mut Slots) -> Option<Split> {
        let Self { run, sections, outside: [left, right], bare, beside, padded } = *self;
        let ([on_left, on_right], form) = (edges, Form::Frame { edges, padded });
        let inside = sections.get(on_left.into()..sections.len() - usize::from(on_right))?;
        let cells = side.checked_div(inside.len()).filter(|cells| cells * inside.len() == side)?;
        let most = if cells > 1 { MAX_SIDE } else { side };
        let is_margin = |text: &[u8]| text.iter().filter(|&&it| is_cell(it, most)).count() < cells;
        let lopsided = on_left != on_right && bare == CLOSED && sections.len() == 4;
        // A side panel stands clear of the frame, and is wider than what is between its bars.
        let is_panel = |text: &[u8]| {
            inside.iter().all(|it| it.len() + 1 < text.len()) && slot::is_short(text, side)
        };
        let has_panel = [
            bare[1] && left.ends_with(b"   ") && is_panel(left),
            bare[0] && right.starts_with(b"   ") && is_panel(right),
        ];
        let starts =
            !on_left || is_margin(left) || has_panel[0] || (beside[0] && on_right && cells > 1);
        // LaTeX's sudoku package ends each row with a dot, and has spaces for blanks.
        let is_stop = || right.trim_ascii() == b"." && slot::count(&run.symbols, b'.') == 1;
        let is_text = |word| {
            !is_cell(slot::of_word(word), MAX_SIDE)
                && (cells == 1 || !Tally::of(word).only(kind::BLANK | kind::DIGIT))
        };
        let is_note =
            || side <= 9 && slot::words(right).any(is_text) && slot::is_short(right, side);
        let is_short = is_margin(right) || is_note() || (side == run.side && is_stop());
        let ends = !on_right || beside[1] || has_panel[1] || bare[1] || (on_left && is_short);
        (starts && ends && !lopsided && inside.len() > 1).then(|| slots.clear())?;
        // In `|713|694|257  |`, pencil marks have made a box wider.
        let has_grown = edges == CLOSED
            && cells > 1
            && inside.iter().any(|it| it.len() == cells)
            && inside.iter().any(|it| it.len() > cells + 1);
        let is_full = !has_grown && inside.iter().all(|text| fill(text, inside, side, slots));
        if is_full && (cells > 1 || split::are_cells(&run.symbols, slots)) {
            return Some((form, None));
        }
        (may_align && (2..=usual_box(side).1).contains(&cells)).then(|| slots.clear())?;
        let first_bar = if on_left { 0 } else { (run.indent + left.len()) as u8 };
        Some((form, Some(Alignment { first_bar, ..align(inside, edges, cells, slots)? })))
    }

    /// Takes the side that one box suggests, by its words, its symbols or its width. A table with
    /// labels comes to a row that is too wide.
    fn other_size(&self, slots: &mut Slots) -> Option<Split> {
        let [_, inner @ .., _] = self.sections else { return None };
        let (boxes, first) = (inner.len(), *inner.first()?);
        let (words, width) = (slot::words(first), first.len());
        let mut fit = |side, edges, may_align| self.fit(side, edges, may_align, slots);
        let written = [words.clone().count(), words.map(<[u8]>::len).sum()].into_iter();
        for cells in written.filter(|&cells| cells > 1 && boxes <= 6) {
            let open = fit((boxes + 2) * cells, OPEN, false);
            if let Some(found) = open.or_else(|| fit(boxes * cells, CLOSED, false)) {
                return Some(found);
            }
        }
        let mut sizes = match boxes {
            _ if width <= boxes || boxes * boxes > MAX_SIDE => 1..=1,
            2 => (width / 2).clamp(2, 5)..=(width / 2 + 1).min(5),
            _ => boxes.max(4)..=boxes.max(4),
        };
        let is_open = self.bare == OPEN;
        let beyond = self.bare.iter().filter(|&&is_bare| !is_bare).count();
        let single = (boxes > 1 && beyond > 0).then(|| fit(boxes + beyond, self.bare, false));
        single.flatten().or_else(|| sizes.find_map(|cells| fit(boxes * cells, CLOSED, !is_open)))
    }
}

/// Appends the cells of a section, and says whether so many are written out.
fn fill(text: &[u8], all: &[&[u8]], side: usize, slots: &mut Slots) -> bool {
    let cells = side / all.len().max(1);
    if cells == 1 {
        return split::field(text).map(|slot| slots.push(slot)).is_some();
    }
    let before = slots.len();
    slot::words(text).for_each(|word| slots.push(slot::of_word(word)));
    // Where cells are two wide, `12  7` and `3,--` are not three cells.
    let is_wide = text.trim_ascii().windows(2).any(|pair| pair == b"  " || pair[0] == b',');
    // Nor is `257` where it has made its box wider than one with three cells apart.
    let is_narrower = |it: &&[u8]| it.len() < text.len() && slot::words(it).count() == cells;
    let are_marks = || slots.len() == before + 1 && all.iter().any(is_narrower);
    if slots.len() != before + cells
        && !is_wide
        && !are_marks()
        && (side <= 9 || text.len() <= cells + 2)
    {
        slots.truncate(before);
        split::by_symbols(text, slots);
    }
    slots.len() == before + cells
}

/// Cuts each box into equal parts, and takes what stands in each for its cell.
fn align(boxes: &[&[u8]], edges: Edges, cells: usize, slots: &mut Slots) -> Option<Alignment> {
    // An outer box with no edge may lack the spaces at that end.
    let closed = boxes.get((!edges[0]).into()..boxes.len() - usize::from(!edges[1]))?;
    let width = if closed.is_empty() { boxes } else { closed }.iter().map(|it| it.len()).max()?;
    ((cells..32).contains(&width) && closed.iter().all(|text| text.len() == width)).then_some(())?;
    let (wide, mut places) = (cells * boxes.len() > 9 && width > cells + 2, 0);
    for (index, text) in boxes.iter().enumerate() {
        (0..cells).for_each(|_| slots.push(EMPTY));
        let mut symbols = text.iter().copied().enumerate().filter(|it| it.1 != b' ').peekable();
        while let Some((at, symbol)) = symbols.next() {
            (symbol != EMPTY).then_some(())?;
            let second = symbols.next_if(|&(next, _)| wide && next == at + 1);
            let place = if index == 0 { (at + width).checked_sub(text.len())? } else { at };
            let cell = cell_at(place, width, cells)?;
            let free = slots.get_mut(index * cells + cell).filter(|slot| **slot == EMPTY)?;
            *free = second.map_or(symbol, |(_, second)| slot::of_word(&[symbol, second]));
            places |= u32::from(!wide && slot::in_word(symbol)) << (place % 32);
        }
    }
    let other_blanks = Tally::of(slots).has(kind::BLANK & !kind::EMPTY | kind::STRAY);
    let (short, padded) = boxes.last().map(|it| (it.len() + 1 < width, it.ends_with(b" ")))?;
    let (width, cells) = (width as u8, cells as u8);
    (!other_blanks).then_some(Alignment { first_bar: 0, width, cells, short, padded, places })
}
