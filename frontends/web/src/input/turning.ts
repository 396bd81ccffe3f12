// Pulling at a dial, a slider or a choice: along its track, round its hub, or up and down.
import { notesOn } from "../art";
import { centreOf, clamp, type Point, shortestTurn, type ViewNode } from "../core/view";
import type { Driver } from "../driver/driver";
import { placeAt } from "../stage/scene";

const PIXELS_TO_A_STEP = 32;
/** For a wheel that stops at its ends. One that goes round follows the hand exactly. */
const DEGREES_TO_A_STEP = 30;
/** Nearer to the hub than this, a small move is a large angle. */
const HUB_UNITS = 30;

/** The value whose place on the node's track is nearest, if it has a track. */
export function valueAt(node: ViewNode, place: Point): number | undefined {
  const { indicator, rotary } = notesOn(node.art);
  if (!indicator || rotary) {
    return undefined;
  }
  const { x = 0, y = 0, minimum = 0, maximum = 0 } = node;
  const [[fromX = 0, fromY = 0], [toX = 0, toY = 0]] = [indicator.from, indicator.to];
  const track = { x: toX - fromX, y: toY - fromY };
  const along = (place.x - x - fromX) * track.x + (place.y - y - fromY) * track.y;
  const share = clamp(along / Math.max(track.x ** 2 + track.y ** 2, 1), 0, 1);
  return Math.round(minimum + (maximum - minimum) * share);
}

/** One pull. It counts what it has sent, as the view may not have caught up. */
export class Turning {
  private sent: number;
  private steps = 0;
  private degrees = 0;
  private last: Point;

  constructor(
    private readonly driver: Driver,
    private readonly node: ViewNode,
    private readonly start: Point,
  ) {
    this.sent = node.value ?? 0;
    this.last = start;
  }

  /** Follows the hand to a point of the screen. Returns whether the pull has become a change. */
  pullTo(point: Point): boolean {
    const { driver, node } = this;
    const value = valueAt(node, placeAt(point));
    if (value !== undefined) {
      if (value !== this.sent) {
        driver.apply(node.id, "set", (this.sent = value));
      }
      return true;
    }
    const by = this.stepsTo(point) - this.steps;
    if (by !== 0) {
      this.steps += by;
      driver.apply(node.id, "step", by);
    }
    return by !== 0;
  }

  private stepsTo(point: Point): number {
    const { node, start } = this;
    if (!notesOn(node.art).rotary) {
      const pixels = node.role === "choice" ? point.x - start.x : point.y - start.y;
      return Math.trunc(pixels / PIXELS_TO_A_STEP);
    }
    const [from, to] = [this.last, point].map((each) => this.bearingOf(each));
    this.last = point;
    this.degrees += from === undefined || to === undefined ? 0 : shortestTurn(to - from);
    const count = (node.maximum ?? 0) - (node.minimum ?? 0) + 1;
    return Math.round(this.degrees / (node.role === "dial" ? 360 / count : DEGREES_TO_A_STEP));
  }

  private bearingOf(point: Point): number | undefined {
    const [hub, place] = [centreOf(this.node), placeAt(point)];
    const [x, y] = [place.x - hub.x, place.y - hub.y];
    return Math.hypot(x, y) < HUB_UNITS ? undefined : (Math.atan2(y, x) * 180) / Math.PI;
  }
}
