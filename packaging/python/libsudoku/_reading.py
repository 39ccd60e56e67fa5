"""Boards in text, as people save and type them."""

from collections.abc import Callable, Iterator

from ._names import Status, SudokuError
from ._native import ffi, integer, lib, text


def read(
    source: str | bytes,
    side: int | None = 9,
    *,
    on_error: Callable[[SudokuError], object] | None = None,
) -> Iterator[str]:
    """Yields each board in a text, as a string with dots. With `side` None, the first decides.

    What looks like a board but cannot be read raises SudokuError, as does a text with no board.
    With `on_error`, the error goes there and the reading goes on.
    """
    if not isinstance(source, str | bytes | bytearray):
        raise TypeError(f"source must be str or bytes, not {type(source).__name__}")
    if on_error is not None and not callable(on_error):
        raise TypeError(f"on_error must be a function, not {on_error!r}")
    data = source.encode(errors="surrogatepass") if isinstance(source, str) else bytes(source)
    return _boards(data, 0 if side is None else integer(side, "side", 4, 31), on_error)


def _boards(
    data: bytes, side: int, on_error: Callable[[SudokuError], object] | None
) -> Iterator[str]:
    reader, report = ffi.new("sudoku_reader *"), ffi.new("sudoku_report *")
    sides, cells = ffi.new("int *", side), ffi.new("char[962]")
    while True:
        status = lib.sudoku_read_sized(reader, data, len(data), 0, sides, cells, report)
        if status == Status.END:
            return
        if status == Status.OK:
            yield text(cells)
            continue
        error = SudokuError(text(report.message), Status(status))
        if on_error is None:
            raise error
        on_error(error)
