// The header's constants as strings, and the error that carries a status.

import type { KINDS, RULE_BITS, SYMMETRIES, TECHNIQUES } from "./generated/header.js";
import { STATUSES } from "./generated/header.js";
import { getText, lib } from "./native.js";

/** The outcome of a call. */
export type Status = Exclude<keyof typeof STATUSES, "need-more">;
/** What a cell breaks, or where a hint looks. */
export type Rule = keyof typeof RULE_BITS;
/** What a group demands of its cells. */
export type Kind = keyof typeof KINDS;
/** How a step is found. */
export type Technique = keyof typeof TECHNIQUES;
/** The pattern of the givens. */
export type Symmetry = keyof typeof SYMMETRIES;

/** A board or a text has no answer to the question asked. */
export class SudokuError extends Error {
  override name = "SudokuError";

  constructor(
    message: string,
    readonly status: Status,
  ) {
    super(message);
  }
}

export function nameOf<Name extends string>(names: Record<Name, number>, value: number) {
  return (Object.keys(names) as Name[]).find((name) => names[name] === value) ?? null;
}

export function statusOf(status: number): Status {
  return nameOf(STATUSES, status) as Status;
}

/** The error for a status. One below 0 means that the call itself was wrong. */
export function failure(status: number, message = ""): Error {
  message ||= getText(lib.sudoku_status_text(status));
  return status < 0 ? new RangeError(message) : new SudokuError(message, statusOf(status));
}
