// Things that act as they go down, or only while they are down: under a finger or the mouse, or under a key.
import { can, find, is, isMomentary, nodesIn, type ViewNode } from "../core/view";
import { type Desk, idOf } from "../desk";
import { spendClick } from "./clicks";

/** What a key would hold: the thing with the focus, or the one whose shortcut it is. */
function nodeUnderKey({ driver: { view } }: Desk, event: KeyboardEvent): ViewNode | undefined {
  const isTyping = event.target instanceof HTMLInputElement;
  const isCommand = event.ctrlKey || event.metaKey || event.altKey;
  if (isTyping || isCommand || nodesIn(view, "dialog").length > 0) {
    return undefined;
  }
  return event.key === " " || event.key === "Enter"
    ? find(view, idOf(event.target))
    : nodesIn(view, "stage").find(({ key }) => key === event.key.toLowerCase());
}

export function watchHolds(desk: Desk): void {
  const { driver } = desk;
  /** The id of each node that is down, by the pointer or the key that holds it. */
  const held = new Map<number | string, string>();

  const hold = (holder: number | string, node: ViewNode | undefined): boolean => {
    // A button that is not ready says so now, or the click at its end might come when it is.
    if (node?.role === "button" && is(node, "momentary") && !isMomentary(node)) {
      held.set(holder, node.id);
      driver.activate(node.id);
      return true;
    }
    if (!node || !isMomentary(node)) {
      return false;
    }
    const isDown = [...held.values()].includes(node.id);
    held.set(holder, node.id);
    if (!isDown || node.role === "button") {
      driver.apply(node.id, "hold");
    }
    return true;
  };
  const release = (holder: number | string): boolean => {
    const node = find(driver.view, held.get(holder));
    const wasHolding = held.delete(holder);
    if (node && can(node, "release") && ![...held.values()].includes(node.id)) {
      driver.apply(node.id, "release");
    }
    return wasHolding;
  };

  addEventListener("pointerdown", (event) => {
    if (event.button === 0 && hold(event.pointerId, find(driver.view, idOf(event.target)))) {
      spendClick();
    }
  });
  addEventListener("pointerup", (event) => release(event.pointerId) && spendClick());
  addEventListener("pointercancel", (event) => release(event.pointerId));
  addEventListener("keydown", (event) => {
    if (!event.repeat && hold(event.code, nodeUnderKey(desk, event))) {
      event.preventDefault();
    }
  });
  addEventListener("keyup", (event) => release(event.code) && event.preventDefault());
  // A key that comes up in another window is never heard of.
  addEventListener("blur", () => [...held.keys()].forEach(release));
}
