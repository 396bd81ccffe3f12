// One jigsaw's pieces: their outlines, and how each is painted as a thing of printed card.
import type { Frame, Outline } from "../core/frame";
import type { Point } from "../core/view";
import { inkOf, type Pen } from "./canvas";
import type { Picture } from "./picture";

/** A bevel's depth, as a share of a piece's side, and its limits in pixels on the screen. */
const BEVEL_SHARE = 0.028;
const LEAST_BEVEL = 0.8;
const MOST_BEVEL = 4;
const MOST_BEVEL_STEPS = 4;
/** A piece of fewer pixels has a fainter bevel, which would otherwise hide its picture. */
const SMALL_PIECE = 30;
const LIGHT = { ink: "#fff", opacity: 0.5 };
const SHADE = { ink: "#111", opacity: 0.5 };
const BLACK_EDGE = 2;

export interface Shape {
  path: Path2D;
  /** Of the piece, from the board's corner. Its path and its bounds are measured from here. */
  centre: Point;
  bounds: { left: number; top: number; right: number; bottom: number };
  /** No part of it is farther than this from its centre. */
  reach: number;
}

function shapeOf({ centre, points }: Outline): Shape {
  const at = (index: number): [number, number] => [
    points[2 * index] ?? 0,
    points[2 * index + 1] ?? 0,
  ];
  const path = new Path2D();
  path.moveTo(...at(0));
  for (let index = 1; 2 * index < points.length; index += 3) {
    path.bezierCurveTo(...at(index), ...at(index + 1), ...at(index + 2));
  }
  path.closePath();
  const across = points.filter((_, index) => index % 2 === 0);
  const down = points.filter((_, index) => index % 2 === 1);
  const [left, right] = [Math.min(...across), Math.max(...across)];
  return {
    path,
    centre,
    reach: Math.max(...across.map((_, index) => Math.hypot(...at(index)))),
    bounds: { left, right, top: Math.min(...down), bottom: Math.max(...down) },
  };
}

export class Cut {
  readonly version: number;
  private readonly shapes: Shape[] = [];

  /** `density` is how many of the device's pixels make one on the screen. */
  constructor(
    private readonly frame: Frame,
    private readonly outline: (piece: number) => Outline,
    readonly picture: Picture,
    private readonly density: number,
  ) {
    this.version = frame.cutVersion;
  }

  shape(piece: number): Shape {
    return (this.shapes[piece] ??= shapeOf(this.outline(piece)));
  }

  /** The pen is at the piece's centre, on clear canvas, and a pixel of the board is `scale`. */
  paintPiece(pen: Pen, piece: number, scale: number, bevel: number): void {
    const { path, centre } = this.shape(piece);
    const { board, hasBlackEdges } = this.frame;
    // Each is cut a little large, or the table would show between two that are joined.
    pen.lineJoin = "round";
    pen.lineWidth = 1 / scale;
    pen.fillStyle = pen.strokeStyle = SHADE.ink;
    pen.fill(path);
    pen.stroke(path);
    pen.globalCompositeOperation = "source-atop";
    this.picture.cover(pen, board.width / 2 - centre.x, board.height / 2 - centre.y, board, scale);
    if (hasBlackEdges) {
      pen.globalCompositeOperation = "source-over";
      pen.strokeStyle = "#000";
      pen.lineWidth = (BLACK_EDGE * this.density) / scale;
      pen.stroke(path);
    } else {
      this.paintBevel(pen, path, scale, bevel);
    }
  }

  /** Only the shadow is wanted, and that is cast from far off. `blur` is in the canvas's pixels. */
  paintBlur(pen: Pen, piece: number, colour: number, blur: number): void {
    const far = 2 * pen.canvas.width;
    const { a, b, c, d, e, f } = pen.getTransform();
    pen.setTransform(a, b, c, d, e - far, f);
    pen.shadowOffsetX = far;
    pen.shadowBlur = blur;
    pen.shadowColor = inkOf(colour);
    pen.fill(this.shape(piece).path);
  }

  /** The outline, moved away from the light, lies inside the edges that face it. */
  private paintBevel(pen: Pen, path: Path2D, scale: number, bevel: number): void {
    const { board, pieceCount } = this.frame;
    const side = Math.sqrt((board.width * board.height) / pieceCount) * scale;
    const strength = bevel * Math.min(side / SMALL_PIECE, 1);
    const wanted = Math.min(side * BEVEL_SHARE, MOST_BEVEL * this.density);
    const depth = Math.max(wanted * (0.4 + 0.6 * strength), LEAST_BEVEL);
    const steps = Math.min(Math.ceil(depth / 1.5), MOST_BEVEL_STEPS);
    const { a, b, c, d, e, f } = pen.getTransform();
    for (let step = 1; step <= steps; step++) {
      const reach = (depth * step) / steps;
      pen.lineWidth = reach / scale;
      for (const { ink, opacity } of [SHADE, LIGHT]) {
        const shift = ink === LIGHT.ink ? reach : -reach;
        pen.setTransform(a, b, c, d, e + 0.4 * shift, f + 0.55 * shift);
        pen.strokeStyle = ink;
        pen.globalAlpha = (opacity * strength) / steps;
        pen.stroke(path);
      }
    }
    pen.setTransform(a, b, c, d, e, f);
    pen.strokeStyle = SHADE.ink;
    pen.globalAlpha = 0.15 + 0.35 * strength;
    pen.lineWidth = 1.4 / scale;
    pen.stroke(path);
  }
}
