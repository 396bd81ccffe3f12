// A table's canvas: its size, its picture, and drawing a frame whenever one is due.
import type { Frame } from "../core/frame";
import { playedTable } from "../core/view";
import type { Desk } from "../desk";
import { isPhoto, notePlayed } from "../photos/album";
import { penOf, release } from "./canvas";
import { Cut } from "./cut";
import { Painter } from "./painter";
import { loadPicture, type Picture } from "./picture";

/** A frame that is due sooner than this is simply the next. */
const FRAME_MS = 17;

export class Surface {
  private painter: Painter | undefined;
  private picture: { name: string; loaded?: Picture } | undefined;
  private family = "";
  private request = 0;
  private timer = 0;
  private readonly observer = new ResizeObserver(() => this.fit());
  private readonly forgetFont = (): void => {
    this.family = "";
    this.follow();
  };

  /** The canvas lies at the corner of `place`, and is made to fill it. */
  constructor(
    private readonly desk: Desk,
    private readonly place: HTMLElement,
    private readonly canvas: HTMLCanvasElement,
  ) {
    desk.driver.tableWatcher = () => this.wake();
    this.observer.observe(place);
    document.fonts.addEventListener("loadingdone", this.forgetFont);
  }

  stop(): void {
    cancelAnimationFrame(this.request);
    clearTimeout(this.timer);
    this.observer.disconnect();
    document.fonts.removeEventListener("loadingdone", this.forgetFont);
    this.painter?.release();
    this.painter = undefined;
    release(this.canvas);
    this.desk.drone(undefined);
  }

  /** Call this when the screen has been drawn, as the player may have chosen another font. */
  follow(): void {
    const family = getComputedStyle(this.place).fontFamily;
    if (family !== this.family) {
      this.family = family;
      this.painter?.setFont(family);
    }
    this.wake();
  }

  private wake(): void {
    if (this.painter && this.request === 0) {
      this.request = requestAnimationFrame(() => {
        this.request = 0;
        if (this.painter?.density === devicePixelRatio) {
          this.draw();
        } else {
          this.fit();
        }
      });
    }
  }

  /** It draws at once, as a canvas is blank after a change of size. */
  private fit(): void {
    const { canvas } = this;
    const { clientWidth: x, clientHeight: y } = this.place;
    canvas.width = Math.max(Math.floor(x * devicePixelRatio), 1);
    canvas.height = Math.max(Math.floor(y * devicePixelRatio), 1);
    canvas.style.width = `${canvas.width / devicePixelRatio}px`;
    canvas.style.height = `${canvas.height / devicePixelRatio}px`;
    this.painter?.release();
    this.painter = new Painter(penOf(canvas, true), devicePixelRatio);
    this.painter.setFont(this.family);
    this.desk.driver.nook?.give("size", 0, { x, y });
    this.draw();
  }

  private draw(): void {
    clearTimeout(this.timer);
    const frame = this.painter && this.desk.driver.nook?.frame(this.painter.stillVersion());
    // Asking for the frame moves the game on, which may have taken this table away.
    if (!frame || !this.painter) {
      return;
    }
    this.followPicture(frame, this.painter);
    const isUnfinished = this.painter.paint(frame, performance.now());
    this.canvas.style.cursor = frame.cursor;
    this.desk.drone(frame.drone);
    const waitMs = frame.nextMs - performance.now();
    if (isUnfinished || waitMs < FRAME_MS) {
      this.wake();
    } else if (waitMs < Infinity) {
      this.timer = window.setTimeout(() => this.wake(), waitMs - FRAME_MS / 2);
    }
  }

  private followPicture(frame: Frame, painter: Painter): void {
    const { nook } = this.desk.driver;
    if (this.picture?.name !== frame.picture) {
      void this.load((this.picture = { name: frame.picture }));
    }
    const { loaded } = this.picture;
    if (!nook || !loaded) {
      painter.setCut(undefined);
      return;
    }
    if (painter.cut()?.version !== frame.cutVersion) {
      const shown = frame.isGrey ? loaded.inGrey() : loaded;
      painter.setCut(new Cut(frame, (piece) => nook.game.outline(piece), shown, painter.density));
    }
    if (frame.needsColours) {
      nook.game.giveColours(loaded.swatch(frame.board));
      this.wake();
    }
  }

  private async load(picture: { name: string; loaded?: Picture }): Promise<void> {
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
