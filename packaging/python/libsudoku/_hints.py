"""Next steps, and how hard a puzzle is."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from ._boards import Board, Cells, from_rows
from ._names import Rule, Status, Technique, failure
from ._native import CData, digit_set, ffi, from_mask, integer, lib, optional, text, to_mask
from ._rules import Rules
from ._solving import MAX_GUESSES


@dataclass(frozen=True)
class Deduction:
    """A step. Its `rating` is in tenths: 42 is 4.2. Fields that do not apply are None."""

    rating: int
    message: str
    name: str
    technique: Technique | None
    order: int | None
    row: int | None
    column: int | None
    digit: int | None
    rule: Rule | None
    index: int | None


@dataclass(frozen=True)
class Hint(Deduction):
    """A step if `status` is OK. Otherwise a MISTAKE, a GIVEN_CHANGED, or the END of the game.

    `reasons` has the digits that the step rests on, and `strikes` the candidates that it removes,
    each by (row, column).
    """

    status: Status
    reasons: dict[tuple[int, int], set[int]]
    strikes: dict[tuple[int, int], set[int]]


def _fields(step: CData) -> dict[str, Any]:
    return {
        "rating": step.rating,
        "message": text(step.message),
        "name": text(step.name),
        "technique": Technique(step.technique) if step.technique > 0 else None,
        "order": step.order if step.order > 0 else None,
        "rule": Rule(step.rule) if step.rule > 0 else None,
        **{name: optional(getattr(step, name)) for name in ("row", "column", "digit", "index")},
    }


def rate(puzzle: Board, rules: Rules | None = None, *, max_guesses: int = MAX_GUESSES) -> Deduction:
    """Returns the hardest step of a puzzle. Raises SudokuError unless it has one solution."""
    cells, step = Cells(puzzle, rules, "puzzle"), ffi.new("sudoku_deduction *")
    status = lib.sudoku_rate_puzzle(*cells.arguments, integer(max_guesses, "max_guesses"), step)
    if status != Status.OK:
        raise failure(status, text(step.message))
    return Deduction(**_fields(step))


def hint(
    board: Board,
    puzzle: "Board | None" = None,
    rules: Rules | None = None,
    *,
    marks: Sequence[Sequence[Collection[int]]] | None = None,
    max_guesses: int = MAX_GUESSES,
) -> Hint:
    """Explains the easiest next step from a player's board. `puzzle` has the givens.

    `marks` are the player's pencil marks, in the form of candidates(). Without them, a hint always
    places a digit. Raises SudokuError unless the givens have one solution.
    """
    cells, step = Cells(board, rules), ffi.new("sudoku_deduction *")
    givens = cells.beside(puzzle)
    masks = ffi.NULL
    if marks is not None:
        marked = from_rows(marks, cells.side, "marks")
        masks = [to_mask(digit_set(digits, "a cell of marks", cells.side)) for digits in marked]
    reasons, strikes = cells.new("unsigned int"), cells.new("unsigned int")
    guesses = integer(max_guesses, "max_guesses")
    status = lib.sudoku_next_hint(*cells.arguments, givens, masks, guesses, step, reasons, strikes)
    if status not in (Status.OK, Status.MISTAKE, Status.GIVEN_CHANGED, Status.END):
        raise failure(status, text(step.message))

    def by_cell(masks: CData) -> dict[tuple[int, int], set[int]]:
        return {divmod(at, cells.side): from_mask(mask) for at, mask in enumerate(masks) if mask}

    return Hint(
        **_fields(step), status=Status(status), reasons=by_cell(reasons), strikes=by_cell(strikes)
    )
