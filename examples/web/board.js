// Draws the board: a button for each cell, under a picture of the boxes, axes and cages.
import { conflicts } from "./libsudoku/index.js";
import { isSolved, rulesOf, visibleMarks } from "./game.js";

/** @import { Cage, Game, Hint } from "./game.js" */

export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

const board = /** @type {HTMLElement} */ (document.querySelector("#board"));
const picture = /** @type {SVGElement} */ (document.querySelector("#cages"));

export const cells = Array.from({ length: 81 }, (_, at) => {
  const cell = board.appendChild(document.createElement("button"));
  cell.style.setProperty("--wave", `${unitsOf(at).row + unitsOf(at).column}`);
  return cell;
});

/** @param {number} at */
function unitsOf(at) {
  const [row, column] = [Math.floor(at / 9), at % 9];
  return { row, column, box: row - (row % 3) + Math.floor(column / 3) };
}

/** @param {string} tag @param {string} text @param {string} [className] */
export function element(tag, text, className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

/** Whether a cell lies in the row, column, box or cage that a hint looks at.
 * @param {Game} game @param {Hint} hint @param {number} at */
function isInUnit(game, { rule, index }, at) {
  if (rule === "row" || rule === "column" || rule === "box") return unitsOf(at)[rule] === index;
  return index !== null && game.cages[index].cells.includes(at);
}

/** @param {Game} game @param {number} selected @param {Hint | null} hint */
export function drawCells(game, selected, hint) {
  const broken = conflicts(game.board, { rules: rulesOf(game) });
  const [marks, solved, chosen] = [visibleMarks(game), isSolved(game), unitsOf(selected)];
  const isPlain = !hint && !solved;
  board.className = `${game.cages.length ? "killer" : ""} ${solved ? "solved" : ""}`;

  cells.forEach((cell, at) => {
    const { row, column, box } = unitsOf(at);
    /** @param {{ row: number | null, column: number | null }} place */
    const isHere = (place) => place.row === row && place.column === column;
    const digit = game.board[at].replace(".", "");
    const reasons = hint?.reasons.find(isHere)?.digits ?? [];
    const strikes = hint?.strikes.find(isHere)?.digits ?? [];
    const states = {
      cell: true,
      given: game.puzzle[at] !== ".",
      selected: isPlain && at === selected,
      near: isPlain && (row === chosen.row || column === chosen.column || box === chosen.box),
      same: isPlain && game.board[selected] === digit,
      unit: hint && isInUnit(game, hint, at),
      reason: digit && reasons.length,
      involved: !digit && reasons.length,
      target: hint?.status === "ok" && isHere(hint),
      wrong: broken.some(isHere) || (hint?.status === "mistake" && isHere(hint)),
    };
    for (const [name, holds] of Object.entries(states)) cell.classList.toggle(name, Boolean(holds));

    const shown = states.target ? `${hint?.digit}` : digit;
    cell.replaceChildren(shown || drawMarks(marks[at], reasons, strikes));
    cell.tabIndex = at === selected ? 0 : -1;
    const cage = game.cages.find((cage) => cage.cells.includes(at));
    const facts = [digit || "blank", ...marks[at], cage && `cage of ${cage.n}`].filter(Boolean);
    cell.ariaLabel = `r${row + 1}c${column + 1}: ${facts.join(", ")}`;
  });
}

/** @param {number[]} marks @param {number[]} reasons @param {number[]} strikes */
function drawMarks(marks, reasons, strikes) {
  const grid = element("span", "", "marks");
  for (const digit of DIGITS) {
    const role = strikes.includes(digit) ? "struck" : reasons.includes(digit) ? "reason" : "";
    grid.append(element("span", role || marks.includes(digit) ? `${digit}` : "", role));
  }
  return grid;
}

/** @param {Cage[]} cages */
export function drawCages(cages) {
  picture.replaceChildren();
  /** @param {string} tag @param {Record<string, string | number>} attributes */
  const add = (tag, attributes) => {
    const shape = picture.appendChild(document.createElementNS(picture.namespaceURI, tag));
    for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, `${value}`);
    return shape;
  };
  add("path", { class: "boxes", d: "M3 0v9M6 0v9M0 3h9M0 6h9" });
  // Hints name a cell by its row and column.
  for (const digit of DIGITS) {
    add("text", { class: "axis", x: digit - 0.5, y: -0.12 }).textContent = `${digit}`;
    add("text", { class: "axis", x: -0.2, y: digit - 0.42 }).textContent = `${digit}`;
  }
  for (const { cells, n } of cages) {
    add("path", { class: "cage", d: cells.map((at) => outline(cells, at)).join("") });
    const { row, column } = unitsOf(Math.min(...cells));
    add("text", { class: "sum", x: column + 0.06, y: row + 0.24 }).textContent = `${n || ""}`;
  }
}

/** One cell's share of the dashed line that runs just inside a cage.
 * @param {number[]} cage @param {number} at */
function outline(cage, at) {
  const { row, column } = unitsOf(at);
  /** @param {number} x @param {number} y */
  const has = (x, y) => column + x >= 0 && column + x < 9 && cage.includes(at + 9 * y + x);
  let path = "";
  for (let turn = 0, x = 1, y = 0; turn < 4; turn++, [x, y] = [-y, x]) {
    if (has(x, y)) continue;
    const ends = [1, -1].map((way) => {
      const [alongX, alongY] = [-y * way, x * way];
      // It stops short at an outer corner, and runs over at an inner one.
      const reach = !has(alongX, alongY) ? 0.41 : has(alongX + x, alongY + y) ? 0.59 : 0.5;
      return [column + 0.5 + x * 0.41 + alongX * reach, row + 0.5 + y * 0.41 + alongY * reach];
    });
    path += `M${ends.join("L")}`;
  }
  return path;
}
