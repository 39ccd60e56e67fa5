// New puzzles.

import type { Options } from "./checks.js";
import { DEDUCTION, GROUP, RECIPE, STATUSES, SYMMETRIES, TEXT } from "./generated/header.js";
import { type Symmetry, failure } from "./names.js";
import { begin, getInt, getInts, getText, lib, putStructs, reserve } from "./native.js";
import { CheckedRules, type Group, type Rules } from "./rules.js";
import { INT_MAX, choice, flag, integer, only } from "./values.js";

/** The least and the greatest rating of each level. 0 is no bound. */
export const LEVELS = {
  easy: [10, 14],
  medium: [15, 24],
  hard: [25, 49],
  diabolical: [50, 0],
} as const;

export type Level = keyof typeof LEVELS;

/** Each pair of numbers from 0 to 2 ** 32 - 1 gives an unrelated result, the same as in C. */
export interface Seed {
  /** By default, random. */
  seed?: number;
  number?: number;
}

/** What puzzle to make. A bound of 0 is none. */
export interface Recipe extends Seed, Options {
  /** Stands for both bounds on the rating. */
  level?: Level;
  minRating?: number;
  maxRating?: number;
  minClues?: number;
  maxClues?: number;
  symmetry?: Symmetry;
  killer?: boolean;
  /** How many full grids to start from. */
  maxTries?: number;
}

/** A puzzle with one solution under `rules`, which include the cages of a killer. */
export interface Puzzle {
  puzzle: string;
  solution: string;
  rating: number;
  seed: number;
  rules: Rules;
}

function checkSeed({ seed = Math.floor(Math.random() * 2 ** 32), number = 0 }: Seed) {
  const most = 2 ** 32 - 1;
  return { seed: integer(seed, "seed", 0, most), number: integer(number, "number", 0, most) };
}

/** The fields of a sudoku_recipe. */
function checkRecipe(recipe: Recipe, cells: number) {
  const { level, minClues = 0, maxClues = 0, symmetry = "none", maxTries = 0 } = recipe;
  let { minRating = 0, maxRating = 0 } = recipe;
  if (level !== undefined) {
    if (minRating || maxRating) throw new TypeError("give level or bounds on the rating, not both");
    [minRating, maxRating] = choice<readonly [number, number]>(LEVELS, level, "level");
  }
  return {
    ...checkSeed(recipe),
    symmetry: choice(SYMMETRIES, symmetry, "symmetry"),
    max_clues: integer(maxClues, "maxClues"),
    min_clues: integer(minClues, "minClues", 0, Math.min(maxClues || cells, cells)),
    max_rating: integer(maxRating, "maxRating"),
    min_rating: integer(minRating, "minRating", 0, maxRating || INT_MAX),
    max_tries: integer(maxTries, "maxTries"),
  };
}

/** Makes a puzzle. Throws SudokuError if `maxTries` grids gave none within the bounds. */
export function generate(recipe: Recipe = {}): Puzzle {
  const bounds = ["level", "minRating", "maxRating", "minClues", "maxClues", "maxTries"] as const;
  only(recipe, "the recipe", ["seed", "number", ...bounds, "symmetry", "killer", "rules"]);
  const { rules = {}, killer = false } = recipe;
  const checked = new CheckedRules(rules);
  const size = checked.side ** 2;
  const fields = checkRecipe(recipe, size);
  if (flag(killer, "killer")) integer(checked.side, "the side of a killer", 1, 12);

  const first = checked.begin();
  const [puzzle, solution, hardest] = [reserve(size), reserve(size), reserve(DEDUCTION.sizeof)];
  const [cages, members, count] = [reserve(GROUP.sizeof * size), reserve(4 * size), reserve(4)];
  const shared = [
    first,
    puzzle,
    size,
    TEXT,
    putStructs(RECIPE, [fields]),
    solution,
    hardest,
  ] as const;
  const status = killer
    ? lib.sudoku_make_cages(...shared, cages, members, count)
    : lib.sudoku_make_puzzle(...shared);
  if (status === STATUSES["gave-up"]) {
    throw failure(status, "no puzzle met the bounds: loosen them, or raise maxTries");
  }
  if (status !== STATUSES.ok) throw failure(status);

  const made = getGroups(cages, getInt(count));
  return {
    puzzle: getText(puzzle, size),
    solution: getText(solution, size),
    rating: getInt(hardest + DEDUCTION.rating),
    seed: fields.seed,
    rules: killer ? { ...rules, groups: [...(rules.groups ?? []), ...made] } : rules,
  };
}

/** Makes the rules of a jigsaw, with a side from 4 to 12, to pass to generate(). */
export function generateRegions(options: Seed & { side?: number } = {}): Rules {
  const { side = 9 } = only(options, "options", ["side", "seed", "number"]);
  const { seed, number } = checkSeed(options);
  integer(side, "side", 4, 12);
  begin();
  const [regions, members] = [reserve(GROUP.sizeof * side), reserve(4 * side * side)];
  const status = lib.sudoku_make_regions(side, seed, number, regions, members);
  if (status !== STATUSES.ok) throw failure(status);
  return { side, boxes: false, groups: getGroups(regions, side) };
}

function getGroups(address: number, count: number): Group[] {
  return Array.from({ length: count }, (_, index) => {
    const field = (offset: number) => getInt(address + index * GROUP.sizeof + offset);
    return { cells: getInts(field(GROUP.cells), field(GROUP.count)), n: field(GROUP.sum) };
  });
}
