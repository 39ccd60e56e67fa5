"""Finding and counting solutions."""

from typing import cast

from ._boards import Board, Cells, Form, in_form_of
from ._checks import explain
from ._names import Status, failure
from ._native import ffi, flag, integer, lib
from ._rules import Rules

# Python cannot interrupt a call, so searches are bounded unless max_guesses is 0.
MAX_GUESSES = 1_000_000


def _search(cells: Cells, limit: int, max_guesses: int, solution: object) -> tuple[int, int]:
    found = ffi.new("int *")
    bounds = integer(limit, "limit", 1), integer(max_guesses, "max_guesses")
    status = lib.sudoku_find_solutions(*cells.arguments, *bounds, solution, found)
    if status == Status.GAVE_UP:
        raise failure(status, f"the search gave up: it needs more than max_guesses={max_guesses}")
    return status, found[0]


def solve(
    board: Form, rules: Rules | None = None, *, unique: bool = False, max_guesses: int = MAX_GUESSES
) -> Form:
    """Returns a solution in the form of `board`, which is left as it was.

    Raises SudokuError if there is none, or with `unique` if there are several.
    """
    cells = Cells(board, rules)
    solution = cells.new("char" if cells.is_text else "int")
    status, _ = _search(cells, 2 if flag(unique, "unique") else 1, max_guesses, solution)
    if status != Status.OK:
        raise explain(status, cells)
    digits = ffi.unpack(solution, len(solution))
    return cast(Form, in_form_of(board, list(digits.decode()) if cells.is_text else digits))


def count_solutions(
    board: Board, rules: Rules | None = None, *, limit: int = 2, max_guesses: int = MAX_GUESSES
) -> int:
    """Counts up to `limit`: by default 0 is none, 1 is a proper puzzle, and 2 is several."""
    cells = Cells(board, rules)
    status, found = _search(cells, limit, max_guesses, ffi.NULL)
    if status == Status.BAD_CELL:
        raise explain(status, cells)
    return found
