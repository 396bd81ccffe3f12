// A jigsaw's picture, which is a painting or a photo, in pixels at the sizes that are needed.
import { heldPicture } from "../ahead";
import { hasPicture, sizeOf } from "../art";
import { SWATCH_SIDE } from "../core/nook";
import { findPhoto, isPhoto } from "../photos/album";
import { blobOf, newCanvas, type Pen, type Size } from "./canvas";

/** A painting is drawn at this size, and once more at twice that if the player looks closely. */
const USUAL_SIDE = 2048;
const WASH_SIDE = 1024;

type Source = HTMLImageElement | HTMLCanvasElement | ImageBitmap;

/** In place of a picture that is gone. Its colours drift both ways, so it can still be solved. */
function paintWash(): HTMLCanvasElement {
  const pen = newCanvas(WASH_SIDE, WASH_SIDE);
  const lay = (across: number, down: number, colours: string[]): void => {
    const gradient = pen.createLinearGradient(0, 0, across, down);
    colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour));
    pen.fillStyle = gradient;
    pen.fillRect(0, 0, WASH_SIDE, WASH_SIDE);
  };
  lay(WASH_SIDE, 0, ["#d9695f", "#f0b95b", "#7fb069", "#4f9bb8", "#8a6fb5"]);
  lay(0, WASH_SIDE, ["#fffaeaff", "#fffaea00"]);
  lay(0, WASH_SIDE, ["#1a1a2e00", "#1a1a2e00", "#1a1a2e99"]);
  return pen.canvas;
}

function drawn(source: Source, { width, height }: Size): HTMLCanvasElement {
  const pen = newCanvas(width, height, true);
  pen.drawImage(source, 0, 0, pen.canvas.width, pen.canvas.height);
  return pen.canvas;
}

export class Picture {
  /** By how many times the usual size has been halved. */
  private readonly copies = new Map<number, HTMLCanvasElement>();
  private grey: Picture | undefined;

  constructor(
    private readonly source: Source,
    private readonly usual: Size,
    readonly isGone = false,
  ) {}

  /** Draws it so that it covers a box, on which it is centred. The pen's scale is `density`. */
  cover(pen: Pen, x: number, y: number, box: Size, density: number): void {
    const { usual } = this;
    const scale = Math.max(box.width / usual.width, box.height / usual.height);
    const [width, height] = [usual.width * scale, usual.height * scale];
    // A copy may be enlarged a little before the next is called for.
    const copy = this.copy(Math.floor(0.2 - Math.log2(scale * density)));
    pen.drawImage(copy, x - width / 2, y - height / 2, width, height);
  }

  inGrey(): Picture {
    if (!this.grey) {
      const pen = newCanvas(this.usual.width, this.usual.height, true);
      pen.drawImage(this.copy(0), 0, 0);
      pen.globalCompositeOperation = "saturation";
      pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
      this.grey = new Picture(pen.canvas, this.usual, this.isGone);
    }
    return this.grey;
  }

  /** As it is on this board, squeezed to a small square of reds, greens and blues. */
  swatch(board: Size): Uint8Array {
    const pen = newCanvas(SWATCH_SIDE, SWATCH_SIDE);
    pen.scale(SWATCH_SIDE / board.width, SWATCH_SIDE / board.height);
    this.cover(pen, board.width / 2, board.height / 2, board, SWATCH_SIDE / board.height);
    const { data } = pen.getImageData(0, 0, SWATCH_SIDE, SWATCH_SIDE);
    return Uint8Array.from(data.filter((_, index) => index % 4 !== 3));
  }

  /** As it is on this board. */
  async toFile(board: Size): Promise<File | undefined> {
    const scale = Math.min(this.usual.width / board.width, this.usual.height / board.height);
    const pen = newCanvas(board.width * scale, board.height * scale, true);
    this.cover(pen, pen.canvas.width / 2, pen.canvas.height / 2, pen.canvas, 1);
    const blob = await blobOf(pen.canvas, "image/png");
    return blob ? new File([blob], "escape-together-jigsaw.png", { type: blob.type }) : undefined;
  }

  /** Each smaller copy is made from the one before, as a canvas shrinks well only by a half. */
  private copy(wanted: number): HTMLCanvasElement {
    const halvings = Math.max(wanted, this.source instanceof HTMLImageElement ? -1 : 0);
    let copy = this.copies.get(halvings);
    if (!copy) {
      const { width, height } = this.usual;
      const size = { width: width / 2 ** halvings, height: height / 2 ** halvings };
      copy = drawn(halvings > 0 ? this.copy(halvings - 1) : this.source, size);
      this.copies.set(halvings, copy);
    }
    return copy;
  }
}

async function fetchPicture(name: string): Promise<Picture | undefined> {
  if (isPhoto(name)) {
    const blob = await findPhoto(name);
    const bitmap = blob && (await createImageBitmap(blob).catch(() => undefined));
    return bitmap && new Picture(bitmap, bitmap);
  }
  const image = hasPicture(name) ? await heldPicture(name) : undefined;
  const { width, height } = sizeOf(name);
  const scale = USUAL_SIDE / Math.max(width, height);
  return image && new Picture(image, { width: width * scale, height: height * scale });
}

/** The one that was last loaded, which the next scene will most likely want too. */
let last: { name: string; picture: Picture } | undefined;

export async function loadPicture(name: string): Promise<Picture> {
  const picture = last?.name === name ? last.picture : await fetchPicture(name);
  if (!picture) {
    return new Picture(paintWash(), { width: WASH_SIDE, height: WASH_SIDE }, true);
  }
  last = { name, picture };
  return picture;
}
