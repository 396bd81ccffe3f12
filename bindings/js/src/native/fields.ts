/** C's types as wasm32 lays them out, each with its reading and its checked writing. */
import type { Read } from "../names.js";
import {
  bitOf,
  listOf,
  milliseconds,
  numberOf,
  objectOf,
  seedOf,
  signed,
  unsigned,
} from "./checks.js";
import type { Address } from "./library.js";
import { heap, heapNumbers, readBytes, readText, temporary, temporaryText } from "./memory.js";

export interface Field<Value> {
  size: number;
  alignment: number;
  read(address: Address): Value;
  /** `name` is what an error calls the value. */
  write(address: Address, value: unknown, name: string): void;
}

type Values<Fields> = {
  [Name in keyof Fields]: Fields[Name] extends Field<infer Value> ? Value : never;
};

export interface Struct<Value> extends Field<Value> {
  members: { name: string; offset: number; field: Field<unknown> }[];
  offsetOf(name: keyof Value): number;
  /** Sets the members that `values` has, and leaves the rest. */
  update(address: Address, values: Partial<Record<keyof Value, unknown>>): void;
  /** A temporary one, with those members set and the rest zero. */
  place(values: Partial<Record<keyof Value, unknown>>): Address;
}

const NEVER = 2n ** 63n - 1n;

export function timeOf(value: bigint): number {
  return value === NEVER ? Infinity : Number(value);
}

function scalar<Value>(
  size: number,
  read: Field<Value>["read"],
  write: Field<Value>["write"],
): Field<Value> {
  return { size, alignment: size, read, write };
}

export const uint8 = scalar(
  1,
  (address) => heapNumbers().getUint8(address),
  (address, value, name) => heapNumbers().setUint8(address, unsigned(value, name, 8)),
);

export const int16 = scalar(
  2,
  (address) => heapNumbers().getInt16(address, true),
  (address, value, name) => heapNumbers().setInt16(address, signed(value, name, 16), true),
);

export const uint16 = scalar(
  2,
  (address) => heapNumbers().getUint16(address, true),
  (address, value, name) => heapNumbers().setUint16(address, unsigned(value, name, 16), true),
);

export const int32 = scalar(
  4,
  (address) => heapNumbers().getInt32(address, true),
  (address, value, name) => heapNumbers().setInt32(address, signed(value, name), true),
);

export const uint32 = scalar(
  4,
  (address) => heapNumbers().getUint32(address, true),
  (address, value, name) => heapNumbers().setUint32(address, unsigned(value, name), true),
);

/** Every one that the library gives fits in a number, but for "never", which is Infinity. */
export const int64 = scalar(
  8,
  (address) => timeOf(heapNumbers().getBigInt64(address, true)),
  (address, value, name) => heapNumbers().setBigInt64(address, milliseconds(value, name), true),
);

export const seed = scalar(
  8,
  (address) => heapNumbers().getBigUint64(address, true),
  (address, value, name) => heapNumbers().setBigUint64(address, seedOf(value, name), true),
);

export const pointer = uint32;

/** A field that is stored as another. */
function stored<Stored, Value>(
  base: Field<Stored>,
  decode: (stored: Stored) => Value,
  encode: (value: unknown, name: string) => Stored,
): Field<Value> {
  return {
    ...base,
    read: (address) => decode(base.read(address)),
    write: (address, value, name) => base.write(address, encode(value, name), name),
  };
}

export const flag = stored(uint32, Boolean, bitOf);

/** A pointer to a string. One that is written lasts until the scope ends. */
export const text = stored(pointer, readText, temporaryText);

export function choice<Name extends string>(
  names: readonly Name[],
  base = uint32,
): Field<Read<Name>> {
  return stored(
    base,
    (number): Read<Name> => names[number] ?? "unknown",
    (value, name) => numberOf(names, value, name),
  );
}

function namesIn<Name>(names: readonly Name[], mask: number): Name[] {
  return names.filter((_, bit) => (mask & (1 << bit)) !== 0);
}

