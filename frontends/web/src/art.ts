// Finding a node's picture, and what docs/art.md lets a picture say about itself.
import { is, isSwitch, nodesIn, tableIn, type View, type ViewNode } from "./core/view";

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

export interface Layer {
  art: string;
  /** By the node's value. The last serves for all that are higher. */
  opacity?: number[];
  front?: boolean;
  depth?: number;
  breathes?: boolean;
  drifts?: boolean;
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
  near?: string;
  layers?: Layer[];
  /** Its page is part of the story, and its words come slowly. */
  tells?: boolean;
  air?: string;
  music?: string;
  ambience?: string;
}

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

export function opacityOf({ opacity = [1] }: Layer, value = 0): number {
  return opacity[Math.min(value, opacity.length - 1)] ?? 1;
}

/** The notes that say what is heard. A table has them, although it has no backdrop. */
export function surroundingsOf(view: View): ArtNotes {
  const table = tableIn(view);
  return notesOn((table && nodesIn(view, "menu").length === 0 ? table : backdropOf(view)).art);
}

/** The picture behind everything: a page's own, or the first on the stage. */
export function backdropOf(view: View): ViewNode {
  const nodes = [...nodesIn(view, "menu"), ...nodesIn(view, "stage").slice(0, 1)];
  const isBackdrop = (node: ViewNode): boolean =>
    node.role === "image" && is(node, "scenery") && layersOf(node.art).length > 0;
  return nodes.find(isBackdrop) ?? USUAL_BACKDROP;
}
