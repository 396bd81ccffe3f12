// The still marks, which are painted once and kept.
//
// While the camera moves they differ in every frame. Then what was kept is slid and stretched, and
// only the edges that it leaves bare are painted. All is painted afresh once the camera rests.
import type { Frame, Mark } from "../core/frame";
import { newCanvas, type Pen, release } from "./canvas";
import type { Painter } from "./painter";
import { EXACT, hasSprite, ROUGH } from "./sprites";
import { findTravel, type Landmarks, landmarksIn, type Travel } from "./travel";

/** How many pixels of sprites may be painted for one frame. */
const ALLOWANCE = 60_000;
/** Marks that have lasted this long are worth sprites of their exact size. */
const SETTLED_MS = 120;
/** What was kept looks too coarse if it is enlarged by more. */
const MOST_STRETCH = 1.7;
/** Once the edges are this much of the screen, they are kept too, rather than painted again. */
const MOST_BARE = 0.06;
/** Smoothing takes several times as long, and on a screen this dense it is not missed. */
const DENSE = 1.5;

type Box = [left: number, top: number, right: number, bottom: number];

export class StillLayer {
  /** Of the marks that the next frame can leave out. */
  version = 0;
  private marks: Mark[] = [];
  private sinceMs = 0;
  /** How many of the marks are known to have exact sprites. */
  private exactCount = 0;
  private kept: Pen;
  private spare: Pen | undefined;
  /** Where things are in what is kept. Nothing, if that is of no use. */
  private landmarks: Landmarks | undefined;
  /** From what is kept to the marks as they are now, if those differ. */
  private travel: Travel | undefined;
  private wasCarried = false;

  constructor(
    private readonly painter: Painter,
    private readonly pen: Pen,
  ) {
    this.kept = newCanvas(pen.canvas.width, pen.canvas.height, true);
  }

  /** Call this when the same marks would now be painted differently. */
  spoil(): void {
    this.landmarks = this.travel = undefined;
    this.exactCount = 0;
  }

  release(): void {
    for (const pen of this.spare ? [this.kept, this.spare] : [this.kept]) {
      release(pen.canvas);
    }
  }

  /** Whether another frame would bring it nearer to its best. */
  isRough(): boolean {
    return this.exactCount < this.marks.length;
  }

  paint(frame: Frame, nowMs: number): void {
    this.painter.sprites?.beginRound(ALLOWANCE);
    if (frame.stillVersion !== this.version) {
      this.take(frame, nowMs);
    } else if (nowMs - this.sinceMs >= SETTLED_MS && this.isRough()) {
      this.sharpen();
    }
    if (!this.landmarks) {
      this.paintAfresh();
    } else if (this.travel && this.bareShare(this.travel) > MOST_BARE) {
      this.keepEdges(this.travel, frame.restingScale);
    }
    if (this.travel) {
      this.carry(this.pen, this.travel, frame.restingScale);
    } else {
      this.pen.drawImage(this.kept.canvas, 0, 0);
    }
  }

  private take({ stillVersion, still }: Frame, nowMs: number): void {
    const { density } = this.painter;
    const { width, height } = this.pen.canvas;
    const screen = { width: width / density, height: height / density };
    this.version = stillVersion;
    this.marks = still;
    this.sinceMs = nowMs;
    this.exactCount = 0;
    this.travel = this.landmarks && findTravel(this.landmarks, landmarksIn(still), screen);
    if (!this.travel || this.travel.zoom > MOST_STRETCH) {
      this.spoil();
    }
  }

  private paintAfresh(): void {
    this.painter.paint(this.kept, this.marks, EXACT);
    this.landmarks = landmarksIn(this.marks);
    this.wasCarried = false;
    if (!this.painter.sprites?.isSpent()) {
      this.exactCount = this.marks.length;
    }
  }

  /** Paints a few more exact sprites. All is painted afresh with the first few, and the last. */
  private sharpen(): void {
    const { sprites } = this.painter;
    while (this.isRough() && !sprites?.isSpent()) {
      const mark = this.marks[this.exactCount++];
      if (mark && hasSprite(mark)) {
        sprites?.find(mark, EXACT);
      }
    }
    if (this.wasCarried || !this.isRough()) {
      this.landmarks = this.travel = undefined;
    }
  }

  /** Where what is kept now belongs, in whole pixels of the canvas. */
  private boxAfter({ zoom, x, y }: Travel): Box {
    const { width, height } = this.pen.canvas;
    const left = Math.round(x * this.painter.density);
    const top = Math.round(y * this.painter.density);
    return [left, top, left + Math.round(width * zoom), top + Math.round(height * zoom)];
  }

  private edgesAfter(travel: Travel): Box[] {
    const { width, height } = this.pen.canvas;
    const [left, top, right, bottom] = this.boxAfter(travel);
    const edges: Box[] = [
      [0, 0, width, top],
      [0, bottom, width, height],
      [0, Math.max(top, 0), left, Math.min(bottom, height)],
      [right, Math.max(top, 0), width, Math.min(bottom, height)],
    ];
    return edges.filter((edge) => edge[2] > edge[0] && edge[3] > edge[1]);
  }

  private bareShare(travel: Travel): number {
    const { width, height } = this.pen.canvas;
    return this.edgesAfter(travel).reduce(
      (share, [left, top, right, bottom]) =>
        share + ((right - left) * (bottom - top)) / (width * height),
      0,
    );
  }

  private keepEdges(travel: Travel, restingScale: number): void {
    const next = this.spare ?? newCanvas(this.pen.canvas.width, this.pen.canvas.height, true);
    this.carry(next, travel, restingScale);
    [this.kept, this.spare] = [next, this.kept];
    this.landmarks = landmarksIn(this.marks);
    this.travel = undefined;
  }

  private carry(pen: Pen, travel: Travel, restingScale: number): void {
    const { painter } = this;
    const box = this.boxAfter(travel);
    this.wasCarried = true;
    pen.imageSmoothingEnabled = painter.density < DENSE;
    pen.drawImage(this.kept.canvas, box[0], box[1], box[2] - box[0], box[3] - box[1]);
    for (const [left, top, right, bottom] of this.edgesAfter(travel)) {
      const marks = this.marks.filter((mark) => {
        const [x, y] = [mark.x * painter.density, mark.y * painter.density];
        return (
          Math.max(left - x, x - right, top - y, y - bottom) <
          painter.reachOf(mark) * painter.density
        );
      });
      pen.save();
      pen.beginPath();
      pen.rect(left, top, right - left, bottom - top);
      pen.clip();
      painter.paint(pen, marks, ROUGH, restingScale);
      pen.restore();
    }
    pen.imageSmoothingEnabled = true;
  }
}
