// Loading pictures before they are needed, so that a scene arrives whole.
import { addressOf, layersOf, pictureNames, USUAL_BACKDROP } from "./art";
import { find, isSolo, type View } from "./core/view";

/** The build fills it in. */
declare const TRIALS_PICTURES: string[];

/** The stage's words are in a weight that the first page does not use. */
const STAGE_FONT = '700 1em "EB Garamond"';

/** Whether the player has asked their browser to fetch no more than it must. */
function savesData(): boolean {
  return (navigator as { connection?: { saveData?: boolean } }).connection?.saveData === true;
}

function load(name: string): Promise<HTMLImageElement> {
  const image = new Image();
  // An icon is a mask, and a browser shares a mask's copy only with those asked for in its way.
  image.crossOrigin = name.startsWith("icon_") ? "anonymous" : null;
  return new Promise((resolve) => {
    image.onload = image.onerror = () => resolve(image);
    image.src = addressOf(name);
  });
}

/** These only go into the browser's cache, and each is asked for again when it is shown. */
async function fetchAll(): Promise<void> {
  for (const name of pictureNames()) {
    await (await fetch(addressOf(name))).blob();
  }
}

export class Forerunner {
  /**
   * Trials shows some things for only a second, and is played with no server. A browser asks its
   * server nothing about a picture that the page still holds.
   */
  private held: HTMLImageElement[] | undefined;
  private hasSetOff = false;

  constructor(private readonly view: () => View) {
    for (const gesture of ["pointerdown", "keydown"]) {
      addEventListener(gesture, () => this.setOff(), { once: true, capture: true });
    }
  }

  /** Call this after each drawing. A game for two has better uses for the memory. */
  follow(): void {
    if (find(this.view(), "app.talk")) {
      this.held = undefined;
    } else if (!this.held && (this.hasSetOff || isSolo(this.view()))) {
      void this.hold((this.held = []));
    }
  }

  private setOff(): void {
    if (!this.hasSetOff && !savesData()) {
      this.hasSetOff = true;
      this.follow();
      fetchAll().catch(() => undefined);
    }
  }

  private async hold(images: HTMLImageElement[]): Promise<void> {
    document.fonts.load(STAGE_FONT).catch(() => undefined);
    for (const name of [
      ...layersOf(USUAL_BACKDROP.art).map(({ art }) => art),
      ...TRIALS_PICTURES,
    ]) {
      if (this.held === images) {
        images.push(await load(name));
      }
    }
  }
}
