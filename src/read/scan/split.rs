//! Splits a run into slots: by fields, by words or by symbols.

use crate::read::row::Form;
use crate::read::slot::{self, EMPTY, Slots, kind, kind_of};

/// The words of `text`.
pub fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    text.split(|&symbol| !slot::in_word(symbol)).filter(|word| !word.is_empty())
}

/// A slot for each symbol, but for the `+` that HoDoKu puts before a placed digit.
pub fn by_symbols(text: &[u8], slots: &mut Slots) {
    for (index, &symbol) in text.iter().enumerate() {
        let placed = symbol == b'+' && text.get(index + 1).is_some_and(u8::is_ascii_digit);
        if slot::in_word(symbol) && !placed {
            slots.push(symbol);
        }
    }
}

/// The slot for a field, unless it holds several words.
pub fn field(text: &[u8]) -> Option<u8> {
    let word = text.trim_ascii();
    word.iter().all(|&symbol| slot::in_word(symbol)).then(|| slot::of_word(word))
}

/// A slot for each field, if they are cells rather than groups of them.
pub fn by_fields(text: &[u8], separator: u8, side: usize, slots: &mut Slots) -> Option<Form> {
    for text in text.split(|&symbol| symbol == separator) {
        slots.push(field(text)?);
    }
    // A comma may follow the last cell as it does the others.
    if let [cells @ .., EMPTY] = &**slots
        && cells.len() == side * side
        && !cells.contains(&EMPTY)
    {
        slots.truncate(side * side);
    }
    let unfit = slots.iter().filter(|&&slot| !is_value(slot)).count();
    let filled = slots.iter().filter(|&&slot| slot != EMPTY).count();
    (slots.len() >= 4 && (2 * unfit <= filled || filled + 2 < slots.len())).then_some(Form::Fields)
}

pub fn is_value(slot: u8) -> bool {
    !matches!(slot, slot::MANY | slot::TEXT)
}

/// A slot for each word, unless the words are groups of cells.
pub fn by_words(text: &[u8], side: usize, slots: &mut Slots) -> Form {
    let start = slots.len();
    let (mut count, mut symbols, mut values) = (0, 0, 0);
    for word in words(text) {
        let slot = slot::of_word(word);
        (count, symbols) = (count + 1, symbols + word.len());
        values += usize::from(is_value(slot));
        slots.push(slot);
    }
    if symbols == count || (count >= 4 && values == count) {
        return Form::Spaced;
    }
    let whole = |count: usize| count == side || count == side * side;
    let are_even = |labels: usize| {
        let mut lengths = words(text).skip(labels).map(<[u8]>::len);
        lengths.next().is_none_or(|first| lengths.all(|length| length == first))
    };
    let signs = text.iter().any(|&symbol| kind_of(symbol) & kind::BLANK & !kind::ZERO != 0);
    let groups = if whole(symbols) {
        // Groups typed unevenly, or a space left out, but not some numbers that happen to fit.
        are_even(0) || (count > 2 && (signs || symbols == count + 1))
    } else {
        count < 4 || (2 * values < count && (!whole(count) || (are_even(1) && symbols > 2 * count)))
    };
    if !groups {
        return Form::Spaced;
    }
    slots.truncate(start);
    by_symbols(text, slots);
    Form::Groups
}
