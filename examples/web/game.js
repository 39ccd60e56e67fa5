// A game is plain data, so that the browser's history can keep it. The library knows the rules.
import { candidates, checkSolution, hint } from "./libsudoku/index.js";

/**
 * @typedef {{ cells: number[], n: number }} Cage
 * @typedef {{ puzzle: string, cages: Cage[] }} Setup
 * @typedef {Setup & { board: string, marks: number[][] }} Game
 * @typedef {import("./libsudoku/index.js").Hint} Hint
 */

/** The page must not freeze on a board from a stranger. */
export const maxGuesses = 20_000;

/** @param {Setup} setup @returns {Game} */
export function begin(setup) {
  return { ...setup, board: setup.puzzle, marks: Array.from(setup.puzzle, () => []) };
}

/** @param {Setup} setup */
export function rulesOf({ cages }) {
  return { groups: cages };
}

/** @param {Game} game */
export function legalMoves(game) {
  return candidates(game.board, { rules: rulesOf(game) }).flat();
}

/** A mark is hidden while a digit rules it out, and comes back if that digit is erased.
 * @param {Game} game */
export function visibleMarks(game) {
  return legalMoves(game).map((legal, at) => legal.filter((one) => game.marks[at].includes(one)));
}

/** @param {Game} game */
export function isSolved(game) {
  return checkSolution(game.board, { rules: rulesOf(game) }).ok;
}

/** @param {Game} game @param {number} at @param {number | "."} digit @returns {Game} */
export function withDigit(game, at, digit) {
  return { ...game, board: game.board.slice(0, at) + digit + game.board.slice(at + 1) };
}

/** @param {Game} game @param {number} at @param {number[]} digits @returns {Game} */
export function withMarks(game, at, digits) {
  return { ...game, marks: game.marks.with(at, digits) };
}

/** Marks count only once every blank has some: until then they are the player's jottings.
 * @param {Game} game */
export function nextHint(game) {
  const visible = visibleMarks(game);
  const isMarked = visible.every((digits, at) => digits.length > 0 || game.board[at] !== ".");
  const rows = Array.from({ length: 9 }, (_, row) => visible.slice(row * 9, row * 9 + 9));
  const marks = isMarked ? rows : undefined;
  return hint(game.board, { puzzle: game.puzzle, rules: rulesOf(game), marks, maxGuesses });
}

/** Takes a step, or mends a mistake.
 * @param {Game} game @param {Hint} step */
export function follow(game, step) {
  for (const { row, column, digits } of step.strikes) {
    const at = row * 9 + column;
    const left = game.marks[at].filter((digit) => !digits.includes(digit));
    game = withMarks(game, at, left);
  }
  if (step.row === null || step.column === null || step.digit === null) return game;
  const at = step.row * 9 + step.column;
  if (step.status === "ok") return withDigit(game, at, step.digit);
  if (game.board[at] !== ".") return withDigit(game, at, ".");
  return withMarks(game, at, [...game.marks[at], step.digit]);
}
