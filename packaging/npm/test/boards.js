// Boards for the tests and the benchmark, and the classic rule in plain JavaScript.

export const PUZZLE =
  "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
export const SOLUTION =
  "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

/** @param {string} board */
export const numbers = (board) => Array.from(board.replaceAll(".", "0"), Number);

/** @param {string} board */
export const lines = (board) => [...(board.match(/.{9}/g) ?? [])];

/** @param {number} a @param {number} b */
function sees(a, b) {
  /** @param {number} at */
  const units = (at) => [
    Math.floor(at / 9),
    at % 9,
    Math.floor(at / 27) * 3 + Math.floor((at % 9) / 3),
  ];
  return a !== b && units(a).some((unit, kind) => unit === units(b)[kind]);
}

/** The digits that a cell's peers hold.
 * @param {string} board @param {number} at */
export function seenFrom(board, at) {
  return numbers(board).filter((digit, other) => digit && sees(at, other));
}

/** Different boards with this share of their cells filled. Every other one has a cell changed.
 * @param {number} count @param {number} filled */
export function randomBoards(count, filled) {
  let state = 1;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  return Array.from({ length: count }, (_, index) => {
    const left = [..."123456789"];
    const digits = [...left].map(() => left.splice(random() * left.length, 1)[0]);
    const cells = numbers(SOLUTION).map((cell) => (random() < filled ? digits[cell - 1] : "."));
    if (index % 2) cells[Math.floor(random() * 81)] = digits[0];
    return cells.join("");
  });
}
