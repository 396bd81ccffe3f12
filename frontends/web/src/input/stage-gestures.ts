// What a hand does on the stage, besides tapping and dragging: a long press, a pinch, turning a
// dial, and simply being somewhere, which the partner sees.
import { useRef, useState } from "preact/hooks";

import { can, figureAt, type Point, type ViewNode } from "../core/view";
import { cameFrom, type Desk } from "../desk";
import { placeAt, pointOf } from "../stage/scene";
import { preventFling, SLOP_PIXELS, spendClick } from "./clicks";
import { Turning } from "./turning";
import { Zoom } from "./zoom";

const LONG_PRESS_MS = 500;
const CURSOR_EVERY_MS = 120;
const WHEEL_TO_A_STEP = 60;

type Handled<Kind> = Kind & { currentTarget: Element };

function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

function between(first: Point, second: Point): Point {
  return { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2 };
}

class Hands {
  readonly zoom = new Zoom();
  private readonly fingers = new Map<number, Point>();
  private press:
    { start: Point; figure: ViewNode | undefined; turning: Turning | undefined } | undefined;
  private held: string | undefined;
  private isSliding = false;
  private timer = 0;
  private cursorMs = 0;
  private wheeled = 0;

  constructor(
    private readonly desk: Desk,
    private readonly zoomed: (isZoomed: boolean) => void,
  ) {}

  down = (event: PointerEvent): void => {
    const { driver } = this.desk;
    const start = pointOf(event);
    if (event.isPrimary) {
      this.fingers.clear();
    }
    // A finger that holds a thing down is no part of a pinch or a long press.
    if (cameFrom(event, ".is-momentary:is(.is-usable, .role-button)")) {
      return;
    }
    this.fingers.set(event.pointerId, start);
    clearTimeout(this.timer);
    this.showCursor(event);
    const isWriting = cameFrom(event, "input, .canvas");
    if (this.fingers.size > 1) {
      spendClick();
    }
    if (this.fingers.size > 1 || event.button !== 0 || isWriting) {
      this.press = undefined;
      return;
    }
    const figure = figureAt(driver.view, placeAt(start));
    const stepped = figureAt(driver.view, placeAt(start), "step");
    this.press = { start, figure, turning: stepped && new Turning(driver, stepped, start) };
    if (event.pointerType !== "mouse" || (figure && can(figure, "hold"))) {
      this.timer = window.setTimeout(
        () => this.pressLong(start, figure),
        this.desk.allow(LONG_PRESS_MS),
      );
    }
  };

  move = (event: Handled<PointerEvent>): void => {
    const from = this.fingers.get(event.pointerId);
    const to = pointOf(event);
    this.showCursor(event);
    if (!from || event.buttons === 0) {
      return;
    }
    this.fingers.set(event.pointerId, to);
    const other = [...this.fingers.values()].find((finger) => finger !== to);
    if (other) {
      const factor = distance(to, other) / Math.max(distance(from, other), 1);
      this.zoomBy(event.currentTarget, between(from, other), between(to, other), factor);
    } else if (this.press && (this.isSliding || distance(this.press.start, to) > SLOP_PIXELS)) {
      this.isSliding = true;
      clearTimeout(this.timer);
      this.slide(event.currentTarget, from, to);
    }
  };

  up = (event: PointerEvent): void => {
    clearTimeout(this.timer);
    this.fingers.delete(event.pointerId);
    if (this.held !== undefined) {
      this.desk.driver.apply(this.held, "release");
    }
    this.held = this.press = undefined;
    this.isSliding = false;
  };

  wheel = (event: Handled<WheelEvent>): void => {
    const point = pointOf(event);
    const figure = figureAt(this.desk.driver.view, placeAt(point), "step");
    event.preventDefault();
    if (event.ctrlKey) {
      this.zoomBy(event.currentTarget, point, point, Math.exp(-event.deltaY / 200));
      return;
    }
    this.wheeled += event.deltaMode === 0 ? event.deltaY : event.deltaY * WHEEL_TO_A_STEP;
    if (Math.abs(this.wheeled) >= WHEEL_TO_A_STEP) {
      if (figure) {
        this.desk.driver.apply(figure.id, "step", -Math.sign(this.wheeled));
      }
      this.wheeled = 0;
    }
  };

  menu = (event: MouseEvent): void => {
    if (!(event.target instanceof HTMLInputElement)) {
      event.preventDefault();
      // A finger's long press is timed here, as not every browser reports one.
      if (!this.desk.usesTouch) {
        this.openMenu(pointOf(event));
      }
    }
  };

  zoomBy(scene: Element, from: Point, to: Point, factor: number): void {
    this.zoom.move(scene, from, to, factor);
    this.zoomed(this.zoom.scale > 1);
  }

  private openMenu(screen: Point): void {
    this.desk.arrange({ pressed: { place: placeAt(screen), screen } });
  }

  private pressLong(start: Point, figure: ViewNode | undefined): void {
    spendClick();
    if (figure && can(figure, "hold") && figure.value !== 1) {
      this.held = figure.id;
      this.desk.driver.apply(figure.id, "hold");
    } else {
      this.openMenu(start);
    }
  }

  /** One finger turns a dial, or else moves a zoomed stage. A piece is left to be dragged. */
  private slide(scene: Element, from: Point, to: Point): void {
    const { press } = this;
    if (press?.turning) {
      if (press.turning.pullTo(to)) {
        spendClick();
      }
    } else if (this.zoom.scale > 1 && !(press?.figure && can(press.figure, "place"))) {
      spendClick();
      this.zoomBy(scene, from, to, 1);
    }
  }

  private showCursor(event: PointerEvent): void {
    if (event.timeStamp - this.cursorMs >= CURSOR_EVERY_MS) {
      this.cursorMs = event.timeStamp;
      this.desk.driver.moveCursor(placeAt(pointOf(event)));
    }
  }
}

interface StageGestures {
  handlers: object;
  isZoomed: boolean;
  zoomOut: () => void;
}

export function useStageGestures(desk: Desk): StageGestures {
  const [isZoomed, setZoomed] = useState(false);
  const kept = useRef<Hands | undefined>(undefined);
  const hands = (kept.current ??= new Hands(desk, setZoomed));
  return {
    isZoomed,
    zoomOut: () => {
      const scene = document.querySelector(".stage");
      if (scene) {
        hands.zoomBy(scene, desk.hand, desk.hand, 0);
      }
    },
    handlers: {
      onPointerDown: hands.down,
      onPointerMove: hands.move,
      onPointerUp: hands.up,
      onPointerCancel: hands.up,
      onPointerLeave: hands.up,
      onTouchMove: preventFling,
      onWheel: hands.wheel,
      onContextMenu: hands.menu,
    },
  };
}
