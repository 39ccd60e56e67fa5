"""Other sizes, and every kind of group."""

import gc
import pickle
import re
from collections.abc import Callable

import libsudoku as sudoku
import pytest
from libsudoku import Group, Kind, Rules

# Two cells that share no unit, and what each group demands of their digits.
CELLS = [(0, 0), (4, 4)]
KINDS: list[tuple[Group, Callable[[int, int], bool]]] = [
    (Group(CELLS, n=8), lambda a, b: a != b and a + b == 8),
    (Group(CELLS, "total", 8), lambda a, b: a + b == 8),
    (Group(CELLS, "arrow"), lambda a, b: a == b),
    (Group(CELLS, "weighted", -1, weights=[2, -1]), lambda a, b: 2 * a - b == -1),
    (Group(CELLS, "only", digits={2, 9}), lambda a, b: {a, b} <= {2, 9}),
    (Group(CELLS, "rising"), lambda a, b: a < b),
    (Group(CELLS, "run"), lambda a, b: abs(a - b) == 1),
    (Group(CELLS, "palindrome"), lambda a, b: a == b),
    (Group(CELLS, "apart", 5), lambda a, b: abs(a - b) >= 5),
    (Group(CELLS, "difference", 2), lambda a, b: abs(a - b) == 2),
    (Group(CELLS, "ratio", 3), lambda a, b: 3 * min(a, b) == max(a, b)),
    (Group(CELLS, "table", follows=[[9 - d] for d in range(9)]), lambda a, b: a + b == 10),
]


def test_every_kind() -> None:
    variants = [(Rules(groups=[group]), holds) for group, holds in KINDS]
    assert [rules.groups[0].kind for rules, _ in variants] == list(Kind)
    for rules, holds in variants:
        for a in range(1, 10):
            for b in range(1, 10):
                assert sudoku.is_valid(f"{a}{'.' * 39}{b}{'.' * 40}", rules) == holds(a, b), rules


def test_the_highest_digit_fits_a_mask() -> None:
    rules = Rules(31, boxes=False, groups=[Group([0], "only", digits=[1, 31])])
    assert sudoku.candidates([0] * 961, rules)[0][0] == {1, 31}


def test_rules_keep_their_own_copy() -> None:
    cells = [0, 1]
    rules = Rules(groups=(Group(cells, n=3) for _ in range(100)))
    cells.clear()
    gc.collect()
    litter = [Rules(groups=[Group([79, 80], n=17)] * 100) for _ in range(10)]
    for same in (rules, pickle.loads(pickle.dumps(rules)), rules.with_groups([])):
        assert same == rules != litter[0]
        assert hash(same) == hash(rules)
        assert sudoku.is_valid("12" + "." * 79, same)
        assert not sudoku.is_valid("13" + "." * 79, same)


def test_other_sizes_and_made_variants() -> None:
    for rules in (Rules(4), Rules(6, 3, 2), sudoku.generate_regions(7, seed=1)):
        made = sudoku.generate(1, rules=rules)
        assert len(made.puzzle) == rules.side**2
        assert sudoku.solve(made.puzzle, rules, unique=True) == made.solution
    assert set(sudoku.solve("." * 256, Rules(16))) == set("123456789ABCDEFG")

    killer = sudoku.generate(1, killer=True)
    assert sum(cage.n for cage in killer.rules.groups) == 9 * 45
    assert sudoku.solve(killer.puzzle, killer.rules, unique=True) == killer.solution


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: Rules(32), "side must be from 1 to 31, not 32"),
        (lambda: Rules(6), "box"),
        (lambda: Rules(groups=[Group([81])]), "a cell of groups[0] must be from 0 to 80"),
        (lambda: Rules(groups=[Group([(0, 9)])]), "the column of a cell of groups[0]"),
        (lambda: Rules(groups=[Group([0, 0])]), "group"),
        (lambda: Rules(groups=[Group([0], "cage")]), "groups[0].kind must be one of 'distinct'"),
        (lambda: Rules(groups=[Group([0], "weighted")]), "groups[0].weights must have 1"),
        (lambda: Rules(groups=[Group([0], "table", follows=[[1]])]), "follows must have 9"),
        (lambda: Rules(groups=[Group([0], "only", 6)]), "an 'only' group has digits"),
        (lambda: Rules(groups=[Group([0], "only", digits=[10])]), "groups[0].digits"),
    ],
)
def test_wrong_rules_are_named(make: Callable[[], Rules], message: str) -> None:
    with pytest.raises(ValueError, match=re.escape(message)):
        make()


def test_refused_rules_are_named_as_python_names_them() -> None:
    with pytest.raises(ValueError, match=r"^side is 6.* boxes=False$"):
        Rules(6)
    with pytest.raises(ValueError, match=r"^groups\[0\]\.n is 0"):
        Rules(groups=[Group([0], "total")])
    with pytest.raises(ValueError, match=r"^groups\[0\]'s number of cells is 1"):
        Rules(groups=[Group([0], "arrow")])
