// The package, through its public names. CI runs this where the tarball is installed.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import * as sudoku from "libsudoku";
import { PUZZLE, SOLUTION, lines, numbers, randomBoards, seenFrom } from "./boards.js";

const BROKEN = "8" + PUZZLE.slice(1);
const STUCK = "531" + PUZZLE.slice(3);
const BLANK = ".".repeat(81);

/** @type {((board: string) => sudoku.Board)[]} */
const FORMS = [
  String,
  numbers,
  lines,
  (board) => [...board],
  (board) => lines(board).map(numbers),
  (board) => lines(board).map((row) => [...row]),
  (board) => Uint8Array.from(numbers(board)),
  (board) => lines(board).map((row) => Float64Array.from(numbers(row))),
];

test("the kernel is SIMD", () => assert.equal(sudoku.kernel(), "simd128"));

test("every form of board is read and given back", () => {
  for (const form of FORMS) {
    const board = form(PUZZLE);
    assert.equal(sudoku.isValid(board), true);
    assert.equal(sudoku.isValid(form(BROKEN)), false);
    assert.deepEqual(sudoku.solve(board), form(SOLUTION));
    assert.deepEqual(board, form(PUZZLE));
    for (const other of FORMS) {
      const judge = (puzzle = PUZZLE) =>
        sudoku.checkSolution(form(SOLUTION), { puzzle: other(puzzle) });
      assert.deepEqual([judge().status, judge(STUCK).status], ["ok", "given-changed"]);
    }
  }
  assert.equal(sudoku.solve(` ${PUZZLE}\r\n`), SOLUTION);
});

test("reports", () => {
  assert.deepEqual(sudoku.check(BROKEN), {
    ...{ ok: false, status: "conflict", message: "8 appears twice in box 1: r1c1 and r3c3" },
    ...{ row: 2, column: 2, digit: 8, otherRow: 0, otherColumn: 0, rule: "box", index: 0 },
  });
  assert.deepEqual(Object.values(sudoku.check(PUZZLE)), [true, "ok", "", ...Array(7).fill(null)]);
  assert.equal(sudoku.check("x" + PUZZLE.slice(1)).status, "bad-cell");
  assert.equal(sudoku.checkSolution(PUZZLE).status, "incomplete");
  assert.equal(sudoku.checkMove(PUZZLE, 0, 2, 4).ok, true);
  assert.equal(sudoku.checkMove(PUZZLE, 0, 2, 7).otherColumn, 4);
  assert.deepEqual(sudoku.conflicts("11" + BLANK.slice(2))[1].rules, ["row", "box"]);
});

test("conflicts and candidates are the naive ones", () => {
  for (const board of [...randomBoards(40, 0.4), ...randomBoards(40, 1)]) {
    const cells = numbers(board).map((digit, at) => ({ digit, at, seen: seenFrom(board, at) }));
    const repeats = cells.filter(({ digit, seen }) => seen.includes(digit)).map(({ at }) => at);
    const free = cells.map(({ digit, seen }) =>
      numbers("123456789").filter((one) => !digit && !seen.includes(one)),
    );
    const marked = sudoku.conflicts(board).map(({ row, column }) => row * 9 + column);
    assert.deepEqual(marked, repeats);
    assert.deepEqual(sudoku.candidates(board).flat(), free);
    assert.equal(sudoku.isValid(board), repeats.length === 0);
  }
});

test("counting", () => {
  const counts = [BROKEN, STUCK, PUZZLE, BLANK].map((board) => sudoku.countSolutions(board));
  assert.deepEqual(counts, [0, 0, 1, 2]);
  assert.equal(sudoku.countSolutions(".".repeat(16), { rules: { side: 4 }, limit: 999 }), 288);
});

test("a question without an answer throws its status", () => {
  /** @type {[() => unknown, sudoku.Status][]} */
  const cases = [
    [() => sudoku.solve(BROKEN), "conflict"],
    [() => sudoku.solve(STUCK), "no-solution"],
    [() => sudoku.solve(BLANK, { unique: true }), "not-unique"],
    [() => sudoku.solve(BLANK, { maxGuesses: 1 }), "gave-up"],
    [() => sudoku.rate(BLANK), "not-unique"],
    [() => sudoku.hint(STUCK), "no-solution"],
    [() => sudoku.generate({ seed: 1, maxClues: 10, maxTries: 1 }), "gave-up"],
    [() => [...sudoku.read(PUZZLE.slice(1))], "bad-text"],
  ];
  for (const [call, status] of cases) {
    assert.throws(call, { name: "SudokuError", status, message: /.{10}/ });
  }
});

