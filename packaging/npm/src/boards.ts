// Boards in the forms that JavaScript programs keep them in.

import { INT32, TEXT } from "./generated/header.js";
import { NULL, getInts, getText, putBytes, putInts, toUtf8 } from "./native.js";
import { CheckedRules, type Rules } from "./rules.js";
import { INT_MAX, integer, show } from "./values.js";

type Line = string | ArrayLike<number> | readonly string[];

/** All the cells, or an array of rows. Cells are numbers, where 0 is blank, or characters. */
export type Board = Line | readonly Line[];

/** A board, and perhaps its puzzle, checked and in one format. */
export class Cells {
  readonly side: number;
  readonly #rules: CheckedRules;
  readonly #board: string | number[];
  readonly #puzzle?: string | number[];

  constructor(board: Board, rules?: Rules, puzzle?: Board) {
    this.#rules = new CheckedRules(rules);
    this.side = this.#rules.side;
    this.#board = checkBoard(board, "board", this.side);
    if (puzzle === undefined) return;
    this.#puzzle = checkBoard(puzzle, "puzzle", this.side);
    if (typeof this.#puzzle !== typeof this.#board) {
      this.#board = toNumbers(this.#board);
      this.#puzzle = toNumbers(this.#puzzle);
    }
  }

  get count(): number {
    return this.side ** 2;
  }

  /** Begins a call, and returns its first four arguments. */
  begin(): [rules: number, cells: number, size: number, format: number] {
    const rules = this.#rules.begin();
    return typeof this.#board === "string"
      ? [rules, put(this.#board), this.count, TEXT]
      : [rules, put(this.#board), this.count * 4, INT32];
  }

  putPuzzle(): number {
    return this.#puzzle === undefined ? NULL : put(this.#puzzle);
  }

  /** Reads a board that the library wrote in this one's format. */
  get(address: number): (string | number)[] {
    const isText = typeof this.#board === "string";
    return isText ? [...getText(address, this.count)] : getInts(address, this.count);
  }

  position(cell: number): { row: number; column: number } {
    return { row: Math.floor(cell / this.side), column: cell % this.side };
  }
}

function put(cells: string | number[]): number {
  return typeof cells === "string" ? putBytes(toUtf8(cells)) : putInts(cells);
}

/** "1" to "V" are also JavaScript's digits in base 32. Any other character stays a bad cell. */
function toNumbers(cells: string | number[]): number[] {
  if (typeof cells !== "string") return cells;
  const symbols = [...cells.replaceAll(".", "0")];
  return symbols.map((cell) => (/[0-9A-V]/i.test(cell) ? parseInt(cell, 32) : -1));
}

function checkBoard(board: unknown, name: string, side: number): string | number[] {
  const line = toLine(typeof board === "string" ? board.trim() : board, name);
  const hasRows = typeof line !== "string" && line.length === side && typeof line[0] !== "number";
  const cells = hasRows ? fromRows(line, name, side) : line;
  if (cells.length !== side * side) {
    const wanted = `${typeof cells === "string" ? "" : `${side} rows or `}${side * side} cells`;
    const advice = "pass rules for another size, or use read() for a text";
    throw new RangeError(`${name} must have ${wanted}, not ${cells.length}: ${advice}`);
  }
  if (typeof cells === "string" && /^[\0-\x7f]*$/.test(cells)) return cells;

  const place = (at: number) => `${name}[${Math.floor(at / side)}][${at % side}]`;
  if (typeof cells[0] !== "string") {
    // Naming a place takes longer than checking its cell.
    const isInt = (cell: unknown): cell is number =>
      typeof cell === "number" && (cell | 0) === cell;
    return Array.from(cells, (cell, at) =>
      isInt(cell) ? cell : integer(cell, place(at), -INT_MAX),
    );
  }
  return Array.from(cells, (cell, at) => {
    if (typeof cell === "string" && cell.length === 1 && cell < "\x80") return cell;
    const message = `${place(at)} must be one ASCII character, not ${show(cell)}`;
    throw typeof cell === "string" ? new RangeError(message) : new TypeError(message);
  }).join("");
}

function toLine(value: unknown, name: string): ArrayLike<unknown> {
  const isTyped = ArrayBuffer.isView(value) && "length" in value;
  if (typeof value === "string" || Array.isArray(value) || isTyped) return value as never;
  throw new TypeError(`${name} must be a string or an array, not ${show(value)}`);
}

export function fromRows(value: unknown, name: string, side: number): unknown[] {
  const rows = toLine(value, name);
  if (rows.length !== side) {
    throw new RangeError(`${name} must have ${side} rows, not ${rows.length}`);
  }
  const cells = [];
  for (let at = 0; at < side; at++) {
    const row = toLine(rows[at], `${name}[${at}]`);
    if (row.length !== side) {
      throw new RangeError(`${name}[${at}] must have ${side} cells, not ${row.length}`);
    }
    for (let column = 0; column < side; column++) cells.push(row[column]);
  }
  return cells;
}

export function toRows<Cell>(cells: Cell[], side: number): Cell[][] {
  return Array.from({ length: side }, (_, row) => cells.slice(row * side, (row + 1) * side));
}

/** The cells in the containers that `model` has. */
export function inFormOf(model: Board, cells: (string | number)[]): Board {
  if (typeof model === "string") return cells.join("");
  const parts = model as readonly Board[];
  if (parts.length === cells.length && typeof parts[0] !== "object") {
    return parts.map((_, at) => cells[at]) as Board;
  }
  const rows = toRows(cells, parts.length);
  return parts.map((row, at) => inFormOf(row, rows[at])) as Board;
}
