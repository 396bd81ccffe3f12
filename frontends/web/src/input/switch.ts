// Playing with one switch. A frame steps through the parts of the screen, then through the rows of
// the part that is chosen, then through the things in the row.
import { clamp, find, isSolo, isUsable, nodesIn, playedTable, type ViewNode } from "../core/view";
import { cameFrom, type Desk, idOf } from "../desk";
import { tipFor } from "./attention";

const STEP_MS = 1200;
/** Holding the switch for this long turns the scanning on, from any page. */
const HOLD_TO_START_MS = 3000;
const LONGEST_ROW = 6;
/** After this many rounds with no choice, the frame goes back out. */
const ROUNDS = 2;
/** How many steps the frame waits for the next tap of a rhythm. */
const BEAT_STEPS = 2;
/** The frame's thickness, by which it stands clear of what it holds. */
const FRAME_PX = 6;
const STOPS = "button, input, [role=spinbutton], [role=slider], .scrolls";
const HELD_DOWN = ".is-momentary.is-usable[aria-pressed=true]";
/** It must be pressed at the right moment, which cannot wait for the frame to come round. */
const TRIGGER = ".role-button.is-momentary.is-usable";

/** A thing to use, or several to choose among. */
type Stop = HTMLElement | Stop[];

function isStop(element: HTMLElement): boolean {
  if (element.matches(".scrolls")) {
    return element.scrollHeight > element.clientHeight + 8;
  }
  const isOff = element.matches(":disabled, [aria-disabled=true], [tabindex='-1']");
  return !isOff && element.getClientRects().length > 0 && !element.closest("[inert]");
}

/** Whether it is a button that is kept going round by tapping it in rhythm. */
function isTapped(node: ViewNode | undefined): boolean {
  return node?.role === "button" && isUsable(node) && node.motion?.repeat === "loop";
}

function elementsOf(stop: Stop): HTMLElement[] {
  return Array.isArray(stop) ? stop.flatMap(elementsOf) : [stop];
}

/** A group of one needs no choosing. */
function grouped(stops: Stop[]): Stop[] {
  return stops.length > 1 ? [stops] : stops;
}

function inRows(elements: HTMLElement[]): Stop[] {
  const rows: HTMLElement[][] = [];
  for (const element of elements) {
    const row = rows[rows.length - 1];
    const { top } = element.getBoundingClientRect();
    if (row?.[0] && Math.abs(row[0].getBoundingClientRect().top - top) < 8) {
      row.push(element);
    } else {
      rows.push([element]);
    }
  }
  return elements.length > LONGEST_ROW ? rows.flatMap(grouped) : elements;
}

/** Everything that can be used now, by the part of the screen that it is in. */
function gather(): Stop[] {
  const all = (selector: string): HTMLElement[] =>
    Array.from(document.querySelectorAll<HTMLElement>(selector));
  const triggers = all(TRIGGER).filter(isStop);
  if (triggers.length > 0) {
    return triggers;
  }
  const only = all("[data-scan-only]");
  const parts =
    only.length > 0 ? only : [...new Set([...all("[data-scan-first]"), ...all("[data-scan]")])];
  const stops = all(STOPS).filter((element) => isStop(element) && !element.closest("[inert]"));
  const groups = parts
    .map((part) => inRows(stops.filter((element) => element.closest("[data-scan]") === part)))
    .filter((group) => group.length > 0);
  return groups.length === 1 ? groups.flat() : groups.flatMap(grouped);
}

function unmark(): void {
  for (const element of Array.from(document.querySelectorAll("[data-scanned]"))) {
    element.removeAttribute("data-scanned");
  }
}

export class Scanner {
  private readonly frame = document.createElement("div");
  private stops: Stop[] = [];
  private steps = 0;
  private isOutermost = true;
  private timer = 0;
  private pace = 0;
  private holdTimer = 0;
  private wasStageUsable = false;
  /** What the last press used, until the frame has moved on. */
  private used: HTMLElement | undefined;

  constructor(private readonly desk: Desk) {
    this.frame.className = "scan-frame";
    addEventListener("keydown", (event) => this.press(event), true);
    addEventListener("keyup", (event) => this.release(event), true);
    addEventListener("blur", () => clearTimeout(this.holdTimer));
  }

  /** Call this after each drawing. */
  follow(): void {
    const { view, settings } = this.desk.driver;
    // A table scans by itself.
    const pace = settings.single_switch && !playedTable(view) ? this.desk.allow(STEP_MS) : 0;
    const isStale = !this.stops
      .flatMap(elementsOf)
      .every((element) => element.isConnected && !element.closest("[inert]"));
    // When a trial's stage opens or shuts, the frame has no time to finish its round.
    const isStageUsable = isSolo(view) && nodesIn(view, "stage").some(isUsable);
    const hasStageChanged = isStageUsable !== this.wasStageUsable;
    this.wasStageUsable = isStageUsable;
    if (pace !== this.pace || (pace > 0 && (isStale || hasStageChanged))) {
      this.pace = pace;
      document.body.classList.toggle("is-scanning", pace > 0);
      this.enter(undefined);
    } else if (pace > 0 && this.isTapping() && this.current() !== this.used) {
      // From a server, the news that the first tap has set it going comes late.
      this.enter(undefined);
    } else if (pace > 0) {
      this.surround(elementsOf(this.current() ?? []));
    }
  }

