// Turns clicks, touches and keys into moves.
import { LEVELS, check, checkMove, generate, rate, read } from "./libsudoku/index.js";
import { DIGITS, cells, drawCages, drawCells, element } from "./board.js";
import { begin, follow, isSolved, legalMoves, maxGuesses, nextHint, rulesOf } from "./game.js";
import { withDigit, withMarks } from "./game.js";
import { fromLink, toLink } from "./link.js";

/** @import { Cage, Game, Hint, Setup } from "./game.js" */
/** @import { Level } from "./libsudoku/index.js" */

/** @param {string} id */
const control = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));
const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog"));

/** @type {Game} */
let game;
/** @type {Game[]} */
let earlier = [];
/** @type {Hint | null} */
let hint = null;
let selected = 0;
let pencil = false;

/** @param {string} title @param {string} text @param {"" | "hint" | "right" | "wrong"} [tone] */
function say(title, text, tone = "") {
  control("message").replaceChildren(element("strong", title), element("span", text));
  control("message").className = tone;
}

/** @param {unknown} error */
const reasonFor = (error) => (error instanceof Error ? error.message : String(error));

function draw() {
  drawCells(game, selected, hint);
  control("undo").disabled = earlier.length === 0;
  control("pencil").ariaPressed = `${pencil}`;
  control("hint").ariaPressed = `${hint !== null}`;
  control("hint")
    .querySelector("span")
    ?.replaceChildren(hint ? "Apply" : "Hint");
  control("digits").classList.toggle("pencil", pencil);
  for (const key of keys) {
    key.classList.toggle("spent", game.board.split(key.textContent).length > 9);
  }
}

/** Shows the game as it stands, with no hint. @param {Game} next */
function show(next) {
  [game, hint] = [next, null];
  const report = check(game.board, { rules: rulesOf(game) });
  const blanks = game.board.split(".").length - 1;
  if (!report.ok) say("Conflict", report.message, "wrong");
  else if (isSolved(game)) say("Solved!", "Well played. Press New for another.", "right");
  else say(`${blanks} to go`, "Choose a cell, then a digit.");
  draw();
}

/** @param {Game} next */
function keep(next) {
  history.replaceState(next, "");
  show(next);
}

/** @param {Game} next */
function play(next) {
  earlier.push(game);
  keep(next);
}

/** @param {Game} next */
function open(next) {
  [earlier, selected] = [[], Math.max(0, next.board.indexOf("."))];
  drawCages(next.cages);
  show(next);
  control("killer").checked = next.cages.length > 0;
  try {
    const { rating } = rate(next.puzzle, { rules: rulesOf(next), maxGuesses });
    const [level = "easy"] =
      Object.entries(LEVELS).findLast(([, [least]]) => rating >= least) ?? [];
    control("level").value = level;
    control("grade").textContent = `Rated ${(rating / 10).toFixed(1)}`;
  } catch (error) {
    control("grade").textContent = "Not rated";
    say("Not a proper puzzle", reasonFor(error), "wrong");
  }
}

/** Each puzzle has its own entry in the history, so Back returns to the last one.
 * @param {Setup} setup */
function start(setup) {
  history[game ? "pushState" : "replaceState"](begin(setup), "", toLink(setup));
  open(history.state);
}

function deal() {
  const level = /** @type {Level} */ (control("level").value);
  try {
    const made = generate({ level, killer: control("killer").checked, symmetry: "half-turn" });
    start({ puzzle: made.puzzle, cages: /** @type {Cage[]} */ (made.rules.groups ?? []) });
  } catch (error) {
    say("No puzzle", reasonFor(error), "wrong");
  }
}

function followLink() {
  if (!location.hash) return deal();
  try {
    open(history.state ?? begin(fromLink(location.hash)));
  } catch (error) {
    deal();
    say("That link is damaged, so here is a new puzzle", reasonFor(error), "wrong");
  }
}

/** @param {number} at */
function select(at) {
  selected = at;
  cells[at].focus();
  if (hint) show(game);
  else draw();
}

