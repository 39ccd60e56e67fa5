"""Sizes and variants."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass

from ._names import Kind, failure, member
from ._native import INT_MAX, CData, digit_set, ffi, flag, integer, items, lib, text, to_mask

# The library's messages name the fields of its structs.
_WORDS = {
    "rules.": "",
    "].sum": "].n",
    "].count": "]'s number of cells",
    "SUDOKU_NO_BOXES": "boxes=False",
}


@dataclass(frozen=True)
class Group:
    """Some cells, as (row, column) or as row * side + column, and a rule about them.

    `n` is the kind's sum, difference or ratio: Group(cells, n=12) is a killer cage.
    A "weighted" group has one of `weights` for each cell, and an "only" group has `digits`.
    In a "table" group, `follows[d - 1]` lists the digits that may come next after d.
    """

    cells: Sequence[int | tuple[int, int]]
    kind: Kind | str = Kind.DISTINCT
    n: int = 0
    _: KW_ONLY
    weights: Sequence[int] = ()
    digits: Collection[int] = ()
    follows: Sequence[Collection[int]] = ()


class Rules:
    """A board's size and variant: Rules() is classic, and Rules(6, 3, 2) the usual 6x6.

    Boxes are square unless their size is given. A jigsaw has `boxes=False`, and its regions as
    groups. The library's copy is made here, once, and lives as long as this object.
    """

    def __init__(
        self,
        side: int = 9,
        box_width: int = 0,
        box_height: int = 0,
        *,
        boxes: bool = True,
        groups: Iterable[Group] = (),
    ) -> None:
        self._struct = ffi.new("sudoku_rules *")
        self._struct.side = side = integer(side, "side", 1, 31)
        self._struct.box_width = integer(box_width, "box_width")
        self._struct.box_height = integer(box_height, "box_height")
        self._struct.flags = 0 if flag(boxes, "boxes") else lib.SUDOKU_NO_BOXES

        listed = enumerate(items(groups, "groups"))
        self._groups = tuple(_checked(group, f"groups[{at}]", side) for at, group in listed)
        # A pointer in a struct does not keep its target alive, so these two do.
        self._fields = list(map(_fields, self._groups))
        self._struct.groups = self._array = ffi.new("sudoku_group[]", self._fields)
        self._struct.group_count = len(self._groups)

        blank, report = b"." * side**2, ffi.new("sudoku_report *")
        status = lib.sudoku_check_cells(self._struct, blank, len(blank), lib.SUDOKU_TEXT, report)
        if status < 0:
            message = text(report.message)
            for in_c, here in _WORDS.items():
                message = message.replace(in_c, here)
            raise failure(status, message)

    @property
    def side(self) -> int:
        return int(self._struct.side)

    @property
    def groups(self) -> tuple[Group, ...]:
        return self._groups

    def with_groups(self, groups: Iterable[Group]) -> "Rules":
        """These rules and more."""
        side, width, height, boxes = self._shape()
        return Rules(side, width, height, boxes=boxes, groups=[*self.groups, *groups])

    def _shape(self) -> tuple[int, int, int, bool]:
        return self.side, self._struct.box_width, self._struct.box_height, not self._struct.flags

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and self.__reduce__() == other.__reduce__()

    def __hash__(self) -> int:
        return hash((self._shape(), self.groups))

    def __reduce__(self) -> tuple[object, ...]:
        return _unpickle, (*self._shape(), self.groups)

    def __repr__(self) -> str:
        return "Rules({}, {}, {}, boxes={}, groups={})".format(*self._shape(), self.groups)


def _unpickle(side: int, width: int, height: int, boxes: bool, groups: Iterable[Group]) -> Rules:
    return Rules(side, width, height, boxes=boxes, groups=groups)


def _checked(group: Group, name: str, side: int) -> Group:
    """A copy that cannot change, with each cell as one number."""
    if not isinstance(group, Group):
        raise TypeError(f"{name} must be a Group, not {group!r}")
    kind = member(Kind, group.kind, f"{name}.kind")
    n = integer(group.n, f"{name}.n", -INT_MAX)
    cells = [_cell(cell, f"a cell of {name}", side) for cell in items(group.cells, f"{name}.cells")]
    weights = items(group.weights, f"{name}.weights")
    follows = items(group.follows, f"{name}.follows")
    digits = digit_set(group.digits, f"{name}.digits", side)
    if n if kind == Kind.ONLY else digits:
        raise ValueError(f"{name}: an 'only' group has digits, and any other has n")

    # The library reads so many numbers past the cells, and cannot tell if they are there.
    for field, found, wanted in (
        ("weights", len(weights), len(cells) if kind == Kind.WEIGHTED else 0),
        ("follows", len(follows), side if kind == Kind.TABLE else 0),
    ):
        if found != wanted:
            raise ValueError(f"{name}.{field} must have {wanted} entries, not {found}")
    return Group(
        tuple(cells),
        kind,
        n,
        weights=tuple(integer(weight, f"a weight of {name}", -INT_MAX) for weight in weights),
        digits=digits,
        follows=tuple(digit_set(row, f"{name}.follows", side) for row in follows),
    )


def _fields(group: Group) -> dict[str, CData]:
    """The fields of a sudoku_group."""
    return {
        "cells": ffi.new("int[]", [*group.cells, *group.weights, *map(_signed, group.follows)]),
        "count": len(group.cells),
        "sum": group.n or _signed(group.digits),
        "flags": group.kind,
    }


def _cell(cell: object, name: str, side: int) -> int:
    if isinstance(cell, tuple | list) and len(cell) == 2:
        row = integer(cell[0], f"the row of {name}", 0, side - 1)
        return row * side + integer(cell[1], f"the column of {name}", 0, side - 1)
    return integer(cell, name, 0, side * side - 1)


def _signed(digits: Collection[int]) -> int:
    return int(ffi.cast("int", to_mask(digits)))


def unpack(rules: Rules | None) -> tuple[CData, int]:
    """The library's `rules` argument, and the side."""
    if rules is None:
        return ffi.NULL, 9
    if not isinstance(rules, Rules):
        raise TypeError(f"rules must be Rules or None, not {rules!r}")
    return rules._struct, rules.side
