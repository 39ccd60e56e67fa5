"""New puzzles."""

import secrets
from dataclasses import dataclass
from typing import Literal, TypeAlias

from ._names import Status, Symmetry, failure, member
from ._native import INT_MAX, CData, ffi, flag, integer, lib, text
from ._rules import Group, Rules, unpack

Level: TypeAlias = Literal["easy", "medium", "hard", "diabolical"]

# The least and the greatest rating of each level. 0 is no bound.
LEVELS: dict[Level, tuple[int, int]] = {
    "easy": (10, 14),
    "medium": (15, 24),
    "hard": (25, 49),
    "diabolical": (50, 0),
}


@dataclass(frozen=True)
class Puzzle:
    """A puzzle with one solution under `rules`, which include the cages of a killer."""

    puzzle: str
    solution: str
    rating: int
    seed: int
    rules: Rules


def choose_seed(seed: int | None) -> int:
    return secrets.randbits(32) if seed is None else _unsigned(seed, "seed")


def _unsigned(value: int, name: str) -> int:
    return integer(value, name, 0, 2**32 - 1)


def generate(
    seed: int | None = None,
    *,
    number: int = 0,
    level: Level | None = None,
    min_rating: int = 0,
    max_rating: int = 0,
    min_clues: int = 0,
    max_clues: int = 0,
    symmetry: Symmetry | str | None = None,
    killer: bool = False,
    rules: Rules | None = None,
    max_tries: int = 0,
) -> Puzzle:
    """Makes the puzzle of a `seed` and a `number`, the same as in C. The default seed is random.

    A bound of 0 is none. Raises SudokuError if `max_tries` grids gave no puzzle within the bounds.
    """
    if level is not None:
        if not isinstance(level, str) or level not in LEVELS:
            raise ValueError(f"level must be one of {', '.join(map(repr, LEVELS))}, not {level!r}")
        if min_rating or max_rating:
            raise ValueError("give a level or bounds on the rating, not both")
        min_rating, max_rating = LEVELS[level]
    recipe = ffi.new("sudoku_recipe *")
    recipe.seed, recipe.number = choose_seed(seed), _unsigned(number, "number")
    if symmetry is not None:
        recipe.symmetry = member(Symmetry, symmetry, "symmetry")
    recipe.max_clues = integer(max_clues, "max_clues")
    cells = unpack(rules)[1] ** 2
    recipe.min_clues = integer(min_clues, "min_clues", 0, min(max_clues or cells, cells))
    recipe.max_rating = integer(max_rating, "max_rating")
    recipe.min_rating = integer(min_rating, "min_rating", 0, max_rating or INT_MAX)
    recipe.max_tries = integer(max_tries, "max_tries")
    return _make(recipe, _CLASSIC if rules is None else rules, flag(killer, "killer"))


_CLASSIC = Rules()


def _make(recipe: CData, rules: Rules, killer: bool) -> Puzzle:
    struct, side = unpack(rules)
    size = side * side
    puzzle, solution = ffi.new("char[]", size), ffi.new("char[]", size)
    hardest = ffi.new("sudoku_deduction *")
    arguments = (struct, puzzle, size, lib.SUDOKU_TEXT, recipe, solution, hardest)
    if killer:
        integer(side, "the side of a killer", 1, 12)
        cages, members = ffi.new("sudoku_group[]", size), ffi.new("int[]", size)
        count = ffi.new("int *")
        status = lib.sudoku_make_cages(*arguments, cages, members, count)
        rules = rules.with_groups(_groups(cages[0 : count[0]]))
    else:
        status = lib.sudoku_make_puzzle(*arguments)
    if status == Status.GAVE_UP:
        raise failure(status, "no puzzle met the bounds: loosen them, or raise max_tries")
    if status != Status.OK:
        raise failure(status, text(hardest.message))
    return Puzzle(text(puzzle), text(solution), hardest.rating, recipe.seed, rules)


def _groups(groups: CData) -> list[Group]:
    return [Group(tuple(group.cells[0 : group.count]), n=group.sum) for group in groups]


def generate_regions(side: int = 9, seed: int | None = None, *, number: int = 0) -> Rules:
    """Makes the rules of a jigsaw, to pass to generate()."""
    side = integer(side, "side", 4, 12)
    regions, members = ffi.new("sudoku_group[]", side), ffi.new("int[]", side * side)
    numbers = choose_seed(seed), _unsigned(number, "number")
    status = lib.sudoku_make_regions(side, *numbers, regions, members)
    if status != Status.OK:
        raise failure(status)
    return Rules(side, boxes=False, groups=_groups(regions))
