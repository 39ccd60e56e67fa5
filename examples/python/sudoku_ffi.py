"""ctypes declarations for libsudoku. Copy this file; sudoku.h says what each call does."""

import sys
from ctypes import CDLL, POINTER, Structure, c_char, c_char_p, c_int, c_size_t, c_void_p

OK, CONFLICT, BAD_CELL, WRONG_SUM, GIVEN_CHANGED, INCOMPLETE = 0, 1, 2, 3, 4, 5
NO_SOLUTION, NOT_UNIQUE, GAVE_UP, BAD_TEXT, NEED_MORE, END = 6, 7, 8, 9, 10, 11
ERROR_NULL, ERROR_RULES, ERROR_FORMAT, ERROR_SIZE, ERROR_ARGUMENT = -1, -2, -3, -4, -5
TEXT, INT8, INT16, INT32, INT64 = 0, 1, 2, 4, 8
RULE_ROW, RULE_COLUMN, RULE_BOX, RULE_GROUP, RULE_SUM, RULE_SYMBOL = 1, 2, 4, 8, 16, 32
NO_BOXES = 1


class Group(Structure):
    _fields_ = (
        ("cells", POINTER(c_int)),
        ("count", c_int),
        ("sum", c_int),
        ("flags", c_int),
        ("reserved", c_int),
    )


class Rules(Structure):
    _fields_ = (
        ("side", c_int),
        ("box_width", c_int),
        ("box_height", c_int),
        ("flags", c_int),
        ("groups", POINTER(Group)),
        ("group_count", c_int),
        ("reserved", c_int),
    )


class Report(Structure):
    _fields_ = (
        ("row", c_int),
        ("column", c_int),
        ("digit", c_int),
        ("other_row", c_int),
        ("other_column", c_int),
        ("rule", c_int),
        ("index", c_int),
        ("reserved", c_int),
        ("message", c_char * 128),
    )


class Reader(Structure):
    _fields_ = (("offset", c_size_t), ("line", c_size_t), ("state", c_size_t * 62))


lib = CDLL("sudoku.dll" if sys.platform == "win32" else "libsudoku.so.1")

_BOARD = (POINTER(Rules), c_void_p, c_size_t, c_int)  # rules, cells, size, format
_BATCH = (c_size_t, c_size_t, c_void_p)  # stride, boards, statuses
_REPORT = POINTER(Report)

lib.sudoku_is_valid.argtypes = (c_char_p,)
lib.sudoku_is_valid_rows.argtypes = (POINTER(c_char_p),)
lib.sudoku_check_cells.argtypes = (*_BOARD, _REPORT)
lib.sudoku_check_move.argtypes = (*_BOARD, c_int, c_int, c_int, _REPORT)
lib.sudoku_check_solution.argtypes = (*_BOARD, c_void_p, _REPORT)
lib.sudoku_conflict_marks.argtypes = (*_BOARD, c_void_p)
lib.sudoku_candidate_masks.argtypes = (*_BOARD, c_void_p)
lib.sudoku_find_solutions.argtypes = (*_BOARD, c_int, c_int, c_void_p, POINTER(c_int))
lib.sudoku_check_batch.argtypes = (*_BOARD, *_BATCH)
lib.sudoku_check_solution_batch.argtypes = (*_BOARD, c_void_p, *_BATCH)
lib.sudoku_read_next.argtypes = (POINTER(Reader), c_char_p, c_size_t, c_int, c_char_p, _REPORT)
lib.sudoku_status_text.argtypes = (c_int,)
lib.sudoku_status_text.restype = c_char_p
lib.sudoku_version.argtypes = ()
lib.sudoku_kernel.argtypes = ()
lib.sudoku_kernel.restype = c_char_p
lib.sudoku_use_kernel.argtypes = (c_char_p,)
