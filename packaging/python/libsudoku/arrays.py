"""Many boards at once, in numpy arrays.

Boards come as integers of shape (N, 81) or (N, 9, 9), or as a list or column of strings. Other
rules have their own side in place of 9.
"""

import math
from collections.abc import Iterator
from typing import Any, NamedTuple, TypeAlias

try:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray
except ImportError as error:
    raise ImportError("libsudoku needs numpy for arrays: pip install numpy") from error

from ._boards import DIGITS, flatten, to_ascii
from ._making import choose_seed, generate
from ._names import Rule
from ._native import CData, ffi, flag, integer, lib
from ._rules import Rules, unpack
from ._solving import MAX_GUESSES

Boards: TypeAlias = NDArray[np.integer[Any]]

# Boards that must be copied are copied so many bytes at a time, which stay in the cache.
_CHUNK_BYTES = 1 << 18


class Scores(NamedTuple):
    """Counts of cells, one for each board. All four are 0 only for a right answer."""

    blank: NDArray[np.int32]
    bad: NDArray[np.int32]  # neither a digit nor a blank
    conflicting: NDArray[np.int32]  # in a repeat, a wrong sum or a broken relation
    changed: NDArray[np.int32]  # a given that was changed or erased


class Solutions(NamedTuple):
    solutions: Boards  # in the shape and type of the puzzles; all 0 where none was found
    statuses: NDArray[np.uint8]


class Puzzles(NamedTuple):
    puzzles: NDArray[np.uint8]
    solutions: NDArray[np.uint8]
    ratings: NDArray[np.int32]
    seed: int


def check_solutions(
    answers: ArrayLike, puzzles: ArrayLike | None = None, rules: Rules | None = None
) -> NDArray[np.uint8]:
    """Returns a Status for each answer: OK, which is 0, if it solves its puzzle.

    `puzzles` has one for each answer, or one for all.
    """
    struct, side = unpack(rules)
    arrays = _pair(answers, puzzles, side)
    statuses = np.empty(len(arrays[0]), np.uint8)

    def judge(out: NDArray[np.uint8], cells: Boards, givens: Boards | None = None) -> None:
        board = (struct, _address(cells), cells[0].nbytes, cells.itemsize)
        boards = (_stride(cells), len(cells), _address(out))
        puzzles = ffi.NULL if givens is None else _address(givens)
        lib.sudoku_check_solution_batch(*board, puzzles, *boards)

    if puzzles is None:
        arrays = arrays[:1]
    # The library takes no stride below 0, so reversed boards are judged from their other end.
    for step in (1, -1):
        views = [boards[::step] for boards in arrays]
        if _share_a_stride(*views):
            judge(statuses, *views)
            return statuses[::step]
    for part, boards in _chunks(*arrays):
        judge(statuses[part], *boards)
    return statuses


def score(
    answers: ArrayLike, puzzles: ArrayLike | None = None, rules: Rules | None = None
) -> Scores:
    """Counts what is wrong with each answer, for a graded reward. A cell may count twice."""
    struct, side = unpack(rules)
    answers, puzzles = _pair(answers, puzzles, side)
    scores = Scores(*np.zeros((4, len(answers)), np.int32))
    for part, (cells, givens) in _chunks(answers, puzzles):
        if givens.max() > side:
            index = part.start + givens.max(axis=1).argmax()
            raise ValueError(f"puzzles[{index}] has a cell that is not from 0 to {side}")
        marks = _marks(struct, cells)
        scores.blank[part] = (cells == 0).sum(axis=1)
        scores.bad[part] = (marks == Rule.SYMBOL).sum(axis=1)
        scores.conflicting[part] = (marks != 0).sum(axis=1) - scores.bad[part]
        scores.changed[part] = ((givens != 0) & (givens != cells)).sum(axis=1)
    return scores


def _marks(struct: CData, cells: Boards) -> NDArray[np.uint8]:
    """Conflict marks, which only the boards that fail the quick check can have."""
    statuses, marks = np.empty(len(cells), np.uint8), np.zeros(cells.shape, np.uint8)
    boards, out, size, count = _address(cells), _address(marks), cells[0].nbytes, cells.shape[1]
    form = size, cells.itemsize
    lib.sudoku_check_batch(struct, boards, *form, size, len(cells), _address(statuses))
    for index in np.flatnonzero(statuses).tolist():
        lib.sudoku_conflict_marks(struct, boards + index * size, *form, out + index * count)
    return marks


def solve_many(
    puzzles: ArrayLike,
    rules: Rules | None = None,
    *,
    unique: bool = False,
    max_guesses: int = MAX_GUESSES,
) -> Solutions:
    """Solves each puzzle. With `unique`, one with several solutions gets NOT_UNIQUE."""
    struct, side = unpack(rules)
    boards = _many(_array(puzzles, side, "puzzles"), side, "puzzles")
    bounds = 2 if flag(unique, "unique") else 1, integer(max_guesses, "max_guesses")
    boards = np.ascontiguousarray(boards, boards.dtype.newbyteorder("="))
    solutions, statuses = np.zeros_like(boards), np.empty(len(boards), np.uint8)
    cells, out, size = _address(boards), _address(solutions), side * side * boards.itemsize
    for index in range(len(boards)):
        board = (struct, cells + index * size, size, boards.itemsize)
        statuses[index] = lib.sudoku_find_solutions(*board, *bounds, out + index * size, ffi.NULL)
    return Solutions(solutions, statuses)


