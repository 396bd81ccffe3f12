import { check } from "./calls.js";
import { NEEDS_MEMORY } from "./constants.js";
import { pointer } from "./fields.js";
import { type Address, library } from "./library.js";
import { allocate, heap, scoped, temporary } from "./memory.js";

/** The memory that one game, talk, ladder or language lies in. */
export class Block {
  address: Address;

  constructor(
    public size: number,
    readonly fullSize = size,
  ) {
    this.address = allocate(size);
  }

  /** A block in which `create` has started an object. */
  static holding(
    size: number,
    fullSize: number,
    create: (memory: Address, size: number, answer: Address) => number,
  ): Block {
    const block = new Block(size, fullSize);
    try {
      check(scoped(() => create(block.address, size, temporary(pointer.size))));
    } catch (error) {
      block.free();
      throw error;
    }
    return block;
  }

  static copying(source: Address, size: number, fullSize = size): Block {
    const block = new Block(size, fullSize);
    heap().copyWithin(block.address, source, source + size);
    return block;
  }

  clone(): Block {
    return Block.copying(this.address, this.size, this.fullSize);
  }

  /** Makes a call, and makes it again at the full size if it asks for more memory. */
  growingFor(
    call: (object: Address) => number,
    resize: (object: Address, size: number) => number,
  ): void {
    const result = call(this.address);
    if (result !== NEEDS_MEMORY || this.size === this.fullSize) {
      check(result);
      return;
    }
    const larger = allocate(this.fullSize);
    heap().copyWithin(larger, this.address, this.address + this.size);
    this.free();
    this.address = larger;
    this.size = this.fullSize;
    check(resize(this.address, this.size));
    check(call(this.address));
  }

  free(): void {
    library().free(this.address);
  }
}
