/** Refusing what WebAssembly would silently round, wrap, cut short or ignore. */

const encoder = new TextEncoder();

function wrongType(name: string, wanted: string, value: unknown): TypeError {
  return new TypeError(`${name} must be ${wanted}, not ${value === null ? "null" : typeof value}.`);
}

export function wholeNumber(value: unknown, name: string, least: number, most: number): number {
  if (typeof value !== "number") throw wrongType(name, "a number", value);
  if (!Number.isInteger(value) || value < least || value > most) {
    throw new RangeError(`${name} must be a whole number from ${least} to ${most}, not ${value}.`);
  }
  return value;
}

export function signed(value: unknown, name: string, bits = 32): number {
  return wholeNumber(value, name, -(2 ** (bits - 1)), 2 ** (bits - 1) - 1);
}

export function unsigned(value: unknown, name: string, bits = 32): number {
  return wholeNumber(value, name, 0, 2 ** bits - 1);
}

export function milliseconds(value: unknown, name: string): bigint {
  return BigInt(wholeNumber(value, name, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER));
}

export function seedOf(value: unknown, name: string): bigint {
  if (typeof value !== "bigint") throw wrongType(name, "a bigint, such as 7n", value);
  if (BigInt.asUintN(64, value) !== value) {
    throw new RangeError(`${name} must be from 0 to 2^64 - 1, not ${value}.`);
  }
  return value;
}

export function bitOf(value: unknown, name: string): number {
  if (typeof value !== "boolean") throw wrongType(name, "true or false", value);
  return Number(value);
}

export function numberOf(names: readonly string[], value: unknown, name: string): number {
  if (typeof value !== "string") throw wrongType(name, "a string", value);
  if (!names.includes(value)) {
    throw new RangeError(`${name} must be one of ${names.join(", ")}; not "${value}".`);
  }
  return names.indexOf(value);
}

/** As UTF-8, with its terminator. */
export function encoded(value: unknown, name: string): Uint8Array {
  if (typeof value !== "string") throw wrongType(name, "a string", value);
  if (value.includes("\0")) throw new RangeError(`${name} must not hold a NUL.`);
  if (/\p{Surrogate}/u.test(value)) {
    throw new RangeError(`${name} must not hold half of a surrogate pair.`);
  }
  return encoder.encode(`${value}\0`);
}

export function bytesOf(value: unknown, name: string): Uint8Array {
  if (value instanceof ArrayBuffer) return new Uint8Array(value);
  if (!ArrayBuffer.isView(value)) throw wrongType(name, "a Uint8Array or an ArrayBuffer", value);
  return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
}

export function listOf(value: unknown, name: string): unknown[] {
  if (!Array.isArray(value)) throw wrongType(name, "an array", value);
  return Array.from<unknown>(value);
}

export function objectOf(value: unknown, name: string): Record<string, unknown> {
  if (typeof value !== "object" || value === null) throw wrongType(name, "an object", value);
  return value as Record<string, unknown>;
}

/** An instance of a class, given by mistake, would seem to have no keys. */
export function recordOf(value: unknown, name: string): Record<string, unknown> {
  const record = objectOf(value, name);
  const prototype: unknown = Object.getPrototypeOf(record);
  if (prototype !== null && Object.getPrototypeOf(prototype) !== null) {
    throw new TypeError(`${name} must be a plain object.`);
  }
  return record;
}

/** A misspelt option would otherwise do nothing. */
export function expectKeys(value: unknown, name: string, keys: readonly string[]): void {
  const stray = Object.keys(recordOf(value, name)).find((key) => !keys.includes(key));
  if (stray !== undefined) {
    throw new TypeError(`There is no "${stray}" in ${name}, only ${keys.join(", ")}.`);
  }
}
