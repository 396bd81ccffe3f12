// Canvases that are never on the screen.

export type Pen = CanvasRenderingContext2D;

export interface Size {
  width: number;
  height: number;
}

export function penOf(canvas: HTMLCanvasElement, isOpaque = false): Pen {
  const pen = canvas.getContext("2d", { alpha: !isOpaque });
  if (!pen) {
    throw new Error("The browser has no memory for another canvas.");
  }
  return pen;
}

export function newCanvas(width: number, height: number, isOpaque = false): Pen {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(Math.round(width), 1);
  canvas.height = Math.max(Math.round(height), 1);
  return penOf(canvas, isOpaque);
}

/** Safari counts a canvas against its limit for long after it was last used. */
export function release(canvas: HTMLCanvasElement): void {
  canvas.width = canvas.height = 0;
}

export function blobOf(
  canvas: HTMLCanvasElement,
  type: string,
  quality?: number,
): Promise<Blob | null> {
  return new Promise((resolve) => canvas.toBlob(resolve, type, quality));
}

/** For a style, from 0xRRGGBB. */
export function inkOf(colour: number): string {
  return `#${colour.toString(16).padStart(6, "0")}`;
}

export function radiansOf(degrees: number): number {
  return (degrees * Math.PI) / 180;
}
