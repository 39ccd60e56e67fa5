"""Grades a model's answers: right or wrong, and with a reward from 0 to 1."""

import libsudoku as sudoku
import numpy as np
from numpy.typing import NDArray


def rewards(answers: NDArray[np.uint8], puzzles: NDArray[np.uint8]) -> NDArray[np.float64]:
    """1 for a solution, and 0 for a blank board or for the puzzle handed back."""
    score = sudoku.score(answers, puzzles)
    faults = score.blank + score.bad + score.conflicting + score.changed
    blanks = np.maximum(np.count_nonzero(puzzles == 0, axis=1), 1)
    return np.asarray(1 - np.minimum(faults / blanks, 1), np.float64)


def main() -> None:
    made = sudoku.generate_many(4, seed=1, level="easy", min_clues=31, max_clues=31)
    answers = made.solutions.copy()
    answers[1, np.flatnonzero(made.puzzles[1] == 0)[:5]] = 0  # nearly finished
    answers[2] = made.puzzles[2]
    answers[3] = 0

    statuses = sudoku.check_solutions(answers, made.puzzles)
    for status, reward in zip(statuses, rewards(answers, made.puzzles), strict=True):
        print(f"{reward:.2f} {sudoku.Status(status).name}")


if __name__ == "__main__":
    main()
