// Next steps, and how hard a puzzle is.

import { type Board, Cells, fromRows } from "./boards.js";
import { DEDUCTION, RULE_BITS, STATUSES, TECHNIQUES } from "./generated/header.js";
import { type Rule, type Technique, failure, nameOf, statusOf } from "./names.js";
import { NULL, getInt, getInts, getOptional, getText, lib, putInts, reserve } from "./native.js";
import { type SearchOptions, guessesOf } from "./solving.js";
import { fromMask, only, toMask } from "./values.js";

/** A step. Rows and columns count from 0. A field that does not apply is null. */
export interface Deduction {
  /** In tenths: 42 is 4.2. */
  rating: number;
  /** Such as "In box 4, only r5c2 can hold a 7." */
  message: string;
  /** Such as "hidden pair". */
  name: string;
  technique: Technique | null;
  /** 2 for a pair or an X-wing, 3 for a triple or a swordfish, and so on. */
  order: number | null;
  /** The digit to place, or the mistake. */
  row: number | null;
  column: number | null;
  digit: number | null;
  /** The unit or group to look at. */
  rule: Rule | null;
  index: number | null;
}

/** Some digits in one cell. */
export interface Marked {
  row: number;
  column: number;
  digits: number[];
}

const OUTCOMES = ["ok", "mistake", "given-changed", "end"] as const;

export interface Hint extends Deduction {
  /** It is a step only if this is "ok". */
  status: (typeof OUTCOMES)[number];
  /** The candidates, and the digits of filled cells, that the step rests on. */
  reasons: Marked[];
  /** The candidates that it removes. */
  strikes: Marked[];
}

export interface HintOptions extends SearchOptions {
  /** The givens. By default, all of the board. */
  puzzle?: Board;
  /** Pencil marks, in the form of candidates(). Without them, a hint always places a digit. */
  marks?: readonly (readonly Iterable<number>[])[];
}

function getDeduction(step: number): Deduction {
  return {
    rating: getInt(step + DEDUCTION.rating),
    message: getText(step + DEDUCTION.message),
    name: getText(step + DEDUCTION.name),
    technique: nameOf(TECHNIQUES, getInt(step + DEDUCTION.technique)),
    order: getOptional(step + DEDUCTION.order) || null,
    row: getOptional(step + DEDUCTION.row),
    column: getOptional(step + DEDUCTION.column),
    digit: getOptional(step + DEDUCTION.digit),
    rule: nameOf(RULE_BITS, getInt(step + DEDUCTION.rule)),
    index: getOptional(step + DEDUCTION.index),
  };
}

/** Returns the hardest step of a puzzle. Throws SudokuError unless it has one solution. */
export function rate(puzzle: Board, options: SearchOptions = {}): Deduction {
  const cells = new Cells(puzzle, only(options, "options", ["rules", "maxGuesses"]).rules);
  const guesses = guessesOf(options);
  const first = cells.begin();
  const step = reserve(DEDUCTION.sizeof);
  const status = lib.sudoku_rate_puzzle(...first, guesses, step);
  if (status !== STATUSES.ok) throw failure(status, getText(step + DEDUCTION.message));
  return getDeduction(step);
}

/**
 * Explains the easiest next step from a player's board.
 * Throws SudokuError unless the givens have one solution.
 */
export function hint(board: Board, options: HintOptions = {}): Hint {
  only(options, "options", ["rules", "puzzle", "marks", "maxGuesses"]);
  const cells = new Cells(board, options.rules, options.puzzle);
  const marks = options.marks === undefined ? [] : fromRows(options.marks, "marks", cells.side);
  const masks = marks.map((digits) => toMask(digits, "a cell of marks", cells.side));
  const guesses = guessesOf(options);

  const first = cells.begin();
  const player = [cells.putPuzzle(), masks.length ? putInts(masks) : NULL] as const;
  const step = reserve(DEDUCTION.sizeof);
  const [reasons, strikes] = [reserve(4 * cells.count), reserve(4 * cells.count)];
  const code = lib.sudoku_next_hint(...first, ...player, guesses, step, reasons, strikes);
  const status = OUTCOMES.find((outcome) => outcome === statusOf(code));
  if (!status) throw failure(code, getText(step + DEDUCTION.message));

  const getMarked = (address: number): Marked[] =>
    getInts(address, cells.count).flatMap((mask, at) =>
      mask ? { ...cells.position(at), digits: fromMask(mask) } : [],
    );
  return {
    status,
    ...getDeduction(step),
    reasons: getMarked(reasons),
    strikes: getMarked(strikes),
  };
}
