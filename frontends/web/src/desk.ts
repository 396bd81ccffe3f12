// What every part of the screen shares: the driver, and the little that the page itself decides.
import { createContext } from "preact";
import { useContext } from "preact/hooks";

import type { Drone } from "./core/frame";
import { isSolo, nodesIn, type Point } from "./core/view";
import type { Driver } from "./driver/driver";

/** The stage over the rest, or beside one column, or between two. */
export type Layout = "upright" | "beside" | "between";

export type Drawer = "chat" | "notes" | "album" | "inventory";

export interface Toast {
  number: number;
  text: string;
  tone: string;
  /** The partner's name, if these are their words. */
  speaker?: string | undefined;
  picture?: string | undefined;
}

export interface Arrangement {
  layout: Layout;
  drawer?: Drawer | undefined;
  showsMoreTools?: boolean;
  showsNumberPad?: boolean;
  /** The id of the dial that the number pad turns. */
  dial?: string | undefined;
  /** The id of the tool that waits for a place on the stage. */
  aiming?: string | undefined;
  /** The id of the node whose name is shown. */
  tip?: string | undefined;
  /** Where a long press was, on the stage and on the screen. */
  pressed?: { place: Point; screen: Point } | undefined;
  /** The field that the on-screen letters go into. */
  spelling?: HTMLInputElement | undefined;
  unread: number;
  toasts: Toast[];
  soundCaption?: Toast | undefined;
}

export class Desk {
  now: Arrangement = { layout: "upright", unread: 0, toasts: [] };
  /** Where the player last touched or pointed, on the screen. */
  hand: Point = { x: innerWidth / 2, y: innerHeight / 2 };
  usesKeys = false;
  usesTouch = matchMedia("(pointer: coarse)").matches;
  /** Plays one of the page's own sounds. */
  cue: (name: string) => void = () => undefined;
  /** Sets the sounds that go on at a table, or ends them. */
  drone: (drone: Drone | undefined) => void = () => undefined;

  constructor(
    readonly driver: Driver,
    readonly redraw: () => void,
  ) {}

  arrange(change: Partial<Arrangement>): void {
    const keys = Object.keys(change) as (keyof Arrangement)[];
    if (keys.some((key) => change[key] !== this.now[key])) {
      this.now = { ...this.now, ...change };
      this.redraw();
    }
  }

  /** Whether the drawer has a column of its own, and so is always open. */
  hasDrawerColumn(): boolean {
    const { view } = this.driver;
    return this.now.layout === "between" && nodesIn(view, "menu").length === 0 && !isSolo(view);
  }

  /** The drawer that can be seen. */
  openDrawer(): Drawer | undefined {
    const drawer = isSolo(this.driver.view) ? undefined : this.now.drawer;
    return this.hasDrawerColumn() && (drawer ?? "inventory") === "inventory" ? "chat" : drawer;
  }

  isStill(): boolean {
    const isAsked = matchMedia("(prefers-reduced-motion: reduce)").matches;
    return isAsked || this.driver.settings.reduce_motion === 1;
  }

  /** A span that the player must act or read within, which extended timing doubles. */
  allow(spanMs: number): number {
    return spanMs * (1 + this.driver.settings.extended_timing);
  }
}

export const DeskContext = createContext<Desk | undefined>(undefined);

export function useDesk(): Desk {
  const desk = useContext(DeskContext);
  if (!desk) {
    throw new Error("A part of the screen was drawn outside it.");
  }
  return desk;
}

/** The element that stands for a node, if it is on the screen. */
export function elementOf(id: string | undefined): HTMLElement | undefined {
  const selector = `[data-node="${CSS.escape(id ?? "")}"]`;
  return document.querySelector<HTMLElement>(selector) ?? undefined;
}

/** The id of the node that an element stands for, or is part of. */
export function idOf(target: EventTarget | null): string | undefined {
  return target instanceof Element
    ? target.closest<HTMLElement>("[data-node]")?.dataset.node
    : undefined;
}

/** Whether an event came from inside something that matches the selector. */
export function cameFrom({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}
