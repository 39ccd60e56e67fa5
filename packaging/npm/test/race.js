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

/** Each racer's time for a board. A lap is too short to be interrupted often, and its best counts.
 * @param {((board: string) => boolean)[]} racers @param {string[]} boards */
function nanoseconds(racers, boards) {
  const LAP = 500;
  const best = racers.map(() => Array(boards.length / LAP).fill(Infinity));
  for (let round = 0; round < 15; round++) {
    for (let lap = 0; lap * LAP < boards.length; lap++) {
      racers.forEach((racer, index) => {
        const start = performance.now();
        for (let at = lap * LAP; at < (lap + 1) * LAP; at++) racer(boards[at]);
        best[index][lap] = Math.min(best[index][lap], performance.now() - start);
      });
    }
  }
  return best.map((laps) => (laps.reduce((sum, lap) => sum + lap) * 1e6) / boards.length);
}

for (const [name, filled] of Object.entries({ puzzles: 1 / 3, "full boards": 1 })) {
  const boards = randomBoards(20_000, filled);
  if (boards.some((board) => plainLoop(board) !== isValid(board))) throw new Error("they disagree");
  const [theirs, ours] = nanoseconds([plainLoop, isValid], boards);
  const times = `plain loop ${theirs.toFixed(0)} ns, ${kernel()} ${ours.toFixed(0)} ns`;
  console.log(`${name}: ${times}, ${(theirs / ours).toFixed(1)} times faster`);
}
