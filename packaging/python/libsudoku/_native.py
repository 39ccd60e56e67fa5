"""The library, and the plain values that pass to and from it."""

import operator
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any, SupportsIndex, TypeAlias

from ._header import ffi as ffi

_SUFFIX = {"win32": ".dll", "darwin": ".dylib"}.get(sys.platform, ".so")

# cffi releases the GIL around every call.
lib = ffi.dlopen(str(Path(__file__).with_name("native" + _SUFFIX)))

CData: TypeAlias = Any
INT_MAX = 2**31 - 1


def integer(value: object, name: str, least: int = 0, most: int = INT_MAX) -> int:
    if isinstance(value, bool) or not isinstance(value, SupportsIndex):
        raise TypeError(f"{name} must be an integer, not {value!r}")
    number = operator.index(value)
    if not least <= number <= most:
        raise ValueError(f"{name} must be from {least} to {most}, not {number}")
    return number


def items(values: object, name: str) -> list[Any]:
    if isinstance(values, str) or not isinstance(values, Iterable):
        raise TypeError(f"{name} must be a list, not {values!r}")
    return list(values)


def flag(value: object, name: str) -> bool:
    if not isinstance(value, bool):
        raise TypeError(f"{name} must be True or False, not {value!r}")
    return value


def digit_set(digits: object, name: str, side: int) -> frozenset[int]:
    return frozenset(integer(one, f"a digit of {name}", 1, side) for one in items(digits, name))


def to_mask(digits: Iterable[int]) -> int:
    return sum(1 << digit for digit in digits)


def from_mask(mask: int) -> set[int]:
    return {digit for digit in range(mask.bit_length()) if mask >> digit & 1}


def optional(field: int) -> int | None:
    """The library writes -1 in a field that does not apply."""
    return None if field < 0 else field


def text(chars: CData) -> str:
    return str(ffi.string(chars), "ascii")


def kernel() -> str:
    """The name of the vector code that this CPU runs, such as "avx2"."""
    return text(lib.sudoku_kernel())


def version() -> str:
    number = lib.sudoku_version()
    return f"{number // 10000}.{number // 100 % 100}.{number % 100}"