test("a wrong board is named", () => {
  /** @param {unknown} last */
  const endingIn = (last) => [...Array(80).fill(0), last];
  /** @type {[any, RegExp][]} */
  const cases = [
    [undefined, /^TypeError: board must be a string or an array, not undefined/],
    [530070000, /^TypeError: .* not 530070000/],
    [{ length: 81 }, /^TypeError: .* not an object/],
    [PUZZLE.slice(1), /^RangeError: board must have 81 cells, not 80/],
    [PUZZLE + "1", /^RangeError: board must have 81 cells, not 82/],
    [[...lines(BLANK).slice(1), "........"], /^RangeError: board\[8\] must have 9 cells, not 8/],
    [Array(81), /^TypeError: board\[0\]\[0\] must be an integer, not undefined/],
    ...[1.5, NaN, null, true, "1", 1n].map(
      (cell) => /** @type {[any, RegExp]} */ ([endingIn(cell), /^TypeError: board\[8\]\[8\]/]),
    ),
    [endingIn(2 ** 32 + 1), /^RangeError: board\[8\]\[8\]/],
    [endingIn(257), /^SudokuError: .*r9c9/],
    [endingIn(-1), /^SudokuError: .*r9c9/],
    [BLANK.slice(1) + "x", /^SudokuError: .*r9c9/],
    [BLANK.slice(1) + "\u0131", /^RangeError: board\[8\]\[8\] must be one ASCII character/],
    ["\u00e9" + BLANK.slice(1), /^RangeError: board\[0\]\[0\]/],
  ];
  const { isValid, solve, candidates, countSolutions, rate, hint } = sudoku;
  for (const [board, error] of cases) {
    for (const call of [isValid, solve, candidates, countSolutions, rate, hint]) {
      assert.equal(isValid(BLANK), true); // which must leave nothing behind for the next call
      assert.throws(() => call(board), error);
    }
  }
});

test("a wrong option is named", () => {
  /** @param {object} group */
  const withGroup = (group) => ({ rules: { groups: [{ cells: [0], ...group }] } });
  /** @type {[any, RegExp][]} */
  const cases = [
    [7, /must be an object, not 7/],
    [{ minclues: 30 }, /cannot have "minclues"/],
    [{ seed: -1 }, /seed must be from 0 to 4294967295/],
    [{ seed: "7" }, /seed must be an integer, not "7"/],
    [{ level: "toString" }, /level must be one of easy, medium, hard, diabolical/],
    [{ level: "easy", maxRating: 20 }, /not both/],
    [{ symmetry: 1 }, /symmetry must be one of none, half-turn/],
    [{ minClues: 31, maxClues: 30 }, /minClues must be from 0 to 30/],
    [{ killer: 1 }, /killer must be true or false/],
    [{ killer: true, rules: { side: 16 } }, /the side of a killer/],
    [{ rules: { side: 32 } }, /side must be from 1 to 31/],
    [{ rules: { side: 6 } }, /: side is 6.* boxWidth and boxHeight, or boxes: false$/],
    [withGroup({ kind: "total" }), /: groups\[0\].n is 0/],
    [withGroup({ kind: "arrow" }), /: groups\[0\].cells.length is 1/],
    [withGroup({ cells: [[0, 9]] }), /the column of groups\[0\].cells\[0\]/],
    [withGroup({ cells: [0, 0] }), /RangeError: .*group/],
    [withGroup({ sum: 3 }), /groups\[0\] cannot have "sum"/],
    [withGroup({ kind: "weighted" }), /groups\[0\].weights must have 1/],
    [withGroup({ kind: "table", follows: [[1]] }), /groups\[0\].follows must have 9/],
    [withGroup({ kind: "only", n: 6 }), /an "only" group has digits/],
  ];
  for (const [recipe, error] of cases) assert.throws(() => sudoku.generate(recipe), error);
  assert.throws(() => sudoku.checkMove(PUZZLE, 0, 9, 1), /column must be from 0 to 8/);
  assert.throws(() => sudoku.read(/** @type {any} */ (null)), /text must be a string/);
});

test("every kind of group", () => {
  /** @type {[Partial<sudoku.Group>, (a: number, b: number) => boolean][]} */
  const kinds = [
    [{ n: 8 }, (a, b) => a !== b && a + b === 8],
    [{ kind: "total", n: 8 }, (a, b) => a + b === 8],
    [{ kind: "arrow" }, (a, b) => a === b],
    [{ kind: "weighted", n: -1, weights: [2, -1] }, (a, b) => 2 * a - b === -1],
    [{ kind: "only", digits: [2, 9] }, (a, b) => [a, b].every((one) => one === 2 || one === 9)],
    [{ kind: "rising" }, (a, b) => a < b],
    [{ kind: "run" }, (a, b) => Math.abs(a - b) === 1],
    [{ kind: "palindrome" }, (a, b) => a === b],
    [{ kind: "apart", n: 5 }, (a, b) => Math.abs(a - b) >= 5],
    [{ kind: "difference", n: 2 }, (a, b) => Math.abs(a - b) === 2],
    [{ kind: "ratio", n: 3 }, (a, b) => 3 * a === b || 3 * b === a],
    [
      { kind: "table", follows: numbers("987654321").map((next) => [next]) },
      (a, b) => a + b === 10,
    ],
  ];
  for (const [group, holds] of kinds) {
    const rules = { groups: [{ cells: [0, [4, 4]], ...group }] };
    for (let pair = 0; pair < 81; pair++) {
      const [a, b] = [Math.floor(pair / 9) + 1, (pair % 9) + 1];
      const board = numbers(BLANK).with(0, a).with(40, b);
      assert.equal(sudoku.isValid(board, { rules }), holds(a, b), `${group.kind} ${a} ${b}`);
    }
  }
});

