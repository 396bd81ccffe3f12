// What a file's first bytes say of it. A browser tells a picture's size only by decoding all of it.

export interface Header {
  /** As people know it, such as "JPEG". */
  format: string;
  /** Nothing if the format is not read here, or the file ends too soon. */
  pixels?: number | undefined;
}

/** Enough for the start of every format but JPEG, which is read from segment to segment. */
const HEAD_BYTES = 64 * 1024;
/** A phone's depth map may come before the picture, in hundreds of segments. */
const MOST_SEGMENTS = 2000;

async function bytesOf(file: Blob, start: number, length: number): Promise<DataView> {
  return new DataView(await file.slice(start, start + length).arrayBuffer());
}

async function pixelsInJpeg(file: Blob): Promise<number | undefined> {
  for (let place = 2, count = 0; count < MOST_SEGMENTS; count++) {
    const segment = await bytesOf(file, place, 9);
    const marker = segment.getUint16(0);
    if (marker >= 0xffc0 && marker <= 0xffcf && ![0xffc4, 0xffc8, 0xffcc].includes(marker)) {
      return segment.getUint16(5) * segment.getUint16(7);
    }
    const isPadding = marker < 0xff01 || marker === 0xffff;
    place += isPadding ? 1 : 2 + segment.getUint16(2);
  }
  return undefined;
}

function pixelsInWebp(head: DataView, text: string): number {
  const bits = (place: number, count: number, shift = 0): number =>
    (head.getUint32(place, true) >>> shift) % 2 ** count;
  if (text.startsWith("VP8X", 12)) {
    return (bits(24, 24) + 1) * (bits(27, 24) + 1);
  }
  return text.startsWith("VP8L", 12)
    ? (bits(21, 14) + 1) * (bits(21, 14, 14) + 1)
    : bits(26, 14) * bits(28, 14);
}

/** HEIC and AVIF give a size for each tile and thumbnail, as well as for the whole. */
function pixelsInBoxes(head: DataView, text: string): number | undefined {
  const sizes = Array.from(
    text.matchAll(/\0\0\0.ispe/g),
    ({ index }) => head.getUint32(index + 12) * head.getUint32(index + 16),
  );
  return sizes.length > 0 ? Math.max(...sizes) : undefined;
}

interface Format {
  format: string;
  start: RegExp;
  count?: (
    head: DataView,
    text: string,
    file: Blob,
  ) => Promise<Header["pixels"]> | Header["pixels"];
}

const FORMATS: Format[] = [
  { format: "JPEG", start: /^\xff\xd8\xff/, count: (_head, _text, file) => pixelsInJpeg(file) },
  { format: "PNG", start: /^\x89PNG/, count: (head) => head.getUint32(16) * head.getUint32(20) },
  { format: "WebP", start: /^RIFF.{4}WEBP/s, count: pixelsInWebp },
  {
    format: "GIF",
    start: /^GIF8/,
    count: (head) => head.getUint16(6, true) * head.getUint16(8, true),
  },
  {
    format: "BMP",
    start: /^BM.{4}\0{4}/s,
    count: (head) => Math.abs(head.getInt32(18, true) * head.getInt32(22, true)),
  },
  { format: "AVIF", start: /^.{4}ftyp.{0,24}avi[fs]/s, count: pixelsInBoxes },
  { format: "HEIC", start: /^.{4}ftyp(hei|hev|m[is]f1)/s, count: pixelsInBoxes },
  { format: "TIFF or RAW", start: /^(II\*\0|MM\0\*)/ },
  { format: "PDF", start: /^%PDF/ },
  { format: "SVG", start: /^[^<]{0,8}<(\?xml[^]{0,400}<)?svg/ },
];

/** Nothing, if it is in no format of pictures that is known here. */
export async function readHeader(file: Blob): Promise<Header | undefined> {
  const head = await bytesOf(file, 0, HEAD_BYTES);
  const text = Array.from(new Uint8Array(head.buffer), (byte) => String.fromCharCode(byte)).join(
    "",
  );
  const known = FORMATS.find(({ start }) => start.test(text));
  try {
    return known && { format: known.format, pixels: await known.count?.(head, text, file) };
  } catch (error) {
    if (known && error instanceof RangeError) {
      return { format: known.format };
    }
    throw error;
  }
}

export function isMeasured(name: string): boolean {
  return FORMATS.some(({ format, count }) => format === name && count);
}
