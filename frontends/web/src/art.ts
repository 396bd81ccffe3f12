// Finding a node's picture, and what docs/reference/art.md lets a picture say about itself.
import {
  clamp,
  is,
  isSwitch,
  nodesIn,
  type Point,
  tableIn,
  type View,
  type ViewNode,
} from "./core/view";

/** Every picture's viewBox, by name. The build fills it in. */
declare const VIEW_BOXES: Record<string, number[] | undefined>;
/** The entries of every folder's notes. The build fills it in. */
declare const CATALOGUE: (ArtNotes & { names: string[] })[];

export interface Writing {
  /** A negative width is the space to leave at the right. */
  box: number[];
  size: number;
  font?: string;
  ink?: string;
  top?: boolean;
  on?: string;
}

/** What is left out is as the picture was drawn. The width and the height are factors. */
export type LayerPose = Partial<
  Record<"x" | "y" | "angle" | "width" | "height" | "opacity", number>
>;

export interface Layer {
  art: string;
  /** By the node's value. The last serves for all that are higher. */
  opacity?: number[];
  front?: boolean;
  depth?: number;
  breathes?: boolean;
  drifts?: boolean;
  once_done?: boolean;
  /** A part has a box of its own, or poses. The box and the pivot are in the node's box. */
  box?: number[];
  pivot?: number[];
  poses?: LayerPose[];
  seconds?: number;
  steady?: boolean;
}

/** A small picture whose centre goes from one place in the node's box to another, by its value. */
export interface Indicator {
  art: string;
  from: number[];
  to: number[];
}

export interface Line {
  width: number;
  dash?: number[];
  glow?: boolean;
  colour?: string;
  smooth?: boolean;
}

/** A place where one of the pair's photos shows. */
export interface Pane {
  box: number[];
  angle?: number;
  clip?: number[];
}

/** How a photo is drawn in place of the picture. */
export interface Mount {
  under: string;
  panes: Pane[];
  inset?: number[];
  over: string;
}

export interface ArtNotes {
  media?: Mount;
  "media--done"?: Mount;
  label?: Writing;
  glyph?: Writing;
  entry?: Writing;
  indicator?: Indicator;
  rotary?: boolean;
  /** It shows a small switch, although it has a picture for being on. */
  switch?: boolean;
  line?: Line;
  ink?: string;
  margin?: boolean;
  ruled?: boolean;
  italic?: boolean;
  turns?: boolean;
  fades_in?: boolean;
  grows?: boolean;
  layers?: Layer[];
  /** Its page is part of the story, and its words come slowly. */
  tells?: boolean;
  /** Where a butterfly may land, in the node's box. */
  perch?: number[];
  /** Each of these may be a list, by the node's value. */
  air?: string | string[];
  music?: string | string[];
  ambience?: string | string[];
}

export type Surroundings = Record<"air" | "music" | "ambience", string | undefined>;

const PICTURES = VIEW_BOXES;
const NOTES = new Map<string, ArtNotes>(
  CATALOGUE.flatMap((notes) => notes.names.map((name) => [name, notes] as const)),
);

/** Shown behind a page that names no picture. */
export const USUAL_BACKDROP: ViewNode = {
  id: "",
  role: "image",
  region: "menu",
  label: "",
  art: "banner",
};

export function addressOf(name: string): string {
  return `/static/art/${name}.svg`;
}

export function hasPicture(name: string | undefined): name is string {
  return name !== undefined && Object.prototype.hasOwnProperty.call(PICTURES, name);
}

export function pictureNames(): string[] {
  return Object.keys(PICTURES);
}

export function notesOn(name: string | undefined): ArtNotes {
  return NOTES.get(name ?? "") ?? {};
}

export function isKnown(name: string | undefined): boolean {
  return NOTES.has(name ?? "") || hasPicture(name);
}

/** The picture for a node as it is now, if there is one. */
export function pictureOf(node: ViewNode): string | undefined {
  const isOn = isSwitch(node) && node.value === 1;
  const states = [
    ...(node.motion ? ["running"] : []),
    ...(isOn ? ["on"] : []),
    ...(node.states ?? []),
  ];
  return [...states.map((state) => `${node.art ?? ""}--${state}`), node.art].find(hasPicture);
}

/** The box that a picture was drawn for, in the stage's units. */
export function sizeOf(name: string): { width: number; height: number } {
  const [left = 0, top = 0, width = 0, height = 0] = PICTURES[name] ?? [];
  return { width: width + 2 * left, height: height + 2 * top };
}

/** Where a picture lies around its box, in hundredths of that box. */
export function placementOf(name: string): Record<string, string> {
  const [left = 0, top = 0, width = 1, height = 1] = PICTURES[name] ?? [];
  const across = (units: number): string => `${(100 * units) / (width + 2 * left)}%`;
  const down = (units: number): string => `${(100 * units) / (height + 2 * top)}%`;
  return { left: across(left), top: down(top), width: across(width), height: down(height) };
}

export function layersOf(name: string | undefined): Layer[] {
  return (notesOn(name).layers ?? [{ art: name ?? "" }]).filter(({ art }) => hasPicture(art));
}

/** The last in the list serves for all values that are higher. */
function itemFor<Item>(list: Item[], value = 0): Item | undefined {
  return list[clamp(value, 0, list.length - 1)];
}

export function opacityOf(layer: Layer, node: ViewNode, value = node.value): number {
  return layer.once_done && !is(node, "done") ? 0 : (itemFor(layer.opacity ?? [], value) ?? 1);
}

export function isPart({ box, poses }: Layer): boolean {
  return box !== undefined || poses !== undefined;
}

/** The places on the stage where a butterfly may land. */
export function perchesIn(view: View): Point[] {
  return nodesIn(view, "stage").flatMap(({ art, x = 0, y = 0 }) => {
    const [across, down = 0] = notesOn(art).perch ?? [];
    return across === undefined ? [] : [{ x: x + across, y: y + down }];
  });
}

/** What is in the air, and what is heard. A table has these, although it has no backdrop. */
export function surroundingsOf(view: View): Surroundings {
  const table = tableIn(view);
  const { art, value } = table && nodesIn(view, "menu").length === 0 ? table : backdropOf(view);
  const now = (key: keyof Surroundings): string | undefined =>
    itemFor([notesOn(art)[key]].flat(), value);
  return { air: now("air"), music: now("music"), ambience: now("ambience") };
}

/** The picture behind everything: a page's own, or the first on the stage. */
export function backdropOf(view: View): ViewNode {
  const nodes = [...nodesIn(view, "menu"), ...nodesIn(view, "stage").slice(0, 1)];
  const isBackdrop = (node: ViewNode): boolean =>
    node.role === "image" && is(node, "scenery") && layersOf(node.art).length > 0;
  return nodes.find(isBackdrop) ?? USUAL_BACKDROP;
}
