"""The calls on one board."""

import copy
import os
import re
import subprocess
import sys
import threading
from collections.abc import Callable
from typing import Any

import libsudoku as sudoku
import numpy as np
import pytest
from libsudoku import Report, Rule, Rules, Status, SudokuError, Technique
from naive import PEERS, PUZZLE, SOLUTION, attempts, numbers, repeated, rows

BROKEN = "8" + PUZZLE[1:]
STUCK = "531" + PUZZLE[3:]

FORMS: dict[str, Callable[[str], Any]] = {
    "string": str,
    "characters": list,
    "numbers": numbers,
    "rows of numbers": lambda board: rows(numbers(board)),
    "rows of characters": lambda board: [list(row) for row in re.findall(".{9}", board)],
    "strings": lambda board: re.findall(".{9}", board),
    "tuples": lambda board: tuple(map(tuple, rows(numbers(board)))),
    "array": lambda board: np.array(rows(numbers(board)), np.int8),
    "flat array": lambda board: np.array(numbers(board), ">u4"),
    "list of arrays": lambda board: list(np.array(rows(numbers(board)))),
    "array of characters": lambda board: np.array(list(board)).reshape(9, 9),
}


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_every_form_is_read_and_given_back(form: Callable[[str], Any]) -> None:
    board = form(PUZZLE)
    assert sudoku.is_valid(board) is True
    assert sudoku.is_valid(form(BROKEN)) is False
    assert repr(sudoku.solve(board)) == repr(form(SOLUTION))
    assert repr(board) == repr(form(PUZZLE))
    for other in FORMS.values():
        assert sudoku.check_solution(form(SOLUTION), other(PUZZLE))
        assert sudoku.check_solution(form(SOLUTION), other(STUCK)).status == Status.GIVEN_CHANGED


def test_a_line_may_keep_its_end() -> None:
    assert sudoku.solve(f" {PUZZLE}\r\n") == SOLUTION


def test_reports() -> None:
    message = "8 appears twice in box 1: r1c1 and r3c3"
    assert sudoku.check(BROKEN) == Report(Status.CONFLICT, message, 2, 2, 8, 0, 0, Rule.BOX, 0)
    assert sudoku.check(PUZZLE) == Report(Status.OK, "", *[None] * 7)
    assert sudoku.check(PUZZLE) and not sudoku.check(BROKEN)
    assert sudoku.check("x" + PUZZLE[1:]).status == Status.BAD_CELL
    assert sudoku.check_solution(PUZZLE).status == Status.INCOMPLETE
    assert sudoku.check_move(PUZZLE, 0, 2, 4)
    refused = sudoku.check_move(PUZZLE, 0, 2, 7)
    assert (refused.rule, refused.other_row, refused.other_column) == (Rule.ROW, 0, 4)


def test_conflicts_and_candidates_are_the_naive_ones() -> None:
    for answer, puzzle in attempts(100, list(range(10))):
        assert list(sudoku.conflicts(answer)) == [divmod(at, 9) for at in repeated(answer)]
        assert sudoku.is_valid("".join(map(str, answer))) == (not repeated(answer))
        found = sudoku.candidates(puzzle)
        for at, cell in enumerate(puzzle):
            free = set(range(1, 10)) - {puzzle[peer] for peer in PEERS[at]}
            assert found[at // 9][at % 9] == (set() if cell else free)
    assert sudoku.conflicts("11" + "." * 79)[0, 1] == Rule.ROW | Rule.BOX


def test_counting() -> None:
    assert [sudoku.count_solutions(board) for board in (BROKEN, STUCK, PUZZLE)] == [0, 0, 1]
    assert sudoku.count_solutions("." * 16, Rules(4), limit=1000) == 288


@pytest.mark.parametrize(
    ("call", "status"),
    [
        (lambda: sudoku.solve(BROKEN), Status.CONFLICT),
        (lambda: sudoku.solve(STUCK), Status.NO_SOLUTION),
        (lambda: sudoku.solve("." * 81, unique=True), Status.NOT_UNIQUE),
        (lambda: sudoku.solve("." * 81, max_guesses=1), Status.GAVE_UP),
        (lambda: sudoku.rate("." * 81), Status.NOT_UNIQUE),
        (lambda: sudoku.hint(STUCK), Status.NO_SOLUTION),
        (lambda: sudoku.generate(1, max_clues=10, max_tries=1), Status.GAVE_UP),
        (lambda: list(sudoku.read(PUZZLE[1:])), Status.BAD_TEXT),
    ],
)
def test_a_question_without_an_answer_raises(call: Callable[[], object], status: Status) -> None:
    with pytest.raises(SudokuError) as raised:
        call()
    error = copy.copy(raised.value)  # as a pool of processes does
    assert error.status == status
    assert len(str(error)) > 10


@pytest.mark.parametrize(
    ("board", "error", "message"),
    [
        (None, TypeError, "board must be a string, a list or an array, not NoneType"),
        (PUZZLE.encode(), TypeError, "not bytes"),
        (PUZZLE[1:], ValueError, "81 cells, not 80"),
        (PUZZLE + "1", ValueError, "81 cells, not 82"),
        ([], ValueError, "9 rows or 81 cells, not 0"),
        ([[0] * 9] * 8 + [[0] * 8], ValueError, "board[8] must have 9 cells, not 8"),
        ([0] * 80 + [1.0], TypeError, "board[8][8] must be an integer, not 1.0"),
        ([0] * 80 + [True], TypeError, "board[8][8] must be an integer, not True"),
        ([0] * 80 + [None], TypeError, "board[8][8] must be an integer, not None"),
        ([0] * 80 + [2**32 + 1], ValueError, "board[8][8]"),
        ([0] * 80 + [257], ValueError, "r9c9"),
        ([0] * 80 + [-1], ValueError, "r9c9"),
        (["."] * 80 + [1], TypeError, "cell 80 of board"),
        (["."] * 80 + ["12"], ValueError, "cell 80 of board"),
        ("." * 80 + "x", ValueError, "r9c9"),
        ("." * 80 + "\0", ValueError, "r9c9"),
        ("." * 80 + "\u0131", ValueError, "cell 80 of board"),
        ("." * 79 + "\u00e9", ValueError, "81 cells, not 80"),
        (np.zeros((9, 9)), TypeError, "must be an integer, not 0.0"),
    ],
)
def test_a_wrong_board_is_named(board: Any, error: type[Exception], message: str) -> None:
    calls = (sudoku.is_valid, sudoku.solve, sudoku.candidates, sudoku.count_solutions, sudoku.hint)
    for call in calls:
        with pytest.raises(error, match=re.escape(message)):
            call(board)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("seed", -1),
        ("seed", 2**32),
        ("seed", "7"),
        ("number", 1.5),
        ("level", "extreme"),
        ("symmetry", "spiral"),
        ("min_clues", 82),
        ("max_rating", -1),
        ("killer", "no"),
        ("rules", 9),
    ],
)
def test_a_wrong_recipe_is_named(name: str, value: Any) -> None:
    with pytest.raises((TypeError, ValueError), match=name):
        sudoku.generate(**{name: value})


