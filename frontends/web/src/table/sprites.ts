// Pieces, shadows and halos, each painted once and then stamped.
//
// Painting one costs as much as stamping dozens. So a frame paints only a few, and for the rest
// stretches whichever sprite is nearest to the size that it wants.
import type { Mark } from "../core/frame";
import { Atlas, type Plot } from "./atlas";
import { type Pen, radiansOf } from "./canvas";
import type { Cut } from "./cut";

/** How far a sprite may be from what is wanted: about the logarithm of the ratio of their sizes. */
export const EXACT = 0.0005;
export const NEAR = 0.15;
export const ROUGH = 0.8;

const MOST_OF_A_KIND = 4;
const LONGEST_SIDE = 2048;
/** A blur that is wider than this, in the device's pixels, is painted small and enlarged. */
const WIDEST_BLUR = 6;
/** Painting any sprite takes as long as filling this many pixels more. */
const SPRITE_COST = 6000;

/** What a mark asks for. */
interface Look {
  /** Pixels of the sprite, to one of the board. */
  scale: number;
  /** A piece's bevel, or the logarithm of a blur on the board. */
  softness: number;
}

export interface Sprite extends Look, Plot {
  /** Where the piece's centre is, from the plot's corner. */
  centreX: number;
  centreY: number;
}

export function hasSprite({ shape, detail, stroke }: Mark): boolean {
  return shape === "piece" || (shape === "outline" && detail > 0 && stroke === 0);
}

/** Sprites are painted already turned, so that the light stays at the top left. */
function quartersOf({ angle }: Mark): number {
  return Math.round(angle / 90);
}

function kindOf(mark: Mark): number {
  const ink = mark.shape === "piece" ? 0 : mark.colour + 1;
  return (ink * 4 + (quartersOf(mark) & 3)) * 1024 + mark.number;
}

function misfitOf(sprite: Look, look: Look): number {
  return Math.abs(Math.log(sprite.scale / look.scale)) + Math.abs(sprite.softness - look.softness);
}

export class Sprites {
  /** What may still be painted in this round, in pixels. */
  private allowance = 0;
  private readonly kinds = new Map<number, Sprite[]>();
  private readonly atlas: Atlas;
  /** How far the last sprite was moved to lie on whole pixels. */
  private readonly nudge = { x: 0, y: 0 };

  constructor(
    private readonly cut: Cut,
    private readonly density: number,
    mostPixels: number,
  ) {
    this.atlas = new Atlas(mostPixels);
  }

  beginRound(allowance: number): void {
    this.allowance = allowance;
    this.atlas.round++;
  }

  /** Whether this round may have left something unpainted. */
  isSpent(): boolean {
    return this.allowance <= 0;
  }

  clear(): void {
    this.atlas.clear();
  }

  /**
   * The best sprite for a mark. If none is within the tolerance, and the round allows, one is
   * painted for `scale`. A piece is never left out, but its shadow may be.
   */
  find(mark: Mark, tolerance: number, scale = mark.scale): Sprite | undefined {
    const look = this.lookOf(mark, scale);
    const kind = kindOf(mark);
    const sprites = this.kinds.get(kind) ?? [];
    let best: Sprite | undefined;
    let misfit = Infinity;
    for (const sprite of sprites) {
      if (!sprite.page.isGone && misfitOf(sprite, look) < misfit) {
        best = sprite;
        misfit = misfitOf(sprite, look);
      }
    }
    if (misfit > tolerance && (!this.isSpent() || (!best && mark.shape === "piece"))) {
      best = this.paint(mark, look);
      const others = sprites.filter(({ page }) => !page.isGone);
      this.kinds.set(kind, [best, ...others].slice(0, MOST_OF_A_KIND));
    }
    if (best) {
      best.page.usedIn = this.atlas.round;
    }
    return best;
  }

  /** The pen has no transform, before or after. */
  stamp(pen: Pen, mark: Mark, sprite: Sprite): void {
    const { page, x, y, width, height } = sprite;
    const stretch = (mark.scale * this.density) / sprite.scale;
    const turn = mark.angle - 90 * quartersOf(mark);
    const [across, down] = [mark.x * this.density, mark.y * this.density];
    const [left, top] = [-sprite.centreX * stretch, -sprite.centreY * stretch];
    const put = (atX: number, atY: number, by: number): void =>
      pen.drawImage(page.pen.canvas, x, y, width, height, atX, atY, width * by, height * by);
    if (turn !== 0) {
      pen.translate(across, down);
      pen.rotate(radiansOf(turn));
      put(left, top, stretch);
      pen.resetTransform();
    } else if (Math.abs(stretch - 1) <= EXACT) {
      put(this.snap("x", across + left), this.snap("y", down + top), 1);
    } else {
      put(across + left, down + top, stretch);
    }
  }

  /** Joined pieces are all the same part of a pixel out, and must all be moved the same way. */
  private snap(axis: "x" | "y", place: number): number {
    const likeLast = Math.round(place + this.nudge[axis]);
    if (Math.abs(likeLast - place - this.nudge[axis]) < 0.1) {
      return likeLast;
    }
    this.nudge[axis] = Math.round(place) - place;
    return Math.round(place);
  }

  private lookOf(mark: Mark, scale: number): Look {
    const { left, top, right, bottom } = this.cut.shape(mark.number).bounds;
    const full = Math.min(
      scale * this.density,
      LONGEST_SIDE / Math.max(right - left, bottom - top),
    );
    if (mark.shape === "piece") {
      return { scale: full, softness: mark.detail };
    }
    const blur = mark.detail / scale;
    return { scale: Math.min(full, WIDEST_BLUR / blur), softness: Math.log(blur) };
  }

  private paint(mark: Mark, { scale, softness }: Look): Sprite {
    const { centre, bounds } = this.cut.shape(mark.number);
    const blur = mark.shape === "piece" ? 0 : Math.exp(softness) * scale;
    const margin = Math.ceil(1.5 * blur + this.density + 1);
    // The sprite's pixels line up with the board's, so those of neighbours line up with each other.
    const turned = new DOMMatrix().rotate(90 * quartersOf(mark)).scale(scale);
    const middle = turned.transformPoint(centre);
    const first = turned.transformPoint({ x: centre.x + bounds.left, y: centre.y + bounds.top });
    const last = turned.transformPoint({ x: centre.x + bounds.right, y: centre.y + bounds.bottom });
    const left = Math.floor(Math.min(first.x, last.x)) - margin;
    const top = Math.floor(Math.min(first.y, last.y)) - margin;
    const plot = this.atlas.reserve(
      Math.ceil(Math.max(first.x, last.x)) + margin - left,
      Math.ceil(Math.max(first.y, last.y)) + margin - top,
    );
    const sprite = { ...plot, scale, softness, centreX: middle.x - left, centreY: middle.y - top };
    const { pen } = plot.page;
    pen.save();
    pen.beginPath();
    pen.rect(plot.x, plot.y, plot.width, plot.height);
    pen.clip();
    const { a, b, c, d } = turned;
    pen.setTransform(a, b, c, d, plot.x + sprite.centreX, plot.y + sprite.centreY);
    if (mark.shape === "piece") {
      this.cut.paintPiece(pen, mark.number, scale, softness);
    } else {
      this.cut.paintBlur(pen, mark.number, mark.colour, blur);
    }
    pen.restore();
    this.allowance -= SPRITE_COST + plot.width * plot.height;
    return sprite;
  }
}
