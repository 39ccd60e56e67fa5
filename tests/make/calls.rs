//! Wrong calls, optional outputs, the edges of buffers, and the stack.

use crate::common::abi::*;
use crate::common::caller::{Caller, UNWRITTEN};
use crate::common::fence::{EDGES, Edge, Fenced};
use crate::common::making::jigsaw;
use crate::common::variant::Variant;
use crate::common::{groups, random, stack};
use fastrand::Rng;
use std::ffi::c_int;
use std::ptr::{null, null_mut};

const CELLS: usize = 0;
const SOLUTION: usize = 1;
const HARDEST: usize = 2;
const CAGES: usize = 3;
const MEMBERS: usize = 4;
const COUNT: usize = 5;

/// The arguments of both calls that take a recipe. Each output is fenced, and has no room to spare.
struct Call {
    rules: Option<Rules>,
    size: usize,
    format: c_int,
    recipe: Option<Recipe>,
    outputs: [Option<(Fenced, usize)>; 6],
}

impl Call {
    fn new(caller: &Caller, edge: Edge) -> Self {
        let (size, area) = (caller.size(), caller.variant.area());
        let sizes = [size, size, size_of::<Deduction>(), area * size_of::<Group>(), area * 4, 4];
        let outputs = sizes.map(|size| Some((Fenced::output(edge, &vec![UNWRITTEN; size]), size)));
        Self { rules: caller.rules, size, format: caller.format, recipe: None, outputs }
    }

    fn run(&self, killer: bool) -> c_int {
        let rules = self.rules.as_ref().map_or(null(), |rules| rules);
        let recipe = self.recipe.as_ref().map_or(null(), |recipe| recipe);
        let [cells, solution, hardest, cages, members, count] =
            self.outputs.each_ref().map(|out| out.as_ref().map_or(null_mut(), |out| out.0.first));
        let (cells, solution, hardest) = (cells.cast(), solution.cast(), hardest.cast());
        let (size, format) = (self.size, self.format);
        // SAFETY: each output is NULL or large enough, unless the call is refused.
        unsafe {
            if !killer {
                return sudoku_make_puzzle(rules, cells, size, format, recipe, solution, hardest);
            }
            let (cages, members, count) = (cages.cast(), members.cast(), count.cast());
            sudoku_make_cages(
                rules, cells, size, format, recipe, solution, hardest, cages, members, count,
            )
        }
    }

    fn output(&self, index: usize) -> &[u8] {
        // SAFETY: that is the buffer.
        let bytes = |(fenced, size): &(Fenced, usize)| unsafe {
            std::slice::from_raw_parts(fenced.first, *size)
        };
        self.outputs[index].as_ref().map_or(&[], bytes)
    }
}

#[track_caller]
fn refused(killer: bool, status: c_int, spoil: impl Fn(&mut Call)) {
    let mut call = Call::new(&Caller::new(&Variant::CLASSIC, TEXT), Edge::End);
    spoil(&mut call);
    assert_eq!(call.run(killer), status, "{:?}", call.recipe);
    assert!((0..6).flat_map(|index| call.output(index)).all(|&byte| byte == UNWRITTEN));
}

#[test]
fn errors_come_from_minus_one_down_and_write_nothing() {
    let faults: [fn(&mut Call); 5] = [
        |call| call.outputs[CELLS] = None,
        |call| call.rules.as_mut().unwrap().reserved = 1,
        |call| call.format = 3,
        |call| call.size = 82,
        |call| call.recipe = Some(Recipe::default().tries(-1)),
    ];
    for killer in [false, true] {
        for (first, status) in (0..5).zip((-5..0).rev()) {
            refused(killer, status, |call| faults[first..].iter().for_each(|fault| fault(call)));
        }
    }
    for required in [CAGES, MEMBERS, COUNT] {
        refused(true, ERROR_NULL, |call| (call.outputs[required], call.format) = (None, 3));
    }
    for variant in [Variant::latin(13), Variant::boxed(4, 4)] {
        refused(true, ERROR_RULES, |call| call.rules = Caller::new(&variant, TEXT).rules);
    }
}

