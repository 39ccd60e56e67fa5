"""The classic rules in plain Python, and boards to try them on."""

import random

PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"

UNITS = [(cell // 9, cell % 9, cell // 27 * 3 + cell % 9 // 3) for cell in range(81)]
PEERS = [
    [other for other in range(81) if other != cell and any(map(int.__eq__, units, UNITS[other]))]
    for cell, units in enumerate(UNITS)
]


def numbers(board: str) -> list[int]:
    return [int(cell) for cell in board.replace(".", "0")]


def rows(cells: list[int]) -> list[list[int]]:
    return [cells[start : start + 9] for start in range(0, 81, 9)]


def repeated(cells: list[int]) -> list[int]:
    digits = (at for at in range(81) if 1 <= cells[at] <= 9)
    return [at for at in digits if any(cells[peer] == cells[at] for peer in PEERS[at])]


def faults(cells: list[int], givens: list[int]) -> tuple[int, int, int, int]:
    """The counts of blank, bad, conflicting and changed cells."""
    bad = sum(not 0 <= cell <= 9 for cell in cells)
    changed = sum(given not in (0, cell) for cell, given in zip(cells, givens, strict=True))
    return cells.count(0), bad, len(repeated(cells)), changed


def attempts(count: int, entries: list[int]) -> list[tuple[list[int], list[int]]]:
    """Answers and their puzzles, some with one of `entries` in a wrong place."""
    chance = random.Random(1)
    pairs = []
    for _ in range(count):
        digits = chance.sample(range(1, 10), 9)
        answer = [digits[cell - 1] for cell in numbers(SOLUTION)]
        puzzle = [cell * (chance.random() < 0.3) for cell in answer]
        for _ in range(chance.randrange(3)):
            answer[chance.randrange(81)] = chance.choice(entries)
        pairs.append((answer, puzzle))
    return pairs
