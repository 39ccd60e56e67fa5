//! Passes prose unread: words with at most three other symbols between two, which is too few for a
//! row. A digit among those follows a word that is new, as in `Puzzle 12 is rated 3.5`.

use super::slot::{BLANK_WORDS, in_word};
use super::text::{Cursor, FOREIGN, Place, gap, is_among, seen};

const IN_SENTENCE: u8 = seen::MARKS | seen::LABEL;

/// Passes some whole lines, or the start of a long one. Says whether it has.
pub fn skip(cursor: &mut Cursor) -> bool {
    let start = cursor.place.at;
    let may_go_on = |place: Place| place.seen & !IN_SENTENCE == 0 && place.at < 1024;
    while let Some(end) = may_go_on(cursor.place).then(|| line(*cursor)).flatten() {
        cursor.place = end;
    }
    cursor.place.at > start
}

fn line(mut cursor: Cursor) -> Option<Place> {
    let (mut words, mut others, mut latest, mut is_new) = (0, 0, [0; 2], false);
    // A bit for each length of word. Groups of a large board's digits have one.
    let mut lengths = 0u32;
    // Prose has enough words by then. Other text would be searched again at every step.
    let limit = cursor.place.at + 512 * cursor.window.unit();
    while others <= 3 && (words < 32 || others > 0 || !is_letter(cursor.peek_second())) {
        let (first, Place { at, previous, .. }) =
            (cursor.skip_while(|it| it == b' '), cursor.place);
        (others, is_new) = (others + 1, is_new && (others > 0 || previous == b' '));
        if is_letter(first) {
            let (name, last) = (skip_letters(&mut cursor), cursor.place.previous);
            // Capitals and long words may be the digits of a large board.
            let is_cells =
                cursor.place.at - at > 64 || (last.is_ascii_uppercase() && name >> 56 != 0);
            (at < limit).then_some(())?;
            let is_blank = is_among(name, &BLANK_WORDS) || is_among(name, &["nullopt"]);
            (!is_cells && !is_blank && !is_among(name & 0xffff, &["xx"])).then_some(())?;
            lengths |= 1 << (name.leading_zeros() / 8);
            let is_word = name > 0xff && !last.is_ascii_uppercase();
            if is_word && previous <= b'"' {
                (words, is_new, latest) = (words + 1, !latest.contains(&name), [name, latest[0]]);
            }
            others *= usize::from(!is_word || (in_word(previous) && name <= 0xffff));
            continue;
        }
        let is_empty = (words, others, cursor.place.gap) == (0, 1, gap::FAR);
        match cursor.step() {
            b'\n' if is_empty || (words > 1 && previous != b'(' && !lengths.is_power_of_two()) => {
                return Some(Place { gap: gap::FAR, seen: 0, above: 0, quote: 0, ..cursor.place });
            }
            b'0'..=b'9' if is_new => {}
            b'/' if in_word(previous) => {}
            b'[' if is_letter(cursor.peek()) || cursor.peek() == b'`' => {}
            b'"' => cursor.place.quote ^= b'"',
            sign => b".,;:!?'`()-_*|]".contains(&sign).then_some(())?,
        }
    }
    (others == 0).then_some(Place { seen: IN_SENTENCE, ..cursor.place })
}

fn is_letter(symbol: u8) -> bool {
    symbol.is_ascii_alphabetic() || symbol == FOREIGN
}

/// The same as `Cursor::skip_name`, but plain letters are not decoded one by one.
#[inline(always)]
fn skip_letters(cursor: &mut Cursor) -> u64 {
    let (text, mut name) = (cursor.window.ascii.get(cursor.place.at..).unwrap_or_default(), 0);
    let mut push = |letter: u8| name = name << 8 | u64::from(letter | 32);
    for &letter in text.iter().take_while(|it| it.is_ascii_alphabetic()) {
        (_, cursor.place.at, cursor.place.previous) = (push(letter), cursor.place.at + 1, letter);
    }
    cursor.skip_while(|it| is_letter(it).then(|| push(it)).is_some());
    name
}
