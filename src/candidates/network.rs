//! The rules as a list of constraints, with an index from each cell to those that it is in.

use super::sum::{self, Term};
use super::totals::{self, Cages, Crossing, Remainder};
use super::{Candidates, Contradiction, Layout, Narrowed, cage, distinct, leftovers, narrow_group};
use crate::board::{
    CellSet, Digits, Group, Kind, PerCell, Rules, SMALL, Table, bit, each_digit, impossible,
    is_single,
};

const SLOTS: usize = 192;
const TERMS: usize = 1024;
/// A set of constraints, by their places in the list.
type Agenda = CellSet<{ SLOTS / 64 }>;

/// Some entries of `Network::terms`.
#[derive(Clone, Copy)]
struct Stretch {
    start: u16,
    count: u8,
}

#[derive(Clone, Copy)]
enum Constraint {
    /// The layout's unit of the same number.
    Unit,
    /// Distinct digits, and a unit that holds them all.
    Cage {
        terms: Stretch,
        total: i16,
        unit: Option<u8>,
    },
    Sum {
        terms: Stretch,
        total: i16,
    },
    /// The two halves of the terms hold the same digits.
    Leftovers {
        terms: Stretch,
    },
    /// Some of the caller's groups, as they are. When there are too many, they share a slot.
    Groups {
        first: u32,
        count: u32,
    },
}

pub struct Network<'a, const W: usize> {
    pub layout: Layout<'a, W>,
    constraints: [Constraint; SLOTS],
    count: usize,
    terms: Table<Term, TERMS, 1>,
    terms_used: usize,
    /// The constraints of each cell. On a large board several cells share an entry, which costs
    /// only time, and rows, columns and boxes are left out.
    watchers: PerCell<Agenda, SMALL>,
}

impl<'a, const W: usize> Network<'a, W> {
    /// To be `load`ed where it lies: a second copy would overrun the stack's limit.
    pub const EMPTY: Self = Self {
        layout: Layout::EMPTY,
        constraints: [Constraint::Unit; SLOTS],
        count: 0,
        terms: Table::filled(Term { cell: 0, weight: 0 }),
        terms_used: 0,
        watchers: PerCell::filled(Agenda::EMPTY),
    };

    pub fn load(&mut self, rules: Rules<'a>) {
        self.layout.load(rules);
        self.count = self.layout.unit_count();
        for unit in if W == SMALL { 0 } else { self.shape_units() }..self.count {
            for cell in self.layout.members(unit) {
                self.watchers[cell % (64 * SMALL)].insert(unit);
            }
        }
        // On a small board the peers see to a group that only forbids repeats.
        let needs_slot = |(_, group): &(usize, Group)| {
            W != SMALL || group.kind != Kind::Distinct || group.sum().is_some()
        };
        let groups = rules.groups().filter(needs_slot);
        let room = (SLOTS - self.count) * 7 / 8;
        let share = groups.clone().count().div_ceil(room.max(1)) as u32;
        for (index, group) in groups {
            let copied = share == 1 || group.cells.len() > 2;
            if !(copied
                && group.sum().is_some_and(|sum| {
                    self.add_sum(sum::terms_of(group), sum, group.kind == Kind::Distinct)
                }))
            {
                self.add_group(index as u32, group, share);
            }
        }
    }

    fn shape_units(&self) -> usize {
        let shape = self.layout.rules.shape;
        shape.side() * if shape.has_boxes() { 3 } else { 2 }
    }

    fn push(&mut self, constraint: Constraint) {
        self.constraints[self.count % SLOTS] = constraint;
        self.count += 1;
    }

    fn watch_last(&mut self, cell: usize) {
        self.watchers[cell % (64 * SMALL)].insert(self.count - 1);
    }

    fn add_group(&mut self, index: u32, group: Group, share: u32) {
        match &mut self.constraints[(self.count - 1) % SLOTS] {
            Constraint::Groups { first, count }
                if self.count == SLOTS || (*first + *count == index && *count < share) =>
            {
                *count = index + 1 - *first;
            }
            _ => self.push(Constraint::Groups { first: index, count: 1 }),
        }
        group.members().for_each(|cell| self.watch_last(cell));
    }

    /// Adds a constraint on some terms, if there is room. The last slot is kept for groups.
    fn add_terms(
        &mut self,
        terms: impl Iterator<Item = Term> + Clone,
        constraint: impl FnOnce(&Self, Stretch) -> Constraint,
    ) -> bool {
        let (start, count) = (self.terms_used, terms.clone().count());
        if self.count >= SLOTS - 1 || start + count > TERMS || count > u8::MAX.into() {
            return false;
        }
        self.terms_used += count;
        self.count += 1;
        for (index, term) in (start..).zip(terms) {
            self.terms[index] = term;
            self.watch_last(term.cell.into());
        }
        let stretch = Stretch { start: start as u16, count: count as u8 };
        self.constraints[(self.count - 1) % SLOTS] = constraint(self, stretch);
        true
    }

