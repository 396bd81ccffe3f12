// Painting marks: the jigsaw's own from sprites, and the rest as shapes.
import type { Mark } from "../core/frame";
import type { Pen, Size } from "./canvas";
import type { Cut } from "./cut";
import { drawShape } from "./shapes";
import { hasSprite, Sprites } from "./sprites";

/** Sprites may take up this many screens, or this many pixels if that is more. */
const SCREENS_OF_SPRITES = 8;
const PIXELS_OF_SPRITES = 16e6;

export class Painter {
  /** There is neither until the picture has arrived. */
  cut: Cut | undefined;
  sprites: Sprites | undefined;
  fontFamily = "serif";

  /** `density` is how many of the canvas's pixels make one on the screen. */
  constructor(
    private readonly canvas: Size,
    readonly density: number,
  ) {}

  setCut(cut: Cut | undefined): void {
    const { width, height } = this.canvas;
    const pixels = Math.max(SCREENS_OF_SPRITES * width * height, PIXELS_OF_SPRITES);
    this.sprites?.clear();
    this.cut = cut;
    this.sprites = cut && new Sprites(cut, this.density, pixels);
  }

  /** How far a mark may paint from its centre, on the screen. Only a piece's is known. */
  reachOf(mark: Mark): number {
    if (!this.cut || (mark.shape !== "piece" && mark.shape !== "outline")) {
      return Infinity;
    }
    const blur = mark.shape === "outline" ? mark.detail : 0;
    return this.cut.shape(mark.number).reach * mark.scale + mark.stroke + 2 * blur + 2;
  }

  /** The tolerance and the scale are as for finding a sprite. */
  paint(pen: Pen, marks: Mark[], tolerance: number, scale?: number): void {
    const { sprites, density } = this;
    // All are found first, as a canvas is copied whole if it changes after it has been drawn from.
    const found = marks.map((mark) =>
      hasSprite(mark) && mark.scale > 0 ? sprites?.find(mark, tolerance, scale) : undefined,
    );
    pen.lineCap = pen.lineJoin = "round";
    marks.forEach((mark, index) => {
      const sprite = found[index];
      pen.globalAlpha = mark.opacity;
      if (sprite) {
        sprites?.stamp(pen, mark, sprite);
      } else if (!hasSprite(mark)) {
        pen.scale(density, density);
        drawShape(pen, mark, this.cut, this.fontFamily);
        pen.resetTransform();
      }
    });
    pen.globalAlpha = 1;
  }
}
