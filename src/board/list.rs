//! A list with a fixed capacity.

use core::ops::{Deref, DerefMut};

/// What does not fit is dropped.
#[derive(Clone, Copy)]
pub struct List<T, const CAPACITY: usize> {
    items: [T; CAPACITY],
    len: usize,
}

impl<T: Copy, const CAPACITY: usize> List<T, CAPACITY> {
    /// An empty list. As a constant it is built in place, where `default` copies it on the stack.
    pub const fn new(filler: T) -> Self {
        Self { items: [filler; CAPACITY], len: 0 }
    }

    pub fn is_full(&self) -> bool {
        self.len >= CAPACITY
    }

    pub fn push(&mut self, item: T) {
        if let Some(free) = self.items.get_mut(self.len) {
            *free = item;
            self.len += 1;
        }
    }

    pub fn extend(&mut self, items: &[T]) {
        let free = self.items.get_mut(self.len..).unwrap_or_default();
        self.len += free.iter_mut().zip(items).map(|(free, &item)| *free = item).count();
    }

    pub fn truncate(&mut self, len: usize) {
        self.len = self.len.min(len);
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
        for index in 0..core::mem::take(&mut self.len) {
            let Some(mut item) = self.items.get(index).copied() else { break };
            if keep(index, &mut item) {
                self.push(item);
            }
        }
    }
}

impl<T: Copy + Default, const CAPACITY: usize> Default for List<T, CAPACITY> {
    fn default() -> Self {
        Self::new(T::default())
    }
}

impl<T, const CAPACITY: usize> Deref for List<T, CAPACITY> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.items[..self.len.min(CAPACITY)]
    }
}

impl<T, const CAPACITY: usize> DerefMut for List<T, CAPACITY> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items[..self.len.min(CAPACITY)]
    }
}
