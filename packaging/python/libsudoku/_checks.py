"""Is a board, a move or an answer right, and where is it wrong?"""

from dataclasses import dataclass

from ._boards import Board, Cells, to_rows
from ._names import Rule, Status, failure
from ._native import CData, ffi, from_mask, integer, lib, optional, text
from ._rules import Rules


@dataclass(frozen=True)
class Report:
    """What is wrong, and where. It is true if nothing is. Fields that do not apply are None."""

    status: Status
    message: str
    row: int | None
    column: int | None
    digit: int | None
    other_row: int | None
    other_column: int | None
    rule: Rule | None
    index: int | None

    def __bool__(self) -> bool:
        return self.status == Status.OK


def _report(status: int, report: CData) -> Report:
    if status < 0:
        raise failure(status, text(report.message))
    places = (report.row, report.column, report.digit, report.other_row, report.other_column)
    row, column, digit, other_row, other_column = map(optional, places)
    rule = Rule(report.rule) if report.rule > 0 else None
    return Report(
        Status(status),
        text(report.message),
        *(row, column, digit, other_row, other_column),
        rule,
        optional(report.index),
    )


def explain(status: int, cells: Cells) -> ValueError:
    """The error for a call that has no report. If the board is at fault, it says where."""
    report = ffi.new("sudoku_report *")
    lib.sudoku_check_cells(*cells.arguments, report)
    return failure(status, text(report.message))


def is_valid(board: Board, rules: Rules | None = None) -> bool:
    """Whether no rule is broken yet. A cell that is neither digit nor blank is an error."""
    # The usual case, without the conversions that take several times as long as the check.
    line = board.encode() if rules is None and isinstance(board, str) and board.isascii() else b""
    if len(line) == 81 and lib.sudoku_is_valid(line):
        return True
    cells = Cells(board, rules)
    status: int = lib.sudoku_check_cells(*cells.arguments, ffi.NULL)
    if status == Status.BAD_CELL:
        raise explain(status, cells)
    return status == Status.OK


def check(board: Board, rules: Rules | None = None) -> Report:
    """Finds the first fault of a board, finished or not."""
    report = ffi.new("sudoku_report *")
    return _report(lib.sudoku_check_cells(*Cells(board, rules).arguments, report), report)


def check_move(
    board: Board, row: int, column: int, digit: int, rules: Rules | None = None
) -> Report:
    """Asks whether `digit` may stand in a cell, whatever the cell holds now."""
    cells, report = Cells(board, rules), ffi.new("sudoku_report *")
    move = (
        integer(row, "row", 0, cells.side - 1),
        integer(column, "column", 0, cells.side - 1),
        integer(digit, "digit", 1, cells.side),
    )
    return _report(lib.sudoku_check_move(*cells.arguments, *move, report), report)


def check_solution(
    board: Board, puzzle: "Board | None" = None, rules: Rules | None = None
) -> Report:
    """Checks that a board is full, breaks no rule, and keeps the givens of `puzzle`."""
    cells, report = Cells(board, rules), ffi.new("sudoku_report *")
    givens = cells.beside(puzzle)
    return _report(lib.sudoku_check_solution(*cells.arguments, givens, report), report)


def conflicts(board: Board, rules: Rules | None = None) -> dict[tuple[int, int], Rule]:
    """The (row, column) of each cell that breaks a rule, with the rules that it breaks."""
    cells = Cells(board, rules)
    marks = cells.new("unsigned char")
    lib.sudoku_conflict_marks(*cells.arguments, marks)
    return {divmod(cell, cells.side): Rule(mark) for cell, mark in enumerate(marks) if mark}


def candidates(board: Board, rules: Rules | None = None) -> list[list[set[int]]]:
    """For each row and column, the digits that may go there. A filled cell has none."""
    cells = Cells(board, rules)
    masks = cells.new("unsigned int")
    status = lib.sudoku_candidate_masks(*cells.arguments, masks)
    if status == Status.BAD_CELL:
        raise explain(status, cells)
    return to_rows(list(map(from_mask, masks)), cells.side)
