// A table's frames and outlines, read from the module's memory. escape/table.h says what they mean.
import type { Module } from "./module";

// In the order of its enumeration in C.
const SHAPES = [
  "piece",
  "outline",
  "picture",
  "box",
  "disc",
  "glow",
  "line",
  "star",
  "text",
] as const;
const CURSORS = ["default", "grab", "grabbing"];

const WORD_BYTES = 4;
const FINE = 256;
const LIFE_SIZE = 1 << 16;
const STYLE_GREY = 1;
const STYLE_BLACK_EDGES = 2;

/** Lengths are in pixels, and a `scale` of 1 is life size. */
export interface Mark {
  shape: (typeof SHAPES)[number] | undefined;
  number: number;
  /** 0xRRGGBB */
  colour: number;
  opacity: number;
  x: number;
  y: number;
  width: number;
  height: number;
  /** In degrees. A line's is how far it bends, as a share of its length. */
  angle: number;
  /** A line's is how far into their pattern its dashes begin. */
  scale: number;
  stroke: number;
  /** A piece's is the strength of its bevel, from 0 to just under 1. */
  detail: number;
  text: string;
}

/** The sounds that go on. Volumes are from 0 to 1, and the pan from -1 to 1. */
export interface Drone {
  humVolume: number;
  humCents: number;
  humPan: number;
  slideVolume: number;
}

export interface Frame {
  /** On the game's clock in the page. It is Infinity for a table that is at rest. */
  nextMs: number;
  stillVersion: number;
  /** None if the caller has kept those of this version. */
  still: Mark[];
  moving: Mark[];
  cutVersion: number;
  isGrey: boolean;
  hasBlackEdges: boolean;
  pieceCount: number;
  board: { width: number; height: number };
  restingScale: number;
  needsColours: boolean;
  /** As a style sheet names it. */
  cursor: string;
  drone: Drone;
  picture: string;
}

export interface Outline {
  /** From the board's corner. */
  centre: { x: number; y: number };
  /** Across and down in turn, from the centre: a first point, and three more for each curve. */
  points: number[];
}

function readMark(module: Module, address: number): Mark {
  const first = address / WORD_BYTES;
  const word = (index: number): number => module.words[first + index] ?? 0;
  const shape = SHAPES[word(0)];
  return {
    shape,
    number: word(1),
    colour: word(2) >>> 8,
    opacity: (word(2) & 0xff) / 0xff,
    x: word(3) / FINE,
    y: word(4) / FINE,
    width: word(5) / FINE,
    height: word(6) / FINE,
    angle: word(7) / FINE,
    scale: word(8) / (shape === "line" ? FINE : LIFE_SIZE),
    stroke: word(9) / FINE,
    detail: word(10) / FINE,
    text: shape === "text" ? module.textAt(word(11)) : "",
  };
}

export function readFrame(module: Module, address: number): Frame {
  const word = (index: number): number => module.words[address / WORD_BYTES + index] ?? 0;
  const marks = (first: number, end: number): Mark[] =>
    Array.from({ length: end - first }, (_, index) =>
      readMark(module, word(19) + (first + index) * word(5)),
    );
  const nextMs = word(1) * 2 ** 32 + (word(0) >>> 0);
  return {
    nextMs: Number.isSafeInteger(nextMs) ? nextMs : Infinity,
    stillVersion: word(2),
    still: marks(0, word(3)),
    moving: marks(word(3), word(4)),
    cutVersion: word(6),
    isGrey: (word(7) & STYLE_GREY) !== 0,
    hasBlackEdges: (word(7) & STYLE_BLACK_EDGES) !== 0,
    pieceCount: word(8),
    board: { width: word(9), height: word(10) },
    restingScale: word(11) / LIFE_SIZE,
    needsColours: word(12) === 1,
    cursor: CURSORS[word(13)] ?? "default",
    drone: {
      humVolume: word(14) / 100,
      humCents: word(15),
      humPan: word(16) / 100,
      slideVolume: word(17) / 100,
    },
    picture: module.textAt(word(18)),
  };
}

export function readOutline(module: Module, address: number): Outline {
  const word = (index: number): number => module.words[address / WORD_BYTES + index] ?? 0;
  return {
    centre: { x: word(2) / FINE, y: word(3) / FINE },
    points: Array.from(
      { length: 2 * word(1) },
      (_, index) => (word(4 + index) - word(2 + (index % 2))) / FINE,
    ),
  };
}