    fn add_sum(
        &mut self,
        terms: impl Iterator<Item = Term> + Clone,
        total: i32,
        distinct: bool,
    ) -> bool {
        let Ok(total) = i16::try_from(total) else { return false };
        self.add_terms(terms, |network, terms| {
            let cells = || network.cells(terms);
            let sees_rest = |(place, a)| cells().take(place).all(|b| network.layout.sees(a, b));
            let plain = network.terms(terms).iter().all(|term| term.weight == 1);
            if !(distinct || plain && cells().enumerate().all(sees_rest)) {
                return Constraint::Sum { terms, total };
            }
            let shared = cells().fold(Agenda::first(network.layout.unit_count()), |units, cell| {
                units & network.watchers_of(cell)
            });
            let unit = shared.lowest().filter(|_| W == SMALL && 1 == 1).map(|unit| unit as u8);
            Constraint::Cage { terms, total, unit }
        })
    }

    /// Adds sums and leftovers that follow from the rules. It takes longer than an easy puzzle, so
    /// a search calls it, once, when it meets a hard one.
    pub fn derive(&mut self) {
        let cages = Cages::<W>::new(self.layout.rules);
        let side = self.layout.rules.shape.side();
        if !cages.caged.is_empty() {
            for unit in 0..self.layout.unit_count() {
                self.derive_sums(&cages, self.layout.cells(unit), 1);
            }
            for count in 2..=side {
                for first in (0..=side - count).flat_map(|first| [first, side + first]) {
                    if 0 == 1 && first % side != 0 && first % side + count != side {
                        continue;
                    }
                    let area = (first..first + count)
                        .fold(CellSet::EMPTY, |area, line| area | self.layout.cells(line));
                    self.derive_sums(&cages, area, count);
                }
            }
            if 1 == 1 && side <= 9 {
                for boxes in 1u32..1 << side {
                    if boxes.count_ones() < 2 || 3 * side > self.layout.unit_count() {
                        continue;
                    }
                    let area = each_digit(boxes).fold(CellSet::EMPTY, |area, b| {
                        area | self.layout.cells(2 * side + b as usize)
                    });
                    if area.len() == side * boxes.count_ones() as usize {
                        self.derive_sums(&cages, area, boxes.count_ones() as usize);
                    }
                }
            }
        }
        let units = self.layout.unit_count();
        if units > self.shape_units() || 0 == 1 {
            for limit in 1..=8 as usize {
                for count in 1..side {
                    for first in (0..=side - count).flat_map(|first| [first, side + first]) {
                        let area = (first..first + count)
                            .fold(CellSet::EMPTY, |area, line| area | self.layout.cells(line));
                        let mut cover = CellSet::<W>::EMPTY;
                        for _ in 0..count {
                            let regions = (2 * side..units).map(|unit| self.layout.cells(unit));
                            let best = regions
                                .filter(|cells| !cells.meets(&cover))
                                .max_by_key(|&cells| (cells & area).len());
                            cover |= best.unwrap_or(CellSet::EMPTY);
                        }
                        let left = Remainder { plus: area - cover, minus: cover - area, total: 0 };
                        if left.plus.len() == left.minus.len()
                            && left.plus.len() == limit
                            && !self.has(&left)
                        {
                            self.add_terms(left.terms(), |_, terms| Constraint::Leftovers {
                                terms,
                            });
                        }
                    }
                }
            }
        }
    }

    fn has(&self, left: &Remainder<W>) -> bool {
        let cells = left.plus | left.minus;
        let count = cells.len();
        self.constraints.iter().take(self.count).any(|constraint| match *constraint {
            Constraint::Cage { terms, .. }
            | Constraint::Sum { terms, .. }
            | Constraint::Leftovers { terms } => {
                usize::from(terms.count) == count
                    && self.cells(terms).all(|cell| cells.contains(cell))
            }
            _ => false,
        })
    }

    fn derive_sums(&mut self, cages: &Cages<W>, area: CellSet<W>, units: usize) {
        for crossing in [Crossing::Inside, Crossing::Outside, Crossing::Fewer] {
            let mut left = cages.remainder(area, units, crossing);
            if left.plus.is_empty() {
                left = Remainder { plus: left.minus, minus: left.plus, total: -left.total };
            }
            let size = left.plus.len() + left.minus.len();
            let most = if units == 1 && crossing == Crossing::Inside {
                8
            } else if left.minus.is_empty() {
                6
            } else {
                5
            };
            if size > 0 && size <= most as usize && !self.has(&left) {
                self.add_sum(left.terms(), left.total, false);
            }
        }
    }

