// Is a board, a move or an answer right, and where is it wrong?

import { type Board, Cells, toRows } from "./boards.js";
import { REPORT, RULE_BITS, STATUSES } from "./generated/header.js";
import { type Rule, type Status, failure, nameOf, statusOf } from "./names.js";
import { LINE, NULL, fillLine, lib, reserve } from "./native.js";
import { getBytes, getInt, getInts, getOptional, getText } from "./native.js";
import type { Rules } from "./rules.js";
import { fromMask, integer, only } from "./values.js";

export interface Options {
  /** By default, classic. */
  rules?: Rules;
}

/** What is wrong, and where. Rows and columns count from 0. A field that does not apply is null. */
export interface Report {
  ok: boolean;
  status: Status;
  /** It counts from 1, as players do: "8 appears twice in box 1: r1c1 and r3c3". */
  message: string;
  row: number | null;
  column: number | null;
  digit: number | null;
  otherRow: number | null;
  otherColumn: number | null;
  rule: Rule | null;
  /** Which row, column, box or group. */
  index: number | null;
}

/** A cell, and the rules that it breaks. */
export interface Conflict {
  row: number;
  column: number;
  rules: Rule[];
}

function getReport(status: number, report: number): Report {
  return {
    ok: status === STATUSES.ok,
    status: statusOf(status),
    message: getText(report + REPORT.message),
    row: getOptional(report + REPORT.row),
    column: getOptional(report + REPORT.column),
    digit: getOptional(report + REPORT.digit),
    otherRow: getOptional(report + REPORT.other_row),
    otherColumn: getOptional(report + REPORT.other_column),
    rule: nameOf(RULE_BITS, getInt(report + REPORT.rule)),
    index: getOptional(report + REPORT.index),
  };
}

function checkCells(cells: Cells): Report {
  const board = cells.begin();
  const report = reserve(REPORT.sizeof);
  return getReport(lib.sudoku_check_cells(...board, report), report);
}

/** The error for a call that has no report. If the board is at fault, it says where. */
export function explain(status: number, cells: Cells): Error {
  return failure(status, checkCells(cells).message);
}

function withRules(board: Board, options: Options): Cells {
  return new Cells(board, only(options, "options", ["rules"]).rules);
}

/** Whether no rule is broken yet. A cell that is neither digit nor blank is an error. */
export function isValid(board: Board, options?: Options): boolean {
  // The usual case, without the conversions that take many times as long as the check.
  if (
    typeof board === "string" &&
    board.length === 81 &&
    options === undefined &&
    fillLine(board)
  ) {
    if (lib.sudoku_is_valid(LINE)) return true;
    if (!/[^0-9.]/.test(board)) return false;
  }
  const cells = withRules(board, options ?? {});
  const status = lib.sudoku_check_cells(...cells.begin(), NULL);
  if (status === STATUSES["bad-cell"]) throw explain(status, cells);
  return status === STATUSES.ok;
}

/** Finds the first fault of a board, finished or not. */
export function check(board: Board, options: Options = {}): Report {
  return checkCells(withRules(board, options));
}

/** Asks whether `digit` may stand in a cell, whatever the cell holds now. */
export function checkMove(
  board: Board,
  row: number,
  column: number,
  digit: number,
  options: Options = {},
): Report {
  const cells = withRules(board, options);
  integer(row, "row", 0, cells.side - 1);
  integer(column, "column", 0, cells.side - 1);
  integer(digit, "digit", 1, cells.side);
  const first = cells.begin();
  const report = reserve(REPORT.sizeof);
  return getReport(lib.sudoku_check_move(...first, row, column, digit, report), report);
}

/** Checks that a board is full, breaks no rule, and keeps the givens of `puzzle`. */
export function checkSolution(board: Board, options: Options & { puzzle?: Board } = {}): Report {
  const { rules, puzzle } = only(options, "options", ["rules", "puzzle"]);
  const cells = new Cells(board, rules, puzzle);
  const first = cells.begin();
  const report = reserve(REPORT.sizeof);
  return getReport(lib.sudoku_check_solution(...first, cells.putPuzzle(), report), report);
}

/** Each cell that breaks a rule, in reading order. */
export function conflicts(board: Board, options: Options = {}): Conflict[] {
  const cells = withRules(board, options);
  const first = cells.begin();
  const marks = reserve(cells.count);
  lib.sudoku_conflict_marks(...first, marks);
  const names = Object.keys(RULE_BITS) as Rule[];
  return Array.from(getBytes(marks, cells.count)).flatMap((mark, at) =>
    mark ? { ...cells.position(at), rules: names.filter((rule) => mark & RULE_BITS[rule]) } : [],
  );
}

/** For each row and column, the digits that may go there. A filled cell has none. */
export function candidates(board: Board, options: Options = {}): number[][][] {
  const cells = withRules(board, options);
  const first = cells.begin();
  const masks = reserve(4 * cells.count);
  const status = lib.sudoku_candidate_masks(...first, masks);
  if (status === STATUSES["bad-cell"]) throw explain(status, cells);
  return toRows(getInts(masks, cells.count).map(fromMask), cells.side);
}
