//! Splits a run into slots: by fields, else by words, else by symbols.

use super::run::{PARTING, Run};
use crate::read::row::Form;
use crate::read::slot::{
    self, EMPTY, MANY, NULL, Slots, TEXT, Tally, count, group_length, in_word, is_short, kind,
    words,
};

pub fn split(run: &Run, slots: &mut Slots) -> Form {
    // A label beside a frame is no cell, even where the frame is broken.
    let text = match run.symbols.trim_ascii() {
        [_, b' ', frame @ ..] if matches!(frame.trim_ascii(), [b'|', .., b'|']) => frame,
        [b'|', fields @ .., b'|'] if run.commas => fields.trim_ascii(),
        text => text,
    };
    let (fields, separator) = match &*run.symbols {
        // A `;` before tabs is a margin.
        [b',', b' ', rest @ ..] if rest.contains(&b'\t') && !rest.contains(&b',') => (rest, b'\t'),
        _ if run.commas => (text, b','),
        all => (all, b'\t'),
    };
    if (run.commas || fields.contains(&b'\t')) && by_fields(fields, separator, run, slots) {
        return Form::Fields;
    } else if (3..8).contains(&run.words)
        && text.len() >= run.side + run.words
        && by_labelled_groups(text, run.side, slots).is_some()
    {
        return Form::Groups;
    } else if run.words > 1 && by_words(text, run.side, slots) {
        return Form::Spaced;
    }
    slots.clear();
    by_symbols(text, slots);
    if run.words > 1 { Form::Groups } else { Form::Word }
}

/// A row in even groups, with one other word before or after it: `C 2.4 .59 .6.`. That is one slot.
fn by_labelled_groups(text: &[u8], side: usize, slots: &mut Slots) -> Option<()> {
    group_length(text).is_none().then_some(())?;
    let is_row = |groups: &&[u8]| {
        let count = words(groups).count();
        count > 1 && group_length(groups).is_some_and(|it| it > 2 && it * count == side)
    };
    let (first, last) = (words(text).next()?, words(text).last()?);
    let (label, groups) = match text.strip_prefix(first).filter(is_row) {
        Some(groups) => ([Some(first), None], groups),
        None => ([None, Some(last)], text.strip_suffix(last).filter(is_row)?),
    };
    slots.clear();
    slots.extend(label[0].map(slot::of_word).as_slice());
    by_symbols(groups, slots);
    slots.extend(label[1].map(slot::of_word).as_slice());
    Some(())
}

/// A slot for each symbol, but for the `+` that HoDoKu puts before a placed digit.
pub fn by_symbols(text: &[u8], slots: &mut Slots) {
    for (index, &symbol) in text.iter().enumerate() {
        let placed = symbol == b'+' && text.get(index + 1).is_some_and(u8::is_ascii_digit);
        if in_word(symbol) && !placed {
            slots.push(symbol);
        }
    }
}

/// The slot for a field, unless it holds several words.
pub fn field(text: &[u8]) -> Option<u8> {
    let (word, is_whole) = (text.trim_ascii(), |word: &[u8]| word.iter().all(|&it| in_word(it)));
    match word {
        _ if is_whole(word) => Some(slot::of_word(word)),
        [PARTING] => Some(TEXT),
        [PARTING, word @ ..] | [word @ .., PARTING] => {
            Some(word.trim_ascii()).filter(|word| is_whole(word)).map(slot::of_word)
        }
        _ => None,
    }
}

/// Leaves a slot for each field, and says whether they are cells.
pub fn by_fields(text: &[u8], separator: u8, run: &Run, slots: &mut Slots) -> bool {
    let side = run.side;
    slots.clear();
    let mut fields = text.split(|&symbol| symbol == separator);
    // A margin may share the first field, as in `* 2,,4` and `* ,,9`.
    let first = fields.next().unwrap_or_default();
    let cell = first.rsplit(|&it| !in_word(it) && it != PARTING).next().unwrap_or_default();
    let (margin, rest) = text.split_at_checked(first.len() - cell.len()).unwrap_or_default();
    let is_spaced = cell.is_empty()
        && (matches!(*run.symbols, [b' ', _, b' ', b',', ..])
            || matches!(margin, [b' ', ..] | [b'0'..=b'9' | b'.' | NULL | EMPTY, b' ']));
    let is_label = || words(margin).count() <= 1 || Tally::of(margin).has(kind::LETTER);
    let is_margin = separator == b',' && !margin.trim_ascii().is_empty() && !is_spaced;
    let is_margin = is_margin && is_label() && !rest.contains(&b' ');
    slots.extend(if is_margin { &[TEXT] } else { &[] });
    let (mut fields, mut crowded) =
        ([if is_margin { cell } else { first }].into_iter().chain(fields), 0);
    let mut as_text = |text| is_short(text, side).then(|| crowded += 1).map(|()| TEXT);
    let is_split =
        fields.all(|it| field(it).or_else(|| as_text(it)).map(|it| slots.push(it)).is_some());
    // Unless all are groups, a split by words would lose the empty fields and shift the others.
    let is_sheet = || {
        let empty = count(slots, EMPTY);
        slots.len() >= side && empty > 0 && (crowded == 1 || crowded + empty < slots.len())
    };
    let are_single = is_split && (crowded == 0 || is_sheet());
    // A comma may follow the last cell as it does the others.
    if slots.since(side * side) == [EMPTY] && count(slots, EMPTY) == 1 {
        slots.truncate(side * side);
    }
    are_single && slots.len() >= run.shortest_row() && are_cells(text, slots)
}

/// How many of the slots are several symbols.
fn groups(slots: &[u8]) -> usize {
    slots.iter().filter(|&&slot| slot == MANY || slot == TEXT).count()
}

/// Whether the fields are cells, rather than groups such as `2.4` and `.59`.
pub fn are_cells(text: &[u8], slots: &[u8]) -> bool {
    let (groups, empty) = (groups(slots), count(slots, EMPTY));
    groups == 0 || empty > 2 || 2 * groups.saturating_sub(count(text, TEXT)) + empty <= slots.len()
}

/// Leaves a slot for each word, and says whether they are cells rather than groups of them.
fn by_words(text: &[u8], side: usize, slots: &mut Slots) -> bool {
    slots.clear();
    words(text).for_each(|word| slots.push(slot::of_word(word)));
    let (width, groups) = (slots.len(), groups(slots));
    let symbols = text.iter().filter(|&&symbol| in_word(symbol)).count();
    let lacks_space = side <= 9 && symbols == side && !text.contains(&b'-');
    if symbols == width || (width >= 4 && groups == 0 && !lacks_space) {
        return true;
    }
    let whole = |length: usize| length == side || length == side * side;
    let length = group_length(text);
    if whole(symbols) {
        // Groups may be typed unevenly, but some numbers that happen to fit are no row.
        let is_typed = Tally::of(text).has(kind::BLANK & !kind::ZERO) || symbols == width + 1;
        !(length.is_some() || (width > 2 && is_typed))
    } else {
        let are_rows = length > Some(2) || symbols.abs_diff(side * side) <= 2;
        width >= 4 && (2 * groups <= width || (whole(width) && !are_rows))
    }
}