def test_following_hints_with_marks_meets_the_rating() -> None:
    made = sudoku.generate(3, min_rating=30, max_rating=49)
    board, marks, ratings = rows(numbers(made.puzzle)), sudoku.candidates(made.puzzle), []
    while (step := sudoku.hint(board, made.puzzle, marks=marks)).status == Status.OK:
        ratings.append(step.rating)
        assert step.message and step.name
        if step.row is not None and step.column is not None and step.digit is not None:
            board[step.row][step.column] = step.digit
        else:
            assert step.strikes and step.reasons
            for (row, column), digits in step.strikes.items():
                marks[row][column] -= digits
    assert step.status == Status.END
    assert board == rows(numbers(made.solution))
    assert max(ratings) == made.rating == sudoku.rate(made.puzzle).rating


def test_hints_name_a_mistake() -> None:
    step = sudoku.hint(STUCK, PUZZLE)
    assert (step.status, step.row, step.column, step.digit) == (Status.MISTAKE, 0, 2, 1)
    assert sudoku.hint("." + SOLUTION[1:]).technique == Technique.LAST_CELL


def test_made_puzzles_keep_their_bounds() -> None:
    for level, (least, most) in sudoku.LEVELS.items():
        assert least <= sudoku.generate(1, level=level).rating <= (most or 100)
    made = sudoku.generate(2**32 - 1, min_clues=30, max_clues=30, symmetry="half_turn")
    blanks = [cell == "." for cell in made.puzzle]
    assert sum(blanks) == 51
    assert blanks == blanks[::-1]
    assert sudoku.solve(made.puzzle, unique=True) == made.solution
    unseeded = sudoku.generate()
    assert sudoku.generate(unseeded.seed) == unseeded != sudoku.generate()


@pytest.mark.skipif("SUDOKU_GENERATE" not in os.environ, reason="needs examples/generate.c built")
def test_a_seed_gives_the_puzzle_that_c_does() -> None:
    for level in sudoku.LEVELS:
        lines = subprocess.check_output([os.environ["SUDOKU_GENERATE"], "2", level, "2026"])
        made = [sudoku.generate(2026, number=number, level=level).puzzle for number in (0, 1)]
        assert made == lines.decode().split()


def test_reading() -> None:
    grid = "\n".join(" ".join(row) for row in re.findall(".{9}", PUZZLE))
    text = f"Caf\u00e9\n{grid}\n\n{SOLUTION}\n"
    for source in (text, text.encode(), text.encode("utf-16")):
        assert list(sudoku.read(source)) == [PUZZLE, SOLUTION]
    errors: list[SudokuError] = []
    assert list(sudoku.read(f"{PUZZLE[1:]}\n{PUZZLE}", on_error=errors.append)) == [PUZZLE]
    assert ["line 1" in str(error) for error in errors] == [True]
    with pytest.raises(TypeError, match="source"):
        sudoku.read(None)  # type: ignore[arg-type]
    with pytest.raises(TypeError, match="on_error"):
        sudoku.read(PUZZLE, on_error="ignore")  # type: ignore[arg-type]


def test_reading_other_sizes() -> None:
    text = "1 . . 4\n. 4 1 .\n2 . . 3\n. 3 2 .\n"
    assert list(sudoku.read(text, 4)) == list(sudoku.read(text, None)) == ["1..4.41.2..3.32."]


def test_other_threads_run_during_a_call() -> None:
    # With so long an interval, the worker loses the GIL only if it lets go.
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        worker = threading.Thread(target=lambda: sudoku.count_solutions("." * 81, limit=300_000))
        worker.start()
        assert worker.is_alive()
        worker.join()
    finally:
        sys.setswitchinterval(interval)
