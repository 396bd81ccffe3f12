/** Nook's table and its pieces. What is drawn is in units of 1 / `FINE` of a pixel. */
import type { Cursor, PieceState, Read, Shape, Style } from "./names.js";
import { check } from "./native/calls.js";
import { bitOf, seedOf, unsigned } from "./native/checks.js";
import { NOOK_CODE_SIZE } from "./native/constants.js";
import { readEach } from "./native/fields.js";
import { type FRAME, MARK } from "./native/layouts.js";
import { library } from "./native/library.js";
import { readText, scoped, temporary } from "./native/memory.js";
import type { Point } from "./view.js";

/** One thing to draw. escape/table.h says what its numbers mean for each shape. */
export interface Mark extends Point {
  shape: Read<Shape>;
  number: number;
  /** 0xRRGGBBAA, not premultiplied. */
  colour: number;
  width: number;
  height: number;
  angle: number;
  scale: number;
  stroke: number;
  detail: number;
  text: string;
}

export interface Frame {
  /** When it next differs by itself, or Infinity. */
  nextMs: number;
  /** Back to front. */
  marks: Mark[];
  /** How many of the first marks seldom change; 0 if they were left out. */
  stillCount: number;
  /** Pass it with the next request, to have those left out. */
  stillVersion: number;
  /** Changes with the outlines, the picture and the style. */
  cutVersion: number;
  style: Style[];
  /** Its art's name, or a photo's. */
  picture: string;
  pieceCount: number;
  /** In whole pixels. */
  boardWidth: number;
  boardHeight: number;
  /** That pieces on the board will have once the zoom has settled. */
  restingScale: number;
  /** Until the host has given the picture's colours. */
  needsColours: boolean;
  cursor: Read<Cursor>;
  /** A percentage. */
  humVolume: number;
  /** Above its own pitch. */
  humCents: number;
  /** From -100, the left, to 100. */
  humPan: number;
  slideVolume: number;
}

/** Measured from the board's top left corner. */
export interface Outline {
  centre: Point;
  /** A closed path, clockwise: a first point, and then three more for each cubic Bézier curve. */
  points: Point[];
}

/** Its point is its centre, in whole pixels on the screen. */
export interface Piece extends Point {
  state: Read<PieceState>;
  /** The same for pieces that are joined on the table. */
  group: number;
  isChosen: boolean;
  missCount: number;
  /** In degrees, from 0 to 359. */
  angle: number;
  /** Where it belongs. */
  homeX: number;
  homeY: number;
}

export interface NookProgress {
  /** Differs whenever there is something new to store. */
  stamp: number;
  /** Of the jigsaw in hand, or 0. */
  pieceCount: number;
  placedCount: number;
  score: number;
  streak: number;
  missCount: number;
  /** 0 until it is finished. */
  stars: number;
  experience: number;
  level: number;
  acorns: number;
  /** A bit for each. */
  achievements: number;
  /** `LIFE_SIZE` at 100 %. */
  zoom: number;
}

/** @internal */
export function frameOf({
  marks,
  markCount,
  markSize,
  ...frame
}: ReturnType<typeof FRAME.read>): Frame {
  return { ...frame, marks: readEach(MARK, marks, markCount, markSize) };
}

/** The code of a cut of the first picture, for "challenge". Only 30 bits of the seed count. */
export function nookCode(pieceCount: number, hasRotation: boolean, seed: bigint): string {
  return scoped(() => {
    const code = temporary(NOOK_CODE_SIZE);
    check(
      library().escape_nook_code(
        unsigned(pieceCount, "pieceCount"),
        bitOf(hasRotation, "hasRotation"),
        seedOf(seed, "seed"),
        code,
      ),
    );
    return readText(code);
  });
}
