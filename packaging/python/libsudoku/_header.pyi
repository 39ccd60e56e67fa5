# The build writes _header.py from sudoku.h.
from typing import Any

ffi: Any
