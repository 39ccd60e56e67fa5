//! Both readers on any bytes: every call keeps the contract, and neither splitting the text nor
//! saving it as UTF-16, which takes no short cut, changes the results.

#![no_main]

use sudoku_fuzz::reading::{read_sized, read_sized_in_pieces, utf16};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let (text, Some(&[seed, stretch])) = (data, data.last_chunk()) else { return };
    let rng = &mut fastrand::Rng::with_seed(seed.into());
    let mut text = text.to_vec();
    // Short inputs cannot reach the end of the reader's window, so now and then a part is repeated.
    if stretch == b'L' && !text.is_empty() {
        let start = rng.usize(..text.len());
        let part = text[start..=rng.usize(start..text.len())].to_vec();
        text.splice(start..start, part.into_iter().cycle().take(rng.usize(8000..33_000)));
    }
    let side = [None, None, Some(0), Some(rng.i32(4..=31))][rng.usize(..4)];
    let whole = read_sized(text.clone().into_boxed_slice(), side);
    let largest = 1 << rng.u8(..12);
    assert_eq!(read_sized_in_pieces(&text, side, || rng.usize(..=largest)), whole);
    // The reader's limits are in bytes, so long texts may differ.
    if let (Ok(text), ..500) = (str::from_utf8(&text), text.len()) {
        assert_eq!(read_sized(utf16(text, u16::to_le_bytes), side), whole);
    }
});
