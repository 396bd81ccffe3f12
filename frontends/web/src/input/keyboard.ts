// The keys that work anywhere. Tab, Enter and Space are the browser's own.
import type { Direction } from "../core/app";
import { can, carried, centreOf, find, is, isSolo, nodesIn, type ViewNode } from "../core/view";
import { type Desk, type Drawer, elementOf, idOf } from "../desk";
import { DRAWERS } from "../screen/drawer";
import { chosenDial, takeTool } from "../screen/toolbar";
import { offerKey } from "./table";

const DIRECTIONS: Record<string, Direction | undefined> = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
};

/** The album's column keeps the focus when it opens a photo, but does not lie over it. */
function isPhotoOnTop(desk: Desk): boolean {
  const isTyping = document.activeElement instanceof HTMLInputElement;
  return desk.hasDrawerColumn() && !isTyping && find(desk.driver.view, "canvas") !== undefined;
}

/** Closes the topmost thing that is open. */
function goBack(desk: Desk): void {
  const { pressed, aiming, spelling, showsMoreTools, drawer } = desk.now;
  const { view } = desk.driver;
  const active = document.activeElement;
  if (pressed ?? aiming ?? spelling ?? showsMoreTools) {
    desk.arrange({
      pressed: undefined,
      aiming: undefined,
      spelling: undefined,
      showsMoreTools: false,
    });
  } else if (nodesIn(view, "dialog").length > 0 || carried(view) || isPhotoOnTop(desk)) {
    desk.driver.back();
  } else if ((drawer && !desk.hasDrawerColumn()) || active?.closest(".drawer")) {
    elementOf(desk.driver.focus)?.focus();
    desk.arrange({ drawer: undefined });
  } else {
    desk.driver.back();
  }
}

function moveFocus(desk: Desk, direction: Direction): boolean {
  const { driver } = desk;
  const active = document.activeElement;
  if (active instanceof HTMLInputElement) {
    const isAcross = direction === "left" || direction === "right";
    if (isAcross || active.closest(".drawer")) {
      return false;
    }
  }
  // Where the app keeps no focus, the arrows scroll.
  if (active !== document.body && idOf(active) !== driver.focus) {
    return false;
  }
  elementOf(driver.app.moveFocus(direction))?.focus();
  return true;
}

/** A slider must stay within the digits, and show its value as it is. */
function takesDigits({ role, minimum = 0, maximum = 0, value = 0, glyph }: ViewNode): boolean {
  const showsValue = glyph === undefined || glyph === String(value);
  return role === "dial" || (minimum >= 0 && maximum <= 9 && showsValue);
}

/** A digit sets a dial, or goes to the thing that has that number on it. */
function useDigit(desk: Desk, digit: string): boolean {
  const { driver } = desk;
  const focused = find(driver.view, idOf(document.activeElement));
  const isNumber = focused?.region === "stage" && ["dial", "slider"].includes(focused.role);
  const dial = chosenDial(desk) ?? (isNumber ? focused : undefined);
  const numbered = nodesIn(driver.view, "stage").find(({ glyph }) => glyph === digit);
  if (dial) {
    if (takesDigits(dial)) {
      driver.apply(dial.id, "set", Number(digit));
    }
  } else if (numbered && can(numbered, "press")) {
    driver.activate(numbered.id);
  } else {
    elementOf(numbered?.id)?.focus();
  }
  return (dial ?? numbered) !== undefined;
}

function openDrawer(desk: Desk, drawer: Drawer): void {
  desk.arrange({ drawer });
  const first = drawer === "inventory" ? ".pockets button" : ".drawer input, .album button";
  document.querySelector<HTMLElement>(first)?.focus();
}

function useShortcut(desk: Desk, key: string): boolean {
  const { view } = desk.driver;
  const dialog = nodesIn(view, "dialog");
  const node = (dialog.length > 0 ? dialog : view.nodes).find((each) => each.key === key);
  const drawer = (Object.keys(DRAWERS) as Drawer[]).find((name) => DRAWERS[name].key === key);
  const isPlaying = dialog.length === 0 && nodesIn(view, "header").length > 0;
  const focused = find(view, idOf(document.activeElement));
  if (drawer && !isSolo(view) && (isPlaying || node)) {
    openDrawer(desk, drawer);
  } else if (
    node &&
    is(node, "free") &&
    focused?.region === "stage" &&
    desk.now.tip === focused.id
  ) {
    desk.driver.apply(node.id, "place", centreOf(focused));
  } else if (node) {
    takeTool(desk, node);
  } else {
    return isPlaying && /^\d$/.test(key) && useDigit(desk, key);
  }
  return true;
}

export function watchKeys(desk: Desk): void {
  addEventListener("keydown", (event) => {
    if (event.ctrlKey && event.shiftKey && event.key.toLowerCase() === "d") {
      event.preventDefault();
      desk.driver.openMonitor();
    }
    if (
      event.defaultPrevented ||
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      event.isComposing
    ) {
      return;
    }
    const direction = DIRECTIONS[event.key];
    const isTyping = event.target instanceof HTMLInputElement && event.target.type === "text";
    if (event.key === "Escape") {
      goBack(desk);
    } else if (offerKey(desk, event)) {
      event.preventDefault();
    } else if (
      direction
        ? moveFocus(desk, direction)
        : !isTyping && !event.repeat && useShortcut(desk, event.key.toLowerCase())
    ) {
      event.preventDefault();
    }
  });
}
