// Plays examples/web in Chromium. SUDOKU_SITE is the folder that `make site` fills.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { generate } from "libsudoku";
import { PUZZLE, SOLUTION, lines } from "./boards.js";
import { serve } from "./browser.js";

/** @import { Page } from "playwright-core" */

const { browser, url, close } = await serve(process.env.SUDOKU_SITE ?? "../../target/web");
/** @type {unknown[]} */
const errors = [];
after(async () => {
  await close();
  assert.deepEqual(errors, []);
});

const context = await browser.newContext({
  hasTouch: true,
  reducedMotion: "reduce",
  permissions: ["clipboard-read", "clipboard-write"],
});

// The page draws its seeds from here, and a failure should repeat.
await context.addInitScript(() => (Math.random = () => 0.25));

async function open(hash = `#puzzle=${PUZZLE}`) {
  const page = await context.newPage();
  page.on("pageerror", (error) => errors.push(error));
  page.on("response", (response) => response.ok() || errors.push(response.url()));
  await page.goto(url + hash);
  return page;
}

/** @param {Page} page */
const boardOf = (page) =>
  page.$$eval(".cell", (cells) =>
    cells.map((cell) => (cell.children.length ? "." : cell.textContent)).join(""),
  );

/** @param {Page} page @param {string} selector */
const cellsWith = (page, selector) =>
  page.$$eval(
    ".cell",
    (cells, selector) => cells.flatMap((cell, at) => (cell.matches(selector) ? at : [])),
    selector,
  );

/** @param {Page} page */
const messageOf = (page) => page.innerText("#message");

/** @param {Page} page @param {string} keys */
async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

test("mouse, touch and keys each make a move, and conflicts show", async () => {
  const page = await open();
  await page.click(".cell >> nth=2");
  await page.click("#digits >> text=4");
  await page.tap(".cell >> nth=3");
  await page.tap("#digits >> text=6");
  await press(page, "ArrowRight 1 ArrowRight 3");
  assert.equal((await boardOf(page)).slice(0, 9), "534673...");
  assert.deepEqual(await cellsWith(page, ".wrong"), [1, 5, 41]);
  assert.match(await messageOf(page), /3 appears twice in row 1/);

  await press(page, "Backspace");
  assert.deepEqual(await cellsWith(page, ".wrong"), []);
  await press(page, "Control+z u");
  await page.reload();
  assert.equal((await boardOf(page)).slice(0, 9), "53467....");
});

test("pencil marks, and a digit that hides one until it is erased", async () => {
  const page = await open();
  const marks = () => page.textContent(".cell >> nth=2");
  await press(page, "p 1 2 5 p");
  assert.equal(await marks(), "12");
  await press(page, "Shift+Digit4 Shift+Digit1 ArrowRight 2");
  assert.equal(await marks(), "4");
  await page.click("#erase");
  assert.equal(await marks(), "24");
  await page.click("#fill");
  assert.equal(await marks(), "124");
});

test("hints mend a mistake, draw their reasons, and lead to the end", async () => {
  const page = await open();
  await press(page, "1 h");
  assert.match(await messageOf(page), /^Mistake/);
  assert.deepEqual(await cellsWith(page, ".wrong"), [2]);
  await press(page, "h h");
  const [target] = await cellsWith(page, ".target");
  assert.equal((await boardOf(page))[target], SOLUTION[target]);
  assert.equal((await cellsWith(page, ".unit")).length, 9);
  assert.notDeepEqual(await cellsWith(page, ".reason"), []);

  const { puzzle, solution } = generate({ seed: 5, minRating: 32, maxRating: 44, minClues: 36 });
  await page.goto(`${url}#puzzle=${puzzle}`);
  await page.click("#fill");
  let struck = 0;
  for (let steps = 0; steps < 100 && !/Solved/.test(await messageOf(page)); steps++) {
    await press(page, "h");
    struck += await page.locator(".struck").count();
    await press(page, "h");
  }
  assert(struck > 0);
  assert.equal(await boardOf(page), solution);
  assert.match(await messageOf(page), /Solved/);
});

test("a level and a killer, shared by a link; Back returns to the last puzzle", async () => {
  const page = await open();
  await page.selectOption("#level", "hard");
  assert.match(await page.innerText("#grade"), /Rated (2\.[5-9]|[34]\.\d)/);
  const hard = await boardOf(page);
  await page.check("#killer");
  await page.click("#share");
  const link = new URL(await page.evaluate(() => navigator.clipboard.readText()));

  const friend = await open(link.hash);
  const sums = await friend.locator("#cages .sum").allTextContents();
  assert.equal(
    sums.reduce((total, sum) => total + Number(sum), 0),
    9 * 45,
  );
  assert((await friend.innerHTML("#cages")) === (await page.innerHTML("#cages")), "the cages");
  assert.equal(await boardOf(friend), await boardOf(page));
  assert.equal(await friend.inputValue("#level"), "hard");
  await friend.click("#hint");
  assert.equal((await cellsWith(friend, ".target")).length, 1);

  await page.goBack();
  await page.waitForSelector("#board:not(.killer)");
  assert.equal(await boardOf(page), hard);
});

test("a board is pasted, and one that cannot be read says why", async () => {
  const page = await open("");
  await page.evaluate((text) => navigator.clipboard.writeText(text), lines(PUZZLE).join("\r\n"));
  await press(page, "Control+v");
  assert.equal(await boardOf(page), PUZZLE);

  await page.click("#paste");
  await page.fill("#text", PUZZLE.slice(1));
  await page.click("#load");
  assert.match(await page.innerText("#problem"), /line 1/);
  await page.fill("#text", "53" + ".".repeat(79));
  await page.click("#load");
  assert.match(await messageOf(page), /^Not a proper puzzle/);
});

test("a damaged link is named, and its text stays text", async () => {
  const page = await open();
  for (const fields of [
    "puzzle=<img src=x>",
    `puzzle=${"<".repeat(81)}`,
    `puzzle=${PUZZLE}&cages=3-0-81`,
  ]) {
    await page.goto("about:blank");
    await page.goto(`${url}#${fields}`);
    assert.match(await messageOf(page), /^That link is damaged/);
    assert.equal(await page.locator("#message *").count(), 2);
  }
});

test("the board and its controls fit phones and desktops", async () => {
  const page = await open();
  for (const size of ["320x568", "390x664", "844x390", "768x1024", "1280x720"]) {
    const [width, height] = size.split("x").map(Number);
    await page.setViewportSize({ width, height });
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    for (const part of ["#new", "#board", "#digits", "#hint"]) {
      const box = await page.locator(part).boundingBox();
      assert(box && box.y >= 0 && box.y + box.height <= height, `${part} at ${size}`);
    }
  }
});
