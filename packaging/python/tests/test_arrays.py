"""Many boards at once."""

import itertools
import re
import tracemalloc
from collections.abc import Callable
from typing import Any

import libsudoku as sudoku
import numpy as np
import pytest
from libsudoku import Rules, Status
from libsudoku.arrays import Boards
from naive import PUZZLE, SOLUTION, attempts, faults, numbers

# More than fit in one chunk of 64-bit cells.
PAIRS = attempts(1000, [*range(10), 0, 0, 0, 10, 100])
ANSWERS, PUZZLES = np.array(PAIRS, np.uint8).swapaxes(0, 1).copy()
MASKED = np.ma.masked_equal(ANSWERS, 5)  # type: ignore[no-untyped-call]
FAULTS = [faults(*pair) for pair in PAIRS]

TYPES = ["u1", "i1", "u2", ">i2", "i4", ">u4", "i8", "u8"]
LAYOUTS: list[Callable[[Boards], Boards]] = [
    lambda boards: boards,
    lambda boards: boards.reshape(-1, 9, 9),
    lambda boards: np.asfortranarray(boards),
    lambda boards: np.asfortranarray(boards.reshape(-1, 9, 9)),
    lambda boards: boards.repeat(2, axis=0)[::2],
    lambda boards: boards.repeat(2, axis=1)[:, ::2],
    lambda boards: np.hstack([boards, boards])[:, 81:],
    lambda boards: boards[::-1].copy()[::-1],
    lambda boards: boards.reshape(-1, 9, 9).swapaxes(1, 2).copy().swapaxes(1, 2),
]


def status(blank: int, bad: int, conflicting: int, changed: int) -> Status:
    order = (Status.BAD_CELL, Status.CONFLICT, Status.GIVEN_CHANGED, Status.INCOMPLETE)
    return next(itertools.compress(order, (bad, conflicting, changed, blank)), Status.OK)


STATUSES = [status(*counts) for counts in FAULTS]


def test_every_pair_of_types() -> None:
    assert len(set(STATUSES)) == 5
    for first, second in itertools.product(TYPES, TYPES):
        boards = ANSWERS.astype(first), PUZZLES.astype(second)
        assert sudoku.check_solutions(*boards).tolist() == STATUSES
        assert np.array_equal(np.transpose(sudoku.score(*boards)), FAULTS)


@pytest.mark.parametrize("cell", ["u1", "i8"])
def test_every_pair_of_layouts(cell: str) -> None:
    unbound = [status(*counts[:3], 0) for counts in FAULTS]
    for first in LAYOUTS:
        answers = first(ANSWERS.astype(cell))
        assert sudoku.check_solutions(answers).tolist() == unbound
        for second in LAYOUTS:
            puzzles = second(PUZZLES.astype(cell))
            assert sudoku.check_solutions(answers, puzzles).tolist() == STATUSES
            assert np.array_equal(np.transpose(sudoku.score(answers, puzzles)), FAULTS)


def test_one_puzzle_for_many_answers() -> None:
    answers = np.array([numbers(SOLUTION), PAIRS[0][0], numbers(PUZZLE)] * 500)
    wanted = [status(*faults(answer, numbers(PUZZLE))) for answer in answers[:3].tolist()] * 500
    flat = np.array(numbers(PUZZLE), np.uint8)
    for puzzle in (PUZZLE, [PUZZLE], flat, flat.reshape(9, 9), flat.reshape(1, 81), flat.tolist()):
        assert sudoku.check_solutions(answers, puzzle).tolist() == wanted


@pytest.mark.parametrize("wrong", [256 + 5, 5 - 256, 2**32 + 5, -1])
def test_a_wide_cell_does_not_wrap_to_a_digit(wrong: int) -> None:
    good = np.array([numbers(SOLUTION)], np.int8)
    bad = good.astype(np.int64)
    bad[0, 0] = wrong
    assert sudoku.check_solutions(bad, good) == sudoku.check_solutions(good, bad) == Status.BAD_CELL
    assert np.ravel(sudoku.score(bad, good)).tolist() == [0, 1, 0, 1]
    with pytest.raises(ValueError, match=re.escape("puzzles[0]")):
        sudoku.score(good, bad)


