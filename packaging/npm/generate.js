// Writes src/generated: the WebAssembly named by SUDOKU_WASM, and what sudoku.h declares.
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";

const header = readFileSync("../../include/sudoku.h", "utf8").replace(/\/\*.*?\*\//gs, "");

/** The prefix of each family of constants. Statuses have none. */
const FAMILIES = {
  RULE_BITS: "RULE_",
  KINDS: "GROUP_",
  TECHNIQUES: "BY_",
  SYMMETRIES: "SYMMETRY_",
};
const LONE = /^(VERSION|TEXT|INT\d+|NO_BOXES)$/;

/** A family becomes an object, in which SUDOKU_SYMMETRY_HALF_TURN is "half-turn". */
function constants() {
  /** @type {Record<string, Record<string, number>>} */
  const families = {};
  const lines = [];
  for (const [, name, value] of header.matchAll(/#define SUDOKU_(\w+) (\d+)/g)) {
    if (LONE.test(name)) {
      lines.push(`export const ${name} = ${value};`);
      continue;
    }
    const found = Object.entries(FAMILIES).find(([, prefix]) => name.startsWith(prefix));
    const [family, prefix] = found ?? ["STATUSES", ""];
    const key = name.slice(prefix.length).toLowerCase().replaceAll("_", "-");
    (families[family] ??= {})[key] = Number(value);
  }
  return [...lines, ...Object.entries(families).map(([name, values]) => object(name, values))];
}

/** Each field's offset, and `sizeof`. In wasm32, all but a char takes 4 bytes. */
function structs() {
  return [...header.matchAll(/struct sudoku_(\w+) \{(.*?)\}/gs)].map(([, name, body]) => {
    /** @type {Record<string, number>} */
    const offsets = {};
    let sizeof = 0;
    for (const [, type, field, length = 1] of body.matchAll(/(\w+ \*?)(\w+)(?:\[(\d+)\])?;/g)) {
      offsets[field] = sizeof;
      sizeof += (type === "char " ? 1 : 4) * Number(length);
    }
    return object(name.toUpperCase(), { ...offsets, sizeof });
  });
}

function functions() {
  const methods = [...header.matchAll(/SUDOKU_CALL (sudoku_\w+)\((.*?)\);/gs)].map(
    ([, name, list]) => {
      const names = list === "void" ? [] : (list.match(/\w+(?=,|$)/g) ?? []);
      return `  ${name}(${names.map((name) => `${name}: number`).join(", ")}): number;`;
    },
  );
  return ["export interface Functions {", ...methods, "}"];
}

/** @param {string} name @param {Record<string, number>} values */
function object(name, values) {
  return `export const ${name} = ${JSON.stringify(values)} as const;`;
}

if (!process.env.SUDOKU_WASM) throw new Error("SUDOKU_WASM is not set: build with `make npm`");
const wasm = readFileSync(process.env.SUDOKU_WASM, "base64");
rmSync("dist", { recursive: true, force: true });
mkdirSync("src/generated", { recursive: true });
writeFileSync("src/generated/wasm.ts", `export const WASM: string = "${wasm}";\n`);
writeFileSync("src/generated/header.ts", [constants(), structs(), functions()].flat().join("\n"));
copyFileSync("../../LICENSE", "LICENSE");
