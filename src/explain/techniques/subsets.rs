//! The search behind sets and fish: a few items whose sets have only so many members between them.

use super::List;

const LARGEST: usize = 6;

/// Yields each choice as the labels of its items, one bit each, and the union of their sets.
pub struct Subsets {
    /// How many items to choose.
    count: usize,
    /// How many members their union must have.
    size: usize,
    items: List<Item, 32>,
    /// For each item chosen so far, and the next: the item to try, and what those before make.
    trail: [(usize, Item); LARGEST],
    depth: usize,
}

#[derive(Clone, Copy, Default)]
struct Item {
    labels: u32,
    set: u32,
}

impl Subsets {
    /// For `size` items with `size` members.
    #[inline]
    pub fn new(size: usize) -> Self {
        Self::around(0, size, size)
    }

    /// For `count` items that, together with `start`, have `size` members.
    #[inline]
    pub fn around(start: u32, count: usize, size: usize) -> Self {
        debug_assert!((1..=LARGEST).contains(&count));
        let trail = [(0, Item { labels: 0, set: start }); LARGEST];
        Self { count, size, items: List::new(), trail, depth: 0 }
    }

    /// Passes over an item that is empty or too large.
    #[inline]
    pub fn offer(&mut self, label: usize, set: u32) {
        let fits = (1..=self.size).contains(&(set.count_ones() as usize));
        self.items.push_if(Item { labels: 1 << (label % 32), set }, fits);
    }
}

impl Iterator for Subsets {
    type Item = (u32, u32);

    fn next(&mut self) -> Option<(u32, u32)> {
        loop {
            let (next, chosen) = self.trail.get_mut(self.depth)?;
            let wanted = self.count - self.depth;
            let Some(item) = self.items.get(*next).filter(|_| *next + wanted <= self.items.len())
            else {
                self.depth = self.depth.checked_sub(1)?;
                continue;
            };
            *next += 1;
            let chosen = Item { labels: chosen.labels | item.labels, set: chosen.set | item.set };
            let (next, size) = (*next, chosen.set.count_ones() as usize);
            if wanted == 1 && size == self.size {
                return Some((chosen.labels, chosen.set));
            }
            if wanted > 1 && size <= self.size {
                self.depth += 1;
                *self.trail.get_mut(self.depth)? = (next, chosen);
            }
        }
    }
}
