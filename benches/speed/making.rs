//! The kinds of puzzle that the generator is timed on.

use crate::common::abi::{OK, Recipe, TEXT, sudoku_make_puzzle};
use crate::common::caller::Caller;
use crate::common::making::{LEVELS, jigsaw};
use crate::common::variant::Variant;
use std::ptr::null_mut;

pub struct Order {
    pub name: &'static str,
    /// How many seeds to time.
    pub seeds: u32,
    /// Makes the puzzle of a seed, and insists that it meets its recipe.
    pub make: Box<dyn Fn(u32)>,
}

impl Order {
    fn new(name: &'static str, seeds: u32, variant: &Variant, recipe: Recipe) -> Self {
        let caller = Caller::new(variant, TEXT);
        // The safe wrapper's copies would show in the time of a classic puzzle.
        let make = move |seed| {
            let (recipe, mut puzzle) = (Recipe { seed, ..recipe }, [0u8; 625]);
            let (rules, cells, size) = (caller.rules(), puzzle.as_mut_ptr().cast(), caller.size());
            assert!(size <= puzzle.len());
            // SAFETY: the board has room.
            let status = unsafe {
                sudoku_make_puzzle(rules, cells, size, TEXT, &recipe, null_mut(), null_mut())
            };
            assert_eq!(status, OK);
        };
        Self { name, seeds, make: Box::new(make) }
    }
}

/// The first is a minimal classic puzzle.
pub fn orders() -> Vec<Order> {
    let (any, classic) = (Recipe::default(), &Variant::CLASSIC);
    let (sixteen, twenty_five) = (&Variant::boxed(4, 4), &Variant::boxed(5, 5));
    let level = |(name, min, max)| Order::new(name, 10_000, classic, any.rated(min, max));
    let jigsaw = |seed| {
        let caller = Caller::new(&jigsaw(9, seed, 0), TEXT);
        assert_eq!(caller.make_puzzle(Recipe::seeded(seed)).status, OK);
    };
    let caller = Caller::classic(TEXT);
    let killer = move |seed| assert_eq!(caller.make_cages(Recipe::seeded(seed)).clue_count(), 0);

    let mut orders = vec![Order::new("minimal", 10_000, classic, any)];
    orders.extend(LEVELS.map(level));
    orders.extend([
        Order::new("20 clues", 100, classic, any.clues(20, 20)),
        Order::new("16x16, up to 23", 100, sixteen, any.rated(0, 23)),
        Order::new("16x16, up to 40", 50, sixteen, any.rated(0, 40)),
        Order::new("25x25, up to 40", 5, twenty_five, any.rated(0, 40)),
        Order { name: "jigsaw, with its regions", seeds: 500, make: Box::new(jigsaw) },
        Order { name: "killer", seeds: 1000, make: Box::new(killer) },
    ]);
    orders
}
