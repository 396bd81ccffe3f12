/** What a seat is shown: a view, and the events that go with it. */
import type { Curve, Effect, Read, Region, Repeat, Role, State, Tone, Verb } from "./names.js";
import { check } from "./native/calls.js";
import { milliseconds } from "./native/checks.js";
import { readEach } from "./native/fields.js";
import { NODE, POINT, POSE, type VIEW } from "./native/layouts.js";
import { library } from "./native/library.js";
import { scoped } from "./native/memory.js";

/** A place, with `y` growing downward. */
export interface Point {
  x: number;
  y: number;
}

/** The parts of a node that can move. Its point is its top left corner. */
export interface Pose extends Point {
  /** In degrees clockwise, about the centre. */
  rotation: number;
  value: number;
}

/** A node goes from its own pose to `to`. `poseAt` gives the frames between. */
export interface Motion {
  startMs: number;
  durationMs: number;
  curve: Read<Curve>;
  repeat: Read<Repeat>;
  to: Pose;
}

/** One thing in a view. Its texts may hold what a player typed: never treat them as markup. */
export interface ViewNode extends Pose {
  id: string;
  /** The id of an earlier node, or "" at the top of a region. */
  parent: string;
  /** What a sighted player would see. */
  label: string;
  /** A body, an entry, or a word on how to use it. */
  text: string;
  /** The name of its picture. */
  art: string;
  /** A few characters written on it, which can also stand for it. */
  glyph: string;
  /** The name of the pair's own picture to set in its art, or of their song. */
  media: string;
  /** A suggested shortcut, or "". */
  key: string;
  region: Read<Region>;
  role: Read<Role>;
  tone: Read<Tone>;
  /** What can be done to it now. */
  verbs: Verb[];
  states: State[];
  minimum: number;
  maximum: number;
  width: number;
  height: number;
  /** The line of a path. */
  points: Point[];
  /** Null while it is still. */
  motion: Motion | null;
}

/** All that one seat may know, as plain data. */
export interface View {
  /** The game's clock when the view was made. */
  timeMs: number;
  scene: number;
  seat: number;
  /** In reading order, which on the stage is also back to front. */
  nodes: ViewNode[];
}

/** Something that has just happened. */
export interface GameEvent {
  /** Picks its sound, haptic pattern and particles. */
  name: string;
  caption: string;
  effects: Effect[];
  tone: Read<Tone>;
  /** This and the rest say how it differs from the usual, so most are 0. */
  semitones: number;
  /** From -100, the left, to 100. */
  pan: number;
  /** A percentage, from -100 to 100. */
  extraVolume: number;
  /** The same, of its haptic pattern. */
  extraForce: number;
}

function nodeOf({ pointCount, ...node }: ReturnType<typeof NODE.read>): ViewNode {
  return {
    ...node,
    key: node.key === 0 ? "" : String.fromCharCode(node.key),
    points: readEach(POINT, node.points, pointCount),
    motion: node.motion.durationMs === 0 ? null : node.motion,
  };
}

/** @internal */
export function viewOf({
  nodes,
  nodeCount,
  nodeSize,
  ...view
}: ReturnType<typeof VIEW.read>): View {
  return { ...view, nodes: readEach(NODE, nodes, nodeCount, nodeSize).map(nodeOf) };
}

/** Where the node's motion has taken it at that time on the game's clock. */
export function poseAt(node: Pose & { motion: Motion | null }, timeMs: number): Pose {
  const { x, y, rotation, value, motion } = node;
  return scoped(() => {
    const moving = NODE.place({ x, y, rotation, value, motion: motion ?? undefined });
    const pose = POSE.place({});
    check(library().escape_node_pose(moving, milliseconds(timeMs, "timeMs"), pose));
    return POSE.read(pose);
  });
}
