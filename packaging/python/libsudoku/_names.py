"""The header's constants, which sudoku.h explains, and the error that carries a status."""

from enum import IntEnum, IntFlag
from typing import TypeVar

from ._native import lib, text


class Status(IntEnum):
    """The outcome of a call. OK is 0."""

    OK = lib.SUDOKU_OK
    CONFLICT = lib.SUDOKU_CONFLICT
    BAD_CELL = lib.SUDOKU_BAD_CELL
    WRONG_SUM = lib.SUDOKU_WRONG_SUM
    GIVEN_CHANGED = lib.SUDOKU_GIVEN_CHANGED
    INCOMPLETE = lib.SUDOKU_INCOMPLETE
    NO_SOLUTION = lib.SUDOKU_NO_SOLUTION
    NOT_UNIQUE = lib.SUDOKU_NOT_UNIQUE
    GAVE_UP = lib.SUDOKU_GAVE_UP
    BAD_TEXT = lib.SUDOKU_BAD_TEXT
    END = lib.SUDOKU_END
    BROKEN_RULE = lib.SUDOKU_BROKEN_RULE
    MISTAKE = lib.SUDOKU_MISTAKE


class Rule(IntFlag):
    """What a cell breaks, or where a hint looks."""

    ROW = lib.SUDOKU_RULE_ROW
    COLUMN = lib.SUDOKU_RULE_COLUMN
    BOX = lib.SUDOKU_RULE_BOX
    GROUP = lib.SUDOKU_RULE_GROUP
    SUM = lib.SUDOKU_RULE_SUM
    SYMBOL = lib.SUDOKU_RULE_SYMBOL
    RELATION = lib.SUDOKU_RULE_RELATION


class Kind(IntEnum):
    """What a group demands of its cells."""

    DISTINCT = lib.SUDOKU_GROUP_DISTINCT
    TOTAL = lib.SUDOKU_GROUP_TOTAL
    ARROW = lib.SUDOKU_GROUP_ARROW
    WEIGHTED = lib.SUDOKU_GROUP_WEIGHTED
    ONLY = lib.SUDOKU_GROUP_ONLY
    RISING = lib.SUDOKU_GROUP_RISING
    RUN = lib.SUDOKU_GROUP_RUN
    PALINDROME = lib.SUDOKU_GROUP_PALINDROME
    APART = lib.SUDOKU_GROUP_APART
    DIFFERENCE = lib.SUDOKU_GROUP_DIFFERENCE
    RATIO = lib.SUDOKU_GROUP_RATIO
    TABLE = lib.SUDOKU_GROUP_TABLE


class Technique(IntEnum):
    """How a step is found."""

    LAST_CELL = lib.SUDOKU_BY_LAST_CELL
    HIDDEN_SINGLE = lib.SUDOKU_BY_HIDDEN_SINGLE
    NAKED_SINGLE = lib.SUDOKU_BY_NAKED_SINGLE
    POINTING = lib.SUDOKU_BY_POINTING
    CLAIMING = lib.SUDOKU_BY_CLAIMING
    NAKED_SET = lib.SUDOKU_BY_NAKED_SET
    HIDDEN_SET = lib.SUDOKU_BY_HIDDEN_SET
    FISH = lib.SUDOKU_BY_FISH
    WING = lib.SUDOKU_BY_WING
    UNIQUENESS = lib.SUDOKU_BY_UNIQUENESS
    CHAIN = lib.SUDOKU_BY_CHAIN
    SUM = lib.SUDOKU_BY_SUM
    RELATION = lib.SUDOKU_BY_RELATION
    CONTRADICTION = lib.SUDOKU_BY_CONTRADICTION
    SEARCH = lib.SUDOKU_BY_SEARCH


class Symmetry(IntEnum):
    """The pattern of the givens."""

    NONE = lib.SUDOKU_SYMMETRY_NONE
    HALF_TURN = lib.SUDOKU_SYMMETRY_HALF_TURN
    QUARTER_TURN = lib.SUDOKU_SYMMETRY_QUARTER_TURN
    MIRROR = lib.SUDOKU_SYMMETRY_MIRROR
    BOTH_MIRRORS = lib.SUDOKU_SYMMETRY_BOTH_MIRRORS
    DIAGONAL = lib.SUDOKU_SYMMETRY_DIAGONAL
    BOTH_DIAGONALS = lib.SUDOKU_SYMMETRY_BOTH_DIAGONALS
    ALL = lib.SUDOKU_SYMMETRY_ALL


class SudokuError(ValueError):
    """A board or a text has no answer to the question asked. `status` says why."""

    def __init__(self, message: str, status: Status) -> None:
        super().__init__(message, status)
        self.status = status

    def __str__(self) -> str:
        return str(self.args[0])


def failure(status: int, message: str = "") -> ValueError:
    """The error for a status. One below 0 means that the call itself was wrong."""
    message = message or text(lib.sudoku_status_text(status))
    return ValueError(message) if status < 0 else SudokuError(message, Status(status))


Named = TypeVar("Named", bound=IntEnum)


def member(enum: type[Named], value: object, name: str) -> Named:
    """Takes a member, or its name in lower case."""
    choices = {choice.name.lower(): choice for choice in enum}
    if isinstance(value, enum):
        return value
    if isinstance(value, str) and value in choices:
        return choices[value]
    error = ValueError if isinstance(value, str) else TypeError
    raise error(f"{name} must be one of {', '.join(map(repr, choices))}, not {value!r}")