  private isTapping(): boolean {
    const node = find(this.desk.driver.view, idOf(this.used ?? null));
    return isTapped(node) && this.used !== undefined && this.used.isConnected && isStop(this.used);
  }

  private current(): Stop | undefined {
    return this.stops[this.steps % this.stops.length];
  }

  /** Starts on a group, or with none on the whole screen. */
  private enter(group: Stop[] | undefined): void {
    clearInterval(this.timer);
    if (this.pace === 0) {
      unmark();
      this.stops = [];
      this.frame.remove();
      return;
    }
    this.stops = group ?? (this.used && this.isTapping() ? [this.used] : gather());
    this.isOutermost = !group;
    this.steps = 0;
    this.timer = window.setInterval(() => this.step(), this.pace);
    document.body.append(this.frame);
    this.show();
  }

  private step(): void {
    // The frame waits on what has been put down, so that the next press lets it go.
    if (document.querySelector(`${HELD_DOWN}[data-scanned]`)) {
      return;
    }
    this.steps++;
    if (this.isTapping() && this.steps < BEAT_STEPS) {
      return;
    }
    this.used = undefined;
    if (this.steps >= this.stops.length * (this.isOutermost ? 1 : ROUNDS)) {
      this.enter(undefined);
    } else {
      this.show();
    }
  }

  private show(): void {
    const elements = elementsOf(this.current() ?? []);
    unmark();
    if (elements[0]?.parentElement?.closest(".scrolls") && !Array.isArray(this.current())) {
      elements[0].scrollIntoView({ block: "nearest" });
    }
    for (const element of elements) {
      element.setAttribute("data-scanned", "");
    }
    this.surround(elements);
    const alone = elements.length === 1 ? elements[0] : undefined;
    this.desk.arrange({ tip: tipFor(find(this.desk.driver.view, idOf(alone ?? null))) });
  }

  private surround(elements: HTMLElement[]): void {
    const boxes = elements.map((element) => element.getBoundingClientRect());
    const left = Math.max(Math.min(...boxes.map((box) => box.left)) - FRAME_PX, 0);
    const top = Math.max(Math.min(...boxes.map((box) => box.top)) - FRAME_PX, 0);
    const right = Math.max(...boxes.map((box) => box.right)) + FRAME_PX;
    const bottom = Math.max(...boxes.map((box) => box.bottom)) + FRAME_PX;
    const width = clamp(right, left, innerWidth) - left;
    const height = clamp(bottom, top, innerHeight) - top;
    this.frame.hidden = boxes.length === 0;
    Object.assign(this.frame.style, {
      left: `${left}px`,
      top: `${top}px`,
      width: `${width}px`,
      height: `${height}px`,
    });
    this.desk.hand = { x: left + width / 2, y: top + height / 2 };
  }

  /** Returns whether it is a thing that is used several times over. */
  private use(element: HTMLElement): boolean {
    if (element instanceof HTMLInputElement && element.type === "range") {
      element.value =
        element.value === element.max ? element.min : String(element.valueAsNumber + 1);
      element.dispatchEvent(new Event("input", { bubbles: true }));
    } else if (element instanceof HTMLInputElement) {
      this.desk.arrange({ spelling: element });
      return false;
    } else if (element.matches(".scrolls")) {
      const isAtEnd = element.scrollTop + element.clientHeight >= element.scrollHeight - 2;
      element.scrollTo(0, isAtEnd ? 0 : element.scrollTop + element.clientHeight * 0.8);
    } else {
      element.click();
      return element.matches("[role=spinbutton], [role=slider], .choice button, .is-momentary");
    }
    return true;
  }

  private choose(): void {
    const stop = this.current();
    this.used = Array.isArray(stop) ? undefined : stop;
    if (Array.isArray(stop)) {
      this.enter(stop);
    } else if (stop && isStop(stop) && this.use(stop)) {
      clearInterval(this.timer);
      this.timer = window.setInterval(() => this.step(), this.pace);
    } else {
      this.enter(undefined);
    }
  }

  private press(event: KeyboardEvent): void {
    if (event.key !== " " && event.key !== "Enter") {
      return;
    }
    if (this.pace > 0 || event.repeat) {
      // Holding the switch down must neither fill a field nor press button after button.
      event.preventDefault();
      event.stopPropagation();
    }
    if (event.repeat) {
      return;
    }
    if (this.pace > 0) {
      this.choose();
    } else if (!this.desk.driver.settings.single_switch && !cameFrom(event, ".is-momentary")) {
      clearTimeout(this.holdTimer);
      this.holdTimer = window.setTimeout(() => this.start(), HOLD_TO_START_MS);
    }
  }

  private release(event: KeyboardEvent): void {
    clearTimeout(this.holdTimer);
    if (this.pace > 0 && event.key === " ") {
      event.preventDefault();
    }
  }

  private start(): void {
    // The press that began the hold has typed a space, if a field had the focus.
    const field = document.activeElement;
    if (field instanceof HTMLInputElement && field.value.endsWith(" ")) {
      field.value = field.value.slice(0, -1);
      field.dispatchEvent(new Event("input", { bubbles: true }));
    }
    this.desk.driver.useSwitch();
    this.desk.driver.tell("teal", "One switch is on. Press when the frame is on what you want.");
  }
}
