//! Chains of links that are in turn strong and weak. One end of a chain is true, so whatever both
//! ends exclude is false. If the ends exclude each other it is a cycle, and each weak link is such
//! a pair of ends.
//!
//! The search is breadth first, from 64 nodes at once: each has a bit in every node's word.

use super::links::{Graph, Linking, PerNode};
use super::{Candidate, Changes, Effect, List, Marks, Notes, Pattern, Step, rating};
use crate::board::{MAX_SIDE, PerCell, bit};
use crate::explain::step::CHAIN_NODES;
use core::cmp::Reverse;

/// X-chains, X-cycles and Y-cycles.
pub fn plain<const W: usize>(notes: &Notes<W>, changes: &Changes<W>) -> Option<Step<W>> {
    let linkings = [Linking::Units(changes.digits), Linking::Cells];
    // A new Y-cycle needs a new cell with two candidates.
    let may_cycle = changes.cells.meets(&notes.bivalue());
    conclude(notes, easiest(notes, if may_cycle { &linkings } else { &linkings[..1] })?)
}

pub fn mixed<const W: usize>(notes: &Notes<W>, _: &Changes<W>) -> Option<Step<W>> {
    conclude(notes, easiest(notes, &[Linking::Mixed])?)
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

/// Between equal costs the earlier ends win, so that it does not matter where the batches are cut.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Ends {
    first: usize,
    last: usize,
    is_cycle: bool,
}

struct Chain {
    nodes: List<Candidate, CHAIN_NODES>,
    is_cycle: bool,
    rating: u8,
}

#[inline(never)] // The graph and the step need not be on the stack together.
fn easiest<const W: usize>(notes: &Notes<W>, linkings: &[Linking]) -> Option<Chain> {
    let (mut graph, mut cost, mut best) = (Graph::EMPTY, Cost::TOO_HIGH, None);
    for &linking in linkings {
        graph.load(notes, linking);
        let (mut useful, mut ends) = (const { PerNode::filled(0) }, None);
        for from in (0..graph.nodes().len()).step_by(64) {
            mark_useful(notes, &graph, linking, from, &mut useful);
            ends = search(notes, &graph, linking, from, &mut useful, &mut cost).or(ends);
        }
        if let Some(Ends { first, last, is_cycle }) = ends {
            best = Some(Chain { nodes: graph.path(first, last)?, is_cycle, rating: cost.rating });
        }
    }
    best
}

#[inline(never)] // The same.
fn conclude<const W: usize>(notes: &Notes<W>, chain: Chain) -> Option<Step<W>> {
    let Chain { nodes, is_cycle, rating } = chain;
    let mut marks = Marks::NONE;
    add_excluded(notes, *nodes.first()?, *nodes.last()?, &mut marks);
    if is_cycle {
        for &[a, b] in nodes.get(1..)?.as_chunks().0 {
            add_excluded(notes, a, b, &mut marks);
        }
    }
    Some(Step {
        rating,
        pattern: Pattern::Chain { nodes, is_cycle },
        effect: Effect::striking(marks)?,
    })
}

/// Gives each node those of the 64 starts, numbered `from` on, with which it might exclude
/// something. A chain can be read from either end, so one of the two ways is enough.
#[inline(never)] // Its tables and those of the search need not be on the stack together.
fn mark_useful<const W: usize>(
    notes: &Notes<W>,
    graph: &Graph<W>,
    linking: Linking,
    from: usize,
    useful: &mut PerNode<u64, W>,
) {
    let excluded_by = |node: Candidate| notes.atlas.peers(node.cell()) & notes.places(node.digit());
    let mut with_digit = [0; MAX_SIDE + 1];
    // For each cell, the starts that exclude their digit from it.
    let mut excluding = const { PerCell::<u64, W>::filled(0) };
    let starts = graph.nodes().iter().skip(from).take(64).enumerate();
    for (lane, &start) in starts.clone() {
        with_digit[usize::from(start.digit())] |= 1 << lane;
        excluded_by(start).iter().for_each(|cell| excluding[cell] |= 1 << lane);
    }
    for (index, &node) in graph.nodes().iter().enumerate() {
        let earlier = !u64::MAX.unbounded_shl(index.saturating_sub(from) as u32);
        let mut lanes = with_digit[usize::from(node.digit())] & earlier;
        // The scale takes an open Y-chain for a mixed one.
        lanes &= if linking == Linking::Cells { excluding[node.cell()] } else { u64::MAX };
        if lanes != 0 {
            lanes &= excluded_by(node).iter().fold(0, |all, cell| all | excluding[cell]);
        }
        useful[index] = lanes;
    }
    if linking == Linking::Mixed {
        starts.for_each(|(lane, start)| excluding[start.cell()] |= 1 << lane);
        for (index, node) in graph.nodes().iter().enumerate() {
            useful[index] |= excluding[node.cell()] & !with_digit[usize::from(node.digit())];
        }
    }
}

/// The best chain from one of those starts, if it beats `cost`.
#[inline(never)] // Its tables and those that build the graph need not be on the stack together.
fn search<const W: usize>(
    notes: &Notes<W>,
    graph: &Graph<W>,
    linking: Linking,
    from: usize,
    untested: &mut PerNode<u64, W>,
    cost: &mut Cost,
) -> Option<Ends> {
    let mut is_false = const { PerNode::<u64, W>::filled(0) };
    let mut is_true = const { PerNode::<u64, W>::filled(0) };
    let (count, mut best) = (graph.nodes().len(), None);
    (from..count.min(from + 64)).for_each(|node| is_false[node] = 1 << (node % 64));
    for links in 1..=CHAIN_NODES / 2 {
        if Cost::of(linking, links, true, usize::MAX) >= *cost {
            break;
        }
        if links > 1 {
            graph.follow_weak(&is_true, &mut is_false);
        }
        if !graph.follow_strong(&is_false, &mut is_true) {
            break;
        }
        for last in 0..count {
            let mut starts = is_true[last] & untested[last];
            untested[last] &= !starts;
            while starts != 0 {
                let first = from + starts.trailing_zeros() as usize;
                starts &= starts - 1;
                if let (strikes @ 1.., is_cycle) = weigh(notes, graph.node(first), graph.node(last))
                {
                    let found = (
                        Cost::of(linking, links, is_cycle, strikes),
                        Some(Ends { first, last, is_cycle }),
                    );
                    (*cost, best) = found.min((*cost, best));
                }
            }
        }
    }
    best
}

/// How many candidates two useful ends both exclude, or just 1 if their digits differ; and
/// whether they close a cycle.
#[inline]
fn weigh<const W: usize>(notes: &Notes<W>, a: Candidate, b: Candidate) -> (usize, bool) {
    if a.digit() != b.digit() {
        let others = notes.of(b.cell()) & !bit(a.digit()) & !bit(b.digit());
        return (usize::from(a.cell() != b.cell() || others != 0), false);
    }
    let peers = notes.atlas.peers(a.cell());
    let victims = peers & notes.atlas.peers(b.cell()) & notes.places(a.digit());
    (victims.len(), peers.contains(b.cell()))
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