/** @param {number} digit @param {boolean} isMark */
function enter(digit, isMark) {
  if (game.puzzle[selected] !== ".") return say("That digit is given", "Choose another cell.");
  if (!isMark) {
    return play(withDigit(game, selected, game.board[selected] === `${digit}` ? "." : digit));
  }
  const place = /** @type {const} */ ([Math.floor(selected / 9), selected % 9]);
  const move = checkMove(game.board, ...place, digit, { rules: rulesOf(game) });
  if (!move.ok) return say(`No ${digit} can go there`, move.message);
  const marks = game.marks[selected];
  const toggled = marks.includes(digit) ? marks.filter((one) => one !== digit) : [...marks, digit];
  play(withMarks(withDigit(game, selected, "."), selected, toggled));
}

function erase() {
  if (game.puzzle[selected] !== ".") return;
  if (game.board[selected] !== ".") play(withDigit(game, selected, "."));
  else if (game.marks[selected].length) play(withMarks(game, selected, []));
}

function undo() {
  const last = earlier.pop();
  if (last) keep(last);
}

function togglePencil() {
  pencil = !pencil;
  draw();
}

function markAll() {
  play({ ...game, marks: legalMoves(game) });
}

/** The first press shows the step, and the second takes it. */
function help() {
  if (hint) {
    if (hint.row !== null && hint.column !== null) selected = hint.row * 9 + hint.column;
    return play(follow(game, hint));
  }
  try {
    const step = nextHint(game);
    if (step.status === "end") return show(game);
    hint = step;
    if (step.status === "ok") say(step.name, step.message, "hint");
    else say("Mistake", step.message, "wrong");
    draw();
  } catch (error) {
    say("No hint", reasonFor(error), "wrong");
  }
}

/** Plays the first board in a text, or opens the dialog to say why not. @param {string} text */
function load(text) {
  try {
    const [puzzle] = read(text);
    dialog.close();
    start({ puzzle, cages: [] });
  } catch (error) {
    ask(text, reasonFor(error));
  }
}

/** @param {string} text @param {string} problem */
function ask(text, problem) {
  control("text").value = text;
  control("problem").textContent = problem;
  dialog.showModal();
}

async function share() {
  try {
    await navigator.clipboard.writeText(location.href);
    say("Link copied", "It opens this puzzle, without your moves.", "right");
  } catch {
    say("Copy this link", location.href);
  }
}

/** @param {number} down @param {number} right */
function step(down, right) {
  select(((Math.floor(selected / 9) + down + 9) % 9) * 9 + ((selected + right + 9) % 9));
}

/** @type {Record<string, () => void>} */
const SHORTCUTS = {
  arrowup: () => step(-1, 0),
  arrowdown: () => step(1, 0),
  arrowleft: () => step(0, -1),
  arrowright: () => step(0, 1),
  escape: () => show(game),
  backspace: erase,
  delete: erase,
  0: erase,
  h: help,
  m: markAll,
  p: togglePencil,
  u: undo,
};

/** @param {KeyboardEvent} event @returns {(() => void) | undefined} */
function actionFor({ key, code, target, altKey, ctrlKey, metaKey, shiftKey }) {
  if (dialog.open || altKey || (target === control("level") && key.startsWith("Arrow"))) return;
  if (ctrlKey || metaKey) return key === "z" ? undo : undefined;
  if (/^[1-9]$/.test(key)) return () => enter(Number(key), pencil);
  if (/^Digit[1-9]$/.test(code)) return () => enter(Number(code.at(-1)), pencil || shiftKey);
  return SHORTCUTS[key.toLowerCase()];
}

const keys = DIGITS.map((digit) => {
  const key = control("digits").appendChild(element("button", `${digit}`));
  key.onclick = () => enter(digit, pencil);
  return key;
});
cells.forEach((cell, at) => (cell.onclick = () => select(at)));
control("level").onchange = control("killer").onchange = control("new").onclick = deal;
control("undo").onclick = undo;
control("erase").onclick = erase;
control("pencil").onclick = togglePencil;
control("fill").onclick = markAll;
control("hint").onclick = help;
control("paste").onclick = () => ask("", "");
control("load").onclick = () => load(control("text").value);
control("share").onclick = share;
addEventListener("popstate", followLink);
addEventListener(
  "paste",
  (event) => dialog.open || load(event.clipboardData?.getData("text") ?? ""),
);
addEventListener("keydown", (event) => {
  const action = actionFor(event);
  if (action) event.preventDefault();
  action?.();
});
followLink();
