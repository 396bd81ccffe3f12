// Painting frames on a canvas of one size, and keeping what their still marks look like.
import type { Frame, Mark } from "../core/frame";
import { newCanvas, type Pen, release } from "./canvas";
import type { Cut } from "./cut";
import { drawShape } from "./shapes";
import { EXACT, hasSprite, NEAR, ROUGH, type Sprite, Sprites } from "./sprites";

/** Sprites may take up this many screens, or this many pixels if that is more. */
const SCREENS_OF_SPRITES = 8;
const PIXELS_OF_SPRITES = 16e6;
/** How many pixels of sprites a frame may paint, for its moving marks and for its still ones. */
const MOVING_ALLOWANCE = 150_000;
const STILL_ALLOWANCE = 60_000;
/** Still marks that have lasted this long are worth sprites of their exact size. */
const SETTLED_MS = 120;

interface Still {
  version: number;
  marks: Mark[];
  sinceMs: number;
  /** How many of the marks are known to have exact sprites. */
  exactCount: number;
  /** Whether the layer shows them, and with the best sprites that there are. */
  isKept: boolean;
}

export class Painter {
  private readonly layer: Pen;
  private jigsaw: { cut: Cut; sprites: Sprites } | undefined;
  private still: Still | undefined;
  private family = "serif";

  /** `density` is how many of the canvas's pixels make one on the screen. */
  constructor(
    private readonly pen: Pen,
    readonly density: number,
  ) {
    this.layer = newCanvas(pen.canvas.width, pen.canvas.height, true);
  }

  /** Of the marks that the next frame can leave out. */
  stillVersion(): number {
    return this.still?.version ?? 0;
  }

  cut(): Cut | undefined {
    return this.jigsaw?.cut;
  }

  setCut(cut: Cut | undefined): void {
    const { width, height } = this.pen.canvas;
    const pixels = Math.max(SCREENS_OF_SPRITES * width * height, PIXELS_OF_SPRITES);
    this.jigsaw?.sprites.clear();
    this.jigsaw = cut && { cut, sprites: new Sprites(cut, this.density, pixels) };
    this.still &&= { ...this.still, exactCount: 0, isKept: false };
  }

  setFont(family: string): void {
    this.family = family;
    this.still &&= { ...this.still, isKept: false };
  }

  release(): void {
    this.setCut(undefined);
    release(this.layer.canvas);
  }

  /** Returns whether it could do better with another frame. */
  paint(frame: Frame, nowMs: number): boolean {
    const { pen, layer } = this;
    const sprites = this.jigsaw?.sprites;
    const isNew = this.still?.version !== frame.stillVersion;
    const isRestless = isNew && nowMs - (this.still?.sinceMs ?? -Infinity) < SETTLED_MS;
    const still =
      this.still && !isNew
        ? this.still
        : {
            version: frame.stillVersion,
            marks: frame.still,
            sinceMs: nowMs,
            exactCount: 0,
            isKept: false,
          };
    this.still = still;

    sprites?.beginRound(STILL_ALLOWANCE);
    if (nowMs - still.sinceMs >= SETTLED_MS) {
      this.sharpen(still);
    }
    // While the camera moves, the next frame would have no use for the layer.
    if (isRestless) {
      this.paintMarks(pen, still.marks, (mark) => sprites?.find(mark, ROUGH, frame.restingScale));
    } else {
      if (!still.isKept) {
        this.paintMarks(layer, still.marks, (mark) => sprites?.find(mark, NEAR));
        still.isKept = true;
      }
      pen.drawImage(layer.canvas, 0, 0);
    }
    sprites?.beginRound(MOVING_ALLOWANCE);
    this.paintMarks(pen, frame.moving, (mark) => sprites?.find(mark, NEAR));
    return sprites !== undefined && (sprites.isSpent() || still.exactCount < still.marks.length);
  }

  /** Paints a few more exact sprites. Once all are there, the layer is painted again. */
  private sharpen(still: Still): void {
    const sprites = this.jigsaw?.sprites;
    while (sprites && !sprites.isSpent() && still.exactCount < still.marks.length) {
      const mark = still.marks[still.exactCount++];
      if (mark && hasSprite(mark)) {
        sprites.find(mark, EXACT);
      }
      still.isKept &&= still.exactCount < still.marks.length;
    }
  }

  /** All sprites are found first, as a canvas is copied whole if it changes after it is used. */
  private paintMarks(pen: Pen, marks: Mark[], find: (mark: Mark) => Sprite | undefined): void {
    const seen = marks.filter((mark) => !hasSprite(mark) || mark.scale > 0);
    const found = seen.map((mark) => (hasSprite(mark) ? find(mark) : undefined));
    pen.lineCap = pen.lineJoin = "round";
    seen.forEach((mark, index) => {
      const sprite = found[index];
      pen.globalAlpha = mark.opacity;
      if (sprite) {
        this.jigsaw?.sprites.stamp(pen, mark, sprite);
      } else if (!hasSprite(mark)) {
        pen.scale(this.density, this.density);
        drawShape(pen, mark, this.jigsaw?.cut, this.family);
        pen.resetTransform();
      }
    });
    pen.globalAlpha = 1;
  }
}
