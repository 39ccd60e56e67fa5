"""Races the Python package against plain numpy, on a million answers of which half are wrong.

make wheel && pip install numpy target/dist/*.whl && python3 benches/numpy_race.py [DTYPE]
"""

import sys
import time
from collections.abc import Callable
from typing import Any

import libsudoku as sudoku
import numpy as np
from numpy.typing import NDArray

Boards = NDArray[np.integer[Any]]

BOARDS = 1_000_000
ROUNDS = 7
CHUNK = 2048  # boards whose temporaries stay in the cache


def plain_numpy(answers: Boards, puzzles: Boards) -> NDArray[np.bool_]:
    """Says only yes or no. With the boards on the last axis, every step runs on long vectors."""
    right = np.empty(len(answers), np.bool_)
    for start in range(0, len(answers), CHUNK):
        chunk = slice(start, start + CHUNK)
        # Wider cells are cut to a byte unchecked, which favours numpy: 257 passes for 1.
        cells = answers[chunk].astype(np.uint8, copy=False)
        givens = puzzles[chunk].astype(np.uint8, copy=False)
        # A cell that changes a given becomes a blank, which leaves its units incomplete.
        cells = cells * ((givens == 0) | (givens == cells))
        bits = np.uint16(1) << np.ascontiguousarray(cells.T).reshape(9, 9, -1)
        triads = np.bitwise_or.reduce(bits.reshape(9, 3, 3, -1), axis=2)
        rows = np.bitwise_or.reduce(triads, axis=1)
        boxes = np.bitwise_or.reduce(triads.reshape(3, 3, 3, -1), axis=1).reshape(9, -1)
        columns = np.bitwise_or.reduce(bits, axis=0)
        right[chunk] = np.bitwise_and.reduce(rows & boxes & columns) == 0b11_1111_1110
    return right


def library(answers: Boards, puzzles: Boards) -> NDArray[np.bool_]:
    return np.logical_not(sudoku.check_solutions(answers, puzzles))


def make_boards() -> tuple[Boards, Boards]:
    random = np.random.default_rng(1)
    rows, columns = np.indices((9, 9))
    digits = random.permuted(np.tile(np.arange(1, 10, dtype=np.uint8), (BOARDS, 1)), axis=1)
    answers = digits.take(((rows * 3 + rows // 3 + columns) % 9).ravel(), axis=1)
    puzzles = answers * (random.integers(3, size=answers.shape, dtype=np.uint8) == 0)
    for boards in (answers, puzzles):
        changed = np.flatnonzero(random.random(BOARDS) < 1 / 3)
        cells = random.integers(81, size=len(changed))
        boards[changed, cells] = random.integers(11, size=len(changed))
    return answers, puzzles


def main() -> None:
    dtype = sys.argv[1] if len(sys.argv) > 1 else "uint8"
    boards = [array.astype(dtype) for array in make_boards()]
    if not np.array_equal(plain_numpy(*boards), library(*boards)):
        raise SystemExit("the two disagree")

    def seconds(racer: Callable[[Boards, Boards], object]) -> float:
        start = time.process_time()
        racer(*boards)
        return time.process_time() - start

    theirs, ours = np.min([(seconds(plain_numpy), seconds(library)) for _ in range(ROUNDS)], axis=0)
    print(f"numpy {np.__version__}: {theirs * 1000:.1f} ms")
    print(f"libsudoku, {sudoku.kernel()}: {ours * 1000:.1f} ms")
    print(f"{theirs / ours:.1f} times faster")


if __name__ == "__main__":
    main()