function maskOf(names: readonly string[], value: unknown, name: string): number {
  return listOf(value, name).reduce<number>(
    (mask, each) => mask | (1 << numberOf(names, each, name)),
    0,
  );
}

/** A bit for each name. Bits that have none are passed over. */
export function bits<Name extends string>(names: readonly Name[]): Field<Name[]> {
  return stored(
    uint32,
    (mask) => namesIn(names, mask),
    (value, name) => maskOf(names, value, name),
  );
}

function readOnly<Value>(
  size: number,
  alignment: number,
  read: Field<Value>["read"],
): Field<Value> {
  const write = (_address: Address, _value: unknown, name: string) => {
    throw new TypeError(`Only the library writes ${name}.`);
  };
  return { size, alignment, read, write };
}

/** A string that lies in the struct itself. */
export function characters(size: number): Field<string> {
  return readOnly(size, 1, readText);
}

/** A struct that is only ever handed back to the library. */
export function opaque(size: number, alignment: number): Field<Uint8Array> {
  return readOnly(size, alignment, (address) => readBytes(address, size));
}

export function readEach<Value>(
  field: Field<Value>,
  first: Address,
  count: number,
  stride = field.size,
): Value[] {
  const values = [];
  for (let index = 0; index < count; index++) values.push(field.read(first + index * stride));
  return values;
}

export function array<Value>(field: Field<Value>, count: number): Field<Value[]> {
  return {
    size: field.size * count,
    alignment: field.alignment,
    read: (address) => readEach(field, address, count),
    write(address, value, name) {
      const items = listOf(value, name);
      if (items.length !== count) {
        throw new RangeError(`${name} must have ${count} items, not ${items.length}.`);
      }
      items.forEach((item, index) =>
        field.write(address + index * field.size, item, `${name}[${index}]`),
      );
    },
  };
}

export function pair<Value>(field: Field<Value>): Field<[Value, Value]> {
  return array(field, 2) as Field<[Value, Value]>;
}

/** A temporary array. */
export function placeEach(field: Field<unknown>, items: unknown[], name: string): Address {
  const address = temporary(field.size * items.length);
  array(field, items.length).write(address, items, name);
  return address;
}

function roundedUp(offset: number, alignment: number): number {
  return Math.ceil(offset / alignment) * alignment;
}

function layOut<Value>(fields: Record<string, Field<unknown>>, isSized: boolean): Struct<Value> {
  let end = isSized ? uint32.size : 0;
  const members = Object.entries(fields).map(([name, field]) => {
    const offset = roundedUp(end, field.alignment);
    end = offset + field.size;
    return { name, offset, field };
  });
  const alignment = Math.max(
    isSized ? uint32.size : 1,
    ...members.map(({ field }) => field.alignment),
  );
  const size = roundedUp(end, alignment);

  function clear(address: Address) {
    heap().fill(0, address, address + size);
    if (isSized) uint32.write(address, size, "size");
  }

  function update(address: Address, values: Record<string, unknown>) {
    for (const { name, offset, field } of members) {
      if (values[name] !== undefined) field.write(address + offset, values[name], name);
    }
  }

  return {
    size,
    alignment,
    members,
    update,
    offsetOf: (wanted) => members.find(({ name }) => name === wanted)?.offset ?? NaN,
    place(values) {
      const address = temporary(size);
      clear(address);
      update(address, values);
      return address;
    },
    read(address) {
      const values: Record<string, unknown> = {};
      for (const { name, offset, field } of members) values[name] = field.read(address + offset);
      return values as Value;
    },
    write(address, value, whole) {
      const values = objectOf(value, whole);
      clear(address);
      for (const { name, offset, field } of members) {
        field.write(address + offset, values[name], `${whole}.${name}`);
      }
    },
  };
}

export function struct<Fields extends Record<string, Field<unknown>>>(
  fields: Fields,
): Struct<Values<Fields>> {
  return layOut(fields, false);
}

/** A struct that begins with its own `size`. That is set whenever one is made, and never read. */
export function sized<Fields extends Record<string, Field<unknown>>>(
  fields: Fields,
): Struct<Values<Fields>> {
  return layOut(fields, true);
}
