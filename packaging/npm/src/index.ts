// Checks, solves, explains, rates and makes Sudoku puzzles.

export type { Board } from "./boards.js";
export { candidates, check, checkMove, checkSolution, conflicts, isValid } from "./checks.js";
export type { Conflict, Options, Report } from "./checks.js";
export { hint, rate } from "./hints.js";
export type { Deduction, Hint, HintOptions, Marked } from "./hints.js";
export { LEVELS, generate, generateRegions } from "./making.js";
export type { Level, Puzzle, Recipe, Seed } from "./making.js";
export { SudokuError } from "./names.js";
export type { Kind, Rule, Status, Symmetry, Technique } from "./names.js";
export { kernel } from "./native.js";
export { read } from "./reading.js";
export type { ReadOptions } from "./reading.js";
export type { Group, Rules } from "./rules.js";
export { countSolutions, solve } from "./solving.js";
export type { SearchOptions } from "./solving.js";