test("the largest board, with rules that make the memory grow", () => {
  /** @type {sudoku.Group} */
  const group = { cells: [0], kind: "only", digits: [1, 31] };
  const rules = { side: 31, boxes: false, groups: Array(20_000).fill(group) };
  assert.deepEqual(sudoku.candidates(".".repeat(961), { rules })[0][0], [1, 31]);
  assert.deepEqual([sudoku.isValid(PUZZLE), sudoku.isValid(BROKEN)], [true, false]);
});

test("following hints with marks meets the rating", () => {
  const { puzzle, solution, rating } = sudoku.generate({ seed: 3, minRating: 30, maxRating: 49 });
  const [board, marks, ratings] = [lines(puzzle).map(numbers), sudoku.candidates(puzzle), [0]];
  for (let step; (step = sudoku.hint(board, { puzzle, marks })).status === "ok";) {
    ratings.push(step.rating);
    assert(step.message && step.name && step.technique);
    if (step.row !== null && step.column !== null) board[step.row][step.column] = step.digit ?? 0;
    else assert(step.strikes.length && step.reasons.length);
    for (const { row, column, digits } of step.strikes) {
      marks[row][column] = marks[row][column].filter((digit) => !digits.includes(digit));
    }
  }
  assert.equal(board.flat().join(""), solution);
  assert.deepEqual([Math.max(...ratings), sudoku.rate(puzzle).rating], [rating, rating]);
  const { status, row, column, digit } = sudoku.hint(STUCK, { puzzle: PUZZLE });
  assert.deepEqual([status, row, column, digit], ["mistake", 0, 2, 1]);
});

test("made puzzles keep their bounds", () => {
  const made = sudoku.generate({
    seed: 2 ** 32 - 1,
    minClues: 30,
    maxClues: 30,
    symmetry: "half-turn",
  });
  const blanks = [...made.puzzle].map((cell) => cell === ".");
  assert.equal(blanks.filter(Boolean).length, 51);
  assert.deepEqual(blanks, blanks.toReversed());
  const unseeded = sudoku.generate();
  assert.deepEqual(sudoku.generate({ seed: unseeded.seed }), unseeded);

  const jigsaw = sudoku.generateRegions({ side: 7, seed: 1 });
  const six = { side: 6, boxWidth: 3, boxHeight: 2 };
  for (const recipe of [{}, { rules: six }, { rules: jigsaw }, { killer: true }]) {
    const { puzzle, solution, rules } = sudoku.generate({ seed: 1, ...recipe });
    assert.equal(sudoku.solve(puzzle, { rules, unique: true }), solution);
  }
});

const program = process.env.SUDOKU_GENERATE ?? "";
test("a seed gives the puzzle that C does", { skip: !program && "needs SUDOKU_GENERATE" }, () => {
  for (const level of /** @type {sudoku.Level[]} */ (Object.keys(sudoku.LEVELS))) {
    const made = [0, 1].map(
      (number) => sudoku.generate({ seed: 2026, number, level }).puzzle + "\n",
    );
    assert.equal(made.join(""), execFileSync(program, ["2", level, "2026"]).toString());
  }
});

test("reading", () => {
  const text = `Caf\u00e9\n${lines(PUZZLE).join("\n")}\n\n${SOLUTION}\n`;
  for (const source of [text, Buffer.from(text), Buffer.from(`\ufeff${text}`, "utf16le")]) {
    assert.deepEqual([...sudoku.read(source)], [PUZZLE, SOLUTION]);
  }
  const small = "1 . . 4\n. 4 1 .\n2 . . 3\n. 3 2 .\n";
  assert.deepEqual([...sudoku.read(small, { side: "any" })], ["1..4.41.2..3.32."]);
});

test("a long text is read whole, with other calls between its boards", () => {
  const boards = randomBoards(3000, 0.4);
  const text = `${boards.map((board) => lines(board).join("\n")).join("\n\n")}\n\n${PUZZLE.slice(1)}\n`;
  const found = [];
  for (const board of sudoku.read(text, { onError: (error) => found.push(error.message) })) {
    found.push(board);
    sudoku.checkMove(SOLUTION, 0, 0, 1);
  }
  assert.match(found.pop() ?? "", /line 30001/);
  assert.deepEqual(found, boards);
});
