"""Boards in the forms that Python programs keep them in."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

from ._native import INT_MAX, CData, ffi, integer, lib
from ._rules import Rules, unpack

if TYPE_CHECKING:
    from numpy.typing import NDArray

# A string; or a list, flat or of rows, of numbers (0 is blank) or characters; or an array.
Board: TypeAlias = "str | Sequence[int | str] | Sequence[Sequence[int | str]] | NDArray[Any]"
Form = TypeVar("Form", bound=Board)
Item = TypeVar("Item")

# The digit of each byte of text: '1' to 'V' are also Python's digits in base 32.
_SYMBOLS = "0123456789ABCDEFGHIJKLMNOPQRSTUVabcdefghijklmnopqrstuv"
_DIGIT_OF = {".": 0} | {symbol: int(symbol, 32) for symbol in _SYMBOLS}
DIGITS = bytes(_DIGIT_OF.get(chr(byte), 255) for byte in range(256))


class Cells:
    """A board as the library takes it. `arguments` are the first four of its calls."""

    def __init__(self, board: Board, rules: Rules | None, name: str = "board") -> None:
        self.rules = rules
        struct, self.side = unpack(rules)
        cells = flatten(board, self.side, name)
        self.is_text = isinstance(cells[0], str)
        self.data: CData
        if self.is_text:
            self.data = to_ascii(cells, name)
            self.arguments = (struct, self.data, len(cells), lib.SUDOKU_TEXT)
        else:
            self.data = _integers(cells, self.side, name)
            self.arguments = (struct, self.data, ffi.sizeof(self.data), ffi.sizeof("int"))

    def beside(self, puzzle: "Board | None") -> CData:
        """The `puzzle` argument. It shares the board's format, so text may turn to numbers."""
        if puzzle is None:
            return ffi.NULL
        other = Cells(puzzle, self.rules, "puzzle")
        if other.is_text != self.is_text:
            for cells in (self, other):
                cells._to_numbers()
        return other.data

    def _to_numbers(self) -> None:
        if self.is_text:
            self.is_text, self.data = False, ffi.new("int[]", list(self.data.translate(DIGITS)))
            size = ffi.sizeof(self.data)
            self.arguments = (self.arguments[0], self.data, size, ffi.sizeof("int"))

    def new(self, kind: str) -> CData:
        """An array with an entry for each cell."""
        return ffi.new(f"{kind}[]", self.side**2)


def flatten(board: object, side: int, name: str) -> Sequence[Any]:
    if isinstance(board, str):
        cells: Sequence[Any] = board.strip()
    else:
        cells = _sequence(board, name)
        if len(cells) == side and not isinstance(cells[0], int):
            return from_rows(cells, side, name)
    if len(cells) != side * side:
        rows = "" if isinstance(board, str) else f"{side} rows or "
        raise ValueError(
            f"{name} must have {rows}{side * side} cells, not {len(cells)}: "
            "pass rules for another size, or use read() for a text"
        )
    return cells


def from_rows(rows: object, side: int, name: str) -> list[Any]:
    rows = _sequence(rows, name)
    if len(rows) != side:
        raise ValueError(f"{name} must have {side} rows, not {len(rows)}")
    cells: list[Any] = []
    for index, row in enumerate(rows):
        row = _sequence(row, f"{name}[{index}]")
        if len(row) != side:
            raise ValueError(f"{name}[{index}] must have {side} cells, not {len(row)}")
        cells += row
    return cells


def to_rows(cells: list[Item], side: int) -> list[list[Item]]:
    return [cells[start : start + side] for start in range(0, len(cells), side)]


def _sequence(value: Any, name: str) -> Sequence[Any]:  # noqa: ANN401
    if hasattr(value, "tolist"):
        value = value.tolist()
    if not isinstance(value, str | list | tuple):
        raise TypeError(f"{name} must be a string, a list or an array, not {type(value).__name__}")
    return value


def to_ascii(cells: Sequence[Any], name: str) -> bytes:
    if not (isinstance(cells, str) and cells.isascii()):
        for index, cell in enumerate(cells):
            if not (isinstance(cell, str) and len(cell) == 1 and cell.isascii()):
                error = ValueError if isinstance(cell, str) else TypeError
                raise error(f"cell {index} of {name} must be one ASCII character, not {cell!r}")
        cells = "".join(cells)
    return cells.encode()


def _integers(cells: Sequence[Any], side: int, name: str) -> CData:
    if set(map(type, cells)) != {int} or min(cells) < -INT_MAX or max(cells) > INT_MAX:
        places = (f"{name}[{row}][{column}]" for row in range(side) for column in range(side))
        cells = [integer(cell, at, -INT_MAX) for cell, at in zip(cells, places, strict=True)]
    return ffi.new("int[]", cells)


def in_form_of(model: Any, cells: list[Any]) -> Any:  # noqa: ANN401
    """The cells in the containers that `model` has."""
    if isinstance(model, str):
        return "".join(cells)
    if hasattr(model, "dtype"):
        copy = model.copy()
        copy[...] = in_form_of(model.tolist(), cells)
        return copy
    if len(model) != len(cells) or isinstance(model[0], list | tuple):
        rows = to_rows(cells, len(model))
        cells = [in_form_of(*pair) for pair in zip(model, rows, strict=True)]
    return tuple(cells) if isinstance(model, tuple) else cells