def test_no_boards_and_strings() -> None:
    assert sudoku.check_solutions(ANSWERS[:0], PUZZLE).shape == (0,)
    assert sudoku.score([], []).blank.shape == sudoku.solve_many([]).statuses.shape == (0,)
    scores = sudoku.score([SOLUTION, "." * 81, "x" + SOLUTION[1:]], PUZZLE)
    assert np.transpose(scores).tolist() == [[0, 0, 0, 0], [81, 0, 0, 30], [0, 1, 0, 1]]
    for dtype in (str, object):  # the second is a column of pandas
        column = np.array([SOLUTION, PUZZLE], dtype)
        assert sudoku.check_solutions(column, PUZZLE).tolist() == [Status.OK, Status.INCOMPLETE]


def peak_bytes(call: Callable[..., object], *boards: Boards) -> int:
    tracemalloc.start()
    call(*boards)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


def test_memory_is_the_result_and_at_most_a_few_chunks() -> None:
    count = 100_000
    answers, puzzles = np.tile(ANSWERS, (100, 1)), np.tile(PUZZLES, (100, 1))
    lines = np.hstack([puzzles, answers])
    for boards in (
        (answers, puzzles.view(np.int8)),
        (answers[::2], puzzles[::2]),
        (answers[::-1], puzzles[::-1]),
        (lines[:, 81:], lines[:, :81]),
        (answers[::3],),
    ):
        assert peak_bytes(sudoku.check_solutions, *boards) < count + 10_000
    awkward = np.asfortranarray(answers), puzzles.astype(">i2")
    assert peak_bytes(sudoku.check_solutions, *awkward) < count + 1_500_000
    assert peak_bytes(sudoku.score, *awkward) < 16 * count + 2_000_000


@pytest.mark.parametrize(
    ("answers", "puzzles", "error", "message"),
    [
        (ANSWERS / 1, PUZZLES, TypeError, "answers must hold integers, not float64"),
        (ANSWERS, PUZZLES > 0, TypeError, "puzzles must hold integers, not bool"),
        (ANSWERS[:, 1:], PUZZLES, ValueError, "(N, 81) or (N, 9, 9), not (1000, 80)"),
        (ANSWERS[0], PUZZLES[0], ValueError, "not (81,)"),
        (ANSWERS, PUZZLES[1:], ValueError, "1000 answers but 999 puzzles"),
        (MASKED, None, ValueError, "answers has masked cells"),
        ([[1], [1, 2]], None, ValueError, "answers"),
        ([SOLUTION, "1"], None, ValueError, "answers[1] must have 81 cells, not 1"),
    ],
)
def test_wrong_arrays_are_named(
    answers: Any, puzzles: Any, error: type[Exception], message: str
) -> None:
    for call in (sudoku.check_solutions, sudoku.score):
        with pytest.raises(error, match=re.escape(message)):
            call(answers, puzzles)


def test_making_and_solving_many() -> None:
    with pytest.raises(TypeError, match="cages of a killer"):
        sudoku.generate_many(1, killer=True)
    rules = Rules(6, 3, 2)
    made = sudoku.generate_many(20, seed=5, rules=rules, symmetry="mirror")
    last = sudoku.generate(5, number=19, rules=rules, symmetry="mirror")
    assert (made.puzzles[19].tolist(), made.ratings[19]) == (numbers(last.puzzle), last.rating)

    puzzles = np.asfortranarray(made.puzzles.reshape(-1, 6, 6), ">i4")
    puzzles[0], puzzles[1] = 0, 1
    solutions, statuses = sudoku.solve_many(puzzles, rules, unique=True)
    assert statuses.tolist() == [Status.NOT_UNIQUE, Status.CONFLICT] + [Status.OK] * 18
    assert np.array_equal(solutions[2:], made.solutions[2:].reshape(-1, 6, 6))
    assert not solutions[1].any()
    assert not sudoku.check_solutions(solutions[2:], made.puzzles[2:], rules).any()
