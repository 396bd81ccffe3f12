// From a player's file to a photo: upright, scaled down, opaque, and with nothing but its pixels.
import { Refusal } from "../driver/rooms";
import { blobOf, newCanvas, release } from "../table/canvas";
import { type Header, isMeasured, readHeader } from "./header";

/** A phone's "50 megapixels" are a few more than fifty million. */
const MEGAPIXEL = 2 ** 20;
const MOST_MEGAPIXELS = 50;
const MOST_MEGABYTES = 200;
const JIGSAW = { side: 2048, quality: 0.92 };
/** The limits are those of app/media.h. */
const PICTURE = { side: 1600, bytes: 512_000, qualities: [0.88, 0.76, 0.64, 0.52], shrink: 0.75 };
/** What shows through a picture that is partly clear. */
const PAPER = "#fbf1d8";
const LONGEST_NAME = 40;
const ADVICE = "Choose a JPEG, PNG or WebP.";

export interface Photo {
  name: string;
  width: number;
  height: number;
  /** A JPEG. */
  bytes: ArrayBuffer;
}

export function refuse({ name }: File, reason: string): Refusal {
  const letters = Array.from(name);
  const short =
    letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME).join("")}…` : name;
  return new Refusal(`${short} ${reason}`);
}

async function examine(file: File): Promise<Header> {
  if (file.size > MOST_MEGABYTES * 1e6) {
    throw refuse(file, `is too large: a photo may have up to ${MOST_MEGABYTES} MB.`);
  }
  const header = await readHeader(file).catch(() => {
    throw refuse(file, "could not be read by the browser.");
  });
  if (!header) {
    throw refuse(file, `${file.size === 0 ? "is empty" : "is not a picture"}. ${ADVICE}`);
  }
  if (!isMeasured(header.format)) {
    throw refuse(file, `is in ${header.format} format, which cannot be used. ${ADVICE}`);
  }
  if (header.pixels !== undefined && header.pixels > MOST_MEGAPIXELS * MEGAPIXEL) {
    const count = Math.round(header.pixels / 1e6);
    throw refuse(file, `has ${count} megapixels, and a photo may have up to ${MOST_MEGAPIXELS}.`);
  }
  return header;
}

/** The browser follows the file's orientation and its colour profile. */
async function decode(file: File, { format, pixels }: Header): Promise<ImageBitmap> {
  const bitmap = pixels ? await createImageBitmap(file).catch(() => undefined) : undefined;
  if (bitmap) {
    return bitmap;
  }
  throw format === "HEIC" || format === "AVIF"
    ? refuse(file, `is in ${format} format, which this browser cannot read. ${ADVICE}`)
    : refuse(file, `is a ${format} picture that is damaged or cut short.`);
}

/** Plain HTTP is given no crypto.subtle, so this is FNV-1a, from two different starts. */
function nameFor(bytes: ArrayBuffer): string {
  const hashes = [0x811c9dc5, 0x9e3779b1].map((start) =>
    new Uint8Array(bytes).reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), start),
  );
  return `photo_${hashes.map((hash) => (hash >>> 0).toString(36)).join("")}`;
}

/** The caller releases it. */
function scaled(source: ImageBitmap | HTMLCanvasElement, side: number): HTMLCanvasElement {
  const scale = Math.min(side / Math.max(source.width, source.height), 1);
  const pen = newCanvas(source.width * scale, source.height * scale);
  const { width, height } = pen.canvas;
  pen.fillStyle = PAPER;
  pen.fillRect(0, 0, width, height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(source, 0, 0, width, height);
  return pen.canvas;
}

async function paint(file: File, side: number): Promise<HTMLCanvasElement> {
  const bitmap = await decode(file, await examine(file));
  const canvas = scaled(bitmap, side);
  bitmap.close();
  return canvas;
}

async function encode(file: File, canvas: HTMLCanvasElement, quality: number): Promise<Blob> {
  const jpeg = await blobOf(canvas, "image/jpeg", quality);
  if (!jpeg) {
    throw refuse(file, "needs more memory than this browser has.");
  }
  return jpeg;
}

/** For a jigsaw. Throws a Refusal that names the file, and says what is wrong with it. */
export async function takePhoto(file: File): Promise<Photo> {
  const canvas = await paint(file, JIGSAW.side);
  const { width, height } = canvas;
  const jpeg = await encode(file, canvas, JIGSAW.quality).finally(() => release(canvas));
  const bytes = await jpeg.arrayBuffer();
  return { name: nameFor(bytes), width, height, bytes };
}

/** Quality is given up first, and then size. */
async function encodeToFit(file: File, canvas: HTMLCanvasElement): Promise<Blob> {
  try {
    for (const quality of PICTURE.qualities) {
      const jpeg = await encode(file, canvas, quality);
      if (jpeg.size <= PICTURE.bytes) {
        return jpeg;
      }
    }
    const side = Math.max(canvas.width, canvas.height) * PICTURE.shrink;
    return await encodeToFit(file, scaled(canvas, side));
  } finally {
    release(canvas);
  }
}

/** For the story, and so small enough to send to a room. It throws as takePhoto does. */
export async function takePicture(file: File): Promise<Blob> {
  return encodeToFit(file, await paint(file, PICTURE.side));
}
