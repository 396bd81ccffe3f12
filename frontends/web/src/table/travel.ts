// Telling from two lists of still marks that the camera has moved, and that nothing else has.
import type { Mark } from "../core/frame";
import type { Size } from "./canvas";

/** In pixels on the screen. */
const TOLERANCE = 0.5;
const THE_PICTURE = -1;

/** What was at a place is now at that place times `zoom`, plus `x` and `y`. */
export interface Travel {
  zoom: number;
  x: number;
  y: number;
}

/** The marks that are fixed to the table, and can be known again: each piece, and the picture. */
export type Landmarks = Map<number, Mark>;

export function landmarksIn(marks: Mark[]): Landmarks {
  const landmarks: Landmarks = new Map();
  for (const mark of marks) {
    if (mark.shape === "piece" || mark.shape === "picture") {
      landmarks.set(mark.shape === "piece" ? mark.number : THE_PICTURE, mark);
    }
  }
  return landmarks;
}

function travelOf(from: Mark, to: Mark): Travel {
  const zoom = from.shape === "piece" ? to.scale / from.scale : to.width / from.width;
  return { zoom, x: to.x - from.x * zoom, y: to.y - from.y * zoom };
}

/** Whether all in `from` that should still be on the screen is in `to`, and where it should be. */
function explains(travel: Travel, from: Landmarks, to: Landmarks, screen: Size): boolean {
  const isSeen = (x: number, y: number): boolean =>
    x > 0 && y > 0 && x < screen.width && y < screen.height;
  for (const [name, mark] of from) {
    const [x, y] = [mark.x * travel.zoom + travel.x, mark.y * travel.zoom + travel.y];
    const found = to.get(name);
    const isRight = found
      ? found.angle === mark.angle && Math.abs(found.x - x) + Math.abs(found.y - y) < TOLERANCE
      : !isSeen(x, y);
    if (!isRight) {
      return false;
    }
  }
  return true;
}

/** Nothing if the camera is where it was, or if more than the camera has changed. */
export function findTravel(before: Landmarks, after: Landmarks, screen: Size): Travel | undefined {
  for (const [name, from] of before) {
    const to = after.get(name);
    if (to) {
      const [there, back] = [travelOf(from, to), travelOf(to, from)];
      const hasMoved = there.zoom !== 1 || there.x !== 0 || there.y !== 0;
      const isAll = explains(there, before, after, screen) && explains(back, after, before, screen);
      return hasMoved && isAll ? there : undefined;
    }
  }
  return undefined;
}