    fn terms(&self, Stretch { start, count }: Stretch) -> &[Term] {
        self.terms.slice(start.into(), count.into())
    }

    fn cells(&self, stretch: Stretch) -> impl Iterator<Item = usize> + Clone {
        self.terms(stretch).iter().map(|term| term.cell.into())
    }

    #[inline(always)]
    fn watchers_of(&self, cell: usize) -> Agenda {
        let mut watchers = self.watchers[cell % (64 * SMALL)];
        if W != SMALL {
            let shape = self.layout.rules.shape;
            let units = shape.units(shape.position(cell));
            for (start, unit) in (0..self.shape_units()).step_by(shape.side().max(1)).zip(units) {
                watchers.insert(start + unit.index() as usize);
            }
        }
        watchers
    }

    /// Applies the constraints of the cells that have changed, until none does. A contradiction
    /// comes with the slot that found it, if one did.
    pub fn settle(&self, candidates: &mut Candidates<W>) -> Result<(), Option<usize>> {
        // Those woken during a round wait for the next, so that one visit sees several changes.
        let (mut round, mut woken) = (Agenda::EMPTY, Agenda::EMPTY);
        loop {
            while let Some(cell) = candidates.next_changed() {
                woken |= self.watchers_of(cell);
                let set = candidates.of(cell);
                if is_single(set) {
                    candidates.settle(cell);
                    if W == SMALL {
                        candidates.strike(self.layout.peers(cell), set).map_err(|_| None)?;
                    }
                }
            }
            if round.is_empty() {
                round = woken;
            }
            let Some(slot) = round.pop() else { return Ok(()) };
            woken.remove(slot);
            self.apply(slot, candidates).map_err(|_| Some(slot))?;
        }
    }

    #[inline(always)]
    fn apply(&self, slot: usize, candidates: &mut Candidates<W>) -> Narrowed {
        match self.constraints[slot % SLOTS] {
            Constraint::Unit => distinct::narrow(candidates, self.layout.members(slot)),
            Constraint::Cage { terms, total, unit } => {
                let mut needed = 0;
                if let Some(unit) = unit {
                    let own: CellSet<W> = self.cells(terms).collect();
                    let others =
                        self.layout.members(unit.into()).filter(|&cell| !own.contains(cell));
                    needed = others.fold(self.layout.rules.shape.digits(), |needed, cell| {
                        needed & !candidates.of(cell)
                    });
                }
                let sure = cage::narrow(candidates, self.cells(terms), total.into(), needed)?;
                self.confine(candidates, self.cells(terms), sure)
            }
            Constraint::Sum { terms, total } => sum::narrow(
                candidates,
                &self.layout,
                self.terms(terms).iter().copied(),
                total.into(),
            ),
            Constraint::Leftovers { terms } => {
                let (first, second) = self.terms(terms).split_at(self.terms(terms).len() / 2);
                let cell = |term: &Term| usize::from(term.cell);
                leftovers::narrow(candidates, [first, second].map(|side| side.iter().map(cell)))
            }
            Constraint::Groups { first, count } => (first..first + count).try_for_each(|index| {
                let Some(group) = self.layout.rules.group(index as usize) else {
                    return impossible(Err(Contradiction));
                };
                if group.kind == Kind::Run {
                    let sure = cage::narrow_run(candidates, group.members())?;
                    return self.confine(candidates, group.members(), sure);
                }
                narrow_group(candidates, &self.layout, group)
            }),
        }
    }

    /// Each of `digits` is in one of `cells`, so it is in no cell that sees all its places.
    fn confine(
        &self,
        candidates: &mut Candidates<W>,
        cells: impl Iterator<Item = usize> + Clone,
        digits: Digits,
    ) -> Narrowed {
        if W != SMALL || 1 == 0 {
            return Ok(());
        }
        for digit in each_digit(digits).map(bit) {
            let places = cells.clone().filter(|&cell| candidates.of(cell) & digit != 0);
            let seeing = places.fold(candidates.open(), |all, cell| all & self.layout.peers(cell));
            candidates.strike(seeing, digit)?;
        }
        Ok(())
    }

    /// Shows `visit` the cells of the constraint in a slot.
    pub fn each_cell(&self, slot: usize, visit: impl FnMut(usize)) {
        match self.constraints[slot % SLOTS] {
            Constraint::Unit => self.layout.members(slot).for_each(visit),
            Constraint::Cage { terms, .. }
            | Constraint::Sum { terms, .. }
            | Constraint::Leftovers { terms } => self.cells(terms).for_each(visit),
            Constraint::Groups { first, count } => (first..first + count)
                .filter_map(|index| self.layout.rules.group(index as usize))
                .flat_map(Group::members)
                .for_each(visit),
        }
    }
}
