// Views, actions and events, as docs/protocol.md spells them. What is empty or zero is left out.

export const STAGE_SIZE = 1000;

export type Region =
  | "header"
  | "brief"
  | "stage"
  | "documents"
  | "inventory"
  | "notes"
  | "album"
  | "chat"
  | "toolbar"
  | "menu"
  | "dialog";

export type Role =
  | "group"
  | "heading"
  | "text"
  | "document"
  | "image"
  | "button"
  | "toggle"
  | "hold"
  | "dial"
  | "slider"
  | "choice"
  | "field"
  | "piece"
  | "slot"
  | "gauge"
  | "clock"
  | "canvas"
  | "path"
  | "pointer"
  | "table";

export type Verb = "press" | "set" | "step" | "place" | "hold" | "release" | "draw" | "input";

export type State =
  | "scenery"
  | "primary"
  | "selected"
  | "done"
  | "glowing"
  | "shaking"
  | "partners"
  | "target"
  | "free"
  | "costly"
  | "blurred"
  | "momentary";

export interface Point {
  x: number;
  y: number;
}

export interface Pose extends Point {
  rotation: number;
  value: number;
}

export interface Motion {
  start_ms?: number;
  duration_ms: number;
  curve?: "ease";
  repeat?: "loop" | "bounce";
  to: Partial<Pose>;
}

export interface ViewNode extends Partial<Pose> {
  id: string;
  role: Role;
  label: string;
  region: Region;
  parent?: string;
  text?: string;
  art?: string;
  glyph?: string;
  /** The name of one of the pair's own files. */
  media?: string;
  key?: string;
  tone?: string;
  verbs?: Verb[];
  states?: State[];
  minimum?: number;
  maximum?: number;
  width?: number;
  height?: number;
  points?: number[];
  motion?: Motion;
}

export interface View {
  time_ms: number;
  scene: number;
  seat: number;
  nodes: ViewNode[];
}

export interface Delta extends View {
  order?: string[];
}

export type Value = number | string | Point | Point[];

export interface Action {
  scene: number;
  node: string;
  verb: Verb;
  value?: unknown;
}

export interface GameEvent {
  name: string;
  caption?: string;
  tone?: string;
  effects?: ("sound" | "haptic" | "particles" | "toast")[];
  semitones?: number;
  /** These three are percentages, from -100 to 100. */
  pan?: number;
  extra_volume?: number;
  extra_force?: number;
}

export function is(node: ViewNode, state: State): boolean {
  return node.states?.includes(state) ?? false;
}

export function can(node: ViewNode, verb: Verb): boolean {
  return node.verbs?.includes(verb) ?? false;
}

export function isUsable(node: ViewNode): boolean {
  return node.verbs !== undefined;
}

export function isSwitch({ role }: ViewNode): boolean {
  return role === "toggle" || role === "hold";
}

/** Whether it is a number, or one of several options, that goes up and down by steps. */
export function isStepped({ role }: ViewNode): boolean {
  return role === "dial" || role === "slider" || role === "choice";
}

/** Whether it acts only while it is down, and can be put down now. */
export function isMomentary(node: ViewNode): boolean {
  return is(node, "momentary") && can(node, "hold");
}

/** How far a value is from the node's minimum to its maximum, from 0 to 1. */
export function shareOf({ minimum = 0, maximum = 0 }: ViewNode, value: number): number {
  return maximum > minimum ? clamp((value - minimum) / (maximum - minimum), 0, 1) : 0;
}

export function find(view: View, id: string | undefined): ViewNode | undefined {
  return view.nodes.find((node) => node.id === id);
}

export function nodesIn(view: View, region: Region): ViewNode[] {
  return view.nodes.filter((node) => node.region === region);
}

/** Whether it is a game for one, which has no chat, pockets, notes or album. */
export function isSolo(view: View): boolean {
  return find(view, "app.menu") !== undefined && find(view, "app.talk") === undefined;
}

/** Whether a game for one is being played at this moment, and so could be paused. */
export function isRunning(view: View): boolean {
  const pause = find(view, "tools.pause");
  return isSolo(view) && pause !== undefined && isUsable(pause);
}

export function tableIn(view: View): ViewNode | undefined {
  return view.nodes.find(({ role }) => role === "table");
}

/** The table, while it has the keyboard and the switch. */
export function playedTable(view: View): ViewNode | undefined {
  const table = tableIn(view);
  return table && is(table, "primary") ? table : undefined;
}

/** What the player has picked up. */
export function carried(view: View): ViewNode | undefined {
  return view.nodes.find((node) => node.role === "piece" && is(node, "selected"));
}

export function centreOf({ x = 0, y = 0, width = 0, height = 0 }: ViewNode): Point {
  return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
}

/** What tells a node from one that was shown before. A pointer that has moved is a new one. */
export function markOf(node: ViewNode): string {
  return node.role === "pointer" ? `${node.id} ${node.x ?? 0} ${node.y ?? 0}` : node.id;
}

/** The frontmost thing at a place on the stage; with a verb, the frontmost that takes it. */
export function figureAt(view: View, place: Point, verb?: Verb): ViewNode | undefined {
  return nodesIn(view, "stage")
    .reverse()
    .find((node) => {
      const { x = 0, y = 0, width = 0, height = 0 } = node;
      const covers = place.x >= x && place.x < x + width && place.y >= y && place.y < y + height;
      const isWanted = verb ? can(node, verb) : !is(node, "scenery") && node.role !== "canvas";
      return covers && isWanted;
    });
}

export function looksSame(first: View, second: View): boolean {
  return (
    first.scene === second.scene && JSON.stringify(first.nodes) === JSON.stringify(second.nodes)
  );
}

/** The view after a delta, or nothing if the delta names a node that is not known. */
export function applyDelta(view: View, { order, ...delta }: Delta): View | undefined {
  const known = new Map([...view.nodes, ...delta.nodes].map((node) => [node.id, node]));
  const ids = order ?? view.nodes.map((node) => node.id);
  const nodes = ids.flatMap((id) => known.get(id) ?? []);
  return nodes.length === ids.length ? { ...delta, nodes } : undefined;
}

/** Whether its motion changes this part of its pose. */
export function moves(node: ViewNode, part: keyof Pose): boolean {
  return node.motion !== undefined && (node.motion.to[part] ?? 0) !== (node[part] ?? 0);
}

export function hasEnded({ start_ms = 0, duration_ms, repeat }: Motion, timeMs: number): boolean {
  return repeat === undefined && timeMs >= start_ms + duration_ms;
}

function progressOf(motion: Motion, timeMs: number): number {
  const runs = Math.max(timeMs - (motion.start_ms ?? 0), 0) / motion.duration_ms;
  let part = Math.min(runs, 1);
  if (motion.repeat === "loop") {
    part = runs % 1;
  } else if (motion.repeat === "bounce") {
    part = 1 - Math.abs((runs % 2) - 1);
  }
  return motion.curve === "ease" ? part * part * (3 - 2 * part) : part;
}

/** As escape_node_pose, but with the fractions that smooth drawing needs. */
export function poseAt(node: ViewNode, timeMs: number): Pose {
  const part = node.motion ? progressOf(node.motion, timeMs) : 0;
  const between = (field: keyof Pose): number => {
    const from = node[field] ?? 0;
    return from + ((node.motion?.to[field] ?? 0) - from) * part;
  };
  return {
    x: between("x"),
    y: between("y"),
    rotation: between("rotation"),
    value: between("value"),
  };
}

/** The same angle in degrees, from -180 to 180. */
export function shortestTurn(degrees: number): number {
  return degrees - 360 * Math.round(degrees / 360);
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}
