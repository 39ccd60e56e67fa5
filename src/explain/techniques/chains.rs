//! Chains of links that are in turn strong and weak. One end of a chain is true, so whatever both
//! ends exclude is false. If the ends exclude each other it is a cycle, and each weak link is such
//! a pair of ends.
//!
//! The search is breadth first, from 64 nodes at once: each has a bit in every node's word.

use super::links::{Graph, Linking, PerNode};
use super::{Candidate, Changes, Effect, Marks, Notes, Pattern, Step, rating};
use crate::board::{MAX_SIDE, PerCell, bit};
use crate::explain::step::CHAIN_NODES;
use core::cmp::Reverse;

/// X-chains, X-cycles and Y-cycles.
pub fn plain<const W: usize>(notes: &Notes<W>, changes: &Changes<W>) -> Option<Step<W>> {
    let linkings = [Linking::Units(changes.digits), Linking::Cells];
    // A new Y-cycle needs a new cell with two candidates.
    easiest(notes, if changes.cells.meets(&notes.bivalue()) { &linkings } else { &linkings[..1] })
}

pub fn mixed<const W: usize>(notes: &Notes<W>, _: &Changes<W>) -> Option<Step<W>> {
    easiest(notes, &[Linking::Mixed])
}

/// Of two chains, the one with the lesser cost is offered.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    rating: u8,
    nodes: usize,
    strikes: Reverse<usize>,
}

impl Cost {
    const TOO_HIGH: Self = Self { rating: rating::CONTRADICTION, nodes: 0, strikes: Reverse(0) };

    fn of(linking: Linking, links: usize, is_cycle: bool, strikes: usize) -> Self {
        let base = match linking {
            Linking::Mixed => rating::MIXED_CHAIN,
            _ if is_cycle => rating::PLAIN_CYCLE,
            _ => rating::X_CHAIN,
        };
        // The scale counts the candidate that an open chain strikes, at both ends.
        let nodes = 2 * links + if is_cycle { 0 } else { 2 };
        Self { rating: base + rating::for_nodes(nodes), nodes, strikes: Reverse(strikes) }
    }
}

#[derive(Clone, Copy)]
struct Ends {
    first: usize,
    last: usize,
    is_cycle: bool,
}

fn easiest<const W: usize>(notes: &Notes<W>, linkings: &[Linking]) -> Option<Step<W>> {
    let (mut graph, mut cost, mut best) = (Graph::EMPTY, Cost::TOO_HIGH, None);
    for &linking in linkings {
        graph.load(notes, linking);
        let batches = (0..graph.nodes().len()).step_by(64);
        let ends = batches.filter_map(|from| search(notes, &graph, linking, from, &mut cost));
        if let Some(Ends { first, last, is_cycle }) = ends.last() {
            best = Some((graph.path(first, last)?, is_cycle));
        }
    }
    let (nodes, is_cycle) = best?;
    let mut marks = Marks::NONE;
    add_excluded(notes, *nodes.first()?, *nodes.last()?, &mut marks);
    if is_cycle {
        for &[a, b] in nodes.get(1..)?.as_chunks().0 {
            add_excluded(notes, a, b, &mut marks);
        }
    }
    let effect = Effect::striking(marks)?;
    Some(Step { rating: cost.rating, pattern: Pattern::Chain { nodes, is_cycle }, effect })
}

