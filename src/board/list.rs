//! A list with a fixed capacity. Its room is not cleared, which would take a quarter of the time
//! that the reader needs for a grid.

#![allow(unsafe_code)]

use core::mem::MaybeUninit;
use core::ops::{Deref, DerefMut};
use core::slice;

/// What does not fit is dropped.
#[derive(Clone, Copy)]
pub struct List<T: Copy, const CAPACITY: usize> {
    items: [MaybeUninit<T>; CAPACITY],
    /// So many of the first items are written. It is at most `CAPACITY`, and narrow to save stack.
    len: u32,
}

impl<T: Copy, const CAPACITY: usize> List<T, CAPACITY> {
    pub fn is_full(&self) -> bool {
        self.len as usize >= CAPACITY
    }

    pub fn push(&mut self, item: T) {
        if let Some(free) = self.items.get_mut(self.len as usize) {
            free.write(item);
            self.len += 1;
        }
    }

    pub fn extend(&mut self, items: &[T]) {
        let free = self.items.get_mut(self.len as usize..).unwrap_or_default();
        for (free, &item) in free.iter_mut().zip(items) {
            free.write(item);
        }
        self.len += free.len().min(items.len()) as u32;
    }

    pub fn truncate(&mut self, len: usize) {
        self.len = len.min(self.len as usize) as u32;
    }

    pub fn clear(&mut self) {
        self.len = 0;
    }

    /// The items from `start` on.
    pub fn since(&self, start: usize) -> &[T] {
        self.get(start..).unwrap_or_default()
    }

    /// Keeps the items that `keep` accepts, by index and value.
    pub fn retain(&mut self, mut keep: impl FnMut(usize, &mut T) -> bool) {
        let mut kept = 0;
        for index in 0..self.len as usize {
            if self.get_mut(index).is_some_and(|item| keep(index, item)) {
                if let Some([free, .., item]) = self.get_mut(kept..=index) {
                    *free = *item;
                }
                kept += 1;
            }
        }
        self.truncate(kept);
    }
}

impl<T: Copy, const CAPACITY: usize> Default for List<T, CAPACITY> {
    fn default() -> Self {
        Self { items: [const { MaybeUninit::uninit() }; CAPACITY], len: 0 }
    }
}

impl<T: Copy, const CAPACITY: usize> Deref for List<T, CAPACITY> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        // SAFETY: the first `len` items are written.
        unsafe { slice::from_raw_parts(self.items.as_ptr().cast(), self.len as usize) }
    }
}

impl<T: Copy, const CAPACITY: usize> DerefMut for List<T, CAPACITY> {
    fn deref_mut(&mut self) -> &mut [T] {
        // SAFETY: the same.
        unsafe { slice::from_raw_parts_mut(self.items.as_mut_ptr().cast(), self.len as usize) }
    }
}
