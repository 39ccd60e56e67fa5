//! Sets of digits.

/// Bit `d` stands for digit `d`.
pub type Digits = u32;

/// The set that holds just `digit`. It is empty for `BLANK` and `BAD`.
pub const fn bit(digit: u8) -> Digits {
    // BAD is 32, which wraps onto the blank's bit.
    1u32.wrapping_shl(digit as u32) & !1
}

/// Whether a set has at most one digit.
pub const fn is_single(set: Digits) -> bool {
    set & set.wrapping_sub(1) == 0
}

/// The least digit of a set that is not empty.
pub const fn lowest(set: Digits) -> u8 {
    set.trailing_zeros() as u8
}

/// The greatest digit of a set that is not empty.
pub const fn highest(set: Digits) -> u8 {
    (set | 1).ilog2() as u8
}

/// The digits of a set, from the lowest.
pub fn each_digit(mut set: Digits) -> impl Iterator<Item = u8> + Clone {
    core::iter::from_fn(move || {
        let digit = (set != 0).then(|| lowest(set))?;
        set &= set - 1;
        Some(digit)
    })
}

/// The digits from `least` to `most`, which may be any numbers.
pub fn digits_between(least: i32, most: i32) -> Digits {
    let from = |digit: i32| (u64::MAX << digit.clamp(1, 32)) as Digits;
    from(least) & !from(most.saturating_add(1))
}

/// The digits that, times `weight`, lie from `least` to `most`.
pub fn digits_weighing(weight: i32, least: i32, most: i32) -> Digits {
    let (least, most) = if weight < 0 { (-most, -least) } else { (least, most) };
    match weight.wrapping_abs() {
        1 => digits_between(least, most),
        size @ 2.. => digits_between(-(-least).div_euclid(size), most.div_euclid(size)),
        _ if least <= 0 && most >= 0 => !1,
        _ => 0,
    }
}
