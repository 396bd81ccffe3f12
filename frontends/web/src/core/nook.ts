// The library's Nook, in the page's own types. Call these only while Nook is being played.
import { type Frame, type Outline, readFrame, readOutline } from "./frame";
import type { Module } from "./module";
import type { Point } from "./view";

// Each of these lists is in the order of its enumeration in C.
const INPUTS = [
  "size",
  "down",
  "move",
  "up",
  "cancel",
  "second",
  "wheel",
  "motion",
  "key",
] as const;
const NAMED_KEYS = ["Tab", "Enter", "Escape", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"];

const FIRST_NAMED_KEY = 128;
const SHIFT = 256;

export const MOUSE = 0;
/** The side of the square of colours that the tray sorts by. */
export const SWATCH_SIDE = 32;

export type Input = (typeof INPUTS)[number];

/** The table's number for a key, if it has one. */
export function numberOfKey({ key, shiftKey }: KeyboardEvent): number | undefined {
  if (NAMED_KEYS.includes(key)) {
    return FIRST_NAMED_KEY + NAMED_KEYS.indexOf(key) + (shiftKey ? SHIFT : 0);
  }
  return /^[ -~]$/.test(key) ? key.charCodeAt(0) : undefined;
}

export class Nook {
  constructor(private readonly module: Module) {}

  takesKey(key: number): boolean {
    return this.module.call("bridge_table_takes_key", key) !== 0;
  }

  giveInput(input: Input, number: number, { x, y }: Point): void {
    const numbers = [number, x, y].map(Math.round);
    this.module.call("bridge_give_input", INPUTS.indexOf(input), ...numbers);
  }

  /** Nothing, if there is no table. */
  frame(stillVersion: number): Frame | undefined {
    const address = this.module.call("bridge_frame", stillVersion);
    return address === 0 ? undefined : readFrame(this.module, address);
  }

  /** Of a piece in the last frame. */
  outline(piece: number): Outline {
    const address = this.module.call("bridge_outline", piece);
    if (address === 0) {
      throw new RangeError(`The table has no piece ${piece}.`);
    }
    return readOutline(this.module, address);
  }

  /** Opens the pictures that were earned in Story, and in this save of Trials. */
  openPictures(trials: Uint8Array | undefined): void {
    this.module.call("bridge_open_pictures", trials ?? null, trials?.length ?? 0);
  }

  /** Returns why it was refused, if it was, as givePhoto does. */
  giveChallenge(text: string): string | undefined {
    return this.module.callForText("bridge_give_challenge", text);
  }

  givePhoto(name: string, width: number, height: number): string | undefined {
    return this.module.callForText("bridge_give_photo", name, width, height);
  }

  /** A red, a green and a blue for each place in the swatch. */
  giveColours(pixels: Uint8Array): void {
    this.module.call("bridge_give_colours", pixels);
  }
}
