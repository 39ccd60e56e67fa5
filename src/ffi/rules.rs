//! Validates the caller's `sudoku_rules`.

use super::arguments::bounded;
use super::{SUDOKU_NO_BOXES, sudoku_group, sudoku_rules};
use crate::board::{
    CellSet, Group, Groups, Kind, LARGE, MAX_SIDE, Message, Rules, Shape, WEIGHTS, impossible,
    message,
};
use core::ffi::c_int;
use core::slice;

/// # Safety
///
/// Each pointer in `rules` must be NULL or point to as many elements as its count says.
pub(super) unsafe fn validate(rules: &sudoku_rules) -> Result<Rules<'_>, Message> {
    bounded(rules.side, 1..=MAX_SIDE as c_int, "rules.side")?;
    bounded(rules.flags, 0..=SUDOKU_NO_BOXES, "rules.flags")?;
    bounded(rules.group_count, 0..=u16::MAX.into(), "rules.group_count")?;
    bounded(rules.reserved, 0..=0, "rules.reserved")?;
    let shape = shape(rules)?;
    if rules.group_count == 0 {
        return Ok(Rules { shape, groups: None });
    }
    if rules.groups.is_null() {
        return Err(message!("rules.groups is NULL, but group_count is ", rules.group_count));
    }
    // SAFETY: the caller vouches for the array.
    let groups = unsafe { slice::from_raw_parts(rules.groups, rules.group_count as usize) };
    for (index, group) in groups.iter().enumerate() {
        // SAFETY: the caller vouches for each group's cells.
        unsafe { validate_group(group, shape) }
            .map_err(|cause| message!("rules.groups[", index, "].", cause))?;
    }
    // SAFETY: `Validated` is transparent, and every group has passed.
    let validated = unsafe { &*core::ptr::from_ref(rules).cast::<Validated>() };
    Ok(Rules { shape, groups: Some(validated) })
}

fn shape(rules: &sudoku_rules) -> Result<Shape, Message> {
    let sudoku_rules { side, box_width: width, box_height: height, .. } = *rules;
    let boxes = |width: c_int, height: c_int| {
        let shape = Shape::with_boxes(width.try_into().ok()?, height.try_into().ok()?)?;
        (shape.side() == side as usize).then_some(shape)
    };
    let unset = (width, height) == (0, 0);
    if rules.flags == SUDOKU_NO_BOXES {
        Shape::without_boxes(side as u8).filter(|_| unset).ok_or_else(|| {
            message!("rules.box_width and box_height must be 0 with SUDOKU_NO_BOXES")
        })
    } else if unset {
        let root = (side as u8).isqrt().into();
        boxes(root, root).ok_or_else(|| {
            let advice = ", which has no square boxes: set box_width and box_height, \
                          or SUDOKU_NO_BOXES";
            message!("rules.side is ", side, advice)
        })
    } else {
        boxes(width, height).ok_or_else(|| {
            let given = message!("rules.box_width and box_height are ", width, " and ", height);
            message!(given, ", but must be positive and multiply to ", side)
        })
    }
}

/// # Safety
///
/// `group.cells` must be NULL or point to the integers that its count and kind call for.
unsafe fn validate_group(group: &sudoku_group, shape: Shape) -> Result<(), Message> {
    let Some(&kind) = Kind::ALL.get(group.flags as usize) else {
        return Err(message!("flags is ", group.flags, ", which is no SUDOKU_GROUP_ kind"));
    };
    bounded(group.count, kind.counts(shape.side() as c_int), "count")?;
    bounded(group.sum, kind.numbers(), "sum")?;
    bounded(group.reserved, 0..=0, "reserved")?;
    if group.cells.is_null() {
        return Err(message!("cells is NULL"));
    }
    // SAFETY: the caller vouches for the array.
    let group = unsafe { borrow(group, kind, shape.side()) };
    let (mut listed, last) = (CellSet::<LARGE>::EMPTY, shape.cells() as c_int - 1);
    for cell in group.cells.iter().map(|&cell| cell as c_int) {
        if !(0..=last).contains(&cell) {
            return Err(message!("cells lists ", cell, ", but cells run from 0 to ", last));
        }
        if listed.contains(cell as usize) {
            return Err(message!("cells lists ", cell, " twice"));
        }
        listed.insert(cell as usize);
    }
    if kind == Kind::Weighted {
        for (index, &weight) in (group.cells.len()..).zip(group.extras) {
            bounded(weight, WEIGHTS, "], a weight,")
                .map_err(|cause| message!("cells[", index, cause))?;
        }
    }
    Ok(())
}

/// # Safety
///
/// `group.count` must be positive, and `group.cells` point to the integers that `kind` calls for.
unsafe fn borrow(group: &sudoku_group, kind: Kind, side: usize) -> Group<'_> {
    let count = group.count as usize;
    // SAFETY: the caller vouches for both parts of the array.
    unsafe {
        let cells = slice::from_raw_parts(group.cells.cast(), count);
        let extras = slice::from_raw_parts(group.cells.add(count), kind.extras(count, side));
        Group { kind, cells, number: group.sum, extras }
    }
}

/// Rules with at least one group, all of which have passed `validate_group`.
///
/// cbindgen:ignore
#[repr(transparent)]
struct Validated(sudoku_rules);

impl Groups for Validated {
    fn count(&self) -> usize {
        self.0.group_count as usize
    }

    fn group(&self, index: usize) -> Option<Group<'_>> {
        // SAFETY: validation has read every array.
        unsafe {
            let group = slice::from_raw_parts(self.0.groups, self.count()).get(index)?;
            let kind = Kind::ALL.get(group.flags as usize).or_else(|| impossible(None))?;
            Some(borrow(group, *kind, self.0.side as usize))
        }
    }
}

/// A quick test for valid rules that have square boxes of this width, and no groups.
#[inline(always)]
pub(super) fn is_plain(rules: &sudoku_rules, width: c_int) -> bool {
    rules.side == width * width
        && rules.box_width == rules.box_height
        && (rules.box_width == 0 || rules.box_width == width)
        && (rules.flags, rules.group_count, rules.reserved) == (0, 0, 0)
}
