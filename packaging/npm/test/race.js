// Races isValid against a plain JavaScript loop, on strings. Half of the boards have a cell changed.
import { isValid, kernel } from "libsudoku";
import { randomBoards } from "./boards.js";

const seen = new Int32Array(27);

/** One pass over 27 masks, with nothing allocated, which stops at the first repeat.
 * @param {string} board */
function plainLoop(board) {
  seen.fill(0);
  for (let row = 0, at = 0; row < 9; row++) {
    for (let column = 0; column < 9; column++) {
      const digit = board.charCodeAt(at++) - 48;
      if (digit === -2 || digit === 0) continue;
      if (!(digit >= 1 && digit <= 9)) return false;
      const bit = 1 << digit;
      const box = 18 + ((row / 3) | 0) * 3 + ((column / 3) | 0);
      if ((seen[row] | seen[9 + column] | seen[box]) & bit) return false;
      seen[row] |= bit;
      seen[9 + column] |= bit;
      seen[box] |= bit;
    }
  }
  return true;
}

/** @param {(board: string) => boolean} racer @param {string[]} boards */
function nanoseconds(racer, boards) {
  const start = performance.now();
  for (const board of boards) racer(board);
  return ((performance.now() - start) * 1e6) / boards.length;
}

for (const [name, filled] of Object.entries({ puzzles: 1 / 3, "full boards": 1 })) {
  const boards = randomBoards(20_000, filled);
  if (boards.some((board) => plainLoop(board) !== isValid(board))) throw new Error("they disagree");
  let [theirs, ours] = [Infinity, Infinity];
  for (let round = 0; round < 15; round++) {
    theirs = Math.min(theirs, nanoseconds(plainLoop, boards));
    ours = Math.min(ours, nanoseconds(isValid, boards));
  }
  const times = `plain loop ${theirs.toFixed(0)} ns, ${kernel()} ${ours.toFixed(0)} ns`;
  console.log(`${name}: ${times}, ${(theirs / ours).toFixed(1)} times faster`);
}
