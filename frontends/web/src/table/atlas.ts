// Room for many small pictures on a few canvases, which a graphics card draws from quickly.
import { newCanvas, type Pen, release } from "./canvas";

const PAGE_SIDE = 512;

export interface Page {
  pen: Pen;
  /** The round in which it was last drawn from. */
  usedIn: number;
  isGone: boolean;
}

export interface Plot {
  page: Page;
  x: number;
  y: number;
  width: number;
  height: number;
}

export class Atlas {
  /** The caller counts them. No page is dropped in a round in which it is used. */
  round = 0;
  private pages: Page[] = [];
  /** The row that is being filled, as far as it has got. */
  private row: Plot | undefined;

  constructor(private readonly mostPixels: number) {}

  reserve(width: number, height: number): Plot {
    if (Math.max(width, height) > PAGE_SIDE / 2) {
      return { page: this.addPage(width, height), x: 0, y: 0, width, height };
    }
    let { row } = this;
    if (row && row.width + width > PAGE_SIDE) {
      row = { ...row, y: row.y + row.height, width: 0, height: 0 };
    }
    if (!row || row.page.isGone || row.y + height > PAGE_SIDE) {
      row = { page: this.addPage(PAGE_SIDE, PAGE_SIDE), x: 0, y: 0, width: 0, height: 0 };
    }
    row.page.usedIn = this.round;
    this.row = { ...row, width: row.width + width, height: Math.max(row.height, height) };
    return { page: row.page, x: row.width, y: row.y, width, height };
  }

  clear(): void {
    this.pages.forEach((page) => this.drop(page));
  }

  private addPage(width: number, height: number): Page {
    let pixels = width * height;
    for (const page of [...this.pages].sort((first, second) => second.usedIn - first.usedIn)) {
      pixels += page.pen.canvas.width * page.pen.canvas.height;
      if (pixels > this.mostPixels && page.usedIn !== this.round) {
        this.drop(page);
      }
    }
    const page = { pen: newCanvas(width, height), usedIn: this.round, isGone: false };
    this.pages.push(page);
    return page;
  }

  private drop(page: Page): void {
    page.isGone = true;
    release(page.pen.canvas);
    this.pages = this.pages.filter((each) => each !== page);
  }
}
