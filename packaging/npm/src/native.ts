// The library, and the memory through which arguments pass. The library keeps no pointer, so each
// call lays its arguments out afresh, and nothing needs freeing.

import type { Functions } from "./generated/header.js";
import { WASM } from "./generated/wasm.js";

function instantiate(): Functions & { memory: WebAssembly.Memory } {
  const binary = atob(WASM);
  const code = new Uint8Array(binary.length);
  for (let at = 0; at < code.length; at++) code[at] = binary.charCodeAt(at);
  // Without a top-level await, which some bundlers refuse.
  return new WebAssembly.Instance(new WebAssembly.Module(code)).exports as never;
}

/** @internal */
export const lib = instantiate();

export const NULL = 0;
const PAGE = 65536;
const START = lib.memory.buffer.byteLength;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** A fixed place for one classic board of text. */
export const LINE = START;
let top = LINE + 81;
let bytes: Uint8Array, ints: Int32Array, line: Uint8Array;
grow(1);

function grow(pages: number): void {
  lib.memory.grow(pages);
  bytes = new Uint8Array(lib.memory.buffer);
  ints = new Int32Array(lib.memory.buffer);
  line = bytes.subarray(LINE, LINE + 81);
}

/** Copies 81 characters to LINE, unless some are not ASCII. */
export function fillLine(board: string): boolean {
  return encoder.encodeInto(board, line).read === 81;
}

/** Drops the last call's arguments. None of the user's code may run from here to the call's end. */
export function begin(): void {
  top = LINE + 81;
}

/** The address of so many bytes, all 0. */
export function reserve(size: number): number {
  const address = Math.ceil(top / 4) * 4;
  top = address + size;
  if (top > bytes.length) grow(Math.ceil((top - bytes.length) / PAGE));
  bytes.fill(0, address, top);
  return address;
}

export function putBytes(values: ArrayLike<number>): number {
  const address = reserve(values.length);
  bytes.set(values, address);
  return address;
}

export function putInts(values: ArrayLike<number>): number {
  const address = reserve(4 * values.length);
  ints.set(values, address / 4);
  return address;
}

/** An array of structs, with the given fields set. */
export function putStructs<Layout extends { sizeof: number } & Record<string, number>>(
  layout: Layout,
  structs: { [Field in keyof Layout]?: number }[],
): number {
  const address = reserve(layout.sizeof * structs.length);
  structs.forEach((fields, index) => {
    for (const [field, value = 0] of Object.entries(fields)) {
      setInt(address + index * layout.sizeof + layout[field], value);
    }
  });
  return address;
}

export function getInt(address: number): number {
  return ints[address / 4];
}

export function setInt(address: number, value: number): void {
  ints[address / 4] = value;
}

/** A field in which the library writes -1 if it does not apply. */
export function getOptional(address: number): number | null {
  return getInt(address) < 0 ? null : getInt(address);
}

export function getInts(address: number, count: number): number[] {
  return Array.from(ints.subarray(address / 4, address / 4 + count));
}

export function getBytes(address: number, count: number): Uint8Array {
  return bytes.slice(address, address + count);
}

/** So many characters, or those before a NUL. */
export function getText(address: number, length = bytes.indexOf(0, address) - address): string {
  return decoder.decode(bytes.subarray(address, address + length));
}

export function toUtf8(text: string): Uint8Array {
  return encoder.encode(text);
}

/** The name of the vector code in use. */
export function kernel(): string {
  return getText(lib.sudoku_kernel());
}
