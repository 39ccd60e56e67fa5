"""Checks, solves, explains, rates and makes Sudoku puzzles.

A board is a string with dots for blanks, or a list of rows. Rows and columns count from 0.

>>> made = generate(seed=7, level="hard")
>>> solve(made.puzzle) == made.solution
True

With numpy there are also check_solutions, score, solve_many and generate_many.
"""

from typing import TYPE_CHECKING

from ._boards import Board
from ._checks import Report, candidates, check, check_move, check_solution, conflicts, is_valid
from ._hints import Deduction, Hint, hint, rate
from ._making import LEVELS, Level, Puzzle, generate, generate_regions
from ._names import Kind, Rule, Status, SudokuError, Symmetry, Technique
from ._native import kernel, version
from ._reading import read
from ._rules import Group, Rules
from ._solving import count_solutions, solve

__version__ = version()

__all__ = [
    "LEVELS",
    "Board",
    "Deduction",
    "Group",
    "Hint",
    "Kind",
    "Level",
    "Puzzle",
    "Report",
    "Rule",
    "Rules",
    "Status",
    "SudokuError",
    "Symmetry",
    "Technique",
    "candidates",
    "check",
    "check_move",
    "check_solution",
    "conflicts",
    "count_solutions",
    "generate",
    "generate_regions",
    "hint",
    "is_valid",
    "kernel",
    "rate",
    "read",
    "solve",
]

if TYPE_CHECKING:
    from .arrays import check_solutions as check_solutions
    from .arrays import generate_many as generate_many
    from .arrays import score as score
    from .arrays import solve_many as solve_many
else:

    def __getattr__(name: str) -> object:
        """Imports numpy only for those who use it."""
        if name not in ("check_solutions", "generate_many", "score", "solve_many"):
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from . import arrays

        return getattr(arrays, name)
