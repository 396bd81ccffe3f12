// Telling a click from the end of some other gesture.

/** A press that has moved less than this is still a tap. */
export const SLOP_PIXELS = 10;

let isNextClickSpent = false;

/** The press that is under way has been used, so the click that ends it must do nothing. */
export function spendClick(): void {
  isNextClickSpent = true;
}

export function watchClicks(): void {
  const forget = (): boolean => (isNextClickSpent = false);
  addEventListener("pointerdown", (event) => event.isPrimary && forget(), true);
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
