//! The graph that chains run on.
//!
//! Of two candidates with a *strong* link, one is true: they are all that a cell has, or all of a
//! digit's places in a unit. Of two with a *weak* link, one is false. Only candidates with a strong
//! link are nodes. A board with more nodes or links than there is room for loses some chains.

use super::{Candidate, List, Notes};
use crate::board::{CellSet, Digits, PerCell, Table, each_digit, impossible};
use crate::explain::step::CHAIN_NODES;
use core::hint::select_unpredictable;

/// Which links a chain may use, besides the weak ones between places of a digit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Linking {
    /// The strong links of units, for some digits, each on its own: X-chains.
    Units(Digits),
    /// The strong links of cells: Y-chains.
    Cells,
    /// Both, and the weak links of cells.
    Mixed,
}

pub type PerNode<T, const W: usize> = Table<T, 128, W>;

pub struct Graph<const W: usize> {
    nodes: PerNode<Candidate, W>,
    count: usize,
    strong: Links<128, W>,
    weak: Links<256, W>,
}

struct Links<const N: usize, const W: usize> {
    ends: Table<[u16; 2], N, W>,
    count: usize,
}

impl<const N: usize, const W: usize> Links<N, W> {
    const NONE: Self = Self { ends: Table::filled([0; 2]), count: 0 };

    fn add(&mut self, a: u16, b: u16) {
        self.ends[self.count] = [a, b];
        self.count = (self.count + 1).min(N * W - 1);
    }

    fn iter(&self) -> impl Iterator<Item = [usize; 2]> {
        self.ends.slice(0, self.count).iter().map(|ends| ends.map(usize::from))
    }

    /// Gives each node that has no entry in `to` a neighbour that has one in `from`.
    fn trace(&self, from: &PerNode<u16, W>, to: &mut PerNode<u16, W>) {
        for [a, b] in self.iter() {
            for (node, other) in [(a, b), (b, a)] {
                let is_new = (to[node] == NONE) & (from[other] != NONE);
                to[node] = select_unpredictable(is_new, other as u16, to[node]);
            }
        }
    }
}

impl<const W: usize> Graph<W> {
    pub const EMPTY: Self = Self {
        nodes: PerNode::filled(Candidate::NONE),
        count: 0,
        strong: Links::NONE,
        weak: Links::NONE,
    };

    /// Numbers the nodes digit by digit.
    #[inline(never)] // Like `path`, it is off the stack while the search runs.
    pub fn load(&mut self, notes: &Notes<W>, linking: Linking) {
        (self.count, self.strong.count, self.weak.count) = (0, 0, 0);
        let atlas = notes.atlas;
        let (digits, bivalue) = match linking {
            Linking::Units(digits) => (digits, CellSet::EMPTY),
            _ => (atlas.shape().digits(), notes.bivalue()),
        };
        // Each cell's latest node, and for each node the one before it in its cell.
        let (mut latest, mut earlier) =
            (PerCell::<u16, W>::filled(NONE), PerNode::<_, W>::filled(NONE));
        for digit in each_digit(digits) {
            let places = notes.places(digit);
            let mut pairs = List::<[u16; 2], 128>::new();
            let mut linked = places & bivalue;
            if linking != Linking::Cells {
                for unit in 0..atlas.layout.unit_count() {
                    let mut rest = places & atlas.cells(unit);
                    if let (Some(a), Some(b), true) = (rest.pop(), rest.pop(), rest.is_empty()) {
                        pairs.push([a as u16, b as u16]);
                        linked |= places & atlas.cells(unit);
                    }
                }
            }
            if self.count + linked.len() > PerNode::<(), W>::LEN {
                continue;
            }
            let mut before = CellSet::EMPTY;
            for cell in linked.iter() {
                let node = self.count as u16;
                self.nodes[self.count] = Candidate::new(cell, digit);
                let mut mate = core::mem::replace(&mut latest[cell], node);
                earlier[self.count] = mate;
                self.count += 1;
                if mate != NONE && bivalue.contains(cell) {
                    self.strong.add(node, mate);
                }
                while mate != NONE && linking == Linking::Mixed {
                    self.weak.add(node, mate);
                    mate = earlier[mate.into()];
                }
                for peer in (before & atlas.peers(cell)).iter() {
                    self.weak.add(node, latest[peer]);
                }
                before |= CellSet::only(cell);
            }
            for &[a, b] in pairs.iter() {
                self.strong.add(latest[a.into()], latest[b.into()]);
            }
        }
    }

    pub fn nodes(&self) -> &[Candidate] {
        self.nodes.slice(0, self.count)
    }

    pub fn node(&self, index: usize) -> Candidate {
        self.nodes[index]
    }

    /// One bit stands for each assumption. What it makes false makes other nodes true. Returns
    /// whether any of that is new.
    pub fn follow_strong(&self, is_false: &PerNode<u64, W>, is_true: &mut PerNode<u64, W>) -> bool {
        let mut new = 0;
        for [a, b] in self.strong.iter() {
            new |= is_false[b] & !is_true[a] | is_false[a] & !is_true[b];
            is_true[a] |= is_false[b];
            is_true[b] |= is_false[a];
        }
        new != 0
    }

    pub fn follow_weak(&self, is_true: &PerNode<u64, W>, is_false: &mut PerNode<u64, W>) {
        for [a, b] in self.weak.iter() {
            is_false[a] |= is_true[b];
            is_false[b] |= is_true[a];
        }
    }

    /// The nodes of a shortest chain from `first` being false to `last` being true.
    #[inline(never)] // Its tables are off the stack while the search runs.
    pub fn path(&self, first: usize, last: usize) -> Option<List<Candidate, CHAIN_NODES>> {
        // Searching from the last, so that the way back is in order.
        let [mut made_false_by, mut made_true_by] = [PerNode::<u16, W>::filled(NONE); 2];
        made_false_by[last] = last as u16;
        self.strong.trace(&made_false_by, &mut made_true_by);
        for _ in 1..CHAIN_NODES / 2 {
            if made_true_by[first] == NONE {
                self.weak.trace(&made_true_by, &mut made_false_by);
                self.strong.trace(&made_false_by, &mut made_true_by);
            }
        }
        let (mut path, mut node) = (List::new(), first);
        while made_true_by[node] != NONE && !path.is_full() {
            let partner = usize::from(made_true_by[node]);
            path.push(self.nodes[node]);
            path.push(self.nodes[partner]);
            if partner == last {
                return Some(path);
            }
            node = made_false_by[partner].into();
        }
        impossible(None)
    }
}

const NONE: u16 = u16::MAX;
