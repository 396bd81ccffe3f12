/** Numbers from the C headers, each under its name there without `ESCAPE_`. */

/** The major version of the library that this package speaks to. */
export const VERSION_MAJOR = 1;

/** The `seat` of an action that the host itself makes. */
export const HOST = 2;

/** The stage's width and height. */
export const STAGE_SIZE = 1000;

/** The most points in one stroke. */
export const STROKE_POINTS = 256;

/** The longest player's name, in UTF-8. */
export const NAME_BYTES = 64;

/** The longest text in an action or a chat message, in UTF-8. */
export const TEXT_BYTES = 500;

/** A frame's units to a pixel, and to a degree. */
export const FINE = 256;

/** The scale at which a pixel of Nook's board is one on the screen. */
export const LIFE_SIZE = 65536;

/** The `number` of a table's input from the mouse. Fingers count from 1. */
export const MOUSE = 0;

/** The `number` of a key that is not a printable ASCII character. Add `SHIFT` to another. */
export const KEY = {
  TAB: 128,
  ENTER: 129,
  ESCAPE: 130,
  LEFT: 131,
  RIGHT: 132,
  UP: 133,
  DOWN: 134,
  SHIFT: 256,
} as const;
