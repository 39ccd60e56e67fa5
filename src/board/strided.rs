//! Many boards, a fixed distance apart.

#![allow(unsafe_code)]

use core::marker::PhantomData;

/// An iterator over boards in the caller's memory. It is no slice, because the bytes between
/// boards may be unreadable or another thread's.
#[derive(Clone, Copy)]
pub struct Strided<'a> {
    next: *const u8,
    size: usize,
    stride: usize,
    count: usize,
    memory: PhantomData<&'a [u8]>,
}

impl<'a> Strided<'a> {
    /// # Safety
    ///
    /// For each `i` below `count`, the `size` bytes at `first + i * stride` must stay readable
    /// and unchanged for `'a`.
    pub unsafe fn new(first: *const u8, size: usize, stride: usize, count: usize) -> Self {
        Self { next: first, size, stride, count, memory: PhantomData }
    }

    pub fn over<const SIZE: usize>(boards: &'a [[u8; SIZE]]) -> Self {
        // SAFETY: the boards are the slice's elements.
        unsafe { Self::new(boards.as_ptr().cast(), SIZE, SIZE, boards.len()) }
    }

    /// Where the board `ahead` places on would start. It may be far outside the caller's memory.
    pub fn address(&self, ahead: usize) -> *const u8 {
        self.next.wrapping_add(self.stride.wrapping_mul(ahead))
    }

    /// Takes `count` groups of `N` boards, if there are so many and they have this size.
    #[inline(always)]
    pub fn take_groups<const SIZE: usize, const N: usize>(
        &mut self,
        count: usize,
    ) -> Option<impl Iterator<Item = [&'a [u8; SIZE]; N]> + use<'a, SIZE, N>> {
        let Self { next, size, stride, count: taken, .. } = self.take_front(count.checked_mul(N)?);
        // SAFETY: `new` was promised each of these boards.
        let board = move |index: usize| unsafe { &*next.add(index * stride).cast() };
        let group = move |index: usize| core::array::from_fn(|place| board(N * index + place));
        (size == SIZE && taken == count * N).then(|| (0..count).map(group))
    }

    /// Takes as many boards as lie end to end, and gives their number and their bytes.
    pub fn next_run(&mut self) -> Option<(usize, &'a [u8])> {
        let run = self.take_front(if self.stride == self.size { self.count } else { 1 });
        // SAFETY: `new` was promised each of these boards, and there is nothing between them.
        let bytes = || unsafe { core::slice::from_raw_parts(run.next, run.count * run.size) };
        (run.count > 0).then(|| (run.count, bytes()))
    }

    /// Splits off the first `count` boards, or all that are left.
    pub fn take_front(&mut self, count: usize) -> Self {
        let front = Self { count: count.min(self.count), ..*self };
        self.next = self.address(front.count);
        self.count -= front.count;
        front
    }
}

impl<'a> Iterator for Strided<'a> {
    type Item = &'a [u8];

    #[inline(always)]
    fn next(&mut self) -> Option<&'a [u8]> {
        self.count = self.count.checked_sub(1)?;
        // SAFETY: `new` was promised this board.
        let board = unsafe { core::slice::from_raw_parts(self.next, self.size) };
        self.next = self.next.wrapping_add(self.stride);
        Some(board)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.count, Some(self.count))
    }
}

impl ExactSizeIterator for Strided<'_> {}