#[test]
fn a_wrong_recipe_is_refused() {
    let any = Recipe::default();
    let reserved = |index| Recipe { reserved: std::array::from_fn(|n| (n == index).into()), ..any };
    let negative = [-1, c_int::MIN].into_iter().flat_map(|n| {
        [
            any.symmetric(n),
            any.clues(n, 0),
            any.clues(0, n),
            any.rated(n, 0),
            any.rated(0, n),
            any.tries(n),
        ]
    });
    let others = [
        any.symmetric(8),
        any.clues(31, 30),
        any.clues(82, 0),
        any.clues(82, 90),
        any.rated(25, 24),
    ];
    for recipe in negative.chain(others).chain((0..4).map(reserved)) {
        for killer in [false, true] {
            refused(killer, ERROR_ARGUMENT, |call| call.recipe = Some(recipe));
        }
    }
    let widest = any.clues(0, c_int::MAX).rated(0, c_int::MAX).tries(c_int::MAX);
    assert_eq!(Caller::classic(TEXT).make_puzzle(widest), Caller::classic(TEXT).make_puzzle(any));
}

#[test]
fn outputs_stay_in_their_buffers_and_optional_ones_change_nothing() {
    for variant in [Variant::CLASSIC, Variant::latin(1), Variant::latin(2), Variant::boxed(3, 2)] {
        for (format, edge) in
            FORMATS.into_iter().flat_map(|format| EDGES.map(|edge| (format, edge)))
        {
            for killer in [false, true] {
                let caller = Caller::new(&variant, format);
                let (mut full, mut bare) = (Call::new(&caller, edge), Call::new(&caller, edge));
                full.recipe = Some(Recipe::default());
                (bare.outputs[SOLUTION], bare.outputs[HARDEST]) = (None, None);
                assert_eq!((full.run(killer), bare.run(killer)), (OK, OK));
                for index in [CELLS, MEMBERS, COUNT] {
                    assert_eq!(full.output(index), bare.output(index));
                }
                assert_eq!(full.output(CELLS), caller.encode(&caller.decode(full.output(CELLS))));
            }
        }
    }
}

#[test]
fn regions_take_a_side_of_4_to_12() {
    let regions = |side: c_int, [has_regions, has_members]: [bool; 2]| {
        let room = side.clamp(1, 12) as usize;
        let sizes = [room * size_of::<Group>(), room * room * size_of::<c_int>()];
        let [regions, members] = sizes.map(|size| Fenced::output(Edge::End, &vec![0; size]));
        let regions = if has_regions { regions.first.cast() } else { null_mut() };
        let members = if has_members { members.first.cast() } else { null_mut() };
        // SAFETY: there is room for a side that is allowed.
        unsafe { sudoku_make_regions(side, u32::MAX, u32::MAX, regions, members) }
    };
    for side in (-1..=32).chain([260, c_int::MIN, c_int::MAX]) {
        let expected = if (4..=12).contains(&side) { OK } else { ERROR_ARGUMENT };
        assert_eq!(regions(side, [true, true]), expected, "{side}");
        assert_eq!([[false, true], [true, false]].map(|has| regions(side, has)), [ERROR_NULL; 2]);
    }
}

/// The most stack that these recipes take, for a plain puzzle and for a killer.
fn stack_used(variant: &Variant, recipes: &[Recipe]) -> usize {
    let caller = Caller::new(variant, 8);
    let (mut call, mut most) = (Call::new(&caller, Edge::End), 0);
    for (seed, recipe) in (0..).zip(recipes) {
        call.recipe = Some(Recipe { seed, ..recipe.tries(1) });
        for killer in [false, true] {
            most = most.max(stack::used_by(&mut || assert!(call.run(killer) >= OK)));
        }
    }
    println!("side {}: {most} bytes", variant.side);
    most
}

#[test]
fn the_stack_stays_within_its_limits() {
    let any = Recipe::default();
    let ratings = [(0, 0), (10, 20), (25, 49), (66, 74), (75, 99), (90, 0)];
    let mut recipes = ratings.map(|(min, max)| any.rated(min, max)).to_vec();
    recipes.push(any.rated(76, 99).clues(30, 0));
    let (rng, mut mixed) = (&mut Rng::with_seed(1), Variant::CLASSIC);
    let grid = random::grid(rng, &mixed);
    mixed.groups = (DISTINCT..=TABLE).map(|kind| groups::kept(rng, &grid, kind)).collect();

    let small = [Variant::CLASSIC, jigsaw(9, 0, 0), Variant::latin(9), mixed];
    assert!(small.map(|variant| stack_used(&variant, &recipes)).iter().all(|&n| n <= 32 * 1024));
    assert!(stack::used_by(&mut || _ = jigsaw(9, 1, 1)) <= 32 * 1024);
    assert!(stack_used(&Variant::boxed(4, 3), &[any, any.rated(76, 99)]) <= 256 * 1024);
    assert!(stack::used_by(&mut || _ = jigsaw(12, 1, 1)) <= 256 * 1024);
}
