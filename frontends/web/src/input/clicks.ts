// Telling a click from the end of some other gesture.

/** A press that has moved less than this is still a tap. */
export const SLOP_PIXELS = 10;

let isNextClickSpent = false;
let start = { x: 0, y: 0 };

/** The press that is under way has been used, so the click that ends it must do nothing. */
export function spendClick(): void {
  isNextClickSpent = true;
}

/** Chrome takes the end of a quick stroke for a fling, and spends the next tap on stopping it. */
export function preventFling(event: TouchEvent): void {
  const { clientX = start.x, clientY = start.y } = event.changedTouches[0] ?? {};
  const hasMoved = Math.hypot(clientX - start.x, clientY - start.y) > SLOP_PIXELS;
  if ((hasMoved || event.touches.length > 1) && event.cancelable) {
    event.preventDefault();
  }
}

export function watchClicks(): void {
  const forget = (): boolean => (isNextClickSpent = false);
  const begin = ({ isPrimary, clientX, clientY }: PointerEvent): void => {
    if (isPrimary) {
      start = { x: clientX, y: clientY };
      forget();
    }
  };
  addEventListener("pointerdown", begin, true);
  addEventListener("keydown", forget, true);
  addEventListener(
    "click",
    (event) => {
      if (isNextClickSpent && event.isTrusted) {
        event.stopPropagation();
        event.preventDefault();
      }
      forget();
    },
    true,
  );
}
