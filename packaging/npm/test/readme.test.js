// Each example in the README prints what its comments say, in Node and through a bundler.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { buildSync } from "esbuild";

const readme = readFileSync(new URL("../README.md", import.meta.resolve("libsudoku")), "utf8");

test("the README's examples", () => {
  const examples = Array.from(readme.matchAll(/```js\n(.*?)```/gs), ([, code]) => code);
  assert.equal(examples.length, 2);
  for (const contents of examples) {
    const wanted = Array.from(contents.matchAll(/log\(.*\/\/ (.*\n)/g), ([, line]) => line).join(
      "",
    );
    const stdin = { contents, resolveDir: "." };
    const [bundle] = buildSync({ stdin, bundle: true, minify: true, write: false }).outputFiles;
    for (const [type, input] of [
      ["module", contents],
      ["commonjs", bundle.text],
    ]) {
      const output = execFileSync(process.execPath, [`--input-type=${type}`], { input });
      assert.equal(output.toString(), wanted);
    }
  }
});
