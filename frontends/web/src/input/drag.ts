// Dragging a piece, on the stage or from the pockets. To the game it is a pick, and then a place.
import { can, carried, find, is, type Point, type ViewNode } from "../core/view";
import { type Desk, elementOf, idOf } from "../desk";
import { pointOf } from "../stage/scene";
import { SLOP_PIXELS, spendClick } from "./clicks";

interface Drag {
  id: string;
  pointer: number;
  start: Point;
  ghost?: HTMLElement;
  over?: HTMLElement | undefined;
}

function makeGhost(piece: HTMLElement): HTMLElement {
  const picture = piece.querySelector(".print") ?? piece.querySelector("img");
  const { left, top, width, height } = (picture ?? piece).getBoundingClientRect();
  const ghost = (picture?.cloneNode(true) ?? document.createElement("span")) as HTMLElement;
  ghost.className = "ghost";
  for (const [side, pixels] of Object.entries({ left, top, width, height })) {
    ghost.style.setProperty(side, `${pixels}px`);
  }
  return document.body.appendChild(ghost);
}

export function watchDrags(desk: Desk): void {
  const { driver } = desk;
  let drag: Drag | undefined;

  const targetAt = ({ x, y }: Point): ViewNode | undefined =>
    document
      .elementsFromPoint(x, y)
      .map((element) => find(driver.view, idOf(element)))
      .find((node) => node && is(node, "target") && can(node, "press"));

  const finish = (target: ViewNode | undefined): void => {
    const { ghost, over, id } = drag ?? {};
    drag = undefined;
    ghost?.remove();
    over?.removeAttribute("data-over");
    document.body.classList.remove("is-dragging");
    if (ghost && id !== undefined && carried(driver.view)?.id === id) {
      driver.activate(target?.id ?? id);
    }
  };

  const lift = (id: string): HTMLElement | undefined => {
    const piece = elementOf(id);
    const ghost = piece && makeGhost(piece);
    spendClick();
    document.body.classList.add("is-dragging");
    if (carried(driver.view)?.id !== id) {
      driver.activate(id);
    }
    return ghost;
  };

  addEventListener("pointerdown", (event) => {
    finish(undefined);
    const node = find(driver.view, idOf(event.target));
    if (node && event.isPrimary && event.button === 0 && can(node, "place") && !is(node, "free")) {
      drag = { id: node.id, pointer: event.pointerId, start: pointOf(event) };
    }
  });

  addEventListener("pointermove", (event) => {
    if (drag?.pointer !== event.pointerId || desk.now.pressed) {
      return;
    }
    const x = event.clientX - drag.start.x;
    const y = event.clientY - drag.start.y;
    const ghost = drag.ghost ?? (Math.hypot(x, y) > SLOP_PIXELS ? lift(drag.id) : undefined);
    if (ghost) {
      drag.ghost = ghost;
      ghost.style.transform = `translate(${x}px, ${y}px) scale(1.08) rotate(-3deg)`;
      drag.over?.removeAttribute("data-over");
      drag.over = elementOf(targetAt(pointOf(event))?.id);
      drag.over?.setAttribute("data-over", "");
    }
  });

  addEventListener("pointerup", (event) => finish(drag && targetAt(pointOf(event))));
  addEventListener("pointercancel", () => finish(undefined));
}
