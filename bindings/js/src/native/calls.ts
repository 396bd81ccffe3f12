/** The ways in which the library's calls give things back. */
import { EscapeError } from "../error.js";
import { NEEDS_MEMORY, OK } from "./constants.js";
import { type Field, pointer, type Struct } from "./fields.js";
import type { Address } from "./library.js";
import { readBytes, scoped, temporary } from "./memory.js";

export function check(result: number): void {
  if (result !== OK) throw new EscapeError(result);
}

/** The struct that a call fills in. */
export function filled<Value>(struct: Struct<Value>, call: (address: Address) => number): Value {
  return scoped(() => {
    const address = struct.place({});
    check(call(address));
    return struct.read(address);
  });
}

/** The same, or null if the call answers `absence`. */
export function filledUnless<Value>(
  absence: number,
  struct: Struct<Value>,
  call: (address: Address) => number,
): Value | null {
  return scoped(() => {
    const address = struct.place({});
    const result = call(address);
    if (result === absence) return null;
    check(result);
    return struct.read(address);
  });
}

/** The bytes that a call writes. It is first asked how many they are. */
export function written(
  call: (buffer: Address, capacity: number, length: Address) => number,
): Uint8Array {
  return scoped(() => {
    const length = temporary(pointer.size);
    const result = call(0, 0, length);
    if (result !== NEEDS_MEMORY) check(result);
    const capacity = pointer.read(length);
    const buffer = temporary(capacity);
    check(call(buffer, capacity, length));
    return readBytes(buffer, capacity);
  });
}

/** What a call builds, until the scope ends. A translation may need more than the usual size. */
export function built<Value>(
  field: Field<Value>,
  usualSize: number,
  call: (memory: Address, size: number, answer: Address) => number,
): Value {
  const answer = temporary(pointer.size);
  for (let size = usualSize; ; size *= 2) {
    const result = call(temporary(size), size, answer);
    if (result !== NEEDS_MEMORY) {
      check(result);
      return field.read(pointer.read(answer));
    }
  }
}
