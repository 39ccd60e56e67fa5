//! Splits a run with bars. Between two bars stands one cell, as in Markdown, or a box.

use super::run::Run;
use super::split;
use crate::board::List;
use crate::read::row::{Alignment, Form};
use crate::read::slot::{self, EMPTY, Slots, Tally, is_cell, kind};

/// `beside` says whether there is text on each side, to which what is beyond the frame may belong.
pub fn split(run: &Run, beside: [bool; 2], slots: &mut Slots) -> Option<(Form, Option<Alignment>)> {
    let (text, mut sections) = (&*run.symbols, List::<&[u8], 40>::default());
    text.split(|&symbol| symbol == b'|').for_each(|section| sections.push(section));
    // Two bars are one thick bar, not an empty cell, with space around them or if all are doubled.
    let mut odd = sections.iter().skip(1).step_by(2);
    let are_doubled = sections.len() == 2 * run.side + 3 && odd.all(|section| section.is_empty());
    let is_section = |index: usize| match *sections.since(index.wrapping_sub(1)) {
        [_, [], _, ..] if are_doubled => text.contains(&b'-'),
        [[.., b' '], [], [b' ', ..], ..] | [[.., b' '], [], []] => false,
        [[], [], [b' ', ..], ..] => index != 1,
        _ => true,
    };
    let kept = (0..sections.len()).rfold(0, |kept, index| kept << 1 | u64::from(is_section(index)));
    sections.retain(|index, _| kept >> index & 1 == 1);
    let [left, inner @ .., _] = &*sections else { return None };
    let right = &text.rsplit(|&symbol| symbol == b'|').next()?;
    let padded = sections.iter().any(|section| section.len() > 1 && section.contains(&b' '));
    let is_board = !padded && split::count(text, b'|') + 1 == run.side * run.side;
    let bare = [left, right].map(|outside| outside.trim_ascii().is_empty() && !is_board);
    let form = |edges| Form::Frame { edges, padded };
    // The first and the last bar may each be an edge, with less than a box beyond it.
    let mut fit = |side: usize, edges @ [on_left, on_right]: [bool; 2]| {
        let inside = sections.get(on_left.into()..sections.len() - usize::from(on_right))?;
        let cells = side.checked_div(inside.len()).filter(|cells| cells * inside.len() == side)?;
        let is_margin = |text: &[u8]| text.iter().filter(|&&it| is_cell(it, side)).count() < cells;
        let lopsided = on_left != on_right && bare == [true; 2] && inner.len() == 2;
        let starts = !on_left || is_margin(left) || (beside[0] && on_right && cells > 1);
        let is_short = on_left && (is_margin(right) || right.trim_ascii() == b".");
        let ends = !on_right || beside[1] || bare[1] || is_short;
        (starts && ends && !lopsided && inside.len() > 1).then(|| slots.clear())?;
        let is_full = inside.iter().all(|text| fill(text, inside, side, slots));
        if is_full && (cells > 1 || split::are_cells(text, slots)) {
            return Some((form(edges), None));
        }
        (cells > 1).then(|| slots.clear())?;
        let first_bar = if on_left { 0 } else { (run.indent + left.len()) as u8 };
        Some((form(edges), Some(Alignment { first_bar, ..align(inside, edges, cells, slots)? })))
    };
    let mut ways = [[true, true], [false, false], [true, false], [false, true]].into_iter();
    // Failing those, it may be a row of a board of another size, or of a table with labels.
    let (boxes, width) = (inner.len(), inner.first().map_or(0, |first| first.len()));
    let is_wide = width / 3 >= boxes && boxes * (width / 3) > 9;
    let cells = if width > boxes { boxes.max(width / (2 + usize::from(is_wide))) } else { 1 };
    let found = ways.find_map(|edges| fit(run.side, edges));
    let found = found.or_else(|| fit(boxes * cells, [true; 2]));
    found.filter(|_| !sections.is_full()).or_else(|| {
        let start = usize::from(bare[0]) * (left.len() + 1);
        let inside = text.get(start..text.len() - usize::from(bare[1]) * (right.len() + 1))?;
        split::by_fields(inside, b'|', run.side, slots).then(|| (form(bare), None))
    })
}

/// Appends the cells of a section, and says whether so many are written out.
fn fill(text: &[u8], all: &[&[u8]], side: usize, slots: &mut Slots) -> bool {
    let cells = side / all.len().max(1);
    if cells == 1 {
        return split::field(text).map(|slot| slots.push(slot)).is_some();
    }
    let before = slots.len();
    split::words(text).for_each(|word| slots.push(slot::of_word(word)));
    // Where cells are two wide, `12  7` and `3,--` are not three cells.
    let is_wide = text.trim_ascii().windows(2).any(|pair| pair == b"  " || pair[0] == b',');
    // Nor is `257` where it has made its box wider than one with three cells apart.
    let is_narrower = |it: &&[u8]| it.len() < text.len() && split::words(it).count() == cells;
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
fn align(boxes: &[&[u8]], edges: [bool; 2], cells: usize, slots: &mut Slots) -> Option<Alignment> {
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
            let cell = ((2 * place + 1) * cells).checked_div(2 * width).filter(|&it| it < cells)?;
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
