// Raw input for a table: pointers, the wheel, keys and the device's motion. The game makes
// gestures of them.
import { type Input, MOUSE, numberOfKey } from "../core/nook";
import { playedTable, type Point } from "../core/view";
import { cameFrom, type Desk, elementOf } from "../desk";
import { preventFling } from "./clicks";

const NOWHERE = { x: 0, y: 0 };
/** Hundredths of a notch in each of a wheel's units: a pixel, a line and a page. */
const WHEEL_UNITS = [1, 100 / 3, 100];
/** A pinch on a touchpad comes as a wheel with Ctrl down, in much smaller steps. */
const PINCH_GAIN = 5;
const NOTCH = 100;
const GRAVITY = 9.81;
/** A device in the hand always trembles this much, in thousandths of g. It need wake nothing. */
const TREMOR = 300;

export function watchPointers({ driver }: Desk, table: HTMLElement): void {
  /** The table's number for each finger or pen that is down, by the browser's. */
  const fingers = new Map<number, number>();
  let isMouseDown = false;
  let isMouseInUse = false;

  const give = (input: Input, number: number, event: MouseEvent): void => {
    const { left, top } = table.getBoundingClientRect();
    const point: Point = { x: event.clientX - left, y: event.clientY - top };
    driver.nook?.give(input, number, point, event.timeStamp);
  };
  const cancel = (): void => {
    fingers.clear();
    isMouseDown = false;
    driver.nook?.give("cancel", 0, NOWHERE);
  };

  // While one button is held, another's press or release comes as a move.
  const followMouse = (event: PointerEvent): void => {
    const isHeld = (event.buttons & 1) !== 0;
    const goesDown = isHeld && !isMouseDown && event.button === 0;
    const comesUp = !isHeld && isMouseDown;
    isMouseDown = goesDown || (isMouseDown && isHeld);
    give(goesDown ? "down" : comesUp ? "up" : "move", MOUSE, event);
  };
  const followFinger = (event: PointerEvent): void => {
    if (event.type === "pointerdown") {
      // A finger that was lifted under a dialog may never have been heard of again.
      if (event.isPrimary) {
        fingers.clear();
      }
      const number = Math.max(0, ...fingers.values()) + 1;
      fingers.set(event.pointerId, number);
    }
    const number = fingers.get(event.pointerId);
    if (event.type === "pointerup") {
      fingers.delete(event.pointerId);
    }
    if (number !== undefined) {
      give(event.type.slice("pointer".length) as Input, number, event);
    }
  };
  const follow = (event: PointerEvent): void => {
    isMouseInUse = event.pointerType === "mouse";
    if (event.type === "pointerdown") {
      table.setPointerCapture(event.pointerId);
    }
    (isMouseInUse ? followMouse : followFinger)(event);
  };
  for (const type of ["pointerdown", "pointermove", "pointerup"] as const) {
    table.addEventListener(type, follow);
  }
  table.addEventListener("pointercancel", cancel);
  table.addEventListener("pointerleave", ({ pointerType }) => pointerType === "mouse" && cancel());

  table.addEventListener("touchmove", preventFling, { passive: false });
  // A long press may open a dialog under the finger, which the touch's click must not then press.
  table.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  table.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    if (isMouseInUse) {
      give("second", MOUSE, event);
    }
  });
  const roll = (event: WheelEvent): void => {
    const { deltaX, deltaY, deltaMode, ctrlKey } = event;
    const turn =
      (Math.abs(deltaX) > Math.abs(deltaY) ? deltaX : deltaY) * (WHEEL_UNITS[deltaMode] ?? 1);
    event.preventDefault();
    give("wheel", -turn * (ctrlKey && Math.abs(turn) < NOTCH / 2 ? PINCH_GAIN : 1), event);
  };
  table.addEventListener("wheel", roll, { passive: false });
}

/** Gives a key to the table if it is the table's, and returns whether it was. */
export function offerKey({ driver }: Desk, event: KeyboardEvent): boolean {
  const table = playedTable(driver.view);
  const key = numberOfKey(event);
  // A tool with the focus keeps the keys that work it and leave it, unless they are the switch.
  const isTools =
    ["Tab", "Enter", " "].includes(event.key) &&
    cameFrom(event, "button") &&
    driver.settings.single_switch === 0;
  if (!table || key === undefined || isTools || !driver.nook?.game.takesKey(key)) {
    return false;
  }
  elementOf(table.id)?.focus();
  driver.nook.give("key", key, NOWHERE, event.timeStamp);
  return true;
}

interface MotionGate {
  requestPermission?: () => Promise<string>;
}

let hasMotion = false;

function motionGate(): MotionGate {
  return (window as { DeviceMotionEvent?: MotionGate }).DeviceMotionEvent ?? {};
}

/** An iPhone tells of its motion only once the player has agreed. */
export function mustAskForMotion({ usesTouch }: Desk): boolean {
  return usesTouch && !hasMotion && motionGate().requestPermission !== undefined;
}

export async function askForMotion({ driver, redraw }: Desk): Promise<void> {
  const answer = await motionGate()
    .requestPermission?.()
    .catch(() => "denied");
  hasMotion = answer === "granted";
  redraw();
  driver.tell(
    hasMotion ? "green" : "amber",
    hasMotion ? "The table now feels a shake." : "The browser does not allow it.",
  );
}

/** Returns the way to stop, as the sensor draws power for as long as it is listened to. */
export function watchMotion({ driver }: Desk): () => void {
  const feel = ({ acceleration, timeStamp }: DeviceMotionEvent): void => {
    const inThousandths = (part: number | null | undefined): number =>
      ((part ?? 0) * 1000) / GRAVITY;
    const force = { x: inThousandths(acceleration?.x), y: inThousandths(acceleration?.y) };
    hasMotion = true;
    if (Math.hypot(force.x, force.y) > TREMOR) {
      driver.nook?.give("motion", 0, force, timeStamp);
    }
  };
  addEventListener("devicemotion", feel);
  return () => removeEventListener("devicemotion", feel);
}
