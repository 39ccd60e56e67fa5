// A link holds the whole puzzle, so it outlives any change to the generator:
// #puzzle=530070000...&cages=12-0-1-9_7-2-3, where each cage is its sum and then its cells.
import { isValid } from "./libsudoku/index.js";
import { rulesOf } from "./game.js";

/** @param {import("./game.js").Setup} setup */
export function toLink({ puzzle, cages }) {
  // Chat programs take a final dot for the end of a sentence.
  const link = `#puzzle=${puzzle.replaceAll(".", "0")}`;
  const listed = cages.map(({ n, cells }) => [n, ...cells].join("-")).join("_");
  return listed ? `${link}&cages=${listed}` : link;
}

/** Throws if the link is damaged.
 * @param {string} hash @returns {import("./game.js").Setup} */
export function fromLink(hash) {
  const fields = new URLSearchParams(hash.slice(1));
  const listed = fields.get("cages")?.split("_") ?? [];
  const setup = {
    puzzle: (fields.get("puzzle") ?? "").trim().replaceAll("0", "."),
    cages: listed.map((cage) => {
      const [n, ...cells] = cage.split("-").map((number) => Number(number || NaN));
      return { n, cells };
    }),
  };
  isValid(setup.puzzle, { rules: rulesOf(setup) });
  return setup;
}
