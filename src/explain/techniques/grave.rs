//! The bivalue universal grave: if every blank had two candidates, and every digit two places in
//! each unit, any solution would have a twin with all the other candidates.

use super::escapes::{Guards, Way};
use super::{Changes, Notes, Pattern, Step, rating};
use crate::board::{PerCell, bit, each_digit};
use crate::explain::step::{Deadly, Extras};

const LARGEST_SET: usize = 6;

pub fn find<const W: usize>(notes: &Notes<W>, _: &Changes<W>) -> Option<Step<W>> {
    // A group could tell the twins apart.
    if notes.atlas.grouped.meets(&notes.blanks()) {
        return None;
    }
    let extras = extras(notes)?;
    let guards = Guards::new(notes, &extras);
    let step = |more: usize, way: Way<W>| {
        let (escape, effect) = way?;
        let pattern = Pattern::Deadly { shape: Deadly::Grave, extras, escape };
        Some(Step { rating: rating::GRAVE + more as u8, pattern, effect })
    };
    let units = notes.atlas.shared_units(guards.cells).iter();
    let locked =
        |unit| each_digit(notes.missing(unit)).find_map(|digit| guards.locked(unit, digit));
    let naked = |size| step(size, units.clone().find_map(|unit| guards.naked(unit, size)));
    step(usize::from(extras.len() > 1), guards.plain())
        .or_else(|| step(1, units.clone().find_map(locked)))
        .or_else(|| (2..=LARGEST_SET).find_map(naked))
}

/// The candidates without which the board would be a grave.
fn extras<const W: usize>(notes: &Notes<W>) -> Option<Extras> {
    let [_, several, many] = notes.with_more_than();
    let mut extras = Extras::new();
    if several != notes.blanks() || !(1..=Extras::ROOM).contains(&many.len()) {
        return None;
    }
    let unit_digits = || {
        let digits = |unit| each_digit(notes.missing(unit)).map(move |digit| (unit, digit));
        notes.atlas.units().flat_map(digits)
    };
    // Where a digit has too many places, and only one of them can spare it, that is an extra.
    let mut spare = PerCell::<_, W>::filled(0);
    for (unit, digit) in unit_digits() {
        let places = notes.places_in(unit, digit);
        if places.len() != 2 {
            let mut sparing = places & many;
            let cell = sparing.pop()?;
            if sparing.is_empty() {
                spare[cell] |= bit(digit);
            }
        }
    }
    for cell in many.iter() {
        if (notes.of(cell) & !spare[cell]).count_ones() != 2 {
            return None;
        }
        extras.push((cell as u32, spare[cell]));
    }
    let has_two_places = |(unit, digit)| {
        let places = notes.places_in(unit, digit).iter();
        places.filter(|&cell| spare[cell] & bit(digit) == 0).count() == 2
    };
    unit_digits().all(has_two_places).then_some(extras)
}
