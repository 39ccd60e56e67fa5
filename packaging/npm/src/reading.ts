// Boards in text, as people save and type them.

import { READER, REPORT, STATUSES } from "./generated/header.js";
import { SudokuError, statusOf } from "./names.js";
import { begin, getBytes, getInt, getText, lib } from "./native.js";
import { putBytes, putInts, reserve, setInt, toUtf8 } from "./native.js";
import { integer, only, show } from "./values.js";

export interface ReadOptions {
  /** From 4 to 31, and by default 9. With "any", the first board decides. */
  side?: number | "any";
  /** Takes each error in place of its being thrown, and the reading goes on. */
  onError?: (error: SudokuError) => void;
}

// WebAssembly's memory never shrinks, so a text goes in by parts. The reader needs 16 KiB.
const WINDOW = 65536;

/**
 * Yields each board in a text, as a string with dots.
 * What looks like a board but cannot be read throws SudokuError, as does a text with no board.
 */
export function read(
  text: string | Uint8Array,
  options: ReadOptions = {},
): Generator<string, void, undefined> {
  const { side = 9, onError } = only(options, "options", ["side", "onError"]);
  if (typeof text !== "string" && !(ArrayBuffer.isView(text) && text.BYTES_PER_ELEMENT === 1)) {
    throw new TypeError(`text must be a string or a Uint8Array, not ${show(text)}`);
  }
  if (onError !== undefined && typeof onError !== "function") {
    throw new TypeError(`onError must be a function, not ${show(onError)}`);
  }
  const bytes = typeof text === "string" ? toUtf8(text) : text;
  return boards(bytes, side === "any" ? 0 : integer(side, "side", 4, 31), onError);
}

function* boards(text: Uint8Array, side: number, onError: ReadOptions["onError"]) {
  // Other calls may come between two boards, so the reader's state is kept out here.
  let position: Position | null = { text, side, reader: new Uint8Array(READER.sizeof) };
  while (position) {
    const found: (string | SudokuError)[] = [];
    position = readWindow(position, found);
    for (const item of found) {
      if (typeof item === "string") yield item;
      else if (onError) onError(item);
      else throw item;
    }
  }
}

interface Position {
  /** What is left to read. */
  text: Uint8Array;
  side: number;
  reader: Uint8Array;
}

/** Adds to `found` what the next window holds. Returns null at the end of the text. */
function readWindow(from: Position, found: (string | SudokuError)[]): Position | null {
  const window = from.text.subarray(0, WINDOW);
  begin();
  const [reader, side] = [putBytes(from.reader), putInts([from.side])];
  const text = [putBytes(window), window.length, Number(from.text.length > WINDOW)] as const;
  const [cells, report] = [reserve(962), reserve(REPORT.sizeof)];
  for (;;) {
    const status = lib.sudoku_read_sized(reader, ...text, side, cells, report);
    if (status === STATUSES.end) return null;
    if (status === STATUSES["need-more"]) break;
    const error = () => new SudokuError(getText(report + REPORT.message), statusOf(status));
    found.push(status === STATUSES.ok ? getText(cells) : error());
  }
  const rest = from.text.subarray(getInt(reader + READER.offset));
  setInt(reader + READER.offset, 0);
  return { text: rest, side: getInt(side), reader: getBytes(reader, READER.sizeof) };
}
