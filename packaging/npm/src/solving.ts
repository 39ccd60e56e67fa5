// Finding and counting solutions.

import { type Board, Cells, inFormOf } from "./boards.js";
import { type Options, explain } from "./checks.js";
import { STATUSES } from "./generated/header.js";
import { failure } from "./names.js";
import { getInt, lib, reserve } from "./native.js";
import { flag, integer, only } from "./values.js";

export interface SearchOptions extends Options {
  /** Nothing can interrupt a call, so the default is a million. 0 is no bound. */
  maxGuesses?: number;
}

export function guessesOf({ maxGuesses = 1_000_000 }: SearchOptions): number {
  return integer(maxGuesses, "maxGuesses");
}

function search(cells: Cells, limit: number, guesses: number) {
  const [rules, board, size, format] = cells.begin();
  const [solution, found] = [reserve(size), reserve(4)];
  const bounds = [limit, guesses] as const;
  const status = lib.sudoku_find_solutions(rules, board, size, format, ...bounds, solution, found);
  if (status === STATUSES["gave-up"]) {
    throw failure(status, `the search gave up: it needs more than maxGuesses, ${guesses}`);
  }
  return { status, solution, found: getInt(found) };
}

/**
 * Returns a solution in the form of `board`, which is left as it was.
 * Throws SudokuError if there is none, or with `unique` if there are several.
 */
export function solve<Form extends Board>(
  board: Form,
  options: SearchOptions & { unique?: boolean } = {},
): Form extends string ? string : Form {
  const { rules, unique = false } = only(options, "options", ["rules", "unique", "maxGuesses"]);
  const cells = new Cells(board, rules);
  const { status, solution } = search(cells, flag(unique, "unique") ? 2 : 1, guessesOf(options));
  if (status !== STATUSES.ok) throw explain(status, cells);
  return inFormOf(board, cells.get(solution)) as never;
}

/** Counts up to `limit`: by default 0 is none, 1 is a proper puzzle, and 2 is several. */
export function countSolutions(
  board: Board,
  options: SearchOptions & { limit?: number } = {},
): number {
  const { rules, limit = 2 } = only(options, "options", ["rules", "limit", "maxGuesses"]);
  const cells = new Cells(board, rules);
  const { status, found } = search(cells, integer(limit, "limit", 1), guessesOf(options));
  if (status === STATUSES["bad-cell"]) throw explain(status, cells);
  return found;
}
