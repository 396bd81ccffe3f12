import { Game } from "./game.js";
import { Block } from "./native/block.js";
import { check } from "./native/calls.js";
import { bytesOf } from "./native/checks.js";
import { RECORD_BYTES } from "./native/constants.js";
import { uint32 } from "./native/fields.js";
import { library } from "./native/library.js";
import { scoped, temporaryBytes } from "./native/memory.js";

function placeOffset() {
  return temporaryBytes(new Uint8Array(uint32.size));
}

function areEqual(one: Uint8Array, other: Uint8Array): boolean {
  return one.length === other.length && one.every((byte, index) => byte === other[index]);
}

/** Plays back what `Game.recording` gave, or what any other host of the library recorded. */
export class Replay {
  /** The game so far. It is yours to close; a replay holds nothing else that needs it. */
  readonly game: Game;
  #rest: Uint8Array;
  #isOver = false;

  constructor(replay: Uint8Array | ArrayBuffer) {
    const bytes = bytesOf(replay, "replay").slice();
    [this.game, this.#rest] = scoped(() => {
      const address = temporaryBytes(bytes);
      const offset = placeOffset();
      const size = library().escape_load_size(address, bytes.length);
      const block = Block.holding(size, size, (...room) =>
        library().escape_replay_open(address, bytes.length, offset, ...room),
      );
      return [new Game(block), bytes.subarray(uint32.read(offset))] as const;
    });
  }

  /** Plays the next record. False once the end has been reached, and its hash has matched. */
  step(): boolean {
    if (this.#isOver) return false;
    const ahead = this.#rest.subarray(0, RECORD_BYTES);
    const length = scoped(() => {
      const offset = placeOffset();
      const records = temporaryBytes(ahead);
      check(library().escape_replay_step(this.game.block.address, records, ahead.length, offset));
      return uint32.read(offset);
    });
    const record = ahead.subarray(0, length);
    this.#rest = this.#rest.subarray(length);
    // One that was cut short between two records is not over, and its next step is refused.
    this.#isOver = this.#rest.length === 0 && areEqual(record, this.game.endRecord());
    if (!this.#isOver) this.game.keepRecord(record);
    return !this.#isOver;
  }

  /** Plays all the rest, and gives `game`. */
  finish(): Game {
    while (!this.#isOver) this.step();
    return this.game;
  }
}
