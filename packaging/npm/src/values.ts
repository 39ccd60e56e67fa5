// Checks on what the caller passes. WebAssembly would turn a wrong value into 0 without a word.

export const INT_MAX = 2 ** 31 - 1;

export function show(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 20));
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (Array.isArray(value)) return "an array";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

export function integer(value: unknown, name: string, least = 0, most = INT_MAX): number {
  if (typeof value !== "number" || !Number.isInteger(value)) {
    throw new TypeError(`${name} must be an integer, not ${show(value)}`);
  }
  if (value < least || value > most) {
    throw new RangeError(`${name} must be from ${least} to ${most}, not ${value}`);
  }
  return value;
}

export function flag(value: unknown, name: string): boolean {
  if (typeof value === "boolean") return value;
  throw new TypeError(`${name} must be true or false, not ${show(value)}`);
}

/** The items of an array, a typed array, a set or the like. */
export function items(values: unknown, name: string): unknown[] {
  if (typeof values === "object" && values !== null && Symbol.iterator in values) {
    return Array.from(values as Iterable<unknown>);
  }
  throw new TypeError(`${name} must be an array, not ${show(values)}`);
}

/** An object with no other keys than these, so that a misspelt one is not passed over. */
export function only<T extends object>(object: T, name: string, keys: (keyof T & string)[]): T {
  if (typeof object !== "object" || object === null || Symbol.iterator in object) {
    throw new TypeError(`${name} must be an object, not ${show(object)}`);
  }
  const stray = Object.keys(object).find((key) => !(keys as string[]).includes(key));
  if (stray === undefined) return object;
  throw new TypeError(`${name} cannot have ${show(stray)}, only ${keys.join(", ")}`);
}

/** What a name stands for. */
export function choice<T>(choices: Record<string, T>, value: unknown, name: string): T {
  if (typeof value === "string" && Object.hasOwn(choices, value)) return choices[value];
  const message = `${name} must be one of ${Object.keys(choices).join(", ")}, not ${show(value)}`;
  throw typeof value === "string" ? new RangeError(message) : new TypeError(message);
}

export function toMask(digits: unknown, name: string, side: number): number {
  const bits = items(digits, name).map((one) => 1 << integer(one, `a digit of ${name}`, 1, side));
  return bits.reduce((mask, bit) => mask | bit, 0);
}

export function fromMask(mask: number): number[] {
  const digits = [];
  for (let digit = 1; digit < 32; digit++) if ((mask >>> digit) & 1) digits.push(digit);
  return digits;
}