def generate_many(
    count: int,
    seed: int | None = None,
    *,
    number: int = 0,
    rules: Rules | None = None,
    **bounds: Any,  # noqa: ANN401
) -> Puzzles:
    """Makes `count` puzzles of a seed, from `number` on, with the bounds that generate() takes."""
    if "killer" in bounds:
        raise TypeError("an array cannot hold the cages of a killer: use generate()")
    _, side = unpack(rules)
    count, seed, number = integer(count, "count"), choose_seed(seed), integer(number, "number")
    puzzles, solutions = np.empty((2, count, side * side), np.uint8)
    ratings = np.empty(count, np.int32)
    for index in range(count):
        made = generate(seed, number=number + index, rules=rules, **bounds)
        puzzles[index], solutions[index] = _digits([made.puzzle, made.solution], side, "made")
        ratings[index] = made.rating
    return Puzzles(puzzles, solutions, ratings, seed)


def _digits(boards: list[Any], side: int, name: str) -> NDArray[np.uint8]:
    data = bytearray()
    for index, board in enumerate(boards):
        data += to_ascii(flatten(board, side, f"{name}[{index}]"), f"{name}[{index}]")
    return np.frombuffer(data.translate(DIGITS), np.uint8).reshape(-1, side * side)


def _array(boards: ArrayLike, side: int, name: str) -> Boards:
    if isinstance(boards, str):
        return _digits([boards], side, name).ravel()
    if isinstance(boards, list | tuple) and all(isinstance(board, str) for board in boards):
        return _digits(list(boards), side, name)
    if hasattr(boards, "filled") and np.ma.is_masked(boards):
        raise ValueError(f"{name} has masked cells: use filled(0) to make them blanks")
    try:
        array = np.asarray(boards)
    except ValueError as error:
        raise ValueError(f"{name} is not an array: {error}") from None
    if array.dtype.kind in "UTO" and array.ndim == 1 and all(isinstance(one, str) for one in array):
        return _digits(array.tolist(), side, name)
    if array.dtype.kind not in "iu":
        raise TypeError(f"{name} must hold integers, not {array.dtype}")
    return array


def _many(boards: Boards, side: int, name: str) -> Boards:
    if boards.shape[1:] not in ((side * side,), (side, side)):
        shapes = f"(N, {side * side}) or (N, {side}, {side})"
        raise ValueError(f"{name} must have the shape {shapes}, not {boards.shape}")
    return boards


def _pair(answers: ArrayLike, puzzles: ArrayLike | None, side: int) -> list[Boards]:
    """Both as arrays of one length, with nothing copied."""
    cells = _many(_array(answers, side, "answers"), side, "answers")
    givens = (
        np.zeros(side * side, np.uint8) if puzzles is None else _array(puzzles, side, "puzzles")
    )
    if givens.shape in ((side * side,), (side, side)):
        givens = givens[np.newaxis]
    if len(_many(givens, side, "puzzles")) not in (1, len(cells)):
        raise ValueError(f"there are {len(cells)} answers but {len(givens)} puzzles")
    return [cells, np.broadcast_to(givens, (len(cells), *givens.shape[1:]))]


def _address(array: NDArray[Any]) -> CData:
    return ffi.cast("unsigned char *", array.ctypes.data)


def _stride(boards: Boards) -> int:
    return int(boards.strides[0] if len(boards) > 1 else boards[0].nbytes)


def _share_a_stride(*arrays: Boards) -> bool:
    """Whether the library can read all of these where they lie, in one call."""
    return all(
        len(boards) > 0
        and boards.dtype.isnative
        and boards[0].flags.c_contiguous
        and boards.itemsize == arrays[0].itemsize
        and boards[0].nbytes <= _stride(boards) == _stride(arrays[0])
        for boards in arrays
    )


def _chunks(*arrays: Boards) -> Iterator[tuple[slice, list[Boards]]]:
    """Yields a part of the range, and each array's boards there: flat, packed, of one type."""
    # The widest, so that 258 cannot turn into 2; unsigned, so that -1 is merely large.
    cell = np.dtype(f"u{max(boards.itemsize for boards in arrays)}")
    length = max(1, _CHUNK_BYTES // (math.prod(arrays[0].shape[1:]) * cell.itemsize))

    def packed(boards: Boards) -> Boards:
        if boards.dtype.isnative and boards.itemsize == cell.itemsize:
            boards = boards.view(cell)
        return np.ascontiguousarray(boards, cell).reshape(len(boards), -1)

    def parts(boards: Boards) -> Iterator[Boards]:
        # One puzzle for all is spread out only once.
        spread = packed(boards[:length]) if boards.strides[0] == 0 and len(boards) else None
        for start in starts:
            part = boards[start : start + length]
            yield packed(part) if spread is None else spread[: len(part)]

    starts = range(0, len(arrays[0]), length)
    for start, *boards in zip(starts, *map(parts, arrays), strict=True):
        yield slice(start, start + length), boards
