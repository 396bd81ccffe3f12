// A table's canvas: its size, its picture, and drawing a frame whenever one is due.
import type { Frame } from "../core/frame";
import { playedTable } from "../core/view";
import type { Desk } from "../desk";
import type { NookHost } from "../driver/nook";
import { isPhoto, notePlayed } from "../photos/album";
import { type Pen, penOf, release } from "./canvas";
import { Cut } from "./cut";
import { Painter } from "./painter";
import { loadPicture, type Picture } from "./picture";
import { NEAR } from "./sprites";
import { StillLayer } from "./still";

/** A frame that is due sooner than this is simply the next. */
const FRAME_MS = 17;
/** How many pixels of sprites may be painted for one frame's moving marks. */
const ALLOWANCE = 150_000;

/** All that is made for a canvas of one size. */
interface Easel {
  painter: Painter;
  still: StillLayer;
  /** Who has been told the size. Progress from another tab comes with a new one. */
  host: NookHost | undefined;
}

interface Wanted {
  name: string;
  /** The host's, when it was asked for. */
  photoCount: number;
  loaded?: Picture;
}

export class Surface {
  private readonly pen: Pen;
  private easel: Easel | undefined;
  private picture: Wanted | undefined;
  private request = 0;
  private timer = 0;
  private readonly observer = new ResizeObserver(() => this.fit());

  /** The canvas lies at the corner of `place`, and is made to fill it. */
  constructor(
    private readonly desk: Desk,
    private readonly place: HTMLElement,
    canvas: HTMLCanvasElement,
  ) {
    this.pen = penOf(canvas, true);
    desk.driver.tableWatcher = () => this.wake();
    this.observer.observe(place);
    document.fonts.addEventListener("loadingdone", this.followFont);
  }

  stop(): void {
    cancelAnimationFrame(this.request);
    clearTimeout(this.timer);
    this.observer.disconnect();
    document.fonts.removeEventListener("loadingdone", this.followFont);
    this.putAway();
    release(this.pen.canvas);
    this.desk.drone(undefined);
  }

  /** Call this when the player may have chosen another. */
  readonly followFont = (): void => {
    if (this.easel) {
      this.easel.painter.fontFamily = getComputedStyle(this.place).fontFamily;
      this.easel.still.spoil();
      this.wake();
    }
  };

  private wake(): void {
    if (this.easel && this.request === 0) {
      this.request = requestAnimationFrame(() => {
        this.request = 0;
        const { painter, host } = this.easel ?? {};
        if (painter?.density === devicePixelRatio && host === this.desk.driver.nook) {
          this.draw();
        } else {
          this.fit();
        }
      });
    }
  }

  private putAway(): void {
    this.easel?.painter.setCut(undefined);
    this.easel?.still.release();
    this.easel = undefined;
  }

  /** It draws at once, as a canvas is blank after a change of size. */
  private fit(): void {
    const { canvas } = this.pen;
    const { clientWidth: x, clientHeight: y } = this.place;
    this.putAway();
    canvas.width = Math.max(Math.round(x * devicePixelRatio), 1);
    canvas.height = Math.max(Math.round(y * devicePixelRatio), 1);
    canvas.style.width = `${canvas.width / devicePixelRatio}px`;
    canvas.style.height = `${canvas.height / devicePixelRatio}px`;
    const host = this.desk.driver.nook;
    const painter = new Painter(canvas, devicePixelRatio);
    this.easel = { painter, still: new StillLayer(painter, this.pen), host };
    this.followFont();
    host?.give("size", 0, { x, y });
    this.draw();
  }

  private draw(): void {
    clearTimeout(this.timer);
    const frame = this.easel && this.desk.driver.nook?.frame(this.easel.still.version);
    // Asking for the frame moves the game on, which may have taken this table away.
    if (!frame || !this.easel) {
      return;
    }
    const { painter, still } = this.easel;
    this.followPicture(frame, this.easel);
    still.paint(frame, performance.now());
    painter.sprites?.beginRound(ALLOWANCE);
    painter.paint(this.pen, frame.moving, NEAR);
    this.place.style.cursor = frame.cursor;
    this.desk.drone(frame.drone);

    const waitMs = frame.nextMs - performance.now();
    if (waitMs < FRAME_MS || still.isRough() || painter.sprites?.isSpent()) {
      this.wake();
    } else if (waitMs < Infinity) {
      this.timer = window.setTimeout(() => this.wake(), waitMs - FRAME_MS / 2);
    }
  }

  private followPicture(frame: Frame, { painter, still }: Easel): void {
    const { game, photoCount = 0 } = this.desk.driver.nook ?? {};
    if (this.picture?.name !== frame.picture || this.picture.photoCount !== photoCount) {
      void this.load((this.picture = { name: frame.picture, photoCount }));
    }
    const { loaded } = this.picture;
    if (game && painter.cut?.version !== (loaded && frame.cutVersion)) {
      const shown = frame.isGrey ? loaded?.inGrey() : loaded;
      painter.setCut(
        shown && new Cut(frame, (piece) => game.outline(piece), shown, painter.density),
      );
      still.spoil();
    }
    if (loaded && frame.needsColours) {
      game?.giveColours(loaded.swatch(frame.board));
      this.wake();
    }
  }

  private async load(picture: Wanted): Promise<void> {
    const { driver } = this.desk;
    const { name } = picture;
    picture.loaded = await loadPicture(name);
    this.wake();
    if (picture.loaded.isGone) {
      const cause = isPhoto(name)
        ? "This photo is no longer in the browser"
        : "This picture did not arrive";
      driver.tell("amber", `${cause}, so the pieces show a wash of colours.`);
    } else if (isPhoto(name) && playedTable(driver.view)) {
      await notePlayed(name);
    }
  }
}
