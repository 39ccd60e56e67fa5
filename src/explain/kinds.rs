//! What a step is called, and where a player should look for it.

use super::scene::Scene;
use super::step::{DeadEnd, Deadly, Escape, Pattern};
use crate::board::{Kind, Rule, Unit, bit};

/// The numbers are those of the C constants.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Technique {
    LastCell = 1,
    HiddenSingle = 2,
    NakedSingle = 3,
    Pointing = 4,
    Claiming = 5,
    NakedSet = 6,
    HiddenSet = 7,
    Fish = 8,
    Wing = 9,
    Uniqueness = 10,
    Chain = 11,
    Sum = 12,
    Relation = 13,
    Contradiction = 14,
    Search = 15,
}

#[derive(Clone, Copy)]
pub struct StepKind {
    pub technique: Technique,
    /// The size of a set, a fish or a wing.
    pub order: Option<u8>,
    pub name: &'static str,
}

/// The name of a step by a relation that players have no word for.
pub const ANY_RELATION: &str = "relation";

impl Scene<'_> {
    pub fn kind(&self) -> StepKind {
        use Technique::*;
        let plain = |technique, name| StepKind { technique, order: None, name };
        let sized = |technique, order: u32, names: &[&'static str]| {
            let name = names.get(order.wrapping_sub(2) as usize).copied().unwrap_or_default();
            StepKind { technique, order: Some(order as u8), name }
        };
        let by_group = |index| if self.rule_of(index) == Rule::Sum { Sum } else { Relation };
        let is_direct = self.placed.is_some();
        let is_line = |unit| matches!(self.map.unit(unit), Unit::Row(_) | Unit::Column(_));
        match *self.pattern {
            Pattern::LastCell { .. } => plain(LastCell, "last cell"),
            Pattern::HiddenSingle { .. } => plain(HiddenSingle, "hidden single"),
            Pattern::NakedSingle => plain(NakedSingle, "naked single"),
            Pattern::Locked { unit, .. } => match (!is_line(unit), is_direct) {
                (true, true) => plain(Pointing, "direct pointing"),
                (true, false) => plain(Pointing, "pointing"),
                (false, true) => plain(Claiming, "direct claiming"),
                (false, false) => plain(Claiming, "claiming"),
            },
            Pattern::NakedSet(set) => {
                let names = ["naked pair", "naked triple", "naked quad"];
                sized(NakedSet, set.digits.count_ones(), &names)
            }
            Pattern::HiddenSet(set) if is_direct => {
                let names = ["direct hidden pair", "direct hidden triple"];
                sized(HiddenSet, set.digits.count_ones(), &names)
            }
            Pattern::HiddenSet(set) => {
                let names = ["hidden pair", "hidden triple", "hidden quad"];
                sized(HiddenSet, set.digits.count_ones(), &names)
            }
            Pattern::Fish { base, .. } => {
                sized(Fish, base.count_ones(), &["X-wing", "swordfish", "jellyfish"])
            }
            Pattern::Wing { pivot, .. } => {
                sized(Wing, self.of(pivot).count_ones(), &["XY-wing", "XYZ-wing"])
            }
            Pattern::Deadly { shape: Deadly::Grave, .. } => plain(Uniqueness, "bivalue grave"),
            Pattern::Deadly { shape: Deadly::Loop { cells, .. }, .. } => {
                plain(Uniqueness, if cells.len() == 4 { "unique rectangle" } else { "unique loop" })
            }
            Pattern::Chain { ref nodes, is_cycle } => {
                let links = nodes.as_chunks::<2>().0;
                let one_digit =
                    nodes.iter().fold(0, |all, node| all | bit(node.digit())).is_power_of_two();
                let in_cells = links.iter().all(|[no, yes]| no.cell() == yes.cell());
                let name = match is_cycle {
                    true if one_digit => "X-cycle",
                    true if in_cells => "Y-cycle",
                    true => "cycle",
                    false if one_digit && links.len() == 2 => "turbot fish",
                    false if one_digit => "X-chain",
                    false if in_cells => "XY-chain",
                    false => "forcing chain",
                };
                plain(Chain, name)
            }
            Pattern::Pair { index, .. } | Pattern::Group { index } => {
                let noun = self.group(index).map(|group| group.noun());
                let name = noun.filter(|&noun| !matches!(noun, "group" | "line"));
                plain(by_group(index), name.unwrap_or(ANY_RELATION))
            }
            Pattern::CageNeeds { index, .. } => plain(by_group(index), "needed digit"),
            Pattern::Total { .. } => plain(Sum, "unit total"),
            Pattern::Contradiction(_) => plain(Contradiction, "contradiction"),
            Pattern::Search => plain(Search, "search"),
        }
    }

    /// The unit or group to look at, as a rule and an index.
    pub fn focus(&self) -> Option<(Rule, usize)> {
        let of_group = |index| Some((self.rule_of(index), index));
        let unit = match *self.pattern {
            Pattern::LastCell { unit }
            | Pattern::HiddenSingle { unit }
            | Pattern::Total { first: unit, .. } => unit,
            Pattern::Locked { unit, then, .. } => then.unwrap_or(unit),
            Pattern::NakedSet(set) | Pattern::HiddenSet(set) => set.unit,
            Pattern::Deadly { escape, .. } => match escape {
                Escape::Naked(set) | Escape::Hidden(set) => set.unit,
                Escape::Locked { unit, .. } => unit,
                Escape::OneCell | Escape::OneDigit => return None,
            },
            Pattern::Contradiction(ref refutation) => match refutation.end {
                DeadEnd::NoPlace { unit, .. } => unit,
                DeadEnd::Group { index } => return of_group(index),
                DeadEnd::NoDigit { .. } => return None,
            },
            _ => return of_group(self.pattern.group()?),
        };
        let unit = self.map.unit(unit);
        Some((unit.rule(), unit.index() as usize))
    }

    fn rule_of(&self, index: usize) -> Rule {
        match self.group(index) {
            Some(group) if group.sum().is_some() => Rule::Sum,
            Some(group) if group.kind != Kind::Distinct => Rule::Relation,
            _ => Rule::Group,
        }
    }
}
