//! Splits a run with bars. Between two bars stands one cell, as in Markdown, or a box.

use super::{Run, split};
use crate::board::List;
use crate::read::row::{Alignment, Form, Row};
use crate::read::slot::{self, EMPTY, Slots, Tally, kind};

/// With `annotated`, text follows the run, so what stands after the last bar may be part of that.
pub fn split(
    run: &Run,
    side: usize,
    annotated: bool,
    slots: &mut Slots,
    row: &mut Row,
) -> Option<Form> {
    let text = &*run.symbols;
    let mut sections = List::<&[u8], 40>::default();
    text.split(|&symbol| symbol == b'|').for_each(|section| sections.push(section));
    let [left, inner @ .., right] = &*sections else { return None };
    let (label, note) = (left.trim_ascii(), right.trim_ascii());
    let is_label = |text: &[u8]| text.len() <= 2 && split::field(text).is_some();
    let form = |edges| Some(Form::Frame { edges, padded: text.contains(&b' ') });
    // The first and the last bar may each be an edge, with at most a label beyond it.
    for edges @ [on_left, on_right] in [[true, true], [false, false], [true, false], [false, true]]
    {
        let inside = sections.get(on_left.into()..sections.len() - usize::from(on_right))?;
        let labelled = on_left && !label.is_empty();
        let may_end = note.is_empty()
            || annotated
            || (on_left && is_label(note) && (!labelled || inner.len() == 3));
        let lopsided =
            on_left != on_right && label.is_empty() && note.is_empty() && inner.len() == 2;
        if (on_left && !is_label(label)) || (on_right && !may_end) || lopsided || sections.is_full()
        {
            continue;
        }
        slots.clear();
        slots.extend(split::field(label).filter(|_| labelled).as_slice());
        let cells = side
            .checked_div(inside.len())
            .filter(|cells| cells * inside.len() == side && *cells < side);
        if let Some(alignment) = cells.and_then(|cells| fill(inside, edges, cells, slots)) {
            let first_bar = if on_left { 0 } else { (run.indent + left.len()) as u8 };
            (row.margin, row.alignment) =
                (labelled, alignment.map(|it| Alignment { first_bar, ..it }));
            return form(edges);
        }
    }
    row.margin = label.len() == 1 && inner.first().is_some_and(|it| it.trim_ascii().len() > 2);
    // What it would be in a table with labels, or in a board of another size.
    let edges = [label.is_empty(), note.is_empty()];
    let cells = match inner {
        [first, _] => first.len() / 2,
        [first, ..] if first.len() > 2 * inner.len() => inner.len(),
        _ => 0,
    };
    slots.clear();
    if cells > 1
        && inner.len() > 1
        && edges == [true; 2]
        && align(inner, edges, cells, slots).is_some()
    {
        return form(edges);
    }
    slots.clear();
    let inside = text.get(
        if edges[0] { left.len() + 1 } else { 0 }
            ..text.len() - usize::from(edges[1]) * (right.len() + 1).min(text.len()),
    )?;
    split::by_fields(inside, b'|', side, slots).and(form(edges))
}

/// Appends so many cells for each section. It takes an alignment only if the blanks are spaces.
fn fill(
    sections: &[&[u8]],
    edges: [bool; 2],
    cells: usize,
    slots: &mut Slots,
) -> Option<Option<Alignment>> {
    let start = slots.len();
    if cells == 1 {
        sections.iter().try_for_each(|text| split::field(text).map(|slot| slots.push(slot)))?;
        let groups = slots.iter().filter(|&&slot| !split::is_value(slot)).count();
        return (groups < 3 || !slots.contains(&EMPTY)).then_some(None);
    }
    let is_full = |text: &&[u8]| {
        let before = slots.len();
        split::words(text).for_each(|word| slots.push(slot::of_word(word)));
        // Above side 9, `12  7` is two cells and a blank.
        if slots.len() != before + cells && (cells * sections.len() <= 9 || text.len() <= cells + 2)
        {
            slots.truncate(before);
            split::by_symbols(text, slots);
        }
        slots.len() == before + cells
    };
    if sections.iter().all(is_full) {
        return Some(None);
    }
    slots.truncate(start);
    align(sections, edges, cells, slots).map(Some)
}

/// Cuts each box into equal parts, and takes what stands in each for its cell.
fn align(boxes: &[&[u8]], edges: [bool; 2], cells: usize, slots: &mut Slots) -> Option<Alignment> {
    // An outer box with no edge may lack the spaces at that end.
    let closed = boxes.get((!edges[0]).into()..boxes.len() - usize::from(!edges[1]))?;
    let width = if closed.is_empty() { boxes } else { closed }.iter().map(|it| it.len()).max()?;
    if !(cells..32).contains(&width) || closed.iter().any(|text| text.len() != width) {
        return None;
    }
    let (start, wide, mut places) = (slots.len(), cells * boxes.len() > 9 && width > cells + 2, 0);
    for (index, text) in boxes.iter().enumerate() {
        let first_cell = slots.len();
        (0..cells).for_each(|_| slots.push(EMPTY));
        let mut symbols = text.iter().copied().enumerate().filter(|it| it.1 != b' ').peekable();
        while let Some((at, symbol)) = symbols.next() {
            let second = symbols.next_if(|&(next, _)| wide && next == at + 1);
            let place = if index == 0 { (at + width).checked_sub(text.len())? } else { at };
            let cell = ((2 * place + 1) * cells).checked_div(2 * width).filter(|&it| it < cells)?;
            let free = slots.get_mut(first_cell + cell).filter(|slot| **slot == EMPTY)?;
            *free = second.map_or(symbol, |(_, second)| slot::of_word(&[symbol, second]));
            places |= u32::from(!wide && slot::in_word(symbol)) << (place % 32);
        }
    }
    let other_blanks = Tally::of(slots.since(start)).has(kind::BLANK & !kind::EMPTY | kind::STRAY);
    let (short, padded) = boxes.last().map(|it| (it.len() + 1 < width, it.ends_with(b" ")))?;
    let (box_width, cells_a_box) = (width as u8, cells as u8);
    (!other_blanks).then_some(Alignment {
        box_width,
        cells_a_box,
        first_bar: 0,
        short,
        padded,
        places,
    })
}
