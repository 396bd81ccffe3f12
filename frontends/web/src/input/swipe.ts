// Swiping up or down on a bar.
import { useRef } from "preact/hooks";

import { preventFling } from "./clicks";

const SWIPE_PIXELS = 36;

interface SwipeHandlers {
  onTouchStart: (event: TouchEvent) => void;
  onTouchMove: (event: TouchEvent) => void;
  onTouchEnd: (event: TouchEvent) => void;
}

export function useSwipe(onUp: () => void, onDown?: () => void): SwipeHandlers {
  const startY = useRef(0);
  const heightOf = (event: TouchEvent): number => event.changedTouches[0]?.clientY ?? 0;
  return {
    onTouchStart: (event) => (startY.current = heightOf(event)),
    onTouchMove: preventFling,
    onTouchEnd: (event) => {
      const rise = startY.current - heightOf(event);
      if (rise > SWIPE_PIXELS) {
        onUp();
      } else if (rise < -SWIPE_PIXELS) {
        onDown?.();
      }
    },
  };
}
