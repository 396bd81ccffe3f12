/// <reference lib="esnext.disposable" preserve="true" />
import type { Block } from "./native/block.js";

const forgotten = new FinalizationRegistry<Block>((block) => block.free());

/**
 * Something that lies in the library's memory. Close it when you have finished, or declare it with
 * `using`. Otherwise its memory comes back only when the garbage collector finds it.
 */
export abstract class Resource {
  #block: Block | null;

  /** @internal */
  constructor(block: Block) {
    this.#block = block;
    forgotten.register(this, block, this);
  }

  /** @internal */
  get block(): Block {
    if (this.#block === null) throw new Error(`This ${this.constructor.name} has been closed.`);
    return this.#block;
  }

  /** Frees its memory. Closing it again does nothing; any other use throws. */
  close(): void {
    forgotten.unregister(this);
    this.#block?.free();
    this.#block = null;
  }

  [Symbol.dispose](): void {
    this.close();
  }
}

/**
 * The address of an optional argument, or 0 if it was left out.
 * @internal
 */
export function addressOf(
  given: unknown,
  kind: abstract new (...parts: never[]) => Resource,
  name: string,
): number {
  if (given === undefined) return 0;
  if (!(given instanceof kind)) throw new TypeError(`${name} must be a ${kind.name}.`);
  return given.block.address;
}
