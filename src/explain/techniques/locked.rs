//! Locked candidates: a cell that sees all of a digit's places in a unit cannot hold the digit.
//! From a box that is pointing, and from a line claiming. The direct forms place a single that
//! this leaves in another unit of the same kind.

use super::{Candidate, Changes, Effect, Notes, Pattern, Step, rating};
use crate::board::{CellSet, Digits, PerCell, SMALL, bit, each_digit};
use crate::explain::atlas::PerUnit;

pub fn pointing<const W: usize>(notes: &Notes<W>, changes: &Changes<W>) -> Option<Step<W>> {
    find(notes, changes, rating::POINTING)
}

pub fn claiming<const W: usize>(notes: &Notes<W>, changes: &Changes<W>) -> Option<Step<W>> {
    find(notes, changes, rating::CLAIMING)
}

pub fn direct_pointing<const W: usize>(notes: &Notes<W>, changes: &Changes<W>) -> Option<Step<W>> {
    find(notes, changes, rating::DIRECT_POINTING)
}

pub fn direct_claiming<const W: usize>(notes: &Notes<W>, changes: &Changes<W>) -> Option<Step<W>> {
    // There the third box of the band has a hidden single or a direct pointing first.
    if notes.atlas.rules().is_classic() {
        return None;
    }
    find(notes, changes, rating::DIRECT_CLAIMING)
}

fn find<const W: usize>(notes: &Notes<W>, changes: &Changes<W>, rating: u8) -> Option<Step<W>> {
    let atlas = notes.atlas;
    let from_box = matches!(rating, rating::POINTING | rating::DIRECT_POINTING);
    let suspects = suspects(notes);
    for unit in atlas.units().filter(|&unit| atlas.is_box(unit) == from_box) {
        for digit in each_digit(suspects[unit] & notes.missing(unit) & changes.digits) {
            let places = notes.places_in(unit, digit);
            let victims = atlas.seeing_all(places, notes.places(digit) - places);
            if victims.is_empty() || places.is_empty() {
                continue;
            }
            if rating >= rating::POINTING {
                let effect = Effect::striking_from(notes, victims, bit(digit))?;
                let pattern = Pattern::Locked { unit, digit, then: None };
                return Some(Step { rating, pattern, effect });
            }
            if let Some((then, cell)) = single_left(notes, unit, digit, victims) {
                let pattern = Pattern::Locked { unit, digit, then: Some(then) };
                let effect = Effect::Place(Candidate::new(cell, digit));
                return Some(Step { rating, pattern, effect });
            }
        }
    }
    None
}

/// A unit of the same kind as `unit` where the digit has one place besides the `victims`, and that.
fn single_left<const W: usize>(
    notes: &Notes<W>,
    unit: usize,
    digit: u8,
    victims: CellSet<W>,
) -> Option<(usize, usize)> {
    let side = notes.atlas.side();
    let kind = |unit: usize| (unit >= side, unit >= 2 * side);
    let homes = victims.iter().flat_map(|cell| notes.atlas.homes(cell).iter());
    homes.filter(|&other| kind(other) == kind(unit)).find_map(|other| {
        let mut left = notes.places_in(other, digit) - victims;
        Some((other, left.pop().filter(|_| left.is_empty())?))
    })
}

/// For each unit, the digits worth a closer look. Without groups, those are the ones that it has
/// only where it crosses another unit, which also has them elsewhere.
fn suspects<const W: usize>(notes: &Notes<W>) -> PerUnit<Digits> {
    let (atlas, shape, side) = (notes.atlas, notes.atlas.shape(), notes.atlas.side());
    // A small board's sets are quicker to look at than to screen.
    if W == SMALL || atlas.rules().groups.is_some() || !shape.has_boxes() {
        return PerUnit::filled(Digits::MAX);
    }
    let (mut suspects, mut crossings) =
        (PerUnit::filled(0), PerCell::<(u16, u16, Digits), W>::filled((0, 0, 0)));
    for (lines, length) in [(0..side, shape.box_width()), (side..2 * side, shape.box_height())] {
        let (mut once, mut twice, mut count) = (PerUnit::filled(0), PerUnit::filled(0), 0);
        for line in lines {
            let mut members = atlas.layout.members(line);
            while let Some(first) = members.next() {
                let rest = members.by_ref().take(length - 1);
                let digits = rest.fold(notes.of(first), |all, cell| all | notes.of(cell));
                let home = atlas.homes(first).iter().last().unwrap_or(line);
                for unit in [line, home] {
                    twice[unit] |= once[unit] & digits;
                    once[unit] |= digits;
                }
                crossings[count] = (line as u16, home as u16, digits);
                count += 1;
            }
        }
        for &(line, home, digits) in crossings.slice(0, count) {
            let [line, home] = [line, home].map(usize::from);
            suspects[line] |= digits & !twice[line] & twice[home];
            suspects[home] |= digits & !twice[home] & twice[line];
        }
    }
    suspects
}
