// Loading pictures before they are needed, so that a scene arrives whole.
import { addressOf, pictureNames } from "./art";

/** The build fills it in. */
declare const TRIALS_PICTURES: string[];

/** A browser asks its server nothing about a picture that the page still holds. */
const held = new Map<string, HTMLImageElement>();
let holding: Promise<void> | undefined;

function hold(name: string): Promise<unknown> {
  const image = new Image();
  // An icon is a mask, and a browser shares a mask's copy only with those asked for in its way.
  image.crossOrigin = name.startsWith("icon_") ? "anonymous" : null;
  held.set(name, image);
  return new Promise((resolve) => {
    image.onload = image.onerror = resolve;
    image.src = addressOf(name);
  });
}

/** Trials shows some things for only a second, and is played with no server. */
export function holdTrialsPictures(): Promise<void> {
  const holdAll = async (): Promise<void> => {
    for (const name of TRIALS_PICTURES) {
      await hold(name);
    }
  };
  return (holding ??= holdAll());
}

/** The rest only go into the browser's cache, and each is asked for again when it is shown. */
export function fetchPicturesAhead(): void {
  const fetchAll = async (): Promise<void> => {
    await holdTrialsPictures();
    for (const name of pictureNames().filter((each) => !held.has(each))) {
      await (await fetch(addressOf(name))).blob();
    }
  };
  fetchAll().catch(() => undefined);
}
