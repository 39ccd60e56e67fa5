// Runs a conformance program that was compiled to WebAssembly: node wasm.mjs PROGRAM
import { readFileSync } from "node:fs";

const putchar = (byte) => process.stdout.write(String.fromCharCode(byte));
const program = new WebAssembly.Module(readFileSync(process.argv[2]));
process.exitCode = new WebAssembly.Instance(program, { env: { putchar } }).exports.main(0, 0);
