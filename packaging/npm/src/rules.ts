// Sizes and variants.

import { GROUP, INT8, KINDS, NO_BOXES, REPORT, RULES } from "./generated/header.js";
import { type Kind, failure } from "./names.js";
import { NULL, begin, getText, lib, putInts, putStructs, reserve } from "./native.js";
import { INT_MAX, choice, flag, integer, items, only, toMask } from "./values.js";

/** Some cells and a rule about them. `{ cells, n: 12 }` is a killer cage. */
export interface Group {
  /** Each is `[row, column]`, or `row * side + column`. */
  cells: readonly (number | readonly number[])[];
  /** By default, "distinct". */
  kind?: Kind;
  /** The kind's sum, difference or ratio. */
  n?: number;
  /** In a "weighted" group, one for each cell. */
  weights?: readonly number[];
  /** In an "only" group, the digits allowed. */
  digits?: readonly number[];
  /** In a "table" group, `follows[d - 1]` lists the digits that may come next after d. */
  follows?: readonly (readonly number[])[];
}

/** A board's size and variant: `{}` is classic. */
export interface Rules {
  /** 1 to 31. By default, 9. */
  side?: number;
  /** Boxes are square unless their size is given: the usual 6x6 has 3 and 2. */
  boxWidth?: number;
  boxHeight?: number;
  /** False for a jigsaw, which has its regions as groups. */
  boxes?: boolean;
  groups?: readonly Group[];
}

/** The library's messages name the fields of its structs. */
const WORDS = {
  "rules.": "",
  "].sum": "].n",
  "].count": "].cells.length",
  box_width: "boxWidth",
  box_height: "boxHeight",
  SUDOKU_NO_BOXES: "boxes: false",
};

/** Rules whose types and ranges are checked, in the library's numbers. */
export class CheckedRules {
  readonly side: number = 9;
  readonly #shape?: { box_width: number; box_height: number; flags: number };
  readonly #groups: ReturnType<typeof checkGroup>[] = [];

  constructor(rules: Rules | undefined) {
    if (rules === undefined) return;
    only(rules, "rules", ["side", "boxWidth", "boxHeight", "boxes", "groups"]);
    const { side = 9, boxWidth = 0, boxHeight = 0, boxes = true, groups = [] } = rules;
    this.side = integer(side, "side", 1, 31);
    this.#shape = {
      box_width: integer(boxWidth, "boxWidth"),
      box_height: integer(boxHeight, "boxHeight"),
      flags: flag(boxes, "boxes") ? 0 : NO_BOXES,
    };
    this.#groups = items(groups, "groups").map((group, at) =>
      checkGroup(group as Group, `groups[${at}]`, side),
    );
  }

  /** Begins a call, and returns its `rules` argument. Throws if the library refuses them. */
  begin(): number {
    begin();
    if (!this.#shape) return NULL;
    const groups = this.#groups.map((group) => ({ ...group, cells: putInts(group.cells) }));
    const list = { groups: putStructs(GROUP, groups), group_count: groups.length };
    const rules = putStructs(RULES, [{ side: this.side, ...this.#shape, ...list }]);

    // Not every call has a report in which to say what is wrong with them.
    const size = this.side ** 2;
    const report = reserve(REPORT.sizeof);
    const status = lib.sudoku_check_cells(rules, reserve(size), size, INT8, report);
    if (status >= 0) return rules;
    let message = getText(report + REPORT.message);
    for (const [inC, here] of Object.entries(WORDS)) message = message.replaceAll(inC, here);
    throw failure(status, message);
  }
}

function checkGroup(group: Group, name: string, side: number) {
  only(group, name, ["cells", "kind", "n", "weights", "digits", "follows"]);
  const { kind = "distinct", n = 0, weights = [], digits = [], follows = [] } = group;
  const flags = choice(KINDS, kind, `${name}.kind`);
  const cells = items(group.cells, `${name}.cells`).map((cell, at) =>
    checkCell(cell, `${name}.cells[${at}]`, side),
  );
  const allowed = toMask(digits, `${name}.digits`, side);
  if (kind === "only" ? n : allowed) {
    throw new RangeError(`${name}: an "only" group has digits, and any other has n`);
  }

  // The library reads so many numbers past the cells, and cannot tell if they are there.
  const exactly = (values: unknown, field: string, wanted: number) => {
    const found = items(values, `${name}.${field}`);
    if (found.length === wanted) return found;
    throw new RangeError(`${name}.${field} must have ${wanted} entries, not ${found.length}`);
  };
  const factors = exactly(weights, "weights", kind === "weighted" ? cells.length : 0);
  const table = exactly(follows, "follows", kind === "table" ? side : 0);
  return {
    cells: [
      ...cells,
      ...factors.map((weight) => integer(weight, `a weight of ${name}`, -INT_MAX)),
      ...table.map((row) => toMask(row, `${name}.follows`, side)),
    ],
    count: cells.length,
    sum: integer(n, `${name}.n`, -INT_MAX) | allowed,
    flags,
  };
}

function checkCell(cell: unknown, name: string, side: number): number {
  if (!Array.isArray(cell) || cell.length !== 2) return integer(cell, name, 0, side * side - 1);
  const row = integer(cell[0], `the row of ${name}`, 0, side - 1);
  return row * side + integer(cell[1], `the column of ${name}`, 0, side - 1);
}
