// Fitting the page to the window, to the player's settings and to the device.
import { find, isSolo } from "./core/view";
import type { Desk, Layout } from "./desk";

const TEXT_SCALES = [0.88, 1, 1.2];

function layoutFor(width: number, height: number): Layout {
  if (width >= 1100 && width / height >= 1.55) {
    return "between";
  }
  return width / height >= 1.15 ? "beside" : "upright";
}

export class Surroundings {
  private wakeLock: Promise<WakeLockSentinel | undefined> | undefined;

  constructor(private readonly desk: Desk) {
    addEventListener("resize", () => this.fit());
    visualViewport?.addEventListener("resize", () => this.fit());
    // The browser lets the lock go whenever the page is hidden.
    document.addEventListener("visibilitychange", () => {
      this.wakeLock = undefined;
      this.follow();
    });
  }

  fit(): void {
    // A phone's keyboard covers the page without making it shorter, and must not turn it sideways.
    const isTyping = this.desk.usesTouch && document.activeElement instanceof HTMLInputElement;
    const { height = innerHeight, offsetTop = 0, scale = 1 } = visualViewport ?? {};
    const covered = isTyping && scale === 1 ? Math.max(innerHeight - height - offsetTop, 0) : 0;
    document.documentElement.style.setProperty("--covered", `${covered}px`);
    if (!isTyping) {
      this.desk.arrange({ layout: layoutFor(innerWidth, innerHeight) });
    }
  }

  /** Call this before each drawing. */
  follow(): void {
    const { settings, view } = this.desk.driver;
    const { classList, dataset, style } = document.documentElement;
    if (dataset.layout !== this.desk.now.layout) {
      dataset.layout = this.desk.now.layout;
    }
    style.setProperty("--text-scale", String(TEXT_SCALES[settings.text_size] ?? 1));
    classList.toggle("high-contrast", settings.high_contrast === 1);
    classList.toggle("patterns", settings.colour_patterns === 1);
    classList.toggle("dyslexic", settings.dyslexic_font === 1);
    classList.toggle("captions", settings.caption_sounds === 1);
    classList.toggle("solo", isSolo(view));
    classList.toggle("still", this.desk.isStill());
    this.keepAwake(find(view, "app.menu") !== undefined);
  }

  /** A pair who are talking touch nothing for minutes. Plain HTTP is given no such lock. */
  private keepAwake(isPlaying: boolean): void {
    if (isPlaying && "wakeLock" in navigator && !document.hidden) {
      this.wakeLock ??= navigator.wakeLock.request("screen").catch(() => undefined);
    } else {
      void this.wakeLock?.then((lock) => lock?.release());
      this.wakeLock = undefined;
    }
  }
}
