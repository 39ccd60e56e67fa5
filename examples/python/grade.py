"""Grades a million answers where they lie in a numpy array, with one call."""

import numpy as np
import sudoku_ffi as sudoku
from numpy.typing import NDArray


def grade(answers: NDArray[np.integer], puzzles: NDArray[np.integer]) -> NDArray[np.uint8]:
    """Returns a status for each 9x9 answer: sudoku.OK if it solves its puzzle."""
    # The library sees only addresses, so what it cannot check is checked here.
    if answers.shape[1:] not in ((81,), (9, 9)) or answers.shape != puzzles.shape:
        raise ValueError("answers and puzzles need the same shape, (n, 81) or (n, 9, 9)")
    cell = answers.dtype
    if cell.kind not in "iu" or not cell.isnative or cell != puzzles.dtype:
        raise TypeError("answers and puzzles need the same native integer type")
    answers, puzzles = np.ascontiguousarray(answers), np.ascontiguousarray(puzzles)

    statuses = np.empty(len(answers), np.uint8)
    size = 81 * cell.itemsize
    board = (None, answers.ctypes.data, size, cell.itemsize)
    status = sudoku.lib.sudoku_check_solution_batch(
        *board, puzzles.ctypes.data, size, len(answers), statuses.ctypes.data
    )
    if status < 0:
        raise ValueError(sudoku.lib.sudoku_status_text(status).decode())
    return statuses


def main() -> None:
    rows, columns = np.indices((9, 9))
    solution = ((rows * 3 + rows // 3 + columns) % 9 + 1).astype(np.uint8)
    answers = np.tile(solution, (1_000_000, 1, 1))
    puzzles = answers * ((rows + columns) % 3 == 0)
    answers[::100, 0, 1] = 1  # the row has a 1 already
    answers[1::1000, 0, 1] = 0

    for status, count in enumerate(np.bincount(grade(answers, puzzles))):
        if count:
            print(f"{count:7} {sudoku.lib.sudoku_status_text(status).decode()}")


if __name__ == "__main__":
    main()
