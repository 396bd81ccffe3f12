// Loading pictures before they are needed, so that a scene arrives whole.
import { addressOf, layersOf, pictureNames, USUAL_BACKDROP } from "./art";
import { find, isSolo, type View } from "./core/view";
import type { Driver } from "./driver/driver";

/** The build fills these in, the soonest needed first. Nook shows some of Trials' too. */
declare const TRIALS_PICTURES: string[];
declare const NOOK_PICTURES: string[];

const SOLO_PICTURES = [...layersOf(USUAL_BACKDROP.art).map(({ art }) => art), ...TRIALS_PICTURES];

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

/** Nothing, if it cannot be had. */
export async function heldPicture(name: string): Promise<HTMLImageElement | undefined> {
  const image = await load(name);
  return image.decode().then(
    () => image,
    () => undefined,
  );
}

/** Whether Nook is a press away. A guest in the Story never comes to such a page. */
export function mayPlayNook(view: View): boolean {
  return find(view, "app.nook") !== undefined && !savesData();
}

/** These only go into the browser's cache, and each is asked for again when it is shown. */
async function fetchAll(): Promise<void> {
  for (const name of pictureNames().filter((each) => !NOOK_PICTURES.includes(each))) {
    await (await fetch(addressOf(name))).blob();
  }
}

export class Forerunner {
  /**
   * Trials shows some things for only a second, and it and Nook are played with no server. A
   * browser asks its server nothing about a picture that the page still holds.
   */
  private readonly held = new Map<string[], HTMLImageElement[]>();
  private hasSetOff = false;

  constructor(private readonly driver: Driver) {
    for (const gesture of ["pointerdown", "keydown"]) {
      addEventListener(gesture, () => this.setOff(), { once: true, capture: true });
    }
  }

  /** Call this after each drawing. A game for two has better uses for the memory. */
  follow(): void {
    const { view, nook } = this.driver;
    if (find(view, "app.talk")) {
      this.held.clear();
      return;
    }
    if (this.hasSetOff || isSolo(view)) {
      void this.hold(SOLO_PICTURES);
    }
    if (nook ?? (this.hasSetOff && mayPlayNook(view))) {
      void this.hold(NOOK_PICTURES);
    }
  }

  private setOff(): void {
    if (!this.hasSetOff && !savesData()) {
      this.hasSetOff = true;
      this.follow();
      fetchAll().catch(() => undefined);
    }
  }

  private async hold(names: string[]): Promise<void> {
    if (this.held.has(names)) {
      return;
    }
    const images: HTMLImageElement[] = [];
    this.held.set(names, images);
    document.fonts.load(STAGE_FONT).catch(() => undefined);
    for (const name of names) {
      if (this.held.get(names) === images) {
        images.push(await load(name));
      }
    }
  }
}
