/** The module's memory. Any allocation may grow it, so no view of it is ever kept across one. */
import { encoded } from "./checks.js";
import { type Address, library } from "./library.js";

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const temporaries: Address[] = [];

let bytes = new Uint8Array(0);
let numbers = new DataView(bytes.buffer);

/** Growing detaches the old buffer, which then has no length. */
export function heap(): Uint8Array {
  if (bytes.length === 0) {
    bytes = new Uint8Array(library().memory.buffer);
    numbers = new DataView(bytes.buffer);
  }
  return bytes;
}

export function heapNumbers(): DataView {
  heap();
  return numbers;
}

export function allocate(size: number): Address {
  const address = size < 2 ** 31 ? library().malloc(Math.max(size, 1)) : 0;
  if (address === 0) {
    throw new RangeError("The library is out of memory. Close what you have finished with.");
  }
  return address;
}

/** Does some work, and then frees all the temporary memory that it took. */
export function scoped<Value>(work: () => Value): Value {
  const earlier = temporaries.length;
  try {
    return work();
  } finally {
    for (const address of temporaries.splice(earlier)) library().free(address);
  }
}

export function temporary(size: number): Address {
  const address = allocate(size);
  temporaries.push(address);
  return address;
}

export function temporaryBytes(source: Uint8Array): Address {
  const address = temporary(source.length);
  heap().set(source, address);
  return address;
}

export function temporaryText(text: unknown, name: string): Address {
  return temporaryBytes(encoded(text, name));
}

export function readBytes(address: Address, length: number): Uint8Array {
  return heap().slice(address, address + length);
}

export function readText(address: Address): string {
  const all = heap();
  if (address === 0 || all[address] === 0) return "";
  return decoder.decode(all.subarray(address, all.indexOf(0, address)));
}
