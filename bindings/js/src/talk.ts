import { TEXT_BYTES } from "./constants.js";
import { type Pointer, POINTERS } from "./names.js";
import { Block } from "./native/block.js";
import { check } from "./native/calls.js";
import { milliseconds, numberOf, unsigned } from "./native/checks.js";
import { timeOf } from "./native/fields.js";
import { POINT } from "./native/layouts.js";
import { library } from "./native/library.js";
import { readText, scoped, temporary, temporaryText } from "./native/memory.js";
import { Resource } from "./resource.js";
import type { Point } from "./view.js";

/** Chat, cursors and pings. No save or hash holds them: give this to `Game.view` to show them. */
export class Talk extends Resource {
  constructor() {
    super(
      Block.holding(library().escape_talk_least_size(), library().escape_talk_size(), (...room) =>
        library().escape_talk_create(...room),
      ),
    );
  }

  /** Adds a message. Only the last 50 are kept. */
  say(seat: number, text: string): void {
    scoped(() => {
      const message = temporaryText(text, "text");
      this.block.growingFor(
        (talk) => library().escape_talk_say(talk, unsigned(seat, "seat"), message),
        (talk, size) => library().escape_talk_resize(talk, size),
      );
    });
  }

  /** Points at a place on the stage, at a time on the game's clock. */
  point(seat: number, pointer: Pointer, place: Point, timeMs: number): void {
    scoped(() => {
      const point = POINT.place({});
      POINT.write(point, place, "place");
      check(
        library().escape_talk_point(
          this.block.address,
          unsigned(seat, "seat"),
          numberOf(POINTERS, pointer, "pointer"),
          point,
          milliseconds(timeMs, "timeMs"),
        ),
      );
    });
  }

  /** The first time after `timeMs` when a pointer fades from the view, or Infinity. */
  deadline(timeMs: number): number {
    return timeOf(
      library().escape_talk_deadline(this.block.address, milliseconds(timeMs, "timeMs")),
    );
  }
}

/** A player's text as the game would keep it. What is empty or too long is refused. */
export function cleanText(text: string, mostBytes = TEXT_BYTES): string {
  const capacity = unsigned(mostBytes, "mostBytes") + 1;
  return scoped(() => {
    const clean = temporary(capacity);
    check(library().escape_clean_text(temporaryText(text, "text"), clean, capacity));
    return readText(clean);
  });
}
