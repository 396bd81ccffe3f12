/** What a player does, and how it is handed to the library. */
import { INPUT_KINDS, type InputKind } from "./names.js";
import { expectKeys, listOf, numberOf, recordOf, signed } from "./native/checks.js";
import { placeEach } from "./native/fields.js";
import { ACTION, POINT } from "./native/layouts.js";
import type { Address } from "./native/library.js";
import { temporaryText } from "./native/memory.js";
import type { Point } from "./view.js";

/** Where a free piece is put down. */
export interface Placement extends Point {
  /** In degrees. */
  angle?: number;
}

/** A raw event on a table, in whole pixels. Send a "size" first. */
export interface TableInput extends Partial<Point> {
  kind: InputKind;
  /** Which pointer or key it is, or a wheel's hundredths of a notch. */
  number?: number;
}

/** A seat may do exactly what its view offers. */
export type Action = {
  /** 0, 1 or `HOST`. */
  seat: number;
  /** The node's id. */
  node: string;
  /** Of the view that the player acted on, so that a late action is refused. Else the present. */
  scene?: number;
  /** On a release, the time since its hold. */
  heldMs?: number;
  /** The time since this player's last action on the same node. */
  gapMs?: number;
  /** How long ago the player saw the screen. */
  lagMs?: number;
} & (
  | { verb: "press" | "hold" | "release"; value?: undefined }
  | { verb: "set"; value: number | boolean | string }
  | { verb: "step"; value: number }
  | { verb: "place"; value: string | Placement }
  | { verb: "draw"; value: readonly Point[] }
  | { verb: "input"; value: TableInput }
);

const KEYS = ["seat", "node", "verb", "value", "scene", "heldMs", "gapMs", "lagMs"];
const NO_VALUE = {
  kind: "none",
  integer: 0,
  point: { x: 0, y: 0 },
  pointCount: 0,
  points: 0,
  text: 0,
};

/** An input's kind is its integer's low byte, and its number is the rest. */
const INPUT_KIND_BITS = 8;

function inputOf(value: unknown) {
  expectKeys(value, "value", ["kind", "number", "x", "y"]);
  const { kind, number = 0, x = 0, y = 0 } = recordOf(value, "value");
  const rest = signed(number, "value.number", 32 - INPUT_KIND_BITS) << INPUT_KIND_BITS;
  return {
    kind: "input",
    integer: rest + numberOf(INPUT_KINDS, kind, "value.kind"),
    point: { x, y },
  };
}

function placementOf(value: unknown) {
  expectKeys(value, "value", ["x", "y", "angle"]);
  const { x, y, angle = 0 } = recordOf(value, "value");
  return { kind: "point", integer: signed(angle, "value.angle"), point: { x, y } };
}

function strokeOf(value: unknown) {
  const points = listOf(value, "value");
  return { kind: "stroke", pointCount: points.length, points: placeEach(POINT, points, "value") };
}

/** The library judges whether the kind suits the node. */
function valueOf({ verb, value }: { verb: string; value?: unknown }) {
  if (value === undefined) return {};
  if (typeof value === "string") {
    return { kind: verb === "place" ? "node" : "text", text: temporaryText(value, "value") };
  }
  if (verb === "input") return inputOf(value);
  if (verb === "place") return placementOf(value);
  if (verb === "draw") return strokeOf(value);
  return {
    kind: "integer",
    integer: signed(typeof value === "boolean" ? Number(value) : value, "value"),
  };
}

/**
 * A temporary escape_action.
 * @internal
 */
export function placeAction(action: Action, presentScene: () => number): Address {
  expectKeys(action, "action", KEYS);
  const { seat, node, verb, scene = presentScene(), heldMs = 0, gapMs = 0, lagMs = 0 } = action;
  const value = { ...NO_VALUE, ...valueOf(action) };
  const address = ACTION.place({});
  ACTION.write(address, { seat, node, verb, value, scene, heldMs, gapMs, lagMs }, "action");
  return address;
}
