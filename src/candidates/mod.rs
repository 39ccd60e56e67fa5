//! What each cell may still hold, and what each kind of rule strikes from it.
//!
//! `Candidates` is the store, and `Layout` says which cells see each other. `narrow_group` applies
//! one of the caller's groups once. `Network` applies every rule that a change touches, and more
//! that follow from them, until nothing changes.

mod bands;
pub mod cage;
mod combinations;
mod distinct;
mod layout;
mod leftovers;
mod network;
mod relation;
mod store;
pub mod sum;
pub mod totals;

pub use distinct::Spread;
pub use layout::{Layout, MAX_UNITS};
pub use network::{Network, SLOTS};
pub use store::{Candidates, Mark};

use crate::board::{Group, Kind};

/// No filling of the cells keeps the rules. The store is then fit only to be undone or reset.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contradiction;

pub type Narrowed = Result<(), Contradiction>;

fn require(possible: bool) -> Narrowed {
    if possible { Ok(()) } else { Err(Contradiction) }
}

/// Strikes digits that `group` rules out, from its own cells. A second call may find more, and no
/// call lets a filled group that is wrong pass.
pub fn narrow_group<const W: usize>(
    candidates: &mut Candidates<W>,
    layout: &Layout<W>,
    group: Group,
) -> Narrowed {
    match (group.kind, group.sum()) {
        (Kind::Distinct, None) => distinct::narrow(candidates, group.members()),
        (Kind::Distinct, Some(total)) => cage::narrow(candidates, group.members(), total).map(drop),
        (_, Some(total)) => sum::narrow(candidates, layout, sum::terms_of(group), total),
        (Kind::Run, None) => cage::narrow_run(candidates, group.members()).map(drop),
        (_, None) => relation::narrow(candidates, group, layout.rules.shape.side()),
    }
}