/// The best chain that starts at one of the 64 nodes numbered `from` on, if it beats `cost`.
#[inline(never)] // Its tables and those that build the graph need not be on the stack together.
fn search<const W: usize>(
    notes: &Notes<W>,
    graph: &Graph<W>,
    linking: Linking,
    from: usize,
    cost: &mut Cost,
) -> Option<Ends> {
    let [mut is_false, mut is_true, mut untested] = [PerNode::<u64, W>::filled(0); 3];
    let count = graph.nodes().len();
    (from..count.min(from + 64)).for_each(|node| is_false[node] = 1 << (node % 64));
    mark_promising(notes, graph, linking, from, &mut untested);

    let (mut best, mut reached) = (None, 0);
    for links in 1..=CHAIN_NODES / 2 {
        if Cost::of(linking, links, true, usize::MAX) >= *cost {
            break;
        }
        if links > 1 {
            graph.follow_weak(&is_true, &mut is_false);
        }
        graph.follow_strong(&is_false, &mut is_true);
        for last in 0..count {
            let mut starts = is_true[last] & untested[last];
            untested[last] &= !starts;
            while starts != 0 {
                let first = from + starts.trailing_zeros() as usize;
                starts &= starts - 1;
                let (strikes, is_cycle) = weigh(notes, graph.node(first), graph.node(last));
                // The scale takes an open Y-chain for a mixed one.
                if strikes != 0 && (is_cycle || linking != Linking::Cells) {
                    let new = Cost::of(linking, links, is_cycle, strikes);
                    // Ties go to the earliest start, wherever the batches happen to be cut.
                    if new < *cost
                        || new == *cost && best.is_some_and(|old: Ends| first < old.first)
                    {
                        (*cost, best) = (new, Some(Ends { first, last, is_cycle }));
                    }
                }
            }
        }
        // Bits are only ever added, so the sum grows until the search is exhausted.
        let sum = is_true.slice(0, count).iter().map(|&bits| u128::from(bits)).sum();
        if core::mem::replace(&mut reached, sum) == sum {
            break;
        }
    }
    best
}

/// Gives each node the starts with which it might exclude something. A chain can be read from
/// either end, so one of the two ways is enough.
fn mark_promising<const W: usize>(
    notes: &Notes<W>,
    graph: &Graph<W>,
    linking: Linking,
    from: usize,
    promising: &mut PerNode<u64, W>,
) {
    let mut with_digit = [0; MAX_SIDE + 1];
    // The starts that exclude a candidate of each cell.
    let mut excluding = PerCell::<u64, W>::filled(0);
    for (lane, start) in graph.nodes().iter().skip(from).take(64).enumerate() {
        with_digit[usize::from(start.digit())] |= 1 << lane;
        if linking == Linking::Mixed {
            let seen = notes.atlas.peers(start.cell()) & notes.places(start.digit());
            seen.iter().for_each(|cell| excluding[cell] |= 1 << lane);
            excluding[start.cell()] |= 1 << lane;
        }
    }
    for (index, node) in graph.nodes().iter().enumerate() {
        let same_digit = with_digit[usize::from(node.digit())];
        let earlier = !u64::MAX.unbounded_shl(index.saturating_sub(from) as u32);
        promising[index] = same_digit & earlier | !same_digit & excluding[node.cell()];
    }
}

/// How many candidates two promising ends both exclude, or just 1 if their digits differ; and
/// whether they close a cycle.
#[inline]
fn weigh<const W: usize>(notes: &Notes<W>, a: Candidate, b: Candidate) -> (usize, bool) {
    if a.digit() != b.digit() {
        let others = notes.of(b.cell()) & !bit(a.digit()) & !bit(b.digit());
        return (usize::from(a.cell() != b.cell() || others != 0), false);
    }
    let peers = notes.atlas.peers(a.cell());
    let victims = peers & notes.atlas.peers(b.cell()) & notes.places(a.digit());
    if victims.is_empty() { (0, false) } else { (victims.len(), peers.contains(b.cell())) }
}

/// Adds the candidates that `a` and `b` both exclude.
fn add_excluded<const W: usize>(
    notes: &Notes<W>,
    a: Candidate,
    b: Candidate,
    marks: &mut Marks<W>,
) {
    let peers = notes.atlas.peers(a.cell());
    if a.digit() == b.digit() {
        let victims = peers & notes.atlas.peers(b.cell()) & notes.places(a.digit());
        victims.iter().for_each(|cell| marks.add(cell, bit(a.digit())));
    } else if a.cell() == b.cell() {
        marks.add(a.cell(), notes.of(a.cell()) & !bit(a.digit()) & !bit(b.digit()));
    } else if peers.contains(b.cell()) {
        marks.add(a.cell(), notes.of(a.cell()) & bit(b.digit()));
        marks.add(b.cell(), notes.of(b.cell()) & bit(a.digit()));
    }
}
